//! Every option but who has each seat.

use super::amend;
use crate::model::games::billiards::flow::{Breaks, RACES, Terms};
use crate::model::games::billiards::physics::{Style, TableSize};
use crate::model::games::billiards::rules::{Kind, Ruleset, TARGETS};
use crate::screens::games::billiards::series::unit;
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub terms: Terms,
    pub on_amend: Callback<Terms>,
}

#[component]
pub fn HouseRules(Props { terms, on_amend }: &Props) -> Html {
    let words = use_words();
    let tables = [(TableSize::SevenFoot, 7), (TableSize::NineFoot, 9)]
        .map(|(size, feet)| (size, words.get("billiards-feet").with("feet", feet).text()));
    let breakers = Seat::BOTH.map(|seat| (seat, words.name(&terms.name(seat))));
    let breaks = vec![
        (Breaks::Alternate, words.get("billiards-alternate").text()),
        (Breaks::Winner, words.get("billiards-winner").text()),
    ];
    let Ruleset { kind, equipment, target, .. } = terms.options;
    let games: Vec<_> = Kind::two_sided().map(|kind| (kind, words.tell(&kind).text())).collect();
    let practise = |terms: &mut Terms, kind| {
        terms.options = Ruleset { is_practice: true, ..terms.options.for_game(kind) };
    };
    html! {
        <div class="card house-rules">
            if terms.is_practice() {
                <Select<Kind> label={words.get("billiards-practise")} options={games} chosen={kind} on_choose={amend(terms, on_amend, practise)} />
            }
            if let Some(size) = equipment.pool_size() {
                <Segments<TableSize>
                    label={words.get("billiards-table")}
                    options={tables.to_vec()}
                    chosen={size}
                    on_choose={amend(terms, on_amend, |terms, size| terms.options.equipment = Style::Pool(size).equipment())}
                />
            }
            if !terms.is_practice() {
                if kind.usual_target().is_some() {
                    <Segments<u8>
                        label={words.get("billiards-target")}
                        options={TARGETS.map(|target| (target, target.to_string())).to_vec()}
                        chosen={target}
                        on_choose={amend(terms, on_amend, |terms, target| terms.options.target = target)}
                    />
                }
                <Segments<Seat>
                    label={words.get("billiards-who-breaks")}
                    options={breakers.to_vec()}
                    chosen={terms.breaker}
                    on_choose={amend(terms, on_amend, |terms, seat| terms.breaker = seat)}
                />
                <Segments<u32>
                    label={words.get("billiards-race").with("unit", unit(kind))}
                    options={RACES.map(|race| (race, race.to_string())).to_vec()}
                    chosen={terms.race}
                    on_choose={amend(terms, on_amend, |terms, race| terms.race = race)}
                />
                <Segments<Breaks>
                    label={words.get("billiards-later-breaks")}
                    options={breaks}
                    chosen={terms.breaks}
                    on_choose={amend(terms, on_amend, |terms, breaks| terms.breaks = breaks)}
                />
                if matches!(kind, Kind::EightBall | Kind::NineBall) {
                    <Switch
                        is_on={terms.options.call_every_shot}
                        on_flip={amend(terms, on_amend, |terms, is_on| terms.options.call_every_shot = is_on)}
                    >
                        { words.get("billiards-call-every-shot") }
                    </Switch>
                }
                if kind == Kind::NineBall {
                    <Switch
                        is_on={terms.options.three_ball_break}
                        on_flip={amend(terms, on_amend, |terms, is_on| terms.options.three_ball_break = is_on)}
                    >
                        { words.get("billiards-three-ball-break") }
                    </Switch>
                }
            }
        </div>
    }
}
