//! Everything before the first deal: the welcome, the names and the roll.

use super::card::{Health, Scores};
use super::choices::{LookButton, NextMatch};
use super::figure::Figure;
use crate::model::games::arena::{Abilities, Action, LinkError, NAME_RULE, default_name};
use crate::screens::prelude::*;

#[component]
pub fn Welcome() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <div class="page centred">
            <Heading>{ words.get("arena-welcome") }</Heading>
            <div class="page"><p class="lead">{ words.get("arena-tagline") }</p><Poster /></div>
            <div class="actions">
                <Button symbol="go-on" look={Look::Primary} onpress={store.sender(Action::AskNames)}>
                    { words.get("arena-enter") }
                </Button>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub error: LinkError,
}

#[component]
pub fn DamagedLink(LinkProps { error }: &LinkProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let title = match error {
        LinkError::Newer => words.get("arena-link-too-new"),
        _ => words.get("arena-link-damaged"),
    };
    html! {
        <div class="page centred">
            <Heading>{ title }</Heading>
            <div class="page">
                <Warning>{ words.get("arena-link-refused").with("problem", words.tell(error)) }</Warning>
                <Poster />
            </div>
            <div class="actions">
                <Button look={Look::Primary} onpress={store.sender(Journey::To(Route::of(GameId::Arena)))}>
                    { words.get("arena-go") }
                </Button>
            </div>
        </div>
    }
}

#[component]
fn Poster() -> Html {
    html! {
        <div class="colosseum poster">
            <Icon symbol="stands" />
            <div class="sand">
                for seat in Seat::BOTH {
                    <div class="corner"><Figure {seat} /></div>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct NameProps {
    /// The first fighter's name, once it is the second's that is asked for.
    pub first: Option<Name>,
}

#[component]
pub fn AskName(NameProps { first }: &NameProps) -> Html {
    let words = use_words();
    let (seat, prompt) = match first {
        None => (Seat::First, words.get("arena-first-name")),
        Some(_) => (Seat::Second, words.get("arena-second-name")),
    };
    html! {
        <div class="welcome recruit">
            <Figure {seat} />
            <Heading>{ words.get("arena-name-fighter") }</Heading>
            <p class="lead">{ words.get("arena-name-lead") }</p>
            <div class={classes!("card", "edged", seat_class(seat))}>
                <NameForm
                    {prompt}
                    rule={NAME_RULE}
                    taken={first.clone()}
                    offered={default_name(first.as_ref())}
                    claim={|name| Ok(Action::Join(name).into())}
                />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LineupProps {
    pub names: [Name; 2],
    /// Their abilities, once those are rolled.
    #[prop_or_default]
    pub bare: Option<[Abilities; 2]>,
}

#[component]
pub fn Lineup(LineupProps { names, bare }: &LineupProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let title =
        if bare.is_some() { words.get("arena-rolled") } else { words.get("arena-unrolled") };
    html! {
        <div class="page centred">
            <Heading>{ title }</Heading>
            <div class="cards">
                for seat in Seat::BOTH {
                    <div class={classes!("card", "edged", "recruit", seat_class(seat))}>
                        <Figure {seat} />
                        <div class="title"><Seated {seat} name={names[seat].clone()} /></div>
                        <Scores bare={bare.map(|bare| bare[seat])} />
                        <Health abilities={bare.map(|bare| bare[seat])} />
                        <LookButton {seat} />
                    </div>
                }
            </div>
            <NextMatch />
            <div class="actions">
                if bare.is_some() {
                    <Button symbol="play" look={Look::Primary} onpress={store.seeded(Action::Deal)}>{ words.get("arena-new-match") }</Button>
                } else {
                    <Button symbol="go-on" look={Look::Primary} onpress={store.seeded(Action::Roll)}>{ words.get("arena-roll") }</Button>
                    <Button onpress={store.sender(Action::AskNames)}>{ words.get("arena-change-names") }</Button>
                }
            </div>
        </div>
    }
}
