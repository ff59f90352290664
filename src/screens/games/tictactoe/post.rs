//! Games by link: the list of them, and one game.

use yew::prelude::*;

use super::far::FarBoard;
use super::grid::Grid;
use super::marks::Marked;
use crate::browser::entropy;
use crate::components::{
    Button, Card, Heading, HomeButton, Look, NameForm, Screen, ShareDialog, Token, Toolbar, Warning,
};
use crate::model::games::tictactoe::post::{Action, Delivery, Letter, PostGame};
use crate::model::room::NAME_RULE;
use crate::model::seat::Seat;
use crate::store::games::tictactoe::post::{link_error, route};
use crate::store::{Journey, SessionProblem, use_store};
use crate::words::use_words;

#[component]
pub fn ByLink() -> Html {
    let (store, words) = (use_store(), use_words());
    super::post_storage::use_post(&store);
    if !store.games.tictactoe.post.is_read {
        return Html::default();
    }
    let (state, error) = (&store.games.tictactoe.post, link_error(store.route()));
    let id = Letter::id_in(store.route().query()).filter(|_| error.is_none());
    let (step, content) = match id.and_then(|id| state.link_games.game(id)).cloned() {
        None => ("list", html! { <LinkGames /> }),
        Some(_) if let Some((letter, Delivery::Ahead)) = state.delivery.clone() => {
            ("ahead", html! { <CatchUp {letter} /> })
        }
        Some(game) if game.seat == Seat::Second && game.letter.o.is_none() => {
            ("join", html! { <Join {game} /> })
        }
        Some(game) => ("game", html! { <Posted key={store.route().query()} {game} /> }),
    };
    let problem = state.problem.map(|problem| match problem {
        SessionProblem::Unreadable(why) => words.get("post-unreadable").with("unreadable", why),
        SessionProblem::Unsaved(why) => words.get("post-unsaved").with("storage", why),
    });
    let unknown = (id.is_some() && step == "list").then(|| words.get("post-unknown"));
    let toolbar = html! {
        <Toolbar>
            if step != "list" {
                <Button look={Look::Quiet} onpress={store.sender(Journey::Up(route(None)))}>{ words.get("post-all") }</Button>
            }
            <HomeButton />
        </Toolbar>
    };
    html! {
        <Screen {step} {toolbar}>
            for warning in error.map(|error| words.tell(&error)).into_iter().chain(unknown).chain(problem) {
                <Warning>{ warning }</Warning>
            }
            { content }
        </Screen>
    }
}

#[component]
fn LinkGames() -> Html {
    let (store, words) = (use_store(), use_words());
    let games = store.games.tictactoe.post.link_games.games();
    let no_chance = words.get("not-now");
    let claim = move |x| {
        Ok(Action::Begin { id: entropy::seed().ok_or_else(|| no_chance.clone())?, x, o: None }
            .into())
    };
    let row = |game: &PostGame| {
        let status = match game.letter.game.turn() {
            _ if game.is_unsent => words.get("post-send"),
            None => words.get("post-finished"),
            Some(_) if game.is_own_turn() => words.get("post-your-move"),
            Some(_) => words.get("post-their-move"),
        };
        html! {
            <li>
                <div><Marked seat={Seat::First} name={game.letter.x.clone()} /><Marked seat={Seat::Second} name={game.letter.o.clone()} /></div>
                <Button onpress={store.sender(Journey::To(route(Some(game.letter.id))))}>{ status }</Button>
            </li>
        }
    };
    html! {
        <div class="page centred far-form">
            <div class="fan"><Token symbol="letter" /></div>
            <Heading>{ words.get("post-title") }</Heading>
            <p class="lead">{ words.get("post-lead") }</p>
            <div class="card edged seat-first">
                <NameForm prompt={words.get("remote-who")} rule={NAME_RULE} {claim} invitation={words.get("remote-or-tap")} />
            </div>
            if !games.is_empty() {
                <Card title={words.get("post-all")}><ul class="list games">{ for games.iter().map(row) }</ul></Card>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    game: PostGame,
}

#[component]
fn Join(Props { game }: &Props) -> Html {
    let words = use_words();
    let Letter { id, x, .. } = game.letter.clone();
    html! {
        <div class="page centred far-form">
            <div class="fan"><Token symbol="letter" /></div>
            <Heading>{ words.get("post-invited").with("name", &x) }</Heading>
            <div class="card edged seat-second">
                <NameForm
                    prompt={words.get("remote-who")}
                    rule={NAME_RULE}
                    taken={x}
                    claim={move |name| Ok(Action::Join(id, name).into())}
                    invitation={words.get("remote-or-tap")}
                />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CatchUpProps {
    letter: Letter,
}

#[component]
fn CatchUp(CatchUpProps { letter }: &CatchUpProps) -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <div class="page centred far-form">
            <Heading>{ words.get("post-catch-up") }</Heading>
            <p class="lead">{ words.tell(&Delivery::Ahead) }</p>
            <div class="linked-board"><Grid game={letter.game} /></div>
            <div class="actions">
                <Button look={Look::Primary} onpress={store.sender(Action::CatchUp(letter.clone()))}>{ words.get("unfinished-carry-on") }</Button>
                <Button onpress={store.sender(Journey::Instead(route(None)))}>{ words.get("cancel") }</Button>
            </div>
        </div>
    }
}

#[component]
fn Posted(Props { game }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let is_sending = use_state(|| false);
    let set_sending = use_callback(is_sending.setter(), |is_on, set| set.set(is_on));
    let (id, current) = (game.letter.id, game.as_match());
    let [own, other] = [game.seat, game.seat.other()].map(|seat| current.sides[seat].name());
    let delivery =
        store.games.tictactoe.post.delivery.as_ref().map(|&(_, it)| it).filter(|&it| it != Delivery::Next);
    let remark = match delivery {
        Some(delivery) => Some(html! { <Warning>{ words.tell(&delivery) }</Warning> }),
        None => game
            .has_link_to_send()
            .then(|| html! { <p class="hint">{ words.get("post-send-hint") }</p> }),
    };
    let place =
        game.is_own_turn().then(|| Callback::from(move |square| Action::Place(id, square).into()));
    let again =
        store.seeded(move |id| Action::Begin { id, x: own.clone(), o: Some(other.clone()) });
    html! {
        <>
            <FarBoard {current} {place} {remark}>
                if game.has_link_to_send() {
                    <Button look={Look::Primary} onpress={set_sending.reform(|()| true)}>{ words.get("post-send") }</Button>
                }
                if game.letter.game.ending().is_some() {
                    <Button onpress={again}>{ words.get("play-again") }</Button>
                }
            </FarBoard>
            if *is_sending {
                <ShareDialog
                    title={words.get("post-send")}
                    route={route(None).with_query(game.letter.to_query())}
                    purpose={words.get("post-purpose")}
                    on_sent={store.sender(Action::Sent(id))}
                    on_close={set_sending.reform(|()| false)}
                />
            }
        </>
    }
}
