//! A game whose other player is at another device.

use super::grid::Grid;
use super::marks::{Marked, Versus};
use super::play::{Standing, step_name};
use crate::model::AnyGame;
use crate::model::by_link::LinkRules;
use crate::model::games::tictactoe::{Matchup, Seated, Side, Square, mark};
use crate::model::room::Move;
use crate::screens::by_link::{LinkBoard, LinkParts};
use crate::screens::prelude::*;
use crate::screens::room::{AgainButtons, RemoteProps, RoomStrip};
use crate::store::Action;

/// In a room.
#[component]
pub fn RemoteGame(RemoteProps { view, .. }: &RemoteProps) -> Html {
    let Some(Seated { x, matchup: current }) = view.game.get() else { return Html::default() };
    let place = |square: Square| Move::Play(square.number().into()).into();
    let place = view.is_own_turn().then(|| Callback::from(place));
    let score = view.score.seen_from(*x);
    html! {
        <Screen step={step_name(current)} toolbar={html! { <RoomStrip /> }}>
            <FarBoard current={current.clone()} {score} {place}>
                if !view.results.is_empty() {
                    <AgainButtons />
                }
            </FarBoard>
        </Screen>
    }
}

pub fn link_parts() -> LinkParts {
    let matchup = |game: &AnyGame| game.get().map(|Seated { matchup, .. }| matchup.clone());
    LinkParts {
        rules: LinkRules::new::<Seated>(Variant::TicTacToe),
        player: Callback::from(|(seat, name)| html! { <Marked {seat} {name} /> }),
        picture: Callback::from(
            move |game| html! { if let Some(it) = matchup(&game) { <Grid game={it.game} /> } },
        ),
        board: Callback::from(move |LinkBoard { game, play, remark, buttons }| {
            let place = play.map(|play| play.reform(Square::number));
            html! { if let Some(current) = matchup(&game) { <FarBoard {current} {place} {remark}>{ buttons }</FarBoard> } }
        }),
    }
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub current: Matchup,
    #[prop_or_default]
    pub score: Option<Tally>,
    /// The action that takes a square, on this device's turn.
    pub place: Option<Callback<Square, Action>>,
    /// Goes under the banner, in place of the last move.
    #[prop_or_default]
    pub remark: Option<Html>,
    /// The buttons.
    pub children: Html,
}

#[component]
pub fn FarBoard(BoardProps { current, score, place, remark, children }: &BoardProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let header = html! { <Versus names={current.sides.each_ref().map(|side| Some(side.name()))} score={*score} /> };
    let last_move =
        current.game.turn().zip(current.game.moves().last()).map(|(seat, square): (Seat, _)| {
            words
                .get("tictactoe-took")
                .with("name", &current.sides[seat.other()].name())
                .with("square", square.number())
        });
    let result = html! {
        <>
            if let Some(seat) = current.game.turn().filter(|_| place.is_none()) {
                <Banner {seat} symbol={mark(seat)} name={current.sides[seat].name()} title={words.get("remote-waiting-for").with("name", &current.sides[seat].name())} />
            } else {
                <Standing current={current.clone()} />
            }
            <div class="message">{ remark.clone().unwrap_or_else(|| html! { <p class="hint">{ last_move }</p> }) }</div>
        </>
    };
    let for_keys = place.clone();
    html! {
        <GameBoard
            step={step_name(current)}
            class={classes!("turns", "noughts", "far-noughts", tints(&store, current.sides.each_ref().map(Side::name).each_ref()))}
            guard={Guard::Off}
            {header}
            {result}
            keys={move |key: String| Some(for_keys.as_ref()?.emit(Square::parse(&key)?))}
        >
            <Grid game={current.game} on_press={place.clone().map(|place| store.callback(move |square| place.emit(square)))} />
            <div class="actions">{ children.clone() }</div>
        </GameBoard>
    }
}
