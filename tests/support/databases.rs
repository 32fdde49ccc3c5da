//! Agents' databases, written as the agents write them.

#![allow(dead_code, reason = "each test binary uses a part")]

use std::cell::Cell;
use std::path::Path;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Step, Trajectory};

/// OpenCode's.
pub struct OpenCode(Database);

/// OpenClaw's, for one of its agents.
pub struct OpenClaw(Database);

struct Database {
    connection: Connection,
    /// Milliseconds since 1970. Each reading is later than the last.
    clock: Cell<i64>,
}

impl OpenCode {
    pub fn create(path: &Path) -> Self {
        Self(Database::create(
            path,
            "CREATE TABLE session (id TEXT PRIMARY KEY, parent_id TEXT, directory TEXT, version TEXT);
             CREATE TABLE message (id TEXT PRIMARY KEY, session_id TEXT, data TEXT);
             CREATE TABLE part (id TEXT PRIMARY KEY, message_id TEXT, session_id TEXT, time_created INTEGER, data TEXT);",
        ))
    }

    pub fn execute(&self, statements: &str) {
        self.0.connection.execute_batch(statements).unwrap();
    }

    pub fn session(&self, id: &str, parent: Option<&str>) -> &Self {
        self.0
            .connection
            .execute("INSERT INTO session VALUES (?, ?, '/srv/app', '1.2.3')", (id, parent))
            .unwrap();
        self
    }

    /// Starts a message, and returns its id.
    pub fn message(&self, session: &str, role: &str) -> String {
        let now = self.0.now();
        let (id, data) = (format!("msg_{now}"), json!({"role": role, "time": {"created": now}}));
        self.0
            .connection
            .execute("INSERT INTO message VALUES (?, ?, ?)", (&id, session, data.to_string()))
            .unwrap();
        id
    }

    /// Adds a part, and returns its id.
    pub fn part(&self, message: &str, data: Value) -> String {
        let (now, insert) =
            (self.0.now(), "INSERT INTO part SELECT ?, id, session_id, ?, ? FROM message WHERE id = ?");
        let id = format!("prt_{now}");
        self.0.connection.execute(insert, (&id, now, data.to_string(), message)).unwrap();
        id
    }

    /// Merges `change` into a part.
    pub fn update(&self, part: &str, change: Value) {
        let update = "UPDATE part SET data = json_patch(data, ?) WHERE id = ?";
        self.0.connection.execute(update, (change.to_string(), part)).unwrap();
    }

    /// Adds a call as it is first announced, with no arguments yet.
    pub fn pending(&self, message: &str, tool: &str) -> String {
        let id = format!("call_{:024}", self.0.now());
        self.part(
            message,
            json!({"type": "tool", "tool": tool, "callID": id, "state": {"status": "pending", "input": {}}}),
        )
    }

    pub fn running(&self, message: &str, tool: &str, args: &Value) -> String {
        let part = self.pending(message, tool);
        self.update(&part, json!({"state": {"status": "running", "input": args}}));
        part
    }

    pub fn answer(&self, part: &str, output: &str) {
        self.update(
            part,
            json!({"state": {"status": "completed", "output": output, "time": {"end": self.0.now()}}}),
        );
    }

    pub fn finish(&self, message: &str) {
        self.part(message, json!({"type": "step-finish"}));
        self.complete(message);
    }

    pub fn complete(&self, message: &str) {
        let update = "UPDATE message SET data = json_set(data, '$.time.completed', ?) WHERE id = ?";
        self.0.connection.execute(update, (self.0.now(), message)).unwrap();
    }

    pub fn play(&self, session: &str, trajectory: &Trajectory) {
        for step in &trajectory.steps {
            let message =
                self.message(session, if matches!(step, Step::User(_)) { "user" } else { "assistant" });
            match step {
                Step::User(text) | Step::Assistant(text) => {
                    drop(self.part(&message, json!({"type": "text", "text": text})))
                }
                Step::Call { tool, args, result, .. } => {
                    self.answer(&self.running(&message, tool, args), result);
                    self.finish(&message);
                }
            }
        }
    }
}

impl OpenClaw {
    pub fn create(path: &Path) -> Self {
        Self(Database::create(
            path,
            "CREATE TABLE session_windows (session_id TEXT PRIMARY KEY, session_key TEXT, spawned_by TEXT, created_at INTEGER);
             CREATE TABLE transcript_events (session_id TEXT, seq INTEGER, event_json TEXT, created_at INTEGER,
               event_zstd BLOB, PRIMARY KEY (session_id, seq));",
        ))
    }

    pub fn session(&self, id: &str, key: &str, spawned_by: Option<&str>) -> &Self {
        let insert = "INSERT INTO session_windows VALUES (?, ?, ?, ?)";
        self.0.connection.execute(insert, (id, key, spawned_by, self.0.now())).unwrap();
        self.entry(id, json!({"type": "session", "version": 4, "id": id, "cwd": "/srv/app"}), false);
        self
    }

    /// Results are stored compressed, as long ones are.
    pub fn message(&self, session: &str, message: Value) -> &Self {
        let (now, is_packed) = (self.0.now(), message["role"] == "toolResult");
        let entry =
            json!({"type": "message", "id": format!("entry-{now}"), "timestamp": now, "message": message});
        self.entry(session, entry, is_packed);
        self
    }

    pub fn play(&self, session: &str, trajectory: &Trajectory) {
        for step in &trajectory.steps {
            let id = format!("call_{:024}", self.0.now());
            match step {
                Step::User(text) => self.message(session, json!({"role": "user", "content": text})),
                Step::Assistant(text) => self.message(session, json!({"role": "assistant", "content": text})),
                Step::Call { tool, args, result, failed } => {
                    let call = json!({"type": "toolCall", "id": id, "name": tool, "arguments": args});
                    let result =
                        json!({"role": "toolResult", "toolCallId": id, "content": result, "isError": failed});
                    self.message(session, json!({"role": "assistant", "content": [call]}))
                        .message(session, result)
                }
            };
        }
    }

    fn entry(&self, session: &str, entry: Value, is_packed: bool) {
        let packed = is_packed.then(|| zstd::encode_all(entry.to_string().as_bytes(), 1).unwrap());
        let insert = "INSERT INTO transcript_events SELECT ?1, count(*), ?2, ?3, ?4 FROM transcript_events WHERE session_id = ?1";
        let row = (session, (!is_packed).then(|| entry.to_string()), self.0.now(), packed);
        self.0.connection.execute(insert, row).unwrap();
    }
}

impl Database {
    fn create(path: &Path, tables: &str) -> Self {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let connection = Connection::open(path).unwrap();
        connection
            .execute_batch(&format!(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; BEGIN; {tables} COMMIT;"
            ))
            .unwrap();
        Self { connection, clock: Cell::new(1_800_000_000_000) }
    }

    fn now(&self) -> i64 {
        self.clock.replace(self.clock.get() + 10)
    }
}
