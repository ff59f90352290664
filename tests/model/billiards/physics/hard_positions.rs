//! Seeded shots from the positions that break simulators.

use std::f64::consts::{PI, TAU};

use parlour::model::Seat;
use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, DVec3, Equipment, Layout, Pocket, Shot, ShotError, Stroke, Style,
    Table, TableSize,
};
use parlour::model::games::billiards::rules::{Kind, Rack, Ruleset};

use crate::billiards::{Chance, UP, ball, heading};

type Maker = fn(&mut Scene) -> Result<Shot, ShotError>;

pub const FAMILIES: [(&str, Maker); 13] = [
    ("scattered balls", Scene::scattered),
    ("a lone ball", Scene::lone_ball),
    ("a frozen line", Scene::frozen_line),
    ("a frozen cluster", Scene::frozen_cluster),
    ("into the cushion it touches", Scene::against_cushion),
    ("two things at once", Scene::two_at_once),
    ("a graze on a side jaw", Scene::jaw_graze),
    ("a crowded pocket", Scene::crowded_pocket),
    ("a full-power break", Scene::full_break),
    ("pressed by topspin", Scene::pressed),
    ("a high jump", Scene::high_jump),
    ("dropped on a cluster", Scene::dropped_on_cluster),
    ("dropped on a nose", Scene::dropped_on_nose),
];

pub struct Scene {
    pub table: Table,
    radius: f64,
    diameter: f64,
    seed: u64,
    layout: Layout,
    chance: Chance,
}

impl Scene {
    pub fn new(seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        let size = chance.pick(&[TableSize::SevenFoot, TableSize::NineFoot]);
        Self { chance, ..Self::on(Equipment::Unfitted(size), seed) }
    }

    pub fn on(equipment: Equipment, seed: u64) -> Self {
        let (table, chance) = (Table::new(equipment), Chance::new(seed));
        let radius = table.radius();
        Self { table, radius, diameter: 2.0 * radius, seed, layout: Layout::default(), chance }
    }

    fn lying(&self, place: DVec2) -> BallState {
        BallState { position: place.extend(self.radius), ..BallState::default() }
    }

    /// Adds the next ball, starting with the cue ball, if there is room for it.
    fn add(&mut self, place: DVec2) {
        let is_clear =
            self.layout.iter().all(|(_, other)| other.distance(place) > self.diameter - 1e-15);
        let count = if self.table.style() == Style::Snooker { 22 } else { 16 };
        let next = (0..count).filter_map(Ball::numbered).find(|&ball| self.layout[ball].is_none());
        if let Some(next) = next.filter(|_| is_clear && self.table.has_room_at(place)) {
            self.layout[next] = Some(place);
        }
    }

    fn anywhere(&mut self) -> DVec2 {
        let far = self.table.size() - self.radius;
        DVec2::new(self.chance.within(self.radius, far.x), self.chance.within(self.radius, far.y))
    }

    fn add_cue_ball(&mut self) {
        while self.layout[Ball::CUE].is_none() {
            let place = self.anywhere();
            self.add(place);
        }
    }

    /// Exactly zero as often as not, since symmetry is what makes these positions hard.
    fn wobble(&mut self, most: f64) -> f64 {
        self.chance.pick(&[0.0, 0.0, 0.0, 1e-9, 1e-4, 1.0]) * self.chance.within(-most, most)
    }

    fn any_stroke(&mut self, direction: f64) -> Stroke {
        let tip = heading(self.chance.pick(&[UP, -UP, 0.0]) + self.wobble(PI));
        let tip = tip * self.chance.pick(&[0.0, 0.25, 0.5]);
        let fastest = self.chance.pick(&[0.1, 2.0, 9.0, 9.0]);
        Stroke {
            direction,
            speed: self.chance.within(0.01, fastest),
            side: tip.x,
            height: tip.y,
            elevation: self.wobble(UP).abs(),
        }
    }

