use parlour::model::games::{saw, spock};
use parlour::model::saved::ReadError;
use parlour::model::settings::DeviceSettings;
use parlour::model::{Name, NameRule};

use crate::portable::test;

fn name(text: &str) -> Name {
    NameRule { min: 1, max: 100 }.parse(text).unwrap()
}

fn texts(names: &[Name]) -> Vec<&str> {
    names.iter().map(Name::as_str).collect()
}

fn having(names: &[(&str, &str)]) -> DeviceSettings {
    let mut settings = DeviceSettings::default();
    for (text, game) in names {
        settings.remember(&name(text), game);
    }
    settings
}

#[test]
fn names_are_offered_where_they_fit_newest_first_and_once() {
    let settings =
        having(&[("alice", "spock"), ("Mia", "spock"), ("Bobby", "saw"), ("Alice", "saw")]);
    assert_eq!(texts(&settings.offers(spock::NAME_RULE, None)), ["Alice", "Bobby", "Mia"]);
    assert_eq!(texts(&settings.offers(saw::NAME_RULE, None)), ["Alice", "Bobby"]);
    assert_eq!(texts(&settings.offers(saw::NAME_RULE, Some(&name("ALICE")))), ["Bobby"]);
}

#[test]
fn a_game_forgets_only_its_own_names() {
    let mut settings = having(&[("Alice", "spock"), ("Alice", "saw"), ("Bobby", "saw")]);
    settings.forget_names(Some("saw"));
    assert_eq!(texts(&settings.names()), ["Alice"]);
    settings.forget(&name("alice"));
    assert_eq!(settings, DeviceSettings::default());
}

#[test]
fn only_eight_short_names_are_kept() {
    let mut settings = DeviceSettings::default();
    for number in 0..20 {
        settings.remember(&name(&format!("Player {number}")), "saw");
    }
    settings.remember(&name(&"W".repeat(21)), "tictactoe");
    let names = settings.names();
    assert_eq!((names.len(), names[0].as_str()), (8, "Player 19"));
    assert_eq!(DeviceSettings::open(&settings.save()), Ok(settings));
}

#[test]
fn version_1_opens() {
    let settings = DeviceSettings::open(include_str!("../samples/household-v1.json")).unwrap();
    assert!(settings.is_muted && !settings.is_face_to_face);
    assert_eq!(texts(&settings.names()), ["Zoë", "Alice"]);
}

#[test]
fn damaged_and_newer_text_is_refused() {
    let sample = include_str!("../samples/household-v1.json");
    assert_eq!(DeviceSettings::open(&sample.replace(":1,", ":2,")), Err(ReadError::Newer));
    assert_eq!(DeviceSettings::open(&sample.replace(",\"saw\"", "")), Err(ReadError::Damaged));
}
