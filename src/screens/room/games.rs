//! Suggesting the next game, and who plays it.

use super::news;
use crate::browser::entropy;
use crate::model::Lineup;
use crate::model::room::{Command, View};
use crate::screens::prelude::*;

/// Each suggests its game to the two who are marked.
#[component]
pub fn GameTiles() -> Html {
    let (store, words) = (use_store(), use_words());
    let chosen = use_state(|| None::<[Name; 2]>);
    let Some((view, now)) = store.room.view().and_then(|view| Some((view, view.lineup()?))) else {
        return Html::default();
    };
    let everyone = candidates(view);
    let is_present = |pair: &[Name; 2]| pair.iter().all(|name| everyone.contains(name));
    let Some(names) = (*chosen).clone().filter(is_present).or_else(|| usual_pair(view, &everyone))
    else {
        return html! { <p class="lead">{ words.get("room-waiting") }</p> };
    };
    let mark = |name: &Name| {
        let [first, second] = names.clone();
        let pair = if *name == second { [second, first] } else { [second, name.clone()] };
        let (chosen, picture) =
            (chosen.setter(), html! { <Face side={Side::Named(name.clone())} /> });
        html! {
            <FaceButton {picture} is_on={names.contains(name)} onpress={move |()| chosen.set(Some(pair.clone()))}>
                <PlayerName name={name.clone()} />
            </FaceButton>
        }
    };
    // One that is the same game for any number is among the group's.
    let games = [(GameId::FIRST.usual(), true)]
        .into_iter()
        .chain(Variant::ALL.map(|game| (game, false)))
        .filter(|(game, _)| game.seats(2) && !(game.is_for_groups() && game.ways().is_empty()));
    let tile = |(game, is_side_by_side)| {
        let next = Lineup {
            game: Some(game),
            is_side_by_side,
            starter: now.starter.other(),
            ..now.between(names.clone())
        };
        let symbol = if game.has_two_ways() && !is_side_by_side {
            game.game().symbol()
        } else {
            game.symbol()
        };
        let title = news::title(&words, &next);
        let onpress = store.try_callback(move |()| {
            Some(Command::Propose(Lineup { id: entropy::seed()?, ..next.clone() }))
        });
        html! { <FaceButton picture={html! { <Token {symbol} /> }} {onpress}>{ title }</FaceButton> }
    };
    html! {
        <>
            <h3>{ words.get("group-title") }</h3>
            <GroupTiles />
            <h3>{ words.get("room-for-two") }</h3>
            if everyone.len() > 2 {
                <div class="faces room-games pair" role="group" aria-label={words.get("home-who-plays")}>{ for everyone.iter().map(mark) }</div>
            }
            <div class="faces room-games">{ for games.map(tile) }</div>
            <p class="hint">{ words.get("room-no-mind-reader") }</p>
        </>
    }
}

/// The room's players, and anyone else at the host's device who is seated.
pub(super) fn candidates(view: &View) -> Vec<Name> {
    let seated = view.bulletin.seated().filter(|name| view.bulletin.player(name).is_none());
    view.bulletin.players.iter().map(|player| &player.name).chain(seated).cloned().collect()
}

/// The last two if one of them is here, and otherwise this device's player and the first other.
fn usual_pair(view: &View, everyone: &[Name]) -> Option<[Name; 2]> {
    let last = <[Name; 2]>::try_from(view.bulletin.seated().cloned().collect::<Vec<_>>()).ok();
    let last = last.filter(|names| names.iter().any(|name| view.is_here(name)));
    let own = everyone.iter().find(|name| view.is_here(name)).or(everyone.first())?;
    last.or_else(|| Some([everyone.iter().find(|&name| name != own)?.clone(), own.clone()]))
}
