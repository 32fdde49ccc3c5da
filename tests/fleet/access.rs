//! TLS, credentials and permissions, and the settings that name them.

use std::process::Command;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use nkeys::KeyPair;
use serde_json::{Value, json};

use crate::fleet::Member;
use crate::nats::Nats;
use crate::support::{Sandbox, hijacked};

const PASSWORD: &str = "mauve/otter";

/// Makes `NAME.pem` and `NAME.key` for loopback, signed by `issuer` or else by itself.
fn certify(sandbox: &Sandbox, name: &str, issuer: Option<&str>) {
    let signed = issuer.map_or(String::new(), |it| {
        format!("-CA {it}.pem -CAkey {it}.key -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1")
    });
    let new = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1";
    let args = format!("{new} -subj /CN={name} -keyout {name}.key -out {name}.pem {signed}");
    let made =
        Command::new("openssl").args(args.split_whitespace()).current_dir(sandbox.path("")).output().unwrap();
    assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
}

/// The user that `docs/fleet.md` gives a host.
fn documented_user() -> String {
    let block = include_str!("../../docs/fleet.md").split("```text\n").find(|it| it.starts_with("{user:"));
    block.unwrap().split("```").next().unwrap().replace("$CI_7_PASSWORD", &format!("{PASSWORD:?}"))
}

/// A token of NATS's in which `issuer` says `claims` of `subject`.
fn jwt(issuer: &KeyPair, subject: &KeyPair, claims: Value) -> String {
    let header = json!({"typ": "JWT", "alg": "ed25519-nkey"});
    let body = json!({"iat": 1, "iss": issuer.public_key(), "sub": subject.public_key(), "nats": claims});
    let signed = [header, body].map(|part| BASE64.encode(part.to_string())).join(".");
    format!("{signed}.{}", BASE64.encode(issuer.sign(signed.as_bytes()).unwrap()))
}

#[test]
#[ignore = "needs nats-server and openssl"]
fn over_tls_a_host_ships_as_itself_and_as_no_other() {
    let (sandbox, trusted) = (Sandbox::new(), KeyPair::new_user());
    for (name, issuer) in [("ca", None), ("other", None), ("server", Some("ca")), ("client", Some("ca"))] {
        certify(&sandbox, name, issuer);
    }
    let rights =
        r#"{publish: ["$JS.>", "$KV.LONGWATCH_LEASES.>", "longwatch.findings.*"], subscribe: "_INBOX.>"}"#;
    let users = format!("{{nkey: {}, permissions: {rights}}}, {}", trusted.public_key(), documented_user());
    let tls =
        "tls {cert_file: '../server.pem', key_file: '../server.key', ca_file: '../ca.pem', verify: true}";
    let nats = Nats::start(sandbox.path("nats"), &format!("{tls}\nauthorization {{users: [{users}]}}"));

    let (address, seed) = (format!("127.0.0.1:{}", nats.port), trusted.seed().unwrap());
    let (identity, host) =
        ("certificate: client.pem, key: client.key", format!("tls://ci-7:mauve%2Fotter@{address}"));
    for (name, keys) in [
        ("trusted", format!("url: 'tls://{address}', ca: ca.pem, {identity}, credentials: {{file: seed}}")),
        ("host", format!("url: '{host}', ca: ca.pem, {identity}")),
        ("wrong", format!("url: '{}', ca: ca.pem, {identity}", host.replace("otter", "stoat"))),
        ("nameless", format!("url: '{host}', ca: ca.pem")),
        ("doubting", format!("url: '{host}', ca: other.pem, {identity}")),
    ] {
        sandbox.write("seed", &seed).write(&format!("{name}.yaml"), format!("fleet: {{{keys}}}"));
    }
    let hub = Member::daemon(&sandbox, "hub", "hub", "trusted.yaml");
    let worker = Member::daemon(&sandbox, "w", "worker", "trusted.yaml");
    let refused = ["wrong", "nameless", "doubting"]
        .map(|it| Member::shipper(&sandbox, it, "logs", &format!("{it}.yaml")));
    let [host, impostor] = ["ci-7", "ci-8"].map(|name| Member::shipper(&sandbox, name, "logs", "host.yaml"));
    sandbox.write("logs/s.jsonl", hijacked(0).chat());

    hub.await_metric("longwatch_events_total", 5);
    impostor.await_log("Permissions Violation");
    impostor.await_log("check this user's permissions");
    assert!(!impostor.log().contains("creates the streams"));
    refused.iter().for_each(|member| member.await_log("cannot connect to NATS"));
    hub.await_metric("longwatch_fleet_hosts", 1);
    let found = sandbox.run(&["findings", "--state", "state/hub", "--output", "jsonl"]).json();
    assert!(!found.is_empty() && found.iter().all(|finding| finding["host"] == "ci-7"));
    for log in refused.iter().chain([&hub, &worker, &host, &impostor]).map(Member::log) {
        assert!(!log.contains("mauve") && !log.contains(&seed), "{log}");
    }
}

