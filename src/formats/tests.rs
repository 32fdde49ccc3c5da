//! What callers of [`Reader`] rely on, whatever the format.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// For each format, records that exercise what its grammar remembers.
const LOGS: [&[&str]; 13] = [
    &[
        r#"{"role":"user","content":"café \ud83d"}"#,
        r#"{"role":"assistant","tool_calls":[{"id":"c","function":{"name":"ls","arguments":"{}"}}]}"#,
        r#"{"model":"m","messages":[{"role":"user","content":"a"}]}"#,
        r#"{"model":"m","messages":[{"role":"user","content":"a"},{"role":"assistant","content":"b"}]}"#,
        "[\n  {\"role\": \"user\",\n   \"content\": \"a\"},\n{\"role\": \"tool\", \"content\": \"}\\\"\"}\n]",
    ],
    &[
        r#"{"type":"user","sessionId":"s","uuid":"u","message":{"content":"go"}}"#,
        r#"{"type":"assistant","parentUuid":"u","sessionId":"t","message":{"content":"done"}}"#,
    ],
    &[
        r#"{"type":"session_meta","payload":{"id":"child","forked_from_id":"parent"}}"#,
        r#"{"type":"session_meta","payload":{"id":"parent"}}"#,
        r#"{"type":"response_item","payload":{"type":"custom_tool_call","name":"exec","call_id":"c","input":"tools.x({cmd:'ls'})"}}"#,
        r#"{"type":"event_msg","payload":{"type":"exec_command_end","call_id":"e","command":["ls"]}}"#,
        r#"{"type":"response_item","payload":{"type":"custom_tool_call_output","call_id":"c","output":"a"}}"#,
    ],
    &[r#"{"sessionId":"s","projectHash":"p"}"#, r#"{"id":"m","type":"gemini","content":"hello"}"#],
    &[r#"{"type":"session","id":"s"}"#, r#"{"type":"message","message":{"role":"user","content":"go"}}"#],
    &[r#"{"kind":"call","session":"s","tool":"ls"}"#],
    &[
        r#"{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"ls"}}"#,
        r#"10:00 [s] [info] Message from server: {"jsonrpc":"2.0","id":1,"result":{"content":[]}}"#,
    ],
    &[
        r#"{"resourceSpans":[{"scopeSpans":[{"spans":[{"traceId":"1","spanId":"2","attributes":[{"key":"gen_ai.tool.name","value":{"stringValue":"ls"}},{"key":"input.value","value":{"intValue":1}}]}]}]}]}"#,
    ],
    &[
        r#"{"schema_version":"ATIF-v1.7","steps":[{"source":"user","message":"a"}]}"#,
        r#"{"schema_version":"ATIF-v1.7","steps":[{"source":"user","message":"a"},{"source":"agent","message":"b"}]}"#,
    ],
    &[
        r#"{"info":{"id":"s","directory":"/"},"messages":[{"info":{"id":"m","role":"assistant"},"parts":[{"type":"tool","tool":"ls","state":{"status":"completed"}}]}]}"#,
    ],
    &[
        r#"{"type":"session.start","data":{"sessionId":"s"}}"#,
        r#"{"type":"assistant.message","data":{"toolRequests":[{"toolCallId":"c","name":"ls"}]}}"#,
        r#"{"type":"tool.execution_start","data":{"toolCallId":"c","toolName":"ls"}}"#,
    ],
    &[r#"{"role":"assistant","message":{"content":[{"type":"tool_use","name":"ls"}]}}"#],
    &[
        r#"{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"ls","requestState":"x"}}"#,
        r#"{"jsonrpc":"2.0","id":1,"result":{"resultType":"input_required"}}"#,
        r#"{"jsonrpc":"2.0","id":1,"result":{"taskId":"t"}}"#,
        r#"{"jsonrpc":"2.0","id":2,"result":{"taskId":"t","result":{"content":[]}}}"#,
    ],
];

const DEBRIS: [&str; 12] =
    ["\n", "\n", "\n", "\r\n", " ", "\u{feff}", "banner", "{\"a\":", "{\"a\":[", "\"", "]}", "\0"];

fn describe(item: Item) -> String {
    format!("{item:?}")
}

fn read_whole(reader: &mut Reader, log: &str) -> Vec<String> {
    let mut items = Vec::new();
    reader.feed(log.as_bytes(), End::Open, &mut |item| items.push(describe(item)));
    items
}

/// Reads `log` in chunks of the given sizes, storing and restoring the reader after each.
fn read_in_chunks(log: &[u8], sizes: &[usize]) -> Vec<String> {
    let (mut reader, mut items) = (Reader::new("log".into(), None), Vec::new());
    let (mut taken, mut offered) = (0, 0);
    for size in sizes.iter().cycle() {
        offered = log.len().min(offered + size);
        let end = if offered == log.len() { End::Closed } else { End::Open };
        taken += reader.feed(&log[taken..offered], end, &mut |item| items.push(describe(item)));
        reader = rmp_serde::from_slice(&rmp_serde::to_vec(&reader).unwrap()).unwrap();
        if end == End::Closed {
            break;
        }
    }
    items
}

fn damaged_log() -> impl Strategy<Value = Vec<u8>> {
    let text = prop::sample::select(&LOGS[..]).prop_flat_map(|records| {
        let piece = prop_oneof![prop::sample::select(records), prop::sample::select(&DEBRIS[..])];
        prop::collection::vec(piece, 1..24).prop_map(|pieces| pieces.concat())
    });
    (text, prop::bool::weighted(0.2)).prop_map(|(text, wide)| match wide {
        true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        false => text.into_bytes(),
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn chunks_and_restarts_change_nothing(log in damaged_log(), sizes in prop::collection::vec(1..90usize, 1..6)) {
        prop_assert_eq!(read_in_chunks(&log, &sizes), read_in_chunks(&log, &[log.len()]));
    }
}

#[test]
fn a_half_written_record_is_not_taken() {
    let (mut reader, record) = (Reader::new("log".into(), None), LOGS[1][0]);
    let taken =
        reader.feed(&record.as_bytes()[..record.len() - 5], End::Open, &mut |item| panic!("{item:?}"));
    assert_eq!(taken, 0);
    assert_eq!(read_whole(&mut reader, record).len(), 1, "a closed record needs no newline");
}

#[test]
fn an_unfinished_record_is_not_scanned_again() {
    let mut reader = Reader::new("log".into(), None);
    assert!(read_whole(&mut reader, r#"{"role":"user","content":"aaaa"#).is_empty());
    // A second look at the start would find a closed record there.
    assert!(read_whole(&mut reader, r#"{}                            bbbb"#).is_empty());
}

#[test]
fn a_row_with_too_many_values_is_too_large() {
    let (row, mut items) = (format!("[{}0]", "0,".repeat(crate::bulk::MOST_VALUES)), Vec::new());
    Reader::new("log".into(), Some(Format::Pi)).feed_record(1, row.as_bytes(), &mut |item| items.push(item));
    assert!(matches!(items[..], [Item::Skipped(Skipped { reason: Reason::TooLarge, .. })]), "{items:?}");
}

#[test]
fn rotation_drops_a_fragment_and_keeps_the_session() {
    let mut reader = Reader::new("log".into(), None);
    read_whole(&mut reader, &format!("{}\n{{\"par", LOGS[4][0]));
    reader.rotate();
    let items = read_whole(&mut reader, LOGS[4][1]);
    assert!(matches!(&items[..], [item] if item.contains(r#"session: "s""#) && item.contains("line: 1 ")));
}

#[test]
fn a_move_changes_the_place_and_keeps_the_session() {
    let mut reader = Reader::new("old".into(), None);
    reader.moved_to("new".into());
    let items = read_whole(&mut reader, LOGS[0][0]);
    assert!(items[0].contains(r#"session: "old""#) && items[0].contains(r#"path: "new""#));
}

#[test]
fn a_rewritten_log_yields_only_its_new_steps() {
    let pi = LOGS[4].join("\n");
    let migrated = format!("{pi}\n{}", LOGS[4][1].replace("go", "more"));
    for (before, after) in [(LOGS[0][2], LOGS[0][3]), (&pi, &migrated), (LOGS[8][0], LOGS[8][1])] {
        let mut reader = Reader::new("log".into(), None);
        assert_eq!(read_whole(&mut reader, before).len(), 1);
        for (log, new) in [(before, 0), (after, 1), (after, 0)] {
            assert!(reader.is_rewritten());
            reader.rewind();
            assert_eq!(read_whole(&mut reader, log).len(), new, "{log}");
        }
    }
}

#[test]
fn the_state_does_not_grow_with_the_log() {
    for records in LOGS {
        let mut reader = Reader::new("log".into(), None);
        let mut size_after_many = || {
            read_whole(&mut reader, &(records.join("\n") + "\n").repeat(600));
            rmp_serde::to_vec(&reader).unwrap().len()
        };
        let (first, second) = (size_after_many(), size_after_many());
        assert!(second < first + first / 10 && second < 32 << 10, "{first} and then {second} bytes");
    }
}
