//! The addresses of a room. Each page has its own forms.

use crate::model::room::{Lineup, Role};
use crate::store::{Route, Section};

/// The form on `page` that leads to this part in a room.
pub fn form_route(page: Section, role: Role) -> Route {
    let path = match role {
        Role::Host => "host",
        Role::Guest => "join",
        Role::Observer => "watch",
    };
    Route::new(if page == Section::Billiards { page } else { Section::Room }, path)
}

/// The part whose form the address asks for.
pub fn asked_role(route: &Route) -> Option<Role> {
    let roles = [Role::Host, Role::Guest, Role::Observer];
    roles.into_iter().find(|&role| form_route(route.section, role).is_same_screen(route))
}

/// Where it is played.
pub fn venue(lineup: &Lineup) -> Section {
    match lineup.game {
        Some(game) if Section::Billiards.plays(game) => Section::Billiards,
        _ => Section::Room,
    }
}
