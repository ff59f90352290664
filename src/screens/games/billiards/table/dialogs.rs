//! The questions that come before leaving, and the end of a rack.

use super::commentary::{naming_winners, ruling};
use super::{AidsInUse, Props};
use crate::model::games::billiards::flow::Move;
use crate::model::room::Role;
use crate::screens::games::billiards::series::{Figures, unit};
use crate::screens::prelude::*;
use crate::screens::room::{RoomStrip, loss_by_leaving};
use crate::store::games::billiards::{AtTable, BilliardsAction, Leaving, Page, ViewingAction};
use crate::store::room::{Panel, RoomAction};

#[component]
pub fn OpenDialog(Props { table }: &Props) -> Html {
    match (table.viewing.leaving, table.series.winner()) {
        (Some(leaving), _) => html! { <LeavingQuestion {leaving} role={table.role} /> },
        (None, Some(winner)) if table.playing().is_none() && table.is_in_view() => {
            html! { <RackResult {table} {winner} /> }
        }
        (None, _) => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct LeavingProps {
    leaving: Leaving,
    role: Option<Role>,
}

#[component]
fn LeavingQuestion(&LeavingProps { leaving, role }: &LeavingProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (title, confirm) = match leaving {
        Leaving::NewGame => (words.get("new-game-question"), words.get("new-game-confirm")),
        Leaving::Quit => {
            (words.get("billiards-quit-question"), words.get("billiards-quit-confirm"))
        }
        Leaving::Concede => (words.get("concede-question"), words.get("concede-confirm")),
    };
    let loss = match role {
        _ if leaving == Leaving::Concede => words.get("concede-loss"),
        None => words.get("billiards-leaving-loss"),
        Some(_) => loss_by_leaving(&words, &store),
    };
    html! {
        <Dialog
            {title}
            {confirm}
            on_confirm={store.sender(BilliardsAction::Leave(leaving))}
            cancel={words.get("billiards-stay")}
            on_cancel={store.sender(ViewingAction::AskToLeave(None))}
        >
            <p>{ loss }</p>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct ResultProps {
    table: AtTable,
    winner: Seat,
}

#[component]
fn RackResult(&ResultProps { ref table, winner }: &ResultProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (series, race) = (&table.series, table.series.terms().race);
    let (kind, ledger) = (series.terms().options.kind, series.game().ledger());
    let title = match (race, series.is_race_over()) {
        (1, _) => words.get("result-game"),
        (_, true) => words.get("result-race"),
        (_, false) => words.get("result-rack").with("unit", unit(kind)),
    };
    let title = naming_winners(&words, series, title);
    let winners: Vec<_> =
        series.winners().map(|chair| Side::Named(series.terms().name(chair))).collect();
    let [won, lost] = [winner, winner.other()].map(|side| series.racks_of(side));
    let points = (words.get("result-points").with("unit", unit(kind)))
        .with("won", ledger.points[winner])
        .with("lost", ledger.points[winner.other()])
        .with("best", ledger.best_runs[winner].max(ledger.best_runs[winner.other()]));

    let is_for_evening = store.is_evenings_ending();
    let to_evening = use_way_to_evening(is_for_evening);
    let ask = |leaving| store.sender(ViewingAction::AskToLeave(Some(leaving)));
    let (has_seat, on_replay) =
        (!table.chairs.is_blank(), store.sender(Journey::To(Page::Replay.route())));
    let others = html! {
        <>
            if has_seat {
                <Button onpress={&on_replay}>{ words.get("tool-replay") }</Button>
            }
            if table.can_review() {
                <Button onpress={store.sender(Journey::To(Page::Review.route()))}>{ words.get("review-title") }</Button>
            }
            <Button onpress={ask(Leaving::Quit)}>{ words.get("billiards-quit") }</Button>
        </>
    };
    let (cancel, on_cancel) = match (is_for_evening, has_seat) {
        (true, _) => (words.get("back-to-evening"), to_evening),
        (false, true) => (words.get("result-rematch"), store.seeded(Move::Rematch)),
        (false, false) => (words.get("tool-replay"), on_replay),
    };
    // The room outlives the game.
    let (confirm, on_confirm) =
        if table.role.is_some() && store.room.view().is_some_and(|it| it.has_voice()) {
            (words.get("room-another-game"), store.sender(RoomAction::Show(Some(Panel::Games))))
        } else {
            (words.get("billiards-new-game"), ask(Leaving::NewGame))
        };
    html! {
        <Dialog
            title={html! { <><Celebration {winners} />{ title }</> }}
            {cancel}
            {on_cancel}
            {confirm}
            {on_confirm}
            {others}
            is_insistent=true
            // It opens unasked, under a finger that may still be tapping to skip the shot.
            guard={Guard::UntilQuiet}
        >
            <div class="rack-result">
                <p>{ for ruling(&words, series) }</p>
                if kind.has_points() {
                    <p>{ points }</p>
                }
                if race > 1 {
                    <p>{ words.get("result-standing").with("won", won).with("lost", lost).with("race", race) }</p>
                }
                <AidsInUse terms={series.terms().clone()} />
                if table.role.is_some() {
                    <RoomStrip />
                }
                <Figures />
            </div>
        </Dialog>
    }
}
