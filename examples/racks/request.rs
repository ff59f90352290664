//! The command line.

use std::num::{NonZeroU8, NonZeroU32};

use lexopt::prelude::*;
use parlour::model::games::billiards::physics::{Equipment, Style, TableSize};
use parlour::model::games::billiards::player::{Computer, Level, Noise};
use parlour::model::games::billiards::rules::{Company, Kind, Ruleset};
use parlour::model::{Chair, Way};
use strum::IntoEnumIterator;

pub const USAGE: &str = "Usage: racks [OPTIONS]

  --first LEVEL      easy, medium, expert (the default), or first-expert, which looks
                     one shot ahead as the first release's did
  --second LEVEL     its opponent (default easy)
  --game GAME        eight-ball (the default), nine-ball, ten-ball, straight-pool, snooker,
                     six-red, three-cushion, straight-rail, killer or cutthroat
  --players N        2 to 8 for killer, 3 or 5 for cutthroat, or 4 for doubles at eight-ball,
                     nine-ball, snooker or six-red (default: the fewest). The first player, or
                     the first pair, has the --first level, and everyone else the --second
  --alternate-shots  partners change after every shot, and not after every turn
  --table FEET       7 or 9, for pool (default 7)
  --unfitted         pool with pooltool's constants, not the fitted ones
  --target N         the score that wins straight pool or a carom game
  --three-ball-break nine-ball's break rule
  --call-every-shot  every pot must be called
  --noise NOISE      own (the default), or olympiad for the Computer Olympiad's errors
  --chances          check the coach's stated chances against what happens
  --racks N          how many to play, breaking in turn (default 10)
  --seed S           the same seed gives the same racks (default 0)";

const NOISES: [(&str, Noise); 2] = [("own", Noise::Own), ("olympiad", Noise::Olympiad)];
const TABLES: [(&str, TableSize); 2] = [("7", TableSize::SevenFoot), ("9", TableSize::NineFoot)];

pub struct Request {
    /// The first side's, and everyone else's.
    pub players: [Computer; 2],
    pub checks_chances: bool,
    pub ruleset: Ruleset,
    pub racks: NonZeroU32,
    pub seed: u64,
}

impl Request {
    pub fn computer(&self, chair: Chair) -> Computer {
        self.players[self.ruleset.company.side_of(chair)]
    }
}

/// `None` asks for help.
pub fn request() -> Result<Option<Request>, lexopt::Error> {
    let mut request = Request {
        players: [Level::Expert, Level::Easy].map(Computer::from),
        checks_chances: false,
        ruleset: Ruleset::new(Kind::EightBall),
        racks: const { NonZeroU32::new(10).unwrap() },
        seed: 0,
    };
    let mut first_expert = Computer::from(Level::Expert);
    first_expert.is_first_expert = true;
    let mut levels: Vec<_> =
        ["easy", "medium", "expert"].into_iter().zip(Level::ALL.map(Computer::from)).collect();
    levels.push(("first-expert", first_expert));
    let mut noise = Noise::Own;
    let games: Vec<_> = Kind::iter().map(|kind| (kind.token(), kind)).collect();
    let (mut size, mut is_fitted, mut target) = (TableSize::default(), true, None);
    let (mut players, mut way) = (None, None);
    let parser = &mut lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("first") => request.players[0] = one_of(parser, "--first", &levels)?,
            Long("second") => request.players[1] = one_of(parser, "--second", &levels)?,
            Long("game") => request.ruleset.kind = one_of(parser, "--game", &games)?,
            Long("table") => size = one_of(parser, "--table", &TABLES)?,
            Long("call-every-shot") => request.ruleset.call_every_shot = true,
            Long("three-ball-break") => request.ruleset.three_ball_break = true,
            Long("players") => players = Some(number(parser, "--players", 2, 8)?),
            Long("alternate-shots") => way = Some(Way::AlternateShots),
            Long("noise") => noise = one_of(parser, "--noise", &NOISES)?,
            Long("chances") => request.checks_chances = true,
            Long("unfitted") => is_fitted = false,
            Long("target") => target = Some(number(parser, "--target", 1, u8::MAX.into())?),
            Long("racks") => request.racks = number(parser, "--racks", 1, u32::MAX.into())?,
            Long("seed") => request.seed = number(parser, "--seed", 0, u64::MAX)?,
            Long("help") | Short('h') => return Ok(None),
            _ => return Err(argument.unexpected()),
        }
    }
    for player in &mut request.players {
        player.noise = noise;
    }
    let usual = Ruleset::new(request.ruleset.kind);
    request.ruleset.target = target.map_or(usual.target, NonZeroU8::get);
    request.ruleset.company = company(usual.kind, players.unwrap_or(usual.company.players), way)?;
    request.ruleset.equipment = match usual.equipment.style() {
        Style::Pool(_) if is_fitted => Style::Pool(size).equipment(),
        Style::Pool(_) => Equipment::Unfitted(size),
        other => other.equipment(),
    };
    Ok(Some(request))
}

fn company(kind: Kind, players: usize, wanted: Option<Way>) -> Result<Company, lexopt::Error> {
    let (game, way) = (kind.logged_as(), kind.logged_as().way_for(players, wanted));
    if !game.seats(players) {
        let counts: Vec<_> = game.counts().iter().map(usize::to_string).collect();
        Err(format!("{} takes --players {}, not {players}", kind.token(), counts.join(" or "))
            .into())
    } else if wanted.is_some() && way != wanted {
        Err("--alternate-shots needs doubles, which is --players 4 at a game that has them".into())
    } else {
        Ok(Company { players, way, ..Company::default() })
    }
}

fn one_of<T: Copy>(
    parser: &mut lexopt::Parser,
    option: &str,
    choices: &[(&str, T)],
) -> Result<T, lexopt::Error> {
    let word = parser.value()?;
    let found = choices.iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(name, _)| name.to_lowercase()).collect();
        format!("{option} takes {}, not '{}'", names.join(" or "), word.display()).into()
    })
}

fn number<T: std::str::FromStr>(
    parser: &mut lexopt::Parser,
    option: &str,
    least: u64,
    most: u64,
) -> Result<T, lexopt::Error> {
    let word = parser.value()?;
    word.to_str().and_then(|digits| digits.parse().ok()).ok_or_else(|| {
        let word = word.display();
        format!("{option} takes a whole number from {least} to {most}, not '{word}'").into()
    })
}
