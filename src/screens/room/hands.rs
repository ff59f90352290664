//! A room's game of weapons, in which both pick at once.

use super::{AgainButtons, RemoteProps, RoomStrip};
use crate::model::choice::by_number;
use crate::model::game::Game;
use crate::model::hand::Ruleset;
use crate::model::hand::Weapon;
use crate::model::json;
use crate::model::results::Side;
use crate::model::room::{MatchView, Move};
use crate::screens::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Picking,
    Waiting,
    Reveal,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub remote: RemoteProps,
    pub ruleset: &'static Ruleset,
    #[prop_or_default]
    pub class: Classes,
    /// These two show the last round.
    pub headline: Html,
    pub verdicts: Html,
}

#[component]
pub fn Hands(props: &Props) -> Html {
    let &Props { remote: RemoteProps { ref view, ref warning }, ruleset, .. } = props;
    let (store, words) = (use_store(), use_words());
    // Each player moves on from a reveal in their own time.
    let rounds_seen = use_state(|| 0);
    let lineup = store.room.view().and_then(|room| room.lineup());
    let Some(lineup) = lineup else { return Html::default() };
    let (names, outcomes) = (lineup.names.clone(), Seat::BOTH.map(|seat| view.game.rounds(seat)));
    let (rounds, is_over) = (outcomes[Seat::First].len(), !view.results.is_empty());
    let moment = match view.seat {
        Some(seat) if view.is_sealed[seat] => Moment::Waiting,
        // The second of two who share this device.
        Some(seat) if view.own[seat.other()] && view.is_sealed[seat.other()] => Moment::Picking,
        _ if rounds > *rounds_seen => Moment::Reveal,
        Some(_) => Moment::Picking,
        None => Moment::Waiting,
    };
    let number = rounds + usize::from(moment != Moment::Reveal);
    let step = AttrValue::from(format!("{} {number} {:?}", moment as u8, view.seat));
    let (prompt, result) = if moment == Moment::Reveal {
        (props.headline.clone(), props.verdicts.clone())
    } else {
        (html! { <Prompt {view} names={names.clone()} /> }, Html::default())
    };
    let header = html! { <><RoundsScore {names} {outcomes} {number} />{ prompt }</> };
    let keys = move |key: String| {
        let weapon = by_number(ruleset.weapons, &key).filter(|_| moment == Moment::Picking)?;
        Some(pick(*weapon).into())
    };
    let is_handed_over =
        moment == Moment::Picking && view.own == [true; 2] && view.is_sealed.contains(&true);
    let guard = if is_handed_over { Guard::UntilQuiet } else { Guard::Brief };
    let class = classes!(
        props.class.clone(),
        "far-hands",
        view.seat.filter(|_| moment != Moment::Reveal).map(seat_class)
    );
    html! {
        <Screen step={&step} toolbar={html! { <><RoomStrip />{ warning.clone() }</> }}>
            <GameBoard {step} {class} {guard} is_reveal={moment == Moment::Reveal} {header} {result} {keys}>
                if moment == Moment::Picking {
                    <WeaponButtons {ruleset} on_pick={store.callback(pick)} />
                } else if moment == Moment::Waiting {
                    <LockedIn pick={view.own_pick::<Weapon>()} />
                } else if is_over {
                    <div class="actions"><AgainButtons /></div>
                } else if view.seat.is_some() {
                    <div class="actions">
                        <Button symbol="go-on" look={Look::Primary} is_default=true onpress={move |()| rounds_seen.set(rounds)}>{ words.get("saw-next-round") }</Button>
                    </div>
                }
            </GameBoard>
        </Screen>
    }
}

fn pick(weapon: Weapon) -> Move {
    Move::Pick(json::to_value(&weapon))
}

#[derive(PartialEq, Properties)]
struct PromptProps {
    view: Part<MatchView>,
    names: [Name; 2],
}

/// Whose pick is still to come.
#[component]
fn Prompt(PromptProps { view, names }: &PromptProps) -> Html {
    let words = use_words();
    let seat = view.seat.unwrap_or(Seat::First);
    let standing = |seat: Seat| {
        let message = if view.is_sealed[seat] {
            words.get("remote-has-picked")
        } else {
            words.get("remote-is-picking")
        };
        message.with("name", &names[seat])
    };
    let title = match view.seat {
        Some(seat) if view.is_sealed[seat] => words.get("remote-locked-in"),
        Some(seat) => words.get("saw-choose").with("name", &names[seat]),
        None => standing(seat),
    };
    html! {
        <div class={classes!("turn", seat_class(seat))}>
            <Face side={Side::Named(names[seat].clone())} />
            <div><Heading>{ title }</Heading><p role="status">{ standing(seat.other()) }</p></div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LockedProps {
    pick: Option<Weapon>,
}

#[component]
fn LockedIn(LockedProps { pick }: &LockedProps) -> Html {
    let words = use_words();
    html! {
        <div class="locked-in">
            <Token symbol={pick.map_or("letter", Weapon::token)} />
            if let Some(weapon) = *pick {
                <p class="lead">{ words.get("remote-own-pick").with("pick", words.tell(&weapon)) }</p>
            }
        </div>
    }
}
