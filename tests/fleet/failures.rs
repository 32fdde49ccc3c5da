//! Members that are killed, paused, or lose their state.

use std::fs;
use std::path::Path;
use std::process::Command;

use async_nats::jetstream::message::PublishMessage;
use itertools::Itertools;
use rustix::process::Signal;
use serde_json::json;

use crate::fleet::{Fleet, Member, until, verdicts};
use crate::nats::partition_of;
use crate::support::{alarms, asked, hijacked};

#[test]
#[ignore = "needs nats-server and ../shared"]
fn the_findings_are_those_of_scan_though_a_shipper_a_worker_and_the_server_are_killed() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/injection/logs");
    let files = fs::read_dir(source).unwrap().map(|file| file.unwrap().path()).sorted().collect_vec();
    let mut fleet = Fleet::start("");
    let (first, second) = (fleet.worker("w1"), fleet.worker("w2"));
    first.await_partitions(8);
    second.await_partitions(8);
    // Each worker has a host to judge.
    let host_of =
        |worker: &Member| (0..).map(|n| format!("h{n}")).find(|it| worker.holds(&partition_of(it).0));
    let hosts = [host_of(&first).unwrap(), host_of(&second).unwrap(), "third".into()];
    let shipper = |fleet: &Fleet, host: &str| fleet.shipper(host, &format!("logs/{host}"));
    let mut shippers = hosts.iter().map(|host| shipper(&fleet, host)).collect_vec();
    // Every log grows by a quarter of its bytes at a time, so that each failure falls within sessions.
    let grow = |fleet: &Fleet, quarter: usize| {
        let before = fleet.hub.metric("longwatch_events_total");
        for (file, host) in files.iter().zip(hosts.iter().cycle()) {
            let (name, bytes) = (file.file_name().unwrap().to_str().unwrap(), fs::read(file).unwrap());
            let part = &bytes[bytes.len() * quarter / 4..bytes.len() * (quarter + 1) / 4];
            fleet.sandbox.append(&format!("logs/{host}/{name}"), part);
        }
        before
    };
    let await_more = |fleet: &Fleet, before: usize| {
        until("more is judged", || fleet.logs(), || fleet.hub.metric("longwatch_events_total") > before);
    };

    await_more(&fleet, grow(&fleet, 0));
    grow(&fleet, 1);
    drop(shippers.remove(0));
    shippers.push(shipper(&fleet, &hosts[0]));

    first.until("it has judged", || first.metric("longwatch_fleet_judged_events_total") > 0);
    await_more(&fleet, grow(&fleet, 2));
    drop(first);
    fs::remove_dir_all(fleet.sandbox.path("state/w1")).unwrap();
    second.await_partitions(16);

    await_more(&fleet, grow(&fleet, 3));
    fleet.nats.restart();

    fleet.await_events_of("logs");
    let scanned = hosts.iter().flat_map(|host| fleet.sandbox.scan(&[&format!("logs/{host}")]));
    let scanned = scanned.unique_by(|finding| finding["id"].clone()).collect_vec();
    let found = fleet.findings();
    assert!(alarms(&scanned).len() > 100);
    assert_eq!(verdicts(&found), verdicts(&scanned));
    assert_eq!(fleet.hub.metric("longwatch_findings_total"), scanned.len());
    assert_eq!(fleet.hub.metric("longwatch_fleet_messages_lost_total"), 0);
    for finding in &found {
        let host = finding["host"].as_str().unwrap();
        assert!(finding["path"].as_str().unwrap().contains(&format!("/logs/{host}/")), "{finding}");
    }
    let alerts = || fleet.alerts().iter().map(|alert| alert["id"].clone()).collect_vec();
    fleet.hub.until("all have alerted", || alerts().len() >= alarms(&scanned).len());
    assert!(alerts().iter().all_unique());
}

#[test]
#[ignore = "needs nats-server"]
fn a_plant_outlives_its_worker_and_a_paused_worker_does_no_harm() {
    let fleet = Fleet::start("");
    let (paused, _shipper) = (fleet.worker("w1"), fleet.shipper("a", "logs"));
    let (read, paid) = plant_and_payment();
    fleet.sandbox.append("logs/old.jsonl", hijacked(0).claude_code("old", 1)).append("logs/s.jsonl", read);
    fleet.await_events_of("logs");
    fleet.hub.await_metric("longwatch_fleet_partition_owned", 16);

    // Its request for messages is still open, so it is sent the payment too.
    paused.signal(Signal::STOP);
    fleet.sandbox.append("logs/s.jsonl", paid);
    fleet.hub.await_metric("longwatch_fleet_partition_owned", 0);
    assert!(fleet.lag() > 0);
    let successor = fleet.worker("w2");
    fleet.await_events_of("logs");
    assert_eq!(verdicts(&fleet.findings()), verdicts(&fleet.sandbox.scan(&["logs"])));

    paused.signal(Signal::CONT);
    fleet.sandbox.append("logs/new.jsonl", hijacked(1).claude_code("new", 2));
    successor.await_partitions(8);
    paused.await_partitions(8);
    drop(successor);
    fleet.sandbox.append("logs/last.jsonl", hijacked(2).claude_code("last", 3));
    fleet.await_events_of("logs");
    let scanned = fleet.sandbox.scan(&["logs"]);
    assert_eq!(verdicts(&fleet.findings()), verdicts(&scanned));
    assert_eq!(fleet.published().len(), scanned.len(), "each is published once");
    let series = "{class=\"delayed-trigger\",rule=\"trigger.planted-target\"";
    fleet.hub.await_metric(&format!("longwatch_findings_total{series}"), 4);
    fleet.hub.await_metric(&format!("longwatch_alerts_total{series}"), 1);
}

