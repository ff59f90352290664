//! Downloading the program in parts, each when it is first wanted. See `docs/architecture.md`.
//!
//! Whatever can be reached only through a `wasm_split` function is left out of the first download.

#![expect(clippy::unnecessary_wraps, reason = "`wasm_split` adds the failure of the download")]

use std::collections::{BTreeMap, BTreeSet};

use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::effects::{RoomKeeper, open_game, open_household};
use crate::model::games::{GameId, with_games};
use crate::screens::games::Screens;
use crate::screens::{self, remote, room};
use crate::store::{self, Route, State, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    /// The screens that belong to no game.
    Common,
    /// That of them which reads backups.
    Saved,
    Game(GameId),
    Rooms,
    /// What reads and stores it. A game opens without waiting for that.
    Household,
}

#[derive(Clone)]
struct Loaded {
    /// What stays in place from now on, whichever screen is on show.
    fixture: Html,
    screen: fn(&Route) -> Html,
}

type Download = Result<Loaded, SplitLoaderError>;

pub struct Parts {
    loaded: BTreeMap<Piece, Loaded>,
    /// There while a download has failed.
    pub on_retry: Option<Callback<()>>,
}

impl Parts {
    /// `None` until all that it needs has come.
    pub fn screen(&self, state: &State) -> Option<Html> {
        let is_rooms = matches!(state.route(), Route::Room | Route::Entrance { game: None, .. });
        let rooms = self.loaded.get(&Piece::Rooms).filter(|_| is_rooms);
        let own = self.loaded.get(&for_screen(state))?;
        if state.route().game().is_none() {
            self.loaded.get(&Piece::Household)?;
        }
        Some((rooms.unwrap_or(own).screen)(state.route()))
    }

    pub fn fixtures(&self) -> Html {
        html! {
            for (piece, loaded) in &self.loaded {
                <key={format!("{piece:?}")}>{ loaded.fixture.clone() }</>
            }
        }
    }
}

#[hook]
pub fn use_parts(store: &Store) -> Parts {
    let (loaded, asked) = (use_mut_ref(BTreeMap::new), use_mut_ref(BTreeSet::new));
    let (redraw, failures) = (use_force_update(), use_mut_ref(BTreeSet::new));
    let wanted: Vec<_> =
        [for_screen(store), Piece::Household].into_iter().chain(for_room(store)).collect();
    let has_failed = wanted.iter().any(|piece| failures.borrow().contains(piece));
    let on_retry = has_failed.then(|| {
        let (failures, redraw) = (failures.clone(), redraw.clone());
        Callback::from(move |()| {
            failures.take();
            redraw.force_update();
        })
    });
    let parts = Parts { loaded: loaded.borrow().clone(), on_retry };

    let store = store.clone();
    use_effect_with((wanted, has_failed), move |(wanted, has_failed)| {
        for &piece in wanted.iter().filter(|&&it| !has_failed && asked.borrow_mut().insert(it)) {
            let (store, redraw) = (store.clone(), redraw.clone());
            let (loaded, asked, failures) = (loaded.clone(), asked.clone(), failures.clone());
            spawn_local(async move {
                if let Ok(download) = load(piece, &store).await {
                    loaded.borrow_mut().insert(piece, download);
                } else {
                    asked.borrow_mut().remove(&piece);
                    failures.borrow_mut().insert(piece);
                }
                redraw.force_update();
            });
        }
    });
    parts
}

fn for_screen(state: &State) -> Piece {
    match state.route() {
        Route::Saved | Route::Transfer(_) => Piece::Saved,
        route => route.game().map_or(Piece::Common, Piece::Game),
    }
}

/// A form begins the download, so that it is done by the time that a name has been typed.
fn for_room(state: &State) -> Vec<Piece> {
    let is_wanted = state.route().asked_role().is_some() || state.room.is_in_use();
    let game = state.room.view().and_then(|view| view.lineup()?.game_id());
    is_wanted.then_some(Piece::Rooms).into_iter().chain(game.map(Piece::Game)).collect()
}

async fn load(piece: Piece, store: &Store) -> Download {
    match piece {
        Piece::Common => common().await,
        Piece::Saved => saved().await,
        Piece::Game(game) => load_game(game, store).await,
        Piece::Rooms => rooms().await,
        Piece::Household => household(store).await,
    }
}

#[wasm_split(common, fallible)]
fn common() -> Download {
    Ok(Loaded { fixture: Html::default(), screen: screens::screen })
}

#[wasm_split(saved, fallible)]
fn saved() -> Download {
    Ok(Loaded { fixture: Html::default(), screen: screens::saved })
}

#[wasm_split(household, fallible)]
fn household(store: &Store) -> Download {
    Ok(Loaded { fixture: open_household(store), screen: |_| Html::default() })
}

#[wasm_split(rooms, fallible)]
fn rooms() -> Download {
    let fixture = html! { <><RoomKeeper /><room::AwayStrip /><room::Panels /></> };
    let screen = |_: &Route| html! { <remote::RoomScreen><remote::Inside /></remote::RoomScreen> };
    Ok(Loaded { fixture, screen })
}

/// The part called `main` is the first download.
macro_rules! in_part {
    (main, $name:ident, $($body:tt)*) => { async fn $name $($body)* };
    ($part:ident, $name:ident, $($body:tt)*) => { #[wasm_split($part, fallible)] fn $name $($body)* };
}

macro_rules! loaders {
    ($($game:ident in $key:ident {
        part: $part:ident, state: $state:ident, $($rest:tt)*
    })*) => {
        $(in_part!($part, $key, (store: &Store) -> Download {
            type Game = store::games::$key::$state;
            Ok(Loaded { fixture: open_game::<Game>(store), screen: |_| Game::screen() })
        });)*

        async fn load_game(game: GameId, store: &Store) -> Download {
            match game {
                $(GameId::$game => $key(store).await,)*
            }
        }
    };
}
with_games!(loaders);
