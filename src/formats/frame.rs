//! Cuts bytes into records: closed JSON objects and arrays, however they are laid out in lines.
//!
//! A broken record costs only its first line, since the lines after it may be records of their
//! own, and not even all of that line if the next record was written onto it. Every decision rests
//! on bytes already seen, so chunking cannot change it.
//!
//! So whole messages in a broken, indented document are still read. A record that follows a cut one is lost
//! if it stands where the cut one expected a value: it could be a part of that one.

use memchr::memmem;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::encoding::{Encoding, Units};
use super::item::{End, NOT_JSON, Reason, Take};
use super::json::{Document, Record, TOO_BULKY};

/// The largest record that is read.
pub const MAX_RECORD_MIB: usize = 64;
/// The deepest nesting that the JSON parser accepts.
const MAX_DEPTH: usize = 254;

/// How far into a line a label may end.
const MAX_LABEL: usize = 160;
/// How Claude Desktop's MCP logs end the label, which starts with the time, before each record.
const LABEL_ENDS: [&str; 2] = ["] Message from client: ", "] Message from server: "];

const CUT_SHORT: &str = "the record is cut short";
const FATAL: &str = "the daemon has twice ended while it read or judged this record";

/// How many bytes of a record the cut one before it can take for its own, as after `\u`.
const MAX_SWALLOWED: usize = 4;

pub enum Frame<'a> {
    Record(Record<'a>),
    Refused(Reason, String),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Framer {
    encoding: Option<Encoding>,
    /// Line breaks consumed.
    lines: u64,
    column: Column,
    mode: Mode,
    /// How far the unfinished record has been scanned, so that no byte is scanned again.
    scan: Scan,
    /// The latest line on which reading went on after a cut record. Once a line keeps the cost linear.
    #[serde(default)]
    spliced: u64,
}

/// What has been consumed of the current line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Column {
    #[default]
    Start,
    /// Blanks or whole records.
    Inside,
    /// A label, which one record follows and then perhaps a remark.
    Labelled,
    /// Something refused, which takes the rest of the line with it.
    Dropping,
}

/// How to treat indented lines, which continue whatever was last refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Mode {
    #[default]
    Clean,
    /// After a broken record: read the records on them, and do not report the debris between.
    Salvage,
    /// After a record past a limit: drop them.
    Discard,
}

/// A resumable search for the end of a JSON value.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Scan {
    length: usize,
    lines: u64,
    /// The brackets that are open.
    open: Vec<u8>,
    in_string: bool,
    escaped: bool,
    /// The last byte outside strings that was not blank.
    last: u8,
}

enum Ending {
    Closed,
    Broken,
    Over(Reason),
}

type Sink<'a> = dyn FnMut(u64, Frame) + 'a;

impl Framer {
    /// Gives `sink` each frame at the front of `bytes` with its line, and returns the bytes taken.
    pub fn split(&mut self, bytes: &[u8], end: End, take: Take, sink: &mut Sink) -> usize {
        if self.encoding.is_none() && bytes.len() < 2 && (end == End::Open || bytes.is_empty()) {
            return 0;
        }
        let encoding = *self.encoding.get_or_insert_with(|| Encoding::of(bytes));
        let units = Units { bytes, encoding };
        let (mut taken, mut is_done) = (0, false);
        while taken < units.len() && !is_done {
            let mut sink = |line, frame: Frame| {
                is_done = take != Take::All;
                sink(line, frame);
            };
            match self.step(units.slice(taken..units.len()), end, take, &mut sink) {
                Some(length) => taken += length,
                None => break,
            }
        }
        if end == End::Closed { bytes.len() } else { taken * encoding.width() }
    }

    /// Whether it has looked into a record that it has not taken.
    pub fn is_midway(&self) -> bool {
        self.scan.length > 0
    }

    /// Consumes some of `rest`, which is not empty, or returns `None` to wait for more.
    fn step(&mut self, rest: Units, end: End, take: Take, sink: &mut Sink) -> Option<usize> {
        let first = rest.at(0);
        if first == b'\n' {
            self.lines += 1;
            self.column = Column::Start;
            return Some(1);
        }
        if self.column == Column::Dropping {
            return Some(rest.first_newline().unwrap_or(rest.len()));
        }
        let mark = rest.encoding.byte_order_mark();
        if rest.bytes.starts_with(mark) {
            return Some(mark.len() / rest.encoding.width());
        }
        if end == End::Open && mark.starts_with(rest.bytes) {
            return None;
        }
        if self.column == Column::Start && !matches!(first, b' ' | b'\t' | b'\r' | b'}' | b']') {
            self.mode = Mode::Clean;
        }
        match first {
            _ if self.mode == Mode::Discard => self.column = Column::Dropping,
            b'{' | b'[' if take == Take::SkipOne => {
                self.refuse(Reason::Malformed, FATAL.into(), sink);
                (self.scan, self.mode) = (Scan::default(), Mode::Discard);
            }
            b'{' | b'[' => return self.record(rest, end, sink),
            // Copy-truncate rotation leaves NULs, and Ctrl-Z ends some Windows files.
            b' ' | b'\t' | b'\r' | b',' | 0 | 0x1A => self.column = Column::Inside,
            b'0'..=b'9' if self.column == Column::Start => return self.label(rest, end, sink),
            _ if self.mode == Mode::Salvage => self.column = Column::Dropping,
            _ => self.refuse(Reason::Malformed, NOT_JSON.into(), sink),
        }
        Some(1)
    }

