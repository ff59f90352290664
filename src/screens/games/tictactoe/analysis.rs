//! The statistics of the record.

use super::filters::{Filters, statistic_name};
use super::marks::number;
use super::people::{Exports, People};
use crate::browser::clock;
use crate::model::games::tictactoe::class::Findings;
use crate::model::games::tictactoe::{Analysis, Record, Spread, Statistic};
use crate::screens::prelude::*;
use crate::screens::saving::UnreadableWarning;

#[component]
pub fn AnalysisPage() -> Html {
    let (store, words) = (use_store(), use_words());
    let (record, preferences) =
        (Record::of(&store.household), &store.games.tictactoe.session.preferences);
    let (filter, scope) = (&preferences.filter, &preferences.scope);
    let findings = Part::new(Findings::of(&record.games, filter, scope, clock::zone));
    let (analysis, games) = (Part::new(findings.analysis.clone()), findings.games);
    html! {
        <div class="page analysis">
            <Heading>{ words.get("analysis") }</Heading>
            <p class="lead" role="status">{ words.get("game-count").with("games", games) }</p>
            <UnreadableWarning />
            <Filters />
            if findings.undated > 0 {
                <p class="hint">{ words.get("analysis-undated").with("games", findings.undated) }</p>
            }
            <div class="findings">
                if record.games.is_empty() {
                    <p class="card">{ words.get("analysis-no-games") }</p>
                } else if games == 0 {
                    <p class="card">{ words.get("analysis-no-match") }</p>
                } else {
                    if preferences.statistic == Statistic::Frequency {
                        <Frequencies analysis={&analysis} />
                    } else {
                        <Figures analysis={&analysis} />
                    }
                    <Openings openings={analysis.openings} seat={Some(filter.seat).filter(|_| !scope.has_both_marks)} />
                }
            </div>
            if games > 0 {
                <People findings={&findings} />
                <Exports {findings} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    analysis: Part<Analysis>,
}

/// Each of the player's moves with its title, and then all of them together.
fn spreads(words: &Words, analysis: &Analysis) -> Vec<(Message, Spread)> {
    let titles = (1..).map(|number| words.get("analysis-nth-move").with("number", number));
    titles.zip(analysis.moves).chain([(words.get("analysis-overall"), analysis.overall)]).collect()
}

#[component]
fn Frequencies(Props { analysis }: &Props) -> Html {
    let words = use_words();
    let map = |(title, Spread(counts)): (Message, Spread)| {
        let most = counts.into_iter().max().map_or(0, u64::from);
        html! {
            if most == 0 {
                <div><h3>{ title }</h3><p class="hint blank">{ words.get("analysis-no-data") }</p></div>
            } else {
                <HeatMap {title} cells={counts.map(|times| (u64::from(times) * 100 / most, verbatim(times)))} />
            }
        }
    };
    html! {
        <Card title={words.get("analysis-frequencies")}>
            <div class="maps">{ for spreads(&words, analysis).into_iter().map(map) }</div>
        </Card>
    }
}

#[component]
fn Figures(Props { analysis }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let statistic = |store: &Store| store.games.tictactoe.session.preferences.statistic;
    let columns = vec![
        words.get("analysis-move"),
        statistic_name(&words, statistic(&store)),
        words.get("analysis-moves-counted"),
    ];
    let (spreads, no_data) = (spreads(&words, analysis), words.get("analysis-no-data"));
    let figures = words.clone();
    let rows = move |store: Store| {
        let row = |(title, spread): &(Message, Spread)| {
            let figure =
                figure(&figures, spread, statistic(&store)).unwrap_or_else(|| no_data.clone());
            Row { name: title.into(), cells: vec![figure.into(), verbatim(spread.total())] }
        };
        spreads.iter().map(row).collect()
    };
    html! {
        <Card title={words.get("analysis-figures")}>
            <p class="hint">{ words.get("analysis-numbering") }</p>
            <StatsTable label={words.get("analysis-figures-table")} {columns} {rows} />
        </Card>
    }
}

fn figure(words: &Words, spread: &Spread, statistic: Statistic) -> Option<Message> {
    let to_two_places = |number: f64| words.number((number * 100.0).round() / 100.0);
    match statistic {
        Statistic::Mean => spread.mean().map(to_two_places),
        Statistic::Median => spread.median().map(to_two_places),
        Statistic::Mode | Statistic::Frequency => {
            words.list(spread.modes().iter().map(|square| words.number(square.number())))
        }
    }
}

#[derive(PartialEq, Properties)]
struct OpeningsProps {
    openings: [Tally; 9],
    /// Unless both marks count.
    seat: Option<Seat>,
}

#[component]
fn Openings(&OpeningsProps { openings, seat }: &OpeningsProps) -> Html {
    let words = use_words();
    let cell = |games: Tally| {
        let content = html! {
            if let Some(percent) = games.win_percent() {
                { words.get("percent").with("percent", percent) }
                { verbatim(" ") }
                <small>{ words.get("analysis-out-of").with("games", games.total()) }</small>
            } else {
                <small>{ words.get("analysis-no-data") }</small>
            }
        };
        (games.win_percent().unwrap_or(0), content)
    };
    let title = match seat {
        Some(seat) => words.get("analysis-openings-table").with("number", number(seat)),
        None => words.get("analysis-openings-both"),
    };
    html! {
        <Card title={words.get("analysis-openings")}><HeatMap {title} cells={openings.map(cell)} /></Card>
    }
}

#[derive(PartialEq, Properties)]
struct HeatMapProps {
    title: Message,
    /// Each square's heat, from 0 to 100, and its figure.
    cells: [(u64, Html); 9],
}

#[component]
fn HeatMap(HeatMapProps { title, cells }: &HeatMapProps) -> Html {
    html! {
        <table class="heat">
            <caption>{ title }</caption>
            <tbody>
                for row in cells.chunks(3) {
                    <tr>
                        for (heat, figure) in row {
                            <td class={format!("heat-{}", heat.div_ceil(25))}>{ figure.clone() }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
