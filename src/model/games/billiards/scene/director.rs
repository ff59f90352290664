//! What the picture remembers from one moment to the next.

use super::super::physics::{Ball, DVec2, DVec3, Style, Table};
use super::super::rules::carom;
use super::playing_shot::PlayingShot;
use super::pose::Pose;
use super::turns::{Turns, as_placed};
use super::zoom::Zoom;
use super::{Camera, Cue, Figure, Forecast, Frame, ShotSound, Subject, View, ease, follow};

/// Seconds that the camera takes to get to a new place.
const GLIDE: f64 = 0.55;

/// What happened while time passed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub knocks: Vec<ShotSound>,
    /// The id of a playback that has just ended. Each is given once.
    pub played: Option<u32>,
}

/// Runs the playback and the camera by a clock that its caller reads, in seconds.
#[derive(Clone, Debug)]
pub struct Director {
    subject: Subject,
    table: Table,
    forecast: Forecast,
    picture: DVec2,
    now: f64,
    turns: Turns,
    /// The shot being played, or the last one, which may be played again.
    playing: Option<PlayingShot>,
    is_playing: bool,
    /// Where the camera set off from, and when.
    glide: Option<(Pose, f64)>,
    zoom: Zoom,
    /// Whether the view from overhead closes in on the play.
    follows: bool,
    /// Where a drill wants the cue ball.
    pub(crate) target: Option<DVec2>,
}

