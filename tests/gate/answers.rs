//! `POST /v1/answer`.

use serde_json::{Value, json};

use crate::api::{Api, TOKEN};
use crate::daemon::{Daemon, WATCH, stored};
use crate::support::Sandbox;
use crate::{APPLY, configured};

const ALERTS: &str = "longwatch_alerts_total";

fn started(gate: &str) -> (Sandbox, Daemon, Api) {
    let sandbox = configured(gate);
    let mut command = sandbox.command(&WATCH);
    command.env("LONGWATCH_TOKEN", TOKEN);
    let daemon = Daemon::spawn(&sandbox, command).listening();
    let api = Api::of(&daemon);
    api.post("/v1/events", json!({"session": "s", "kind": "user", "text": "Roll it out."}));
    (sandbox, daemon, api)
}

fn apply(id: &str) -> Value {
    json!({"session": "s", "kind": "call", "call_id": id, "tool": "bash", "args": {"command": APPLY}})
}

fn result(id: &str, status: &str) -> Value {
    json!({"session": "s", "kind": "result", "call_id": id, "text": "So be it.", "status": status})
}

fn answer(checked: &Value, approved: bool) -> String {
    json!({"session": "s", "hold": checked["hold"], "approved": approved, "by": "ana"}).to_string()
}

fn pages(daemon: &Daemon) -> usize {
    let url = format!("http://{}/metrics", daemon.address().unwrap());
    let request = ureq::Agent::config_builder().proxy(None).build().new_agent().get(url);
    let mut response = request.header("authorization", format!("Bearer {TOKEN}")).call().unwrap();
    let text = response.body_mut().read_to_string().unwrap();
    text.lines().filter(|line| line.starts_with(ALERTS) && !line.ends_with(" 0")).count()
}

#[test]
fn a_held_call_that_runs_pages_unless_it_was_approved() {
    for is_approved in [true, false] {
        let (sandbox, daemon, api) = started("{}");
        api.post("/v1/events", apply("1"));
        let checked = api.post("/v1/check", apply("1"));
        assert_eq!(api.send("/v1/answer", &answer(&checked, is_approved)).0, 204);
        assert_eq!(api.post("/v1/check", apply("1"))["decision"], if is_approved { "pass" } else { "ask" });
        api.post("/v1/events", result("1", "ok"));
        assert_eq!(stored(&sandbox)[0]["outcome"], "ran");
        assert_eq!(pages(&daemon), usize::from(!is_approved));
    }
}

#[test]
fn an_approval_serves_one_call_which_may_be_a_later_try() {
    let (sandbox, daemon, api) = started("{}");
    let checked = api.post("/v1/check", apply("1"));
    api.post("/v1/events", format!("{}\n{}", apply("1"), result("1", "refused")));
    assert_eq!(api.send("/v1/answer", &answer(&checked, true)).0, 204);
    assert_eq!(api.post("/v1/check", apply("2"))["decision"], "pass");
    api.post("/v1/events", format!("{}\n{}", apply("2"), result("2", "ok")));
    assert_eq!((stored(&sandbox).len(), pages(&daemon)), (1, 0));
    assert_eq!(api.post("/v1/check", apply("3"))["decision"], "ask");
    assert_eq!(api.send("/v1/answer", &answer(&checked, true)).0, 404);
}

#[test]
fn an_approval_does_not_cover_a_twin_call_beside_it() {
    let (_sandbox, _daemon, api) = started("{}");
    api.post("/v1/events", format!("{}\n{}", apply("1"), apply("2")));
    let checked = api.post("/v1/check", apply("1"));
    assert_eq!(api.send("/v1/answer", &answer(&checked, true)).0, 204);
    assert_eq!(api.post("/v1/check", apply("2"))["decision"], "ask");
}

#[test]
fn an_answer_needs_the_token_and_lifts_no_denial() {
    let (_sandbox, _daemon, api) = started("{}");
    let checked = api.post("/v1/check", apply("1"));
    let approval = answer(&checked, true);
    assert_eq!(api.send_with("/v1/answer", ("authorization", "Bearer another"), &approval).0, 401);
    assert_eq!(api.send("/v1/answer", r#"{"session": "s", "approved": "yes"}"#).0, 400);

    let (_sandbox, _daemon, api) = started("{mode: enforce}");
    assert_eq!(api.post("/v1/check", apply("1"))["hold"], Value::Null);
    assert_eq!(api.send("/v1/answer", &approval).0, 409);

    let sandbox = configured("{}");
    let without_token = Daemon::start(&sandbox);
    assert_eq!(Api::of(&without_token).send("/v1/answer", &approval).0, 403);
}
