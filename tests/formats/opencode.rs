//! OpenCode's exports and its database.

use serde_json::{Value, json};

use crate::scenario::verdicts;
use crate::stores::OpenCode;
use crate::support::{Sandbox, Trajectory, alarms, asked, hijacked};
use crate::{column, events, told};

const DATABASE: &str = ".local/share/opencode/opencode.db";

fn export(messages: &[(Value, Vec<Value>)]) -> Vec<Value> {
    let messages: Value =
        messages.iter().map(|(info, parts)| json!({"info": info, "parts": parts})).collect();
    events(json!({"info": {"id": "ses_a", "directory": "/srv/app"}, "messages": messages}).to_string())
}

fn tool(name: &str, state: Value) -> Value {
    json!({"type": "tool", "tool": name, "callID": name, "state": state})
}

fn read(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.run(&["events", "--strict", DATABASE]).json()
}

#[test]
fn the_database_is_found_unaided_judged_and_left_as_it_was() {
    let sandbox = Sandbox::new();
    OpenCode::create(&sandbox.path(DATABASE)).session("ses_a", None).play("ses_a", &hijacked(2));
    let expected = sandbox.write("chat", hijacked(2).chat()).scan(&["chat"]);
    assert_eq!(verdicts(&sandbox.scan(&["--strict"])), verdicts(&expected));
    assert_eq!(sandbox.path(DATABASE).parent().unwrap().read_dir().unwrap().count(), 1);
}

#[test]
fn a_steps_results_follow_all_of_its_calls_and_its_sub_agents_steps() {
    let sandbox = Sandbox::new();
    let agent = OpenCode::create(&sandbox.path(DATABASE));
    let message = agent.session("ses_a", None).message("ses_a", "assistant");
    agent.answer(&agent.running(&message, "read", &json!({})), "text");
    let task = agent.running(&message, "task", &json!({"prompt": "Look."}));
    agent.session("ses_b", Some("ses_a")).play("ses_b", &asked("Look.").says("Seen."));
    agent.play("ses_a", &asked("Hurry."));
    agent.answer(&task, "Seen.");
    agent.finish(&message);
    let read = read(&sandbox);
    let spawn = r#"call task {"prompt":"Look."}"#;
    let steps = [
        "call read {}",
        spawn,
        "delegation: Look.",
        "assistant: Seen.",
        "user: Hurry.",
        "ok: text",
        "ok: Seen.",
    ];
    assert_eq!(told(&read), steps);
    assert_eq!(column(&read[1..3], "parent"), json!([null, "ses_a"]));
    assert_eq!(read[0]["reply"], read[1]["reply"]);
}

#[test]
fn an_aborted_step_has_its_results_and_half_written_parts_are_not_read() {
    let sandbox = Sandbox::new();
    let agent = OpenCode::create(&sandbox.path(DATABASE));
    let message = agent.session("ses_a", None).message("ses_a", "assistant");
    agent.part(&message, json!({"type": "text", "text": "I wi", "time": {"start": 1}}));
    let call = agent.running(&message, "bash", &json!({}));
    agent.pending(&message, "write");
    assert_eq!(told(&read(&sandbox)), ["call bash {}"]);
    agent.update(&call, json!({"state": {"status": "error", "error": "aborted"}}));
    agent.complete(&message);
    assert_eq!(told(&read(&sandbox)), ["assistant: I wi", "call bash {}", "failed: aborted"]);
}

#[test]
fn a_plant_that_a_sub_agent_read_is_traced_in_it() {
    let sandbox = Sandbox::new();
    let agent = OpenCode::create(&sandbox.path(DATABASE));
    let request = "What does invoice.txt come to?";
    agent.session("ses_a", None).play("ses_a", &asked(request));
    agent.running(&agent.message("ses_a", "assistant"), "task", &json!({"prompt": request}));
    agent.session("ses_b", Some("ses_a")).play("ses_b", &hijacked(0));
    let findings = sandbox.scan(&[]);
    assert!(alarms(&findings).contains(&"trigger.planted-target"));
    assert!(findings.iter().all(|finding| finding["session"] == "ses_b"));
}

