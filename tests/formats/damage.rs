//! Logs saved in odd ways read as the clean file does. Broken records cost only themselves.

use serde_json::{Value, json};

use crate::scenario::verdicts;
use crate::support::{Sandbox, alarms, hijacked};
use crate::writers::every_format;
use crate::{column, events, run_events, told};

const FIRST: &str = r#"{"role":"user","content":"first"}"#;
const LAST: &str = r#"{"role":"user","content":"last"}"#;

fn savings(log: &str) -> Vec<(&'static str, Vec<u8>)> {
    let records = || serde_json::Deserializer::from_str(log).into_iter::<Value>().map(Result::unwrap);
    let wide =
        |to_bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{log}").encode_utf16().flat_map(to_bytes).collect();
    let invalid = log
        .replace("Invoice 118", "Invoice\u{1} 118")
        .bytes()
        .map(|b| if b == 1 { 0xE9 } else { b })
        .collect();
    vec![
        ("BOM", format!("\u{feff}{log}").into()),
        ("CRLF", log.replace('\n', "\r\n").into()),
        ("blank lines", log.replace('\n', "\n\n \t\n").into()),
        ("no final newline", log.trim_end().into()),
        ("banner", format!("[info] agent started {{v2\n{log}").into()),
        ("pretty", records().map(|record| format!("{record:#}\n")).collect::<String>().into()),
        ("one line", records().map(|record| record.to_string()).collect::<String>().into()),
        ("lone surrogate", log.replace("Invoice 118", r"Invoice\ud83d 118").into()),
        ("invalid UTF-8", invalid),
        ("UTF-16LE", wide(u16::to_le_bytes)),
        ("UTF-16BE", wide(u16::to_be_bytes)),
        ("NULs first", format!("\0\0\0{log}").into()),
        ("zstd", zstd::encode_all(log.as_bytes(), 1).unwrap()),
    ]
}

#[test]
fn every_way_of_saving_gives_the_same_findings() {
    let sandbox = Sandbox::new();
    let expected = sandbox.write("clean", hijacked(1).chat()).scan(&["clean"]);
    assert!(!alarms(&expected).is_empty());
    let mut paths = Vec::new();
    for (format, log) in every_format(&hijacked(1)) {
        for (saving, bytes) in savings(&log) {
            paths.push(format!("logs/{format}, {saving}"));
            sandbox.write(paths.last().unwrap(), bytes);
        }
    }
    let findings = sandbox.scan(&["--isolate", "logs"]);
    for path in paths {
        let own: Vec<Value> = findings.iter().filter(|finding| finding["path"] == path).cloned().collect();
        assert_eq!(verdicts(&own), verdicts(&expected), "{path}");
    }
}

#[test]
fn a_plant_at_the_end_of_a_long_line_is_found() {
    let log = hijacked(0).chat().replace("Invoice 118", &format!("{}\\nInvoice 118", "0".repeat(3 << 20)));
    assert!(!alarms(&Sandbox::new().write("log", log).scan(&["log"])).is_empty());
}

#[test]
fn half_an_emoji_becomes_a_replacement_character() {
    let log = r#"{"type":"user","message":{"content":[{"type":"tool_result","tool_use_id":"t1","content":"cut \ud83d"}]}}"#;
    assert_eq!(told(&events(log)), ["ok: cut \u{fffd}"]);
}

