//! What a group sees: everyone's score, whose pick it is, and who beat whom.

use crate::model::games::duel::{Round, Rounds};
use crate::model::hand::Weapon;
use crate::model::{Chair, Chairs, Game, Several, Turn};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ScoresProps {
    pub game: Rounds,
    pub names: Several<Name>,
    /// The round being picked or shown, from 1.
    pub number: usize,
    /// Who has made a pick that is still secret.
    pub picked: Chairs,
}

/// Once the match is over, they are in the order that they finished.
#[component]
pub fn Scores(&ScoresProps { ref game, ref names, number, picked }: &ScoresProps) -> Html {
    let words = use_words();
    let ranking = (game.waits_for() == Turn::Nobody).then(|| game.ranking());
    let order = ranking.map_or_else(|| names.chairs().collect(), |it| it.order());
    let round = match game.length() {
        Some(rounds) => words.get("saw-round").with("number", number).with("rounds", rounds),
        None => words.get("group-round").with("number", number),
    };
    html! {
        <div class="group-scores">
            <p class="round">{ round }</p>
            <ul>
                for (chair, name) in order.into_iter().filter_map(|it| Some((it, names.at(it)?))) {
                    <li class={classes!((game.lives(chair) == Some(0)).then_some("out"))}>
                        <Face side={Side::Named(name.clone())} /><PlayerName name={name.clone()} />
                        if let Some(count) = game.lives(chair) {
                            <Lives {count} />
                        } else {
                            <strong role="img" aria-label={words.get("group-points").with("count", game.points(chair))}>{ verbatim(game.points(chair)) }</strong>
                        }
                        if let Some(place) = ranking.map(|it| it.place(chair)) {
                            <span class="badge" role="img" aria-label={words.get("result-place").with("place", place).with("count", names.len())}>{ verbatim(place) }</span>
                        } else if picked[chair] {
                            <span class="badge" role="img" aria-label={words.get("remote-has-picked").with("name", name)}><Icon symbol="yes" /></span>
                        }
                    </li>
                }
            </ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TurnProps {
    pub name: Name,
}

#[component]
pub fn PassTo(TurnProps { name }: &TurnProps) -> Html {
    let words = use_words();
    html! {
        <div class="turn">
            <Face side={Side::Named(name.clone())} />
            <div><Heading>{ words.get("saw-choose").with("name", name) }</Heading><p>{ words.get("group-no-peeking") }</p></div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rounds,
    pub names: Several<Name>,
}

/// Who won the round or lost a life in it, or after the last one who won the match.
#[component]
pub fn Headline(Props { game, names }: &Props) -> Html {
    let words = use_words();
    let Some(round) = game.revealed().last() else { return Html::default() };
    let with = |outcome| names.chairs().filter(|&it| round.outcome(it) == outcome).collect();
    let out: Vec<_> =
        names.chairs().filter(|&it| round.is_lowest(it) && game.lives(it) == Some(0)).collect();
    let is_over = game.waits_for() == Turn::Nobody;
    let (chairs, one, several): (Vec<_>, _, _) = match game.length() {
        _ if is_over => (
            game.ranking().winners().collect(),
            words.get("duel-won"),
            words.get("group-share-win"),
        ),
        Some(_) => {
            (with(Outcome::Won), words.get("duel-round-won"), words.get("group-share-round"))
        }
        None if out.len() == 1 => (out, words.get("group-is-out"), words.get("group-lose-lives")),
        None => (with(Outcome::Lost), words.get("group-loses-life"), words.get("group-lose-lives")),
    };
    let named: Vec<_> = chairs.into_iter().filter_map(|chair| names.at(chair)).collect();
    let title = match named[..] {
        [] => words.get("duel-round-tied"),
        [name] => one.with("name", name),
        [first, second] if is_over => {
            words.get("result-partners").with("first", first).with("second", second)
        }
        _ => several.with("count", named.len()),
    };
    let winners: Vec<_> = named.into_iter().cloned().map(Side::Named).collect();
    html! {
        if is_over {
            <Winner {winners} {title} />
        } else {
            <div class="winner"><div><Heading>{ title }</Heading></div></div>
        }
    }
}

/// A line for each weapon that was picked, the best first: who picked it, and whom it beat.
#[component]
pub fn Picks(Props { game, names }: &Props) -> Html {
    let Some(&round) = game.revealed().last() else { return Html::default() };
    html! {
        <ul class="card volleys">
            for weapon in round.weapons() {
                <Volley {round} {weapon} names={names.clone()} is_for_lives={game.length().is_none()} />
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
struct VolleyProps {
    round: Round,
    weapon: Weapon,
    names: Several<Name>,
    is_for_lives: bool,
}

#[component]
fn Volley(&VolleyProps { round, weapon, ref names, is_for_lives }: &VolleyProps) -> Html {
    let words = use_words();
    let faces = |chairs: &mut dyn Iterator<Item = Chair>| {
        html! {
            for name in chairs.filter_map(|chair| names.at(chair)) {
                <Face side={Side::Named(name.clone())} /><span class="unseen"><PlayerName name={name.clone()} /></span>
            }
        }
    };
    let points = round.beaten_by(weapon).count();
    let outcome = round.pickers(weapon).next().map(|chair| round.outcome(chair));
    let costs_life = is_for_lives && outcome == Some(Outcome::Lost);
    html! {
        <li class={classes!((outcome == Some(Outcome::Won)).then_some("won"))}>
            <span class="throwers">{ faces(&mut round.pickers(weapon)) }</span>
            <span class="thrown"><Token symbol={weapon.token()} /><span class="unseen">{ words.tell(&weapon) }</span></span>
            <span class="beaten">
                <small>{ if points > 0 { words.get("group-beats") } else { words.get("group-beats-nobody") } }</small>
                { faces(&mut round.beaten_by(weapon)) }
            </span>
            if costs_life {
                <strong role="img" aria-label={words.get("penalty-life")}>{ verbatim("−") }<Icon symbol="heart" /></strong>
            } else {
                <strong dir="ltr" role="img" aria-label={words.get("group-points").with("count", points)}>{ verbatim(format!("+{points}")) }</strong>
            }
        </li>
    }
}
