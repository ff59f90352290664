//! The five shared components, mounted in a real browser around a store that stores nothing.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Element, HtmlElement, HtmlFormElement, HtmlInputElement, KeyboardEventInit};
use yew::AppHandle;
use yew::prelude::*;

use super::{GameBoard, Menu, MenuEntry, NameForm, Row, Rules, StatsTable};
use crate::model::Name;
use crate::model::games::saw::{self, NAME_RULE};
use crate::store::games::Load;
use crate::store::games::saw::SawState;
use crate::store::{HouseholdAction, SettingsAction, State, Store, use_new_store};
use crate::words::{Words, verbatim};

type LatestStore = Rc<RefCell<Option<Store>>>;

#[derive(PartialEq, Properties)]
struct HostProps {
    content: Html,
    latest: Callback<Store>,
}

#[component]
fn Host(HostProps { content, latest }: &HostProps) -> Html {
    let store = use_new_store(|| {
        let mut state = State::new(0, 0, Vec::new());
        state.apply(HouseholdAction::Open);
        state.apply(Load::<SawState>::new(None));
        state
    });
    let words = use_memo((), |()| Words::english());
    latest.emit(store.clone());
    html! {
        <ContextProvider<Words> context={(*words).clone()}>
            <ContextProvider<Store> context={store}>{ content.clone() }</ContextProvider<Store>>
        </ContextProvider<Words>>
    }
}

struct Mounted {
    root: Element,
    store: LatestStore,
    app: Option<AppHandle<Host>>,
}

impl Mounted {
    async fn new(content: impl FnOnce(Words) -> Html) -> Self {
        let root = gloo::utils::document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let store = LatestStore::default();
        let slot = store.clone();
        let latest = Callback::from(move |store| _ = slot.replace(Some(store)));
        let props = HostProps { content: content(Words::english()), latest };
        let app = Some(yew::Renderer::<Host>::with_root_and_props(root.clone(), props).render());
        rendered().await;
        Self { root, store, app }
    }

    fn store(&self) -> Store {
        self.store.borrow().clone().unwrap()
    }

    fn find<T: JsCast>(&self, selector: &str) -> T {
        self.root.query_selector(selector).unwrap().expect(selector).unchecked_into()
    }

    fn texts(&self, selector: &str) -> Vec<String> {
        let nodes = self.root.query_selector_all(selector).unwrap();
        (0..nodes.length()).map(|i| nodes.get(i).unwrap().text_content().unwrap()).collect()
    }

    async fn answer(&self, text: &str) {
        self.find::<HtmlInputElement>("input").set_value(text);
        self.find::<HtmlFormElement>("form").request_submit().unwrap();
        rendered().await;
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}

/// Yew leaves work that takes long to a timer, so this waits for its queue and not for a time.
async fn rendered() {
    yew::scheduler::flush().await;
}

fn name(text: &str) -> Name {
    NAME_RULE.parse(text).unwrap()
}

#[wasm_bindgen_test]
async fn name_form_asks_again_until_the_name_is_good_and_then_tells_the_store() {
    let claim = |name| Ok(saw::Action::Join(name).into());
    let form = Mounted::new(|words| {
        let prompt = words.get("saw-first-name");
        html! { <NameForm {prompt} rule={NAME_RULE} taken={name("Alice")} {claim} /> }
    });
    let form = form.await;

    for (typed, cause) in [("Mia", "surname or initial"), ("ALICE", "Alice is already playing")] {
        form.answer(typed).await;
        assert!(form.texts("[role=alert]").concat().contains(cause));
        assert_eq!(form.find::<HtmlInputElement>("input").value(), typed);
    }
    form.answer(" Bobby ").await;
    assert_eq!(form.store().games.saw.view(), saw::View::SecondName(&name("Bobby")));
    assert_eq!(form.store().settings.names(), [name("Bobby")]);
    assert_eq!(form.texts(".faces button"), ["Bobby", "Guest"]);
    assert!(form.texts("[role=alert]").is_empty());
}

#[wasm_bindgen_test]
async fn menu_dispatches_for_a_tap_or_a_number() {
    let menu = Mounted::new(|words| {
        let entries = [
            (words.get("face-to-face"), SettingsAction::FaceToFace(true)),
            (words.get("mute"), SettingsAction::Mute(true)),
        ];
        let entries =
            entries.map(|(label, it)| MenuEntry { symbol: "rock", label, action: it.into() });
        html! { <Menu entries={entries.to_vec()} /> }
    });
    let menu = menu.await;
    let settings = || (menu.store().settings.is_face_to_face, menu.store().settings.is_muted);
    assert_eq!(menu.texts(".tile"), ["1. Face to face", "2. Mute"]);

    menu.answer("3").await;
    assert!(menu.texts("[role=alert]").concat().contains("from 1 to 2"));
    menu.answer("2").await;
    assert_eq!(settings(), (false, true));
    menu.find::<HtmlElement>(".tile").click();
    rendered().await;
    assert_eq!(settings(), (true, true));
}

#[wasm_bindgen_test]
async fn rules_say_what_the_ruleset_does() {
    let rules =
        Mounted::new(|words| html! { <Rules title={words.get("rules")}><i /></Rules> }).await;
    let lines = [
        "Rock breaks scissors and saw. Loses to paper.",
        "Paper covers rock. Loses to scissors and saw.",
        "Scissors cut paper. Loses to rock and saw.",
        "Saw cuts through scissors and paper. Loses to rock.",
    ];
    assert_eq!(rules.texts("li"), lines);
    assert_eq!(rules.texts(".arrow").len(), 6);
}

#[wasm_bindgen_test]
async fn stats_table_follows_the_store_and_keeps_text_as_text() {
    let rows = |store: Store| {
        let row = |player: &saw::Player| Row {
            name: verbatim(player.name().as_str()),
            cells: vec![verbatim(player.statistics().rounds.won)],
        };
        store.games.saw.players().iter().skip(1).map(row).collect()
    };
    let table = Mounted::new(|words| {
        let columns = vec![words.get("saw-column-name"), words.get("saw-rounds-won")];
        html! { <StatsTable label={words.get("saw-statistics")} {columns} {rows} /> }
    });
    let table = table.await;
    table.store().dispatch(saw::Action::Join(name("<i>Al</i>")));
    rendered().await;
    assert_eq!(table.texts("th, td"), ["Name", "Rounds won", "<i>Al</i>", "0"]);
}

#[wasm_bindgen_test]
async fn game_board_holds_still_then_takes_taps_and_keys() {
    let taps = Rc::new(RefCell::new(0));
    let counter = taps.clone();
    let keys = |key| (key == "2").then(|| SettingsAction::FaceToFace(true).into());
    let board = Mounted::new(|_| {
        html! {
            <GameBoard step="1" is_for_two=true header={html!()} {keys}>
                <button onclick={move |_| *counter.borrow_mut() += 1} />
            </GameBoard>
        }
    });
    let board = board.await;
    let tap_and_press = async || {
        board.find::<HtmlElement>("button").click();
        let init = KeyboardEventInit::new();
        init.set_key("2");
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        window().dispatch_event(&event).unwrap();
        rendered().await;
        (*taps.borrow(), board.texts(".facing").len())
    };

    assert_eq!(tap_and_press().await, (0, 0));
    while board.find::<Element>("fieldset").has_attribute("disabled") {
        TimeoutFuture::new(20).await;
    }
    assert_eq!(tap_and_press().await, (1, 1));
}
