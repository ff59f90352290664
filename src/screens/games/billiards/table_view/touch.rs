//! Turns gestures on the canvas into places on the table.

use web_sys::Element;

use super::animator::Animator;
use crate::model::games::billiards::physics::{DVec2, RADIUS};
use crate::model::games::billiards::scene::Camera;
use crate::screens::games::billiards::gestures::{Drag, Fingers, Gesture, Phase};
use crate::screens::prelude::*;

/// A finger, pen or mouse on the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub phase: Phase,
    /// In metres on the table, at the height of a ball's centre. `None` above the horizon.
    pub place: Option<DVec2>,
    /// In CSS pixels from the picture's top left corner.
    pub pixel: DVec2,
    pub metres_per_pixel: f64,
}

pub struct Touches {
    fingers: Fingers,
    /// As it was when the drag began. A drag may move the camera, and must not feed on its own effect.
    camera: Option<Camera>,
}

impl Touches {
    pub fn new() -> Self {
        Self { fingers: Fingers::with_pinch(), camera: None }
    }

    /// A pinch is the picture's own business, and gives no touch.
    pub fn follow(&mut self, event: &PointerEvent, animator: &Animator) -> Option<Touch> {
        let Drag { phase, now: pixel, .. } =
            match self.fingers.follow(event, &event.target_dyn_into::<Element>()?)? {
                Gesture::Drag(drag) => drag,
                Gesture::Pinch { from, to } => {
                    animator.pinch(from, to);
                    return None;
                }
            };
        if phase == Phase::Down {
            self.camera = Some(animator.camera());
        }
        let (camera, place) = (self.camera?, self.camera?.place(pixel));
        let metres_per_pixel = camera.metres_per_pixel(place.unwrap_or_default().extend(RADIUS));
        Some(Touch { phase, place, pixel, metres_per_pixel })
    }
}
