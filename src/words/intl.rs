//! Numbers, dates, plurals and the order of names, from the browser's `Intl`.

use std::cmp::Ordering;
use std::convert::Infallible;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentBundle, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use js_sys::{Array, Date, Function, Intl, Object, Reflect};
use unic_langid::LanguageIdentifier;
use wasm_bindgen::JsValue;

use super::Words;
use crate::model::Name;
use crate::model::calendar::DAY;

pub fn localise(bundle: &mut FluentBundle<FluentResource>, locale: LanguageIdentifier) {
    // It fails only for a name that is taken.
    let _ = bundle.add_function("PLURAL", move |arguments, _| plural(&locale, arguments));
    bundle.set_formatter(Some(number));
}

pub fn complain(fault: &str) {
    web_sys::console::error_1(&fault.into());
}

/// A number that keeps its trailing zeros.
pub fn to_places(number: f64, places: usize) -> FluentNumber {
    let minimum_fraction_digits = Some(places);
    FluentNumber::new(number, FluentNumberOptions { minimum_fraction_digits, ..Default::default() })
}

/// Fluent's hook for values that it should not write itself.
fn number(value: &FluentValue, formats: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    // Adding 0 turns -0 into 0.
    let figure = JsValue::from(number.value + 0.0);
    let write = |format: &NumberFormat| format.0.call1(&JsValue::NULL, &figure).ok()?.as_string();
    formats.with_try_get(number.options.minimum_fraction_digits.unwrap_or(0), write).ok()?
}

/// `PLURAL($count)` in a catalogue: the count's category. Fluent's own rules for Arabic stop at 99.
fn plural(locale: &LanguageIdentifier, arguments: &[FluentValue]) -> FluentValue<'static> {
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

impl Words {
    /// The language's own order of names. It puts Pupil 2 before Pupil 10.
    pub fn alphabet(&self) -> impl Fn(&Name, &Name) -> Ordering {
        let options = options(&[("numeric", true.into())]);
        let compare = Intl::Collator::new(&locales(&self.locale()), &options).compare();
        move |one, other| {
            let sign = compare.call2(&JsValue::NULL, &one.as_str().into(), &other.as_str().into());
            sign.ok().and_then(|sign| sign.as_f64()?.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
        }
    }

    /// A time in seconds since 1970, in the device's zone.
    pub fn time(&self, seconds: i64) -> String {
        let (locale, date) = (self.locale().to_string(), date(seconds));
        // A date that came with no time would slip into the day before, west of Greenwich.
        if seconds % DAY == 0 {
            date.to_locale_date_string(&locale, &options(&[("timeZone", "UTC".into())])).into()
        } else {
            date.to_locale_string(&locale, &options(&[])).into()
        }
    }

    /// The same without the time of day.
    pub fn day(&self, seconds: i64) -> String {
        date(seconds).to_locale_date_string(&self.locale().to_string(), &options(&[])).into()
    }

    /// As `yesterday` or `12 days ago`.
    #[expect(clippy::cast_precision_loss, reason = "there are few days")]
    pub fn days_ago(&self, days: i64) -> String {
        let options = options(&[("numeric", "auto".into())]);
        let format = Intl::RelativeTimeFormat::new(&locales(&self.locale()), &options);
        format.format(-days as f64, "day").into()
    }

    fn locale(&self) -> LanguageIdentifier {
        self.0.locales.first().cloned().unwrap_or_default()
    }
}

fn locales(locale: &LanguageIdentifier) -> Array {
    Array::of1(&locale.to_string().into())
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
