//! The few tools that stay beside the table.

use super::menu::TableMenu;
use super::spin::BallFace;
use super::{Props, sheets};
use crate::model::games::billiards::flow::{Declaration, Move};
use crate::model::games::billiards::rules::Stage;
use crate::screens::games::billiards::coach::DrillTray;
use crate::screens::games::billiards::tool::Tool;
use crate::screens::prelude::*;
use crate::store::games::billiards::{AtTable, Sheet, ViewingAction};

#[component]
pub fn Tray(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <div class="tools">
            if table.exercise.is_some() {
                <DrillTray {table} />
            } else {
                if let Some(route) = store.way_out().filter(|_| table.role.is_none()) {
                    <Tool label={words.tell(&route)} onpress={store.sender(Journey::To(route))}><Icon symbol="go-back" /></Tool>
                }
                <Announcements {table} />
            }
            <Opener {table} sheet={Sheet::Spin}><BallFace stroke={table.stroke()} /></Opener>
            <TableMenu {table} />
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
pub struct OpenerProps {
    pub table: AtTable,
    pub sheet: Sheet,
    pub children: Html,
}

#[component]
pub fn Opener(&OpenerProps { ref table, sheet, ref children }: &OpenerProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let is_open = table.sheet() == Some(sheet);
    let onpress = store.sender(ViewingAction::Open((!is_open).then_some(sheet)));
    html! {
        <Tool label={sheets::title(&words, sheet)} {is_open} is_idle={!table.can_shoot()} {onpress}>
            { children.clone() }
        </Tool>
    }
}
