//! Choosing marks and levels, and the results of a batch.

use super::email::{EmailHint, EmailLink};
use super::marks::Marked;
use super::record::{FullWarning, NotRecordedWarning};
use super::start::to_host;
use crate::model::games::tictactoe::{Action, BATCH, Level, Mode, Side, mark};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
}

#[component]
pub fn Setup(&Props { mode }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let visit = &store.games.tictactoe.session.visit;
    let which_mark = to_host(words.get("tictactoe-which-mark"), visit);
    let (title, lead) = match (mode, visit.names()[Seat::Second]) {
        (Mode::Computers, _) => {
            (words.get("tictactoe-computers"), words.get("tictactoe-all-recorded"))
        }
        (Mode::TwoPlayer, Some(guest)) => {
            (which_mark, words.get("tictactoe-guest-mark").with("name", guest))
        }
        _ => (which_mark, words.get("tictactoe-x-first")),
    };
    html! {
        <div class="page centred setup">
            <Heading>{ title }</Heading>
            <p class="lead">{ lead }</p>
            <EmailHint />
            <FullWarning />
            if mode == Mode::Single {
                <div class="card stack">
                    <LevelChooser label={words.get("tictactoe-level")} seat={Seat::Second} />
                </div>
            } else if mode == Mode::Computers {
                <div class="card stack">
                    for seat in Seat::BOTH {
                        <LevelChooser label={words.get("tictactoe-level-of").with("mark", mark(seat))} {seat} />
                    }
                </div>
            }
            <div class="starts">
                if mode == Mode::Computers {
                    <Tile symbol="grid" onpress={store.sender(Action::Start(Seat::First))}>
                        { words.get("tictactoe-watch") }
                    </Tile>
                    <Tile symbol="chart" onpress={store.seeded(Action::RunBatch)}>
                        { words.get("tictactoe-run").with("games", BATCH) }
                    </Tile>
                } else {
                    for seat in Seat::BOTH {
                        <Tile symbol={mark(seat)} onpress={store.sender(Action::Start(seat))}>
                            { words.get("tictactoe-play-as").with("mark", mark(seat)) }
                        </Tile>
                    }
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LevelProps {
    label: Message,
    seat: Seat,
}

#[component]
fn LevelChooser(&LevelProps { ref label, seat }: &LevelProps) -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <Segments<Level>
            {label}
            options={Level::ALL.map(|level| (level, words.tell(&level).text())).to_vec()}
            chosen={store.games.tictactoe.session.visit.levels()[seat]}
            on_choose={store.callback(move |level| Action::SetLevel(seat, level))}
        />
    }
}

#[component]
pub fn BatchResults() -> Html {
    let (store, words) = (use_store(), use_words());
    let columns = vec![
        words.get("tictactoe-player"),
        words.get("tictactoe-won"),
        words.get("tictactoe-lost"),
        words.get("tictactoe-tied"),
    ];
    html! {
        <div class="page centred">
            <Heading>{ words.get("tictactoe-batch-played").with("games", BATCH) }</Heading>
            <NotRecordedWarning />
            <div class="card" aria-live="polite">
                <StatsTable label={words.get("tictactoe-results")} {columns} rows={|store| batch_rows(&store)} />
            </div>
            <div class="actions">
                <Button symbol="again" look={Look::Primary} onpress={store.seeded(Action::RunBatch)}>{ words.get("play-again") }</Button>
                <Button onpress={store.sender(Action::ChangeSettings)}>
                    { words.get("tictactoe-change-level") }
                </Button>
                <EmailLink />
            </div>
        </div>
    }
}

fn batch_rows(store: &Store) -> Vec<Row> {
    let visit = &store.games.tictactoe.session.visit;
    let row = |seat| {
        let endings = visit.just_finished().iter().filter_map(|finished| finished.game.ending());
        let Tally { won, lost, tied } = endings.map(|ending| ending.outcome(seat)).collect();
        let name = Side::Computer(visit.levels()[seat]).name();
        Row {
            name: html! { <Marked {seat} {name} /> },
            cells: [won, lost, tied].map(verbatim).into(),
        }
    };
    Seat::BOTH.map(row).into()
}
