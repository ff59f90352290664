//! The parts that every game is built from. They know no game's rules.

mod art;
mod bar;
mod button;
mod clash;
mod dialog;
mod download;
mod ending;
mod game_board;
mod guard;
mod inputs;
mod invite;
mod language;
mod menu;
mod name_form;
mod notices;
mod offers;
mod portrait;
mod qr;
mod reveal;
mod rounds;
mod rules;
mod screen;
mod seated;
mod share;
mod shortcuts;
mod show_more;
mod stats_table;
#[cfg(test)]
mod tests;
mod text;
mod text_prompt;
mod two_ways;
mod weapons;

pub use art::{Icon, OutcomeMark, Token, seat_class};
pub use bar::Bar;
pub use button::{Button, FaceToFaceButton, Look, NameButtons, Tile};
pub use clash::Clash;
pub use dialog::{Confirmation, Dialog, Sheet, use_opening};
pub use download::DownloadButton;
pub use ending::{Celebration, WaysOn, Winner, use_way_to_evening};
pub use game_board::GameBoard;
pub use guard::{Guard, use_guard};
pub use inputs::{DateField, FileButton, Segments, Select, Switch, TextField, edit};
pub use invite::InviteButton;
pub use menu::{Menu, MenuEntry};
pub use name_form::NameForm;
pub use notices::{ErrorNote, SuccessNote, Warning};
pub use portrait::{
    Face, FaceButton, PeoplePicker, PersonButton, Portrait, colour_value, portrait_symbol,
};
pub use qr::QrCode;
pub use reveal::{ComputerPick, FinalScore, Verdict};
pub use rounds::{RoundsScore, TurnToPick, rounds_tally};
pub use rules::{Diagram, Rules};
pub use screen::{Screen, Toolbar};
pub use seated::{Seated, tints};
pub use share::{LinkField, ShareDialog, ShareLinkButton, use_copier};
pub use show_more::ShowMore;
pub use stats_table::{Gauge, Row, StatsTable};
pub use text::{Card, Heading, PlayerName};
pub use text_prompt::TextPrompt;
pub use two_ways::TwoWays;
pub use weapons::{Fan, WeaponButtons};
