//! The saved players, with the means to rename and delete them.

use super::rename::Rename;
use crate::model::games::spock::{Profile, Roster, TABLE};
use crate::model::learner::Opponent;
use crate::screens::mind_reader::Habits;
use crate::screens::prelude::*;
use crate::screens::saving::{LastReport, UnreadableWarning};
use crate::store::games::spock::PlayerEdit;

/// The players shown before `Show more`.
const LEADERS: usize = 25;

/// What is being done to a player.
#[derive(Clone, PartialEq)]
enum Change {
    Rename(Name),
    Delete(Name),
}

#[component]
pub fn Leaderboard() -> Html {
    let (store, words) = (use_store(), use_words());
    let change = use_state(|| None);
    let on_change = use_callback(change.setter(), |change, set| set.set(Some(change)));
    let on_close = use_callback(change.setter(), |(), set| set.set(None));
    let toolbar = html! {
        <Toolbar back_label={words.get("spock-back-to-game")} on_back={store.sender(Journey::Up(Route::of(GameId::Spock)))} />
    };
    if let Some(Change::Rename(name)) = (*change).clone() {
        return html! { <Screen step="rename" {toolbar}><Rename {name} {on_close} /></Screen> };
    }
    html! {
        <Screen step="leaderboard" {toolbar}>

            <div class="page">
                <Heading>{ words.get("spock-leaderboard") }</Heading>
                <p class="lead">{ words.get("spock-leaderboard-order") }</p>
                <UnreadableWarning />
                <LastReport />
                <Ranking {on_change} />
                <LeadersHabits />
            </div>
            if let Some(Change::Delete(name)) = &*change {
                <Confirmation
                    question={words.get("spock-delete-question").with("name", name)}
                    loss={words.get("spock-delete-whole-loss")}
                    confirm={words.get("yes-delete")}
                    on_confirm={store.sender(PlayerEdit::Delete(name.clone()))}
                    {on_close}
                />
            }
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct RankingProps {
    on_change: Callback<Change>,
}

#[component]
fn Ranking(RankingProps { on_change }: &RankingProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let shown = use_state(|| LEADERS);
    let total = Roster::of(&store.household).players.len();
    let columns = vec![
        words.get("spock-column-name"),
        words.get("spock-wins"),
        words.get("spock-losses"),
        words.get("spock-ties"),
        words.get("spock-win-rate"),
        words.get("spock-best-streak"),
        words.get("spock-favourite"),
        words.get("spock-change"),
    ];
    let rows = {
        let (words, on_change, shown) = (words.clone(), on_change.clone(), *shown);
        move |store: Store| {
            let roster = Roster::of(&store.household);
            let ranked = (1..).zip(roster.leaders(shown, words.alphabet()));
            ranked.map(|(place, profile)| row(&words, place, profile, &on_change)).collect()
        }
    };
    html! {
        <div class="card stack leaderboard">
            if total == 0 {
                <p>{ words.get("spock-nobody") }</p>
            } else {
                <StatsTable label={words.get("spock-leaderboard")} {columns} {rows} />
                <ShowMore shown={*shown} {total} on_more={move |more| shown.set(more)} />
            }
        </div>
    }
}

fn row(words: &Words, place: usize, profile: &Profile, on_change: &Callback<Change>) -> Row {
    let (rounds, name) = (profile.rounds, &profile.name);
    let win_rate =
        rounds.win_percent().map(|percent| words.get("percent").with("percent", percent));
    let favourites = words.list(profile.favourites().iter().map(|weapon| words.tell(weapon)));
    let [win_rate, favourites] = [win_rate, favourites]
        .map(|cell| cell.unwrap_or_else(|| words.get("spock-no-figure")).into());
    let begin = |change: Change| on_change.reform(move |()| change.clone());
    let changes = html! {
        <div class="chips">
            <Button label={words.get("rename-named").with("name", name)} onpress={begin(Change::Rename(name.clone()))}>
                { words.get("rename") }
            </Button>
            <Button label={words.get("delete-named").with("name", name)} onpress={begin(Change::Delete(name.clone()))}>
                { words.get("delete") }
            </Button>
        </div>
    };
    let [won, lost, tied, streak] =
        [rounds.won, rounds.lost, rounds.tied, profile.best_streak()].map(verbatim);
    Row {
        name: html! {
            <span class="seated"><span class="place">{ verbatim(place) }</span><Face side={Side::Named(name.clone())} /><PlayerName name={name.clone()} /></span>
        },
        cells: vec![won, lost, tied, win_rate, streak, favourites, changes],
    }
}

/// The habits of the leaders, and of whoever is playing.
#[component]
fn LeadersHabits() -> Html {
    let store = use_store();
    let playing = store.games.spock.player().map(Name::key);
    let card = |(place, profile): (usize, &Profile)| {
        let is_playing = playing.as_ref().is_some_and(|key| *key == profile.name.key());
        (is_playing || place < LEADERS).then(|| {
            html! {
                <Habits
                    key={profile.name.as_str()}
                    ruleset={&TABLE}
                    name={profile.name.clone()}
                    memory={profile.memory().clone()}
                    faces_it={is_playing && profile.choices.opponent == Opponent::MindReader}
                    on_forget={store.sender(PlayerEdit::Forget(profile.name.clone()))}
                />
            }
        })
    };
    let roster = Roster::of(&store.household);
    let cards = roster.players.iter().enumerate().filter_map(card);
    html! { <div class="habits">{ for cards }</div> }
}
