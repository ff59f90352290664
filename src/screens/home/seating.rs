//! Two taps on pictures that say who plays, and then the game is under way.

use crate::browser::entropy;
use crate::model::{Level, Seating};
use crate::screens::games;
use crate::screens::people::{AidsButton, PeopleButton};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameId,
}

#[component]
pub fn Chooser(&Props { game: section }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let first = use_state(|| None::<Name>);
    let (variant, is_side_by_side) = (use_state(|| section.usual()), use_state(|| false));
    let side_by_side = *is_side_by_side;
    let on_first = use_callback(first.setter(), |name, set| set.set(name));
    let game = *variant;
    let to_group = store.callback(|game| Journey::To(Route::Group(game)));
    let on_variant =
        Callback::from(
            move |game: Variant| {
                if game.seats(2) { variant.set(game) } else { to_group.emit(game) }
            },
        );
    let unfinished = [section, game.game()]
        .into_iter()
        .find_map(|venue| Some((venue, store.way_back_into(venue)?)));
    let title = match &*first {
        None => words.get("home-who-plays"),
        Some(name) => words.get("home-who-with").with("name", name),
    };
    let toolbar = html! {
        <Toolbar>
            if games::has_aids(section) {
                <AidsButton />
            }
            if first.is_some() {
                <Button look={Look::Quiet} onpress={on_first.reform(|()| None)}>{ words.get("home-change-player") }</Button>
            } else {
                <InviteButton game={section} />
            }
            if first.is_none() && games::has_menu(section) {
                <Button look={Look::Quiet} symbol="more" onpress={store.sender(Journey::To(store.navigation.places.of(section)))}>
                    { words.get("menu") }
                </Button>
            }
        </Toolbar>
    };
    html! {
        <Screen step={if first.is_some() { "second" } else { "first" }} {toolbar}>
            <div class="page centred chooser">
                { games::how_to(game) }
                <div class="winner">
                    if let Some(name) = (*first).clone() {
                        <Face side={Side::Named(name)} />
                    }
                    <Heading>{ &title }</Heading>
                </div>
                if let Some(chooser) = games::variants(section, game, on_variant, &words) {
                    { chooser }
                } else if game.has_two_ways() {
                    <TwoWays is_side_by_side={side_by_side} on_choose={move |way| is_side_by_side.set(way)} />
                } else {
                    <p class="lead">{ words.get("home-about").with("game", section.key()) }</p>
                }
                if let Some((venue, way)) = unfinished {
                    <Warning>
                        <p>{ words.get("new-game-replaces").with("game", store.title_of(venue, &words)) }</p>
                        <Button symbol="play" onpress={store.sender(way)}>{ words.get("unfinished-carry-on") }</Button>
                    </Warning>
                }
                <div class="card">
                    if let Some(first) = (*first).clone() {
                        <Opponents {section} {first} {game} is_side_by_side={side_by_side} />
                    } else {
                        <PeoplePicker label={title} on_name={on_first.reform(Some)}>
                            <PeopleButton>{ words.get("add-people") }</PeopleButton>
                            if game.is_for_groups() {
                                <FaceButton picture={html! { <Token symbol="group" /> }} onpress={store.sender(Journey::To(Route::Group(game)))}>
                                    { words.get("group-title") }
                                </FaceButton>
                            }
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
    /// Whether two people are each to play the computer.
    is_side_by_side: bool,
}

#[component]
fn Opponents(
    &OpponentsProps { section, ref first, game, is_side_by_side }: &OpponentsProps,
) -> Html {
    let (store, words) = (use_store(), use_words());
    let obstacle = games::obstacle(section, &store, first, &words);
    // A variant that has a game of its own name meets the computer there.
    let is_elsewhere = GameId::with_key(game.token()).is_some_and(|own| own != section);
    let levels = if is_elsewhere || obstacle.is_some() { &[] } else { game.levels() };
    let on_second = store.try_callback({
        let first = first.clone();
        move |second| {
            let is_side_by_side = is_side_by_side && matches!(second, Side::Named(_));
            Some(Seating {
                is_side_by_side,
                seed: entropy::seed()?,
                ..Seating::new(game, first.clone(), second)
            })
        }
    });
    html! {
        <>
            <PeoplePicker label={words.get("opponent")} taken={first.clone()} on_name={on_second.reform(Side::Named)} />
            <Computers {levels} on_level={on_second.reform(Side::Computer)} />
            if let Some(obstacle) = obstacle {
                <ErrorNote>{ obstacle }</ErrorNote>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ComputersProps {
    pub levels: &'static [Level],
    pub on_level: Callback<Level>,
}

#[component]
pub fn Computers(ComputersProps { levels, on_level }: &ComputersProps) -> Html {
    let words = use_words();
    html! {
        <div class="faces computers">
            for (stars, &level) in (1..).zip(*levels) {
                <FaceButton picture={computer(level, stars)} onpress={on_level.reform(move |()| level)}>
                    { words.get("computer-at").with("level", level.token()) }
                </FaceButton>
            }
        </div>
    }
}

/// The stars say how strong it is to someone who cannot read.
fn computer(level: Level, stars: usize) -> Html {
    html! {
        <>
            <Face side={Side::Computer(level)} />
            <span class="stars" aria-hidden="true">{ verbatim("★".repeat(stars)) }</span>
        </>
    }
}
