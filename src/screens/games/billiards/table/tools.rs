//! The rails on each side of the table, and the tray under it.

use super::cue::{Handle, Wheel};
use super::spin::BallFace;
use super::{Props, sheets};
use crate::model::games::billiards::flow::{Action, Declaration, Move};
use crate::model::games::billiards::rules::Stage;
use crate::screens::games::billiards::coach::DrillTray;
use crate::screens::games::billiards::tool::{Tool, ViewTool};
use crate::screens::prelude::*;
use crate::store::games::billiards::{AtTable, Leaving, Page, Sheet, ViewingAction};

#[component]
pub fn LeftRail(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let is_on = table.shows_guide;
    html! {
        <div class="rail left">
            <ViewTool view={table.viewing.view} on_view={store.callback(ViewingAction::Look)} />
            <Handle {table} />
            <Tool label={words.get("tool-guide")} {is_on} onpress={store.sender(Action::ShowGuide(!is_on))}>
                <Icon symbol="tool-guide" />
            </Tool>
        </div>
    }
}

#[component]
pub fn RightRail(Props { table }: &Props) -> Html {
    html! {
        <div class="rail right">
            <Opener {table} sheet={Sheet::Spin}><BallFace stroke={table.stroke()} /></Opener>
            <Wheel {table} />
            <Opener {table} sheet={Sheet::Numbers}><Icon symbol="tool-numbers" /></Opener>
        </div>
    }
}

#[component]
pub fn Tray(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (series, is_rolling) = (&table.series, table.playing().is_some());
    let follows = table.viewing.follows;
    let show = |page: Page| store.sender(Journey::To(page.route()));
    let ask = |leaving| store.sender(ViewingAction::AskToLeave(Some(leaving)));
    let has_coach = table.drill().is_none() && table.seats.contains(&true);
    let coach = has_coach.then(
        || html! { <Opener {table} sheet={Sheet::Coach}><Icon symbol="tool-coach" /></Opener> },
    );
    if table.exercise.is_some() {
        return html! { <div class="tools">{ coach }<DrillTray {table} /></div> };
    }
    html! {
        <div class="tools">
            { coach }
            if series.terms().is_practice() {
                <Opener {table} sheet={Sheet::SetUps}><Icon symbol="tool-rack" /></Opener>
                <Tool label={words.get("undo")} is_idle={!series.can_undo()} onpress={store.sender(Move::Undo)}>
                    <Icon symbol="tool-undo" />
                </Tool>
            } else {
                <Announcements {table} />
                if series.game().can_concede() && table.seats.contains(&true) {
                    <Tool label={words.get("tool-concede")} is_idle={!table.is_persons_turn()} onpress={ask(Leaving::Concede)}>
                        <Icon symbol="tool-concede" />
                    </Tool>
                }
                <Tool label={words.get("tool-series")} is_idle={is_rolling} onpress={show(Page::Series)}>
                    <Icon symbol="tool-series" />
                </Tool>
            }
            if series.terms().options.equipment.pool_size().is_none() {
                <Tool label={words.get("tool-follow")} is_on={follows} onpress={store.sender(ViewingAction::Follow(!follows))}>
                    <Icon symbol="tool-follow" />
                </Tool>
            }
            <Tool label={words.get("tool-replay")} is_idle={is_rolling || series.last_shot().is_none()} onpress={show(Page::Replay)}>
                <Icon symbol="tool-replay" />
            </Tool>
            <Tool label={words.get("rules")} onpress={show(Page::Rules)}><Icon symbol="tool-rules" /></Tool>
            <Tool label={words.get("billiards-new-game")} onpress={ask(Leaving::NewGame)}><Icon symbol="tool-new" /></Tool>
            <Tool label={words.get("billiards-quit")} onpress={ask(Leaving::Quit)}><Icon symbol="tool-quit" /></Tool>
        </div>
    }
}

/// The tools that are there only while the rules allow or ask for them.
#[component]
fn Announcements(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let declared = table.aim().declared;
    let flipped = Declaration { is_push_out: !declared.is_push_out, ..declared };
    html! {
        <>
            if table.can_shoot() && table.position().stage == Stage::MayPushOut {
                <Tool label={words.get("tool-push-out")} is_on={declared.is_push_out} onpress={store.sender(Move::Declare(flipped))}>
                    <Icon symbol="tool-push" />
                </Tool>
            }
            if table.can_shoot() && table.series.game().needs_call() {
                <Opener {table} sheet={Sheet::Call}><Icon symbol="tool-call" /></Opener>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OpenerProps {
    table: AtTable,
    sheet: Sheet,
    children: Html,
}

#[component]
fn Opener(&OpenerProps { ref table, sheet, ref children }: &OpenerProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let is_open = table.sheet() == Some(sheet);
    let onpress = store.sender(ViewingAction::Open((!is_open).then_some(sheet)));
    html! {
        <Tool label={sheets::title(&words, sheet)} {is_open} is_idle={!table.can_shoot()} {onpress}>
            { children.clone() }
        </Tool>
    }
}
