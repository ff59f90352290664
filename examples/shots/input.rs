//! The file of starting positions.

use std::error::Error;

use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, Equipment, GRAVITY, Materials, Shot, Style, Table, TableSize,
};
use parlour::words::Words;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(expecting = "an object with a list of `shots`")]
pub struct Request {
    #[serde(default)]
    pub header: Header,
    pub shots: Vec<Start>,
}

/// pooltool's names for the table and its constants. Whatever is left out is standard.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Header {
    preset: Option<Preset>,
    table: Measures,
    params: Params,
    models: Models,
}

/// Equipment that is fitted to measurements.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Preset {
    Pool,
    Snooker,
    Carom,
}

#[derive(Default, Deserialize)]
struct Measures {
    width: Option<f64>,
    length: Option<f64>,
    cushion_nose_height: Option<f64>,
}

#[derive(Default, Deserialize)]
struct Params {
    #[serde(rename = "R")]
    radius: Option<f64>,
    g: Option<f64>,
    u_s: Option<f64>,
    u_r: Option<f64>,
    z_spin_deceleration: Option<f64>,
    e_b: Option<f64>,
    e_c: Option<f64>,
    f_c: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Models {
    ball_ball: FrictionFit,
}

#[derive(Default, Deserialize)]
struct FrictionFit {
    a: Option<f64>,
    b: Option<f64>,
    c: Option<f64>,
}

impl Header {
    pub fn table(&self) -> Result<Table, Box<dyn Error>> {
        let Self { preset, table, params, models: Models { ball_ball: fit } } = self;
        let standard = Table::new(match preset {
            None => Equipment::Unfitted(TableSize::SevenFoot),
            Some(Preset::Pool) => Style::Pool(TableSize::NineFoot).equipment(),
            Some(Preset::Snooker) => Style::Snooker.equipment(),
            Some(Preset::Carom) => Style::Carom.equipment(),
        });
        let fixed = [
            ("R", params.radius, standard.radius()),
            ("g", params.g, GRAVITY),
            ("cushion_nose_height", table.cushion_nose_height, standard.nose_height()),
        ];
        for (name, given, only) in fixed {
            if let Some(given) = given.filter(|given| (given - only).abs() > 1e-9) {
                return Err(format!("the header's {name} must be {only}, not {given}").into());
            }
        }
        let (size, usual) = (standard.size(), standard.materials());
        let [a, b, c] = usual.ball_friction;
        let materials = Materials {
            ball_restitution: params.e_b.unwrap_or(usual.ball_restitution),
            ball_friction: [fit.a.unwrap_or(a), fit.b.unwrap_or(b), fit.c.unwrap_or(c)],
            sliding_friction: params.u_s.unwrap_or(usual.sliding_friction),
            rolling_friction: params.u_r.unwrap_or(usual.rolling_friction),
            spin_decay: params.z_spin_deceleration.unwrap_or(usual.spin_decay),
            cushion_restitution: params.e_c.unwrap_or(usual.cushion_restitution),
            cushion_friction: params.f_c.unwrap_or(usual.cushion_friction),
            ..usual
        };
        let size = DVec2::new(table.width.unwrap_or(size.x), table.length.unwrap_or(size.y));
        Ok(standard.altered(size, materials)?)
    }
}

#[derive(Deserialize)]
pub struct Start {
    pub id: Value,
    balls: Vec<StartingBall>,
}

#[derive(Deserialize)]
struct StartingBall {
    id: u8,
    pos: [f64; 3],
    vel: [f64; 3],
    spin: [f64; 3],
}

impl Start {
    pub fn simulate(&self, table: &Table) -> Result<Shot, Box<dyn Error>> {
        let most = if table.style() == Style::Snooker { Ball::MOST_AT_ONCE } else { Ball::COUNT };
        if self.balls.len() > most {
            return Err(
                format!("there are {} balls, and {most} is the most", self.balls.len()).into()
            );
        }
        let balls = self.balls.iter().map(|&StartingBall { id, pos, vel, spin }| {
            let ball = Ball::numbered(id).filter(|_| usize::from(id) < most);
            let ball = ball.ok_or_else(|| format!("ball id {id} is not from 0 to {}", most - 1))?;
            Ok((ball, BallState { position: pos.into(), velocity: vel.into(), spin: spin.into() }))
        });
        let shot = table.simulate(balls.collect::<Result<Vec<_>, String>>()?);
        Ok(shot.map_err(|error| Words::english().tell(&error).text())?)
    }
}
