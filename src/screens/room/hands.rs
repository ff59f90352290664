//! A room's game of weapons, in which all pick at once.

use super::{AgainButtons, RemoteProps, RoomStrip};
use crate::model::choice::by_number;
use crate::model::hand::{Ruleset, Weapon};
use crate::model::room::{MatchView, Move};
use crate::model::{Chair, Chairs, Game, Lineup, Turn, json};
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
    /// A group's score, given the round's number.
    #[prop_or_default]
    pub score: Option<Callback<usize, Html>>,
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
    let (rounds, is_over) = (view.game.outcomes(Chair::First).len(), !view.results.is_empty());
    let due = if let Turn::Picks(due) = view.game.waits_for() { due } else { lineup.people() };
    // Whoever is out only watches.
    let chair = view.chair.filter(|&chair| due[chair]);
    let has_sealed = view.own.members().any(|own| view.is_sealed[own]);
    let moment = match chair {
        Some(chair) if view.is_sealed[chair] => Moment::Waiting,
        // The next of those who share this device.
        Some(_) if has_sealed => Moment::Picking,
        _ if rounds > *rounds_seen => Moment::Reveal,
        Some(_) => Moment::Picking,
        None => Moment::Waiting,
    };
    let number = rounds + usize::from(moment != Moment::Reveal);
    let step = AttrValue::from(format!("{} {number} {:?}", moment as u8, chair));
    let (prompt, result) = if moment == Moment::Reveal {
        (props.headline.clone(), props.verdicts.clone())
    } else {
        (html! { <Prompt {view} lineup={lineup.clone()} {chair} {due} /> }, Html::default())
    };
    let header = html! {
        <>
            if let Some(score) = &props.score {
                { score.emit(number) }
            } else {
                <RoundsScore names={lineup.names.pair()} outcomes={Seat::BOTH.map(|it| view.game.outcomes(it.into()))} {number} />
            }
            { prompt }
        </>
    };
    let keys = move |key: String| {
        let weapon = by_number(ruleset.weapons, &key).filter(|_| moment == Moment::Picking)?;
        Some(pick(*weapon).into())
    };
    let is_handed_over = moment == Moment::Picking && has_sealed;
    let guard = if is_handed_over { Guard::UntilQuiet } else { Guard::Brief };
    let class = classes!(
        props.class.clone(),
        "far-hands",
        chair.filter(|_| moment != Moment::Reveal).map(|it| chair_classes(&store, lineup, it))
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
                } else if chair.is_some() {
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
    lineup: Lineup,
    /// The one that this device picks for, of those that are `due` to.
    chair: Option<Chair>,
    due: Chairs,
}

/// Whose pick is still to come.
#[component]
fn Prompt(&PromptProps { ref view, ref lineup, chair, due }: &PromptProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let shown = chair.or(due.members().next()).unwrap_or_default();
    let Some(name) = lineup.names.at(shown) else { return Html::default() };
    let standing = |chair: Chair| {
        let message = if view.is_sealed[chair] {
            words.get("remote-has-picked")
        } else {
            words.get("remote-is-picking")
        };
        Some(message.with("name", lineup.names.at(chair)?))
    };
    let title = match chair {
        Some(chair) if view.is_sealed[chair] => Some(words.get("remote-locked-in")),
        Some(_) => Some(words.get("saw-choose").with("name", name)),
        None => standing(shown),
    };
    let other = due.members().filter(|&it| it != shown).min_by_key(|&it| view.is_sealed[it]);
    html! {
        <div class={classes!("turn", chair_classes(&store, lineup, shown))}>
            <Face side={Side::Named(name.clone())} />
            <div><Heading>{ for title }</Heading><p role="status">{ for other.and_then(standing) }</p></div>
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
