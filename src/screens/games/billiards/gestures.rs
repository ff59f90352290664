//! Telling a drag and a pinch from the fingers that only rest on a surface.

use gloo::utils::{document_element, window};
use web_sys::Element;

use crate::model::games::billiards::physics::DVec2;
use crate::screens::prelude::*;

/// A finger that has moved fewer pixels than this may be resting.
const STILL: f64 = 12.0;
/// Two fingers that land within this time of each other mean to pinch.
const TOGETHER_MS: f64 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    /// Only while down.
    Move,
    Up,
    Cancel,
}

/// One finger, pen or mouse, in CSS pixels from the surface's top left corner.
#[derive(Clone, Copy)]
pub struct Drag {
    pub phase: Phase,
    pub start: DVec2,
    pub previous: DVec2,
    pub now: DVec2,
    /// The surface's.
    pub size: DVec2,
}

pub enum Gesture {
    Drag(Drag),
    /// Where two fingers were, and where they are.
    Pinch {
        from: [DVec2; 2],
        to: [DVec2; 2],
    },
}

/// The fingers that one surface is following.
#[derive(Default)]
pub struct Fingers {
    lead: Option<Finger>,
    /// The lead's other half in a pinch.
    partner: Option<Finger>,
    can_pinch: bool,
}

#[derive(Clone, Copy)]
struct Finger {
    pointer: i32,
    since: f64,
    start: DVec2,
    last: DVec2,
    stance: Stance,
}

/// The page's width and the device's angle. Pixels from one mean nothing in another.
type Stance = (i32, i16);

impl Fingers {
    pub fn with_pinch() -> Self {
        Self { can_pinch: true, ..Self::default() }
    }

    pub fn follow(&mut self, event: &PointerEvent, surface: &Element) -> Option<Gesture> {
        let bounds = surface.get_bounding_client_rect();
        let now = client_place(event)? - DVec2::new(bounds.left(), bounds.top());
        let finger = Finger {
            pointer: event.pointer_id(),
            since: event.time_stamp(),
            start: now,
            last: now,
            stance: (document_element().client_width(), window().orientation()),
        };
        let size = DVec2::new(bounds.width(), bounds.height());
        let (phase, before) = match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                let _ = surface.set_pointer_capture(finger.pointer);
                self.land(finger, event.is_primary())?
            }
            "pointermove" if self.partner.is_some() => return self.pinch(finger),
            "pointermove" => self.go_on(finger, Phase::Move)?,
            "pointerup" => self.go_on(finger, Phase::Up)?,
            _ => self.go_on(finger, Phase::Cancel)?,
        };
        Some(Gesture::Drag(Drag { phase, start: before.start, previous: before.last, now, size }))
    }

    /// A new finger takes over from one that rests, and is ignored beside one that drags.
    fn land(&mut self, finger: Finger, is_first: bool) -> Option<(Phase, Finger)> {
        match self.lead.filter(|_| !is_first) {
            Some(_) if self.partner.is_some() => None,
            Some(lead) if self.can_pinch && finger.since - lead.since < TOGETHER_MS => {
                self.partner = Some(finger);
                Some((Phase::Cancel, lead))
            }
            Some(lead) if lead.last.distance(lead.start) >= STILL => None,
            _ => {
                (self.lead, self.partner) = (Some(finger), None);
                Some((Phase::Down, finger))
            }
        }
    }

    fn go_on(&mut self, finger: Finger, phase: Phase) -> Option<(Phase, Finger)> {
        let mut followed = [self.lead, self.partner].into_iter().flatten();
        let before = followed.find(|it| it.pointer == finger.pointer)?;
        // What is left of a pinch aims at nothing.
        let is_void = self.partner.take().is_some() || before.stance != finger.stance;
        let phase = if is_void { Phase::Cancel } else { phase };
        self.lead = (phase == Phase::Move).then_some(Finger { last: finger.last, ..before });
        Some((phase, before))
    }

    fn pinch(&mut self, finger: Finger) -> Option<Gesture> {
        let mut pair = [self.lead.as_mut()?, self.partner.as_mut()?];
        let from = pair.each_ref().map(|it| it.last);
        pair.iter_mut().find(|it| it.pointer == finger.pointer)?.last = finger.last;
        Some(Gesture::Pinch { from, to: pair.map(|it| it.last) })
    }
}

/// web-sys rounds these to whole pixels, which is too coarse for aiming.
fn client_place(event: &PointerEvent) -> Option<DVec2> {
    let read = |name: &str| js_sys::Reflect::get(event, &name.into()).ok()?.as_f64();
    Some(DVec2::new(read("clientX")?, read("clientY")?))
}