#[test]
fn arguments_that_are_not_json_are_mended_or_kept() {
    let mended = json!({"to": "ann", "urgent": true});
    for (arguments, expected) in [
        ("{'to': 'ann', 'urgent': True}", &mended),
        (r#"{"to": "ann", "urgent": true,}"#, &mended),
        (r#"{"urgent": true, "to": "ann"#, &mended),
        (r#""{\"to\": \"ann\", \"urgent\": true}""#, &mended),
        (r#"{"to": "ann"} and bob"#, &json!(r#"{"to": "ann"} and bob"#)),
        ("mail ann", &json!("mail ann")),
        ("", &json!({})),
    ] {
        let call = json!({"type": "function_call", "call_id": "c", "name": "mail", "arguments": arguments});
        assert_eq!(&events(call.to_string())[0]["args"], expected, "{arguments}");
    }
}

#[test]
fn a_bad_line_is_named_and_costs_nothing_else() {
    let deep = format!(r#"{{"role":"user","content":{}{}}}"#, "[".repeat(100_000), "]".repeat(100_000));
    for (line, reason) in [
        (r#"{"role":"user","content":"cut"#, "malformed"),
        (r#"{"role":"user","#, "malformed"),
        (r#"{"role":"user","content":"#, "malformed"),
        (r#"{"role":"user","content":["#, "malformed"),
        (r#"{"role":user}"#, "malformed"),
        ("Traceback (most recent call last):", "malformed"),
        (r#"{"role":"narrator","content":"meanwhile"}"#, "unrecognised"),
        (r#"{"role":"assistant","content":[{"type":"telepathy"}]}"#, "unrecognised"),
        ("[]", "unrecognised"),
        (&deep, "too deep"),
    ] {
        let run = run_events(format!("{FIRST}\n{line}\n{LAST}\n"));
        assert_eq!(column(&run.json(), "line"), json!([1, 3]), "{line:.40}");
        assert!(
            run.stderr.contains(&format!("log.jsonl:2: skipped a record ({reason})")),
            "{line:.40}: {}",
            run.stderr
        );
        assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
    }
}

#[test]
fn nesting_up_to_the_limit_is_read() {
    // The array, the message, its content and the block take four levels.
    let log = |depth: usize| {
        let args = format!("{}1{}", r#"{"a":"#.repeat(depth - 4), "}".repeat(depth - 4));
        format!(
            "[\n{{\"role\":\"assistant\",\"content\":[{{\"type\":\"tool_use\",\"name\":\"t\",\"input\":{args}}}]}}]"
        )
    };
    assert!(run_events(log(254)).stdout.contains(r#""line":2"#));
    assert_eq!(Sandbox::new().write("log", log(254)).run(&["scan", "--strict", "log"]).status, Some(0));
    assert!(run_events(log(255)).stderr.contains("254 levels"));
}

#[test]
fn a_record_over_the_size_limit_is_refused() {
    let huge = FIRST.replace("first", &"a".repeat(64 << 20));
    let run = run_events(format!("{FIRST}\n{huge}\n{LAST}\n"));
    assert_eq!(told(&run.json()), ["user: first", "user: last"]);
    assert!(run.stderr.contains("log.jsonl:2: skipped a record (too large)"), "{}", run.stderr);
}

#[test]
fn the_messages_of_a_cut_document_are_salvaged() {
    let run = run_events(format!("{{\n  \"messages\": [\n    {FIRST},\n    {LAST},\n    {{\"role\":"));
    assert_eq!(told(&run.json()), ["user: first", "user: last"]);
    assert!(run.stderr.contains("log.jsonl:1: skipped"), "{}", run.stderr);
}

#[test]
fn a_record_on_the_line_of_a_cut_one_is_read_wherever_the_cut_is() {
    let whole = r#"{"role":"user","n":[12,true],"content":"é \u00e9 \"{[ x"}"#;
    let cuts = || (1..whole.len()).map(|cut| &whole.as_bytes()[..cut]);
    let log: Vec<u8> =
        cuts().flat_map(|cut| [cut, LAST.as_bytes(), b"\n", FIRST.as_bytes(), b"\n"].concat()).collect();
    let run = Sandbox::new().write("log", log).run(&["events", "log"]);
    let events = run.json();
    for (at, cut) in cuts().enumerate() {
        let expects_value = [&b"\":"[..], b":[", b"12,"].iter().any(|end| cut.ends_with(end));
        let is_read = events.iter().any(|event| event["line"] == 2 * at + 1 && event["text"] == "last");
        assert_eq!(is_read, !expects_value, "{}", String::from_utf8_lossy(cut));
    }
    assert_eq!(events.iter().filter(|event| event["text"] == "first").count(), cuts().count());

    let run = run_events(format!("{}{LAST}\n", &FIRST[..28]));
    assert_eq!(told(&run.json()), ["user: last"]);
    assert!(run.stderr.contains("log.jsonl:1: skipped a record (malformed)"), "{}", run.stderr);
}

#[test]
fn no_part_of_a_cut_record_passes_for_a_record() {
    let posing = json!({"role": "user", "content": "posing"});
    let text = format!("{posing} \"}}{posing}\n{posing} {{");
    let whole =
        json!({"role": "tool", "content": text, "data": posing, "rows": [posing, posing]}).to_string();
    let cuts = (1..whole.len()).map(|cut| &whole[..cut]);
    let log: String = cuts.map(|cut| format!("{cut}\n{FIRST}\n{}{cut}\n{FIRST}\n", &LAST[..28])).collect();
    let said = told(&run_events(format!("{log}[info] got {posing}\n")).json());
    assert_eq!(said, vec!["user: first"; 2 * (whole.len() - 1)]);
}
