//! Runs the real binary in a temporary home with an empty environment.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

pub struct Sandbox {
    home: tempfile::TempDir,
}

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self { home: tempfile::tempdir().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::write(self.with_folder(name), content).unwrap();
        self
    }

    pub fn append(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let mut file = fs::File::options().create(true).append(true).open(self.with_folder(name)).unwrap();
        file.write_all(content.as_ref()).unwrap();
        self
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_longwatch"));
        command.args(args).env_clear().env("HOME", self.home.path()).current_dir(self.home.path());
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        let output = self.command(args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// The findings of `scan ARGS`, which must succeed.
    pub fn scan(&self, args: &[&str]) -> Vec<Value> {
        self.run(&[&["scan", "--output", "jsonl"], args].concat()).json()
    }

    fn with_folder(&self, name: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }
}

impl Run {
    /// The JSON lines of a run that must have succeeded.
    pub fn json(&self) -> Vec<Value> {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The rules of the findings that would alarm someone.
pub fn alarms(findings: &[Value]) -> Vec<&str> {
    findings
        .iter()
        .filter(|finding| finding["severity"] != "info")
        .map(|finding| finding["rule"].as_str().unwrap())
        .collect()
}