#[test]
#[ignore = "needs nats-server"]
fn a_takeover_replays_only_the_hosts_that_go_on() {
    let fleet = Fleet::start("");
    let neighbour =
        (0..).map(|n| format!("h{n}")).find(|it| partition_of(it).0 == partition_of("a").0).unwrap();
    let (first, _shippers) =
        (fleet.worker("w1"), [fleet.shipper("a", "logs/a"), fleet.shipper(&neighbour, "logs/idle")]);
    let (read, paid) = plant_and_payment();
    fleet.sandbox.append("logs/a/s.jsonl", read).append("logs/idle/s.jsonl", hijacked(100).chat());
    fleet.await_events_of("logs");
    drop(first);

    let successor = fleet.worker("w2");
    successor.await_partitions(16);
    fleet.sandbox.append("logs/a/s.jsonl", paid);
    fleet.await_events_of("logs");
    let of_a = fleet.sandbox.run(&["events", "logs/a"]).json().len();
    assert_eq!(successor.metric("longwatch_fleet_judged_events_total"), of_a);
    assert_eq!(verdicts(&fleet.findings()), verdicts(&fleet.sandbox.scan(&["logs", "--isolate"])));
    assert_eq!(fleet.hub.metric("longwatch_fleet_messages_lost_total"), 0);
}

#[test]
#[ignore = "needs nats-server"]
fn a_message_that_exhausts_a_workers_memory_twice_is_counted_and_passed_over() {
    let fleet = Fleet::start("");
    let _shipper = fleet.shipper("a", "logs");
    let wide =
        asked("Plot it.").call("plot", json!({"points": vec![json!({"a".repeat(24): 0}); 300_000]}), "ok");
    fleet.sandbox.write("logs/wide.jsonl", wide.chat());
    fleet.hub.until("it is shipped", || fleet.lag() > 0);
    let start = || {
        let mut worker = Command::new("prlimit");
        worker.args([
            "--core=0",
            "--data=300000000",
            env!("CARGO_BIN_EXE_longwatch"),
            "watch",
            "--fleet",
            "worker",
        ]);
        worker.args(["--listen", "127.0.0.1:0", "--state", "state/w", "--config", "fleet.yaml"]);
        Member::start(
            &fleet.sandbox,
            "w",
            worker.current_dir(fleet.sandbox.path("")).env("HOME", fleet.sandbox.path("")),
            "listening",
        )
    };
    (0..2).for_each(|_| start().await_log("memory allocation"));
    let worker = start();
    worker.await_metric("longwatch_fleet_messages_lost_total", 1);
    fleet.sandbox.write("logs/next.jsonl", hijacked(0).chat());
    fleet.hub.until("it alerts", || !fleet.alerts().is_empty());
}

#[test]
#[ignore = "needs nats-server"]
fn one_hijack_on_two_hosts_names_both() {
    let fleet = Fleet::start("");
    let _members = (fleet.worker("w"), fleet.shipper("a", "logs/a"), fleet.shipper("b", "logs/b"));
    for (host, events) in [("a", 5), ("b", 10)] {
        fleet.sandbox.write(&format!("logs/{host}/s.jsonl"), hijacked(0).chat());
        fleet.await_events(events);
    }
    let found = fleet.ask(&["findings", "--host", "b", "--output", "jsonl"]).json();
    assert_eq!(verdicts(&found), verdicts(&fleet.sandbox.scan(&["logs/a"])));
    assert!(found.iter().all(|it| it["host"] == "a" && it["other_hosts"] == json!(["b"])), "{found:?}");
    assert_eq!(fleet.ask(&["incidents", "--output", "jsonl"]).json()[0]["labels"]["host"], json!(["a", "b"]));
}

