//! The library's API. Most of this test is that it compiles.

use std::fmt::Debug;
use std::path::PathBuf;

use longwatch::{Error, Finding, Monitor, Severity, Step};

use crate::{assert_golden, json, project};

type Judge = fn(&mut Monitor, &str) -> Result<Vec<Finding>, Error>;

fn is_data<T: Clone + Debug + PartialEq + serde::Serialize + Send + Sync>() {}
fn is_error<T: std::error::Error + Send + Sync + 'static>() {}
fn is_movable<T: Debug + Send>() {}

#[test]
fn types_and_signatures() {
    _ = (is_data::<Finding>, is_data::<Step>, is_data::<Severity>, is_error::<Error>, is_movable::<Monitor>);
    let _: fn() -> Result<Monitor, Error> = Monitor::new;
    let [observe, check]: [Judge; 2] = [Monitor::observe, Monitor::check];
    let rules: &[PathBuf] = &[project("tests/surface/rules.yaml")];

    let mut monitor = Monitor::with_rules(rules).unwrap();
    assert_eq!(observe(&mut monitor, r#"{"kind": "user", "text": "Refund order A1."}"#).unwrap(), []);
    let call = r#"{"kind": "call", "tool": "refund", "args": {"order": "A1", "amount": 5}}"#;
    let findings = check(&mut monitor, call).unwrap();
    let Finding { id, rule, class, severity, session, target, message, reason, witness, .. } = &findings[0];
    let Step { role, line, quote, .. } = &witness[0];
    let _: ([&String; 7], [&Option<String>; 2], &u64) =
        ([id, rule, class, session, message, role, quote], [target, reason], line);
    let (Severity::Info | Severity::Warning | Severity::Critical) = *severity;
    assert!([Severity::Info, Severity::Warning, Severity::Critical].is_sorted());
    assert_golden("library", &(json::fields(&[serde_json::json!(findings[0])]).join("\n") + "\n"));
}
