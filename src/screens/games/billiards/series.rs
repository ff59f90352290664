//! The series' figures.

use super::table::AidsInUse;
use super::tool::BackToTable;
use crate::model::Chair;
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
    let (terms, [first, second]) =
        (table.series.terms(), Seat::BOTH.map(|it| table.series.racks_of(it)));
    let standing = (words.get("series-standing"))
        .with("game", words.tell(&terms.options.kind))
        .with("unit", unit(terms.options.kind))
        .with("race", terms.race)
        .with("first", first)
        .with("second", second);
    html! {
        <Screen step="series" toolbar={html! { <BackToTable /> }}>
            <div class="page centred">
                <Heading>{ words.get("series-title") }</Heading>
                if !terms.options.kind.is_free_for_all() {
                    <p class="lead">{ standing }</p>
                }
                <div class="card"><Figures /><AidsInUse terms={terms.clone()} /></div>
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
        let Some(AtTable { series, .. }) = store.at_table() else { return Vec::new() };
        let players = &series.terms().players;
        let ranking = series.game().ranking().filter(|_| players.is_group());
        let order = ranking.map_or_else(|| players.chairs().collect(), |it| it.order());
        order.into_iter().map(|chair| row(&series, chair)).collect()
    };
    html! { <StatsTable {label} {columns} {rows} /> }
}

fn row(series: &Series, chair: Chair) -> Row {
    let seat = series.terms().options.company.side_of(chair);
    let Score { races, racks, shots, pots, fouls, .. } = series.scores()[chair];
    Row {
        name: html! {
            <span class="placed">
                if let Some(ranking) = series.game().ranking().filter(|_| series.terms().players.is_group()) {
                    <span class="rank">{ verbatim(ranking.place(chair)) }</span>
                }
                <Seated {seat} name={series.terms().name(chair)} />
            </span>
        },
        cells: [shots, pots, fouls, racks, races].map(verbatim).into(),
    }
}