#[test]
#[ignore = "needs nats-server"]
fn a_creds_file_admits_its_user() {
    let (operator, user) = (KeyPair::new_operator(), KeyPair::new_user());
    let (system, account) = (KeyPair::new_account(), KeyPair::new_account());
    let mut limits = json!({"subs": -1, "data": -1, "payload": -1, "conn": -1, "wildcards": true});
    let of_system = jwt(&operator, &system, json!({"type": "account", "version": 2, "limits": limits}));
    (limits["disk_storage"], limits["mem_storage"]) = (json!(-1), json!(-1));
    let of_account = jwt(&operator, &account, json!({"type": "account", "version": 2, "limits": limits}));
    let of_operator = jwt(&operator, &operator, json!({"type": "operator", "version": 2}));
    let of_user =
        jwt(&account, &user, json!({"type": "user", "version": 2, "subs": -1, "data": -1, "payload": -1}));
    let (system, account, sandbox) = (system.public_key(), account.public_key(), Sandbox::new());
    let config = format!(
        "operator: {of_operator}\nsystem_account: {system}\nresolver: MEMORY\n\
         resolver_preload: {{{system}: {of_system}, {account}: {of_account}}}"
    );
    let nats = Nats::start(sandbox.path("nats"), &config);
    let block = |name, text| format!("-----BEGIN {name}-----\n{text}\n------END {name}------\n\n");
    sandbox.write(
        "user.creds",
        block("NATS USER JWT", of_user) + &block("USER NKEY SEED", user.seed().unwrap()),
    );
    sandbox
        .write("user.yaml", format!("fleet: {{url: '{}', credentials: {{file: user.creds}}}}", nats.url()));
    sandbox.write("none.yaml", format!("fleet: {{url: '{}'}}", nats.url()));
    sandbox.write("logs/s.jsonl", hijacked(0).chat());

    let _shipper = Member::shipper(&sandbox, "a", "logs", "user.yaml");
    Member::daemon(&sandbox, "w", "worker", "user.yaml")
        .await_metric("longwatch_fleet_judged_events_total", 5);
    Member::shipper(&sandbox, "b", "logs", "none.yaml").await_log("authorization violation");
}

#[test]
fn settings_that_could_never_work_are_refused_without_being_quoted() {
    let sandbox = Sandbox::new();
    let url = "url: 'nats://127.0.0.1:1'";
    for (keys, complaint) in [
        (String::new(), "set LONGWATCH_FLEET_URL"),
        ("url: 'http://me:mauve@127.0.0.1'".into(), "`url`: expected nats://"),
        (format!("{url}, credentials: mauve"), "`credentials` holds neither"),
        (format!("{url}, certificate: c.pem"), "go together"),
        (format!("{url}, ca: absent.pem"), "cannot read absent.pem"),
        (format!("{url}, host: 'a.>'"), "c.yaml:1: expected a host's name"),
    ] {
        sandbox.write("c.yaml", format!("fleet: {{{keys}}}"));
        for command in [&["ship", "logs"][..], &["watch", "--fleet", "worker"]] {
            let run = sandbox.run(&[command, &["--config", "c.yaml"]].concat());
            assert_eq!(run.status, Some(2));
            assert!(run.stderr.contains(complaint) && !run.stderr.contains("mauve"), "{}", run.stderr);
        }
    }
}
