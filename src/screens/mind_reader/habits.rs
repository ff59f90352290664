//! What the Mind Reader has noticed about one player, and the way to make it forget.

use super::hit_chart::HitChart;
use crate::model::hand::Ruleset;
use crate::model::learner::{Cycle, Habit, Memory, Move};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ruleset: &'static Ruleset,
    pub name: Name,
    pub memory: Memory,
    /// With nothing remembered, the card is drawn only for someone who faces the Mind Reader.
    pub faces_it: bool,
    pub on_forget: Callback<()>,
}

#[component]
pub fn Habits(Props { ruleset, name, memory, faces_it, on_forget }: &Props) -> Html {
    let words = use_words();
    let (is_asking, open, on_close) = use_opening();
    let ((cycle, _), habits) = (memory.findings(ruleset), memory.habits(ruleset));
    if memory.is_empty() && !faces_it {
        return Html::default();
    }
    html! {
        <section class="card stack">
            <div class="habits-title">
                <Face side={Side::Named(name.clone())} />
                <h2>{ words.get("habits-of").with("name", name) }</h2>
                if !memory.is_empty() {
                    <Button
                        label={words.get("reader-forget-named").with("name", name)}
                        onpress={open}
                    >
                        { words.get("reader-forget") }
                    </Button>
                }
            </div>
            if memory.is_empty() {
                <p>{ words.get("reader-knows-nothing") }</p>
            } else if let Some(cycle) = cycle {
                <CycleChart {cycle} />
            } else if habits.is_empty() {
                <p>{ words.get("habits-none") }</p>
            }
            for habit in habits {
                <HabitChart {habit} />
            }
            <HitChart {ruleset} memory={memory.clone()} />
            if is_asking {
                <Confirmation
                    question={words.get("reader-forget-question").with("name", name)}
                    loss={words.get("reader-forget-loss")}
                    confirm={words.get("reader-forget-confirm")}
                    on_confirm={on_forget}
                    {on_close}
                />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ChartProps {
    habit: Habit,
}

#[component]
fn HabitChart(ChartProps { habit }: &ChartProps) -> Html {
    let words = use_words();
    let column = |&(made, times): &(Move, u16)| {
        let height = format!("{}%", 100 * u32::from(times) / u32::from(habit.count.max(times)));
        html! {
            <div class={classes!((made == habit.usual).then_some("usual"))}>
                { verbatim(times) }
                <svg class="column"><rect width="100%" {height} /></svg>
                if let Move::Pick(weapon) | Move::SwitchTo(weapon) = made {
                    <Token symbol={weapon.token()} />
                } else {
                    { words.get("habit-same") }
                }
            </div>
        }
    };
    let evidence =
        words.get("habit-evidence").with("count", habit.count).with("total", habit.total);
    html! {
        <div class="habit">
            <div><p class="told">{ words.tell(habit) }</p><p class="hint">{ evidence }</p></div>
            <div class="columns" aria-hidden="true">{ for habit.bars.iter().map(column) }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CycleProps {
    cycle: Cycle,
}

#[component]
fn CycleChart(CycleProps { cycle: Cycle { weapons, rounds } }: &CycleProps) -> Html {
    let words = use_words();
    let names = words.list(weapons.iter().map(|weapon| words.tell(weapon)));
    html! {
        <div class="habit">
            <div>
                <p class="told">{ words.get("habit-cycle").with("weapons", names) }</p>
                <p class="hint">{ words.get("habit-cycle-evidence").with("rounds", *rounds) }</p>
            </div>
            <div class="columns cycle" aria-hidden="true">
                for &weapon in weapons {
                    <Token symbol={weapon.token()} />
                }
            </div>
        </div>
    }
}
