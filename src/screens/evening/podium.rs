//! The end of an evening.

use gloo::file::File;
use yew::platform::spawn_local;

use crate::screens::prelude::*;
use super::attendance::Amendments;
use super::table::Placings;
use super::{Props, picture};
use crate::browser::clock;
use crate::model::evening::Placing;
use crate::model::household::Change;
use crate::model::people::Person;
use crate::model::results::Side;

/// A place on the podium, and everyone who has it.
pub type Step = (usize, Vec<Person>);

#[component]
pub fn Ending(Props { evening }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let placings = evening.placings();
    let step = |place| {
        let placed = placings.iter().filter(|it: &&Placing| it.place == place);
        (place, placed.filter_map(|it| store.household.people.get(it.person)).cloned().collect())
    };
    let steps: Vec<Step> =
        [2, 1, 3].map(step).into_iter().filter(|(_, it): &Step| !it.is_empty()).collect();
    let title = headline(&words, &step(1).1);
    let day = words.day(evening.played_at().unwrap_or_else(clock::now));
    let file = use_picture(title.text(), day, steps.clone());
    let file = file.filter(|_| evening.has_results());
    html! {
        <div class="page ranking evening">
            if evening.has_results() {
                <Heading>{ title }</Heading>
                <div class="podium">{ for steps.into_iter().map(draw_step) }</div>
            } else {
                <Heading>{ words.get("evening-unplayed") }</Heading>
            }
            <div class="actions">
                <Button look={Look::Primary} onpress={store.sender(Change::Close)}>{ words.get("evening-finish") }</Button>
                if let Some(file) = file {
                    <DownloadButton file={move |()| file.clone()} share={words.get("evening-share-picture")}>
                        { words.get("evening-save-picture") }
                    </DownloadButton>
                }
            </div>
            <Amendments evening={evening.clone()} />
            <Placings evening={evening.clone()} />
        </div>
    }
}

fn headline(words: &Words, winners: &[Person]) -> Message {
    match winners {
        [winner] => words.get("evening-won").with("name", &winner.name),
        [first, second] => {
            words.get("evening-shared").with("first", &first.name).with("second", &second.name)
        }
        _ => words.get("evening-shared-widely").with("count", winners.len()),
    }
}

fn draw_step((place, people): Step) -> Html {
    html! {
        <div class={format!("step place-{place}")}>
            <div class="placed">
                for person in people {
                    <span>
                        if place == 1 {
                            <Celebration winners={vec![Side::Named(person.name.clone())]} />
                        } else {
                            <Portrait look={person.look()} />
                        }
                        <PlayerName name={person.name} />
                    </span>
                }
            </div>
            <p>{ verbatim(place) }</p>
        </div>
    }
}

/// It is drawn ahead of need, since a share sheet opens only during the tap that asks for it.
#[hook]
fn use_picture(title: String, day: String, steps: Vec<Step>) -> Option<File> {
    let file = use_state(|| None);
    use_effect_with((title, day, steps), {
        let file = file.setter();
        move |(title, day, steps)| {
            let canvas = picture::draw(title, day, steps);
            spawn_local(async move { file.set(picture::as_file(canvas).await) });
        }
    });
    (*file).clone()
}
