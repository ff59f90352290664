use parlour::model::games::tictactoe::class::{Findings, Scope};
use parlour::model::games::tictactoe::{Analysis, Filter, Mode, Spread, Square};
use parlour::model::{NameRule, Seat};

use super::{SAMPLE, games};
use crate::portable::test;

fn analyse(filter: &Filter) -> Analysis {
    Findings::of(&games(SAMPLE), filter, &Scope::default(), |_| 0).analysis
}

fn summary(spread: &Spread) -> (Option<f64>, Option<f64>, Vec<u8>) {
    (spread.mean(), spread.median(), spread.modes().into_iter().map(Square::number).collect())
}

#[test]
fn each_move_has_its_frequency_mean_median_and_every_mode() {
    let first = analyse(&Filter::all(Seat::First));
    assert_eq!(first.moves[0], Spread([2, 0, 0, 0, 2, 0, 0, 0, 0]));
    assert_eq!(summary(&first.moves[0]), (Some(3.0), Some(3.0), vec![1, 5]));
    assert_eq!(summary(&first.moves[1]), (Some(3.75), Some(2.5), vec![1, 2, 3, 9]));
    assert_eq!(summary(&first.overall), (Some(5.0), Some(5.0), vec![9]));
    assert_eq!([0, 4, 8].map(|at| first.openings[at].win_percent()), [Some(50), Some(50), None]);

    let second = analyse(&Filter::all(Seat::Second));
    assert_eq!(summary(&second.moves[2]), (Some(7.0), Some(7.0), vec![6, 7, 8]));
    assert_eq!(summary(&second.moves[4]), (None, None, vec![]));
    assert_eq!([0, 4].map(|at| second.openings[at].win_percent()), [Some(50), Some(0)]);
}

#[test]
fn filters_narrow_the_games() {
    let name = NameRule { min: 1, max: 20 }.parse("ZOË müller").ok();
    let all = Filter::all(Seat::First);
    for (filter, count) in [
        (Filter { name: name.clone(), ..all.clone() }, 2),
        (Filter { name: name.clone(), ..Filter::all(Seat::Second) }, 1),
        (Filter { name, mode: Some(Mode::Single), ..all.clone() }, 1),
        (Filter { skips_computers: true, ..all }, 3),
    ] {
        assert_eq!(analyse(&filter).games.total(), count, "{filter:?}");
    }
}
