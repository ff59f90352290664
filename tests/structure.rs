//! The rules of `docs/architecture.md` on who may import whom.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod project;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use parlour::model::games::{GameId, Variant};
use project::{files, in_project};

/// From the bottom.
const FLOORS: [&str; 8] =
    ["model", "words", "browser", "store", "effects", "components", "screens", "app"];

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
fn only_its_own_folders_its_formats_and_the_list_name_a_game() {
    for (path, code) in sources() {
        let is_exempt = path == "model/games/mod.rs" || path.starts_with("model/formats/");
        let is_a_games = |game: &GameId| path.contains(&format!("games/{}", game.key()));
        if !is_exempt && !GameId::ALL.iter().any(is_a_games) {
            let named: Vec<_> = GameId::ALL.into_iter().filter(|&it| is_named(it, &code)).collect();
            assert_eq!(named, [], "{path}");
        }
    }
}

/// A floor's child, or a game's folder. The store is one, since its state and its reducers are.
fn unit(path: &[&str]) -> String {
    let is_game = |key: &&str| GameId::with_key(key).is_some();
    let length = match path {
        [_, "games", key, ..] if is_game(key) && path[0] != "store" => 3,
        ["store", ..] => 1,
        _ => 2,
    };
    path[..length.min(path.len())].join("::")
}

/// The paths in `code` that start from `crate` or `super`, with any group of imports spelt out.
fn paths_used(module: &[&str], code: &str) -> Vec<String> {
    let is_path = |it: char| it.is_alphanumeric() || "_:".contains(it);
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut found = Vec::new();
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with(is_path)) {
        let (stem, rest) = code[start..].split_at(code[start..].find(|it| !is_path(it)).unwrap());
        let group = rest.strip_prefix('{').map_or("", |group| group.split_once('}').unwrap().0);
        let above = stem.matches("super::").count();
        let base = if above > 0 {
            module[..module.len() - above].join("::") + "::"
        } else {
            String::new()
        };
        let stem = stem.replace("super::", "").replace("crate::", "");
        found.extend(group.split(',').map(|item| format!("{base}{stem}{}", item.trim())));
    }
    found
}

#[test]
fn no_imports_go_round_in_a_circle() {
    let sources = sources();
    // What a floor exports under its own name is traced to the child that it comes from.
    let origin = |path: &[&str]| {
        let (_, root) = sources.iter().find(|(it, _)| *it == format!("{}/mod.rs", path[0]))?;
        let mut exports =
            root.split("pub use ").skip(1).filter_map(|it| it.split(';').next()?.split_once("::"));
        let has_it = |items: &str| {
            items
                .split(|it: char| !it.is_alphanumeric() && it != '_')
                .any(|it| Some(&it) == path.get(1))
        };
        exports.find(|(_, items)| has_it(items)).map(|(child, _)| unit(&[path[0], child]))
    };
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (path, code) in &sources {
        let module: Vec<_> =
            path.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
        for used in paths_used(&module, code) {
            let used: Vec<_> = used.split("::").collect();
            imports
                .entry(unit(&module))
                .or_default()
                .insert(origin(&used).unwrap_or_else(|| unit(&used)));
        }
    }
    assert!(imports["model::lobby"].contains("model::matches"));
    assert!(imports["components::menu"].contains("components::button"));

    // Whatever imports nothing that is left, or is imported by nothing, is in no circle.
    loop {
        let left = imports.clone();
        let is_imported =
            |unit: &String| left.iter().any(|(other, used)| other != unit && used.contains(unit));
        imports.retain(|unit, used| {
            used.retain(|other| other != unit && left.contains_key(other));
            !used.is_empty() && is_imported(unit)
        });
        if imports == left {
            break;
        }
    }
    assert!(imports.is_empty(), "{imports:#?}");
}
