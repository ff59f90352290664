//! The workers' program, which is built apart from the page's, and for speed.

use wasm_bindgen::prelude::*;

use crate::model::games::{self, with_games};
use crate::model::work::Task;

fn carry_out<T: Task>(task: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&serde_json::from_str::<T>(task)?.run())?)
}

macro_rules! tasks {
    ($($game:ident in $key:ident {
        part: $part:ident, state: $state:ident, usual: $usual:ident, remote: $remote:expr,
        symbol: $symbol:literal, title: $title:literal, label: $label:expr,
        $(tasks: [$($module:ident::$task:ident),*],)? variants: $variants:tt
    })*) => {
        /// Carries out the task of that `name`. It and its answer are JSON.
        #[wasm_bindgen]
        pub fn answer(name: &str, task: &str) -> Result<String, JsError> {
            match name {
                $($($(games::$key::$module::$task::NAME => {
                    carry_out::<games::$key::$module::$task>(task)
                })*)?)*
                _ => Err(JsError::new("there is no such task")),
            }
        }
    };
}
with_games!(tasks);
