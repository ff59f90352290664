//! Writing JSON.
//!
//! Only a map whose keys are not text can fail, so no user, file or peer can cause that. To stop is
//! safer than to store or send something else in its place.

#![expect(clippy::expect_used, reason = "see above")]

use serde::Serialize;

pub fn to_string(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a type that JSON can hold")
}

pub fn to_value(value: &impl Serialize) -> serde_json::Value {
    serde_json::to_value(value).expect("a type that JSON can hold")
}

pub fn to_raw(value: &impl Serialize) -> Box<serde_json::value::RawValue> {
    serde_json::value::to_raw_value(value).expect("a type that JSON can hold")
}
