//! Numbers, dates, plurals and the order of names, from the browser's `Intl`.

use std::cmp::Ordering;
use std::convert::Infallible;

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use js_sys::{Array, Date, Function, Intl, Object, Reflect};
use unic_langid::LanguageIdentifier;
use wasm_bindgen::JsValue;

const DAY: i64 = 86_400;

/// A number that keeps its trailing zeros.
pub fn to_places(number: f64, places: usize) -> FluentNumber {
    let minimum_fraction_digits = Some(places);
    FluentNumber::new(number, FluentNumberOptions { minimum_fraction_digits, ..Default::default() })
}

/// Fluent's hook for values that it should not write itself.
pub fn number(value: &FluentValue, formats: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    // Adding 0 turns -0 into 0.
    let figure = JsValue::from(number.value + 0.0);
    let write = |format: &NumberFormat| format.0.call1(&JsValue::NULL, &figure).ok()?.as_string();
    formats.with_try_get(number.options.minimum_fraction_digits.unwrap_or(0), write).ok()?
}

/// `PLURAL($count)` in a catalogue: the count's category. Fluent's own rules for Arabic stop at 99.
pub fn plural(locale: &LanguageIdentifier, arguments: &[FluentValue]) -> FluentValue<'static> {
    let [FluentValue::Number(count)] = arguments else { return FluentValue::Error };
    let rules = Intl::PluralRules::new(&locales(locale), &Object::new());
    String::from(rules.select(count.value)).into()
}

struct NumberFormat(Function);

impl Memoizable for NumberFormat {
    /// The fewest decimal places.
    type Args = usize;
    type Error = Infallible;

    fn construct(locale: LanguageIdentifier, places: usize) -> Result<Self, Infallible> {
        // Scores and line numbers were released without separators.
        let options =
            options(&[("useGrouping", false.into()), ("minimumFractionDigits", places.into())]);
        Ok(Self(Intl::NumberFormat::new(&locales(&locale), &options).format()))
    }
}

/// Compares texts as a dictionary would, but puts Pupil 2 before Pupil 10.
pub fn collator(locale: &LanguageIdentifier) -> impl Fn(&str, &str) -> Ordering + use<> {
    let compare =
        Intl::Collator::new(&locales(locale), &options(&[("numeric", true.into())])).compare();
    move |one, other| {
        let sign = compare.call2(&JsValue::NULL, &one.into(), &other.into());
        sign.ok().and_then(|sign| sign.as_f64()?.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
    }
}

fn locales(locale: &LanguageIdentifier) -> Array {
    Array::of1(&locale.to_string().into())
}

/// A time, in the device's zone.
pub fn time(locale: &LanguageIdentifier, seconds: i64) -> String {
    let locale = locale.to_string();
    // A date that came with no time would slip into the day before, west of Greenwich.
    if seconds % DAY == 0 {
        date(seconds).to_locale_date_string(&locale, &options(&[("timeZone", "UTC".into())])).into()
    } else {
        date(seconds).to_locale_string(&locale, &options(&[])).into()
    }
}

/// The same without the time of day.
pub fn day(locale: &LanguageIdentifier, seconds: i64) -> String {
    date(seconds).to_locale_date_string(&locale.to_string(), &options(&[])).into()
}

#[expect(clippy::cast_precision_loss, reason = "there are few days")]
pub fn days_ago(locale: &LanguageIdentifier, days: i64) -> String {
    let options = options(&[("numeric", "auto".into())]);
    Intl::RelativeTimeFormat::new(&locales(locale), &options).format(-days as f64, "day").into()
}

#[expect(clippy::cast_precision_loss, reason = "dates are far below 2⁵³ seconds")]
fn date(seconds: i64) -> Date {
    Date::new(&(seconds as f64 * 1000.0).into())
}

/// Always with the digits that are on the balls, the squares and the keys.
fn options(given: &[(&str, JsValue)]) -> Object {
    let options = Object::new();
    for (name, value) in given.iter().chain([&("numberingSystem", "latn".into())]) {
        let _ = Reflect::set(&options, &(*name).into(), value);
    }
    options
}
