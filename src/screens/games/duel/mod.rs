//! Saw or Lizard Spock between two people, and Saw alone.

mod reveal;

use std::slice;

use yew::prelude::*;

pub(crate) use self::reveal::{Headline, Picks};
use crate::components::{
    Button, FaceToFaceButton, GameBoard, Guard, HomeButton, Look, RoundsScore, Screen, Toolbar,
    TurnToPick, WaysOn, WeaponButtons, is_evenings_ending, seat_class,
};
use crate::model::choice::by_number;
use crate::model::games::duel::{Action, Duel, Step};
use crate::model::hand::Weapon;
use crate::model::name::Name;
use crate::model::results::Side;
use crate::model::seat::Seat;
use crate::screens::mind_reader::{Habits, OpponentChooser, ReaderButton, draw_pick};
use crate::store::use_store;
use crate::words::use_words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub duel: Duel,
}

#[component]
pub fn DuelScreen() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(duel) = (*store.games.duel).clone() else { return Html::default() };
    let toolbar = html! {
        <Toolbar>
            if let Some(chosen) = duel.opponent() {
                <ReaderButton>
                    if duel.outcomes(Seat::First).is_empty() {
                        <OpponentChooser {chosen} on_choose={store.callback(Action::Face)} />
                    } else {
                        <p class="hint">{ words.get("reader-change-later") }</p>
                    }
                    <Habits
                        ruleset={duel.ruleset()}
                        seat={Seat::First}
                        name={names(&duel)[Seat::First].clone()}
                        memory={duel.memory().clone()}
                        faces_it=true
                        on_forget={store.sender(Action::Forget)}
                    />
                </ReaderButton>
            } else {
                <FaceToFaceButton />
            }
            <HomeButton />
        </Toolbar>
    };
    html! { <Screen step={step_name(&duel)} {toolbar}><Board {duel} /></Screen> }
}

fn step_name(duel: &Duel) -> AttrValue {
    let moment = if let Step::Picking(seat) = duel.step() { seat_class(seat) } else { "reveal" };
    format!("{moment} {}", duel.round_number()).into()
}

fn names(duel: &Duel) -> [Name; 2] {
    duel.sides().each_ref().map(|side| match side {
        Side::Named(name) => name.clone(),
        Side::Computer(_) => Name::computer(),
    })
}

#[component]
fn Board(Props { duel }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (names, is_for_two) = (names(duel), duel.opponent().is_none());
    let seat = if let Step::Picking(seat) = duel.step() { Some(seat) } else { None };
    let header = html! {
        <>
            <RoundsScore names={names.clone()} outcomes={Seat::BOTH.map(|it| duel.outcomes(it))} number={duel.round_number()} />
            if let Some(seat) = seat {
                <TurnToPick {seat} name={names[seat].clone()} other={is_for_two.then(|| names[seat.other()].clone())} />
            } else {
                <Headline duel={duel.clone()} />
            }
        </>
    };
    let on_pick = store.try_callback({
        let duel = duel.clone();
        move |weapon| pick(&duel, weapon)
    });
    let (for_keys, may_repeat) = (duel.clone(), !is_evenings_ending(&store));
    html! {
        <GameBoard
            step={step_name(duel)}
            class={classes!("two-sided", seat.map(seat_class))}
            is_reveal={seat.is_none()}
            {is_for_two}
            guard={if seat == Some(Seat::Second) { Guard::UntilQuiet } else { Guard::Brief }}
            {header}
            result={html! { <Picks duel={duel.clone()} /> }}
            keys={move |key: String| key_action(&for_keys, &key, may_repeat).map(Into::into)}
        >
            if seat.is_some() {
                <WeaponButtons ruleset={duel.ruleset()} {on_pick} />
            } else if duel.finished().is_some() {
                <div class="actions">
                    <WaysOn>
                        <Button look={Look::Primary} onpress={store.sender(Action::PlayAgain)}>{ words.get("play-again") }</Button>
                    </WaysOn>
                </div>
            } else {
                <div class="actions">
                    <Button look={Look::Primary} onpress={store.sender(Action::NextRound)}>{ words.get("saw-next-round") }</Button>
                </div>
            }
        </GameBoard>
    }
}

fn pick(duel: &Duel, pick: Weapon) -> Option<Action> {
    let Some(opponent) = duel.opponent() else { return Some(Action::Pick(pick)) };
    Some(Action::Throw([
        pick,
        draw_pick(opponent, slice::from_ref(duel.memory()), duel.ruleset())?,
    ]))
}

fn key_action(duel: &Duel, key: &str, may_repeat: bool) -> Option<Action> {
    match (duel.step(), key) {
        (Step::Picking(_), _) => pick(duel, *by_number(duel.ruleset().weapons, key)?),
        (Step::Revealed(_), "Enter") => Some(Action::NextRound),
        (Step::Finished(_), "Enter") if may_repeat => Some(Action::PlayAgain),
        _ => None,
    }
}