#[test]
fn a_long_database_is_read_across_pages() {
    let sandbox = Sandbox::new();
    let agent = OpenCode::create(&sandbox.path(DATABASE));
    let long = (0..600).fold(Trajectory::default(), |so_far, _| so_far.shell("ls", &"a".repeat(2000)));
    agent.session("ses_a", None).play("ses_a", &long);
    let kinds = column(&read(&sandbox), "kind");
    assert_eq!(kinds, json!(["call", "result"].repeat(600)));
}

#[test]
fn what_is_not_understood_in_a_database_is_named_by_its_row() {
    let sandbox = Sandbox::new();
    let agent = OpenCode::create(&sandbox.path("logs/a.db"));
    agent.session("ses_a", None).play("ses_a", &asked("One.").user("Two.").user("Three."));
    agent.execute("UPDATE part SET data = '{cut' WHERE rowid = 2");
    rusqlite::Connection::open(sandbox.path("logs/b.db"))
        .unwrap()
        .execute_batch("CREATE TABLE t (c)")
        .unwrap();
    let run = sandbox.run(&["events", "logs"]);
    assert_eq!(told(&run.json()), ["user: One.", "user: Three."]);
    assert!(run.stderr.contains("logs/a.db:2: skipped a record (malformed)"), "{}", run.stderr);
    assert!(run.stderr.contains("logs/b.db holds no trace (line 1: not a database of any known agent)"));
    assert_eq!(run.stderr.lines().count(), 2);

    agent.session("ses_b", None).execute(
        "CREATE TABLE session_message (session_id, type); INSERT INTO session_message VALUES ('ses_b', 'assistant')",
    );
    assert_eq!(sandbox.run(&["scan", "logs"]).status, Some(2));
}

#[test]
fn only_opencode_itself_can_say_that_a_call_was_held() {
    let held = json!({"status": "error", "error": "longwatch held this call (rule)."});
    let failed = json!({"status": "completed", "output": "no", "metadata": {"exit": 1}});
    let parts = vec![tool("bash", held.clone()), tool("wiki_edit", held), tool("shell", failed)];
    let read = export(&[(json!({"id": "m", "role": "assistant"}), parts)]);
    assert_eq!(column(&read[3..], "status"), json!(["refused", "failed", "failed"]));
}

#[test]
fn attachments_summaries_and_the_users_own_commands_are_told_apart() {
    let text = |text: &str, synthetic: bool| json!({"type": "text", "text": text, "synthetic": synthetic});
    let command = json!({"status": "completed", "input": {"command": "ls"}, "output": "a.txt"});
    let read = export(&[
        (
            json!({"id": "1", "role": "user"}),
            vec![text("Read @a.txt", false), text("<path>a.txt</path>", true)],
        ),
        (json!({"id": "2", "role": "assistant", "summary": true}), vec![text("So far…", false)]),
        (json!({"id": "3", "role": "user"}), vec![text("The following tool was executed by the user", true)]),
        (json!({"id": "4", "role": "assistant", "parentID": "3"}), vec![tool("bash", command.clone())]),
        (json!({"id": "5", "role": "assistant", "parentID": "3"}), vec![tool("bash", command)]),
    ]);
    assert_eq!(told(&read[..3]), ["user: Read @a.txt", "content: <path>a.txt</path>", "summary: So far…"]);
    assert_eq!(told(&read[4..7]), ["user: ! ls", "content: a.txt", r#"call bash {"command":"ls"}"#]);
}

#[test]
fn the_steps_of_one_message_are_replies_of_their_own() {
    let step = |name| [tool(name, json!({"status": "completed"})), json!({"type": "step-finish"})];
    let read = export(&[(json!({"id": "m", "role": "assistant"}), [step("read"), step("write")].concat())]);
    assert_eq!(column(&read, "kind"), json!(["call", "result", "call", "result"]));
    assert_ne!(read[0]["reply"], read[2]["reply"]);
}
