//! What restoring a backup would change, shown before it does.

use super::pairs::Pairs;
use crate::model::formats::backup::Backup;
use crate::model::household::{Answers, Household, Outlook};
use crate::screens::games;
use crate::screens::prelude::*;
use crate::store::Restore;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub backup: Backup,
    pub question: Message,
    /// The words of the button that says yes.
    pub accept: Message,
    pub on_accept: Callback<Restore>,
    pub on_cancel: Callback<()>,
    /// Goes under the question.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Preview(Props { backup, question, accept, on_accept, on_cancel, children }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let here = Household::clone(&store.household);
    let (chosen, suggested) =
        (use_state(|| None::<Answers>), use_memo(here.clone(), |here| backup.suggest(here)));
    let answers = chosen.as_ref().unwrap_or(&suggested).clone();
    let plan = use_memo((here, answers.clone(), words.clone()), |(here, answers, words)| {
        let lines =
            backup.restored(here, answers).map(|merged| summary(&store, words, backup, &merged));
        (lines, here.could_revive(&backup.household, answers))
    });
    let (lines, could_revive) = &*plan;
    let on_answers = Callback::from(move |answers| chosen.set(Some(answers)));
    let revived = Answers { revives: !answers.revives, ..answers.clone() };
    let restore = Restore(backup.clone(), answers.clone());
    html! {
        <div class="page narrow">
            <Heading>{ question }</Heading>
            { children.clone() }
            if !answers.pairs.is_empty() {
                <Pairs theirs={backup.household.clone()} answers={answers.clone()} on_answers={&on_answers} />
            }
            <Card title={words.get("restore-changes")}>
                <div>
                    for line in lines.iter().flatten() {
                        <p>{ line }</p>
                    }
                </div>
                if let Err(why) = lines {
                    <ErrorNote>{ words.tell(why) }</ErrorNote>
                }
                if *could_revive {
                    <Switch is_on={answers.revives} on_flip={on_answers.reform(move |_| revived.clone())}>
                        { words.get("restore-revive") }
                    </Switch>
                }
                <div class="actions">
                    <Button look={Look::Primary} is_idle={lines.is_err() || !store.household.is_whole()} onpress={on_accept.reform(move |()| restore.clone())}>
                        { accept }
                    </Button>
                    <Button onpress={on_cancel}>{ words.get("cancel") }</Button>
                </div>
            </Card>
        </div>
    }
}

fn summary(state: &State, words: &Words, backup: &Backup, merged: &Household) -> Vec<Message> {
    let here: &Household = &state.household;
    let Outlook { people, people_removed, renamed, left_out, results, results_removed, evenings } =
        here.outlook(merged);
    let counts = [
        (words.get("restore-people-added"), people),
        (words.get("restore-people-removed"), people_removed),
        (words.get("restore-people-renamed"), renamed),
        (words.get("restore-people-left-out"), left_out),
        (words.get("restore-results-added"), results),
        (words.get("restore-results-removed"), results_removed),
        (words.get("restore-evenings-added"), evenings),
    ];
    let counted = |(line, count): (Message, usize)| (count > 0).then(|| line.with("count", count));
    let mut lines: Vec<_> = counts
        .into_iter()
        .chain(games::restoring(here, merged, words))
        .filter_map(counted)
        .collect();
    if lines.is_empty() && merged != here {
        lines.push(words.get("restore-details"));
    }
    lines.extend(
        backup
            .settings
            .filter(|&it| it != state.settings.portable())
            .map(|_| words.get("restore-settings")),
    );
    if lines.is_empty() {
        lines.push(words.get("restore-nothing"));
    }
    lines.extend(counted((words.get("restore-left-alone"), backup.left_out)));
    lines
}
