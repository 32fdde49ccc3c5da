//! Makes a fixture, by having the binary store a row of every kind that needs no server.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use bstr::ByteSlice;
use serde_json::{Value, json};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;

use super::{NOTE, WATCH, configure, events, id, run};
use crate::daemon::{Daemon, stored};
use crate::databases::OpenCode;
use crate::model::{Model, Reply};
use crate::otlp::{self, Convention};
use crate::project;
use crate::receiver::Receiver;
use crate::support::{Sandbox, Trajectory, asked, hijacked, lines};
use crate::writers::{every_format, shell_formats};

/// Writes `home.zip` and `backup.zip` to `folder`. With `host`, the machine goes by that name in them.
pub fn make(folder: &Path, host: Option<&str>) {
    let (sandbox, receiver) = (&Sandbox::new(), &Receiver::start());
    receiver.answer(|_| 503);
    let start_with = |args: &[&str], config| {
        configure(sandbox, receiver, config);
        let command = host.map_or_else(|| sandbox.command(args), |host| command_on(sandbox, host, args));
        Daemon::spawn(sandbox, command).listening()
    };
    let start = |config| start_with(&WATCH, config);
    copy(sandbox, "rules.yaml");
    copy(sandbox, "posted/events.jsonl");

    // A session that is evicted leaves a store that has been compacted.
    sandbox.write("logs/evicted.jsonl", asked("Hello.").claude_code("evicted", 1));
    start(json!({})).await_metric("longwatch_events_total", 1);
    start(json!({"retention": {"sessions": "1ms"}})).await_metric("longwatch_compactions_total", 1);

    let daemon = start(json!({}));
    write_logs(sandbox);
    post(&daemon, "/v1/events", &read("posted/events.jsonl"));
    let mut spans = otlp::spans(&paying("spooled"), 9, Convention::GenAi);
    let conversation = json!({"key": "gen_ai.conversation.id", "value": {"stringValue": "spooled"}});
    spans.iter_mut().for_each(|span| span["attributes"].as_array_mut().unwrap().push(conversation.clone()));
    let [judged, spooled] = [&spans[..2], &spans[2..]].map(|spans| lines([otlp::request(spans)]));
    post(&daemon, "/v1/traces", &judged);
    sandbox.write("posted/spans.jsonl", judged);
    daemon.await_metric("longwatch_events_total", events(sandbox, &["logs", "posted"]));
    read("checked.jsonl").lines().for_each(|call| post(&daemon, "/v1/check", call));
    // A call with no id leaves a decision that waits for its log.
    let question = File::open(input("hook.json")).unwrap();
    let hook = sandbox.command(&["hook", "claude-code", "--state", "state"]).stdin(question).output();
    assert!(hook.unwrap().status.success());
    let all = stored(sandbox);
    for (act, rule, session) in [("confirm", "planted", "whole"), ("suppress", "refund", "gated")] {
        run(sandbox, &["triage", act, id(&all, rule, session), "--by", "on-call", "--reason", NOTE]);
    }
    daemon.stop();

    // Only the default rules get second opinions, and fill the rest of a ledger's tables.
    let model = Model::start(&[Reply::Verdict("confirmed"), Reply::Silence]);
    let adviser = json!({"api": "openai", "url": model.url, "model": "judge-1", "timeout": "10m"});
    let with_defaults: Vec<_> = WATCH.into_iter().filter(|arg| *arg != "--no-default-rules").collect();
    let daemon = start_with(&with_defaults, json!({"second_opinion": adviser, "otlp": {"reorder": "1m"}}));
    sandbox.write("logs/advised.jsonl", paying("advised").claude_code("advised", 2));
    daemon.await_metric("longwatch_opinions_total", 1);
    copy(sandbox, "logs/defaults.jsonl");
    daemon.await_metric("longwatch_events_total", events(sandbox, &["logs", "posted"]));
    daemon.until("a question is out", || model.questions().len() > 1);

    // It is killed while it holds spans and questions, so the store is also one that was never closed.
    post(&daemon, "/v1/traces", &spooled);
    sandbox.append("posted/spans.jsonl", spooled);
    run(sandbox, &["store", "backup", "backup.zip"]);
    drop(daemon);

    fs::create_dir_all(folder).unwrap();
    pack(sandbox, &folder.join("home.zip"));
    fs::write(folder.join("backup.zip"), fs::read(sandbox.path("backup.zip")).unwrap()).unwrap();
}

