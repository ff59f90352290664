//! The nine squares, with their marks and the line through a win.

use crate::model::games::tictactoe::{Board, Ending, Square, mark, prospect};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Board,
    #[prop_or_default]
    pub shows_hint: bool,
    /// Without it the squares can only be looked at.
    #[prop_or_default]
    pub on_press: Option<Callback<Square>>,
}

#[component]
pub fn Grid(Props { game, shows_hint, on_press }: &Props) -> Html {
    let words = use_words();
    let button = |square: Square| {
        let hint = shows_hint.then(|| prospect(game, square)).flatten();
        let (label, content) = match (game.holder(square).map(mark), hint) {
            (Some(symbol), _) => {
                (words.get("tictactoe-square").with("mark", symbol), html! { <Icon {symbol} /> })
            }
            (None, Some(outcome)) => (
                words.get("tictactoe-hinted-square").with("outcome", outcome),
                html! { <Prospect {outcome} /> },
            ),
            (None, None) => (words.get("tictactoe-empty-square"), Html::default()),
        };
        html! {
            <button
                type="button"
                aria-label={label.with("square", square.number())}
                aria-disabled={on_press.is_none().then_some("true")}
                tabindex={on_press.is_none().then_some("-1")}
                onclick={on_press.as_ref().map(|on_press| on_press.reform(move |_| square))}
            >
                <small>{ verbatim(square.number()) }</small>
                { content }
            </button>
        }
    };
    html! {
        <div class="playfield squares">
            { for Square::all().map(button) }
            if let Some(Ending::Win(_, [from, _, to])) = game.ending() {
                <WinningLine {from} {to} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ProspectProps {
    outcome: Outcome,
}

#[component]
fn Prospect(&ProspectProps { outcome }: &ProspectProps) -> Html {
    let words = use_words();
    let class = match outcome {
        Outcome::Won => "prospect wins",
        Outcome::Lost => "prospect loses",
        Outcome::Tied => "prospect",
    };
    html! { <span {class}>{ words.get("tictactoe-prospect").with("outcome", outcome) }</span> }
}

#[derive(PartialEq, Properties)]
struct LineProps {
    from: Square,
    to: Square,
}

#[component]
fn WinningLine(&LineProps { from, to }: &LineProps) -> Html {
    let words = use_words();
    let [(x1, y1), (x2, y2)] =
        [from, to].map(|end| (end.index() % 3 * 100 + 50, end.index() / 3 * 100 + 50));
    let label = words.get("tictactoe-line").with("from", from.number()).with("to", to.number());
    html! {
        <svg class="strike" viewBox="0 0 300 300" role="img" aria-label={label}>
            <path d={format!("M{x1} {y1} {x2} {y2}")} pathLength="1" />
        </svg>
    }
}
