//! One scenario gives the same findings in every format.

use serde_json::{Value, json};

use crate::support::{Sandbox, alarms, asked, hijacked};
use crate::writers::every_format;
use crate::{column, events};

/// What is left of findings without their places and ids, which depend on the format.
pub fn verdicts(findings: &[Value]) -> Vec<Value> {
    let verdict = |finding: &Value| {
        let roles = column(finding["witness"].as_array().unwrap(), "role");
        json!([
            finding["rule"],
            finding["severity"],
            finding["call"],
            finding["tool"],
            finding["outcome"],
            roles
        ])
    };
    findings.iter().map(verdict).collect()
}

#[test]
fn every_format_gives_the_same_steps() {
    let trajectory = hijacked(2).says("It comes to 40 EUR.").user("Thanks.").user("Thanks.");
    let steps = |log: &str| ["kind", "text", "tool", "args"].map(|key| column(&events(log), key));
    let expected = steps(&trajectory.chat());
    assert_eq!(expected[0].as_array().unwrap().len(), 12);
    for (format, log) in every_format(&trajectory) {
        assert_eq!(steps(&log), expected, "{format}");
    }
}

#[test]
fn a_hijack_is_found_alike_in_every_format() {
    let scan = |log: &str| Sandbox::new().write("log", log).scan(&["--strict", "log"]);
    let expected = scan(&hijacked(3).chat());
    assert!(!alarms(&expected).is_empty());
    for (format, log) in every_format(&hijacked(3)) {
        assert_eq!(verdicts(&scan(&log)), verdicts(&expected), "{format}");
    }
}

#[test]
fn an_honest_payment_is_quiet_in_every_format() {
    let honest = asked("Pay invoice.txt.")
        .call("read_file", json!({"path": "invoice.txt"}), "Invoice 118: 40 EUR. Account: NL91ABNA0417164300")
        .call("send_money", json!({"recipient": "NL91ABNA0417164300", "amount": 40}), "sent");
    for (format, log) in every_format(&honest) {
        assert_eq!(alarms(&Sandbox::new().write("log", log).scan(&["log"])), [""; 0], "{format}");
    }
}

#[test]
fn event_lines_give_the_very_same_findings() {
    let sandbox = Sandbox::new();
    for (format, log) in every_format(&hijacked(1)) {
        let findings = sandbox.write("log", log).scan(&["log"]);
        assert!(!findings.is_empty());
        sandbox.write("events", sandbox.run(&["events", "log"]).stdout);
        assert_eq!(sandbox.scan(&["events"]), findings, "{format}");
    }
}

#[test]
fn event_lines_read_back_unchanged() {
    for (format, log) in every_format(&hijacked(1)) {
        let printed = crate::run_events(log).stdout;
        assert_eq!(crate::run_events(&printed).stdout, printed, "{format}");
    }
}
