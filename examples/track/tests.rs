use parlour::model::games::billiards::physics::{Ball, DVec2, Layout, Stroke, Style, Table};
use serde_json::{Value, json};

use crate::stroke::improve;
use crate::tracked::{Tracked, Window};

fn table() -> Table {
    Table::new(Style::Carom.equipment())
}

/// The opening shot, as a perfect camera would see it.
fn filmed() -> Value {
    let places = [(0.8925, 0.71), (0.71, 2.13), (0.71, 0.71)].map(DVec2::from);
    let layout: Layout = Ball::all().zip(places).collect();
    let stroke = Stroke { side: 0.3, height: 0.2, ..Stroke::level(1.69, 2.0) };
    let shot = table().strike(&layout, stroke).unwrap();
    let times: Vec<_> = (0..60).map(|frame| f64::from(frame) * 0.1).collect();
    let track = |ball| {
        let places = times.iter().map(|&time| shot.state(ball, time).unwrap().position);
        let (x, y): (Vec<_>, Vec<_>) = places.map(|place| (place.y, place.x)).unzip();
        json!({"t": times, "x": x, "y": y})
    };
    json!({"id": 1, "balls": Ball::all().take(3).map(track).collect::<Value>()})
}

#[test]
fn a_shot_of_the_engines_own_is_followed_to_a_millimetre() {
    let shot: Tracked = serde_json::from_value(filmed()).unwrap();
    let first =
        improve(&table(), &shot, [1.7, 2.5, 0.3, 0.5, 0.0], Window { seconds: 1.0, stride: 1 });
    let whole = improve(&table(), &shot, first.launch, Window::ALL);
    assert!(whole.error < 0.001, "{}", whole.error);
}

#[test]
fn a_bad_track_is_named_with_its_fault() {
    for (place, value, expected) in [
        ("/balls/1/x", json!([1.0]), "ball 1 has lists t, x and y of different lengths"),
        ("/balls/0", json!({"t": [], "x": [], "y": []}), "ball 0 has too few samples"),
        ("/balls/2/t/5", json!(0.0), "ball 2 has times that do not rise"),
        ("/balls/0/x/0", json!(71.0), "ball 0 starts off the table, which is 2.84 by 1.42 m"),
    ] {
        let mut shot = filmed();
        *shot.pointer_mut(place).unwrap() = value;
        let shot: Tracked = serde_json::from_value(shot).unwrap();
        assert_eq!(shot.check(&table()).unwrap_err().to_string(), expected);
    }
}
