//! The middle of the play screen: the instructions, the question or the result. And the total.

use crate::model::Level;
use crate::model::games::spock::{Command, Profile, Round, TABLE};
use crate::model::hand::Weapon;
use crate::screens::mind_reader::ShownHand;
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InstructionsProps {
    pub name: Name,
    pub is_folded: bool,
}

#[component]
pub fn Instructions(InstructionsProps { name, is_folded }: &InstructionsProps) -> Html {
    let words = use_words();
    if *is_folded {
        return html! {
            <div class="stage">
                <div class="winner">
                    <Face side={Side::Named(name.clone())} />
                    <Heading>{ words.get("spock-pick-one").with("name", name) }</Heading>
                </div>
            </div>
        };
    }
    html! {
        <div class="stage">
            <div class="card instructions">
                <div class="stack">
                    <Heading>{ words.get("spock-pick-one").with("name", name) }</Heading>
                    <p>{ words.get("spock-how") }</p>
                    <ul>
                        for &weapon in TABLE.weapons {
                            <li>{ words.get("spock-victories").with("weapon", weapon) }</li>
                        }
                    </ul>
                </div>
                <Diagram ruleset={&TABLE} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    pub pick: Weapon,
    pub on_command: Callback<Command>,
}

#[component]
pub fn Question(&QuestionProps { pick, ref on_command }: &QuestionProps) -> Html {
    let words = use_words();
    html! {
        <div class="stage">
            <div class="card question edged seat-first">
                <Token symbol={pick.token()} />
                <p class="lead">{ words.get("spock-you-picked").with("weapon", pick) }</p>
                <Heading>{ words.get("spock-are-you-sure") }</Heading>
                <div class="actions">
                    <Button symbol="yes" look={Look::Primary} is_default=true onpress={on_command.reform(|()| Command::Yes)}>
                        { words.get("spock-yes") }
                    </Button>
                    <Button symbol="go-back" onpress={on_command.reform(|()| Command::GoBack)}>{ words.get("spock-go-back") }</Button>
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ResultProps {
    pub profile: Part<Profile>,
    pub round: Round,
}

#[component]
pub fn RoundResult(&ResultProps { ref profile, round }: &ResultProps) -> Html {
    let words = use_words();
    html! {
        <div class="stage">
            <ComputerPick weapon={round.computer} level={Level::from(profile.choices.opponent)} />
            <Verdict
                ruleset={&TABLE}
                reason={words.get("spock-reason")}
                seat={Seat::First}
                name={profile.name.clone()}
                pick={round.pick}
                computer={round.computer}
            >
                if profile.read_in(round).is_some() {
                    <ShownHand ruleset={&TABLE} memory={profile.memory().clone()} />
                }
            </Verdict>
            <p class="lead">{ words.get("spock-pick-again") }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TotalProps {
    pub rounds: Tally,
}

#[component]
pub fn Total(&TotalProps { rounds }: &TotalProps) -> Html {
    let words = use_words();
    let Tally { won, lost, tied } = rounds;
    let total = words.get("spock-total").with("won", won).with("lost", lost).with("tied", tied);
    // Keyed, so that each new total waits for the reveal.
    html! {
        <p class="round" aria-live="polite"><span key={rounds.total()} class="total">{ total }</span></p>
    }
}
