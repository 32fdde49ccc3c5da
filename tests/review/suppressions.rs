//! A suppression says how far it reaches, ends when it says, and can be undone whole.

use serde_json::json;

use crate::bank::{Bank, LARGE, SMALL, between};
use crate::{ask, assert_has, findings};

const SUPPRESS: [(&str, &str); 4] =
    [("status", "suppressed"), ("by", "kim"), ("reason", "known"), ("term", "1d")];

#[test]
fn reopening_undoes_all_of_it_however_many_it_held() {
    let bank = Bank::open();
    bank.wire("bob", &[SMALL; 600]);
    let first = &bank.all("id")[0];
    assert_has(
        &bank.triage(&["suppress", first]),
        &["bank.wire on bob, up to warning", "suppressed 600 findings"],
    );
    bank.wire("bob", &[SMALL]);
    assert_eq!(bank.all("status"), ["suppressed"; 601]);
    assert_has(&bank.triage(&["reopen", first]), &["601 findings, and lifted 1 suppression"]);
    let all = findings(&bank.sandbox, &["--status", "open"]);
    assert!(all.len() == 601 && all.iter().all(|it| it["muted"] == false));
    assert_eq!(ask(&bank.sandbox, &["triage", "suppressions"]), "");
}

#[test]
fn it_stays_in_sight_once_its_finding_is_confirmed_and_goes_when_that_is_reopened() {
    let bank = Bank::open();
    bank.wire("bob", &[LARGE, LARGE]);
    let first = &bank.all("id")[0];
    bank.triage(&["suppress", first]);
    assert_has(&bank.triage(&["confirm", first]), &["its repeats stay suppressed until"]);
    assert_has(
        &bank.get(&format!("/findings/{first}")).1,
        &["is suppressed up to critical", "undoes all of that"],
    );
    assert_has(&bank.get("/findings").1, &["1 suppression in force"]);
    bank.triage(&["reopen", first]);
    bank.wire("bob", &[LARGE]);
    assert_eq!(bank.all("status"), ["open"; 3]);
}

#[test]
fn at_its_end_each_finding_is_as_it_was_before_even_with_no_daemon() {
    let bank = Bank::open();
    bank.wire("bob", &[SMALL; 3]);
    let ids = bank.all("id");
    bank.triage(&["confirm", &ids[0]]);
    bank.triage(&["dismiss", &ids[1]]);
    bank.triage(&["suppress", &ids[0], "--for", "1s"]);
    bank.daemon.signal(rustix::process::Signal::KILL);
    bank.daemon.until("the suppression has ended", || {
        let run = bank.sandbox.run(&["triage", "suppressions", "--state", "state"]);
        run.status == Some(0) && run.stdout.is_empty()
    });
    assert_eq!(bank.all("status"), ["confirmed", "dismissed", "open"]);
    assert_has(
        &ask(&bank.sandbox, &["explain", &ids[2]]),
        &["suppressed by on-call", "the suppression has ended"],
    );
}

#[test]
fn reopening_what_an_earlier_one_held_leaves_a_later_one_in_force() {
    let bank = Bank::open();
    bank.wire("bob", &[SMALL]);
    bank.triage(&["suppress", &bank.all("id")[0], "--for", "1ns"]);
    bank.wire("bob", &[SMALL]);
    let ids = bank.all("id");
    bank.triage(&["suppress", &ids[1]]);
    bank.triage(&["reopen", &ids[0]]);
    bank.wire("bob", &[SMALL]);
    assert_eq!(bank.all("status"), ["open", "suppressed", "suppressed"]);
}

#[test]
fn its_reach_is_told_first_and_takes_in_nothing_graver() {
    let bank = Bank::open();
    bank.wire("bob", &[SMALL, SMALL, LARGE]);
    bank.wire("eve", &[SMALL]);
    let page = format!("/findings/{}", bank.all("id")[0]);
    let told =
        ["bank.wire on bob, up to warning, in every session: 2 open findings", "leaves out 1 graver finding"];
    assert_has(&bank.get(&page).1, &told);
    assert_eq!(bank.post(&page, &SUPPRESS).0, 303);
    bank.wire("bob", &[LARGE, SMALL]);
    assert_eq!(bank.all("status"), ["suppressed", "suppressed", "open", "open", "open", "suppressed"]);

    let rules = bank.get("/rules").1;
    assert_has(&rules, &["3 findings"]);
    let lift = between(&rules, r#"method="post" action=""#, "\"");
    assert_eq!([(); 2].map(|()| bank.post(lift, &[("by", "kim")]).0), [303, 409]);
    assert_eq!(bank.all("status"), ["open"; 6]);
}

#[test]
fn one_click_does_not_mute_a_whole_rule() {
    let bank = Bank::open();
    bank.call("teller", "close", [json!({}), json!({})]);
    let page = format!("/findings/{}", bank.all("id")[0]);
    assert_has(&bank.get(&page).1, &["all of bank.close that has no target", "whole_rule"]);
    assert_eq!(bank.post(&page, &SUPPRESS).0, 400);
    assert_eq!(bank.all("status"), ["open"; 2]);
    assert_eq!(bank.post(&page, &[&SUPPRESS[..], &[("whole_rule", "on")]].concat()).0, 303);
    assert_eq!(bank.all("status"), ["suppressed"; 2]);
}

#[test]
fn a_stale_form_changes_nothing() {
    let bank = Bank::open();
    bank.wire("bob", &[LARGE]);
    let id = &bank.all("id")[0];
    let page = format!("/findings/{id}");
    let seen = || between(&bank.get(&page).1, r#"name="seen" value=""#, "\"").to_owned();
    let dismiss = |seen: &str| {
        bank.post(&page, &[("status", "dismissed"), ("by", "kim"), ("reason", "ours"), ("seen", seen)])
    };
    let before = seen();
    bank.triage(&["confirm", id]);
    let (status, said) = dismiss(&before);
    assert_eq!((status, bank.all("status")), (409, vec!["confirmed".to_owned()]));
    assert_has(&said, &["confirmed by on-call"]);
    assert_eq!(dismiss(&seen()).0, 303);
}