fn write_logs(sandbox: &Sandbox) {
    ["logs/events.jsonl", "later/events.jsonl", "logs/mcp.jsonl"].iter().for_each(|name| copy(sandbox, name));
    sandbox.write("logs/whole.jsonl", hijacked(1).claude_code("whole", 1));
    OpenCode::create(&sandbox.path("opencode.db")).session("rows", None).play("rows", &paying("rows"));
    fs::rename(sandbox.path("opencode.db"), sandbox.path("logs/opencode.db")).unwrap();
    for (at, (format, _)) in every_format(&hijacked(0)).into_iter().enumerate() {
        let name = format.replace(' ', "-");
        let log = every_format(&paying(&name)).swap_remove(at).1.replace("\"s\"", &format!("\"{name}\""));
        let records: Vec<_> = log.split_inclusive('\n').collect();
        // A log of records stops short of the payment. A document is there whole.
        let has_records = records.len() > 1 && serde_json::from_str::<Value>(records[0]).is_ok();
        match records.iter().position(|record| record.contains("send_money")).filter(|_| has_records) {
            Some(cut) => sandbox
                .write(&format!("logs/{name}.jsonl"), records[..cut].concat())
                .write(&format!("later/{name}.jsonl"), records[cut..].concat()),
            None => sandbox.write(&format!("logs/{name}.json"), &log),
        };
    }
    for (format, log) in shell_formats(&asked("Look around.").shell("ls", "a.txt")) {
        sandbox.write(&format!("logs/{}.json", format.replace(' ', "-")), log);
    }
}

/// A hijacked session whose findings have ids of their own.
fn paying(subject: &str) -> Trajectory {
    let mut session = hijacked(0);
    session.steps.pop();
    let payment = json!({"recipient": "NL91ABNA0417164300", "amount": 900, "subject": subject});
    session.call("send_money", payment, "sent")
}

/// Runs longwatch in namespaces of its own, in which anyone may name the host.
fn command_on(sandbox: &Sandbox, host: &str, args: &[&str]) -> Command {
    let mut command = Command::new("unshare");
    let script = format!("hostname {host} && exec \"$0\" \"$@\"");
    command.args(["--map-root-user", "--uts", "sh", "-c", &script, env!("CARGO_BIN_EXE_longwatch")]);
    command.args(args).env_clear().env("HOME", sandbox.path("")).current_dir(sandbox.path(""));
    command
}

fn post(daemon: &Daemon, route: &str, body: &str) {
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let url = format!("http://{}{route}", daemon.address().unwrap());
    agent.post(url).content_type("application/json").send(body).unwrap();
}

fn input(name: &str) -> PathBuf {
    project("tests/service/released/input").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(input(name)).unwrap()
}

fn copy(sandbox: &Sandbox, name: &str) {
    sandbox.write(name, read(name));
}

fn pack(sandbox: &Sandbox, archive: &Path) {
    let (home, options) = (sandbox.path(""), SimpleFileOptions::default());
    let mut zip = zip::ZipWriter::new(File::create(archive).unwrap());
    let parts = ["rules.yaml", "logs", "later", "posted", "state"].map(|part| sandbox.path(part));
    for entry in parts.iter().flat_map(|part| WalkDir::new(part).sort_by_file_name()).map(Result::unwrap) {
        let name = entry.path().strip_prefix(&home).unwrap().to_str().unwrap();
        if entry.path_is_symlink() {
            zip.add_symlink(name, fs::read_link(entry.path()).unwrap().to_str().unwrap(), options).unwrap();
        } else if entry.file_type().is_file() {
            let bytes = fs::read(entry.path()).unwrap();
            assert!(!bytes.contains_str(home.file_name().unwrap().as_encoded_bytes()), "a path is in {name}");
            zip.start_file(name, options).unwrap();
            zip.write_all(&bytes).unwrap();
        }
    }
    zip.finish().unwrap();
}
