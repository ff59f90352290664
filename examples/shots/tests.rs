use serde_json::{Value, json};

use crate::{json_file, report};

fn lone_ball(header: &Value, id: u32) -> String {
    let ball =
        json!({"id": id, "pos": [0.5, 0.5, 0.028_575], "vel": [0, 0.2, 0], "spin": [0, 0, 0]});
    json!({"header": header, "shots": [{"id": "é", "balls": [ball]}]}).to_string()
}

fn run(file: &[u8], with_events: bool) -> Result<Value, String> {
    let request = json_file::parse(file).map_err(|error| error.to_string())?;
    Ok(json!(report(&request, with_events).map_err(|error| error.to_string())?))
}

#[test]
fn a_summary_leaves_out_only_the_events() {
    let file = lone_ball(&json!({}), 3);
    let mut full = run(file.as_bytes(), true).unwrap();
    let events = full["shots"][0].as_object_mut().unwrap().remove("events").unwrap();
    assert_eq!((&events[0]["kind"], &events[0]["balls"]), (&json!("roll"), &json!([3])));
    assert_eq!(run(file.as_bytes(), false), Ok(full));
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let plain = lone_ball(&json!({}), 0);
    let marked = format!("\u{feff}{plain}\r\n");
    let files = [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        plain.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for file in files {
        assert_eq!(run(&file, true).unwrap(), run(plain.as_bytes(), true).unwrap());
    }
}

#[test]
fn the_headers_constants_are_used() {
    let end = |header| {
        run(lone_ball(&header, 0).as_bytes(), false).unwrap()["shots"][0]["t_end"].as_f64()
    };
    assert!(end(json!({"params": {"u_r": 0.02}})) < end(json!({})));
}

#[test]
fn a_preset_brings_its_own_balls() {
    for (preset, id, radius) in
        [("pool", 0, 0.028_575), ("snooker", 21, 0.026_25), ("carom", 2, 0.030_75)]
    {
        let ball =
            json!({"id": id, "pos": [0.5, 2.2, radius], "vel": [0.1, 0, 0], "spin": [0, 0, 0]});
        let file = json!({"header": {"preset": preset}, "shots": [{"id": 1, "balls": [ball]}]});
        let report = run(file.to_string().as_bytes(), false).unwrap();
        assert_eq!(report["shots"][0]["rest"][0]["pos"][2], json!(radius));
    }
}

#[test]
fn errors_name_their_cause() {
    let cases = [
        (lone_ball(&json!({}), 16), "shot \"é\": ball id 16 is not from 0 to 15"),
        (
            lone_ball(&json!({"params": {"R": 0.03}}), 0),
            "the header's R must be 0.028575, not 0.03",
        ),
        ("{}".into(), "not a file of shots: missing field `shots` at line 1 column 2"),
    ];
    for (file, message) in cases {
        assert_eq!(run(file.as_bytes(), true).unwrap_err(), message);
    }
}
