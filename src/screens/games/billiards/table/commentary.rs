//! The words above the table: whose turn it is, the referee's verdict, and what to do next.

use super::Props;
use super::aided::aids_of;
use crate::model::games::billiards::flow::{Played, Series};
use crate::model::games::billiards::physics::{Ball, Style};
use crate::model::games::billiards::rules::{
    Area, Call, Calling, Next, Play, Ruleset, Stage, Verdict, carom, snooker,
};
use crate::screens::games::billiards::coach::drill_words;
use crate::screens::prelude::*;
use crate::store::games::billiards::{AtTable, Pull};

#[component]
pub fn Commentary(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (title, ruling, advice) = match drill_words(&store, &words, table) {
        Some((name, score, teaching)) => (name, score, Some(teaching)),
        None => (
            turn(&words, table),
            ruling(&words, &table.series).filter(|_| table.playing().is_none()),
            advice(&words, table),
        ),
    };
    // One line is seen at a time. A foul, a life or a drill's score outranks advice, until the cue is moved.
    let is_foul = table.series.last_shot().is_some_and(|it| {
        matches!(
            it.verdict,
            Verdict::Illegal(..) | Verdict::Legal(_, Next::LifeLost | Next::LifeBack)
        )
    });
    let is_busy = table.viewing.pull.is_some() || table.wrong_ball().is_some();
    let is_news = is_foul
        || table.series.just_out().count() > 0
        || table.exercise.is_some()
        || table.series.terms().is_practice();
    let shows_ruling =
        ruling.is_some() && table.refusal.is_none() && (advice.is_none() || (is_news && !is_busy));
    html! {
        <div class="commentary">
            <div role="status">
                <Heading>{ title }</Heading>
                <p class={classes!("ruling", (!shows_ruling).then_some("unseen"))}>{ for ruling }</p>
            </div>
            if let Some(refusal) = &table.refusal {
                <ErrorNote>{ words.tell(refusal) }</ErrorNote>
            } else {
                <p class={classes!("advice", shows_ruling.then_some("unseen"))}>{ for advice }</p>
            }
        </div>
    }
}

fn turn(words: &Words, table: &AtTable) -> Message {
    let (series, position) = (&table.series, table.position());
    let is_thinking = series.computer_to_act().is_some() && !table.viewing.computer_has_decided;
    let message = match position.stage {
        _ if series.terms().is_practice() => return words.get("billiards-practice"),
        _ if table.playing().is_some() => words.get("turn-shooting"),
        Stage::Won(_) => return naming_winners(words, series, words.get("turn-won")),
        _ if is_thinking => words.get("turn-thinking"),
        _ if !series.game().choices().is_empty() => words.get("turn-to-choose"),
        Stage::Break => words.get("turn-to-break"),
        _ => words.get("turn-to-shoot"),
    };
    message.with("name", &series.terms().name(table.player()))
}

/// Fills in the winner's `$name`. Partners have a message of their own.
pub fn naming_winners(words: &Words, series: &Series, of_one: Message) -> Message {
    match &series.winners().map(|chair| series.terms().name(chair)).collect::<Vec<_>>()[..] {
        [first, second] => words.get("result-partners").with("first", first).with("second", second),
        [name, ..] => of_one.with("name", name),
        [] => of_one,
    }
}

/// The latest thing that happened, and who did it.
pub fn ruling(words: &Words, series: &Series) -> Option<Message> {
    let shooter = |played: &Played| series.terms().options.player(&played.before, &played.ledger);
    let (chair, message) = match (series.last_choice(), series.last_shot()) {
        _ if series.game().ledger().was_conceded => {
            (series.game().player(), words.get("told-conceded"))
        }
        (Some((chair, choice)), _) => {
            let choice = words.tell(&(series.terms().options.kind, choice));
            (chair, words.get("told-choice").with("choice", choice))
        }
        (None, played) if series.terms().is_practice() => {
            return Some(in_practice(words, played?));
        }
        (None, Some(played))
            if matches!(played.verdict, Verdict::Legal(Play::Missed, Next::Other)) =>
        {
            (shooter(played), words.get("told-missed"))
        }
        (None, played) => {
            (shooter(played?), words.get("told-shot").with("ruling", words.tell(played?)))
        }
    };
    let ruling = message.with("name", &series.terms().name(chair));
    let out = |ruling, chair| {
        words.get("told-out").with("ruling", ruling).with("name", &series.terms().name(chair))
    };
    Some(series.just_out().fold(ruling, out))
}

fn in_practice(words: &Words, played: &Played) -> Message {
    let Verdict::Legal(play, _) = played.verdict else { return words.tell(played) };
    let ruling = words.several_pocketed(played).unwrap_or_else(|| words.tell(&play));
    let is_cue_ball_lost = played.shot.rest()[Ball::CUE].is_none();
    if is_cue_ball_lost { words.get("told-cue-ball-back").with("ruling", ruling) } else { ruling }
}

fn advice(words: &Words, table: &AtTable) -> Option<Message> {
    let (position, game) = (table.position(), table.series.game());
    let Ruleset { equipment, is_practice, .. } = game.ruleset();
    let is_snooker = equipment.style() == Style::Snooker && !is_practice;
    Some(match (table.viewing.pull, table.call()) {
        (Some(Pull::Key), _) => words.get("advice-key-held"),
        (Some(Pull::Hand(Some(_))), _) => words.get("advice-pulled"),
        (Some(Pull::Hand(None)), _) => words.get("advice-held"),
        _ if table.playing().is_some() => words.get("advice-skip"),
        _ if position.winner().is_some() => return None,
        _ if let Some(ball) = table.wrong_ball() => {
            words.get("advice-wrong-ball").with("ball", ball)
        }
        _ if let Some(offer) = game.ledger().offer => words.tell(&offer),
        _ if let Some(ball) =
            snooker::touching_ball(&position.layout, game.table()).filter(|_| is_snooker) =>
        {
            words.get("advice-touching").with("ball", ball)
        }
        (_, Call::Pot(ball, _)) if game.calling() == Calling::Ball => {
            let has_free_ball = game.ledger().has_free_ball;
            if has_free_ball {
                words.get("advice-free-ball")
            } else {
                words.get("advice-nominated")
            }
            .with("ball", ball)
        }
        (_, Call::Pot(ball, pocket)) => {
            let called = match position.in_hand {
                Some(_) => words.get("advice-called-in-hand"),
                None => words.get("advice-called"),
            };
            called.with("ball", ball).with("pocket", pocket)
        }
        (_, Call::Safety) => words.get("advice-safety"),
        (_, Call::PushOut) => words.get("advice-push-out"),
        _ if !table.can_shoot() => return None,
        _ if table.series.terms().is_practice() => words.get("advice-practice"),
        _ if table.series.is_coach_asked_of(table.player()) => words.get("advice-coach-asked"),
        _ if is_snooker && position.in_hand.is_some() => words.get("advice-in-the-d"),
        _ if equipment.style() == Style::Carom && position.stage == Stage::Break => {
            let is_last = carom::is_last_inning(game.ruleset(), position, game.ledger());
            if is_last { words.get("advice-equalise") } else { words.get("advice-red-first") }
        }
        _ if position.stage == Stage::Break => words.get("advice-break"),
        _ => match position.in_hand {
            Some(Area::Anywhere) => words.get("advice-in-hand"),
            Some(Area::BehindHeadString) => words.get("advice-in-hand-behind"),
            None => aids_of(words, table.series.terms(), table.player())?,
        },
    })
}
