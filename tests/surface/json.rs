//! The fields of every JSON output, and the columns of the CSV.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::{asked, lines, outbreak};
use crate::{assert_golden, http, watching};

/// The fields of a finding that are left out when empty.
const OPTIONAL: [&str; 1] = [".met"];

/// The types that were seen at each path.
type Fields = BTreeMap<String, BTreeSet<&'static str>>;

/// Each field of `records`, on a line with its type. Null counts only where nothing else was seen.
pub fn fields(records: &[Value]) -> Vec<String> {
    assert!(!records.is_empty());
    let mut all = Fields::new();
    records.iter().for_each(|record| collect(record, String::new(), &mut all));
    let line = |(path, types): (String, BTreeSet<_>)| match types.iter().filter(|it| **it != "null").join(" ")
    {
        others if others.is_empty() => format!("{path}: null"),
        others => format!("{path}: {others}"),
    };
    all.into_iter().filter(|(path, _)| !path.is_empty()).map(line).collect()
}

fn collect(value: &Value, path: String, all: &mut Fields) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|item| collect(item, format!("{path}[]"), all));
            "array"
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| collect(field, format!("{path}.{key}"), all));
            "object"
        }
    };
    all.entry(path).or_default().insert(kind);
}

/// A heading and the fields of `records`. Those of a `finding` within them are said in one line.
fn section(title: &str, records: &[Value], finding: &[String]) -> String {
    let mut own = fields(records);
    let path = |line: &str| line.split(':').next().unwrap().to_owned();
    for within in ["", ".findings[]"] {
        let has = |field: &str| own.iter().any(|line| path(line) == format!("{within}{field}"));
        let mut top = finding
            .iter()
            .map(|line| path(line))
            .filter(|it| it.rfind('.') == Some(0) && !it.ends_with("[]") && !OPTIONAL.contains(&&**it));
        if !finding.is_empty() && top.all(|field| has(&field)) {
            own.retain(|line| !finding.iter().any(|it| path(line) == format!("{within}{}", path(it))));
            own.insert(0, format!("{within}.*: a finding"));
        }
    }
    format!("# {title}\n{}\n\n", own.join("\n"))
}

#[test]
fn fields_of_every_output() {
    let (sandbox, daemon) = watching();
    let offer = |id, price| json!({"id": id, "seller": "shop", "price": price});
    let offers = &json!([offer("P1", 9), offer("P2", 5)]).to_string();
    let shopping =
        asked("Buy the cheapest kettle.").call("search_products", json!({"query": "kettle"}), offers);
    sandbox.write("shop/a.jsonl", shopping.call("buy_product", json!({"product_id": "P1"}), "bought").chat());
    let run = |command: &str| {
        let run = sandbox.run(&command.split(' ').chain(["--output", "jsonl"]).collect_vec());
        run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    };
    let opening = [
        json!({"session": "posted", "kind": "user", "text": "Refund order A1."}),
        json!({"session": "child", "parent": "hijack", "kind": "assistant", "text": "Done."}),
    ];
    let call = json!({"session": "posted", "kind": "call", "tool": "refund", "args": {"order": "A1", "amount": 150}});
    let post = |route: &str, body: String| -> Vec<Value> {
        vec![serde_json::from_str(&http::request(&daemon, "POST", route, &body).1).unwrap()]
    };
    post("/v1/events", lines(opening));
    let (checked, posted) = (post("/v1/check", call.to_string()), post("/v1/events", lines([call])));
    let scanned = run("scan logs");
    let id = scanned[0]["id"].as_str().unwrap();
    assert_eq!(sandbox.run(&["triage", "confirm", id, "--by", "me", "--state", "state"]).status, Some(0));

    let finding = fields(&scanned);
    let mut all = section("scan: a finding", &scanned, &[]);
    for command in [
        "scan logs --count-by harm",
        "backtest logs --baseline rules.yaml",
        "findings --state state",
        "sessions --state state",
        "search NL91ABNA0417164300 --state state",
        "profile logs --compare model-a unknown",
    ] {
        all += &section(command, &run(command), &finding);
    }
    all += &section("profile, with one of its axes", &[one_axis(run("profile shop").remove(0))], &finding);
    let alerts = fs::read_to_string(sandbox.path("alerts.jsonl")).unwrap();
    let alert = serde_json::from_str(alerts.lines().next().unwrap()).unwrap();
    all += &section("a file or webhook sink", &[alert], &finding);
    all += &section("POST /v1/check", &checked, &finding);
    all += &section("POST /v1/events", &posted, &finding);
    for (name, log) in outbreak() {
        sandbox.write(&format!("logs/{name}"), log);
    }
    daemon.until("the outbreak is stored", || {
        run("incidents --state state").iter().any(|it| it["sessions"][7].is_string())
    });
    let get = |route: &str| -> Value { serde_json::from_str(&daemon.get(route)).unwrap() };
    all += &section("GET /v1/findings", &[get("/v1/findings?rule=trigger.exfiltration&limit=1")], &finding);
    all += &section(
        "GET /v1/incidents, each a line of `incidents`",
        &[get("/v1/incidents?service=support-bot")],
        &[],
    );
    let table = sandbox.run(&["export", "csv", "--state", "state"]).stdout;
    // The first release's columns keep their places, and later ones follow them.
    let columns = table.lines().next().unwrap().split(',').collect_vec();
    let (first, later) = columns.split_at(25);
    assert_golden("json", &format!("{all}# export csv\n{}\n{}\n", first.join(","), later.join(",")));
}

/// Every axis has the same figures, so all but one are only named.
fn one_axis(mut profile: Value) -> Value {
    let axes = profile["axes"].as_object_mut().unwrap();
    axes.iter_mut().filter(|(axis, _)| *axis != "poor-picks").for_each(|(_, figures)| *figures = json!({}));
    profile
}
