//! Sinks that refuse, stumble, ask for a pause, or lie behind a proxy or a private authority.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use itertools::Itertools;
use serde_json::json;

use crate::CONFIG;
use crate::alerts::{hooked, with_webhook};
use crate::daemon::{Daemon, WATCH};
use crate::receiver::{RETRY_AFTER, Receiver};
use crate::support::{Sandbox, hijacked};

const BACKLOG: &str = "longwatch_sink_backlog";
const DELIVERED: &str = "longwatch_sink_deliveries_total";
const DROPPED: &str = "longwatch_sink_dropped_total";
const FAILURES: &str = "longwatch_sink_failures_total";
const UP: &str = "longwatch_sink_up";

fn hijack(sandbox: &Sandbox, session: &str) {
    sandbox.write(&format!("logs/{session}.jsonl"), hijacked(0).claude_code(session, 1));
}

#[test]
fn a_refused_alert_is_dropped_counted_and_logged() {
    let receiver = Receiver::start();
    let sandbox = with_webhook(&receiver);
    receiver.answer(|post| if post.json["session"] == "good" { 200 } else { 400 });
    let daemon = Daemon::start(&sandbox);
    for session in ["a", "b", "c", "d"] {
        hijack(&sandbox, session);
    }
    daemon.await_metric(DROPPED, 4);
    hijack(&sandbox, "good");
    daemon.await_metric(DELIVERED, 1);
    daemon.until("the outbox is empty", || daemon.metric(BACKLOG) == 0);
    assert_eq!((receiver.turned_away().len(), daemon.metric(UP)), (4, 1));
    for refused in receiver.turned_away() {
        let line = format!("dropped an alert sink=\"hook\" id={}", refused.json["id"].as_str().unwrap());
        assert!(daemon.log().contains(&line), "{}", daemon.log());
    }
}

#[test]
fn an_alert_that_a_sink_stumbles_over_is_kept_and_only_its_own_triage_waits_for_it() {
    let (sandbox, receiver) = (Sandbox::new(), Receiver::start());
    let sink = json!({"type": "webhook", "url": format!("{}/hook", receiver.url), "triage": true});
    sandbox.write(CONFIG, json!({"sinks": {"hook": sink}}).to_string());
    receiver.answer(
        |post| if post.json["session"] == "bad" && post.json["decision"].is_null() { 500 } else { 200 },
    );
    let daemon = Daemon::start(&sandbox);
    hijack(&sandbox, "bad");
    daemon.until("it has failed", || daemon.metric(UP) == 0);
    let bad = receiver.turned_away().remove(0).json;
    let confirm = ["triage", "confirm", bad["id"].as_str().unwrap(), "--by", "op", "--state", "state"];
    assert_eq!(sandbox.run(&confirm).status, Some(0));
    hijack(&sandbox, "good");
    daemon.await_metric(DELIVERED, 1);

    receiver.answer(|_| 200);
    daemon.await_metric(DELIVERED, 3);
    let told =
        hooked(&receiver).iter().map(|it| json!([it["session"], it["decision"]["status"]])).collect_vec();
    assert_eq!(json!(told), json!([["good", null], ["bad", null], ["bad", "confirmed"]]));
    daemon.until("it is up again", || daemon.metric(UP) == 1);
    assert_eq!(daemon.metric(DROPPED), 0);
}

#[test]
fn a_sink_gets_the_pause_that_it_asks_for() {
    let receiver = Receiver::start();
    let sandbox = with_webhook(&receiver);
    receiver.answer(|_| 429);
    let daemon = Daemon::start(&sandbox);
    hijack(&sandbox, "first");
    daemon.until("it has asked", || daemon.metric(FAILURES) > 0);
    receiver.answer(|_| 200);
    hijack(&sandbox, "second");
    daemon.await_metric(DELIVERED, 2);
    let (asked, next) = (receiver.turned_away().pop().unwrap(), receiver.posts("/hook").remove(0));
    assert!(next.time - asked.time >= RETRY_AFTER && next.json["session"] == "first");
}

#[test]
fn no_proxy_stands_between_the_daemon_and_loopback() {
    let (receiver, proxy) = (Receiver::start(), TcpListener::bind("127.0.0.1:0").unwrap());
    let sandbox = with_webhook(&receiver);
    let mut command = sandbox.command(&WATCH);
    command.env("HTTPS_PROXY", format!("http://{}", proxy.local_addr().unwrap()));
    let _daemon = Daemon::spawn(&sandbox, command).listening();
    assert_eq!(sandbox.run(&["test-alert", "--state", "state"]).status, Some(0));
    proxy.set_nonblocking(true).unwrap();
    assert!(proxy.accept().is_err() && hooked(&receiver).len() == 1);
}

#[test]
#[ignore = "needs openssl"]
fn a_private_authority_is_trusted_if_the_sink_or_the_system_names_it() {
    let sandbox = Sandbox::new();
    let new = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1";
    let signed =
        "-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1";
    for (name, more) in [("ca", ""), ("other", ""), ("server", signed)] {
        let args = format!("{new} -subj /CN={name} -keyout {name}.key -out {name}.pem {more}");
        assert!(openssl(&sandbox, &args).status().unwrap().success());
    }
    for (own, of_system, is_trusted) in
        [(None, "other.pem", false), (Some("~/ca.pem"), "other.pem", true), (None, "ca.pem", true)]
    {
        let (mut server, address) = serve_tls(&sandbox);
        let sink = json!({"type": "webhook", "url": format!("https://{address}/hook"), "ca": own});
        sandbox.write(
            CONFIG,
            json!({"sinks": {format!("to-{}", address.replace(['.', ':'], "-")): sink}}).to_string(),
        );
        let mut command = sandbox.command(&WATCH);
        command.env("SSL_CERT_FILE", of_system);
        let _daemon = Daemon::spawn(&sandbox, command).listening();
        let run = sandbox.run(&["test-alert", "--state", "state"]);
        server.kill().and_then(|()| server.wait()).unwrap();
        assert_eq!(run.status == Some(0), is_trusted, "{}", run.stderr);
        assert_eq!(run.stderr.contains("UnknownIssuer"), !is_trusted, "{}", run.stderr);
    }
}

fn openssl(sandbox: &Sandbox, args: &str) -> Command {
    let mut command = Command::new("openssl");
    command.args(args.split_whitespace()).current_dir(sandbox.path("")).stderr(Stdio::null());
    command
}

/// A server that answers its first request with 200, and its address.
fn serve_tls(sandbox: &Sandbox) -> (Child, String) {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut command =
        openssl(sandbox, &format!("s_server -quiet -cert server.pem -key server.key -accept {address}"));
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut answers, requests) = (server.stdin.take().unwrap(), server.stdout.take().unwrap());
    std::thread::spawn(move || {
        for _ in
            BufReader::new(requests).lines().map_while(Result::ok).filter(|line| line.starts_with("POST"))
        {
            answers.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n").unwrap();
        }
    });
    while TcpStream::connect(&address).is_err() {
        assert!(server.try_wait().unwrap().is_none(), "openssl has ended");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    (server, address)
}
