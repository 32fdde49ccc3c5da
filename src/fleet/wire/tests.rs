//! Pins version 1. If one of these fails, members of a running fleet would not understand each other.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::parcel::{self, Message};
use super::*;

fn packed(value: &impl Serialize) -> Vec<u8> {
    let mut packer = Packer::default();
    assert!(packer.add(value).unwrap());
    packer.finish().unwrap().concat()
}

/// Checks that `value` is read as a `T`, and written again as it was.
#[track_caller]
fn is_pinned<T: Serialize + DeserializeOwned>(value: Value) {
    let (read, _) = parcel::unpack::<T>(&packed(&value)).unwrap();
    assert_eq!(parcel::unpack::<Value>(&packed(&read[0])).unwrap().0, [value]);
}

fn record(body: Value) -> Value {
    json!({"mark": {"log": u64::MAX, "index": 2, "link": 3}, "backfill": true, "body": body})
}

fn call(args: Value) -> Value {
    record(json!({"event": {
        "kind": "call", "call_id": "c", "tool": "pay", "args": args, "session": "s", "parent": "p",
        "path": "/a", "line": 4, "time": "2026-03-01T00:00:00.123456789Z", "model": "m", "cwd": "/",
        "agent": "a/1", "uid": "u", "reply": "r", "inherited": true,
    }}))
}

#[test]
fn a_message_has_its_version_its_kind_and_its_pieces() {
    let last = Message::Last { pieces: vec![258], rest: b"z" };
    for (message, bytes) in
        [(Message::Piece(b"z"), &b"\x01\x00z"[..]), (last, b"\x01\x01\0\x01\0\0\0\0\0\0\x01\x02z")]
    {
        assert_eq!(message.encode(), bytes);
        assert_eq!(Message::decode(bytes), Ok(message));
    }
    assert_eq!(Message::decode(b"\x02\x01"), Err(Fault::Version(2)));
    assert_eq!(Position { sequence: 7, time: 9 }.to_string(), "7@9");
}

#[test]
fn records_and_beats_keep_their_fields() {
    let place = json!({"path": "/a", "line": 4});
    is_pinned::<LogRecord>(call(json!({"amount": 0.1 + 0.2, "large": u64::MAX, "to": [null, -1]})));
    for reason in ["Malformed", "Unrecognised", "TooLarge", "TooDeep", "Late", "NoContent"] {
        is_pinned::<LogRecord>(record(json!({"skipped": {"place": place, "reason": reason, "detail": "d"}})));
    }
    assert_eq!(crate::formats::Reason::ALL.len(), 6, "a new reason is a new variant");
    for cause in ["edited", "truncated", "replaced"] {
        let broken = json!({"cause": cause, "session": "s", "place": place, "offset": 5, "digest": 6});
        is_pinned::<LogRecord>(record(json!({"break": broken})));
    }
    is_pinned::<Beat>(json!({"silent_after": 300, "not_understood": 1, "unreadable": 2}));
}

#[test]
fn what_was_judged_keeps_its_fields() {
    let finding = json!({
        "id": "9f", "rule": "r", "class": "c", "severity": "critical", "risk": null,
        "score": {"term": 1, "total": 2}, "session": "s", "path": "/a", "line": 4, "call": 1, "tool": "pay",
        "outcome": "pending", "time": "2026-03-01T00:00:00Z", "model": "m", "host": "h", "cwd": "/",
        "target": "t", "requirement": "q", "failure": "missing", "message": "m", "advice": "a",
        "confidence": 0.9, "reasons": ["r"], "opinion": null, "incident": null, "labels": {},
        "dossier": {
            "if_confirmed": "critical",
            "excerpts": [{"step": 1, "label": "user", "text": "t"}],
        },
        "witness": [{"role": "action", "path": "/a", "line": 4, "step": 3, "quote": "q", "session": "s"}],
    });
    is_pinned::<Judged>(json!({
        "host": "h", "record": call(json!({})), "step": 3, "spawned_at": 1, "findings": [[finding, false]],
        "outcomes": [["9f", "ran"]], "counts": [[{"metric": "m", "labels": ["l"]}, 1]],
    }));
}

#[test]
fn arguments_may_nest_as_deep_as_in_a_log_and_not_without_end() {
    let nested = |depth| packed(&call((0..depth).fold(json!(1), |inner, _| Value::Array(vec![inner]))));
    let test = move || [254, 400].map(|depth| parcel::unpack::<LogRecord>(&nested(depth)).is_ok());
    let thread = std::thread::Builder::new().stack_size(crate::driver::STACK).spawn(test).unwrap();
    assert_eq!(thread.join().unwrap(), [true, false]);
}

#[test]
fn a_vast_list_of_nothings_is_neither_packed_nor_unpacked() {
    let nothings = vec![(); 5 << 20];
    let bomb = zstd::bulk::compress(&rmp_serde::to_vec(&nothings).unwrap(), 1).unwrap();
    assert_eq!(parcel::unpack::<Vec<()>>(&bomb), Err(Fault::TooLarge));
    assert!(!Packer::default().add(&nothings).unwrap());
    let text = " ".repeat(5 << 20);
    assert!(parcel::unpack::<String>(&packed(&text)).unwrap().0 == [text]);
}

#[test]
fn no_change_of_a_byte_passes_for_other_values() {
    let (value, parcel) = (call(json!({"to": "x"})), packed(&call(json!({"to": "x"}))));
    for at in 0..parcel.len() {
        let mut changed = parcel.clone();
        changed[at] ^= 0x11;
        assert!(!parcel::unpack::<Value>(&changed).is_ok_and(|(read, _)| read != [value.clone()]), "{at}");
        assert!(at == 0 || parcel::unpack::<Value>(&parcel[..at]).is_err(), "{at}");
    }
}
