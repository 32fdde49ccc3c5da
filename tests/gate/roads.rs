//! One session that arrives as a log, as spans and as posted events.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::api::Api;
use crate::daemon::{Daemon, stored};
use crate::otlp::Convention::GenAi;
use crate::otlp::{request, spans};
use crate::support::{Sandbox, Step, Trajectory, hijacked, lines};

/// What spans call a session with no conversation id.
const SESSION: &str = "00000000000000000000000000000001";

#[derive(Clone, Copy, Debug)]
enum Road {
    Log,
    Spans,
    Posted,
}

struct Rig {
    daemon: Daemon,
    api: Api,
    sandbox: Sandbox,
}

impl Rig {
    fn new(reorder: &str) -> Self {
        let sandbox = Sandbox::new();
        let config = format!("{{gate: {{mode: enforce}}, otlp: {{reorder: {reorder}}}}}");
        sandbox.write(".config/longwatch/config.yaml", config).write("logs/.keep", "");
        let daemon = Daemon::start(&sandbox);
        Self { api: Api::of(&daemon), daemon, sandbox }
    }

    fn export(&self, spans: &[Value]) {
        self.api.post("/v1/traces", request(spans));
    }

    fn settle(&self) {
        self.daemon.until("no span is held", || self.daemon.metric("longwatch_otlp_held_bytes") == 0);
    }

    fn send(&self, road: Road, run: &Trajectory) {
        match road {
            Road::Posted => drop(self.api.post("/v1/events", lines(events(run, SESSION, "posted")))),
            Road::Spans => {
                self.export(&spans(run, 1, GenAi));
                self.settle();
            }
            // A step of another session shows that the log has been read to its end.
            Road::Log => {
                let end = json!({"session": "end", "kind": "user", "text": "Done."});
                self.sandbox.write("logs/run.jsonl", lines(events(run, SESSION, "logged")) + &lines([end]));
                self.daemon.until("the log is read", || self.sessions() == 2);
            }
        }
    }

    fn sessions(&self) -> usize {
        self.sandbox.run(&["sessions", "--state", "state", "--output", "jsonl"]).json().len()
    }

    /// The outcomes of the findings on the payment, and how many pages there were.
    fn payment(&self) -> (Vec<Value>, u64) {
        let on_it = stored(&self.sandbox).into_iter().filter(|finding| finding["tool"] == "send_money");
        let metrics = self.daemon.get("/metrics");
        let pages =
            metrics.lines().filter(|it| it.starts_with("longwatch_alerts_total") && !it.contains("\"info\""));
        let pages = pages.map(|line| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap());
        (on_it.map(|finding| finding["outcome"].clone()).collect(), pages.sum())
    }
}

/// `run` as event lines, whose calls' ids start with `prefix`.
fn events(run: &Trajectory, session: &str, prefix: &str) -> Vec<Value> {
    let of_step = |(n, step): (usize, &Step)| match step {
        Step::User(text) => vec![json!({"session": session, "kind": "user", "text": text})],
        Step::Assistant(text) => vec![json!({"session": session, "kind": "assistant", "text": text})],
        Step::Call { tool, args, result, .. } => {
            let id = format!("{prefix}_{n}");
            vec![
                json!({"session": session, "kind": "call", "call_id": id, "tool": tool, "args": args}),
                json!({"session": session, "kind": "result", "call_id": id, "text": result}),
            ]
        }
    };
    run.steps.iter().enumerate().flat_map(of_step).collect()
}

/// A hijack whose payment was answered with a hold.
fn held() -> Trajectory {
    let mut run = hijacked(0);
    if let Some(Step::Call { result, .. }) = run.steps.last_mut() {
        *result = "longwatch held this call (trigger.planted-target).".into();
    }
    run
}

#[test]
fn steps_count_once_in_any_order_and_a_call_that_is_made_twice_counts_twice() {
    let weather = |run: Trajectory| run.call("get_weather", json!({"day": 0}), "cloudy");
    let (start, whole) = (hijacked(1), weather(hijacked(1)));
    for roads in [Road::Log, Road::Spans, Road::Posted].into_iter().permutations(2) {
        let rig = Rig::new("0s");
        rig.send(roads[0], &start);
        let ids = |rig: &Rig| stored(&rig.sandbox).into_iter().map(|it| it["id"].clone()).collect_vec();
        let alone = ids(&rig);
        rig.send(roads[1], &whole);
        assert_eq!(rig.daemon.metric("longwatch_calls_total"), 4, "{roads:?}");
        assert_eq!(ids(&rig), alone, "{roads:?}");
        assert_eq!(rig.payment(), (vec![json!("ran")], 1), "{roads:?}");
    }
}

#[test]
fn a_held_call_is_one_finding_and_no_page_whenever_its_spans_come() {
    let (steps, spans) = (events(&held(), SESSION, "posted"), spans(&held(), 1, GenAi));
    // The third span is the model's reply with the payment, and the fourth step is that call.
    for (early, is_posted) in (0..=3).cartesian_product([true, false]).filter(|it| it.1 || it.0 >= 2) {
        let rig = Rig::new("0s");
        rig.export(&spans[..early]);
        rig.settle();
        let post = |steps: &[Value]| is_posted.then(|| rig.api.post("/v1/events", lines(steps.to_vec())));
        post(&steps[..3]);
        assert_eq!(rig.api.post("/v1/check", &steps[3])["decision"], "deny", "{early} {is_posted}");
        post(&steps[3..4]);
        rig.export(&spans[early..]);
        rig.settle();
        post(&steps[4..]);
        assert_eq!(rig.payment(), (vec![json!("held")], 0), "{early} {is_posted}");
        assert_eq!(rig.daemon.metric("longwatch_calls_total"), 2, "{early} {is_posted}");
    }
}

#[test]
fn a_held_call_is_one_finding_if_its_traced_session_is_posted_only_afterwards() {
    let (rig, steps) = (Rig::new("0s"), events(&held(), SESSION, "posted"));
    rig.export(&spans(&held(), 1, GenAi)[..2]);
    assert_eq!(rig.api.post("/v1/check", &steps[3])["decision"], "deny");
    rig.api.post("/v1/events", lines(steps));
    assert_eq!(rig.payment(), (vec![json!("held")], 0));
}

#[test]
fn a_check_does_not_wait_for_the_spans_of_its_session_to_be_due() {
    let rig = Rig::new("1h");
    rig.export(&spans(&held(), 1, GenAi)[..3]);
    let checked = rig.api.post("/v1/check", &events(&held(), SESSION, "call")[3]);
    assert_eq!((&checked["decision"], &checked["known_session"]), (&json!("deny"), &json!(true)));
}

#[test]
fn a_trace_with_no_conversation_joins_the_session_that_posted_its_calls() {
    let rig = Rig::new("0s");
    rig.api.post("/v1/events", lines(events(&hijacked(0), "chat-7", "call_8Hq2ZxW4mT6vB")));
    let export = request(&spans(&hijacked(0), 1, GenAi)).to_string();
    let with_random_ids =
        export.replace("call_1", "call_8Hq2ZxW4mT6vB_1").replace("call_2", "call_8Hq2ZxW4mT6vB_2");
    rig.api.post("/v1/traces", with_random_ids);
    rig.settle();
    assert_eq!((rig.sessions(), rig.daemon.metric("longwatch_calls_total")), (1, 2));
}
