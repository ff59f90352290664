//! The parts of billiards that a first visit need not wait for. See "Bundles" in `docs/architecture.md`.

use yew::prelude::*;

use crate::store::games::billiards::AtTable;

#[derive(Clone, PartialEq)]
pub enum Annex {
    Drills,
    LinkedShot,
    Replay(AtTable),
    Review(AtTable),
    Room,
    RoomStrip,
}

/// A context: how this bundle draws them.
pub type Annexes = Callback<Annex, Html>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub part: Annex,
}

#[component]
pub fn Annexed(Props { part }: &Props) -> Html {
    use_context::<Annexes>().map(|annexes| annexes.emit(part.clone())).unwrap_or_default()
}
