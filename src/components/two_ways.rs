//! Whether two people play each other, or each play the computer.

use yew::prelude::*;

use super::Segments;
use crate::words::use_words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_side_by_side: bool,
    pub on_choose: Callback<bool>,
}

#[component]
pub fn TwoWays(&Props { is_side_by_side, ref on_choose }: &Props) -> Html {
    let words = use_words();
    let options = vec![
        (false, words.get("home-each-other").text()),
        (true, words.get("remote-side-by-side").text()),
    ];
    html! { <Segments<bool> label={words.get("saw-short-title")} {options} chosen={is_side_by_side} {on_choose} /> }
}
