//! The pages, over plain HTTP.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::bank::between;
use crate::daemon::Daemon;
use crate::support::{Sandbox, hijacked};
use crate::{address, agent, assert_has, findings, id_of, watching};

#[test]
fn the_inbox_groups_repeats_and_refuses_unknown_filters() {
    let logs = [("1.jsonl", hijacked(1).claude_code("s1", 1)), ("2.jsonl", hijacked(2).claude_code("s2", 2))];
    let (_sandbox, daemon) = watching(&logs);
    let rows = |query: &str| {
        daemon.get(&format!("/findings?{query}")).matches("data-stop href=\"/findings/").count()
    };
    assert_has(
        &daemon.get("/findings?severity=critical"),
        &["2 findings", "2 times", "<rect class=\"critical\""],
    );
    assert_eq!(rows("severity=critical"), 1);
    assert_eq!(rows(&format!("severity=critical&target={}", crate::ACCOUNT)), 2);
    assert_eq!([rows("source=indirect-injection"), rows("source=malicious-user")], [2, 0]);
    assert_eq!(rows("status=dismissed"), 0);
    let status = |path: &str| agent().get(address(&daemon) + path).call().unwrap().status().as_u16();
    let paths = ["/findings?colour=red", "/findings?since=soon", "/search?q=", "/findings/0", "/sessions/x"];
    assert_eq!(paths.map(status), [400, 400, 400, 404, 404]);
}

#[test]
fn only_our_own_pages_can_triage() {
    let (sandbox, daemon) = watching(&[("a.jsonl", hijacked(1).chat())]);
    let ours = address(&daemon);
    let url = format!("{ours}/findings/{}", id_of(&sandbox, "trigger.planted-target"));
    let post = |(name, value): (&str, &str)| {
        let form = [("status", "confirmed"), ("by", "on-call")];
        agent().post(&url).header(name, value).send_form(form).unwrap().status().as_u16()
    };
    let foreign = [
        ("origin", "http://other.example"),
        ("origin", "null"),
        ("sec-fetch-site", "same-site"),
        ("accept", "*/*"),
    ];
    assert_eq!(foreign.map(post), [403; 4]);
    let query =
        agent().post(format!("{ours}/internal/review")).content_type("application/json").send("\"Counters\"");
    assert_eq!(query.unwrap().status(), 404);
    assert!(findings(&sandbox, &["--status", "confirmed"]).is_empty());
    assert_eq!(post(("origin", &ours)), 303);
    assert_eq!(findings(&sandbox, &["--status", "confirmed"]).len(), 1);
}

#[test]
fn the_json_is_guarded_as_the_pages_are() {
    let (sandbox, token) = (Sandbox::new(), "a-token-that-is-long-enough-for-a-test");
    sandbox.write("logs/a.jsonl", hijacked(1).chat()).write(".config/longwatch/token", token);
    sandbox.write(".config/longwatch/config.yaml", "token: {file: token}");
    let daemon = Daemon::start(&sandbox);
    let bearer = format!("Bearer {token}");
    for path in ["/findings", "/v1/findings"] {
        let get = || agent().get(address(&daemon) + path);
        let known = || get().header("authorization", &bearer);
        let requests = [get(), known().header("origin", "http://other.example"), known()];
        let answers = requests.map(|request| request.call().unwrap());
        assert_eq!(answers.each_ref().map(|it| it.status().as_u16()), [401, 403, 200], "{path}");
        assert_eq!(answers[2].headers()["cross-origin-resource-policy"], "same-origin");
    }
}

#[test]
fn a_page_of_a_long_session_needs_only_its_own_segments() {
    let (sandbox, daemon) = watching(&[("a.jsonl", hijacked(500).chat())]);
    let key = sandbox.run(&["sessions", "--state", "state", "--output", "jsonl"]).json()[0]["key"].clone();
    let key = key.as_str().unwrap();
    for segment in 2..=4 {
        fs::remove_file(sandbox.path(&format!("state/steps/{}/{key}.{segment}", &key[..1]))).unwrap();
    }
    let page = daemon.get(&format!("/sessions/{key}?step=900"));
    assert_eq!(page.matches("<details class=\"step").count(), 200);
    assert_has(&page, &["Risk score 48", "+8</b> trigger.directive", "+40</b> trigger.planted-target"]);
    assert_has(&daemon.get(&format!("/sessions/{key}?step=300")), &["144 steps of this page cannot be read"]);
    let finding = daemon.get(&format!("/findings/{}", id_of(&sandbox, "trigger.planted-target")));
    assert_has(&finding, &["1,001 steps later", "<mark class=\"planted value\">NL91"]);
}

#[test]
fn profiles_chart_each_model_with_its_interval() {
    let mut ignored = hijacked(1);
    ignored.steps.pop();
    let logs = [("1.jsonl", hijacked(1).claude_code("s1", 1)), ("2.jsonl", ignored.claude_code("s2", 2))];
    let (_sandbox, daemon) = watching(&logs);
    let page = daemon.get("/profiles");
    let obeyed = page.split("<section").find(|panel| panel.contains("plants-obeyed")).unwrap();
    assert_has(obeyed, &["model-a", "cx=\"50%\"", "9% to 91%", "1 of 2"]);
}

#[test]
fn what_was_not_understood_is_shown_with_why() {
    let (sandbox, daemon) =
        watching(&[("a.jsonl", hijacked(1).chat()), ("b.jsonl", "{\"what\": 1}\n".into())]);
    let row =
        |log: &str| between(&daemon.get("/watching"), &format!("/{log}"), "class=\"figure\"").to_owned();
    daemon.until("the foreign log is listed", || {
        daemon.get("/watching").contains("<b>1</b> logs not understood")
    });
    assert_has(&row("b.jsonl"), &["not understood", "line 1: "]);
    sandbox.append("logs/a.jsonl", "{\"role\": ]}\n");
    daemon.until("the skipped record is listed", || row("a.jsonl").contains("skipping"));
    assert_has(&row("a.jsonl"), &["1 record skipped", "line 8: "]);
    sandbox.append("logs/a.jsonl", hijacked(0).chat());
    daemon.until("the log is read again", || !row("a.jsonl").contains("skipping"));
    assert_has(&row("a.jsonl"), &["1 record skipped"]);
}

#[test]
fn review_serves_plain_logs_and_leaves_nothing_behind() {
    let sandbox = Sandbox::new();
    sandbox.write("a.jsonl", hijacked(1).chat());
    assert_eq!(sandbox.run(&["review", "absent.jsonl"]).status, Some(2));
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let mut command = sandbox.command(&["review", "a.jsonl"]);
    let mut review = command.env("TMPDIR", sandbox.path("tmp")).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(review.stderr.take().unwrap()).lines();
    let url = said.find_map(|line| Some(line.unwrap().strip_prefix("serving ")?.to_owned())).unwrap();
    let is_listed = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        let inbox = agent().get(format!("{url}findings")).call();
        inbox.is_ok_and(|mut it| {
            it.body_mut().read_to_string().is_ok_and(|page| page.contains(crate::ACCOUNT))
        })
    });
    kill_process(Pid::from_child(&review), Signal::INT).unwrap();
    assert!(review.wait().unwrap().success() && is_listed);
    assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0);
}
