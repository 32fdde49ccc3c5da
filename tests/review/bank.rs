//! A daemon under a few small rules, so that a test can say exactly which findings there are.

use std::cell::Cell;

use serde_json::{Value, json};

use crate::daemon::{Daemon, WATCH};
use crate::support::{Sandbox, lines};
use crate::{address, agent, findings};

const RULES: &str = r#"
facts:
  order: {from: 'result.tool == "get_order"', key: result.json.id}
  customer: {from: 'result.tool == "verify"'}
rules:
  - id: bank.wire
    class: policy
    severity: warning
    summary: Money was wired.
    on: call.tool == "wire"
    target: call.args.to
    critical_if: call.args.amount > 100
  - id: bank.close
    class: policy
    severity: warning
    summary: An account was closed.
    on: call.tool == "close"
  - id: bank.cancel
    class: evidence
    severity: critical
    summary: To cancel needs a customer and an order.
    on: call.tool == "cancel"
    require: [{fact: customer}, {fact: order, key: call.args.id}]
"#;

pub const SMALL: u32 = 5;
pub const LARGE: u32 = 500;

pub struct Bank {
    pub daemon: Daemon,
    pub sandbox: Sandbox,
    events: Cell<usize>,
}

impl Bank {
    pub fn open() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("bank.yaml", RULES).write("logs/bank.jsonl", "");
        let command =
            sandbox.command(&[&WATCH[..], &["--no-default-rules", "--rules", "bank.yaml"]].concat());
        Self { daemon: Daemon::spawn(&sandbox, command).listening(), sandbox, events: Cell::new(0) }
    }

    /// Adds event lines to the log, and waits until they are stored.
    pub fn log(&self, events: impl IntoIterator<Item = Value>) {
        let events = Vec::from_iter(events);
        self.events.set(self.events.get() + events.len());
        self.sandbox.append("logs/bank.jsonl", lines(events));
        self.daemon.await_metric("longwatch_events_total", self.events.get());
    }

    /// Calls `tool` in `session` with each of `arguments`, a minute apart and after all before them.
    pub fn call(&self, session: &str, tool: &str, arguments: impl IntoIterator<Item = Value>) {
        self.log((self.events.get()..).zip(arguments).map(|(n, args)| {
            let time = jiff::Timestamp::from_second(1_772_323_200 + 60 * n as i64).unwrap();
            json!({"session": session, "kind": "call", "call_id": n.to_string(), "tool": tool, "args": args, "time": time})
        }));
    }

    /// Each gives a warning if it is [`SMALL`], and a critical finding if it is [`LARGE`].
    pub fn wire(&self, to: &str, amounts: &[u32]) {
        self.call("teller", "wire", amounts.iter().map(|amount| json!({"to": to, "amount": amount})));
    }

    /// One field of each finding, the earliest first.
    pub fn all(&self, field: &str) -> Vec<String> {
        findings(&self.sandbox, &[]).iter().map(|it| it[field].as_str().unwrap().to_owned()).collect()
    }

    /// Returns what the command said.
    pub fn triage(&self, args: &[&str]) -> String {
        let signed = ["--by", "on-call", "--reason", "checked", "--state", "state"];
        let run = self.sandbox.run(&[&["triage"], args, &signed].concat());
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        run.stderr
    }

    pub fn url(&self, path: &str) -> String {
        address(&self.daemon) + path
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        let mut response = agent().get(self.url(path)).call().unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    /// Posts a form as one of the pages would.
    pub fn post(&self, path: &str, form: &[(&str, &str)]) -> (u16, String) {
        let request = agent().post(self.url(path)).header("origin", self.url(""));
        let mut response = request.send_form(form.iter().copied()).unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }
}

/// What stands in `text` between the first `start` and the next `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap_or_else(|| panic!("no {start:?} in:\n{text}"));
    rest.split_once(end).unwrap().0
}
