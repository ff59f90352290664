//! The end of an evening.

use gloo::file::File;
use yew::platform::spawn_local;

use super::arc::Bracket;
use super::attendance::Amendments;
use super::table::Placings;
use super::{Props, picture};
use crate::browser::clock;
use crate::model::evening::{Award, Format, Placing, Podium};
use crate::model::household::Change;
use crate::model::people::Person;
use crate::screens::prelude::*;

/// Somebody on the podium.
#[derive(Clone, PartialEq)]
pub struct Step {
    pub place: usize,
    pub person: Person,
    pub award: Message,
}

#[component]
pub fn Ending(Props { evening }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let finish = html! {
        if !store.is_visiting() {
            <Button look={Look::Primary} symbol="yes" onpress={store.sender(Change::Close)}>{ words.get("evening-finish") }</Button>
        }
    };
    html! {
        <div class="page ranking evening">
            if evening.has_results() {
                <Ceremony podium={evening.podium(clock::now())}>{ finish }</Ceremony>
            } else {
                <Heading>{ words.get("evening-unplayed") }</Heading>
                <div class="actions">{ finish }</div>
            }
            <Amendments evening={evening.clone()} />
            if evening.format == Format::Knockout {
                <Bracket evening={evening.clone()} />
            }
            <Placings evening={evening.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CeremonyProps {
    pub podium: Podium,
    /// The way on.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Ceremony(CeremonyProps { podium, children }: &CeremonyProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let step = |(placing, award): (&Placing, Award)| {
        Some(Step {
            place: placing.place,
            person: store.company().get(placing.person)?.clone(),
            award: words.tell(&award),
        })
    };
    let steps: Vec<_> = podium.placings.iter().zip(podium.awards()).filter_map(step).collect();
    let winners: Vec<_> =
        steps.iter().filter(|it| it.place == 1).map(|it| it.person.clone()).collect();
    let (title, day) = (headline(&words, &winners), words.day(podium.at));
    let file = use_picture(title.text(), day, steps.clone());
    html! {
        <>
            <Heading>{ title }</Heading>
            <ol class="podium">{ for steps.into_iter().map(draw_step) }</ol>
            <div class="actions">
                { children.clone() }
                if let Some(file) = file {
                    <DownloadButton file={move |()| file.clone()} share={words.get("evening-share-picture")}>
                        { words.get("evening-save-picture") }
                    </DownloadButton>
                }
            </div>
        </>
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

fn draw_step(Step { place, person, award }: Step) -> Html {
    html! {
        <li class={format!("place-{place}")}>
            if place == 1 {
                <span class="crown"><Icon symbol="crown" /></span>
                <Celebration winners={vec![Side::Named(person.name.clone())]} />
            } else {
                <Portrait look={person.look()} />
            }
            <PlayerName name={person.name} />
            <p class="step"><strong>{ verbatim(place) }</strong>{ award }</p>
        </li>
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
