mod chance;
mod deal;
mod fight;
mod flow;
mod link;
#[cfg(not(target_arch = "wasm32"))]
mod properties;
mod session;

use parlour::model::Lobby;
use parlour::model::games::arena::{
    Abilities, Action, Arena, Fight, Fighter, Item, Kind, NAME_RULE, Series, Stage, Weapon,
};

fn average() -> Abilities {
    Abilities::bare([10; 4]).unwrap()
}

/// A fighter with exactly these scores, thanks to one made-to-measure potion.
fn fighter(scores: [i8; 4], weapon: Weapon) -> Fighter {
    let potion = Item { kind: Kind::Potion, effects: scores.map(|score| score - 10) };
    Fighter::equip(average(), &[potion], weapon)
}

fn fight(first: ([i8; 4], Weapon), second: ([i8; 4], Weapon)) -> Fight {
    Fight::new([fighter(first.0, first.1), fighter(second.0, second.1)])
}

fn join(name: &str) -> Action {
    Action::Join(NAME_RULE.parse(name).unwrap())
}

fn run(arena: &mut Arena, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        arena.act(action, 0).unwrap();
    }
}

fn rolled() -> Arena {
    let mut arena = Arena::default();
    run(&mut arena, [Action::AskNames, join("Ada"), join("Bo"), Action::Roll(1)]);
    arena
}

fn series(arena: &Arena) -> &Series {
    let Stage::Series(series) = arena.stage() else { panic!("{arena:?} has no series") };
    series
}