    fn label(&mut self, rest: Units, end: End, sink: &mut Sink) -> Option<usize> {
        let head = (0..rest.len().min(MAX_LABEL)).map(|index| rest.at(index));
        let head: Vec<u8> = head.take_while(|&unit| unit != b'\n').collect();
        let ends =
            LABEL_ENDS.iter().filter_map(|last| Some(memmem::find(&head, last.as_bytes())? + last.len()));
        if let Some(length) = ends.min() {
            self.column = Column::Labelled;
            return Some(length);
        }
        if end == End::Open && head.len() == rest.len() && head.len() < MAX_LABEL {
            return None;
        }
        self.refuse(Reason::Malformed, NOT_JSON.into(), sink);
        Some(1)
    }

    fn record(&mut self, rest: Units, end: End, sink: &mut Sink) -> Option<usize> {
        let limit = (MAX_RECORD_MIB << 20) / rest.encoding.width();
        let allowed = rest.slice(0..rest.len().min(limit));
        // Nearly every record is one whole line, which needs no scan.
        if self.column == Column::Start
            && self.scan.length == 0
            && let Some(length) = allowed.first_newline()
            && self.parse(rest.slice(0..length), 0, sink).is_ok()
        {
            return Some(length);
        }
        let ending = match self.scan.resume(allowed) {
            Some(ending) => ending,
            None if rest.len() > limit => Ending::Over(Reason::TooLarge),
            None if end == End::Closed => Ending::Broken,
            None => return None,
        };
        let Scan { length, lines, .. } = std::mem::take(&mut self.scan);
        let (reason, detail) = match ending {
            Ending::Closed => match self.parse(rest.slice(0..length), lines, sink) {
                Ok(()) => return Some(length),
                Err(cause) => unparsed(cause),
            },
            Ending::Broken => (Reason::Malformed, CUT_SHORT.into()),
            Ending::Over(Reason::TooDeep) => {
                (Reason::TooDeep, format!("nested over {MAX_DEPTH} levels deep"))
            }
            Ending::Over(reason) => (reason, format!("the record is over {MAX_RECORD_MIB} MiB")),
        };
        if self.spliced <= self.lines
            && let Some(start) = splice(rest.slice(0..length))
        {
            self.refuse(Reason::Malformed, CUT_SHORT.into(), sink);
            (self.spliced, self.column) = (self.lines + 1, Column::Inside);
            return Some(start);
        }
        self.refuse(reason, detail, sink);
        self.mode = if reason == Reason::Malformed { Mode::Salvage } else { Mode::Discard };
        Some(1)
    }

    fn parse(&mut self, units: Units, lines: u64, sink: &mut Sink) -> Result<(), String> {
        let text = units.text();
        let document = Document::parse(&text)?;
        let line = self.lines + 1;
        sink(line, Frame::Record(Record::new(document.root(), line, (lines > 0).then_some(&text))));
        self.lines += lines;
        self.column = if self.column == Column::Labelled { Column::Dropping } else { Column::Inside };
        Ok(())
    }

    fn refuse(&mut self, reason: Reason, detail: String, sink: &mut Sink) {
        sink(self.lines + 1, Frame::Refused(reason, detail));
        self.column = Column::Dropping;
    }
}

/// Why a record is skipped that [`Document::parse`] refused for `cause`.
pub fn unparsed(cause: String) -> (Reason, String) {
    match cause.as_str() {
        TOO_BULKY => (Reason::TooLarge, cause),
        _ => (Reason::Malformed, format!("invalid JSON: {cause}")),
    }
}

/// Where the next record starts on the first line of `broken`, if its writer died and another went on.
///
/// That is where the line stops being JSON. All before it belongs to the cut record, so neither a string
/// nor a nested object of that record is ever taken for one. The price is that a record is lost if
/// the cut came just where a value was due.
fn splice(broken: Units) -> Option<usize> {
    let line = 0..broken.first_newline().unwrap_or(broken.len());
    let line: Vec<u8> = line.map(|index| broken.at(index)).collect();
    let error = serde_json::from_slice::<IgnoredAny>(&line).err().filter(serde_json::Error::is_syntax)?;
    // A string that ends in a brace is followed by punctuation, never by the name of a field.
    let opens_record =
        |rest: &[u8]| matches!(rest, [b'{', b'"', b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$', ..]);
    let mut near = error.column().saturating_sub(MAX_SWALLOWED).max(1)..error.column();
    near.find(|&start| line.get(start..).is_some_and(opens_record))
}

impl Scan {
    /// Scans on through `record`, which starts with a bracket. `None` means that it is still open.
    fn resume(&mut self, record: Units) -> Option<Ending> {
        while self.length < record.len() {
            let byte = record.at(self.length);
            let starts_line = self.length > 0 && record.at(self.length - 1) == b'\n';
            self.length += 1;
            let ending = if self.in_string { self.string(byte) } else { self.structure(byte, starts_line) };
            if ending.is_some() {
                return ending;
            }
        }
        None
    }

    fn string(&mut self, byte: u8) -> Option<Ending> {
        self.in_string = self.escaped || byte != b'"';
        self.escaped = !self.escaped && byte == b'\\';
        (byte == b'\n').then_some(Ending::Broken)
    }

    fn structure(&mut self, byte: u8, starts_line: bool) -> Option<Ending> {
        let expects_element = self.open.last() == Some(&b'[') && matches!(self.last, b'[' | b',');
        match byte {
            // The next record has begun, so this one will never be finished.
            b'{' | b'[' if starts_line && !expects_element => return Some(Ending::Broken),
            b'{' | b'[' if self.open.len() == MAX_DEPTH => return Some(Ending::Over(Reason::TooDeep)),
            b'{' | b'[' => self.open.push(byte),
            b'}' | b']' => drop(self.open.pop()),
            b'"' => self.in_string = true,
            b'\n' => self.lines += 1,
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            self.last = byte;
        }
        self.open.is_empty().then_some(Ending::Closed)
    }
}
