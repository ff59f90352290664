//! Show me: the shot that the Expert would play.

use gloo::timers::future::TimeoutFuture;

use crate::browser::workers::Workers;
use crate::model::Chair;
use crate::model::games::billiards::coach::{Counsel, Hint};
use crate::model::games::billiards::flow::Move;
use crate::screens::games::billiards::table::{BallFace, Props, close_sheet};
use crate::screens::prelude::*;
use crate::store::games::billiards::{AtTable, BilliardsAction, ViewingAction};

/// A slow device gets the best so far, and not a longer wait.
pub const THINKING_MS: u32 = 1150;

#[component]
pub fn CoachSheet(Props { table }: &Props) -> Html {
    let words = use_words();
    let (series, is_at_one_device) = (&table.series, table.role.is_none());
    if series.may_coach() {
        return html! { <Thinking key={series.game().position().fingerprint()} {table} /> };
    }
    // The card has room for two at a time, and those at this device come first.
    let (here, elsewhere): (Vec<_>, _) =
        series.yet_to_allow_coach().partition(|&it| table.chairs[it]);
    let waited_for = here.into_iter().chain(elsewhere);
    html! {
        <>
            <p class="hint">{ if series.terms().players.is_group() { words.get("coach-needs-all") } else { words.get("coach-needs-both") } }</p>
            for chair in waited_for.take(2) {
                <Consent {table} {chair} can_answer={is_at_one_device || table.chairs[chair]} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ConsentProps {
    table: AtTable,
    chair: Chair,
    can_answer: bool,
}

#[component]
fn Consent(&ConsentProps { ref table, chair, can_answer }: &ConsentProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let name = table.series.terms().name(chair);
    html! {
        if can_answer {
            <Button onpress={store.sender(Move::AllowCoach(chair))}>{ words.get("coach-allow").with("name", &name) }</Button>
        } else {
            <p>{ words.get("coach-waits-for").with("name", &name) }</p>
        }
    }
}

#[component]
fn Thinking(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let series = table.series.clone();
    let found = use_work(async move |_| {
        let (game, alarm) = (series.game(), TimeoutFuture::new(THINKING_MS));
        Counsel::with(&Workers, game, series.shown_aim(game.player()), alarm).await
    });
    let counsel = found.as_deref().map(Option::as_ref);
    let is_unmarked = !table.series.is_coach_helping();
    let hint =
        use_memo(counsel.is_ok(), |_| Some(Hint::new(table.series.game(), &counsel.ok()??.advice)));
    use_effect_with(*hint, {
        let store = store.clone();
        move |&hint| {
            if hint.is_some() && is_unmarked {
                store.dispatch(Move::TakeHint);
            }
            store.dispatch(ViewingAction::Hint(hint));
            move || store.dispatch(ViewingAction::Hint(None))
        }
    });
    let counsel = match counsel {
        Ok(Some(counsel)) => counsel,
        Ok(None) => return html! { <p>{ words.get("coach-no-shot") }</p> },
        Err(&wait) => return html! { <Waiting {wait} /> },
    };
    let set_cue = move |()| {
        store.dispatch(BilliardsAction::SetCue);
        close_sheet(&store);
    };
    html! {
        <>
            <Summary counsel={counsel.clone()} is_lit=true />
            <Button look={Look::Primary} onpress={set_cue}>{ words.get("coach-set-cue") }</Button>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct SummaryProps {
    pub counsel: Counsel,
    /// Whether the table lights its ball and pocket.
    #[prop_or_default]
    pub is_lit: bool,
}

#[component]
pub fn Summary(SummaryProps { counsel, is_lit }: &SummaryProps) -> Html {
    let (words, Counsel { advice, percent }) = (use_words(), counsel);
    let chance = match *percent {
        Some(percent) => words.get("coach-figures").with("percent", percent),
        None => words.get("coach-no-figures"),
    };
    let purpose =
        if *is_lit { words.on_lit_table(advice.purpose) } else { words.tell(&advice.purpose) };
    html! {
        <div class="summary" role="status">
            <BallFace stroke={advice.stroke} />
            <p>{ purpose }</p>
            <p class="hint">{ chance }</p>
        </div>
    }
}
