//! Each language as the browser reads it.

use std::collections::BTreeSet;

use js_sys::{Array, Intl, Object};
use wasm_bindgen_test::wasm_bindgen_test;

use super::{Words, to_places};
use crate::model::choice::by_number;
use crate::model::games::billiards::flow::Dial;
use crate::model::games::billiards::physics::Stroke;
use crate::model::games::spock::{Command, TABLE};
use crate::model::{ANY_NAME, Name};

fn words(locale: &str) -> Words {
    Words::new(locale, catalogue(locale).to_owned())
}

fn catalogue(locale: &str) -> &'static str {
    match &locale[..2] {
        "ar" => include_str!("../../static/words/ar.ftl"),
        "de" => include_str!("../../static/words/de.ftl"),
        "es" => include_str!("../../static/words/es.ftl"),
        "fr" => include_str!("../../static/words/fr.ftl"),
        "zh" => include_str!("../../static/words/zh-Hans.ftl"),
        _ => include_str!("../../static/words/en.ftl"),
    }
}

const LOCALES: [&str; 6] = ["ar-EG", "de", "en", "es", "fr", "zh-Hans"];

#[wasm_bindgen_test]
fn what_a_button_says_can_be_typed_and_so_can_english() {
    let english = Words::english();
    for locale in LOCALES {
        let own = words(locale);
        let read = |typed: &str| Command::parse(typed, true, |it| own.tell(&it).text());
        for words in [&own, &english] {
            let mut labels = vec![
                (words.get("spock-stop"), Command::Stop),
                (words.get("spock-yes"), Command::Yes),
                (words.get("spock-go-back"), Command::GoBack),
            ];
            labels.extend(TABLE.weapons.iter().map(|it| (words.tell(it), Command::Pick(*it))));
            for (label, command) in labels {
                let spellings = format!("{},{}", label.text(), words.tell(&command).text());
                for typed in spellings.split(',') {
                    assert_eq!(read(&typed.to_uppercase()), Ok(command), "{typed} in {locale}");
                }
            }
        }
    }
}

#[wasm_bindgen_test]
fn numbers_and_dates_follow_the_region() {
    let shown = |locale| {
        let words = words(locale);
        [words.number(to_places(52.0, 1)).text(), words.time(1_773_446_400)]
    };
    assert_eq!(shown("en-US"), ["52.0", "3/14/2026"]);
    assert_eq!(shown("en-GB"), ["52.0", "14/03/2026"]);
    assert_eq!(shown("de"), ["52,0", "14.3.2026"]);
    assert_eq!(shown("zh-Hans"), ["52.0", "2026/3/14"]);
}

#[wasm_bindgen_test]
fn a_number_can_be_typed_as_it_is_shown_or_with_the_keyboards_own_digits() {
    let shown = LOCALES.map(|locale| words(locale).number(-0.25).text());
    for typed in shown.iter().map(String::as_str).chain(["-٠٫٢٥", "－０．２５"]) {
        let stroke = Dial::Side.typed(Stroke::level(0.0, 1.0), typed);
        assert_eq!(stroke.map(|it| it.side), Ok(-0.25), "{typed}");
    }
    assert_eq!(
        ["٢", "۲", "２", "٠"].map(|it| by_number(&[1, 2], it)),
        [Some(&2), Some(&2), Some(&2), None]
    );
}

#[wasm_bindgen_test]
fn only_the_names_that_parlour_gives_are_translated_and_nobody_can_take_them() {
    let (english, german) = (Words::english(), words("de"));
    let levels = ["easy", "medium", "perfect", "expert"].map(|it| format!("Computer ({it})"));
    let people = ["Guest", "Guest 2", "Player 1", "Player 2"];
    for stock in levels.iter().map(String::as_str).chain(people) {
        let name = ANY_NAME.parse(stock).unwrap();
        assert_eq!(english.name(&name), stock);
        assert_ne!(words("ar").name(&name), stock);
        for words in LOCALES.map(words) {
            let reader = words.get("computer-at").with("level", "mindreader").text();
            for shown in [words.name(&name), reader] {
                assert!(ANY_NAME.parse(&shown).unwrap().is_reserved(), "{shown}");
            }
        }
    }
    assert_eq!(english.name(&Name::computer()), "Computer");
    assert_eq!(german.name(&ANY_NAME.parse("Guest").unwrap()), "Gast");
    assert_eq!(german.name(&ANY_NAME.parse("Guesty").unwrap()), "Guesty");
}

#[wasm_bindgen_test]
fn names_are_in_each_languages_own_order() {
    let sorted = |locale, names: &str| {
        let mut names: Vec<_> = names.split(',').map(|it| ANY_NAME.parse(it).unwrap()).collect();
        names.sort_by(words(locale).alphabet());
        names.iter().map(Name::as_str).collect::<Vec<_>>().join(",")
    };
    assert_eq!(sorted("fr", "Zoé,Émile,ada,Al 10,Al 2"), "ada,Al 2,Al 10,Émile,Zoé");
    assert_eq!(sorted("es", "Ñora,Nuria,Olga"), "Nuria,Ñora,Olga");
    assert_eq!(sorted("zh-Hans", "张伟,李明,陈静"), "陈静,李明,张伟");
}

/// Each way in which a catalogue chooses a plural: whether by `PLURAL`, and among which variants.
fn plural_choices(catalogue: &str) -> BTreeSet<(bool, Vec<&str>)> {
    let (mut open, mut choices) = (Vec::new(), BTreeSet::new());
    for line in catalogue.lines().map(str::trim) {
        let variant =
            line.trim_start_matches('*').strip_prefix('[').and_then(|it| it.split_once(']'));
        if let Some(((_, keys), (key, _))) = open.last_mut().zip(variant) {
            Vec::push(keys, key);
        }
        if line.ends_with("->") {
            open.push((line.contains("PLURAL("), Vec::new()));
        } else if line.starts_with('}') {
            choices.extend(open.pop().filter(|(_, keys)| keys.contains(&"one")));
        }
    }
    choices
}

#[wasm_bindgen_test]
fn every_plural_in_every_language_is_the_one_that_the_browser_would_choose() {
    for locale in LOCALES {
        let rules = Intl::PluralRules::new(&Array::of1(&locale.into()), &Object::new());
        let choices = plural_choices(catalogue(locale));
        assert!(!choices.is_empty() || locale == "zh-Hans");
        for (is_function, keys) in choices {
            let selector = if is_function { "PLURAL($count)" } else { "$count" };
            let named = keys.iter().filter(|&&key| key != "other");
            let variants: Vec<_> = named.map(|key| format!(" [{key}] {key}\n")).collect();
            let probe =
                format!("probe = {{ {selector} ->\n{} *[other] other\n}}", variants.concat());
            let probe = super::Message::new(Words::new(locale, probe), "probe");
            for count in (0..320).chain([1000, 1003, 1011, 20_099, 1_000_000]) {
                let fitting = [count.to_string(), rules.select(count.into()).into()];
                let wanted = fitting.iter().map(String::as_str).find(|key| keys.contains(key));
                let chosen = probe.clone().with("count", count).text();
                assert_eq!(
                    chosen,
                    wanted.unwrap_or("other"),
                    "{count} in {locale}, among {keys:?}"
                );
            }
        }
    }
}
