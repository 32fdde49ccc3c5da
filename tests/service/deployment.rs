//! The files under `docker/`, each against its own checker.

use std::fs;
use std::process::Command;

use crate::daemon::Daemon;
use crate::project;
use crate::support::Sandbox;

/// Runs `command` in `docker/`, and returns all that it printed.
#[track_caller]
fn passes(command: &mut Command) -> String {
    let output = command.current_dir(project("docker")).output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?}\n{printed}");
    printed
}

#[test]
fn every_alert_has_a_case_and_a_runbook_entry() {
    let read = |path| fs::read_to_string(project(path)).unwrap();
    let (rules, cases) = (read("docker/prometheus/alerts.yml"), read("docker/prometheus/alerts.test.yml"));
    let alerts: Vec<_> = rules.lines().filter_map(|line| line.trim().strip_prefix("- alert: ")).collect();
    assert!(!alerts.is_empty());
    for alert in alerts {
        assert!(cases.contains(&format!("- alertname: {alert}\n")), "{alert} never fires in a case");
        assert!(read("docs/runbook.md").contains(&format!("## {alert}\n")), "{alert} is not in the runbook");
    }
}

#[test]
#[ignore = "needs prometheus and prometheus-alertmanager"]
fn prometheus_accepts_the_rules_and_the_metrics() {
    passes(Command::new("promtool").args(["test", "rules", "prometheus/alerts.test.yml"]));
    passes(Command::new("amtool").args(["check-config", "alertmanager.yml"]));
    let sandbox = Sandbox::new();
    sandbox.write("metrics", Daemon::start(&sandbox).get("/metrics"));
    passes(
        Command::new("promtool")
            .args(["check", "metrics"])
            .stdin(fs::File::open(sandbox.path("metrics")).unwrap()),
    );
}

#[test]
#[ignore = "needs systemd"]
fn the_units_verify() {
    let sandbox = Sandbox::new();
    for (unit, installed) in
        [("system.service", "/usr/local/bin/longwatch"), ("user.service", "%h/.cargo/bin/longwatch")]
    {
        let text = fs::read_to_string(project("docker/systemd").join(unit)).unwrap();
        sandbox.write(unit, text.replace(installed, env!("CARGO_BIN_EXE_longwatch")));
        // An unknown key is only a warning, so silence is what counts.
        let printed =
            passes(Command::new("systemd-analyze").args(["verify", "--man=no"]).arg(sandbox.path(unit)));
        assert!(!printed.contains(unit), "{printed}");
    }
}

#[test]
#[ignore = "needs .ci/setup/service.sh"]
fn the_dockerfile_and_the_compose_file_are_well_formed() {
    let tool = |name| Command::new(project("target/tools/service/bin").join(name));
    passes(tool("hadolint").arg("Dockerfile"));
    passes(tool("check-jsonschema").args(["--builtin-schema", "vendor.compose-spec", "compose.yaml"]));
}
