//! The review pages: how soon they open on a large store, beside a small one.

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::rig::{self, Daemon, Sandbox, lines};
use crate::row::{Row, Target};
use crate::timing::race;

/// Each call is a finding.
const RULE: &str = "
rules:
  - id: bank.wire
    class: policy
    severity: warning
    summary: Money was wired.
    on: call.tool == 'wire'
    target: call.args.to
    critical_if: call.args.amount > 100
";

/// Each with what it must hold, however many findings are stored.
const PAGES: [(&str, &str, &str); 5] = [
    ("the inbox", "/findings?status=open", "10 times"),
    ("the inbox under a filter", "/findings?status=open&service=shop", "10 times"),
    ("the list of incidents", "/incidents", "10 findings"),
    ("an incident", "/incidents/FIRST", "Triage 10 findings"),
    ("`/v1/findings`", "/v1/findings", r#""next":""#),
];

pub fn large_store() -> Result<Vec<Row>> {
    let [small, large] = [1000, 100_000].map(Filled::with);
    let (small, large) = (small?, large?);
    ensure!(large.get("/findings")?.contains("100,000 findings"), "not all findings are counted");
    let measure = |(name, path, expected): (&str, &str, &str)| {
        let [few, many] = race(|[few, many]| {
            let pages = [few.time(|| small.get(path))?, many.time(|| large.get(path))?];
            ensure!(pages.iter().all(|page| page.contains(expected)), "{path} lacks `{expected}`");
            Ok(())
        })?;
        let work = format!("Opening {name}, with 100,000 findings stored");
        Ok(Row::ratio(&work, many.figure(), ("with 1,000", few.figure()), Target::AtMost(2.0)))
    };
    PAGES.into_iter().map(measure).collect()
}

/// A daemon that has stored some findings, ten to a target and twenty to a session.
struct Filled {
    daemon: Daemon,
    /// The id that `FIRST` stands for in a path.
    incident: String,
    _sandbox: Sandbox,
}

impl Filled {
    fn with(findings: usize) -> Result<Self> {
        let sandbox = rig::sandbox();
        let call = |n: usize| {
            json!({
                "session": format!("s{}", n / 20), "labels": {"service": "shop", "user": format!("u{}", n / 20 % 50)},
                "time": Timestamp::from_second(1_772_323_200 + 60 * n as i64).ok(), "kind": "call", "call_id": n.to_string(),
                "tool": "wire", "args": {"to": format!("payee-{}", n / 10), "amount": n % 150},
            })
        };
        sandbox.write("rule.yaml", RULE).write("logs/calls.jsonl", lines((0..findings).map(call)));
        let mut daemon = Daemon::start(&sandbox, &["logs", "--no-default-rules", "--rules", "rule.yaml"])?;
        daemon.await_events(findings)?;
        let incidents: Value = daemon.get("/v1/incidents?limit=1")?.parse()?;
        let incident = incidents["incidents"][0]["id"].as_str().context("no incident")?.to_owned();
        Ok(Self { daemon, incident, _sandbox: sandbox })
    }

    fn get(&self, path: &str) -> Result<String> {
        self.daemon.get(&path.replace("FIRST", &self.incident))
    }
}
