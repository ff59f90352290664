//! A game for a group: a tap on everyone who plays, and one on Play.

use super::seating::Computers;
use crate::browser::entropy;
use crate::model::{Seating, Way};
use crate::screens::games;
use crate::screens::people::{AidsButton, PeopleButton};
use crate::screens::prelude::*;

#[derive(Clone, PartialEq)]
struct Choices {
    game: Variant,
    way: Option<Way>,
    sides: Vec<Side>,
}

impl Choices {
    /// A game that a group has ways of playing is another game for two.
    fn counts(&self) -> impl Iterator<Item = usize> {
        self.game.counts().iter().copied().filter(|&count| count > 2 || self.game.ways().is_empty())
    }

    fn flip(&mut self, side: Side) {
        match self.sides.iter().position(|it| *it == side).filter(|_| side.name().is_some()) {
            Some(place) => _ = self.sides.remove(place),
            None if self.sides.len() < self.game.most_players() => self.sides.push(side),
            None => {}
        }
    }

    /// In the order that they were tapped, but from the first person on. Partners stay together.
    fn in_order(&self) -> Vec<Side> {
        let mut sides = self.sides.clone();
        let first = sides.iter().position(|it| it.name().is_some()).unwrap_or_default();
        let within_pair = if self.game.has_partners() { first % 2 } else { 0 };
        if within_pair > 0 {
            sides.swap(first, first - 1);
        }
        sides.rotate_left(first - within_pair);
        sides
    }

    fn seating(&self) -> Option<Seating> {
        let seating = Seating::of(self.game, &self.in_order())?;
        self.counts()
            .any(|it| it == self.sides.len())
            .then_some(Seating { way: self.way, ..seating })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Variant,
}

#[component]
pub fn GroupChooser(&Props { game }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let choices = use_state(|| {
        let in_room = store.room.playing().into_iter().flat_map(|view| &view.bulletin.players);
        let sides = in_room.take(game.most_players()).map(|it| Side::Named(it.name.clone()));
        Choices { game, way: None, sides: sides.collect() }
    });
    let (game, seating) = (choices.game, choices.seating());
    let marked: Vec<_> = choices.sides.iter().filter_map(Side::name).cloned().collect();
    let on_side = edit(&choices, Choices::flip);
    let title = words.get("group-name").with("game", game.family());
    let toolbar = html! {
        <Toolbar>
            if games::has_aids(game.game()) {
                <AidsButton />
            }
            <InviteButton />
        </Toolbar>
    };
    let is_idle = seating.is_none();
    let on_play =
        store.try_callback(move |()| Some(Seating { seed: entropy::seed()?, ..seating.clone()? }));
    html! {
        <Screen step="group" {toolbar}>
            <div class="page centred chooser group">
                <div class="winner">
                    <Token symbol={game.family_symbol()} />
                    <div><Heading>{ title }</Heading><p>{ words.get("group-about").with("game", game.family()) }</p></div>
                </div>
                <Options choices={choices.clone()} />
                <div class="card">
                    <PeoplePicker label={words.get("home-who-plays")} {marked} on_name={on_side.reform(Side::Named)}>
                        <PeopleButton>{ words.get("add-people") }</PeopleButton>
                    </PeoplePicker>
                    <Computers levels={game.levels()} on_level={on_side.reform(Side::Computer)} />
                </div>
                <Chosen choices={choices.clone()} />
                <div class="actions">
                    <Button symbol="play" look={Look::Primary} {is_idle} onpress={on_play}>{ words.get("evening-play") }</Button>
                </div>
            </div>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct PartProps {
    choices: UseStateHandle<Choices>,
}

#[component]
fn Options(PartProps { choices }: &PartProps) -> Html {
    let (words, game) = (use_words(), choices.game);
    let alike = Variant::ALL.into_iter().filter(|&it| it.family() == game.family());
    let games: Vec<_> = alike.map(|it| (it, words.tell(&it).text())).collect();
    let ways: Vec<_> =
        game.ways().iter().map(|&it| (it, words.get("group-way").with("way", it).text())).collect();
    html! {
        if let Some(chosen) = game.way_for(game.most_players(), choices.way) {
            <div class="group-options">
                if games.len() > 1 {
                    <Segments<Variant> label={words.get("home-which-game")} options={games} chosen={game} on_choose={edit(choices, |it, game| it.game = game)} />
                }
                <Segments<Way> label={words.get("group-which-way")} options={ways} {chosen} on_choose={edit(choices, |it, way| it.way = Some(way))} />
            </div>
        }
    }
}

/// Who has been tapped, with an empty place for each who is still needed. Another tap takes one away.
#[component]
fn Chosen(PartProps { choices }: &PartProps) -> Html {
    let words = use_words();
    let (sides, game) = (choices.in_order(), choices.game);
    let people = sides.iter().filter_map(Side::name).count();
    let needed = choices.counts().find(|&count| count >= sides.len()).unwrap_or_default();
    let missing = needed.saturating_sub(sides.len()).max(usize::from(people == 0));
    let place = |index: usize| {
        let Some(side) = sides.get(index) else { return html! { <span class="vacant" /> } };
        let name = side.name().cloned().or_else(|| Some(Name::computer_at(side.level()?)));
        let mut left = sides.clone();
        left.remove(index);
        let onclick = edit(choices, move |it, _| it.sides.clone_from(&left));
        html! {
            <button type="button" class="face-button" aria-label={name.map(|it| words.get("group-leave-out").with("name", &it).text())} {onclick}>
                <Face side={side.clone()} />
            </button>
        }
    };
    html! {
        <div class="chosen">
            <div class="faces">
                for index in 0..needed {
                    if game.has_partners() && index == 2 {
                        <strong>{ words.get("group-against") }</strong>
                    }
                    { place(index) }
                }
            </div>
            <p role="status">
                if missing > 0 {
                    { words.get("group-needs").with("count", missing) }
                } else {
                    { words.get("group-ready").with("count", sides.len()) }
                }
            </p>
        </div>
    }
}
