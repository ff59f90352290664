//! What is saved, and the ways to take it out and bring it back.

use super::household::HouseholdCard;
use super::keeping::Keeping;
use super::lists::{RecentNames, UnreadableList};
use super::offline::OfflineUse;
use crate::model::text_file::FileError;
use crate::screens::games;
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_file: Callback<Result<String, FileError>>,
}

#[component]
pub fn Overview(Props { on_file }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <div class="page narrow">
            <Heading>{ words.get("saved-title") }</Heading>
            <Keeping {on_file} />
            <OfflineUse />
            <UnreadableList />
            if store.household.unread.is_none() {
                <HouseholdCard />
            }
            { games::saved() }
            <RecentNames />
        </div>
    }
}
