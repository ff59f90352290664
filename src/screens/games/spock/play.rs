//! The play screen: the total, the five options, and the field that takes them typed.

use std::slice;

use super::stage::{Instructions, Question, RoundResult, Total};
use crate::browser::focus;
use crate::model::choice::by_number;
use crate::model::games::spock::{Action, Command, Profile, Response, Roster, TABLE, Turn};
use crate::screens::mind_reader::{OpponentChooser, draw_pick};
use crate::screens::prelude::*;
use crate::store::games::spock::PlayerEdit;

const FIELD: &str = "pick";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: Name,
    pub turn: Turn,
    pub folds_rules: bool,
}

#[component]
pub fn Play(&Props { ref name, turn, folds_rules }: &Props) -> Html {
    let store = use_store();
    let profile = Part::new(Roster::profile(&store.household, name));
    let on_command = store.try_callback({
        let profile = profile.clone();
        move |command| action(&profile, turn, command)
    });
    let on_opponent = store.callback({
        let name = name.clone();
        move |opponent| PlayerEdit::Face(name.clone(), opponent)
    });
    let header = html! {
        <>
            <div class="scoreboard solo">
                <div class="side"><Seated seat={Seat::First} name={profile.name.clone()} /></div>
                <Total rounds={profile.rounds} />
            </div>
            if turn == Turn::Choosing {
                <OpponentChooser chosen={profile.choices.opponent} on_choose={on_opponent} />
                <Instructions name={profile.name.clone()} is_folded={folds_rules} />
            } else if let Turn::Confirming(pick) = turn {
                <Question {pick} on_command={&on_command} />
            }
        </>
    };
    let (step, result) = match turn {
        Turn::Choosing => ("choosing".to_owned(), None),
        Turn::Confirming(pick) => (format!("{pick:?}"), None),
        // Keyed, so that the drama plays again when one result follows another.
        Turn::Revealed(round) => (
            round.id.to_string(),
            Some(html! { <RoundResult key={round.id} profile={&profile} {round} /> }),
        ),
    };
    let keys = {
        let profile = profile.clone();
        move |key: String| key_action(&profile, turn, &key).map(Into::into)
    };
    html! {
        <>
            <GameBoard {step} class={classes!("duel", tints(&store, [name, &Name::computer()]))} is_reveal={result.is_some()} {header} {result} {keys}>
                <WeaponButtons ruleset={&TABLE} on_pick={on_command.reform(Command::Pick)} />
            </GameBoard>
            <Footer {profile} is_confirming={matches!(turn, Turn::Confirming(_))} {on_command} />
        </>
    }
}

/// Taps, keys and typed words all end up here.
fn action(profile: &Profile, turn: Turn, command: Command) -> Option<Action> {
    match command.response(turn, profile.choices.confirms)? {
        Response::Act(action) => Some(action),
        Response::Throw(pick) => {
            let computer =
                draw_pick(profile.choices.opponent, slice::from_ref(profile.memory()), &TABLE)?;
            Some(Action::Throw { pick, computer, opponent: profile.choices.opponent })
        }
    }
}

/// A digit picks, and a letter starts a word in the field.
fn key_action(profile: &Profile, turn: Turn, key: &str) -> Option<Action> {
    if key.parse().is_ok_and(char::is_alphabetic) {
        focus::move_to_id(FIELD);
    }
    action(profile, turn, Command::Pick(*by_number(TABLE.weapons, key)?))
}

#[derive(PartialEq, Properties)]
struct FooterProps {
    profile: Part<Profile>,
    is_confirming: bool,
    on_command: Callback<Command>,
}

#[component]
fn Footer(&FooterProps { ref profile, is_confirming, ref on_command }: &FooterProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let hint = if is_confirming {
        words.get("spock-type-answer-hint")
    } else {
        words.get("spock-type-hint")
    };
    let on_answer = {
        let (words, on_command) = (words.clone(), on_command.clone());
        move |typed: String| {
            let command = Command::parse(&typed, is_confirming, |it| words.tell(&it).text());
            command.map(|command| on_command.emit(command)).map_err(|error| words.tell(&error))
        }
    };
    let name = profile.name.clone();
    let on_flip = store.callback(move |confirms| PlayerEdit::Confirm(name.clone(), confirms));
    html! {
        <div class="duel-footer">
            <TextPrompt id={FIELD} label={words.get("spock-type-pick")} {hint} submit={words.get("go")} passes="1 2 3 4 5" {on_answer} />
            <Switch is_on={profile.choices.confirms} {on_flip}>{ words.get("spock-confirm-each") }</Switch>
            <Button symbol="stop" onpress={on_command.reform(|()| Command::Stop)}>{ words.get("spock-stop") }</Button>
        </div>
    }
}
