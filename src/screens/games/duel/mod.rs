//! Saw or Lizard Spock between people, and Saw alone.

mod group;
mod reveal;

use std::slice;

use self::reveal::{Headline, Picks};
use super::Screens;
use crate::browser::entropy;
use crate::model::choice::by_number;
use crate::model::games::duel::{Action, Duel, Rounds, Step};
use crate::model::hand::Weapon;
use crate::model::learner::Memory;
use crate::model::{Chair, Chairs, Game, Level, Lineup, Several};
use crate::screens::mind_reader::{Habits, OpponentChooser, ReaderButton, draw_pick};
use crate::screens::prelude::*;
use crate::screens::room::{Hands, RemoteProps};
use crate::store::games::duel::DuelState;

#[derive(PartialEq, Properties)]
struct Props {
    duel: Duel,
}

impl Screens for DuelState {
    fn screen() -> Html {
        html! { <DuelScreen /> }
    }

    fn how_to(variant: Variant) -> Html {
        html! { <Diagram ruleset={Rounds::ruleset_of(variant)} /> }
    }

    fn in_room(remote: RemoteProps) -> Html {
        let Some(game) = remote.view.game.get::<Rounds>().cloned() else { return Html::default() };
        html! { <InRoom {remote} {game} /> }
    }
}

#[derive(PartialEq, Properties)]
struct RoomProps {
    remote: RemoteProps,
    game: Rounds,
}

#[component]
fn InRoom(RoomProps { remote, game }: &RoomProps) -> Html {
    let store = use_store();
    let Some(Lineup { names, .. }) = store.lineup_on_show().cloned() else {
        return Html::default();
    };
    let (headline, verdicts) = last_round(game, &names, Memory::default());
    let score = names.is_group().then(|| {
        let (game, picked) = (game.clone(), remote.view.is_sealed);
        Callback::from(move |number| html! { <group::Scores game={game.clone()} names={names.clone()} {number} {picked} /> })
    });
    html! { <Hands remote={remote.clone()} ruleset={game.ruleset()} class="two-sided" {score} {headline} {verdicts} /> }
}

/// Its headline and its picture.
fn last_round(game: &Rounds, names: &Several<Name>, memory: Memory) -> (Html, Html) {
    let (game, names) = (game.clone(), names.clone());
    if names.is_group() {
        (
            html! { <group::Headline game={game.clone()} names={names.clone()} /> },
            html! { <group::Picks {game} {names} /> },
        )
    } else {
        (html! { <Headline game={game.clone()} /> }, html! { <Picks {game} {memory} /> })
    }
}

#[component]
fn DuelScreen() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(duel) = (*store.games.duel).clone() else { return Html::default() };
    let toolbar = html! {
        <Toolbar>
            if let Some(chosen) = duel.game().opponent() {
                <ReaderButton>
                    if duel.game().revealed().is_empty() {
                        <OpponentChooser {chosen} on_choose={store.callback(Action::Face)} />
                    } else {
                        <p class="hint">{ words.get("reader-change-later") }</p>
                    }
                    <Habits
                        ruleset={duel.game().ruleset()}
                        name={names(duel.game())[Seat::First].clone()}
                        memory={duel.memory().clone()}
                        faces_it=true
                        on_forget={store.sender(Action::Forget)}
                    />
                </ReaderButton>
            } else if !duel.lineup().names.is_group() {
                <FaceToFaceButton />
            }
        </Toolbar>
    };
    html! { <Screen step={step_name(&duel)} {toolbar}><Board {duel} /></Screen> }
}

fn step_name(duel: &Duel) -> AttrValue {
    format!("{:?} {}", duel.step(), duel.round_number()).into()
}

fn names(game: &Rounds) -> [Name; 2] {
    game.sides.pair().map(|side| match side {
        Side::Named(name) => name,
        Side::Computer(_) => Name::computer(),
    })
}

/// The score, and whose pick it is.
#[component]
fn Header(Props { duel }: &Props) -> Html {
    let (game, everyone, number) = (duel.game(), &duel.lineup().names, duel.round_number());
    let picker = if let Step::Picking(chair) = duel.step() { Some(chair) } else { None };
    let (names, is_for_two) = (names(game), game.opponent().is_none());
    let picked = Chairs::from_fn(|it| {
        picker > Some(it) && duel.lineup().people()[it] && game.lives(it) != Some(0)
    });
    html! {
        if everyone.is_group() {
            <group::Scores game={game.clone()} names={everyone.clone()} {number} {picked} />
            if let Some(name) = picker.and_then(|chair| everyone.at(chair)) {
                <group::PassTo name={name.clone()} />
            }
        } else {
            <RoundsScore names={names.clone()} rival={game.opponent().map(Level::from)} outcomes={Seat::BOTH.map(|it| game.outcomes(it.into()))} {number} />
            if let Some(seat) = picker.and_then(Chair::seat) {
                <TurnToPick {seat} name={names[seat].clone()} other={is_for_two.then(|| names[seat.other()].clone())} />
            }
        }
    }
}

#[component]
fn Board(Props { duel }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (lineup, picker) =
        (duel.lineup(), if let Step::Picking(chair) = duel.step() { Some(chair) } else { None });
    let is_for_two = duel.game().opponent().is_none() && !lineup.names.is_group();
    let (headline, result) = match picker {
        None => last_round(duel.game(), &lineup.names, duel.memory().clone()),
        Some(_) => Default::default(),
    };
    let header = html! { <><Header duel={duel.clone()} />{ headline }</> };
    let on_pick = store.try_callback({
        let duel = duel.clone();
        move |weapon| pick(&duel, weapon)
    });
    let (for_keys, may_repeat) = (duel.clone(), !store.is_evenings_ending());
    html! {
        <GameBoard
            step={step_name(duel)}
            class={classes!("two-sided", picker.map(|chair| chair_classes(&store, lineup, chair)))}
            is_reveal={picker.is_none()}
            {is_for_two}
            guard={if duel.is_mid_round() { Guard::UntilQuiet } else { Guard::Brief }}
            {header}
            {result}
            keys={move |key: String| key_action(&for_keys, &key, may_repeat).map(Into::into)}
        >
            if picker.is_some() {
                <WeaponButtons ruleset={duel.game().ruleset()} {on_pick} />
            } else if duel.step() == Step::Finished {
                <div class="actions">
                    <WaysOn>
                        <Button symbol="again" look={Look::Primary} onpress={store.sender(Action::PlayAgain)}>{ words.get("play-again") }</Button>
                    </WaysOn>
                </div>
            } else {
                <div class="actions">
                    <Button symbol="go-on" look={Look::Primary} onpress={store.sender(Action::NextRound)}>{ words.get("saw-next-round") }</Button>
                </div>
            }
        </GameBoard>
    }
}

fn pick(duel: &Duel, pick: Weapon) -> Option<Action> {
    let Some(opponent) = duel.game().opponent() else {
        return Some(Action::Pick(pick, entropy::seed()?));
    };
    Some(Action::Throw([
        pick,
        draw_pick(opponent, slice::from_ref(duel.memory()), duel.game().ruleset())?,
    ]))
}

fn key_action(duel: &Duel, key: &str, may_repeat: bool) -> Option<Action> {
    match (duel.step(), key) {
        (Step::Picking(_), _) => pick(duel, *by_number(duel.game().ruleset().weapons, key)?),
        (Step::Revealed, "Enter") => Some(Action::NextRound),
        (Step::Finished, "Enter") if may_repeat => Some(Action::PlayAgain),
        _ => None,
    }
}
