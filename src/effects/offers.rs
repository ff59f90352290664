//! Finding the games that an earlier tab left unfinished, and acting on the player's answer.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::sessions;
use crate::browser::storage::Storage;
use crate::browser::unfinished;
use crate::model::formats::variant_in;
use crate::model::games::GameId;
use crate::model::household::Change;
use crate::store::{OfferAction, Store};

#[hook]
pub fn use_offers(store: &Store) {
    use_effect_with((), {
        let store = store.clone();
        move |()| spawn_local(find(store))
    });
    let on_forgotten = store.callback(OfferAction::Forgotten);
    use_effect_with(store.offers.forgotten.first().copied(), move |&game| {
        if let Some(game) = game {
            unfinished::keep(game.key(), None);
            on_forgotten.emit(game);
        }
    });
}

async fn find(store: Store) {
    // Without sessionStorage, this tab's own games could not be told from another's.
    let (Ok(copies), Ok(_)) = (unfinished::read().await, Storage::session()) else { return };
    let (mut offers, mut own, mut variants) = (Vec::new(), Vec::new(), Vec::new());
    for (key, text) in copies {
        let Some(game) = GameId::with_key(&key) else { continue };
        variants.extend(variant_in(&text).map(|variant| (game, variant)));
        if sessions::read(&key).is_some() {
            own.push(game);
        } else if store.household.waiting.iter().any(|it| ends(&it.change, game)) {
            // The page closed as that game ended, and to carry on would count it twice.
            unfinished::keep(game.key(), None);
        } else {
            offers.push((game, text));
        }
    }
    store.dispatch(OfferAction::Found { offers, own, variants });
}

fn ends(change: &Change, game: GameId) -> bool {
    matches!(change, Change::Finish(finished) if game.plays(finished.game))
}
