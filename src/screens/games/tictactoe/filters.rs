//! Choosing whose moves the analysis counts, in which games, and what it shows of them.

use super::marks::number;
use crate::model::games::tictactoe::{Mode, Preferences, Record, Statistic, mark};
use crate::screens::prelude::*;

/// More would make the list slow to open and no easier to use.
const MAX_NAMES: usize = 500;

#[component]
pub fn Filters() -> Html {
    let (store, words) = (use_store(), use_words());
    let Preferences { filter, scope, statistic, .. } =
        store.games.tictactoe.session.preferences.clone();
    let seats = Seat::BOTH.map(|seat| {
        (
            Some(seat),
            words.get("analysis-seat").with("number", number(seat)).with("mark", mark(seat)).text(),
        )
    });
    let modes = [
        (None, words.get("analysis-all-modes")),
        (Some(Mode::Single), words.get("analysis-against-computer")),
        (Some(Mode::TwoPlayer), words.get("tictactoe-two-players")),
        (Some(Mode::Computers), words.get("tictactoe-computers")),
    ];
    html! {
        <div class="card filters">
            <Segments<Option<Seat>>
                label={words.get("tictactoe-player")}
                options={[&seats[..], &[(None, words.get("analysis-both-marks").text())]].concat()}
                chosen={Some(filter.seat).filter(|_| !scope.has_both_marks)}
                on_choose={prefer(&store, |it, seat: Option<_>| (it.filter.seat, it.scope.has_both_marks) = (seat.unwrap_or(Seat::First), seat.is_none()))}
            />
            <Segments<Statistic>
                label={words.get("analysis-statistic")}
                options={Statistic::ALL.map(|it| (it, statistic_name(&words, it).text())).to_vec()}
                chosen={statistic}
                on_choose={prefer(&store, |it, statistic| it.statistic = statistic)}
            />
            <Select<Option<Name>>
                label={words.get("analysis-name")}
                options={names(&store, &words, filter.name.as_ref())}
                chosen={filter.name}
                on_choose={prefer(&store, |it, name| it.filter.name = name)}
            />
            <Select<Option<Mode>>
                label={words.get("analysis-game-mode")}
                options={modes.map(|(mode, name)| (mode, name.text())).to_vec()}
                chosen={filter.mode}
                on_choose={prefer(&store, |it, mode| it.filter.mode = mode)}
            />
            <DateField label={words.get("analysis-from")} value={scope.days[0].clone()} on_change={prefer(&store, |it, day| it.scope.days[0] = day)} />
            <DateField label={words.get("analysis-until")} value={scope.days[1].clone()} on_change={prefer(&store, |it, day| it.scope.days[1] = day)} />
            <Switch
                is_on={filter.skips_computers}
                on_flip={prefer(&store, |it, is_on| it.filter.skips_computers = is_on)}
            >
                { words.get("analysis-skip-computers") }
            </Switch>
        </div>
    }
}

pub fn statistic_name(words: &Words, statistic: Statistic) -> Message {
    match statistic {
        Statistic::Frequency => words.get("analysis-frequency"),
        Statistic::Mean => words.get("analysis-mean"),
        Statistic::Median => words.get("analysis-median"),
        Statistic::Mode => words.get("analysis-mode"),
    }
}

fn names(store: &Store, words: &Words, chosen: Option<&Name>) -> Vec<(Option<Name>, String)> {
    let mut names = Record::of(&store.household).names(MAX_NAMES);
    // The chosen name stays on offer after its last game is deleted, so the filter is never unseen.
    names.extend(chosen.filter(|name| !names.contains(name)).cloned());
    let options = names.iter().map(|name| (Some(name.clone()), words.name(name)));
    [(None, words.get("analysis-everyone").text())].into_iter().chain(options).collect()
}

/// A callback that changes one of the preferences.
fn prefer<T: 'static>(store: &Store, change: fn(&mut Preferences, T)) -> Callback<T> {
    let preferences = store.games.tictactoe.session.preferences.clone();
    store.callback(move |value| {
        let mut preferences = preferences.clone();
        change(&mut preferences, value);
        preferences
    })
}
