//! The players, their groups, and the balls that are left.

use super::points::{Outlook, Points};
use super::{AidsInUse, Props};
use crate::model::games::billiards::physics::Ball;
use crate::model::games::billiards::rules::{Group, Position};
use crate::screens::games::billiards::ball::Chip;
use crate::screens::prelude::*;
use crate::store::games::billiards::AtTable;

#[component]
pub fn Scoreboard(Props { table }: &Props) -> Html {
    let position = table.position();
    let has_groups = position.solids.is_some();
    html! {
        <div class="scoreboard">
            for seat in Seat::BOTH {
                <Plate {table} {seat} />
            }
            if table.series.terms().options.kind.has_points() {
                <Outlook {table} />
            } else {
                <BallsLeft {table} seat={Seat::First} />
            }
            if has_groups {
                <BallsLeft {table} seat={Seat::Second} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SeatProps {
    pub table: AtTable,
    pub seat: Seat,
}

#[component]
fn Plate(&SeatProps { ref table, seat }: &SeatProps) -> Html {
    let words = use_words();
    let (series, position) = (&table.series, table.position());
    let terms = series.terms();
    let members = || terms.options.company.members(seat);
    // In doubles it is the partner who is to play next that is named.
    let chair =
        terms.options.player(&Position { shooter: seat, ..position.clone() }, table.ledger());
    // The score has already counted a winning ball that is still rolling.
    let is_early = table.playing().is_some() && series.winner() == Some(seat);
    let racks = series.racks_of(seat).saturating_sub(is_early.into());
    let (fouls, race) = (position.fouls[seat], series.terms().race);
    html! {
        <div class={classes!("plate", seat_class(seat), (position.shooter == seat).then_some("up"))}>
            for partner in members().filter(|&it| it != chair) {
                <span class="partner" role="img" aria-label={words.name(&terms.name(partner))}><Face side={Side::Named(terms.name(partner))} /></span>
            }
            <Seated {seat} name={terms.name(chair)} />
            for chair in members() {
                <AidsInUse terms={terms.clone()} {chair} />
            }
            if fouls > 0 {
                <small>{ words.get("billiards-fouls").with("count", fouls) }</small>
            }
            if race > 1 {
                <small>{ words.get("billiards-racks-of").with("racks", racks).with("race", race) }</small>
            }
            if series.terms().options.kind.has_points() {
                <Points {table} {seat} />
            }
        </div>
    }
}

/// What is left of the seat's group, or of all the object balls while there are no groups.
#[component]
fn BallsLeft(&SeatProps { ref table, seat }: &SeatProps) -> Html {
    let words = use_words();
    let (position, group) = (table.position(), table.position().group(seat));
    let is_wanted =
        |&ball: &Ball| ball != Ball::CUE && (group.is_none() || Group::of(ball) == group);
    let mut balls: Vec<_> =
        position.layout.iter().map(|(ball, _)| ball).filter(is_wanted).collect();
    let label = match group {
        Some(group) => words.get("billiards-group-left").with("group", group),
        None => words.get("billiards-balls-left"),
    };
    let label = label.with("count", balls.len());
    // A player who has cleared their group is on the 8.
    if balls.is_empty() && position.layout[Ball::EIGHT].is_some() {
        balls.push(Ball::EIGHT);
    }
    html! {
        <div class="balls">
            <small>{ label }</small>
            for ball in balls {
                <Chip {ball} />
            }
        </div>
    }
}
