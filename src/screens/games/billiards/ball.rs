//! Balls, away from the picture of the table.

use crate::model::games::billiards::physics::Ball;
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChipProps {
    pub ball: Ball,
}

/// A small ball.
#[component]
pub fn Chip(ChipProps { ball }: &ChipProps) -> Html {
    let (words, number) = (use_words(), ball.number());
    if let Some(hue) = ball.hue().or((*ball == Ball::CUE).then_some("white")) {
        return html! { <span class={classes!("chip", "plain", hue)} role="img" aria-label={words.tell(ball)} /> };
    }
    let class =
        classes!("chip", format!("hue-{}", number % 8), ball.is_striped().then_some("striped"));
    html! { <span {class}>{ verbatim(number) }</span> }
}

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub label: Message,
    pub balls: Vec<Ball>,
    pub chosen: Ball,
    pub on_choose: Callback<Ball>,
}

#[component]
pub fn BallList(ListProps { label, balls, chosen, on_choose }: &ListProps) -> Html {
    let words = use_words();
    let options: Vec<_> = balls.iter().map(|ball| (*ball, words.tell(ball).text())).collect();
    html! { <Select<Ball> {label} {options} chosen={*chosen} {on_choose} /> }
}
