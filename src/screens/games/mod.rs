//! One folder for each game: it arranges components and dispatches actions.

pub mod arena;
pub mod billiards;
pub mod duel;
pub mod saw;
pub mod spock;
pub mod tictactoe;
mod hands;

use yew::prelude::*;

use crate::model::games::GameId;
use crate::model::room::MatchView;
use crate::store::Part;

#[derive(Clone, PartialEq, Properties)]
pub struct RemoteProps {
    pub view: Part<MatchView>,
    /// Goes under the room's own line.
    pub warning: Html,
}

/// The match of a room, for each game that has no rooms of its own.
pub fn remote_screen(game: GameId, props: RemoteProps) -> Html {
    match game {
        GameId::Saw | GameId::Duel | GameId::Spock => html! { <hands::Hands ..props /> },
        GameId::TicTacToe => html! { <tictactoe::RemoteGame ..props /> },
        GameId::Arena => html! { <arena::RemoteMatch ..props /> },
        GameId::Billiards => Html::default(),
    }
}
