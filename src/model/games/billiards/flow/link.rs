//! A shot as the query of a link. See `docs/billiards.md`.

use crate::model::games::billiards::exact;
use crate::model::games::billiards::physics::{
    Equipment, Layout, Shot, ShotError, Stroke, Style, Table, TableSize,
};
use crate::model::vocabulary::{Words, meaning, word};
use crate::model::{checksum, query};

const VERSION: u32 = 3;
const TABLES: Words<Equipment> = &[
    ("7", Equipment::Unfitted(TableSize::SevenFoot)),
    ("9", Equipment::Unfitted(TableSize::NineFoot)),
    ("pool-7", Equipment::Measured(Style::Pool(TableSize::SevenFoot))),
    ("pool-9", Equipment::Measured(Style::Pool(TableSize::NineFoot))),
    ("snooker", Equipment::Measured(Style::Snooker)),
    ("carom", Equipment::Measured(Style::Carom)),
    ("tracked-7", Equipment::Tracked(Style::Pool(TableSize::SevenFoot))),
    ("tracked-9", Equipment::Tracked(Style::Pool(TableSize::NineFoot))),
    ("tracked-snooker", Equipment::Tracked(Style::Snooker)),
    ("tracked-carom", Equipment::Tracked(Style::Carom)),
];

/// All that it takes to replay a shot.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub equipment: Equipment,
    pub layout: Layout,
    pub stroke: Stroke,
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum LinkError {
    Missing(&'static str),
    Garbled(&'static str),
    Altered,
    #[from]
    Unplayable(ShotError),
    Newer,
}

impl Link {
    /// Reads what [`Link::to_query`] wrote. Unknown parts are ignored, since some apps add their own.
    pub fn from_query(query: &str) -> Result<Self, LinkError> {
        let version = part(query, "v", |text| text.parse::<u32>().ok().filter(|&it| it > 0))?;
        if version > VERSION {
            return Err(LinkError::Newer);
        }
        let link = Self {
            equipment: part(query, "table", |text| meaning(TABLES, text))?,
            layout: part(query, "balls", exact::read_layout)?,
            stroke: part(query, "stroke", exact::read_stroke)?,
        };
        let expected = check(&link.body(version));
        let is_intact = part(query, "check", |text| Some(query::bare(text) == expected))?;
        if is_intact { Ok(link) } else { Err(LinkError::Altered) }
    }

    /// What follows `#/shot?`.
    pub fn to_query(&self) -> String {
        let body = self.body(VERSION);
        format!("{body}&check={}", check(&body))
    }

    pub fn play(&self) -> Result<Shot, LinkError> {
        Ok(Table::new(self.equipment).strike(&self.layout, self.stroke)?)
    }

    fn body(&self, version: u32) -> String {
        let (balls, stroke) = (exact::write_layout(&self.layout), exact::write_stroke(self.stroke));
        format!("v={version}&table={}&balls={balls}&stroke={stroke}", word(TABLES, &self.equipment))
    }
}

/// Without it, a link with one wrong digit would quietly play another shot.
fn check(body: &str) -> String {
    format!("{:x}", checksum::wide(body))
}

fn part<T>(
    query: &str,
    key: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, LinkError> {
    let found = query::find(query, key).ok_or(LinkError::Missing(key))?;
    read(&found).ok_or(LinkError::Garbled(key))
}
