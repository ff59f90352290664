//! What each page plays in a room. Neither downloads the other's rules.

use super::stored::{FIRST_KEY, KEY};
use crate::model::games::billiards::protocol;
use crate::model::remote;
use crate::model::room::{Game, Lineup};
use crate::store::Part;
use crate::store::room::{Opening, RoomMove, TableView};

pub trait PageGame: Game<View: Clone + PartialEq> + 'static {
    /// Where its room may be stored.
    const KEYS: &[&str];

    fn open(opening: Opening) -> Option<(Lineup, Option<Self>)>;
    fn own_move(next: RoomMove) -> Option<Self::Move>;
    fn wrap(view: Self::View) -> TableView;
}

impl PageGame for remote::Table {
    const KEYS: &[&str] = &[KEY];

    fn open(opening: Opening) -> Option<(Lineup, Option<Self>)> {
        if let Opening::Lineup(lineup) = opening { Some((lineup, None)) } else { None }
    }

    fn own_move(next: RoomMove) -> Option<Self::Move> {
        if let RoomMove::Remote(next) = next { Some(next) } else { None }
    }

    fn wrap(view: Self::View) -> TableView {
        TableView::Remote(Part::new(view))
    }
}

impl PageGame for protocol::Table {
    const KEYS: &[&str] = &[FIRST_KEY, KEY];

    fn open(opening: Opening) -> Option<(Lineup, Option<Self>)> {
        let Opening::Billiards(terms) = opening else { return None };
        let table = Self::awaiting_guest(terms).ok()?;
        Some((table.lineup(), Some(table)))
    }

    fn own_move(next: RoomMove) -> Option<Self::Move> {
        if let RoomMove::Billiards(next) = next { Some(next) } else { None }
    }

    fn wrap(view: Self::View) -> TableView {
        TableView::Billiards(Part::new(view))
    }
}
