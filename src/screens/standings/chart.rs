//! A line that follows one figure from game to game.

use crate::model::results::Form;
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub measure: Message,
    pub form: Form,
}

#[component]
pub fn Chart(Props { measure, form }: &Props) -> Html {
    let words = use_words();
    let course = &form.course;
    let (Some(&first), Some(&last)) = (course.first(), course.last()) else {
        return Html::default();
    };
    let low = course.iter().copied().fold(first, f64::min).floor();
    let high = course.iter().copied().fold(low + 1.0, f64::max).ceil();
    let points: Vec<_> =
        (0..).zip(course).map(|(x, value)| format!("{x},{}", high - value)).collect();
    let label = words
        .get("career-chart")
        .with("measure", measure.clone())
        .with("first", first.round())
        .with("last", last.round());
    html! {
        <figure class="course">
            <div class="scale" aria-hidden="true">{ words.number(high) }{ words.number(low) }</div>
            <svg role="img" aria-label={label} viewBox={format!("0 0 {} {}", course.len() - 1, high - low)} preserveAspectRatio="none">
                <path d={format!("M0 {}H{}", high - first, course.len() - 1)} />
                <polyline points={points.join(" ")} />
            </svg>
            <figcaption>
                for at in form.dates.into_iter().flatten() {
                    { verbatim(words.day(at)) }
                }
            </figcaption>
        </figure>
    }
}
