//! How far an evening has got, and a knockout's bracket.

use super::Props;
use crate::model::evening::Bout;
use crate::model::people::PersonId;
use crate::screens::prelude::*;

#[component]
pub fn Progress(Props { evening }: &Props) -> Html {
    let (words, played) = (use_words(), evening.played().len());
    let total = played + evening.ahead().len();
    let number = words.get("evening-match-number").with("number", played + 1).with("total", total);
    html! {
        <div class="so-far">
            <strong>{ &number }</strong>
            <span class="hint">{ words.get("evening-time-left").with("minutes", evening.minutes_left()) }</span>
            <progress aria-label={number} value={played.to_string()} max={total.to_string()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct EntrantProps {
    /// With none, it is whoever wins a match that is still to come.
    pub person: Option<PersonId>,
    #[prop_or_default]
    pub is_out: bool,
}

#[component]
pub fn Entrant(&EntrantProps { person, is_out }: &EntrantProps) -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <span class={classes!("entrant", is_out.then_some("out"))}>
            if let Some(person) = person.and_then(|id| store.company().get(id)) {
                <Portrait look={person.look()} /><PlayerName name={person.name.clone()} />
            } else {
                <Token symbol="trophy" />{ words.get("evening-winner") }
            }
            if is_out {
                <span class="unseen">{ words.get("evening-out") }</span>
            }
        </span>
    }
}

#[component]
pub fn Bracket(Props { evening }: &Props) -> Html {
    let words = use_words();
    let bout = |Bout { players, winner }| {
        html! {
            <li>
                for person in players {
                    <Entrant {person} is_out={winner.is_some() && winner != person} />
                }
            </li>
        }
    };
    html! {
        <Card title={words.get("evening-bracket")}>
            <div class="bracket">
                for round in evening.bracket() {
                    <ul>{ for round.into_iter().map(bout) }</ul>
                }
            </div>
            if let Some(last) = evening.played().last().filter(|it| it.winner.is_none()) {
                <p class="spoken" role="status">
                    if last.fixture.players.iter().any(|&it| evening.is_knocked_out(it)) {
                        { words.get("evening-by-the-draw") }
                    } else {
                        { words.get("evening-replay") }
                    }
                </p>
            }
            <p class="hint">{ words.tell(&evening.format) }</p>
        </Card>
    }
}
