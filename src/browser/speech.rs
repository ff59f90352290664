//! Reading the page aloud. Only voices on the device are used, so no name is sent anywhere.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, window};
use wasm_bindgen::prelude::*;
use web_sys::{
    MutationObserver, MutationObserverInit, SpeechSynthesis, SpeechSynthesisUtterance,
    SpeechSynthesisVoice,
};

use super::language;

/// Prompts and results. Under an open dialog, only its question.
const SPOKEN: &str = "#app:not(:has(dialog)) :is(h1, .prompt.main label, .outcome, .ruling, .spoken, \
                      [role=alert]), #app dialog h2";
/// As long as a reveal, which must not be given away.
const QUIET_MS: u32 = 500;

// js-sys has this only among its unstable interfaces.
#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type Locale;

    #[wasm_bindgen(constructor, catch)]
    fn new(tag: &str) -> Result<Locale, JsValue>;
    /// With the likeliest region, if it has none.
    #[wasm_bindgen(method)]
    fn maximize(this: &Locale) -> Locale;
    #[wasm_bindgen(method, getter)]
    fn language(this: &Locale) -> String;
    #[wasm_bindgen(method, getter)]
    fn region(this: &Locale) -> Option<String>;
}

/// Says whatever is new on the page, for as long as it is kept.
pub struct Reader {
    observer: MutationObserver,
    _on_change: Closure<dyn FnMut()>,
    _on_first_touch: EventListener,
}

impl Reader {
    pub fn start() -> Option<Self> {
        let (said, timer) = (Rc::new(RefCell::new(Vec::new())), Cell::new(None));
        let wait_for_quiet = move || {
            let said = said.clone();
            timer.set(Some(Timeout::new(QUIET_MS, move || say_news(&mut said.borrow_mut()))));
        };
        wait_for_quiet();
        let on_change = Closure::<dyn FnMut()>::new(wait_for_quiet);
        let observer = MutationObserver::new(on_change.as_ref().unchecked_ref()).ok()?;
        let changes = MutationObserverInit::new();
        changes.set_child_list(true);
        changes.set_subtree(true);
        observer.observe_with_options(&body(), &changes).ok()?;
        // Safari speaks only once it has been asked to during a touch.
        let on_first_touch = EventListener::once(&window(), "click", |_| _ = say(""));
        Some(Self { observer, _on_change: on_change, _on_first_touch: on_first_touch })
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.observer.disconnect();
        synthesiser().inspect(SpeechSynthesis::cancel);
    }
}

pub fn has_voice() -> bool {
    speaker().is_some()
}

/// Some browsers list their voices only a moment after they are first asked.
pub fn on_new_voices(callback: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(&synthesiser()?.into(), "voiceschanged", move |_| callback()))
}

fn say_news(said: &mut Vec<String>) {
    let Ok(shown) = document().query_selector_all(SPOKEN) else { return };
    let shown = (0..shown.length()).filter_map(|index| shown.get(index)?.text_content());
    let before = std::mem::replace(said, shown.filter(|text| !text.is_empty()).collect());
    let mut news = said.iter().filter(|text| !before.contains(text)).peekable();
    if news.peek().is_some() {
        synthesiser().inspect(SpeechSynthesis::cancel);
        news.for_each(|text| _ = say(text));
    }
}

fn say(text: &str) -> Option<()> {
    let (utterance, speaker) = (SpeechSynthesisUtterance::new_with_text(text).ok()?, speaker()?);
    // Android goes by this, and not by the voice.
    utterance.set_lang(&speaker.tag);
    utterance.set_voice(speaker.voice.as_ref());
    synthesiser()?.speak(&utterance);
    Some(())
}

struct Speaker {
    tag: String,
    /// With none, the device uses the one that is set for the language.
    voice: Option<SpeechSynthesisVoice>,
}

fn speaker() -> Option<Speaker> {
    let wanted = Locale::new(&language::locale()).ok()?.maximize();
    let listed =
        synthesiser()?.get_voices().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    // Android writes `zh_CN`.
    let tag = |voice: &SpeechSynthesisVoice| voice.lang().replace('_', "-");
    let is_regional = |voice| wanted.region().is_some_and(|region| tag(voice).ends_with(&region));
    let (local, remote): (Vec<_>, Vec<_>) = listed
        .filter(|voice| tag(voice).split('-').next() == Some(&wanted.language()))
        .partition(SpeechSynthesisVoice::local_service);
    let best = local.iter().min_by_key(|&voice| (!voice.default(), !is_regional(voice)))?;
    // Only the device's one default is marked, or in Safari every voice. Left to choose, the device
    // takes the language's own, which is safe unless that could be a voice on a server.
    let is_marked = local.iter().filter(|voice| voice.default()).count() == 1;
    let is_chosen = is_marked || local.len() == 1 || !remote.is_empty();
    Some(Speaker { tag: tag(best), voice: is_chosen.then(|| best.clone()) })
}

fn synthesiser() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|it| it.is_object())
}
