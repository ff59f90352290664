//! Saw or Lizard Spock between two people, and Saw alone.

mod reveal;

use std::slice;

use self::reveal::{Headline, Picks};
use super::Screens;
use crate::model::choice::by_number;
use crate::model::game::Game;
use crate::model::games::duel::Rounds;
use crate::model::games::duel::{Action, Duel, Step};
use crate::model::hand::Weapon;
use crate::model::level::Level;
use crate::model::results::Side;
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
        let (ruleset, headline) = (game.ruleset(), html! { <Headline game={game.clone()} /> });
        html! { <Hands {remote} {ruleset} class="two-sided" {headline} verdicts={html! { <Picks {game} /> }} /> }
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
                    if duel.game().rounds(Seat::First).is_empty() {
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
            } else {
                <FaceToFaceButton />
            }
        </Toolbar>
    };
    html! { <Screen step={step_name(&duel)} {toolbar}><Board {duel} /></Screen> }
}

fn step_name(duel: &Duel) -> AttrValue {
    let moment = if let Step::Picking(seat) = duel.step() { seat_class(seat) } else { "reveal" };
    format!("{moment} {}", duel.round_number()).into()
}

fn names(game: &Rounds) -> [Name; 2] {
    game.sides.each_ref().map(|side| match side {
        Side::Named(name) => name.clone(),
        Side::Computer(_) => Name::computer(),
    })
}

#[component]
fn Board(Props { duel }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (names, is_for_two) = (names(duel.game()), duel.game().opponent().is_none());
    let seat = if let Step::Picking(seat) = duel.step() { Some(seat) } else { None };
    let header = html! {
        <>
            <RoundsScore names={names.clone()} rival={duel.game().opponent().map(Level::from)} outcomes={Seat::BOTH.map(|it| duel.game().rounds(it))} number={duel.round_number()} />
            if let Some(seat) = seat {
                <TurnToPick {seat} name={names[seat].clone()} other={is_for_two.then(|| names[seat.other()].clone())} />
            } else {
                <Headline game={duel.game().clone()} />
            }
        </>
    };
    let on_pick = store.try_callback({
        let duel = duel.clone();
        move |weapon| pick(&duel, weapon)
    });
    let (for_keys, may_repeat) = (duel.clone(), !store.is_evenings_ending());
    html! {
        <GameBoard
            step={step_name(duel)}
            class={classes!("two-sided", seat.map(seat_class))}
            is_reveal={seat.is_none()}
            {is_for_two}
            guard={if seat == Some(Seat::Second) { Guard::UntilQuiet } else { Guard::Brief }}
            {header}
            result={seat.is_none().then(|| html! { <Picks game={duel.game().clone()} memory={duel.memory().clone()} /> })}
            keys={move |key: String| key_action(&for_keys, &key, may_repeat).map(Into::into)}
        >
            if seat.is_some() {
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
    let Some(opponent) = duel.game().opponent() else { return Some(Action::Pick(pick)) };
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
