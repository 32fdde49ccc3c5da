//! Who is served over the network.

use std::io::{Read, Write};
use std::net::TcpStream;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::daemon::{Daemon, WATCH};
use crate::support::Sandbox;
use crate::{CONFIG, TOKEN};

fn status(daemon: &Daemon, request: &str, headers: &[&str]) -> u16 {
    response(daemon, request, headers)[9..12].parse().unwrap()
}

fn response(daemon: &Daemon, request: &str, headers: &[&str]) -> String {
    let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
    let (mut stream, mut response) = (TcpStream::connect(daemon.address().unwrap()).unwrap(), String::new());
    stream.write_all(format!("{request} HTTP/1.0\r\n{headers}\r\n").as_bytes()).unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn a_token_guards_everything_but_health() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&WATCH);
    command.env("LONGWATCH_TOKEN", TOKEN);
    let daemon = Daemon::spawn(&sandbox, command).listening();
    let bearer = format!("Authorization: Bearer {TOKEN}");
    let basic = |pair: &str| format!("Authorization: Basic {}", BASE64_STANDARD.encode(pair));

    assert_eq!(status(&daemon, "GET /healthz", &[]), 200);
    for request in
        ["GET /metrics", "GET /", "GET /findings/0", "POST /v1/check", "POST /v1/traces", "GET /healthz/"]
    {
        assert_eq!(status(&daemon, request, &[]), 401, "{request}");
    }
    for wrong in [&bearer[..bearer.len() - 1], &basic(&format!("{TOKEN}:")), "Authorization: Basic !"] {
        assert_eq!(status(&daemon, "GET /metrics", &[wrong]), 401, "{wrong}");
    }
    assert_eq!(status(&daemon, "GET /metrics", &[&bearer]), 200);
    assert_eq!(status(&daemon, "GET /metrics", &[&basic(&format!("anyone:{TOKEN}"))]), 200);
    assert_eq!(status(&daemon, "GET /control/sinks", &[&bearer]), 404);
    let metrics = response(&daemon, "GET /metrics", &[&bearer]);
    assert!(metrics.contains("longwatch_requests_refused_total{reason=\"token\"} 2\n"), "{metrics}");
    assert!(!daemon.log().contains(TOKEN));
}

#[test]
fn listening_beyond_loopback_needs_a_good_token() {
    let sandbox = Sandbox::new();
    let watch = || sandbox.run(&["watch", "logs", "--state", "state", "--listen", "0.0.0.0:0"]);
    assert!(watch().stderr.contains("needs a token"));
    sandbox.write(CONFIG, "token: short");
    assert!(watch().stderr.contains("at least 16 characters"));
}

#[test]
fn other_sites_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write(CONFIG, "public_url: https://watch.example.org");
    let daemon = Daemon::start(&sandbox);
    let cases: [(&[&str], u16); 10] = [
        (&["Host: localhost:1"], 200),
        (&["Host: [::1]:1", "Origin: http://[::1]:1"], 200),
        (&["Host: watch.example.org"], 200),
        (&["Host: localhost", "Origin: https://watch.example.org"], 200),
        (&["Host: localhost", "Origin: null", "Sec-Fetch-Site: same-origin"], 200),
        (&["Host: rebound.example.net"], 403),
        (&["Host: localhost.example.net"], 403),
        (&["Host: localhost", "Origin: https://example.net"], 403),
        (&["Host: localhost:1", "Origin: http://localhost:2"], 403),
        (&["Host: localhost", "Origin: null"], 403),
    ];
    for (headers, expected) in cases {
        assert_eq!(status(&daemon, "GET /metrics", headers), expected, "{headers:?}");
    }
}

#[test]
fn too_many_requests_for_health_cost_no_scrape() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::start(&sandbox);
    daemon.until("one is refused", || (0..300).any(|_| status(&daemon, "GET /healthz", &[]) == 429));
    assert_eq!(status(&daemon, "GET /metrics", &[]), 200);
}

#[test]
fn a_body_is_read_up_to_a_mebibyte() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::start(&sandbox);
    let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
    let is_too_large = |length| {
        let site = format!("http://{}", daemon.address().unwrap());
        let request = agent.post(format!("{site}/findings/0")).header("origin", site);
        let response = request.content_type("application/x-www-form-urlencoded").send("a".repeat(length));
        response.unwrap().status() == 413
    };
    assert_eq!([1 << 20, (1 << 20) + 1].map(is_too_large), [false, true]);
}
