//! One thing that can happen to a log in each test.

use std::fs;

use serde_json::json;

use super::*;

#[test]
fn half_a_line_survives_a_restart() {
    let mut rig = Rig::having_read("one");
    rig.append("a.jsonl", r#"{"role":"user","content":"he"#);
    rig.settle();
    assert_eq!(rig.tailer.status().logs, [(Condition::Unfinished, 1)].into());
    rig.restart();
    rig.append("a.jsonl", "llo\"}\n");
    rig.settle();
    assert_eq!(rig.read(), "one hello");
}

#[test]
fn half_a_line_that_is_taken_back_leaves_nothing_behind() {
    let mut rig = Rig::having_read("one");
    rig.append("a.jsonl", r#"{"role":"user","content":[{"type":"text","text":"never finished"#);
    rig.settle();
    rig.overwrite("a.jsonl", &records("one two"));
    rig.settle();
    assert_eq!((rig.read(), rig.breaks()), ("one two".into(), vec![]));
}

#[test]
fn truncation_drops_the_stale_fragment_and_is_reported() {
    let mut rig = Rig::having_read("one");
    rig.append("a.jsonl", r#"{"par"#);
    rig.settle();
    rig.overwrite("a.jsonl", &records("longer than before"));
    rig.settle();
    assert_eq!((rig.read(), rig.breaks()), ("one longer than before".into(), vec![Cause::Truncated]));
}

#[test]
fn a_copy_that_lacks_the_last_records_read_is_still_a_rotation() {
    let mut rig = Rig::having_read("one two");
    rig.overwrite("a.jsonl.1", &record("one"));
    rig.overwrite("a.jsonl", &record("three"));
    rig.settle();
    assert_eq!((rig.read(), rig.breaks()), ("one two three".into(), vec![Cause::Replaced]));
}

#[test]
fn an_edit_far_behind_the_offset_is_seen_and_nothing_is_read_twice() {
    let long = "x".repeat(20_000);
    let mut rig = Rig::having_read(&format!("one two {long} three"));
    rig.overwrite("a.jsonl", &records(&format!("one TWO {long} three four")));
    rig.settle();
    assert_eq!((rig.read(), rig.breaks()), (format!("one two {long} three four"), vec![Cause::Edited]));
}

#[test]
fn a_line_removed_by_way_of_a_new_file_is_an_edit() {
    let mut rig = Rig::having_read("one two three");
    rig.overwrite("../draft", &records("two three four"));
    rig.rename("../draft", "a.jsonl");
    rig.settle();
    assert_eq!((rig.read(), rig.breaks()), ("one two three four".into(), vec![Cause::Edited]));
    assert_eq!(rig.batches.iter().flat_map(Batch::events).last().unwrap().place.line, 3);
}

#[test]
fn a_rewrite_that_ends_as_it_began_is_no_edit() {
    let mut rig = Rig::having_read("one two");
    rig.overwrite("a.jsonl", "");
    rig.poll();
    rig.overwrite("a.jsonl", &records("one two three"));
    rig.settle();
    assert_eq!((rig.read(), rig.breaks()), ("one two three".into(), vec![]));
}

#[test]
fn a_document_is_rewritten_as_a_habit() {
    let document = |texts: &[&str]| format!("[{}]", texts.iter().map(|text| record(text)).join(","));
    let mut rig = Rig::new();
    for texts in [&["one"][..], &["one", "two"], &["one", "two", "three"]] {
        rig.overwrite("a.json", &document(texts));
        rig.settle();
    }
    assert_eq!((rig.read(), rig.breaks()), ("one two three".into(), vec![]));
}

#[test]
fn a_file_rotated_out_of_sight_is_drained_first() {
    let mut rig = Rig::having_read("prompt one");
    rig.append("a.jsonl", &record("two"));
    rig.rename("a.jsonl", "../elsewhere");
    rig.append("a.jsonl", &records("prompt three"));
    rig.settle();
    assert_eq!((rig.read(), rig.breaks()), ("prompt one two prompt three".into(), vec![Cause::Replaced]));
}

#[test]
fn a_reused_inode_is_another_file() {
    let mut rig = Rig::having_read("prompt one");
    rig.restart();
    // Renaming and overwriting reuses the inode on any file system.
    rig.rename("a.jsonl", "b.jsonl");
    rig.overwrite("b.jsonl", &records("prompt two three"));
    rig.settle();
    assert_eq!((rig.read(), rig.breaks()), ("prompt one prompt two three".into(), vec![]));
}

#[test]
fn equal_files_are_two_logs() {
    let mut rig = Rig::having_read("prompt");
    rig.append("other/a.jsonl", &record("prompt"));
    rig.settle();
    assert_eq!(rig.read(), "prompt prompt");
}

#[test]
fn a_log_may_be_compressed_archived_and_resumed() {
    let mut rig = Rig::having_read("one");
    rig.restart();
    rig.append("a.jsonl", &record("two"));
    rig.compress("a.jsonl", "archive/a.jsonl.zst");
    rig.settle();
    assert_eq!(rig.read(), "one two");
    rig.overwrite("archive/a.jsonl", &records("one two three"));
    fs::remove_file(rig.path("archive/a.jsonl.zst")).unwrap();
    rig.settle();
    assert_eq!((rig.read(), rig.breaks()), ("one two three".into(), vec![]));
}

#[test]
fn records_longer_than_a_turn_are_read_plain_and_compressed() {
    let texts = format!("one {0} two {0} three", "x".repeat(700_000));
    let mut rig = Rig::new();
    rig.append("a.jsonl.1", &records(&texts));
    rig.compress("a.jsonl.1", "a.jsonl.1.gz");
    rig.append("a.jsonl", &records(&format!("zero {texts}")));
    rig.settle();
    assert!(rig.read() == format!("{texts} zero {texts}"));
}

#[test]
fn a_damaged_archive_gives_what_it_holds_and_does_not_block_its_log() {
    let mut rig = Rig::new();
    rig.append("a.jsonl.1", &records("one two"));
    rig.compress("a.jsonl.1", "a.jsonl.1.gz");
    let packed = fs::read(rig.path("a.jsonl.1.gz")).unwrap();
    fs::write(rig.path("a.jsonl.1.gz"), &packed[..packed.len() - 4]).unwrap();
    rig.append("a.jsonl", &record("three"));
    rig.settle();
    assert_eq!(rig.read(), "one two three");
    let items = rig.batches.iter().flat_map(|batch| &batch.items);
    assert_eq!(items.filter(|item| matches!(item, Item::Skipped(_))).count(), 1);
}

#[test]
fn late_folders_link_loops_and_many_files_are_all_followed() {
    let mut rig = Rig::new();
    rig.settle();
    assert_eq!(rig.tailer.status().unlisted, 1);
    std::os::unix::fs::symlink(rig.path(""), rig.path("deep/loop")).unwrap();
    for round in 1..=2 {
        (0..300).for_each(|number| rig.append(&format!("deep/{number}.jsonl"), &record("one")));
        rig.settle();
        assert_eq!((rig.texts().len(), rig.tailer.status().unlisted), (300 * round, 0));
    }
}

#[test]
fn files_that_cannot_be_read_or_understood_are_counted() {
    let mut rig = Rig::having_read("one");
    rig.overwrite("notes.txt", "milk, eggs\n");
    fs::write(rig.path("cut.jsonl.gz"), [0x1f, 0x8b, 8, 0]).unwrap();
    rig.settle();
    let counted = [Condition::Read, Condition::NotUnderstood, Condition::Unreadable].map(|it| (it, 1));
    assert_eq!(rig.tailer.status().logs, counted.into());
}

#[test]
fn live_bytes_go_first_and_only_what_was_there_is_backfill() {
    let mut rig = Rig::new();
    rig.append("a.jsonl.1", &record("older"));
    rig.append("a.jsonl", &record("old"));
    rig.append("b.jsonl", &record("backlog"));
    rig.tailer.start(&[rig.path("")], rig.now);
    rig.append("a.jsonl", &record("new"));
    rig.settle();
    let flagged = rig.batches.iter().flat_map(|it| it.events().map(|event| (event.kind.text(), it.backfill)));
    assert_eq!(flagged.collect_vec(), [("older", true), ("old", true), ("new", false), ("backlog", true)]);
}

#[test]
fn a_sub_agent_waits_for_its_parent_but_not_for_ever() {
    let said = |session: &str, agent: Option<&str>, text: &str| {
        let message = json!({"role": "assistant", "content": [{"type": "text", "text": text}]});
        let record = json!({"type": "assistant", "uuid": text, "sessionId": session, "agentId": agent, "message": message});
        format!("{record}\n")
    };
    let mut rig = Rig::new();
    rig.append("s/subagents/agent-a.jsonl", &said("s", Some("a"), "child"));
    rig.append("t/subagents/agent-b.jsonl", &said("t", Some("b"), "orphan"));
    rig.poll();
    rig.append("s.jsonl", &said("s", None, "parent"));
    rig.poll();
    assert_eq!(rig.read(), "parent child");

    rig.append("s.jsonl", &said("s", None, "unnoticed"));
    rig.append("s/subagents/agent-a.jsonl", &said("s", Some("a"), "noticed"));
    rig.tailer.hint(&rig.path("s/subagents/agent-a.jsonl"));
    rig.step();
    rig.settle();
    assert_eq!(rig.read(), "parent child noticed unnoticed orphan");

    rig.append("s/subagents/agent-a.jsonl", &said("s", Some("a"), "work"));
    rig.append("s.jsonl", &said("s", None, "claim"));
    for log in ["s.jsonl", "s/subagents/agent-a.jsonl"] {
        rig.tailer.hint(&rig.path(log));
    }
    rig.step();
    assert!(rig.read().ends_with("orphan work claim"), "{}", rig.read());
}

#[test]
fn a_log_under_way_and_then_the_latest_go_before_a_folder_of_old_ones() {
    let mut rig = Rig::having_read("first");
    for old in 0..5 {
        rig.append(&format!("old/{old}.jsonl"), &record("old"));
        let file = File::options().append(true).open(rig.path(&format!("old/{old}.jsonl"))).unwrap();
        file.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    }
    rig.tailer.sweep(rig.now);
    rig.step();
    rig.append("new.jsonl", &record("new"));
    rig.append("a.jsonl", &record("second"));
    rig.poll();
    assert_eq!(rig.read(), "first old second new old old old old");
}

#[test]
fn after_a_panic_records_are_tried_one_by_one_and_the_one_that_panics_is_skipped() {
    let mut rig = Rig::having_read("one");
    rig.append("a.jsonl", &records("two fatal three"));
    let mut panics = 0;
    loop {
        rig.restart();
        rig.tailer.sweep(rig.now);
        let mut judge = |mut batch: Batch| {
            assert!(batch.events().all(|event| event.kind.text() != "fatal"));
            batch.trial = None;
            rig.batches.push(batch);
        };
        let run = std::panic::AssertUnwindSafe(|| while rig.tailer.step(rig.now, &mut judge) {});
        if std::panic::catch_unwind(run).is_ok() {
            break;
        }
        Trials::note_panic(&rig.home.path().join("state"));
        panics += 1;
        assert!(panics <= 3);
    }
    assert_eq!(rig.read(), "one two three");
    assert_eq!(rig.batches.iter().flat_map(Batch::skips).map(|it| it.place.line).collect_vec(), [3]);
}
