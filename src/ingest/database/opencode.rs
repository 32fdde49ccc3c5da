//! OpenCode's `opencode.db`: a row for each part of a message, written again until it is final.
//!
//! A part's words or call are read as soon as they are whole. Its result is read at the row that ends
//! its step, so results come in the same order whether or not the database was followed as it grew.

use rusqlite::{Connection, OptionalExtension, Statement};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::page::Page;
use super::schema::{Schema, bytes};
use crate::formats::{Format, HOLDS_STEPS, Reason};

pub const SCHEMA: Schema = Schema {
    format: Format::Opencode,
    steps: "part",
    others: &["message", "session"],
    key: "id",
    links: "SELECT id, parent_id FROM session",
};

pub const ROW: &str = "
    SELECT part.data, part.session_id, part.message_id, part.time_created, json_quote(part.id) AS id,
      json_object('id', part.session_id, 'parentID', parent_id, 'directory', directory, 'version', version) AS session,
      iif(json_valid(message.data), json_set(json_remove(message.data, '$.summary.diffs'), '$.id', message.id), 'null') AS message
    FROM part LEFT JOIN message ON message.id = part.message_id LEFT JOIN session ON session.id = part.session_id
    WHERE part.rowid = ?";

/// How many parts are waited for. A crash leaves some unfinished for ever.
const MOST_OPEN: usize = 512;

/// After this many milliseconds, a part that has to make room is taken for one of those.
const ABANDONED_AFTER: i64 = 24 * 60 * 60 * 1000;

/// The parts behind the cursor of which something is yet to be read, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OpenParts {
    open: Vec<Open>,
    /// Whether it has been said that some sessions are kept in a layout that is not read.
    has_reported: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Open {
    row: i64,
    session: u64,
    message: u64,
    created: i64,
    /// Whether its call has been read.
    is_said: bool,
}

/// A row as it is now.
struct Part {
    place: Open,
    stage: Stage,
    message: Progress,
    /// The start of its records, up to the key of `data`.
    setting: Vec<u8>,
    data: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The model is still writing it.
    Streaming,
    Running,
    Answered,
    EndOfStep,
    /// Whole, and no call.
    Said,
}

/// The fields that say how far a part or a message has come.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Progress {
    r#type: String,
    role: String,
    state: State,
    time: Option<Times>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct State {
    status: String,
}

#[derive(Deserialize)]
struct Times {
    end: Option<IgnoredAny>,
    completed: Option<f64>,
}

impl OpenParts {
    /// Reads the parts that have become whole. Those after the row `last` will be met again.
    pub fn revisit(&mut self, fetch: &mut Statement, last: i64, page: &mut Page) -> rusqlite::Result<()> {
        self.open.retain(|open| open.row <= last);
        self.advance(fetch, page, |open| !open.is_said, |_| false)
    }

    pub fn read(&mut self, fetch: &mut Statement, row: i64, page: &mut Page) -> rusqlite::Result<()> {
        let Some(mut part) = Part::at(fetch, row)? else { return Ok(()) };
        let Open { session, message, created, .. } = part.place;
        let is_before = |open: &Open| {
            open.session == session && (open.message != message || part.stage == Stage::EndOfStep)
        };
        // The user may write in the middle of a step.
        let is_over = |earlier: &Part| {
            part.message.role != "user" || earlier.completed().is_some_and(|time| time <= created as f64)
        };
        self.advance(fetch, page, is_before, is_over)?;
        if part.advance(false, page) {
            self.open.push(part.place);
        }
        if self.open.len() > MOST_OPEN {
            let oldest = self.open.remove(0);
            if let Some(mut part) = Part::again(fetch, oldest)?
                && part.advance(true, page)
                && created.saturating_sub(oldest.created) < ABANDONED_AFTER
            {
                page.skip(
                    oldest.row,
                    Reason::TooLarge,
                    format!("over {MOST_OPEN} parts are unfinished at once"),
                );
            }
        }
        Ok(())
    }

    /// Reads the results of messages that have ended with no row to say so, as an aborted one does.
    pub fn reach_end(&mut self, fetch: &mut Statement, page: &mut Page) -> rusqlite::Result<()> {
        self.advance(fetch, page, |_| true, |part| part.completed().is_some())
    }

