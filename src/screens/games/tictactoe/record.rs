//! The list of recorded games, with the ways in and out of it.

use super::file_notes::ImportReport;
use super::marks::{Marked, number};
use super::routes;
use super::saved::{WaitingWarning, games_file};
use crate::browser::files::Chosen;
use crate::model::games::tictactoe::{Ending, Entry, PlayedAt, Preferences, Record, csv};
use crate::screens::prelude::*;
use crate::screens::saving::{LastReport, UnreadableWarning};
use crate::store::games::tictactoe::RecordAction;
use crate::words::Argument;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The id of the game whose replay has just been left.
    pub left_at: Option<String>,
    pub on_files: Callback<Vec<Chosen>>,
}

/// What a dialog asks whether to delete.
#[derive(Clone, PartialEq)]
enum Deletion {
    /// With its number in the list.
    Board(usize, Entry),
    All,
}

#[component]
pub fn RecordPage(Props { left_at, on_files }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let deletion = use_state(|| None);
    let on_delete = use_callback(deletion.setter(), |deletion, set| set.set(Some(deletion)));
    let record = Record::of(&store.household);
    let total = record.games.len();
    let state = store.clone();
    let file = move |()| {
        games_file(
            "tic-tac-toe",
            &[&Record::of(&state.household).games, state.games.tictactoe.waiting_games()].concat(),
        )
    };
    let question = (*deletion).clone().map(|deletion| match deletion {
        Deletion::Board(number, entry) => {
            (words.get("record-delete-question"), loss(&words, number, &entry), Some(entry.id))
        }
        Deletion::All => {
            let question = words.get("record-delete-all-question").with("games", total);
            (question, words.get("record-delete-loss"), None)
        }
    });
    html! {
        <div class="page record">
            <Heading>{ words.get("record") }</Heading>
            <p class="lead">{ words.get("game-count").with("games", total) }</p>
            <UnreadableWarning />
            <FullWarning />
            <WaitingWarning />
            <div class="actions">
                <DownloadButton look={Look::Primary} {file} share={words.get("record-share")}>
                    { words.get("record-download") }
                </DownloadButton>
                <FileButton {on_files} takes_many=true limit={csv::LIMIT}>{ words.get("record-import") }</FileButton>
                <Button is_idle={total == 0} onpress={on_delete.reform(|()| Deletion::All)}>
                    { words.get("record-delete-all") }
                </Button>
            </div>
            <p class="hint">{ words.get("import-zone") }</p>
            <div class="card stack"><LastReport /><ImportReport /><GameList left_at={left_at.clone()} {on_delete} /></div>
            if let Some((question, loss, id)) = question {
                <Confirmation
                    {question}
                    {loss}
                    confirm={words.get("yes-delete")}
                    on_confirm={store.sender(RecordAction::Delete(id))}
                    on_close={move |()| deletion.set(None)}
                />
            }
        </div>
    }
}

/// Names the game that is about to be deleted.
fn loss(words: &Words, place: usize, entry: &Entry) -> Message {
    let [x, o] = Seat::BOTH.map(|seat| match &entry.names[seat] {
        Some(name) => name.value(words),
        None => words.get("turns-numbered-player").with("number", number(seat)).into(),
    });
    let loss = match when(words, entry) {
        when if when.is_empty() => words.get("record-delete-game-loss"),
        when => words.get("record-delete-dated-game-loss").with("when", when),
    };
    let ending = entry.game.ending().unwrap_or(Ending::Tie);
    loss.with("number", place).with("x", x).with("o", o).with("ending", ending)
}

/// When a game was played: in the device's zone, or as a file had it.
pub fn when(words: &Words, entry: &Entry) -> String {
    match &entry.played_at {
        PlayedAt::Time(seconds) => words.time(*seconds),
        PlayedAt::Written(text) => text.clone(),
    }
}

#[derive(PartialEq, Properties)]
struct ListProps {
    left_at: Option<String>,
    on_delete: Callback<Deletion>,
}

#[component]
fn GameList(ListProps { left_at, on_delete }: &ListProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let games = &Record::of(&store.household).games;
    let preferences = store.games.tictactoe.session.preferences.clone();
    let shown = preferences.games_listed;
    let on_more =
        store.callback(move |games_listed| Preferences { games_listed, ..preferences.clone() });
    let line = |(index, entry): (usize, &Entry)| {
        let (number, deletion) = (index + 1, Deletion::Board(index + 1, entry.clone()));
        html! {
            <li>
                <Summary entry={entry.clone()} />
                <Button
                    label={words.get("record-replay-game").with("number", number)}
                    was_exit={left_at.as_ref() == Some(&entry.id)}
                    onpress={store.sender(Journey::To(routes::replay(entry)))}
                >
                    { words.get("record-replay") }
                </Button>
                <Button
                    label={words.get("record-delete-game").with("number", number)}
                    onpress={on_delete.reform(move |()| deletion.clone())}
                >
                    { words.get("delete") }
                </Button>
            </li>
        }
    };
    html! {
        if games.is_empty() {
            <p>{ words.get("record-empty") }</p>
        } else {
            <ul class="list games">{ for games.iter().enumerate().rev().take(shown).map(line) }</ul>
            <ShowMore {shown} total={games.len()} {on_more} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct SummaryProps {
    entry: Entry,
}

#[component]
fn Summary(SummaryProps { entry }: &SummaryProps) -> Html {
    let words = use_words();
    html! {
        <div>
            for seat in Seat::BOTH {
                <Marked {seat} name={entry.names[seat].clone()} />
            }
            if let Some(ending) = entry.game.ending() {
                <p class="hint">{ words.get("record-detail").with("ending", ending).with("when", when(&words, entry)) }</p>
            }
        </div>
    }
}

/// Says so when the record has no room for another game.
#[component]
pub fn FullWarning() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        if Record::check_room(&store.household, 1).is_err() {
            <Warning>{ words.get("record-full") }</Warning>
        }
    }
}

/// Says so when the games that have just ended are not in the record.
#[component]
pub fn NotRecordedWarning() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        if store.games.tictactoe.is_unrecorded {
            <Warning>{ words.get("record-not-saved") }</Warning>
        }
    }
}
