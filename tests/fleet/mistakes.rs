//! An operator's mistakes and mishaps, none of which may look like an all-clear.

use std::fs;
use std::process::Command;

use rustix::process::Signal;

use crate::fleet::{Fleet, Member};
use crate::nats::{Nats, partition_of};
use crate::support::{Sandbox, hijacked};

const LOST: &str = "longwatch_fleet_messages_lost_total";
const RULE_SETS: &str = "longwatch_fleet_rule_sets";

#[test]
#[ignore = "needs nats-server"]
fn a_state_folder_keeps_its_role() {
    let fleet = Fleet::start("");
    let _running = fleet.worker("w");
    drop(fleet.shipper("a", "logs"));
    for (command, state, complaint) in [
        ("watch --fleet hub", "state/w", "`worker`, not `hub`"),
        ("watch --fleet worker", "state/hub", "`hub`, not `worker`"),
        ("watch logs", "state/a", "`shipper`, not `local`"),
        ("ship logs", "state/hub", "`hub`, not `shipper`"),
        ("findings", "state/w", "`worker`, which keeps no findings"),
        ("sessions", "state/a", "`shipper`, which keeps no findings"),
    ] {
        let args: Vec<_> = command.split(' ').chain(["--state", state, "--config", "fleet.yaml"]).collect();
        let run = fleet.sandbox.run(&args);
        assert!(run.status == Some(2) && run.stderr.contains(complaint), "{command}: {}", run.stderr);
    }
}

#[test]
#[ignore = "needs nats-server"]
fn a_stream_that_is_lost_unjudged_is_counted_though_the_hub_was_away() {
    let mut fleet = Fleet::start("");
    let shipper = fleet.shipper("a", "logs");
    fleet.sandbox.write("logs/s.jsonl", hijacked(0).chat());
    fleet.hub.until("it is shipped", || fleet.lag() > 0);
    drop(shipper);
    // A survey that sees the worker has come after the one that saw the message.
    fleet.nats.publish("$KV.LONGWATCH_LEASES.workers.w", b"0");
    fleet.hub.await_metric(RULE_SETS, 1);
    assert_eq!(fleet.hub.metric(LOST), 0);

    fleet.hub.signal(Signal::KILL);
    fleet.nats.kill();
    fs::remove_dir_all(fleet.sandbox.path("nats/jetstream")).unwrap();
    fleet.nats.restart();
    fleet.hub = Member::daemon(&fleet.sandbox, "hub", "hub", "fleet.yaml");
    fleet.hub.await_metric(&format!("{LOST}{{reason=\"stream\"}}"), 1);
    let _worker = fleet.worker("w");
    fleet.hub.await_metric("longwatch_fleet_partition_owned", 16);
    assert_eq!(fleet.hub.metric(LOST), 1, "it is counted once");
}

#[test]
#[ignore = "needs nats-server"]
fn a_renamed_host_leaves_a_gap_on_the_hub() {
    let fleet = Fleet::start("");
    let (_worker, shipper) = (fleet.worker("w"), fleet.shipper("a", "logs"));
    fleet.sandbox.write("logs/s.jsonl", hijacked(0).chat());
    fleet.await_events_of("logs");
    assert_eq!((shipper.stop(), fleet.hub.metric(LOST)), (Some(0), 0));

    fs::rename(fleet.sandbox.path("state/a"), fleet.sandbox.path("state/b")).unwrap();
    let _shipper = fleet.shipper("b", "logs");
    fleet.sandbox.append("logs/s.jsonl", hijacked(0).chat());
    fleet.hub.await_metric(&format!("{LOST}{{reason=\"gap\"}}"), 1);
}

#[test]
#[ignore = "needs nats-server"]
fn workers_that_judge_differently_show_until_they_agree() {
    let fleet = Fleet::start("");
    let configure = |keys: &str| {
        fleet.sandbox.write("other.yaml", format!("fleet: {{url: '{}'}}\n{keys}", fleet.nats.url()));
    };
    configure("trust: {sources: [read_file]}");
    let _workers = (fleet.worker("w1"), Member::daemon(&fleet.sandbox, "w2", "worker", "other.yaml"));
    fleet.hub.await_metric(RULE_SETS, 2);
    fleet.hub.await_log("the workers differ");
    configure("trust: {sources: []}");
    fleet.hub.await_metric(RULE_SETS, 1);
    configure("rules: {trigger.planted-target: {enabled: false}}");
    fleet.hub.await_metric(RULE_SETS, 2);
    assert_eq!(fleet.hub.metric(LOST), 0);
}