    fn strike(&mut self, direction: f64) -> Result<Shot, ShotError> {
        let stroke = self.any_stroke(direction);
        self.table.strike(&self.layout, stroke)
    }

    fn strike_at(&mut self, target: DVec2) -> Result<Shot, ShotError> {
        self.strike(Stroke::aimed(self.layout[Ball::CUE].unwrap(), target, 1.0).direction)
    }

    /// Replaces the cue ball's state.
    fn release(&self, cue: BallState) -> Result<Shot, ShotError> {
        let others = self.layout.iter().skip(1).map(|(ball, at)| (ball, self.lying(at)));
        self.table.simulate(others.chain([(Ball::CUE, cue)]))
    }

    fn add_cluster(&mut self, centre: DVec2) {
        for _ in 0..self.chance.pick(&[0, 3, 10, 40]) {
            let [across, along] = [(); 2].map(|()| self.chance.pick(&[-2.0, -1.0, 0.0, 1.0, 2.0]));
            self.add(centre + (DVec2::Y * along + heading(PI / 6.0) * across) * self.diameter);
        }
    }

    fn scattered(&mut self) -> Result<Shot, ShotError> {
        self.add_cue_ball();
        let places = [(); 15].map(|()| self.anywhere());
        for place in places {
            self.add(place);
        }
        self.strike_at(places[0])
    }

    fn lone_ball(&mut self) -> Result<Shot, ShotError> {
        self.add_cue_ball();
        let direction = self.chance.within(0.0, TAU);
        self.strike(direction)
    }

    fn frozen_line(&mut self) -> Result<Shot, ShotError> {
        let count = self.chance.pick(&[2, 3, 5, 15]);
        let x = self.chance.pick(&[self.radius, 0.4]);
        let last = self.table.size().y - self.chance.pick(&[self.radius, 0.5]);
        let first = last - f64::from(count - 1) * self.diameter;
        let run_up = self.chance.pick(&[self.diameter, 0.3]);
        self.add(DVec2::new(x, first - run_up));
        (0..count)
            .for_each(|index| self.add(DVec2::new(x, last - f64::from(index) * self.diameter)));
        let direction = UP + self.wobble(0.05);
        self.strike(direction)
    }

    fn frozen_cluster(&mut self) -> Result<Shot, ShotError> {
        let centre = DVec2::new(self.chance.pick(&[self.radius, 0.4]), 0.6);
        let run_up = self.chance.pick(&[self.diameter, 0.4]);
        self.add(centre - DVec2::Y * run_up);
        self.add(centre);
        self.add_cluster(centre);
        let direction = UP + self.wobble(0.1);
        self.strike(direction)
    }

    fn against_cushion(&mut self) -> Result<Shot, ShotError> {
        let place = DVec2::new(self.radius, self.chance.within(0.15, 0.85));
        self.add(place);
        let direction = self.chance.pick(&[PI, PI, UP, -UP, 2.5]) + self.wobble(0.5);
        self.strike(direction)
    }

    fn two_at_once(&mut self) -> Result<Shot, ShotError> {
        self.add(DVec2::new(0.4, 0.5));
        if self.chance.pick(&[true, false]) {
            let apart = self.chance.pick(&[self.radius, 0.04, self.diameter]);
            self.add(DVec2::new(0.4 - apart, 0.8));
            self.add(DVec2::new(0.4 + apart, 0.8));
            return self.strike(UP);
        }
        self.add(DVec2::new(self.radius, 0.7 + self.diameter));
        self.strike_at(DVec2::new(self.radius, 0.7))
    }

    fn jaw_graze(&mut self) -> Result<Shot, ShotError> {
        let point = self.table.cushions().nth(1).unwrap().ends()[1];
        let direction = self.chance.within(-1.5, 1.5);
        let miss = self.chance.pick(&[self.radius, -self.radius, 0.0]) + self.wobble(0.01);
        self.add(point + heading(direction).perp() * miss - heading(direction) * 0.45);
        self.add_cue_ball();
        self.strike(direction)
    }

