//! A game, whoever is playing it.

use super::email::EmailLink;
use super::grid::Grid;
use super::marks::Versus;
use super::record::NotRecordedWarning;
use crate::model::games::tictactoe::{
    Action, Ending, Matchup, Mode, Preferences, Side, Square, mark,
};
use crate::screens::prelude::*;

/// Long enough to see one's own mark land, and to follow two computers.
const THINKING_MS: u32 = 450;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub current: Matchup,
}

pub fn step_name(current: &Matchup) -> &'static str {
    if current.game.ending().is_some() { "finished" } else { "playing" }
}

#[component]
pub fn Play(Props { current }: &Props) -> Html {
    let store = use_store();
    let due = matches!(current.mover(), Some(Side::Computer(_))).then_some(current.game);
    use_pause(due, THINKING_MS, store.seeded(Action::ComputerMove));
    let is_over = current.game.ending().is_some();
    let is_for_two = current.mode() == Mode::TwoPlayer;
    let is_persons_turn = matches!(current.mover(), Some(Side::Human(_)));

    let score =
        store.games.tictactoe.session.visit.current().map(|it| it.score().seen_from(it.game().x));
    let score = score.filter(|_| is_for_two);
    let may_repeat = !store.is_evenings_ending();

    let header = html! {
        if is_for_two && store.settings.is_face_to_face && !is_over {
            // The same words again, the right way up for the player opposite.
            <div class="far" aria-hidden="true"><Standing current={current.clone()} /></div>
        } else {
            <Versus names={current.sides.each_ref().map(|side| Some(side.name()))} {score} />
        }
    };
    let result = html! {
        <>
            <Standing current={current.clone()} />
            <div class="message"><Remark current={current.clone()} /></div>
        </>
    };
    let on_press = store.callback(|square: Square| Action::Press(square.number().to_string()));
    html! {
        <GameBoard
            step={step_name(current)}
            class={classes!("turns", "noughts", tints(&store, current.sides.each_ref().map(Side::name).each_ref()))}
            {is_for_two}
            guard={Guard::Off}
            {header}
            {result}
            keys={move |key| key_action(key, is_over).filter(|_| !is_over || may_repeat).map(Into::into)}
        >
            <Grid
                game={current.game}
                shows_hint={store.games.tictactoe.session.preferences.shows_hint && is_persons_turn && !store.is_evenings_game()}
                on_press={is_persons_turn.then_some(on_press)}
            />
            <Tools current={current.clone()} />
        </GameBoard>
    }
}

fn key_action(key: String, is_over: bool) -> Option<Action> {
    if is_over {
        return (key == "Enter").then_some(Action::Rematch);
    }
    // Space presses the focused square, and named keys such as Tab are not moves.
    (key != " " && key.chars().count() == 1).then_some(Action::Press(key))
}

/// Whose move it is, or how the game ended.
#[component]
pub fn Standing(Props { current }: &Props) -> Html {
    let words = use_words();
    let (seat, symbol, title) = match (current.game.ending(), current.game.turn(), current.mover())
    {
        (Some(Ending::Win(seat, _)), ..) => (seat, "trophy", words.get("tictactoe-wins")),
        (_, Some(seat), Some(Side::Human(_))) => (seat, mark(seat), words.get("tictactoe-place")),
        (_, Some(seat), _) => (seat, mark(seat), words.get("turns-thinking")),
        _ => return html! { <Banner symbol="scales" title={words.get("turns-tie")} /> },
    };
    let title = title.with("name", &current.sides[seat].name()).with("mark", mark(seat));
    html! { <Banner {seat} {symbol} name={current.sides[seat].name()} has_won={current.game.ending().is_some()} {title} /> }
}

/// The last move, or why it was refused.
#[component]
fn Remark(Props { current }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(seat) = current.game.turn() else { return html! { <NotRecordedWarning /> } };
    if let Some((refusal, attempt)) = &store.games.tictactoe.refusal {
        return html! { <ErrorNote {attempt}>{ words.tell(refusal) }</ErrorNote> };
    }
    let last_mover = current.sides[seat.other()].name();
    html! {
        <p class="hint">
            if let Some(square) = current.game.moves().last() {
                { words.get("tictactoe-took").with("name", &last_mover).with("square", square.number()) }
            } else if current.mode() != Mode::Computers {
                { words.get("tictactoe-how") }
            }
        </p>
    }
}

#[component]
fn Tools(Props { current }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let preferences = store.games.tictactoe.session.preferences.clone();
    let change = match current.mode() {
        Mode::TwoPlayer => words.get("tictactoe-change-marks"),
        Mode::Single | Mode::Computers => words.get("tictactoe-change-level"),
    };
    html! {
        <div class="actions">
            if current.game.ending().is_some() {
                <WaysOn>
                    <Button symbol="again" look={Look::Primary} onpress={store.sender(Action::Rematch)}>
                        { words.get("play-again") }
                    </Button>
                    <Button onpress={store.sender(Action::ChangeSettings)}>{ change }</Button>
                    <EmailLink />
                </WaysOn>
            } else if current.mode() != Mode::Computers && !store.is_evenings_game() {
                <Button symbol="go-back" is_idle={current.undone().is_none()} onpress={store.sender(Action::Undo)}>
                    { words.get("undo") }
                </Button>
                <Switch
                    is_on={preferences.shows_hint}
                    on_flip={store.callback(move |shows_hint| Preferences { shows_hint, ..preferences.clone() })}
                >
                    { words.get("turns-hint") }
                </Switch>
            }
        </div>
    }
}
