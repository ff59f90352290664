//! One picture.

use super::super::physics::{DVec2, Table};
use super::furniture::FLOOR;
use super::marks::Ink;
use super::pose::Pose;
use super::{Balls, Camera, Cue, Figure, Forecast, Marks, Solids, Subject};

/// What to draw after the [`Furniture`](super::Furniture), in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub camera: Camera,
    /// How opaque the dark room behind the table is, from 0 to 1.
    pub room: f64,
    pub cue: Solids,
    /// What lies on the floor and the cloth.
    pub under: Marks,
    pub balls: Balls,
    /// What floats among the balls.
    pub over: Marks,
}

impl Frame {
    pub(super) fn new(pose: &Pose, picture: DVec2, table: &Table, figures: &[Figure]) -> Self {
        let (camera, room, size) = (Camera::new(pose, picture), pose.room(), table.size());
        let mut under = Marks::default();
        if room > 0.0 {
            let middle = (size * 0.5).extend(FLOOR);
            under.disc(middle, 2.2 * size.y, Ink { blur: 1.0, ..Ink::new(0x5a_3d28, room) });
            let radii = [size.with_y(0.0), size.with_x(0.0)].map(|side| (side * 1.1).extend(0.0));
            under.oval(middle, radii, Ink::shadow(0.75 * room, 0.6));
        }
        for figure in figures {
            under.shade_ball(figure, table);
        }
        let balls = Balls::new(figures, camera.eye, table.equipment());
        Self { camera, room, cue: Solids::default(), under, balls, over: Marks::default() }
    }

    pub(super) fn add_cue(&mut self, cue: &Cue, table: &Table) {
        self.cue = cue.solids(self.camera.eye);
        self.under.shade_cue(cue, table.size());
    }

    pub(super) fn add_hints(&mut self, subject: &Subject, forecast: &Forecast, table: &Table) {
        if let Some(pocket) = subject.called {
            self.add_call(table.hole(pocket));
        }
        if subject.playback.is_some() {
            return;
        }
        if let Some(light) = subject.light {
            self.add_light(light, &subject.layout, table);
        }
        if let Some(area) = subject.in_hand {
            self.add_area(area, table);
        }
        if let Some(cue_ball) = subject.layout.cue() {
            if subject.in_hand.is_some() {
                self.add_handle(cue_ball);
            }
            self.add_guide(forecast, cue_ball, table);
        }
    }
}
