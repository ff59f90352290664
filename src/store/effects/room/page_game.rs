//! What each page plays in a room. Neither downloads the other's rules.

use super::stored::{FIRST_KEY, KEY};
use crate::model::afar;
use crate::model::billiards::protocol;
use crate::model::room::{Game, Programme};
use crate::store::Part;
use crate::store::room::{Opening, RoomMove, TableView};

pub trait PageGame: Game<View: Clone + PartialEq> + 'static {
    /// Where its room may be stored.
    const KEYS: &[&str];

    fn open(opening: Opening) -> Option<(Programme, Option<Self>)>;
    fn own_move(next: RoomMove) -> Option<Self::Move>;
    fn wrap(view: Self::View) -> TableView;
}

impl PageGame for afar::Table {
    const KEYS: &[&str] = &[KEY];

    fn open(opening: Opening) -> Option<(Programme, Option<Self>)> {
        if let Opening::Programme(programme) = opening { Some((programme, None)) } else { None }
    }

    fn own_move(next: RoomMove) -> Option<Self::Move> {
        if let RoomMove::Afar(next) = next { Some(next) } else { None }
    }

    fn wrap(view: Self::View) -> TableView {
        TableView::Afar(Part::new(view))
    }
}

impl PageGame for protocol::Table {
    const KEYS: &[&str] = &[FIRST_KEY, KEY];

    fn open(opening: Opening) -> Option<(Programme, Option<Self>)> {
        let Opening::Billiards(terms) = opening else { return None };
        let table = Self::awaiting_guest(terms).ok()?;
        Some((table.programme(), Some(table)))
    }

    fn own_move(next: RoomMove) -> Option<Self::Move> {
        if let RoomMove::Billiards(next) = next { Some(next) } else { None }
    }

    fn wrap(view: Self::View) -> TableView {
        TableView::Billiards(Part::new(view))
    }
}
