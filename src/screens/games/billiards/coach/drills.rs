//! The list of drills, the ways to it, and what a drill adds to the playing screen.

use super::diagram::TableDiagram;
use crate::browser::clock;
use crate::model::games::billiards::coach::Drill;
use crate::model::games::billiards::flow::Move;
use crate::screens::games::billiards::table::Props;
use crate::screens::games::billiards::tool::Tool;
use crate::screens::people::PeopleButton;
use crate::screens::prelude::*;
use crate::store::games::billiards::{Aside, AtTable, Page};

const SECONDS_A_DAY: i64 = 86_400;

#[component]
pub fn LessonButtons() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <div class="actions">
            for (_, label, route) in lessons(&words) {
                <Button onpress={store.sender(Journey::To(route))}>{ label }</Button>
            }
        </div>
    }
}

/// The drills and today's shot, each with its drawing and label.
pub fn lessons(words: &Words) -> Vec<(&'static str, Message, Route)> {
    let today = u32::try_from(clock::now() / SECONDS_A_DAY).unwrap_or_default();
    vec![
        ("cue-and-ball", words.get("drills-title"), Aside::Drills(None).route()),
        ("rack-nine", words.get("drill-name").with("drill", "daily"), Aside::Daily(today).route()),
    ]
}

#[component]
pub fn Drills() -> Html {
    let (store, words) = (use_store(), use_words());
    let (pupil, people) = (store.pupil(), store.household.people.in_order(words.alphabet()));
    let who = pupil.map(|person| person.id);
    let go = |aside: Aside| store.sender(Journey::To(aside.route()));
    let note = if pupil.is_some() {
        words.get("drills-scoring")
    } else if people.is_empty() {
        words.get("drills-add-pupil")
    } else {
        words.get("drills-choose-pupil")
    };
    html! {
        <Screen step="drills" toolbar={html! { <Toolbar on_back={store.sender(Journey::To(Route::of(GameId::Billiards)))} /> }}>
            <div class="page drills">
                <Heading>{ words.get("drills-title") }</Heading>
                <p class="lead">{ note }</p>
                <div class="faces">
                    for person in people {
                        <PersonButton person={person.clone()} is_on={who == Some(person.id)} onpress={go(Aside::Drills(Some(person.id)))} />
                    }
                    <PeopleButton>{ words.get("add-people") }</PeopleButton>
                </div>
                <div class="syllabus">
                    for drill in Drill::all() {
                        <button type="button" class="button" onclick={go(Aside::Drill(drill.id.to_owned(), who)).reform(|_| ())}>
                            <TableDiagram equipment={drill.ruleset.equipment} layout={drill.layout} />
                            { words.get("drill-name").with("drill", drill.id) }
                            if let Some(&best) = pupil.and_then(|person| person.bests.get(drill.id)) {
                                <small>{ words.get("drill-best").with("best", best) }</small>
                            }
                        </button>
                    }
                </div>
            </div>
        </Screen>
    }
}

/// The heading, the score if there is one, and the teaching.
pub fn drill_words(
    store: &Store,
    words: &Words,
    table: &AtTable,
) -> Option<(Message, Option<Message>, Message)> {
    let drill = table.drill()?;
    let best = store.pupil().and_then(|person| person.bests.get(drill.id));
    let is_helped = table.exercise.as_ref().is_some_and(|exercise| exercise.is_helped);
    let result = table.score().map(|points| match best {
        _ if is_helped && store.pupil().is_some() => {
            words.get("drill-score-helped").with("score", points)
        }
        Some(&best) => words.get("drill-score-and-best").with("score", points).with("best", best),
        None => words.get("drill-score").with("score", points),
    });
    let teaching =
        words.get("drill-teaching").with("drill", drill.id).with("task", words.tell(&drill.goal));
    Some((words.get("drill-name").with("drill", drill.id), result, teaching))
}

#[component]
pub fn DrillTray(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (is_sharing, open, on_close) = use_opening();
    let who = store.pupil().map(|person| person.id);
    let next = Drill::all().skip_while(|drill| Some(drill) != table.drill()).nth(1);
    let back = match Aside::at(store.route()) {
        Some(Aside::Drill(..)) => Journey::To(Aside::Drills(who).route()),
        Some(Aside::TryAgain(_)) => Journey::To(Page::Review.route()),
        _ => Journey::To(Route::of(GameId::Billiards)),
    };
    let link = table.series.link().filter(|_| table.playing().is_none());
    html! {
        <>
            <Tool label={words.get("drill-again")} is_idle={!table.series.can_undo()} onpress={store.sender(Move::Undo)}><Icon symbol="tool-undo" /></Tool>
            if table.drill().is_some() {
                <Tool label={words.get("tool-coach")} onpress={store.sender(Move::TakeHint)}><Icon symbol="tool-coach" /></Tool>
            }
            if let Some(next) = next {
                <Tool label={words.get("drill-next")} onpress={store.sender(Journey::To(Aside::Drill(next.id.to_owned(), who).route()))}><Icon symbol="tool-slow" /></Tool>
            }
            <Tool label={words.get("share")} is_idle={link.is_none()} onpress={open}><Icon symbol="tool-share" /></Tool>
            <Tool label={words.get("drill-back")} onpress={store.sender(back)}><Icon symbol="tool-back" /></Tool>
            if let Some(link) = link.filter(|_| is_sharing) {
                <ShareDialog
                    title={words.get("shot-share")}
                    route={Route::page_of(GameId::Billiards, Page::LINKED_SHOT).with_query(link.to_query())}
                    purpose={words.get("shot-share-purpose")}
                    {on_close}
                />
            }
        </>
    }
}
