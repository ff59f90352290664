//! The three opening questions, and goodbye.

use super::email::{EmailHint, EmailLink};
use crate::model::games::tictactoe::{Action, Email, Link, MenuItem, Mode, NAME_RULE, Visit};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub seat: Seat,
}

#[component]
pub fn AskName(&NameProps { seat }: &NameProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let visit = &store.games.tictactoe.session.visit;
    let (prompt, lead) = match seat {
        Seat::First => (words.get("tictactoe-name"), words.get("tictactoe-tagline")),
        Seat::Second => {
            (words.get("tictactoe-guest-name"), to_host(words.get("tictactoe-guest-lead"), visit))
        }
    };
    let [taken, offered] = visit.names().map(Option::<&_>::cloned);
    html! {
        <Question {lead}>
            <NameForm
                {prompt}
                rule={NAME_RULE}
                {taken}
                {offered}
                preset={visit.link().name.clone()}
                claim={|name| Ok(Action::Join(name).into())}
                seat={Callback::from(|name| Action::Seat(name).into())}
            />
        </Question>
    }
}

#[component]
pub fn AskEmail() -> Html {
    let (store, words) = (use_store(), use_words());
    let visit = &store.games.tictactoe.session.visit;
    let on_answer = {
        let (store, words) = (store.clone(), words.clone());
        move |typed: String| {
            let email = Email::parse(&typed).map_err(|error| words.tell(&error))?;
            store.dispatch(Action::Address(Some(email)));
            Ok(())
        }
    };
    html! {
        <Question lead={to_host(words.get("tictactoe-welcome"), visit)}>
            <TextPrompt
                id="email"
                label={words.get("email-question")}
                hint={words.get("email-use")}
                submit={words.get("continue")}
                is_main=true
                inputmode="email"
                preset={visit.link().email.clone()}
                {on_answer}
            />
            <Button onpress={store.sender(Action::Address(None))}>{ words.get("email-skip") }</Button>
        </Question>
    }
}

#[derive(PartialEq, Properties)]
struct QuestionProps {
    lead: Message,
    children: Html,
}

#[component]
fn Question(QuestionProps { lead, children }: &QuestionProps) -> Html {
    let words = use_words();
    html! {
        <div class="welcome">
            <Fan symbols={vec!["X", "grid", "O"]} />
            <Heading>{ words.get("tictactoe-title") }</Heading>
            <p class="lead">{ lead }</p>
            <div class="card stack edged">{ children.clone() }</div>
        </div>
    }
}

#[component]
pub fn TicTacToeMenu() -> Html {
    let (store, words) = (use_store(), use_words());
    let visit = &store.games.tictactoe.session.visit;
    let entry =
        |symbol, label, item| MenuEntry { symbol, label, action: Action::Choose(item).into() };
    let entries = vec![
        entry("computer", words.get("tictactoe-play-computer"), MenuItem::Play(Mode::Single)),
        entry("pair", words.get("tictactoe-two-players"), MenuItem::Play(Mode::TwoPlayer)),
        entry("computers", words.get("tictactoe-computers"), MenuItem::Play(Mode::Computers)),
        entry("chart", words.get("analysis"), MenuItem::Analysis),
        entry("door", words.get("tictactoe-exit"), MenuItem::Exit),
    ];
    html! {
        <div class="page centred five">
            <Heading>{ words.get("tictactoe-title") }</Heading>
            <p class="lead">{ to_host(words.get("tictactoe-menu-lead"), visit) }</p>
            <EmailHint />
            <Menu {entries} preset={visit.link().mode.clone()} />
        </div>
    }
}

#[component]
pub fn Goodbye() -> Html {
    let (store, words) = (use_store(), use_words());
    let visit = &store.games.tictactoe.session.visit;
    let (own, watched) = visit.own_and_watched();
    html! {
        <div class="page centred">
            <Fan symbols={vec!["door"]} />
            <Heading>{ words.get("goodbye") }</Heading>
            <p class="lead">{ to_host(words.get("tictactoe-thanks"), visit).with("games", own) }</p>
            if watched > 0 {
                <p class="lead">{ words.get("tictactoe-watched").with("games", watched) }</p>
            }
            <div class="actions">
                <Button symbol="again" look={Look::Primary} onpress={store.sender(Action::Open(Link::default()))}>
                    { words.get("start-again") }
                </Button>
                <EmailLink />
            </div>
        </div>
    }
}

/// Fills in `$name` with that of the person whose visit this is.
pub fn to_host(message: Message, visit: &Visit) -> Message {
    match visit.names()[Seat::First] {
        Some(name) => message.with("name", name),
        None => message.with("name", ""),
    }
}
