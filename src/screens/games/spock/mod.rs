//! The screens of Scissors, paper, rock, lizard, Spock.

mod farewell;
mod leaderboard;
mod play;
mod rename;
mod saved;
mod stage;
mod welcome;

use super::Screens;
use crate::model::games::spock::{Action, Roster, TABLE, Turn};
use crate::model::household::Household;
use crate::screens::mind_reader::{Habits, OpponentChooser, ReaderButton};
use crate::screens::prelude::*;
use crate::store::games::spock::{PlayerEdit, SpockState};

const LEADERBOARD: &str = "leaderboard";

impl Screens for SpockState {
    fn screen() -> Html {
        html! { <Spock /> }
    }

    fn obstacle(state: &State, name: &Name, words: &Words) -> Option<Message> {
        Roster::check_room(&state.household, name).err().map(|why| words.tell(&why))
    }

    fn restoring(here: &Household, merged: &Household, words: &Words) -> Option<(Message, usize)> {
        Some((
            words.get("restore-rounds-added"),
            usize::try_from(Roster::of(merged).rounds().saturating_sub(Roster::of(here).rounds()))
                .ok()?,
        ))
    }

    fn saved() -> Html {
        html! { <saved::PlayerList /> }
    }
}

#[component]
fn Spock() -> Html {
    let (store, words) = (use_store(), use_words());
    let asked_by = use_state(|| None);
    if store.route().page() == LEADERBOARD {
        return html! { <leaderboard::Leaderboard /> };
    }
    let visit = &*store.games.spock;
    if !store.household.is_read {
        return html! { <Screen step="reading"><></></Screen> };
    }
    let gone = visit
        .player()
        .filter(|name| store.household.is_whole() && Roster::find(&store.household, name).is_none())
        .cloned();
    // Whoever has played a round has seen the rules.
    let has_played = |name| Roster::profile(&store.household, name).rounds.total() > 0;
    let folds_rules = visit.player().is_some_and(has_played) && asked_by.as_ref() != visit.player();
    let offers_rules = match visit.turn() {
        Some(Turn::Choosing) => folds_rules,
        turn => matches!(turn, Some(Turn::Revealed(_))),
    };
    let player = visit.player().cloned();
    let show_rules = store.sender(Action::GoBack).reform(move |()| asked_by.set(player.clone()));
    let (step, content) = match (visit.player().filter(|_| gone.is_none()).cloned(), visit.turn()) {
        (Some(name), Some(turn)) => ("play", html! { <play::Play {name} {turn} {folds_rules} /> }),
        (Some(name), None) => ("stopped", html! { <farewell::Farewell {name} /> }),
        _ => ("welcome", html! { <welcome::Welcome {gone} /> }),
    };
    let to_leaderboard = Journey::To(Route::page_of(GameId::Spock, LEADERBOARD));
    let toolbar = html! {
        <Toolbar>
            if step != "play" {
                <InviteButton game={GameId::Spock} />
            }
            if let Some(name) = visit.player().filter(|_| step == "play") {
                <Reader name={name.clone()} />
            }
            if offers_rules {
                <Button look={Look::Quiet} onpress={show_rules}>
                    { words.get("spock-instructions") }
                </Button>
            }
            <Button look={Look::Quiet} onpress={store.sender(to_leaderboard)}>
                { words.get("spock-leaderboard") }
            </Button>
        </Toolbar>
    };
    html! { <Screen {step} {toolbar}>{ content }</Screen> }
}

#[derive(PartialEq, Properties)]
struct ReaderProps {
    name: Name,
}

#[component]
fn Reader(ReaderProps { name }: &ReaderProps) -> Html {
    let store = use_store();
    let (profile, player) = (Roster::profile(&store.household, name), name.clone());
    html! {
        <ReaderButton>
            <OpponentChooser chosen={profile.choices.opponent} on_choose={store.callback(move |it| PlayerEdit::Face(player.clone(), it))} />
            <Habits
                ruleset={&TABLE}
                name={profile.name.clone()}
                memory={profile.memory().clone()}
                faces_it=true
                on_forget={store.sender(PlayerEdit::Forget(name.clone()))}
            />
        </ReaderButton>
    }
}
