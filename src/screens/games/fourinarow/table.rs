//! The frame with its players and words, wherever the players are.

use super::frame::{Frame, disc};
use super::review::ReviewBoard;
use crate::model::games::fourinarow::Contest;
use crate::screens::prelude::*;
use crate::store::Action;

pub fn step_name(game: &Contest) -> &'static str {
    if game.board.is_over() { "finished" } else { "playing" }
}

pub fn look(store: &Store, game: &Contest) -> Classes {
    classes!("turns", "four", tints(store, game.names.each_ref()))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Contest,
    #[prop_or_default]
    pub score: Option<Tally>,
    /// The action that drops a disc in the column of a number, on this device's turn.
    pub play: Option<Callback<u8, Action>>,
    /// The column that a hint points to.
    #[prop_or_default]
    pub better: Option<u8>,
    /// Goes under the banner, in place of the last move.
    #[prop_or_default]
    pub remark: Option<Html>,
    /// The buttons.
    pub children: Html,
}

#[component]
pub fn Table(Props { game, score, play, better, remark, children }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let reviewed = use_state(|| None);
    let set_reviewed = reviewed.setter().to_callback();
    if reviewed.as_ref() == Some(game) {
        return html! { <ReviewBoard game={game.clone()} on_close={set_reviewed.reform(|()| None)} /> };
    }
    let banner = if let Some(seat) = game.winner().or(game.to_move()) {
        let title = match (game.computer_to_move(), play) {
            _ if game.board.is_won() => words.get("duel-won"),
            (Some(_), _) => words.get("turns-thinking"),
            (None, Some(_)) => words.get("four-drop"),
            (None, None) => words.get("remote-waiting-for"),
        };
        let name = &game.names[seat];
        html! { <Banner {seat} symbol={disc(seat)} name={name.clone()} has_won={game.board.is_won()} title={title.with("name", name)} /> }
    } else {
        html! { <Banner symbol="scales" title={words.get("turns-tie")} /> }
    };
    let news = match game.board.columns().iter().enumerate().next_back() {
        Some((turn, column)) => words
            .get("four-dropped")
            .with("name", &game.names[game.mover(turn)])
            .with("column", column + 1),
        None => words.get("four-how"),
    };
    let remark = remark.clone().unwrap_or_else(|| html! { <p class="hint">{ news }</p> });
    let (for_keys, finished) = (play.clone(), game.clone());
    html! {
        <GameBoard
            step={step_name(game)}
            class={look(&store, game)}
            guard={Guard::Off}
            header={rivals(game, *score)}
            result={html! { <>{ banner }<div class="message">{ remark }</div></> }}
            keys={move |key: String| Some(for_keys.as_ref()?.emit(key.parse().ok()?))}
        >
            <Frame game={game.clone()} better={*better} on_press={play.clone().map(|play| store.callback(move |number| play.emit(number)))} />
            <div class="actions">
                { children.clone() }
                if game.board.is_over() {
                    <Button symbol="chart" onpress={set_reviewed.reform(move |()| Some(finished.clone()))}>{ words.get("review-title") }</Button>
                }
            </div>
        </GameBoard>
    }
}

pub fn rivals(game: &Contest, score: Option<Tally>) -> Html {
    let sides = Seat::BOTH.map(|seat| html! { <Dropper {seat} name={game.names[seat].clone()} /> });
    html! { <Rivals {sides} {score} /> }
}

#[derive(PartialEq, Properties)]
pub struct DropperProps {
    pub seat: Seat,
    pub name: Option<Name>,
}

#[component]
pub fn Dropper(&DropperProps { seat, ref name }: &DropperProps) -> Html {
    let words = use_words();
    let label = words.get("four-disc").with("disc", disc(seat));
    html! { <Player {seat} symbol={disc(seat)} {label} name={name.clone()} /> }
}
