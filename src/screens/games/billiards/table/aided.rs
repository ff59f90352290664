//! The players' aids, as the whole table sees them.

use crate::model::Chair;
use crate::model::games::billiards::flow::Terms;
use crate::screens::prelude::*;

/// What `chair` has, if it has anything.
pub fn aids_of(words: &Words, terms: &Terms, chair: Chair) -> Option<Message> {
    let aids = words.aids(terms.options, chair)?;
    Some(words.get("aids-of").with("name", &terms.name(chair)).with("aids", aids))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub terms: Terms,
    /// With none, it is for everyone.
    #[prop_or_default]
    pub chair: Option<Chair>,
}

/// A line for each player who has any, or a mark for just one.
#[component]
pub fn AidsInUse(&Props { ref terms, chair }: &Props) -> Html {
    let words = use_words();
    let told = |chair| aids_of(&words, terms, chair);
    html! {
        if chair.is_none() {
            for aids in terms.players.chairs().filter_map(told) {
                <p class="aided"><Icon symbol="scales" />{ aids }</p>
            }
        } else if let Some(aids) = chair.and_then(told) {
            <span class="aided" role="img" aria-label={aids}><Token symbol="scales" /></span>
        }
    }
}
