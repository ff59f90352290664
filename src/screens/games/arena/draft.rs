//! A draft: the table, whose pick it is, and the odds so far.

use super::card::{Effects, Scores};
use super::figure::{Figure, gear_symbol, weapon_symbol};
use super::odds::Odds;
use crate::model::games::arena::{Abilities, Choice, Draft, Lot};
use crate::model::room::Move;
use crate::screens::prelude::*;
use crate::store::games::arena::ArenaAction;
use crate::words::to_places;

/// Long enough to see each pick move the odds.
const PAUSE_MS: u32 = 900;

#[component]
pub fn LocalDraft() -> Html {
    let store = use_store();
    let series = store.games.arena.series();
    let is_automatic = |draft: &&Draft| {
        draft.turn().is_none() || series.is_some_and(|it| it.drafter_to_act().is_some())
    };
    let due = store.games.arena.draft().filter(is_automatic).cloned();
    let on_pick = due.is_none().then(|| store.callback(Choice::Pick));
    use_pause(due, PAUSE_MS, store.seeded(ArenaAction::DraftOn));
    html! { <Lots {on_pick} /> }
}

#[component]
pub fn FarDraft() -> Html {
    let store = use_store();
    let is_own_turn = store.room.current().is_some_and(|view| view.is_own_turn());
    html! { <Lots on_pick={is_own_turn.then(|| store.callback(|place: u8| Move::Play(place.into())))} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    /// On this device's turn.
    on_pick: Option<Callback<u8>>,
}

#[component]
fn Lots(Props { on_pick }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let Some((series, draft)) = store.games.arena.series().zip(store.games.arena.draft()) else {
        return Html::default();
    };
    let (names, fight) = (series.names(), draft.fight());
    let title = match (draft.turn(), on_pick) {
        (None, _) => words.get("draft-done"),
        (Some(seat), None) => words.get("draft-is-picking").with("name", &names[seat]),
        (Some(seat), Some(_)) => {
            words.get("draft-pick").with("name", &names[seat]).with("left", draft.picks_left(seat))
        }
    };
    let swings = draft.swings();
    let corner = |seat: Seat| {
        let fighter = fight.fighter(seat);
        html! {
            <div class={classes!("card", "edged", "drafting", seat_class(seat), (draft.turn() == Some(seat)).then_some("up"))}>
                <Figure {seat} fighter={fighter.clone()} />
                <Seated {seat} name={names[seat].clone()} />
                <Scores bare={fighter.bare()} geared={fighter.abilities()} />
            </div>
        }
    };
    html! {
        <div class="draft">
            <div class="winner" role="status">
                if let Some(seat) = draft.turn() {
                    <Face side={Side::Named(names[seat].clone())} />
                }
                <Heading>{ title }</Heading>
            </div>
            <div class="cards">{ for Seat::BOTH.map(corner) }</div>
            <Odds fight={draft.prospect()} />
            <div class="lots" role="group" aria-label={words.get("draft-table")}>
                for (place, lot) in draft.lots() {
                    <LotButton
                        {lot}
                        taker={draft.taker(place).map(|seat| (seat, names[seat].clone()))}
                        wielder={fight.fighter(draft.turn().unwrap_or(Seat::First)).abilities()}
                        swing={swings.get(&place).copied()}
                        fits={draft.fits(place) || !draft.is_open(place)}
                        onpress={on_pick.as_ref().filter(|_| draft.is_open(place)).map(|it| it.reform(move |()| place))}
                    />
                }
            </div>
            <p class="hint">{ words.get("draft-rules") }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LotProps {
    lot: Lot,
    taker: Option<(Seat, Name)>,
    /// Whoever is to pick, since a weapon does less in weak hands.
    wielder: Abilities,
    swing: Option<f64>,
    fits: bool,
    onpress: Option<Callback<()>>,
}

#[component]
fn LotButton(&LotProps { lot, ref taker, wielder, swing, fits, ref onpress }: &LotProps) -> Html {
    let words = use_words();
    let is_cursed = matches!(lot, Lot::Item(item) if item.is_cursed());
    let content = match lot {
        Lot::Weapon(weapon) => html! {
            <><Icon symbol={weapon_symbol(weapon)} /><span>{ words.tell(&weapon) }</span>{ for damage(&words, weapon.rolls(wielder)) }</>
        },
        Lot::Item(item) => html! {
            <>
                <Icon symbol={gear_symbol(item.kind)} />
                <span class="unseen">{ words.tell(&item) }{ verbatim(" ") }</span>
                <Effects {item} />
            </>
        },
    };
    html! {
        <button
            type="button"
            class={classes!("lot", is_cursed.then_some("cursed"), taker.as_ref().map(|(seat, _)| classes!("taken", seat_class(*seat))))}
            aria-disabled={onpress.is_none().then_some("true")}
            onclick={onpress.as_ref().map(|onpress| onpress.reform(|_| ()))}
        >
            { content }
            if let Some(swing) = swing {
                <span class={classes!("swing", (swing > 0.0).then_some("gain"))}>
                    { verbatim(if swing < 0.0 { "−" } else { "+" }) }{ words.get("percent").with("percent", to_places(swing.abs(), 0)) }
                </span>
            }
            if let Some((_, name)) = taker {
                <span class="badge"><Face side={Side::Named(name.clone())} /></span>
                <span class="unseen">{ words.get("draft-taken") }</span>
            } else if is_cursed {
                <span class="badge"><Icon symbol="skull" /></span>
            }
            if !fits {
                <small>{ words.get("draft-no-room") }</small>
            }
        </button>
    }
}

fn damage(words: &Words, rolls: &[u32]) -> Option<Message> {
    Some(words.get("draft-damage").with("low", *rolls.first()?).with("high", *rolls.last()?))
}
