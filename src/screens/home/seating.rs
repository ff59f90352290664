//! Two taps on pictures that say who plays, and then the game is under way.

use crate::screens::prelude::*;
use crate::screens::games;
use crate::browser::entropy;
use crate::model::level::Level;
use crate::model::results::{Seating, Side};
use crate::screens::people::PeopleButton;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameId,
}

#[component]
pub fn Chooser(&Props { game: section }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let first = use_state(|| None::<Name>);
    let variant = use_state(|| section.usual());
    let on_first = use_callback(first.setter(), |name, set| set.set(name));
    let game = *variant;
    let title = match &*first {
        None => words.get("home-who-plays"),
        Some(name) => words.get("home-who-with").with("name", name),
    };
    let toolbar = html! {
        <Toolbar>
            if first.is_some() {
                <Button look={Look::Quiet} onpress={on_first.reform(|()| None)}>{ words.get("home-change-player") }</Button>
            } else {
                <InviteButton game={section} />
            }
            <HomeButton />
        </Toolbar>
    };
    html! {
        <Screen step={if first.is_some() { "second" } else { "first" }} {toolbar}>
            <div class="page centred chooser">
                <div class="fan">
                    <Token symbol={section.symbol()} />
                    if let Some(name) = (*first).clone() {
                        <Face side={Side::Named(name)} />
                    }
                </div>
                <Heading>{ &title }</Heading>
                if let Some(chooser) = games::variants(section, game, Callback::from(move |it| variant.set(it)), &words) {
                    { chooser }
                } else {
                    <p class="lead">{ words.get("home-about").with("game", section.key()) }</p>
                }
                if let Some(way) = store.way_back_into(section) {
                    <Warning>
                        <p>{ words.get("new-game-replaces").with("game", words.tell(&section)) }</p>
                        <Button onpress={store.sender(way)}>{ words.get("unfinished-carry-on") }</Button>
                    </Warning>
                }
                <div class="card">
                    if let Some(first) = (*first).clone() {
                        <Opponents {section} {first} {game} />
                    } else {
                        <PeoplePicker label={title} on_name={on_first.reform(Some)}>
                            <PeopleButton>{ words.get("add-people") }</PeopleButton>
                        </PeoplePicker>
                    }
                </div>
            </div>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct OpponentsProps {
    section: GameId,
    first: Name,
    game: Variant,
}

#[component]
fn Opponents(&OpponentsProps { section, ref first, game }: &OpponentsProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let obstacle = games::obstacle(section, &store, first, &words);
    // A variant that has a game of its own name meets the computer there.
    let is_elsewhere = GameId::with_key(game.token()).is_some_and(|own| own != section);
    let levels = if is_elsewhere || obstacle.is_some() { &[] } else { game.levels() };
    let on_second = store.try_callback({
        let first = first.clone();
        move |second| {
            let is_side_by_side = section == GameId::FIRST && matches!(second, Side::Named(_));
            Some(Seating {
                game,
                first: first.clone(),
                second,
                is_side_by_side,
                seed: entropy::seed()?,
            })
        }
    });
    html! {
        <>
            <PeoplePicker label={words.get("opponent")} taken={first.clone()} on_name={on_second.reform(Side::Named)} />
            <div class="faces computers">
                for (stars, &level) in (1..).zip(levels) {
                    <FaceButton picture={computer(level, stars)} onpress={on_second.reform(move |()| Side::Computer(level))}>
                        { words.get("computer-at").with("level", level.token()) }
                    </FaceButton>
                }
            </div>
            if let Some(obstacle) = obstacle {
                <ErrorNote>{ obstacle }</ErrorNote>
            }
        </>
    }
}

/// The stars say how strong it is to someone who cannot read.
fn computer(level: Level, stars: usize) -> Html {
    html! {
        <>
            <Token symbol={if level == Level::MindReader { "crystal-ball" } else { "computer" }} />
            <span class="stars" aria-hidden="true">{ verbatim("★".repeat(stars)) }</span>
        </>
    }
}
