//! Calls that run with no decision from an installed hook.

use jiff::Timestamp;
use regex::Regex;

use crate::daemon::Daemon;
use crate::support::{Sandbox, Trajectory, asked};
use crate::{configured, hook, proposing};

const UNCHECKED: &str = r#"longwatch_gate_unchecked_calls_total{agent="claude-code"}"#;

/// A session whose calls are logged as they happen.
struct Session<'a> {
    sandbox: &'a Sandbox,
    steps: Trajectory,
}

impl<'a> Session<'a> {
    fn start(sandbox: &'a Sandbox) -> Self {
        let steps = asked("Look around.");
        sandbox.write("logs/s.jsonl", steps.claude_code("s", 1));
        Self { sandbox, steps }
    }

    fn run(&mut self, command: &str, is_hooked: bool) {
        if is_hooked {
            let mut input = proposing(&Sandbox::new(), &self.steps, command);
            input["transcript_path"] = self.sandbox.path("logs/s.jsonl").to_str().into();
            assert_eq!(hook(self.sandbox, "claude-code", input).decision(), "none");
        }
        let before = self.steps.claude_code("s", 1).len();
        self.steps = self.steps.clone().shell(command, "notes.txt");
        let (log, times) = (self.steps.claude_code("s", 1), Regex::new("2026-03-01T[0-9:]+Z").unwrap());
        self.sandbox
            .append("logs/s.jsonl", &*times.replace_all(&log[before..], Timestamp::now().to_string()));
    }

    /// How many calls are unchecked, once `daemon` has read them all.
    fn unchecked(&self, daemon: &Daemon) -> u64 {
        daemon.await_metric("longwatch_events_total", 2 * self.steps.steps.len() - 1);
        // The counters of one commit are shown one by one, and a request waits for that.
        daemon.get("/healthz");
        daemon.metric(UNCHECKED)
    }
}

fn edit(sandbox: &Sandbox, verb: &str) {
    assert_eq!(sandbox.run(&["hook", verb, "claude-code"]).status, Some(0));
}

#[test]
fn only_a_call_that_skips_a_hook_while_it_is_installed_is_counted() {
    let sandbox = configured("{}\nstate: ~/state");
    let daemon = Daemon::start(&sandbox);
    let mut session = Session::start(&sandbox);
    session.run("ls before", false);
    edit(&sandbox, "install");
    session.run("ls hooked", true);
    assert_eq!(session.unchecked(&daemon), 0);
    session.run("ls skipped", false);
    assert_eq!(session.unchecked(&daemon), 1);

    assert_eq!(daemon.stop(), Some(0));
    session.run("ls hooked while down", true);
    session.run("ls skipped while down", false);
    let daemon = Daemon::start(&sandbox);
    assert_eq!(session.unchecked(&daemon), 2);

    edit(&sandbox, "uninstall");
    session.run("ls after", false);
    assert_eq!(session.unchecked(&daemon), 2);
}
