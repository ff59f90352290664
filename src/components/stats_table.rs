//! A table of figures from the store, with one row for each player.

use yew::prelude::*;

use crate::store::{Store, use_store};
use crate::words::Message;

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
