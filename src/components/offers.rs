//! Offering to carry on the games that an earlier tab left unfinished, and to keep the household safe.

use yew::prelude::*;

use super::{Button, Look, Token};
use crate::browser::{clock, install};
use crate::model::games::GameId;
use crate::store::{Journey, OfferAction, Route, SettingsAction, use_store};
use crate::words::use_words;

#[component]
pub fn Offers() -> Html {
    let store = use_store();
    html! {
        <>
            for game in store.offered() {
                <Offer key={game.key()} {game} />
            }
            if store.is_at_door() && *store.route() != Route::Home && store.household.evening.is_some() {
                <EveningOffer />
            } else if store.is_at_door() && store.offered().next().is_none() && store.settings.may_offer_install(clock::now()) {
                <InstallOffer />
            }
        </>
    }
}

/// In a browser that may clear its results, it leads to the steps. In the new app, to the last of them.
#[component]
fn InstallOffer() -> Html {
    let (store, words, is_evictable) = (use_store(), use_words(), install::use_evictable());
    let household = &store.household;
    let is_empty = household.is_whole() && household.people.all().is_empty();
    let (text, label) = if is_evictable && household.logged() > 0 {
        (words.get("install-offer"), words.get("install-how"))
    } else if is_empty && install::is_installed_on_ios() {
        (words.get("install-arrived"), words.get("install-bring"))
    } else {
        return Html::default();
    };
    html! {
        <section class="card offer slim" aria-label={&text}>
            <Token symbol={Route::Saved.symbol()} />
            <p>{ &text }</p>
            <div class="chips">
                <Button look={Look::Primary} onpress={store.sender(Journey::To(Route::Saved))}>{ label }</Button>
                <Button onpress={store.sender(SettingsAction::PutOffInstall)}>{ words.get("install-later") }</Button>
            </div>
        </section>
    }
}

#[component]
fn EveningOffer() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <div class="chips unfinished">
            <Button look={Look::Primary} symbol={Route::Evening.symbol()} onpress={store.sender(Journey::To(Route::Evening))}>
                { words.get("home-carry-on").with("game", words.tell(&Route::Evening)) }
            </Button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    game: GameId,
}

#[component]
fn Offer(&Props { game }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let text = words.get("unfinished").with("game", store.title_of(game, &words));
    html! {
        <section class="card offer" aria-label={&text}>
            <Token symbol={game.symbol()} />
            <p role="status">{ &text }</p>
            <div class="chips">
                <Button symbol="play" look={Look::Primary} onpress={store.sender(OfferAction::CarryOn(game))}>{ words.get("unfinished-carry-on") }</Button>
                <Button onpress={store.sender(OfferAction::Forget(game))}>{ words.get("unfinished-forget") }</Button>
            </div>
        </section>
    }
}
