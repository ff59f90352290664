//! A table of figures from the store, with one row for each player.

use yew::prelude::*;

use crate::model::Outcome;
use crate::store::{Store, use_store};
use crate::words::{Message, verbatim};

pub struct Row {
    pub name: Html,
    pub cells: Vec<Html>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What screen readers call the table.
    pub label: Message,
    /// Every column's heading, starting with the names'.
    pub columns: Vec<Message>,
    /// Picks the figures out of the store.
    pub rows: Callback<Store, Vec<Row>>,
}

/// The roles are spelt out because Safari drops them from a table that is restyled for a phone.
#[component]
pub fn StatsTable(Props { label, columns, rows }: &Props) -> Html {
    let rows = rows.emit(use_store());
    html! {
        <table class="stats" role="table" aria-label={label}>
            <thead>
                <tr role="row">
                    for title in columns {
                        <th role="columnheader" scope="col">{ title }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for Row { name, cells } in rows {
                    <tr role="row">
                        <th role="rowheader" scope="row">{ name }</th>
                        for cell in cells {
                            <td role="cell">{ cell }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
pub struct GaugeProps {
    pub value: u32,
    /// What a full bar stands for.
    pub most: u32,
    /// It gives the bar its colour.
    pub outcome: Outcome,
}

/// A figure, with a bar beside it.
#[component]
pub fn Gauge(&GaugeProps { value, most, outcome }: &GaugeProps) -> Html {
    let (most, kind): (_, &str) = (most.max(1), outcome.into());
    html! {
        <span class={classes!("gauge", kind)}>
            <svg viewBox={format!("0 0 1 {most}")} preserveAspectRatio="none" aria-hidden="true">
                <rect y={most.saturating_sub(value).to_string()} width="1" height={value.to_string()} />
            </svg>
            { verbatim(value) }
        </span>
    }
}
