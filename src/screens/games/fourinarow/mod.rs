//! The screens of Four in a row: at one device, in a room and by link, all with the one table.

mod frame;
mod local;
mod review;
mod table;

use self::frame::Frame;
use self::table::{Dropper, Table};
use super::Screens;
use crate::model::AnyGame;
use crate::model::by_link::LinkRules;
use crate::model::games::fourinarow::Contest;
use crate::model::room::Move;
use crate::screens::by_link::{ByLink, LinkBoard, LinkParts};
use crate::screens::prelude::*;
use crate::screens::room::{AgainButtons, RemoteProps, RoomStrip};
use crate::store::games::fourinarow::FourInARowState;

impl Screens for FourInARowState {
    const HAS_MENU: bool = false;

    fn screen() -> Html {
        html! { <FourInARow /> }
    }

    fn in_room(RemoteProps { view, .. }: RemoteProps) -> Html {
        let Some(game) = view.game.get::<Contest>().cloned() else { return Html::default() };
        let drop = |number: u8| Move::Play(number.into()).into();
        let play = view.is_own_turn().then(|| Callback::from(drop));
        html! {
            <Screen step={table::step_name(&game)} toolbar={html! { <RoomStrip /> }}>
                <Table {game} score={view.score} {play}>
                    if !view.results.is_empty() {
                        <AgainButtons />
                    }
                </Table>
            </Screen>
        }
    }
}

#[component]
fn FourInARow() -> Html {
    let store = use_store();
    html! {
        if store.route().is_by_link() {
            <ByLink game={GameId::FourInARow} parts={link_parts()} />
        } else {
            <local::AtOneDevice />
        }
    }
}

fn link_parts() -> LinkParts {
    let contest = |game: &AnyGame| game.get::<Contest>().cloned();
    LinkParts {
        rules: LinkRules::new::<Contest>(Variant::FourInARow),
        player: Callback::from(|(seat, name)| html! { <Dropper {seat} {name} /> }),
        picture: Callback::from(
            move |game| html! { if let Some(game) = contest(&game) { <Frame {game} /> } },
        ),
        board: Callback::from(move |LinkBoard { game, play, remark, buttons }| {
            html! { if let Some(game) = contest(&game) { <Table {game} {play} {remark}>{ buttons }</Table> } }
        }),
    }
}
