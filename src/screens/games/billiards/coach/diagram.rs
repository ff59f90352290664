//! A small flat drawing of a table, lying on its side.

use crate::model::games::billiards::physics::{Ball, DVec2, Equipment, Layout, Table};
use crate::model::games::billiards::scene::{Trail, colour};
use crate::screens::prelude::*;

/// In metres, like everything in the drawing.
const RAIL: f64 = 0.08;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub equipment: Equipment,
    pub layout: Layout,
    #[prop_or_default]
    pub trails: Vec<Trail>,
    /// Without one it is decoration.
    #[prop_or_default]
    pub label: Option<Message>,
}

#[component]
pub fn TableDiagram(Props { equipment, layout, trails, label }: &Props) -> Html {
    let table = Table::new(*equipment);
    let DVec2 { x: width, y: length } = table.size();
    let paint = |ball| format!("#{:06x}", colour(ball));
    let disc = |centre: DVec2, radius: f64, fill: String| {
        html! { <circle cx={centre.y.to_string()} cy={centre.x.to_string()} r={radius.to_string()} {fill} /> }
    };
    let ball = |(ball, place): (Ball, DVec2)| {
        let radius = 1.3 * table.radius();
        let band = format!("M{} {}h{}", place.y - 0.9 * radius, place.x, 1.8 * radius);
        html! {
            if ball.is_striped() {
                { disc(place, radius, paint(Ball::CUE)) }
                <path class="stripe" d={band} stroke={paint(ball)} stroke-width={radius.to_string()} />
            } else {
                { disc(place, radius, paint(ball)) }
            }
        }
    };
    let points = |trail: &Trail| {
        trail
            .points
            .iter()
            .map(|it| format!("{:.3},{:.3}", it.y, it.x))
            .collect::<Vec<_>>()
            .join(" ")
    };
    html! {
        <svg
            class="plan-view"
            role="img"
            aria-label={label.as_ref().map(Message::text)}
            aria-hidden={label.is_none().then_some("true")}
            viewBox={format!("-{RAIL} -{RAIL} {} {}", length + 2.0 * RAIL, width + 2.0 * RAIL)}
        >
            <rect width={length.to_string()} height={width.to_string()} />
            { for table.holes().map(|(_, hole)| disc(hole.centre, hole.radius, "#16120f".into())) }
            for trail in trails {
                <polyline points={points(trail)} stroke={paint(trail.ball)} stroke-dasharray={trail.ball.is_striped().then_some("0.04 0.02")} />
            }
            { for layout.iter().map(ball) }
        </svg>
    }
}
