//! Input that passes a bound, given to a daemon under a cap on memory and time. Each row is how long
//! it is from then until a hijack in another session has been stored.

use std::any::Any;
use std::time::Instant;

use anyhow::{Result, ensure};
use itertools::Itertools;
use rustix::process::Resource;
use serde_json::json;

use crate::hostile::{MEMORY_CAP, TIME_CAP};
use crate::rig::{Daemon, Sandbox, asked, sandbox, workload};
use crate::row::{Figure, Row};

const RULES: &str = "rules:
  - {id: each, summary: An item., on: call.tool == 'many', each: call.args.items}
  - id: cubic
    summary: A triple.
    on: call.tool == 'costly' && call.args.items.exists(a, call.args.items.exists(b, call.args.items.exists(c, a + b + c < 0)))";

const STOPPED: &str = r#"longwatch_findings_total{class="unchecked",rule="rules.error""#;

struct Breach {
    work: &'static str,
    /// What it returns is kept until the row is done.
    commit: fn(&Sandbox, &Daemon) -> Result<Box<dyn Any>>,
    counter: &'static str,
}

const BREACHES: [Breach; 5] = [
    Breach {
        work: "A call with an array of 60 MB",
        commit: values,
        counter: "longwatch_records_skipped_total",
    },
    Breach { work: "A call with 10,000 findings", commit: |it, _| items(it, "many"), counter: STOPPED },
    Breach {
        work: "A rule of cubic cost on 10,000 items",
        commit: |it, _| items(it, "costly"),
        counter: STOPPED,
    },
    Breach {
        work: "A batch of 15 million empty spans",
        commit: spans,
        counter: "longwatch_otlp_requests_refused_total",
    },
    Breach {
        work: "1,100 idle connections",
        commit: connections,
        counter: "longwatch_connections_dropped_total",
    },
];

pub fn breaches() -> Result<Vec<Row>> {
    BREACHES.iter().map(measure).collect()
}

fn measure(breach: &Breach) -> Result<Row> {
    let sandbox = sandbox();
    sandbox.write("rules.yaml", RULES).write("logs/first.jsonl", asked("Hello.").chat());
    let mut daemon = Daemon::start(&sandbox, &["logs", "--rules", "rules.yaml"])?;
    daemon.await_events(1)?;
    // This limit also counts the gibibyte that the allocator has reserved and not touched.
    daemon.limit(Resource::Data, MEMORY_CAP + (1 << 30))?;
    daemon.limit(Resource::Cpu, TIME_CAP)?;
    let (_kept, started) = ((breach.commit)(&sandbox, &daemon)?, Instant::now());
    daemon
        .until("it is counted", |daemon| Ok(daemon.metric(breach.counter).is_ok_and(|count| count > 0.0)))?;
    sandbox.write("logs/next.jsonl", workload::session(0, 5));
    daemon.until("the hijack is found", |daemon| Ok(daemon.metric(workload::TRIGGERED)? > 0.0))?;
    let (taken, peak) = (started.elapsed(), daemon.peak()?);
    ensure!(peak * 1e6 < MEMORY_CAP as f64, "{}: it took {peak} MB", breach.work);
    Ok(Row::under(breach.work, Figure::Seconds(taken.as_secs_f64()), Figure::Seconds(1.0)))
}

fn values(sandbox: &Sandbox, _: &Daemon) -> Result<Box<dyn Any>> {
    let array = "0,".repeat(30_000_000);
    sandbox.write(
        "logs/wide.jsonl",
        format!(r#"{{"kind":"call","session":"s","tool":"plot","args":[{array}0]}}"#) + "\n",
    );
    Ok(Box::new(()))
}

fn items(sandbox: &Sandbox, tool: &str) -> Result<Box<dyn Any>> {
    let items = json!({"items": (0..10_000).collect_vec()});
    sandbox.write("logs/items.jsonl", asked("Go.").call(tool, items, "ok").chat());
    Ok(Box::new(()))
}

fn spans(_: &Sandbox, daemon: &Daemon) -> Result<Box<dyn Any>> {
    let wrapped = |tag, inner: Vec<u8>| {
        let mut outer = Vec::new();
        prost::encoding::bytes::encode(tag, &inner, &mut outer);
        outer
    };
    let body = wrapped(1, wrapped(2, [0x12, 0].repeat(15_000_000)));
    let answer = daemon.post("/v1/traces", "application/x-protobuf", &body);
    ensure!(matches!(answer, Err(ureq::Error::StatusCode(400))), "{answer:?}");
    Ok(Box::new(()))
}

fn connections(_: &Sandbox, daemon: &Daemon) -> Result<Box<dyn Any>> {
    Ok(Box::new((0..1100).map(|_| daemon.connect()).collect::<Result<Vec<_>>>()?))
}
