//! Two taps on pictures that say who plays, and then the game is under way.

use yew::prelude::*;

use crate::model::games::GameId;
use crate::browser::entropy;
use crate::components::{
    Button, ErrorNote, Face, FaceButton, Heading, HomeButton, InviteButton, Look, PeoplePicker,
    Screen, Select, Token, Toolbar, Warning,
};
use crate::model::games::arena::Format;
use crate::model::games::spock::Roster;
use crate::model::name::Name;
use crate::model::level::Level;
use crate::model::games::Variant;
use crate::model::results::{Seating, Side};
use crate::screens::games::arena::KindChooser;
use crate::screens::people::PeopleButton;
use crate::store::{use_store};
use crate::words::{Words, use_words, verbatim};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameId,
}

#[component]
pub fn Chooser(&Props { game: section }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let first = use_state(|| None::<Name>);
    let format = use_state(|| Format::Fair);
    let on_format = use_callback(format.setter(), |format, set| set.set(format));
    let cue_game = use_state(|| Variant::EightBall);
    let on_cue_game = use_callback(cue_game.setter(), |game, set| set.set(game));
    let on_first = use_callback(first.setter(), |name, set| set.set(name));
    let game = match section {
        GameId::Arena => Some(format.game()),
        GameId::Billiards => Some(*cue_game),
        _ => section.variants().next(),
    };
    let Some(game) = game else { return Html::default() };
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
                if section == GameId::Arena {
                    <KindChooser chosen={*format} on_choose={on_format} />
                } else if section == GameId::Billiards {
                    <Select<Variant> label={words.get("home-which-game")} options={cue_games(&words)} chosen={*cue_game} on_choose={on_cue_game} />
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
    let no_room =
        Roster::check_room(store.saves.vault(), first).err().filter(|_| game == Variant::Spock);
    let levels = if section == GameId::Duel || no_room.is_some() { &[] } else { game.levels() };
    let on_second = store.try_callback({
        let first = first.clone();
        move |second| {
            let is_side_by_side = section == GameId::Saw && matches!(second, Side::Named(_));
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
            if let Some(error) = no_room {
                <ErrorNote>{ words.tell(&error) }</ErrorNote>
            }
        </>
    }
}

fn cue_games(words: &Words) -> Vec<(Variant, String)> {
    GameId::Billiards.variants().map(|game| (game, words.tell(&game).text())).collect()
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
