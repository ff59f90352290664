//! The review of a rack.

use gloo::timers::future::TimeoutFuture;

use super::diagram::TableDiagram;
use super::hint::{Summary, THINKING_MS};
use crate::browser::workers::Workers;
use crate::model::games::billiards::coach::{Lesson, Review};
use crate::model::games::billiards::scene::trails;
use crate::screens::games::billiards::table::Props;
use crate::screens::games::billiards::tool::BackToTable;
use crate::screens::prelude::*;
use crate::store::games::billiards::{Aside, AtTable};

#[component]
pub fn ReviewPage(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let series = table.series.clone();
    let review = use_work(async move |report| {
        let study = |share| {
            report.emit(share);
            TimeoutFuture::new(THINKING_MS)
        };
        Review::with(&Workers, &series, study).await
    });
    let content = match review.as_deref() {
        Err(&wait) => html! {
            <div class="card stack">
                <Waiting {wait} />
                <Button onpress={store.sender(Journey::Up(Route::of(GameId::Billiards)))}>{ words.get("cancel") }</Button>
            </div>
        },
        Ok(Review { course, lessons }) => html! {
            <>
                <Card title={words.get("review-ahead")}>{ chart(table, course, lessons, &words) }</Card>
                if lessons.is_empty() {
                    <p class="lead">{ words.get("review-nothing") }</p>
                }
                for lesson in lessons {
                    <LessonCard {table} lesson={lesson.clone()} />
                }
            </>
        },
    };
    html! {
        <Screen step="review" toolbar={html! { <BackToTable /> }}>
            <div class="page shot-review"><Heading>{ words.get("review-title") }</Heading>{ content }</div>
        </Screen>
    }
}

/// The first player's prospects rise to the top, and the second's to the bottom.
fn chart(table: &AtTable, course: &[f64], lessons: &[Lesson], words: &Words) -> Html {
    let shots = course.len().saturating_sub(1).max(1);
    let points: Vec<_> =
        (0..).zip(course).map(|(x, share)| format!("{x},{:.2}", 1.0 - share)).collect();
    let terms = table.series.terms();
    let [first, second] =
        Seat::BOTH.map(|seat| html! { for chair in terms.options.company.members(seat) { <Seated {seat} name={terms.name(chair)} /> } });
    html! {
        <figure class="ahead">
            { first }
            <svg role="img" aria-label={words.get("review-chart").with("shots", shots)} viewBox={format!("0 0 {shots} 1")} preserveAspectRatio="none">
                <path d={format!("M0 .5H{shots}")} />
                for lesson in lessons {
                    <rect x={(lesson.number - 1).to_string()} width="1" height="1" />
                }
                <polyline points={points.join(" ")} />
            </svg>
            { second }
        </figure>
    }
}

#[derive(PartialEq, Properties)]
struct LessonProps {
    table: AtTable,
    lesson: Lesson,
}

#[component]
fn LessonCard(LessonProps { table, lesson }: &LessonProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (position, link) = (lesson.before.position(), lesson.link());
    let title = (words.get("review-shot").with("number", lesson.number))
        .with("name", &table.series.terms().name(position.shooter))
        .with("cost", (lesson.cost * 100.0).round());
    html! {
        <Card {title}>
            <div class="beside">
                <div>
                    <TableDiagram equipment={link.equipment} layout={position.layout.clone()} trails={trails(&lesson.shot)} label={words.get("review-played")} />
                    <p>{ words.tell(&lesson.fault) }</p>
                </div>
                <div>
                    <TableDiagram equipment={link.equipment} layout={link.layout.clone()} trails={trails(&lesson.better.advice.shot)} label={words.get("review-better")} />
                    <Summary counsel={lesson.better.clone()} />
                </div>
            </div>
            if table.role.is_none() {
                <Button onpress={store.sender(Journey::To(Aside::TryAgain(Box::new(link.clone())).route()))}>{ words.get("review-try") }</Button>
            }
        </Card>
    }
}
