//! The inbox and `/v1/findings`: groups, filters and paging, over the index.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::bank::{Bank, LARGE, SMALL, between};
use crate::{ask, assert_has, findings};

/// Every page of `/v1/findings` under `query`.
fn listed(bank: &Bank, query: &str) -> Vec<Value> {
    let (mut all, mut after) = (Vec::new(), String::new());
    loop {
        let page: Value = bank.daemon.get(&format!("/v1/findings?{query}{after}")).parse().unwrap();
        all.extend(page["findings"].as_array().unwrap().iter().cloned());
        let Some(next) = page["next"].as_str() else { return all };
        after = format!("&after={next}");
    }
}

/// The rows of every page of the inbox under `query`.
fn rows(bank: &Bank, query: &str) -> Vec<String> {
    let (mut all, mut page) = (Vec::new(), bank.daemon.get(&format!("/findings?{query}")));
    loop {
        let list = page.split_once(r#"<ol class="panel list">"#).unwrap_or_default().1;
        all.extend(list.split("<li>").skip(1).map(|row| row.split("</li>").next().unwrap().to_owned()));
        if !page.contains(r#"rel="next""#) {
            return all;
        }
        page = bank.daemon.get(&between(&page, r#"rel="next" href=""#, "\"").replace("&#38;", "&"));
    }
}

fn text<'a>(finding: &'a Value, field: &str) -> &'a str {
    finding[field].as_str().unwrap()
}

#[test]
fn a_row_tells_each_status_of_its_group_and_leads_to_what_is_open() {
    let bank = Bank::open();
    bank.wire("bob", &[LARGE, LARGE]);
    let ids = bank.all("id");
    bank.triage(&["dismiss", &ids[1]]);
    for query in ["", "rule=bank.wire"] {
        let [row] = &rows(&bank, query)[..] else { panic!("not one row under {query:?}") };
        assert_has(row, &["1 open", "1 dismissed", "2 times", &ids[0]]);
    }
}

#[test]
fn a_flood_hides_nothing_and_every_finding_is_on_some_page() {
    let bank = Bank::open();
    bank.call("teller", "wire", (0..60).map(|n| json!({"to": format!("payee-{n}"), "amount": SMALL})));
    bank.wire("bob", &[LARGE; 1100]);
    let inbox = bank.daemon.get("/findings?status=open");
    assert_has(&inbox, &["<h1>1,160 findings", "1,100 times", "payee-59", "the latest 1,000"]);
    assert_eq!(rows(&bank, "status=open").len(), 61);
    assert_eq!(rows(&bank, "status=open&page=2").len(), 11);
    assert_has(&bank.daemon.get("/findings?rule=bank.wire"), &["At least 1,000 findings"]);
    assert_eq!(rows(&bank, "rule=bank.wire").iter().filter(|row| row.contains("warning")).count(), 60);

    let all = listed(&bank, "limit=400");
    assert_eq!(all.iter().map(|it| text(it, "id")).unique().count(), 1160);
    let order = all.iter().map(|it| (text(it, "severity") == "critical", text(it, "time")));
    assert!(order.rev().is_sorted());
    assert_eq!(listed(&bank, "since=2026-03-01T00:10:00Z&until=2026-03-01T01:10:00Z&limit=7").len(), 60);
}

/// The findings come from `scan` and the statuses from the decisions, so neither owes anything to the index.
#[test]
fn the_index_follows_any_run_of_decisions() {
    let (bank, mut rng) = (Bank::open(), fastrand::Rng::with_seed(23));
    let wire = |_| json!({"to": format!("payee-{}", rng.u8(..4)), "amount": rng.choice([SMALL, LARGE])});
    bank.call("teller", "wire", (0..24).map(wire).collect_vec());
    let scanned = bank.sandbox.scan(&["--no-default-rules", "--rules", "bank.yaml", "logs"]);
    let mut statuses: HashMap<_, _> = scanned.iter().map(|it| (text(it, "id"), "open")).collect();
    for _ in 0..60 {
        let id = text(rng.choice(&scanned).unwrap(), "id");
        let status = rng.choice(["open", "confirmed", "dismissed"]).unwrap();
        bank.post(&format!("/findings/{id}"), &[("status", status), ("by", "kim"), ("reason", "checked")]);
        statuses.insert(id, status);

        let severity = rng.choice(["warning", "critical", "warning,critical"]).unwrap();
        let wanted = rng.choice(["open", "dismissed", "open,confirmed"]).unwrap();
        let passes = |it: &&Value| {
            wanted.contains(statuses[text(it, "id")]) && severity.contains(text(it, "severity"))
        };
        let (expected, query) =
            (scanned.iter().filter(passes).collect_vec(), format!("status={wanted}&severity={severity}"));
        let ids = listed(&bank, &query).iter().map(|it| text(it, "id").to_owned()).sorted().collect_vec();
        assert_eq!(ids, expected.iter().map(|it| text(it, "id")).sorted().collect_vec(), "{query}");
        let groups = rows(&bank, &query);
        assert_eq!(groups.len(), expected.iter().map(|it| text(it, "target")).unique().count(), "{query}");
        let shown =
            |rows: &[String]| rows.iter().map(|row| between(row, "href=", ">").to_owned()).collect_vec();
        assert_eq!(shown(&groups), shown(&rows(&bank, &format!("{query}&class=policy"))), "{query}");
    }
}

#[test]
fn findings_are_picked_by_identity_and_show_it() {
    let bank = Bank::open();
    bank.log((0..12).map(|n| {
        let labels = json!({
            "service": format!("service-{n}"), "environment": if n < 4 { "production" } else { "staging" },
            "host": format!("host-{}", n % 2), "user": format!("user-{}", n % 3), "project": "ledger",
        });
        json!({"session": format!("s{n}"), "labels": labels, "kind": "call", "call_id": "1", "tool": "close", "args": {"n": n}})
    }));
    let asked = [
        ("service", "service-7", 1),
        ("environment", "production", 4),
        ("host", "host-1", 6),
        ("user", "user-2", 4),
        ("project", "ledger", 12),
        ("session", "s3", 1),
    ];
    for (name, value, count) in asked {
        assert_eq!(listed(&bank, &format!("{name}={value}")).len(), count, "{name}");
        assert_eq!(findings(&bank.sandbox, &[&format!("--{name}"), value]).len(), count, "{name}");
        assert_has(
            &bank.daemon.get(&format!("/findings?{name}={value}")),
            &[&format!("<h1>{count} finding")],
        );
    }
    let inbox = bank.daemon.get("/findings");
    assert!((0..12).all(|n| inbox.contains(&format!("\"/findings?service=service-{n}\""))), "{inbox}");

    let [one] = &listed(&bank, "environment=production&user=user-2")[..] else { panic!("not one finding") };
    let id = text(one, "id");
    let exports = ["html", "markdown"].map(|form| ask(&bank.sandbox, &["export", form, id]));
    for shown in exports.iter().chain([&bank.daemon.get(&format!("/findings/{id}"))]) {
        assert_has(shown, &["service-2", "production", "host-0", "user-2", "ledger", "s2"]);
    }
}

#[test]
fn a_wrong_address_filter_or_form_says_what_is_wrong() {
    let bank = Bank::open();
    bank.wire("bob", &[SMALL, LARGE]);
    for (path, status, said) in [
        ("/findings?severity=warning,critical", 200, "<h1>2 findings"),
        ("/findings?severity=critcal", 400, "info, warning, critical"),
        ("/findings?colour=red", 400, "the fields are status, severity"),
        ("/findings?rule=bank.wrie", 400, "Did you mean <code dir=\"auto\">bank.wire"),
        ("/findings?rule=bank.close", 200, "<h1>0 findings"),
        ("/findings?target=bobb", 200, "No stored finding has the target"),
        ("/findings?page=two", 400, "is no number"),
        ("/findings?page=2", 400, "no page 2"),
        ("/findings?after=x", 400, "the page before"),
        ("/sessions?page=9", 400, "no page 9"),
        ("/sessions/teller?step=x", 400, "step: invalid digit"),
        ("/sessions/teller?step=3", 400, "the last is 2"),
        ("/finding", 404, "There is nothing at"),
    ] {
        let (got, page) = bank.get(path);
        assert_eq!(got, status, "{path}");
        assert_has(&page, &[said, "<nav class=\"top\""]);
    }
    let (status, page) = bank.post(&format!("/findings/{}", bank.all("id")[0]), &[("status", "fine")]);
    assert_eq!(status, 422);
    assert_has(&page, &["unknown variant", "<nav class=\"top\""]);
    let (status, body) = bank.get("/v1/findings?limit=0");
    assert_eq!(
        (status, body.parse::<Value>().unwrap()),
        (400, json!({"error": "`limit=0` is no number from 1 to 1000."}))
    );
}