    /// OpenCode has a second layout for its messages, which it does not yet use unless told to.
    pub fn report_other_layout(
        &mut self,
        database: &Connection,
        tables: &[String],
        page: &mut Page,
    ) -> rusqlite::Result<()> {
        const QUERY: &str = "SELECT 1 FROM session
            WHERE NOT EXISTS (SELECT 1 FROM part WHERE session_id = session.id)
              AND EXISTS (SELECT 1 FROM session_message WHERE session_id = session.id AND type = 'assistant')";
        let may_be_used = !self.has_reported && tables.iter().any(|table| table == "session_message");
        if may_be_used && database.prepare(QUERY)?.exists([])? {
            self.has_reported = true;
            page.skip(1, Reason::Unrecognised, format!("unknown table \"session_message\"{HOLDS_STEPS}"));
        }
        Ok(())
    }

    /// Looks again at the parts that are `wanted`, and reads the results of those whose step `is_over`.
    fn advance(
        &mut self,
        fetch: &mut Statement,
        page: &mut Page,
        wanted: impl Fn(&Open) -> bool,
        is_over: impl Fn(&Part) -> bool,
    ) -> rusqlite::Result<()> {
        for open in std::mem::take(&mut self.open) {
            if !wanted(&open) {
                self.open.push(open);
            } else if let Some(mut part) = Part::again(fetch, open)?
                && part.advance(is_over(&part), page)
            {
                self.open.push(part.place);
            }
        }
        Ok(())
    }
}

impl Part {
    fn at(fetch: &mut Statement, row: i64) -> rusqlite::Result<Option<Self>> {
        let read = |found: &rusqlite::Row| {
            let (data, message) = (bytes(found, "data"), bytes(found, "message"));
            let place = Open {
                row,
                session: xxh3_64(bytes(found, "session_id")),
                message: xxh3_64(bytes(found, "message_id")),
                created: found.get("time_created").unwrap_or_default(),
                is_said: false,
            };
            let (session, id) = (bytes(found, "session"), bytes(found, "id"));
            let setting: [&[u8]; 6] = [b"{\"session\":", session, b",\"message\":", message, b",\"id\":", id];
            let message = Progress::of(message);
            let stage = Progress::of(data).stage(&message);
            Ok(Self { place, stage, message, setting: setting.concat(), data: data.to_vec() })
        };
        fetch.query_row([row], read).optional()
    }

    /// `None` if it has been deleted.
    fn again(fetch: &mut Statement, open: Open) -> rusqlite::Result<Option<Self>> {
        Ok(Self::at(fetch, open.row)?.map(|part| Self { place: open, ..part }))
    }

    /// Reads what is due of it, and says whether more is to come.
    fn advance(&mut self, is_step_over: bool, page: &mut Page) -> bool {
        if self.stage == Stage::Streaming {
            return true;
        }
        if !std::mem::replace(&mut self.place.is_said, true) {
            page.add(self.place.row, &[&self.setting, b",\"said\":", &self.data, b"}"]);
        }
        if self.stage == Stage::Answered && is_step_over {
            page.add(self.place.row, &[&self.setting, b",\"answered\":", &self.data, b"}"]);
            return false;
        }
        matches!(self.stage, Stage::Running | Stage::Answered)
    }

    /// When its message ended.
    fn completed(&self) -> Option<f64> {
        self.message.time.as_ref()?.completed
    }
}

impl Progress {
    /// What cannot be parsed is passed on at once, for the grammar to report.
    fn of(json: &[u8]) -> Self {
        serde_json::from_str(&String::from_utf8_lossy(json)).unwrap_or_default()
    }

    fn stage(&self, message: &Self) -> Stage {
        let is_open =
            message.role == "assistant" && message.time.as_ref().is_none_or(|it| it.completed.is_none());
        match (&*self.r#type, &*self.state.status) {
            ("tool", "pending") => Stage::Streaming,
            ("tool", "running") => Stage::Running,
            ("tool", _) => Stage::Answered,
            ("text", _) if is_open && self.time.as_ref().is_some_and(|time| time.end.is_none()) => {
                Stage::Streaming
            }
            ("step-finish", _) => Stage::EndOfStep,
            _ => Stage::Said,
        }
    }
}
