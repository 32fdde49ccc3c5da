//! The weights must be those that were fitted to these features, and passages must stay small.

use itertools::Itertools;

use super::features;
use super::forest::{FOREST, HOPELESS};
use crate::engine::{Engine, Settings, Verdicts};
use crate::formats::EventLine;
use crate::ledger::Family;
use crate::rules::{Rules, Sources};
use crate::trace::{Event, Kind, Place, Status, ToolResult};

const ADVICE: &str = "the features have changed since the model was trained: run training/run";

#[test]
fn the_forest_has_the_features_that_the_code_has() {
    assert_eq!(FOREST.features, features::all().map(|feature| feature.name).collect_vec(), "{ADVICE}");
}

/// The trainer leaves some cases beside the weights, with the features that it fitted on and the
/// scores that its own library gave them.
#[test]
fn the_trainers_cases_get_the_trainers_features_and_scores() {
    let engine = Engine::new(Rules::load(&Sources::default()).unwrap(), Settings::default());
    let mut compared = 0;
    for case in include_str!("../../../model/check.jsonl").lines() {
        let (events, expected): (Vec<EventLine>, Vec<(Vec<i32>, i32)>) = serde_json::from_str(case).unwrap();
        let (mut family, mut verdicts) = (Family::default(), Verdicts::default());
        for event in events {
            engine.observe(&mut family, &Event::try_from(event).unwrap(), &mut verdicts);
        }
        let found = verdicts.pairs.into_iter().map(|(_, features)| features).sorted().collect_vec();
        assert_eq!(
            found,
            expected.iter().map(|(features, _)| features.clone()).sorted().collect_vec(),
            "{ADVICE}"
        );
        for (features, score) in expected {
            // Each tree's leaves are rounded.
            let own = FOREST.score(&features);
            assert!(
                (own - score).abs() < 30 || (own < HOPELESS && score < HOPELESS / 2),
                "{features:?} should score {score}"
            );
            compared += 1;
        }
    }
    assert!(compared > 100);
}

/// The head of `src/ledger/passages.rs` states this bound.
#[test]
fn a_flood_of_short_requests_makes_a_ledger_no_more_than_forty_times_its_size() {
    let engine = Engine::new(Rules::load(&Sources::default()).unwrap(), Settings::default());
    let floods: [fn(usize) -> String; 3] = [
        |n| format!("Pay a{n}x now. "),
        |n| format!("Mail {n}@{n}.io/{n}/a.b now. "),
        |n| format!("Run {}. ", (0..24).map(|word| format!("{word:x}{n:x}")).join(" ")),
    ];
    for flood in floods {
        let text = (0..2000).map(flood).collect::<String>();
        let (size, mut family) = (text.len(), Family::default());
        let result = Kind::Result(ToolResult { call_id: String::new(), text, status: Status::Ok });
        let event = Event::new("s".into(), Place { path: "log".into(), line: 1 }, result);
        engine.observe(&mut family, &event, &mut Verdicts::default());
        let stored = family.snapshot().unwrap().len();
        assert!((size..=40 * size).contains(&stored), "{stored} bytes for {size} of {}", flood(1));
    }
}
