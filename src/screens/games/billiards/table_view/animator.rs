//! Keeps the canvas in step with the director: by the clock, and only while something changes.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ResizeObserver};
use yew::Callback;

use super::painter::Painter;
use crate::browser::{clock, webgl};
use crate::model::games::billiards::physics::DVec2;
use crate::model::games::billiards::scene::{Camera, Director, Progress, Subject};

/// More device pixels than this to a CSS pixel cost battery, and cannot be seen.
const FINEST: f64 = 2.0;

/// Why nothing is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoWebGl,
    ContextLost,
}

/// What time has brought.
pub struct Report {
    pub progress: Progress,
    /// So far in a carom, if one is being shown.
    pub cushions_met: Option<usize>,
}

pub struct Animator {
    canvas: HtmlCanvasElement,
    director: RefCell<Director>,
    state: RefCell<State>,
    on_fault: Callback<Option<Fault>>,
    on_frame: Closure<dyn Fn()>,
    resizes: Option<(ResizeObserver, Closure<dyn Fn()>)>,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct State {
    painter: Option<Painter>,
    on_progress: Callback<Report>,
    requested_frame: Option<i32>,
    /// A hidden tab gets no frames, but its playback must still end.
    alarm: Option<Timeout>,
}

impl Animator {
    pub fn new(
        canvas: HtmlCanvasElement,
        subject: Subject,
        on_fault: Callback<Option<Fault>>,
    ) -> Rc<Self> {
        let animator = Rc::new_cyclic(|this| {
            let listen = |name, handle| {
                let (handle, options) =
                    (bind(this, handle), EventListenerOptions::enable_prevent_default());
                EventListener::new_with_options(&canvas, name, options, move |event| {
                    // Without this, a lost context is never restored.
                    event.prevent_default();
                    handle();
                })
            };
            let on_resize = Closure::new(bind(this, Self::resize));
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
            Self {
                director: RefCell::new(Director::new(subject, now())),
                state: RefCell::default(),
                on_fault,
                on_frame: Closure::new(bind(this, Self::next_frame)),
                resizes: observer.map(|observer| (observer, on_resize)),
                _listeners: [
                    listen("webglcontextlost", Self::lose),
                    listen("webglcontextrestored", Self::equip),
                ],
                canvas,
            }
        });
        animator.equip();
        if let Some((observer, _)) = &animator.resizes {
            observer.observe(&animator.canvas);
        }
        animator
    }

    pub fn show(
        self: &Rc<Self>,
        subject: Subject,
        follows: bool,
        target: Option<DVec2>,
        on_progress: Callback<Report>,
    ) {
        self.state.borrow_mut().on_progress = on_progress;
        if *self.director.borrow().subject() != subject {
            self.director.borrow_mut().show(subject, now());
            self.request_frame();
        }
        let is_new_target =
            std::mem::replace(&mut self.director.borrow_mut().target, target) != target;
        if self.director.borrow_mut().follow(follows, now()) || is_new_target {
            self.request_frame();
        }
        self.set_alarm();
    }

    pub fn camera(&self) -> Camera {
        self.director.borrow().camera()
    }

    pub fn pinch(&self, from: [DVec2; 2], to: [DVec2; 2]) {
        self.director.borrow_mut().pinch(from, to);
        self.request_frame();
    }

    fn equip(self: &Rc<Self>) {
        let gl = webgl::context(&self.canvas);
        let is_lost = gl.as_ref().is_some_and(webgl::Gl::is_context_lost);
        let painter = gl.and_then(Painter::new);
        let fault = if is_lost { Fault::ContextLost } else { Fault::NoWebGl };
        let fault = painter.is_none().then_some(fault);
        self.state.borrow_mut().painter = painter;
        self.request_frame();
        self.on_fault.emit(fault);
    }

    fn lose(self: &Rc<Self>) {
        self.state.borrow_mut().painter = None;
        self.on_fault.emit(Some(Fault::ContextLost));
    }

    /// Resizing a canvas clears it, so it is painted again before the browser shows it.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "whole pixels")]
    fn resize(self: &Rc<Self>) {
        let bounds = self.canvas.get_bounding_client_rect();
        let picture = DVec2::new(bounds.width(), bounds.height());
        let pixels = picture * window().device_pixel_ratio().min(FINEST) + 0.5;
        self.canvas.set_width((pixels.x as u32).max(1));
        self.canvas.set_height((pixels.y as u32).max(1));
        self.director.borrow_mut().resize(picture);
        self.paint();
    }

    fn request_frame(&self) {
        let requested = &mut self.state.borrow_mut().requested_frame;
        if requested.is_none() {
            *requested =
                window().request_animation_frame(self.on_frame.as_ref().unchecked_ref()).ok();
        }
    }

    fn next_frame(self: &Rc<Self>) {
        self.state.borrow_mut().requested_frame = None;
        let progress = self.director.borrow_mut().advance(now());
        self.paint();
        if self.director.borrow().is_moving() {
            self.request_frame();
        }
        self.report(progress);
    }

    fn paint(&self) {
        if let Some(painter) = &mut self.state.borrow_mut().painter {
            let director = self.director.borrow();
            painter.paint(director.subject().equipment, &director.frame());
        }
    }

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "whole milliseconds"
    )]
    fn set_alarm(self: &Rc<Self>) {
        let ring = bind(&Rc::downgrade(self), |this| {
            let progress = this.director.borrow_mut().advance(now());
            this.set_alarm();
            this.report(progress);
        });
        let remaining = self.director.borrow().remaining();
        self.state.borrow_mut().alarm =
            remaining.map(|seconds| Timeout::new((seconds * 1000.0 + 50.0) as u32, ring));
    }

    /// The listener may show something new at once, so nothing is borrowed while it runs.
    fn report(&self, progress: Progress) {
        let on_progress = self.state.borrow().on_progress.clone();
        let cushions_met = self.director.borrow().cushions_met().map(|places| places.len());
        on_progress.emit(Report { progress, cushions_met });
    }
}

impl Drop for Animator {
    fn drop(&mut self) {
        if let Some((observer, _)) = &self.resizes {
            observer.disconnect();
        }
        if let Some(frame) = self.state.get_mut().requested_frame {
            window().cancel_animation_frame(frame).ok();
        }
    }
}

/// A handler that does not keep the animator alive.
fn bind(animator: &Weak<Animator>, handle: fn(&Rc<Animator>)) -> impl Fn() + use<> {
    let animator = animator.clone();
    move || animator.upgrade().iter().for_each(handle)
}

/// Seconds on a clock that never goes back.
fn now() -> f64 {
    clock::steady_ms() / 1000.0
}
