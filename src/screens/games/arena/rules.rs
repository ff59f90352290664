//! The rules screen.

use crate::screens::prelude::*;

pub const PATH: &str = "rules";

/// A drawing, a name, and what the thing does.
type Exhibit = (&'static str, Message, Message);

#[component]
pub fn ArenaRules() -> Html {
    let words = use_words();
    let gear = vec![
        ("helmet", words.get("arena-rules-headgear"), words.get("arena-rules-headgear-text")),
        ("potion", words.get("arena-rules-potions"), words.get("arena-rules-potions-text")),
        ("belt", words.get("arena-rules-belts"), words.get("arena-rules-belts-text")),
        ("boots", words.get("arena-rules-footwear"), words.get("arena-rules-footwear-text")),
    ];
    let weapons = vec![
        ("katanas", words.get("arena-rules-katanas"), words.get("arena-rules-katanas-text")),
        (
            "broadsword",
            words.get("arena-rules-broadsword"),
            words.get("arena-rules-broadsword-text"),
        ),
        (
            "two-handed",
            words.get("arena-rules-two-handed-sword"),
            words.get("arena-rules-two-handed-sword-text"),
        ),
        ("axe", words.get("arena-rules-axe"), words.get("arena-rules-axe-text")),
        ("flail", words.get("arena-rules-flail"), words.get("arena-rules-flail-text")),
        ("fists", words.get("arena-rules-fists"), words.get("arena-rules-fists-text")),
    ];
    html! {
        <Rules title={words.get("arena-rules")}>
            <Topic title={words.get("arena-rules-fighters")} text={words.get("arena-rules-fighters-text")} />
            <Topic title={words.get("arena-gear")} text={words.get("arena-rules-gear-text")} exhibits={gear} />
            <Topic
                title={words.get("arena-rules-weapons")}
                text={words.get("arena-rules-weapons-text")}
                exhibits={weapons}
            />
            <Topic title={words.get("arena-rules-fight")} text={words.get("arena-rules-fight-text")} />
            <Topic title={words.get("arena-rules-kinds")} text={words.get("arena-rules-kinds-text")} />
            <Topic title={words.get("arena-rules-draws")} text={words.get("arena-rules-draws-text")} />
        </Rules>
    }
}

#[derive(PartialEq, Properties)]
struct TopicProps {
    title: Message,
    text: Message,
    #[prop_or_default]
    exhibits: Vec<Exhibit>,
}

#[component]
fn Topic(TopicProps { title, text, exhibits }: &TopicProps) -> Html {
    html! {
        <Card {title}>
            <div class="armoury">
                <p>{ text }</p>
                if !exhibits.is_empty() {
                    <ul aria-label={title}>
                        for &(symbol, ref name, ref effect) in exhibits {
                            <li><Token {symbol} /><div><div class="subtitle">{ name }</div><div>{ effect }</div></div></li>
                        }
                    </ul>
                }
            </div>
        </Card>
    }
}
