//! A press counts only for the control that it began on.
//!
//! Browsers decide what a finger has tapped as it lifts, send no tap at all while another finger
//! rests on the page, let a held key press whatever takes the focus next, and let any key or screen
//! reader press a control that is guarded against pointers.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent, PointerEvent};
use yew::TargetCast;

const CONTROLS: &str = "button, a, label, summary";
/// A finger that stays longer was resting. The browser's own click follows a lift sooner.
const LONGEST_TAP_MS: f64 = 700.0;

struct Finger {
    pointer: i32,
    /// None while the controls are guarded, since they then take no pointer events.
    control: Option<Element>,
    since: f64,
    has_company: bool,
}

#[derive(Default)]
struct Fingers {
    down: Vec<Finger>,
    /// The latest to lift, with the time that it did.
    lifted: Option<Finger>,
}

/// Holds the whole page to that, for as long as the result is kept.
pub fn watch() -> [EventListener; 5] {
    let fingers = Rc::new(RefCell::new(Fingers::default()));
    ["pointerdown", "pointerup", "pointercancel", "click", "keydown"].map(|kind| {
        let fingers = fingers.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), kind, options, move |event| {
            let tapped = fingers.borrow_mut().hear(event);
            if let Some(control) = tapped {
                control.click();
            }
        })
    })
}

/// Calls back for each touch, click and key that could press something, guarded or not.
pub fn on_each(callback: impl Fn() + 'static) -> [EventListener; 2] {
    let callback = Rc::new(callback);
    ["pointerdown", "keydown"].map(|kind| {
        let (callback, options) = (callback.clone(), EventListenerOptions::run_in_capture_phase());
        EventListener::new_with_options(&window(), kind, options, move |event| {
            let key = event.dyn_ref().map(KeyboardEvent::key);
            if key.is_none_or(|key| key == "Enter" || key.chars().count() == 1) {
                callback();
            }
        })
    })
}

impl Fingers {
    /// Gives the control that was tapped, if the browser will not send the tap itself.
    fn hear(&mut self, event: &Event) -> Option<HtmlElement> {
        match event.type_().as_str() {
            "pointerdown" => self.land(event.dyn_ref()?),
            "pointerup" => return self.lift(event.dyn_ref()?)?.dyn_into().ok(),
            "pointercancel" => _ = self.take(event.dyn_ref()?),
            "click" if event.is_trusted() => self.check_click(event),
            "keydown" => {
                self.lifted = None;
                check_key(event.dyn_ref()?);
            }
            _ => {}
        }
        None
    }

    fn land(&mut self, event: &PointerEvent) {
        self.lifted = None;
        if event.pointer_type() == "mouse" {
            return;
        }
        // The first finger of a gesture: any other that is remembered has gone unheard.
        if event.is_primary() {
            self.down.clear();
        }
        let has_company = !self.down.is_empty();
        self.down.iter_mut().for_each(|finger| finger.has_company = true);
        let (pointer, since) = (event.pointer_id(), event.time_stamp());
        self.down.push(Finger { pointer, control: control_of(event), since, has_company });
    }

    fn take(&mut self, event: &PointerEvent) -> Option<Finger> {
        self.down.extract_if(.., |finger| finger.pointer == event.pointer_id()).next()
    }

    #[expect(clippy::cast_precision_loss, reason = "a screen has few pixels")]
    fn lift(&mut self, event: &PointerEvent) -> Option<Element> {
        let mut finger = self.take(event)?;
        let is_brief = event.time_stamp() - finger.since < LONGEST_TAP_MS;
        // Taken, so that a browser that does send this tap cannot make it two.
        let control = finger.control.take_if(|_| finger.has_company);
        self.lifted = Some(Finger { since: event.time_stamp(), ..finger });
        control.filter(|control| {
            let under =
                document().element_from_point(event.client_x() as f32, event.client_y() as f32);
            is_brief && control.contains(under.as_deref())
        })
    }

    fn check_click(&mut self, event: &Event) {
        let finger = self.lifted.take().filter(|it| event.time_stamp() - it.since < LONGEST_TAP_MS);
        let strays =
            |finger: Finger| control_of(event).is_some_and(|it| Some(it) != finger.control);
        if finger.is_some_and(strays) || (control_of(event).is_some() && is_guarded(event)) {
            swallow(event);
        }
    }
}

/// Of all keys, only these two press whatever the last one has opened.
fn check_key(event: &KeyboardEvent) {
    if ["Enter", " "].contains(&event.key().as_str()) && is_guarded(event) {
        return swallow(event);
    }
    let is_on_button =
        event.target_dyn_into::<Element>().is_some_and(|it| it.matches("button") == Ok(true));
    if event.repeat() && (event.key() == "Enter" || (event.key() == " " && is_on_button)) {
        event.prevent_default();
    }
}

/// An answer that has been typed is no stray press, however soon it comes.
fn is_guarded(event: &Event) -> bool {
    let field = document().active_element().and_then(|it| it.dyn_into::<HtmlInputElement>().ok());
    let has_typed = field.is_some_and(|field| field.type_() == "text" && !field.value().is_empty());
    let target = event.target_dyn_into::<Element>();
    // With nothing in focus, a key goes to the body.
    let guarded = ".guarded, .guarded *, body:has(main.guarded)";
    !has_typed && target.is_some_and(|target| target.matches(guarded) == Ok(true))
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

fn control_of(event: &Event) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(CONTROLS).ok()?
}
