//! What restoring a backup would change, shown before it does.

use yew::prelude::*;

use super::household::Outlook;
use crate::components::{Button, Card, ErrorNote, Heading, Look, PlayerName, ShowMore, Switch};
use crate::model::backup::{Backup, Fate, PlayerPlan, Restore};
use crate::model::games::tictactoe::Choice;
use crate::model::name::Name;
use crate::screens::games::tictactoe::{Differences, use_choices};
use crate::store::{Part, SaveRequest, use_store};
use crate::words::{Message, Words, use_words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub backup: Part<Backup>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Preview(Props { backup, on_close }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    // The players for whom the other save has been chosen.
    let flipped = use_state(Vec::<Name>::new);
    let vault = store.saves.vault();
    let differences = use_state(|| Part::new(Restore::plan(backup, vault, &[]).games.differences));
    // A backup is more often older than a correction than newer.
    let (choices, on_choose) = use_choices(&differences, Choice::Keep);
    let plan = Restore::plan_choosing(backup, vault, &flipped, &choices);
    let outlook = use_memo((store.household.reading().clone(), words.clone()), |_| {
        Outlook::new(&store, &words, backup)
    });
    let is_idle = outlook.obstacle.is_some() || store.household.whole_log().is_none();
    let restore =
        store.sender(SaveRequest::Restore(backup.clone(), (*flipped).clone(), choices.clone()));
    let on_flip = move |name: Name| {
        let mut names = (*flipped).clone();
        names.retain(|other| *other != name);
        names.extend((!flipped.contains(&name)).then_some(name));
        flipped.set(names);
    };
    html! {
        <div class="page narrow">
            <Heading>{ words.get("restore-question") }</Heading>
            <Card title={words.get("restore-changes")}>
                <div>
                    for line in summary(&words, &plan, &outlook) {
                        <p>{ line }</p>
                    }
                </div>
                if let Some(obstacle) = plan.obstacle().map(|it| words.tell(&it)).or_else(|| outlook.obstacle.clone()) {
                    <ErrorNote>{ obstacle }</ErrorNote>
                }
                <div class="actions">
                    <Button look={Look::Primary} {is_idle} onpress={on_close.reform(move |()| restore.emit(()))}>
                        { words.get("restore") }
                    </Button>
                    <Button onpress={on_close}>{ words.get("cancel") }</Button>
                </div>
            </Card>
            if !plan.players.is_empty() {
                <Players players={plan.players} {on_flip} />
            }
            <Differences differences={(*differences).clone()} {choices} {on_choose} />
        </div>
    }
}

fn summary(words: &Words, plan: &Restore, outlook: &Outlook) -> Vec<Message> {
    let games = plan.games.counts();
    let counts = [
        (words.get("restore-players-added"), plan.count(Fate::Added)),
        (words.get("restore-players-replaced"), plan.count(Fate::Replaced)),
        (words.get("restore-players-kept"), plan.count(Fate::Kept) + plan.count(Fate::Same)),
        (words.get("restore-games-added"), games.added),
        (words.get("restore-games-updated"), games.updated),
        (words.get("restore-games-kept"), games.kept),
        (words.get("restore-games-skipped"), games.same + games.repeated),
        (words.get("restore-left-alone"), plan.count(Fate::Obstructed) + plan.left_out),
    ];
    let lines = counts.into_iter().filter(|&(_, count)| count > 0);
    let nothing =
        (plan.changes_nothing() && outlook.changes_nothing).then(|| words.get("restore-nothing"));
    let lines = lines.map(|(line, count)| line.with("count", count));
    nothing.into_iter().chain(outlook.lines.iter().cloned()).chain(lines).collect()
}

#[derive(PartialEq, Properties)]
struct PlayersProps {
    players: Vec<PlayerPlan>,
    on_flip: Callback<Name>,
}

#[component]
fn Players(PlayersProps { players, on_flip }: &PlayersProps) -> Html {
    let words = use_words();
    let shown = use_state(|| 20);
    let line = |player: &PlayerPlan| {
        let detail = match player.fate {
            Fate::Added => words.get("restore-new-player"),
            Fate::Same => words.get("restore-same-player"),
            Fate::Replaced | Fate::Kept => words.get("restore-different-player"),
            Fate::Obstructed => words.get("restore-obstructed-player"),
        };
        let here = player.rounds_here.unwrap_or_default();
        let name = player.name.clone();
        html! {
            <li>
                <strong><PlayerName name={name.clone()} /></strong>
                <span class="hint">{ detail.with("rounds", player.rounds_in_file).with("here", here) }</span>
                if matches!(player.fate, Fate::Replaced | Fate::Kept) {
                    <Switch is_on={player.fate == Fate::Replaced} on_flip={on_flip.reform(move |_| name.clone())}>
                        { words.get("restore-use-file").with("name", &player.name) }
                    </Switch>
                }
            </li>
        }
    };
    html! {
        <Card title={words.get("saved-players")}>
            <p class="hint">{ words.get("restore-rule") }</p>
            <ul class="list">{ for players.iter().take(*shown).map(line) }</ul>
            <ShowMore shown={*shown} total={players.len()} on_more={move |more| shown.set(more)} />
        </Card>
    }
}