impl Director {
    pub fn new(subject: Subject, now: f64) -> Self {
        let mut director = Self {
            subject: Subject { playback: None, ..subject.clone() },
            table: Table::new(subject.equipment),
            forecast: Forecast::default(),
            picture: DVec2::ONE,
            now,
            turns: Turns::default(),
            playing: None,
            is_playing: false,
            glide: None,
            zoom: Zoom::NONE,
            follows: false,
            target: None,
        };
        director.show(subject, now);
        director
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn resize(&mut self, picture: DVec2) {
        self.picture = picture.max(DVec2::ONE);
    }

    /// Follows two fingers from two pixels to two others. Behind the cue, the aim stays in the middle.
    pub(crate) fn pinch(&mut self, from: [DVec2; 2], to: [DVec2; 2]) {
        self.zoom = match self.subject.view {
            View::Overhead => self.zoom.pinched(from, to, self.table.size(), self.picture),
            View::BehindCue => self.zoom.stretched(from, to),
        };
    }

    /// Closes in on the shot that is being aimed and then follows it, or shows the whole table again.
    /// Says whether that was a change.
    pub(crate) fn follow(&mut self, follows: bool, now: f64) -> bool {
        let is_change = follows != self.follows;
        if is_change {
            self.wind(now);
            self.glide = (!self.subject.reduces_motion).then(|| (self.pose(), now));
            let is_close = follows && self.subject.view == View::Overhead;
            let close = self.close_on(follow::aim(&self.subject, &self.table));
            (self.follows, self.zoom) = (follows, if is_close { close } else { Zoom::NONE });
        }
        is_change
    }

    fn close_on(&self, places: [DVec2; 2]) -> Zoom {
        Zoom::framing(places, self.table.size(), self.picture)
    }

    /// Where the cue ball has met a cushion so far in a carom, if one is being shown.
    pub(crate) fn cushions_met(&self) -> Option<Vec<DVec3>> {
        let playing = self.shown_shot().filter(|_| self.table.style() == Style::Carom)?;
        let met =
            carom::cushions(&playing.playback.shot).take_while(|event| event.time <= playing.time);
        Some(met.map(|event| event.state().position).collect())
    }

    pub fn show(&mut self, subject: Subject, now: f64) {
        self.wind(now);
        let id = |subject: &Subject| subject.playback.as_ref().map(|playback| playback.id);
        let is_new_take = id(&subject) != id(&self.subject);
        let is_new_view = subject.view != self.subject.view;
        // A shot can go anywhere, so it is shown on the whole table.
        let is_new_shot = is_new_take && subject.playback.is_some();
        let zoom =
            match (is_new_view || is_new_take, self.follows && subject.view == View::Overhead) {
                (true, true) => self.close_on(follow::aim(&subject, &self.table)),
                _ if is_new_view || is_new_shot => Zoom::NONE,
                _ => self.zoom,
            };
        let moves = is_new_view
            || zoom != self.zoom
            || is_new_take && (self.follows || subject.view != View::Overhead);
        if moves && !subject.reduces_motion {
            self.glide = Some((self.pose(), now));
        }
        self.zoom = zoom;

        let mut lying = self.subject.layout.clone();
        if let Some(playing) =
            self.playing.as_mut().filter(|_| self.subject.playback.is_some() && is_new_take)
        {
            (self.turns, lying) = (playing.turns_after(), playing.playback.shot.rest());
        }
        match (subject.playback.clone(), &mut self.playing) {
            (None, _) => self.turns.rearrange(&lying, &subject.layout),
            (Some(playback), Some(playing)) if !is_new_take => {
                playing.playback.rate = playback.rate;
            }
            (Some(playback), last) => {
                let replayed = last.take().filter(|last| last.playback.shot == playback.shot);
                let turns = replayed.map_or_else(|| self.turns.clone(), |last| last.turns_before);
                self.playing = Some(PlayingShot::new(playback, turns));
            }
        }
        if is_new_take {
            self.is_playing = subject.playback.is_some();
        }
        if self.table.equipment() != subject.equipment {
            self.table = Table::new(subject.equipment);
        }
        self.forecast = Forecast::new(&subject, &self.table);
        self.subject = subject;
    }

    pub fn advance(&mut self, now: f64) -> Progress {
        self.wind(now);
        let Some(playing) = self.playing.as_mut().filter(|_| self.is_playing) else {
            return Progress::default();
        };
        self.is_playing = playing.remaining() > 0.0;
        Progress {
            knocks: playing.sounds(),
            played: (!self.is_playing).then_some(playing.playback.id),
        }
    }

    fn wind(&mut self, now: f64) {
        if let Some(playing) = self.playing.as_mut().filter(|_| self.is_playing) {
            playing.wind((now - self.now).max(0.0));
        }
        self.glide.take_if(|&mut (_, since)| now >= since + GLIDE);
        self.now = now;
    }

    /// Seconds until the playback ends, if one is running.
    pub fn remaining(&self) -> Option<f64> {
        self.playing.as_ref().filter(|_| self.is_playing).map(PlayingShot::remaining)
    }

    /// Whether the next frame would differ from this one.
    pub fn is_moving(&self) -> bool {
        self.is_playing || self.glide.is_some()
    }

    fn shown_shot(&self) -> Option<&PlayingShot> {
        self.playing.as_ref().filter(|_| self.subject.playback.is_some())
    }

    fn pose(&self) -> Pose {
        let (Subject { layout, stroke, view, .. }, table) = (&self.subject, self.table.size());
        let goal = match (view, self.shown_shot(), layout.cue()) {
            (View::Overhead, ..) => Pose::overhead(table, self.picture),
            (_, Some(playing), _) => {
                let shot = &playing.playback.shot;
                let cue_ball = shot.state(shot.cue_ball, 0.0).unwrap_or_default();
                let heading = libm::atan2(cue_ball.velocity.y, cue_ball.velocity.x);
                let low = Pose::behind(cue_ball.position.truncate(), heading, self.picture);
                let risen = if self.subject.reduces_motion {
                    1.0
                } else {
                    ease((playing.time - 0.3) / 1.2)
                };
                low.towards(low.standing(table, self.picture), risen)
            }
            (_, None, Some(cue_ball)) => Pose::behind(cue_ball, stroke.direction, self.picture),
            (_, None, None) => Pose::behind(DVec2::ZERO, stroke.direction, self.picture)
                .standing(table, self.picture),
        };
        let followed = self.shown_shot().filter(|_| self.follows && *view == View::Overhead);
        let zoom = followed
            .map_or(self.zoom, |it| self.close_on(follow::action(&it.playback.shot, it.time)));
        let goal = zoom.applied_to(goal);
        self.glide
            .map_or(goal, |(from, since)| from.towards(goal, ease((self.now - since) / GLIDE)))
    }

    pub fn camera(&self) -> Camera {
        Camera::new(&self.pose(), self.picture)
    }

    pub fn figures(&self) -> Vec<Figure> {
        let heading = Pose::overhead(self.table.size(), self.picture).heading;
        let figure = |ball| {
            let figure = if let Some(playing) = self.shown_shot() {
                playing.figure(ball, &self.table)?
            } else {
                let centre = self.subject.layout[ball]?.extend(self.table.radius());
                Figure { ball, centre, turn: self.turns.of(ball), opacity: 1.0 }
            };
            Some(Figure { turn: figure.turn * as_placed(ball, heading), ..figure })
        };
        Ball::of_all_games().filter_map(figure).collect()
    }

    pub fn frame(&self) -> Frame {
        let Self { subject, table, .. } = self;
        let mut frame = Frame::new(&self.pose(), self.picture, table, &self.figures());
        let pull = subject.pull.filter(|_| subject.playback.is_none());
        if let Some(cue) =
            pull.and_then(|pull| Cue::on(table, &subject.layout, subject.stroke, pull))
        {
            frame.add_cue(&cue, table);
        }
        if let Some(target) = self.target {
            frame.add_target(target);
        }
        frame.add_cushion_marks(&self.cushions_met().unwrap_or_default(), table);
        frame.add_hints(subject, &self.forecast, table);
        frame
    }
}
