//! The rules of `docs/architecture.md` on who may import whom.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod project;

use std::collections::BTreeSet;
use std::fs;

use parlour::model::games::{GameId, Variant};
use project::{files, in_project};

/// From the bottom.
const FLOORS: [&str; 8] =
    ["model", "words", "browser", "store", "effects", "components", "screens", "app"];

/// The shared files that name a game. None may be added.
const NAMING_A_GAME: [&str; 22] = [
    "components/invite.rs",
    "components/rules/mod.rs",
    "effects/saves.rs",
    "model/backup/file.rs",
    "model/backup/mod.rs",
    "model/backup/restore.rs",
    "model/household/earlier.rs",
    "model/household/mod.rs",
    "model/room/stored.rs",
    "screens/evening/plan.rs",
    "screens/home/seating.rs",
    "screens/people/editor.rs",
    "screens/remote/form.rs",
    "screens/room/panels.rs",
    "screens/saved/lists.rs",
    "screens/saved/preview.rs",
    "screens/saving/file_notes.rs",
    "screens/saving/notices.rs",
    "screens/saving/report.rs",
    "store/saves/mod.rs",
    "store/saves/request.rs",
    "words/facts/hands.rs",
];

/// Each file's path within `src`, and its code without comments or tests.
fn sources() -> Vec<(String, String)> {
    let read = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| !line.ends_with("mod tests {"));
        let code: String = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        (path.strip_prefix(in_project("src")).unwrap().to_str().unwrap().to_owned(), code)
    };
    files("src", "rs").into_iter().map(read).filter(|(path, _)| !path.contains("tests")).collect()
}

fn is_named(game: GameId, code: &str) -> bool {
    let by_path = ["::", "."].map(|joint| format!("games{joint}{}", game.key()));
    let variants = Variant::ALL.into_iter().filter(|variant| variant.game() == game);
    let by_variant = variants.map(|variant| format!("Variant::{variant:?}"));
    by_path
        .into_iter()
        .chain(by_variant)
        .chain([format!("GameId::{game:?}")])
        .any(|name| code.contains(&name))
}

#[test]
fn no_floor_imports_from_a_higher_one() {
    for (path, code) in sources() {
        let higher = FLOORS.iter().skip_while(|&floor| !path.starts_with(floor)).skip(1);
        for floor in higher {
            assert!(!code.contains(&format!("crate::{floor}")), "{path} imports from {floor}");
        }
    }
}

#[test]
fn no_game_imports_another() {
    let folder = |game: GameId| format!("games/{}", game.key());
    for (path, code) in sources() {
        let Some(own) = GameId::ALL.into_iter().find(|&game| path.contains(&folder(game))) else {
            continue;
        };
        for other in GameId::ALL.into_iter().filter(|&game| game != own) {
            assert!(!code.contains(&format!("games::{}", other.key())), "{path} imports {other:?}");
        }
    }
}

#[test]
fn no_further_shared_file_names_a_game() {
    let names_one = |(path, code): &(String, String)| {
        !path.contains("/games/") && GameId::ALL.into_iter().any(|game| is_named(game, code))
    };
    let found: BTreeSet<_> =
        sources().into_iter().filter(names_one).map(|(path, _)| path).collect();
    assert_eq!(found, NAMING_A_GAME.map(str::to_owned).into());
}