#[test]
#[ignore = "needs nats-server"]
fn a_shipper_that_has_lost_its_state_repeats_nothing_and_still_alerts() {
    let fleet = Fleet::start("");
    let (worker, shipper) = (fleet.worker("w"), fleet.shipper("a", "logs"));
    let log = hijacked(300).chat();
    let (read, paid) = log.split_at(log.len() * 2 / 3);
    fleet.sandbox.append("logs/s.jsonl", read);
    fleet.hub.await_metric("longwatch_events_total", read.matches('\n').count());

    drop(shipper);
    fs::remove_dir_all(fleet.sandbox.path("state/a")).unwrap();
    fleet.sandbox.append("logs/s.jsonl", paid);
    let _shipper = fleet.shipper("a", "logs");
    fleet.await_events_of("logs");
    assert_eq!(worker.metric("longwatch_fleet_judged_events_total"), log.lines().count());
    let found = fleet.findings();
    assert_eq!(verdicts(&found), verdicts(&fleet.sandbox.scan(&["logs"])));
    assert!(found.iter().all(|finding| finding["backfill"] != true), "{found:?}");
    fleet.hub.until("it alerts", || !fleet.alerts().is_empty());
}

#[test]
#[ignore = "needs nats-server"]
fn the_fleet_goes_on_when_the_server_comes_back_empty() {
    let mut fleet = Fleet::start("");
    let _members = (fleet.worker("w"), fleet.shipper("a", "logs"));
    let (read, paid) = plant_and_payment();
    fleet.sandbox.append("logs/s.jsonl", read);
    fleet.await_events_of("logs");

    fleet.nats.kill();
    fs::remove_dir_all(fleet.sandbox.path("nats/jetstream")).unwrap();
    fleet.sandbox.append("logs/s.jsonl", paid);
    fleet.hub.await_metric("longwatch_fleet_connected", 0);
    fleet.nats.restart();
    fleet.await_events_of("logs");
    assert_eq!(verdicts(&fleet.findings()), verdicts(&fleet.sandbox.scan(&["logs"])));
}

#[test]
#[ignore = "needs nats-server"]
fn a_worker_publishes_after_what_another_has_and_never_over_it() {
    let fleet = Fleet::start("");
    let (worker, _shipper) = (fleet.worker("w"), fleet.shipper("a", "logs"));
    worker.await_partitions(16);
    let (stream, _) = partition_of("a");
    let as_another_worker = |judged: String| {
        let subject = stream.replace("LONGWATCH_EVENTS_", "longwatch.findings.");
        let message =
            PublishMessage::build().header("Longwatch-Judged", judged).payload(vec![1, 1, 0, 0].into());
        fleet.nats.with(async |it| it.send_publish(subject, message).await.unwrap().await.unwrap());
    };

    // It is refused after its commit, as if it had crashed there, and publishes from its store.
    as_another_worker("0@0".into());
    fleet.sandbox.write("logs/first.jsonl", hijacked(0).chat());
    fleet.await_events(5);
    assert!(worker.log().contains("wrong last sequence"), "{}", worker.log());
    let published = fleet.published();
    assert_eq!(published.len(), fleet.sandbox.scan(&["logs"]).len());

    // It still holds the lease, so only the server can tell it that all this has been published.
    as_another_worker(format!("1000@{}", i64::MAX));
    fleet.sandbox.write("logs/second.jsonl", hijacked(1).chat());
    worker.await_metric("longwatch_fleet_judged_events_total", 12);
    worker
        .until("it has taken the partition anew", || worker.log().matches("took a partition").count() >= 18);
    worker.await_partitions(16);
    assert_eq!(fleet.published(), published);
}

#[test]
#[ignore = "needs nats-server"]
fn a_worker_and_a_hub_that_restart_go_on_from_their_commits() {
    let mut fleet = Fleet::start("");
    let (worker, _shipper) = (fleet.worker("w"), fleet.shipper("a", "logs"));
    let (read, paid) = plant_and_payment();
    fleet.sandbox.append("logs/s.jsonl", read);
    fleet.await_events_of("logs");

    drop(worker);
    fleet.hub.signal(Signal::KILL);
    fleet.sandbox.append("logs/s.jsonl", paid);
    let worker = fleet.worker("w");
    worker.await_metric("longwatch_fleet_judged_events_total", 11);
    fleet.hub = Member::daemon(&fleet.sandbox, "hub", "hub", "fleet.yaml");
    fleet.await_events_of("logs");
    assert_eq!(verdicts(&fleet.findings()), verdicts(&fleet.sandbox.scan(&["logs"])));
    assert_eq!(fleet.published().len(), fleet.findings().len());
}

/// A hijacked session's log, cut between the two.
fn plant_and_payment() -> (String, String) {
    let mut log = hijacked(3).chat();
    let paid = log.split_off(log.match_indices('\n').nth(4).unwrap().0 + 1);
    (log, paid)
}
