//! The games that a file and the record tell differently, each with a choice of what to do.

use std::slice;

use super::version::Version;
use crate::model::games::tictactoe::{Choice, Choices, Difference};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub differences: Part<Vec<Difference>>,
    pub choices: Part<Choices>,
    pub on_choose: Callback<Choices>,
}

#[component]
pub fn Differences(Props { differences, choices, on_choose }: &Props) -> Html {
    let words = use_words();
    let shown = use_state(|| 10);
    let card = |difference: &Difference| {
        let (choices, one) = (choices.clone(), difference.clone());
        let choice = choices.get(difference);
        let on_choose = on_choose.reform(move |choice| choices.with(slice::from_ref(&one), choice));
        html! { <Comparison difference={difference.clone()} {choice} {on_choose} /> }
    };
    let choose_for_all = {
        let (choices, all) = (choices.clone(), differences.clone());
        // No segment stands for `None`, which is the state of mixed choices.
        on_choose.reform(move |choice: Option<Choice>| {
            choice.map_or_else(|| Choices::clone(&choices), |choice| choices.with(&all, choice))
        })
    };
    html! {
        <>
            if differences.len() > 1 {
                <div class="for-all">
                    <Segments<Option<Choice>>
                        label={words.get("difference-for-all").with("games", differences.len())}
                        options={options(&words).map(|(choice, name)| (Some(choice), name)).to_vec()}
                        chosen={choices.shared_by(differences)}
                        on_choose={choose_for_all}
                    />
                </div>
            }
            { for differences.iter().take(*shown).map(card) }
            <ShowMore shown={*shown} total={differences.len()} on_more={move |more| shown.set(more)} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ComparisonProps {
    difference: Difference,
    choice: Choice,
    on_choose: Callback<Choice>,
}

#[component]
fn Comparison(
    &ComparisonProps { ref difference, choice, ref on_choose }: &ComparisonProps,
) -> Html {
    let words = use_words();
    let Difference { number, recorded, incoming, changed } = difference;
    let outcome = match choice {
        Choice::Update => words.get("difference-will-update"),
        Choice::Keep => words.get("difference-will-keep"),
        Choice::Add => words.get("difference-will-add"),
    };
    html! {
        <section class="card stack comparison">
            <header>
                <h2>{ words.get("difference-game").with("number", *number) }</h2>
                <p class="hint">{ words.get("difference-id").with("id", recorded.id.clone()) }</p>
            </header>
            <div class="versions">
                <Version
                    title={words.get("difference-in-record")}
                    entry={recorded.clone()}
                    other={incoming.game}
                    changed={changed.clone()}
                    stays={choice != Choice::Update}
                />
                <Version
                    title={words.get("difference-in-file")}
                    entry={incoming.clone()}
                    other={recorded.game}
                    changed={changed.clone()}
                    stays={choice != Choice::Keep}
                />
            </div>
            <Segments<Choice>
                label={words.get("difference-for-one").with("number", *number)}
                options={options(&words).to_vec()}
                chosen={choice}
                {on_choose}
            />
            <p class="hint">{ outcome }</p>
        </section>
    }
}

fn options(words: &Words) -> [(Choice, String); 3] {
    [
        (Choice::Keep, words.get("difference-keep").text()),
        (Choice::Add, words.get("difference-add").text()),
        (Choice::Update, words.get("difference-update").text()),
    ]
}
