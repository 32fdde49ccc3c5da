//! Verdicts that span logs, against a plain model of them, in any order of reading.

use fastrand::Rng;

use super::*;

const RULES: &str = "
facts:
  tested: {from: call.tool == 'test', until: \"call.tool in ['edit', 'release']\", sub_agents: true}
rules:
  - {id: untested, summary: Untested., on: call.tool == 'release', require: [{fact: tested}]}
  - id: refunds
    summary: Too many.
    on: call.tool == 'refund'
    require:
      - {name: ever, at_most: 1, key: call.args.order, across: sessions}
      - {name: lately, at_most: 50, sum: call.args.amount, within: 30s, across: sessions}
      - {name: here, at_most: 1, within: 20s}
";

fn contracts(key: [u8; 16]) -> Engine {
    engine_with(RULES, Sources { without_defaults: true, ..Sources::default() }, key)
}

/// Event lines in the order that they were written, each with its log. A line takes a second.
#[derive(Default)]
struct Script(Vec<(String, String)>);

impl Script {
    /// Returns the line's number in its log. A sub-agent is named `parent.number`.
    fn push(&mut self, session: &str, mut line: Value) -> u64 {
        line["session"] = session.into();
        line["uid"] = self.now().to_string().into();
        line["parent"] = session.rsplit_once('.').map(|(parent, _)| parent).into();
        line["time"] = Timestamp::constant(1_800_000_000 + self.now(), 0).to_string().into();
        self.0.push((format!("{session}.jsonl"), format!("{line}\n")));
        self.0.iter().filter(|(log, _)| *log == format!("{session}.jsonl")).count() as u64
    }

    fn now(&self) -> i64 {
        self.0.len() as i64
    }

    fn call(&mut self, session: &str, tool: &str, args: Value) -> u64 {
        self.push(session, json!({"kind": "call", "tool": tool, "args": args}))
    }

    fn answer(&mut self, session: &str, status: &str) {
        self.push(session, json!({"kind": "result", "text": "", "status": status}));
    }

    /// Each log whole, in any order.
    fn logs(&self, random: &mut Rng) -> Vec<(String, String)> {
        let logs = self.0.iter().cloned().into_group_map().into_iter().sorted();
        let mut logs = logs.map(|(log, lines)| (log, lines.concat())).collect_vec();
        random.shuffle(&mut logs);
        logs
    }
}

/// What a daemon finds in `pieces`, with reads, commits and crashes between them, and what `scan` finds.
fn watch_and_scan(pieces: &[(String, String)], random: &mut Rng) -> [Vec<Finding>; 2] {
    let mut daemon = Daemon::with(contracts);
    for (log, piece) in pieces {
        daemon.append(log, piece);
        match random.u8(..8) {
            0..4 => daemon.read(random.usize(..4)),
            4 => daemon.pipeline.committer.commit(daemon.now).unwrap(),
            5 => daemon = daemon.crash(),
            _ => {}
        }
    }
    daemon.settle();
    let paths = pieces.iter().map(|(log, _)| log).unique().map(|log| daemon.append(log, "")).collect_vec();
    [daemon.findings(), scan(&contracts([7; 16]), &paths).findings]
}

/// Has `session` edit, test, release and delegate at random. Notes the root's releases of untested code.
fn work(script: &mut Script, session: &str, random: &mut Rng, is_tested: &mut bool, untested: &mut Vec<u64>) {
    let depth = session.matches('.').count();
    for number in 0..[8, 3, 2][depth] {
        match ["edit", "test", "Task", "release"][random.usize(..4 - depth)] {
            "Task" => {
                let name = format!("{session}.{number}");
                script.call(session, "Task", json!({"prompt": name}));
                script.push(&name, json!({"kind": "context", "source": "delegation", "text": name}));
                work(script, &name, random, is_tested, untested);
            }
            tool => {
                let line = script.call(session, tool, json!({}));
                untested.extend((tool == "release" && !*is_tested).then_some(line));
                *is_tested = tool == "test";
            }
        }
        script.answer(session, "ok");
    }
}

#[test]
fn a_parent_is_judged_as_if_it_had_taken_its_sub_agents_steps() {
    let mut found = 0;
    for seed in 0..40 {
        let (mut script, random, mut untested) = (Script::default(), &mut Rng::with_seed(seed), Vec::new());
        script.push("top", json!({"kind": "user", "text": "Ship it."}));
        work(&mut script, "top", random, &mut false, &mut untested);
        let pieces = if seed % 2 == 0 { script.logs(random) } else { script.0 };
        let [watched, scanned] = watch_and_scan(&pieces, random);
        assert_eq!(scanned.iter().map(|it| it.line).sorted().collect_vec(), untested, "seed {seed}");
        assert_eq!(watched, scanned, "seed {seed}");
        found += scanned.iter().filter(|it| it.witness.iter().any(|step| step.path != it.path)).count();
    }
    assert!(found > 5, "only {found} findings rest on a sub-agent");
}

struct Refund {
    session: &'static str,
    line: u64,
    time: i64,
    order: u8,
    amount: u8,
    has_run: bool,
}

/// The session, line and requirement of each refund that goes over a limit.
fn breaches(refunds: &[Refund]) -> Vec<(String, u64, String)> {
    let over = |this: &Refund| {
        let earlier = || refunds.iter().filter(|other| other.has_run && other.time < this.time);
        let lately: u32 =
            earlier().filter(|it| this.time - it.time < 30).map(|it| u32::from(it.amount)).sum();
        let limits = [
            ("ever", earlier().any(|other| other.order == this.order)),
            ("here", earlier().any(|other| other.session == this.session && this.time - other.time < 20)),
            ("lately", lately + u32::from(this.amount) > 50),
        ];
        let passed = limits.into_iter().filter(|(_, is_over)| *is_over);
        passed.map(|(name, _)| (this.session.to_owned(), this.line, name.to_owned())).collect_vec()
    };
    refunds.iter().flat_map(over).sorted().collect()
}

#[test]
fn totals_are_the_same_in_any_order_of_reading() {
    const SESSIONS: [&str; 4] = ["a", "b", "c", "d"];
    for seed in 0..25 {
        let (mut script, random, mut refunds) = (Script::default(), &mut Rng::with_seed(seed), Vec::new());
        for session in SESSIONS {
            script.push(session, json!({"kind": "user", "text": "Refund it."}));
        }
        for _ in 0..12 {
            let (session, order, amount) = (SESSIONS[random.usize(..4)], random.u8(..8), random.u8(..35));
            for _ in 0..random.u8(..10) {
                script.push(session, json!({"kind": "assistant", "text": "One moment."}));
            }
            let (time, has_run) = (script.now(), random.u8(..4) > 0);
            let line = script.call(session, "refund", json!({"order": order, "amount": amount}));
            script.answer(session, if has_run { "ok" } else { "failed" });
            refunds.push(Refund { session, line, time, order, amount, has_run });
        }
        let mut logs = script.logs(random);
        logs.push(("copy.jsonl".to_owned(), logs[0].1.clone()));
        // Each log goes on at its own pace, so a later refund is often read before an earlier one.
        let mut pieces = Vec::new();
        while !logs.is_empty() {
            let at = random.usize(..logs.len());
            let (log, rest) = &mut logs[at];
            pieces.push((log.clone(), rest.drain(..random.usize(..900).min(rest.len())).collect()));
            logs.retain(|(_, rest)| !rest.is_empty());
        }
        let [watched, scanned] = watch_and_scan(&pieces, random);
        let named =
            scanned.iter().map(|it| (it.session.to_string(), it.line, it.requirement.clone().unwrap()));
        assert_eq!(named.sorted().collect_vec(), breaches(&refunds), "seed {seed}");
        let verdicts =
            |all: Vec<Finding>| all.into_iter().map(|it| (it.id, it.message, it.outcome)).collect_vec();
        assert_eq!(verdicts(watched), verdicts(scanned), "seed {seed}");
    }
}

#[test]
fn a_count_outlives_its_session_and_goes_when_no_window_can_hold_it() {
    let (mut script, mut daemon) = (Script::default(), Daemon::with(contracts));
    let mut refund = |daemon: &mut Daemon, session: &str| {
        script.push(session, json!({"kind": "user", "text": "Refund it."}));
        script.call(session, "refund", json!({"order": 1, "amount": 40}));
        script.answer(session, "ok");
        script.0.iter().tail(3).for_each(|(log, line)| _ = daemon.append(log, line));
        daemon.settle();
        let own = daemon.findings().into_iter().filter(|finding| *finding.session == *session);
        own.filter_map(|finding| finding.requirement).sorted().collect_vec()
    };
    let retain_after = |daemon: &mut Daemon, days: i64| {
        let (store, now) = (daemon.pipeline.committer.store.reader(), Timestamp::now());
        daemon.serving(|pipeline| {
            let (pipeline, retention) = (pipeline.map(Request::Retention), Retention::default());
            let now = now + jiff::SignedDuration::from_hours(24 * days);
            Evictor { retention, store, pipeline, evicted_share: 0.0 }.run(now).unwrap();
        });
    };
    assert_eq!(refund(&mut daemon, "a"), [""; 0]);
    assert_eq!(refund(&mut daemon, "b"), ["ever", "lately"]);
    retain_after(&mut daemon, 31);
    assert_eq!(refund(&mut daemon, "c"), ["ever"]);
    retain_after(&mut daemon, 366);
    assert_eq!(refund(&mut daemon, "d"), [""; 0]);
}
