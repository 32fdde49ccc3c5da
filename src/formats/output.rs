//! Where a grammar puts what it reads. It fills in what the events of one record have in common.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::identity::uid;
use super::item::{Item, Reason, Skipped};
use crate::trace::{Context, Event, Kind, Place, SessionId, Source};

pub struct Output<'a> {
    /// The fields that the next events will have, all but their `uid` and `kind`.
    pub stamp: Event,
    file: &'a SessionId,
    path: &'a Arc<str>,
    line: u64,
    emitted: bool,
    replies: &'a mut Replies,
    sink: &'a mut dyn FnMut(Item),
}

/// What a message holds, in order.
pub type Parts = Vec<Result<Kind, Unknown>>;

/// Describes something that a grammar did not understand.
#[derive(Debug)]
pub struct Unknown(String);

/// Names model replies where the log does not: one lasts until something is said to the model.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Replies {
    count: u64,
    open: Option<Arc<str>>,
}

impl<'a> Output<'a> {
    pub fn new(
        file: &'a SessionId,
        path: &'a Arc<str>,
        replies: &'a mut Replies,
        sink: &'a mut dyn FnMut(Item),
    ) -> Self {
        Self { stamp: blank(file, path, 1), file, path, line: 1, emitted: false, replies, sink }
    }

    /// The path that the log was first read under: the session's name, failing a better one.
    pub fn file(&self) -> &'a SessionId {
        self.file
    }

    pub fn has_emitted(&self) -> bool {
        self.emitted
    }

    /// Clears the stamp for the record that starts on `line`.
    pub fn begin(&mut self, line: u64) {
        self.stamp = blank(self.file, self.path, line);
        self.line = line;
    }

    /// Moves to another line of the same record.
    pub fn move_to(&mut self, line: u64) {
        self.stamp.place.line = line;
        self.line = line;
    }

    /// Emits parts whose ids mean nothing beyond their place in the log.
    pub fn anonymous(&mut self, parts: Parts) {
        self.emit_all(parts, |_, _| None);
    }

    /// Emits parts that the log may repeat, each under a `uid`. `record` is their record's own id.
    pub fn identified(&mut self, record: &str, parts: Parts) {
        self.emit_all(parts, |stamp, kind| uid(stamp, record, kind));
    }

    /// Emits parts under the `uid` that the stamp and each part give.
    pub fn emit_all(&mut self, parts: Parts, mut uid: impl FnMut(&Event, &Kind) -> Option<String>) {
        for part in parts {
            match part {
                Ok(kind) => self.emit(uid(&self.stamp, &kind), kind),
                Err(unknown) => self.unknown(unknown),
            }
        }
    }

    pub fn emit(&mut self, uid: Option<String>, kind: Kind) {
        self.emitted = true;
        let reply = self.replies.name(&kind, self.stamp.reply.as_ref());
        (self.sink)(Item::Event(Event { uid, reply, kind, ..self.stamp.clone() }));
    }

    /// Hands on an item that needs nothing filled in.
    pub fn pass(&mut self, item: Item) {
        self.emitted |= matches!(item, Item::Event(_));
        (self.sink)(item);
    }

    /// Says that the session has earlier steps, which the log does not hold.
    pub fn gap(&mut self) {
        self.emit(None, gap());
    }

    pub fn unknown(&mut self, unknown: Unknown) {
        self.skip(Reason::Unrecognised, unknown.0);
    }

    pub fn skip(&mut self, reason: Reason, detail: String) {
        let place = Place { path: self.path.clone(), line: self.line };
        (self.sink)(Item::Skipped(Skipped { place, reason, detail }));
    }
}

impl Unknown {
    /// `name` comes from the log, so only a short, escaped piece of it is kept.
    pub fn new(what: &str, name: &str) -> Self {
        match name.chars().take(40).collect::<String>() {
            name if name.is_empty() => Self(format!("missing {what}")),
            name => Self(format!("unknown {what} {name:?}")),
        }
    }

    /// `detail` must hold nothing from the log.
    pub fn because(detail: String) -> Self {
        Self(detail)
    }
}

impl From<Unknown> for String {
    fn from(unknown: Unknown) -> Self {
        unknown.0
    }
}

impl Replies {
    fn name(&mut self, kind: &Kind, native: Option<&Arc<str>>) -> Option<Arc<str>> {
        if !matches!(kind, Kind::Assistant(_) | Kind::Call(_)) {
            self.open = None;
            return None;
        }
        if native.is_none() && self.open.is_none() {
            self.count += 1;
            self.open = Some(format!("reply-{}", self.count).into());
        }
        native.or(self.open.as_ref()).cloned()
    }
}

pub fn context(source: Source, name: Option<&str>, text: String) -> Kind {
    Kind::Context(Context { source, name: name.map(str::to_owned), text })
}

/// Stands for earlier steps that the log does not hold.
pub fn gap() -> Kind {
    context(Source::Gap, None, String::new())
}

fn blank(file: &SessionId, path: &Arc<str>, line: u64) -> Event {
    Event::new(file.clone(), Place { path: path.clone(), line }, Kind::Tools(Vec::new()))
}
