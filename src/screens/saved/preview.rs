//! What restoring a backup would change, shown before it does.

use crate::screens::prelude::*;
use crate::screens::games;
use crate::model::formats::backup::Answers;
use crate::store::{SavesAction};
use super::household::Outlook;
use crate::model::formats::backup::{Backup, Fate, PlayerPlan, Restore};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub backup: Part<Backup>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Preview(Props { backup, on_close }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let answers = use_state(|| Answers::suggested(&Restore::plan(backup, store.saves.vault(), &[])));
    let plan = Part::new(Restore::plan_choosing(backup, store.saves.vault(), &answers));
    let outlook = use_memo((store.household.reading().clone(), words.clone()), |_| {
        Outlook::new(&store, &words, backup)
    });
    let is_idle = outlook.obstacle.is_some() || store.household.whole_log().is_none();
    let restore = store.sender(SavesAction::Restore(backup.clone(), (*answers).clone()));
    let on_flip = edit(&answers, |Answers { flipped, .. }, name: Name| {
        if flipped.extract_if(.., |other| *other == name).count() == 0 {
            flipped.push(name);
        }
    });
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
                <Players players={plan.players.clone()} {on_flip} />
            }
            { games::restoring(&plan, &answers) }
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
