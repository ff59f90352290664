//! The series' figures.

use super::tool::BackToTable;
use crate::model::games::billiards::flow::{Score, Series};
use crate::model::games::billiards::rules::Kind;
use crate::screens::prelude::*;
use crate::store::games::billiards::AtTable;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: AtTable,
}

/// What one of this game is called, for the catalogue.
pub fn unit(kind: Kind) -> &'static str {
    match kind {
        Kind::Snooker | Kind::SixRed => "frame",
        _ if kind.has_points() => "game",
        _ => "rack",
    }
}

#[component]
pub fn SeriesPage(Props { table }: &Props) -> Html {
    let words = use_words();
    let (terms, [first, second]) = (table.series.terms(), table.series.scores());
    let standing = (words.get("series-standing"))
        .with("game", words.tell(&terms.options.kind))
        .with("unit", unit(terms.options.kind))
        .with("race", terms.race)
        .with("first", first.in_race)
        .with("second", second.in_race);
    html! {
        <Screen step="series" toolbar={html! { <BackToTable /> }}>
            <div class="page centred">
                <Heading>{ words.get("series-title") }</Heading>
                <p class="lead">{ standing }</p>
                <div class="card"><Figures /></div>
            </div>
        </Screen>
    }
}

#[component]
pub fn Figures() -> Html {
    let (store, words) = (use_store(), use_words());
    let label = words.get("series-title");
    let kind = store.at_table().map_or(Kind::EightBall, |table| table.series.terms().options.kind);
    let columns = vec![
        words.get("series-player"),
        words.get("series-shots"),
        words.get("series-pots"),
        words.get("series-fouls"),
        words.get("series-racks").with("unit", unit(kind)),
        words.get("series-races"),
    ];
    let rows = move |store: Store| {
        let rows_at = |table: AtTable| Seat::BOTH.map(|seat| row(&table.series, seat));
        store.at_table().into_iter().flat_map(rows_at).collect()
    };
    html! { <StatsTable {label} {columns} {rows} /> }
}

fn row(series: &Series, seat: Seat) -> Row {
    let Score { races, racks, shots, pots, fouls, .. } = series.scores()[seat];
    Row {
        name: html! { <Seated {seat} name={series.terms().name(seat)} /> },
        cells: [shots, pots, fouls, racks, races].map(verbatim).into(),
    }
}