    fn crowded_pocket(&mut self) -> Result<Shot, ShotError> {
        self.add_cue_ball();
        let hole = self.table.hole(self.chance.pick(&Pocket::ALL)).centre;
        for _ in 0..200 {
            let offset = heading(self.chance.within(0.0, TAU)) * self.chance.within(0.065, 0.2);
            self.add(hole + offset);
        }
        self.strike_at(hole)
    }

    fn full_break(&mut self) -> Result<Shot, ShotError> {
        let mut ruleset = Ruleset::new(self.chance.pick(&match self.table.style() {
            Style::Snooker => [Kind::Snooker, Kind::SixRed],
            Style::Carom => [Kind::ThreeCushion, Kind::StraightRail],
            Style::Pool(_) => [Kind::EightBall, Kind::NineBall],
        }));
        ruleset.equipment = self.table.equipment();
        let game = Rack::new(ruleset, Seat::First, self.seed);
        let direction = UP + self.wobble(0.03);
        let stroke = Stroke { speed: *Stroke::SPEEDS.end(), ..self.any_stroke(direction) };
        self.table.strike(&game.position().layout, stroke)
    }

    fn pressed(&mut self) -> Result<Shot, ShotError> {
        let ahead = self.chance.pick(&[0, 1, 2, 4]);
        let wall = self.chance.pick(&[self.radius, 0.4]);
        let diameter = self.diameter;
        let place = |index| DVec2::new(wall + f64::from(index) * diameter, 0.6);
        (0..=ahead).rev().for_each(|index| self.add(place(index)));
        let spin = heading(-UP + self.wobble(1.5)) * self.chance.within(1.0, 400.0);
        let spin = spin.extend(self.wobble(200.0));
        self.release(BallState { spin, ..self.lying(place(ahead)) })
    }

    fn high_jump(&mut self) -> Result<Shot, ShotError> {
        self.scattered()?;
        let direction = self.chance.within(0.0, TAU);
        let (speed, elevation) = (self.chance.within(2.0, 9.0), self.chance.within(0.1, 1.2));
        let stroke = Stroke { speed, elevation, ..self.any_stroke(direction) };
        self.table.strike(&self.layout, stroke)
    }

    fn dropped_on_cluster(&mut self) -> Result<Shot, ShotError> {
        let centre = DVec2::new(self.chance.pick(&[self.radius, 0.4]), 0.6);
        self.add(DVec2::new(0.5, 1.5));
        self.add(centre);
        self.add_cluster(centre);
        let hollow =
            self.chance.pick(&[DVec2::ZERO, DVec2::Y, DVec2::new(1.0 / 3_f64.sqrt(), 1.0)]);
        let place = centre + hollow * self.radius + DVec2::X * self.wobble(0.02).abs();
        let height = self.radius + self.diameter + self.chance.pick(&[0.0, 1e-3, 0.3]);
        self.release(BallState { position: place.extend(height), ..BallState::default() })
    }

    fn dropped_on_nose(&mut self) -> Result<Shot, ShotError> {
        let cushions: Vec<_> = self.table.cushions().collect();
        let cushion = self.chance.pick(&cushions);
        let [start, end] = cushion.ends();
        let place = start.lerp(end, self.chance.pick(&[0.0, 0.3, 1.0]));
        let place = place + cushion.normal() * self.wobble(self.radius);
        self.layout[ball(0)] = Some(place);
        let height = self.table.nose_height() + self.radius + self.chance.pick(&[0.0, 1e-3, 0.3]);
        let [velocity, spin] = [1.0, 100.0]
            .map(|most| DVec3::new(self.wobble(most), self.wobble(most), self.wobble(most)));
        self.release(BallState { position: place.extend(height), velocity, spin })
    }
}
