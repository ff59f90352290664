use parlour::model::{NameError, NameRule};

use crate::portable::test;

const RULE: NameRule = NameRule { min: 5, max: 20 };

fn parse(typed: &str) -> Result<String, NameError> {
    RULE.parse(typed).map(|name| name.as_str().to_owned())
}

fn clash(a: &str, b: &str) -> bool {
    let (a, b) = (RULE.parse(a).unwrap(), RULE.parse(b).unwrap());
    RULE.admit(&a, Some(&b)) == Err(NameError::Taken)
}

#[test]
fn length_is_counted_in_scalar_values() {
    for character in ["a", "é", "名", "😀"] {
        assert_eq!(parse(&character.repeat(4)), Err(NameError::TooShort { length: 4, min: 5 }));
        assert_eq!(parse(&character.repeat(5)), Ok(character.repeat(5)));
        assert_eq!(parse(&character.repeat(20)), Ok(character.repeat(20)));
        assert_eq!(parse(&character.repeat(21)), Err(NameError::TooLong { length: 21, max: 20 }));
    }
}

#[test]
fn length_is_counted_after_trimming_and_nfc() {
    let too_short = Err(NameError::TooShort { length: 4, min: 5 });
    assert_eq!(parse("\u{FEFF} \u{A0}Anna\u{3000}\t\n"), too_short);
    assert_eq!(parse("Rene\u{301}"), too_short);
    assert_eq!(parse(&"\u{1112}\u{1161}\u{11AB}".repeat(4)), too_short);
    assert_eq!(parse(&"e\u{301}".repeat(20)), Ok("é".repeat(20)));
}

#[test]
fn each_refusal_names_its_cause() {
    for (typed, cause) in [
        ("", NameError::Empty),
        ("       ", NameError::Empty),
        ("Ali\tce", NameError::Control),
        ("Alice\0", NameError::Control),
        ("Ali\u{9B}ce", NameError::Control),
        ("Ali\u{2028}ce", NameError::Control),
        ("Alice\u{202E}", NameError::BidiOverride),
        ("\u{2067}Alice", NameError::BidiOverride),
        ("\u{200B}\u{200C} \u{200D}\u{2060}", NameError::Invisible),
        (&"\u{3164}".repeat(5), NameError::Invisible),
        (&"\u{2800}".repeat(5), NameError::Invisible),
        (&"\u{301}".repeat(5), NameError::Invisible),
    ] {
        assert_eq!(parse(typed), Err(cause), "{typed:?}");
    }
}

#[test]
fn any_script_or_symbol_is_welcome() {
    for typed in ["علی\u{200C}رضا", "👩\u{200D}👩\u{200D}👧", "<b>Al</b>", "O'Neil", "Computer"]
    {
        assert_eq!(parse(typed).as_deref(), Ok(typed));
    }
}

#[test]
fn names_that_read_the_same_clash() {
    for (a, b) in [
        ("Alice", " aLICE "),
        ("Straße", "STRASSE"),
        ("Straße", "STRAẞE"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("Renée", "RENE\u{301}E"),
        ("Alice", "Ali\u{200B}ce"),
        ("Mia Lee", "Mia \u{A0}Lee"),
    ] {
        assert!(clash(a, b), "{a} and {b}");
    }
    assert!(!clash("Renée", "Renee"));
    assert!(!clash("Ann Abel", "Annabel"));
}