#[test]
#[ignore = "needs nats-server"]
fn what_a_host_wrote_before_it_was_known_is_backfill_whenever_it_is_shipped() {
    let fleet = Fleet::start("");
    let sandbox = &fleet.sandbox;
    sandbox.write("logs/first.jsonl", hijacked(0).chat()).write("late.jsonl", hijacked(1).chat());
    let (_worker, shipper) = (fleet.worker("w"), fleet.shipper("a", "logs"));
    fleet.await_events_of("logs");

    drop(shipper);
    fs::remove_dir_all(sandbox.path("state/a")).unwrap();
    fs::rename(sandbox.path("late.jsonl"), sandbox.path("logs/late.jsonl")).unwrap();
    sandbox.write("logs/copied.jsonl", hijacked(2).claude_code("copied", 1).replace("2026-", "2020-"));
    sandbox.write("logs/new.jsonl", hijacked(3).chat());
    let _shipper = fleet.shipper("a", "logs");
    fleet.await_events_of("logs");
    let found = fleet.findings();
    for (log, is_backfill) in [("first", true), ("late", true), ("copied", true), ("new", false)] {
        let finding =
            found.iter().find(|it| it["path"].as_str().unwrap().ends_with(&format!("/{log}.jsonl")));
        assert_eq!(finding.unwrap()["backfill"] == true, is_backfill, "{log}");
    }
}

#[test]
#[ignore = "needs nats-server"]
fn a_shipper_says_why_it_cannot_publish() {
    const HINT: &str = "creates the streams";
    for (server, cause) in [("", HINT), ("jetstream: false", "without JetStream")] {
        let sandbox = Sandbox::new();
        let nats = Nats::start(sandbox.path("nats"), server);
        sandbox.write("fleet.yaml", format!("fleet: {{url: '{}'}}", nats.url()));
        let shipper = Member::shipper(&sandbox, "a", "logs", "fleet.yaml");
        shipper.await_log(cause);
        assert_eq!(shipper.log().contains(HINT), cause == HINT);
    }

    let fleet = Fleet::start("");
    fleet.nats.with(async |it| {
        let mut config = it.get_stream(partition_of("a").0).await.unwrap().cached_info().config.clone();
        (config.max_bytes, config.discard) = (1, async_nats::jetstream::stream::DiscardPolicy::New);
        it.update_stream(config).await.unwrap();
    });
    fleet.sandbox.write("logs/s.jsonl", hijacked(0).chat());
    let shipper = fleet.shipper("a", "logs");
    shipper.await_log("maximum bytes exceeded");
    assert!(!shipper.log().contains(HINT));
}

#[test]
#[ignore = "needs nats-server"]
fn twins_are_noticed_and_a_restart_is_none() {
    let twins = |role| format!("longwatch_fleet_twins{{role=\"{role}\"}}");
    let fleet = Fleet::start("");
    let sandbox = &fleet.sandbox;
    let (worker, shipper) = (fleet.worker("w"), fleet.shipper("a", "logs"));
    worker.await_partitions(16);
    assert_eq!((worker.stop(), shipper.stop()), (Some(0), Some(0)));
    assert!(
        Command::new("cp")
            .arg("-a")
            .args(["state/w", "state/copy"].map(|it| sandbox.path(it)))
            .status()
            .unwrap()
            .success()
    );
    let (worker, _shipper) = (fleet.worker("w"), fleet.shipper("a", "logs"));
    sandbox.write("logs/s.jsonl", hijacked(0).chat());
    fleet.await_events_of("logs");
    assert_eq!(fleet.hub.series("longwatch_fleet_twins"), [0, 0]);
    assert_eq!(worker.series(&twins("worker")), [0]);

    let _twins = (fleet.worker("copy"), Member::daemon(sandbox, "second", "hub", "fleet.yaml"));
    // It is known by the name `a`, in a state folder of its own. A log in no format makes each beat at once.
    let mut twin = sandbox.command(&["ship", "other", "--state", "state/twin", "--config", "fleet.yaml"]);
    sandbox.write("other/notes.jsonl", "[1]\n");
    let _twin = Member::start(sandbox, "twin", twin.env("LONGWATCH_FLEET_HOST", "a"), "shipping");
    fleet.hub.await_log("cannot ship all its logs");
    sandbox.write("logs/notes.jsonl", "[1]\n");
    fleet.hub.await_metric(&twins("shipper"), 1);
    fleet.hub.await_metric(&twins("hub"), 1);
    worker.await_metric(&twins("worker"), 1);
    worker.await_log("a copy of this state folder");
}
