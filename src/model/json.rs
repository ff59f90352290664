//! Writing JSON.

use serde::Serialize;

/// Only a map whose keys are not text can fail, so no user, file or peer can cause it. To stop is
/// safer than to store or send something else in its place.
#[expect(clippy::expect_used, reason = "see above")]
pub fn to_string(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a type that JSON can hold")
}
