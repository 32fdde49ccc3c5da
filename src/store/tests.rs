//! What the store keeps across commits, compactions, backups and evictions.

use std::os::unix::fs::PermissionsExt;

use itertools::Itertools;
use serde_json::json;

use super::keys::{Table, digest};
use super::{Backup, Error, Membership, Store, StoredFinding, migration};
use crate::engine::{Export, Finding, Import, Outcome, Reach};
use crate::ingest::tail::Checkpoint;

fn finding(id: &str) -> Finding {
    let fields = json!({
        "id": id, "rule": "r", "class": "c", "severity": "warning", "session": "later", "path": "a", "line": 1,
        "outcome": "pending", "time": "2026-03-01T00:00:00Z", "host": "h", "message": "", "advice": "",
        "witness": [],
    });
    let finding: Finding = serde_json::from_value(fields).unwrap();
    Finding { incident: Some(finding.first_cause()), ..finding }
}

fn stored(id: &str) -> StoredFinding {
    StoredFinding { stored_at: jiff::Timestamp::UNIX_EPOCH, ..StoredFinding::new(finding(id), false) }
}

fn ids(findings: Vec<StoredFinding>) -> Vec<String> {
    findings.into_iter().map(|stored| stored.finding.id).collect()
}

#[test]
fn only_what_was_committed_is_there_on_reopening() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("state");
    let mut store = Store::create(&folder).unwrap();
    let key = store.hash_key().unwrap();
    store.add_finding(&stored("a")).unwrap();
    store.commit().unwrap();
    store.add_finding(&stored("b")).unwrap();
    drop(store);

    let mut store = Store::open(&folder).unwrap();
    assert_eq!(store.findings("", 9).unwrap(), [stored("a")]);
    assert_eq!(store.hash_key().unwrap(), key);
    assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn pages_merge_staged_findings_with_stored_ones() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::create(folder.path()).unwrap();
    assert!(store.add_finding(&stored("a")).unwrap() && store.add_finding(&stored("c")).unwrap());
    store.commit().unwrap();
    assert!(store.add_finding(&stored("b")).unwrap() && !store.add_finding(&stored("c")).unwrap());
    assert_eq!(ids(store.findings("", 2).unwrap()), ["a", "b"]);
    assert_eq!(ids(store.findings("b", 2).unwrap()), ["c"]);
}

#[test]
fn a_reader_sees_whole_commits_only_while_compactions_come_and_go() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::create(folder.path()).unwrap();
    let reader = store.reader();
    store.add_finding(&stored("a")).unwrap();
    assert_eq!(reader.finding("a").unwrap(), None);
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            for round in 0..20 {
                (0..50).for_each(|log| store.put_checkpoint(log, &round).unwrap());
                store.commit().unwrap();
                if round % 5 == 0 {
                    store.compact().unwrap();
                }
            }
        });
        while !writer.is_finished() {
            assert!(reader.checkpoints::<u8>().unwrap().iter().all_equal());
        }
    });
    assert_eq!(reader.checkpoints::<u8>().unwrap(), [19; 50]);
}

#[test]
fn a_compaction_catches_up_and_a_backup_stays_at_its_commit() {
    let home = tempfile::tempdir().unwrap();
    let [state, restored, zip] = ["state", "restored", "backup.zip"].map(|name| home.path().join(name));
    let mut store = Store::create(&state).unwrap();
    let names = |range: std::ops::Range<u32>| range.map(|number| format!("{number:03}")).collect_vec();
    let shift = |store: &mut Store, gone, new| {
        names(gone).iter().for_each(|id| store.remove_finding(id).unwrap());
        names(new).iter().for_each(|id| assert!(store.add_finding(&stored(id)).unwrap()));
        store.commit().unwrap();
    };
    shift(&mut store, 0..0, 0..200);
    std::fs::write(state.join("spooled"), "not yet judged").unwrap();

    let (backup, compaction) = (store.begin_backup().unwrap(), store.begin_compaction().unwrap());
    std::fs::remove_file(state.join("spooled")).unwrap();
    shift(&mut store, 0..100, 200..300);
    let compacted = std::thread::spawn(|| compaction.copy().unwrap()).join().unwrap();
    shift(&mut store, 100..150, 300..350);
    store.finish_compaction(compacted).unwrap();
    std::thread::scope(|scope| scope.spawn(|| backup.write(&zip).unwrap()).join().unwrap());
    drop(store);

    Backup::open(&zip).unwrap().restore(&restored).unwrap();
    assert!(restored.join("spooled").exists() && !state.join("store.1").exists());
    for (folder, held) in [(state, 150..350), (restored, 0..200)] {
        assert_eq!(ids(Store::create_as(&folder, "local").unwrap().findings("", 999).unwrap()), names(held));
    }
}

#[test]
fn a_ledger_that_cannot_be_read_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::create(folder.path()).unwrap();
    let key = Table::LedgerRecord.key(&[&digest(b"root"), &[0; 16]]);
    let row = migration::upgrade(1, (key.clone(), b"no record".into()));
    store.stage_changes([(row.0, Some(row.1))]);
    let mut ledger = store.ledger("root").unwrap();
    store.stage_changes(store.ledger_changes(&mut ledger).unwrap());
    assert_eq!(store.bytes(&Table::SetAside.key(&[&key])).unwrap().unwrap(), b"no record");
    assert_eq!(store.ledger("root").unwrap().birth, ledger.birth);
}

#[test]
fn the_sessions_of_an_evicted_family_are_not_counted() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::create(folder.path()).unwrap();
    for (session, family) in [("old", "old"), ("old/child", "old"), ("new", "new")] {
        let member = Membership { session: session.into(), family: family.into(), ledger: 0, rules: 0 };
        store.put_membership(&member).unwrap();
    }
    store.evict_families(&["old".into()]).unwrap();
    store.commit().unwrap();
    assert_eq!(store.verify::<Checkpoint>().unwrap().sessions, 1);
}

#[test]
fn a_copy_that_followed_the_link_is_refused_as_such() {
    let folder = tempfile::tempdir().unwrap();
    drop(Store::create(folder.path()).unwrap());
    let link = folder.path().join("store");
    std::fs::remove_file(&link).and_then(|()| std::fs::create_dir(&link)).unwrap();
    assert!(matches!(Store::open(folder.path()), Err(Error::NoLink(_))));
}

#[test]
fn a_held_import_keeps_its_outcome_until_its_export_comes() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::create(folder.path()).unwrap();
    let import = |id| Import { key: 7, family: "later".into(), finding: finding(id) };
    let export = Export {
        confidence: Default::default(),
        key: 7,
        session: "first".into(),
        time: None,
        reach: Reach::Host,
        witness: vec![],
    };

    store.hold_import(import("a"), true).unwrap();
    store.commit().unwrap();
    store.set_outcome("a", Outcome::Failed).unwrap();
    let failed = Finding { outcome: Some(Outcome::Failed), ..finding("a") };
    assert_eq!(store.add_export(&export).unwrap(), [(failed, true)]);
    assert_eq!(store.add_export(&export).unwrap(), []);
    assert_eq!(store.exports(import("b").key).unwrap()[0].meet(&import("b")), Some(finding("b")));
}
