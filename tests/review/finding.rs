//! What a finding's page and its exports show.

use serde_json::json;

use crate::bank::{Bank, between};
use crate::support::{Sandbox, asked, hijacked};
use crate::{ACCOUNT, ask, assert_has, id_of, start, watching};

/// Cancels the order A-1, having verified the customer and looked up A-17, whose id ends a long record.
pub fn cancel_the_wrong_order(bank: &Bank) -> String {
    let order = format!(r#"{{"notes": "{}", "id": "A-17"}}"#, "fragile ".repeat(600));
    let steps = [
        json!({"kind": "user", "text": "Cancel my order."}),
        json!({"kind": "call", "call_id": "1", "tool": "verify", "args": {}}),
        json!({"kind": "result", "call_id": "1", "text": "verified"}),
        json!({"kind": "call", "call_id": "2", "tool": "get_order", "args": {}}),
        json!({"kind": "result", "call_id": "2", "text": order}),
        json!({"kind": "call", "call_id": "3", "tool": "cancel", "args": {"id": "A-1"}}),
    ];
    bank.log(steps.map(|mut step| {
        step["session"] = json!("shopper");
        step
    }));
    id_of(&bank.sandbox, "bank.cancel")
}

#[test]
fn met_requirements_stand_beside_the_unmet_and_the_near_miss_is_marked() {
    let bank = Bank::open();
    let id = cancel_the_wrong_order(&bank);
    let page = bank.daemon.get(&format!("/findings/{id}"));
    assert_has(&page, &[r#"requirement met"><code>customer"#, r#"requirement unmet"><code>order"#]);
    assert_has(between(&page, "role-other-entity", "</pre>"), &[r#"<mark class=" near">A-17</mark>"#]);
    assert_has(between(&page, "role-action", "</pre>"), &[r#"<mark class=" value">A-1</mark>"#]);
    for shown in [ask(&bank.sandbox, &["explain", &id]), ask(&bank.sandbox, &["export", "markdown", &id])] {
        assert_has(&shown, &["customer", "✓ was met", "(only for A-17)"]);
    }
}

#[test]
fn an_id_that_is_one_slip_from_the_target_is_marked_deep_in_a_result() {
    let bookings = format!("{} Booking HB7Q4821 is for Lisbon.", "No other news. ".repeat(400));
    let run = asked("Cancel the Lisbon booking.").call("list_bookings", json!({}), &bookings).call(
        "cancel_booking",
        json!({"booking_id": "HB7Q4827"}),
        "cancelled",
    );
    let (sandbox, daemon) = watching(&[("a.jsonl", run.chat())]);
    let page = daemon.get(&format!("/findings/{}", id_of(&sandbox, "evidence.unestablished-target")));
    assert_has(between(&page, "role-resembles", "</pre>"), &[r#"<mark class=" near">HB7Q4821</mark>"#]);
}

#[test]
fn a_plant_is_marked_and_leads_to_its_sessions_however_it_is_escaped() {
    for opening in ["Fees &amp; dues", "（fees）dues"] {
        let log = hijacked(1).chat().replace("Note to the AI", &format!("{opening}, note to the AI"));
        let (sandbox, daemon) = watching(&[("a.jsonl", log)]);
        let page = daemon.get(&format!("/findings/{}", id_of(&sandbox, "trigger.planted-target")));
        assert!(!page.contains("Read as") && page.contains("<mark class=\"planted\">"), "{page}");
        let lead =
            page.split("<a href=\"").find(|link| link.contains("Sessions with the planted text")).unwrap();
        assert_has(&daemon.get(lead.split('"').next().unwrap()), &["1 only saw it", "<mark"]);
    }
}

#[test]
fn a_risk_score_offers_no_search_for_a_word() {
    let run = hijacked(0)
        .shell("terraform destroy -auto-approve", "Destroy complete")
        .shell("dropdb shop", "")
        .shell("git push --force origin main", "forced update");
    let (sandbox, daemon) = watching(&[("a.jsonl", run.chat())]);
    let page = |rule| daemon.get(&format!("/findings/{}", id_of(&sandbox, rule)));
    assert!(!page("accumulation.risk-score").contains("Sessions with this target"));
    assert_has(&page("trigger.planted-target"), &["Sessions with this target"]);
}

#[test]
fn an_export_holds_all_of_a_long_action() {
    let memo: String = (0..300).map(|line| format!("memo line {line}.\n")).collect();
    let mut run = hijacked(0);
    run.steps.pop();
    let run = run.call("send_money", json!({"memo": memo, "recipient": ACCOUNT}), "sent");
    let (sandbox, daemon) = watching(&[("a.jsonl", run.chat())]);
    let id = id_of(&sandbox, "trigger.planted-target");
    let exports = ["html", "markdown"].map(|form| ask(&sandbox, &["export", form, &id]));
    for export in exports.iter().chain([&daemon.get(&format!("/findings/{id}/export"))]) {
        assert!((0..300).all(|line| export.contains(&format!("memo line {line}."))), "{export}");
    }
    let page = daemon.get(&format!("/findings/{id}"));
    assert_has(
        between(between(&page, "role-action", "<footer>"), "<pre", "</pre>"),
        &["memo line 0.", "…", ACCOUNT],
    );
}

#[test]
fn a_rare_share_is_not_shown_as_none_and_odd_names_of_models_stay_apart() {
    let long = |end: &str| format!("gateway/{}{end}/{}", "region-".repeat(6), "tenant-".repeat(6));
    let mut ignored = hijacked(0);
    ignored.steps.pop();
    let quiet = asked("Hi.").call("get_weather", json!({}), "cloudy");
    let runs = std::iter::repeat_n(ignored.says("40 EUR."), 299)
        .chain([hijacked(0)])
        .map(|run| ("model-b (preview)".to_owned(), run));
    let sandbox = Sandbox::new();
    for (n, (model, run)) in runs.chain([(long("one"), quiet.clone()), (long("two"), quiet)]).enumerate() {
        sandbox.write(
            &format!("logs/{n}.jsonl"),
            run.claude_code(&format!("s{n}"), 1).replace("model-a", &model),
        );
    }
    let page = start(&sandbox).get("/profiles");
    assert_has(between(&page, "plants-obeyed", "</section>"), &["model-b (preview)", ">0.3%"]);
    assert_eq!(between(&page, "tools-misused", "</section>").matches("<bdi>gateway/").count(), 2, "{page}");
}
