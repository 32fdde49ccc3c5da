//! Reads one finished log from start to end, holding little more than its longest record.
//!
//! Where a compressed log unpacks past its limit, what came before is judged and the log is unreadable.

pub mod archive;

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::database::{self, Cursor as RowCursor, Selection, Sessions};
use crate::formats::{End, Format, Item, Reader, Reason, Skipped};
use crate::trace::{Event, Kind, Place};

/// The most bytes that one compressed log may unpack to.
pub const UNPACKED_LIMIT: u64 = 4 << 30;

/// How many of a log's skipped records [`Coverage`] keeps. All are counted.
const SKIPS_KEPT: usize = 5;

/// Small enough to stay in cache between the read and the parse.
const CHUNK: usize = 256 << 10;

/// The chunk when only the first event is wanted, since all of a chunk gets parsed.
const PEEK: usize = 512;

/// How many rows of a database are read at once when only the first event is wanted.
const PEEK_ROWS: u16 = 16;

/// How often a database that a writer has locked is tried again, and after how long.
const RETRIES: (usize, Duration) = (20, Duration::from_millis(10));

/// How much of one log was understood.
#[derive(Debug, Default)]
pub struct Coverage {
    pub format: Option<Format>,
    /// After unpacking.
    pub bytes: u64,
    pub events: u64,
    pub calls: u64,
    pub skipped: u64,
    pub first_skipped: Vec<Skipped>,
    /// The first skipped record that holds calls or results.
    pub first_hidden: Option<Box<Skipped>>,
    /// What ended the reading early. The records before it were read.
    pub error: Option<io::Error>,
}

/// A packing that logs are read through, known by content and never by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    Gzip,
    Zstd,
}

/// Gives `sink` each item of the log at `path`, or of standard input for `-`.
pub fn items(path: &Path, format: Option<Format>, sink: &mut dyn FnMut(Item)) -> Coverage {
    items_with_progress(path, format, &|_| {}, sink)
}

/// Like [`items`], telling `progress` the size of each piece that it takes from the disk.
pub fn items_with_progress(
    path: &Path,
    format: Option<Format>,
    progress: &dyn Fn(u64),
    sink: &mut dyn FnMut(Item),
) -> Coverage {
    if is_database(path) {
        let coverage = rows(path, Selection::ALL, Extent::Whole, sink);
        progress(coverage.bytes);
        return coverage;
    }
    let input = open(path).and_then(|inner| unpack(Metered { inner, progress }, UNPACKED_LIMIT));
    pump(input, Reader::new(name(path), format), Extent::Whole, sink)
}

/// Of a database, gives `sink` the items of `session`, its ancestors and all of their sub-agents.
/// Any other log is read whole.
pub fn family(path: &Path, session: &str, sink: &mut dyn FnMut(Item)) -> Coverage {
    match is_database(path) {
        true => rows(
            path,
            Selection { sessions: Sessions::Family(session), ..Selection::ALL },
            Extent::Whole,
            sink,
        ),
        false => items(path, None, sink),
    }
}

/// The log's first event, or else the coverage of all of it.
pub fn first_event(path: &Path, format: Option<Format>) -> Result<Event, Coverage> {
    first_of(path, format, Sessions::All)
}

/// The first event of `session` in a database, and the first of all in any other log.
pub fn opening(path: &Path, session: &str) -> Result<Event, Coverage> {
    first_of(path, None, Sessions::Only(session))
}

/// The log's path as events and findings spell it.
pub fn name(path: &Path) -> Arc<str> {
    path.to_string_lossy().into()
}

/// Whether `path` can be read only once: `-`, or a pipe such as a shell's `<(…)`.
pub fn is_stream(path: &Path) -> bool {
    is_stdin(path) || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

pub fn is_database(path: &Path) -> bool {
    !is_stdin(path) && database::is_database(path)
}

impl Coverage {
    /// A log that holds nothing but its format's bookkeeping is a trace too. Spans that give no
    /// event are not: they follow some other convention.
    pub fn is_trace(&self) -> bool {
        let has_bookkeeping = self.format.is_some_and(|format| format != Format::Otlp);
        self.events > 0 || (has_bookkeeping && self.bytes > 0 && self.skipped == 0)
    }

    /// Whether it holds no record at all, as a transcript does before its session's first step.
    pub fn is_empty(&self) -> bool {
        self.error.is_none() && self.skipped == 0 && (self.bytes == 0 || self.format.is_none())
    }

    /// If it gave no call, the first record that holds some and was not understood.
    pub fn hidden_calls(&self) -> Option<&Skipped> {
        self.first_hidden.as_deref().filter(|_| self.calls == 0)
    }

    fn count(&mut self, item: &Item) {
        match item {
            Item::Event(event) => {
                self.events += 1;
                self.calls += u64::from(matches!(event.kind, Kind::Call(_)));
            }
            Item::Skipped(skipped) => {
                self.skipped += 1;
                if skipped.holds_steps() && self.first_hidden.is_none() {
                    self.first_hidden = Some(skipped.clone().into());
                }
                if self.first_skipped.len() < SKIPS_KEPT {
                    self.first_skipped.push(skipped.clone());
                }
            }
        }
    }
}

impl Compression {
    /// The packing of a file that starts with `head`, which needs four bytes.
    pub fn of(head: &[u8]) -> Option<Self> {
        match head {
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            // The second is a skippable frame, with which parallel compressors start.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Some(Self::Zstd),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Whole,
    FirstEvent,
}

fn first_of(path: &Path, format: Option<Format>, sessions: Sessions) -> Result<Event, Coverage> {
    let mut first = None;
    let mut keep = |item| {
        if let Item::Event(event) = item {
            first.get_or_insert(event);
        }
    };
    let coverage = if is_database(path) {
        rows(path, Selection { sessions, rows: PEEK_ROWS, old: None }, Extent::FirstEvent, &mut keep)
    } else {
        let input = open(path).and_then(|file| unpack(BufReader::new(file), UNPACKED_LIMIT));
        pump(input, Reader::new(name(path), format), Extent::FirstEvent, &mut keep)
    };
    first.ok_or(coverage)
}

/// Reads a database. Its tables say what its format is.
fn rows(path: &Path, selection: Selection, extent: Extent, sink: &mut dyn FnMut(Item)) -> Coverage {
    let (name, mut cursor, mut retries) = (name(path), RowCursor::default(), 0);
    let bytes = fs::metadata(path).map_or(0, |found| found.len());
    let (mut reader, mut coverage) =
        (Reader::new(name.clone(), None), Coverage { bytes, ..Coverage::default() });
    loop {
        let page = match cursor.read(path, selection) {
            Ok(page) => page,
            Err(error) if error.kind() == io::ErrorKind::Interrupted && retries < RETRIES.0 => {
                retries += 1;
                std::thread::sleep(RETRIES.1);
                continue;
            }
            Err(error) => return Coverage { error: Some(error), ..coverage },
        };
        let has_more = page.has_more;
        (coverage.format, retries) = (page.format, 0);
        let mut sink = |item: Item| {
            coverage.count(&item);
            sink(item);
        };
        if page.format.is_none() {
            let (place, detail) =
                (Place { path: name.clone(), line: 1 }, "not a database of any known agent".into());
            sink(Item::Skipped(Skipped { place, reason: Reason::Unrecognised, detail }));
        }
        page.feed(&name, &mut reader, &mut sink);
        if !has_more || (extent == Extent::FirstEvent && coverage.events > 0) {
            return coverage;
        }
    }
}

fn pump(
    input: io::Result<Box<dyn Read + '_>>,
    mut reader: Reader,
    extent: Extent,
    sink: &mut dyn FnMut(Item),
) -> Coverage {
    let mut input = match input {
        Ok(input) => input,
        Err(error) => return Coverage { error: Some(error), ..Coverage::default() },
    };
    let chunk = if extent == Extent::Whole { CHUNK } else { PEEK };
    let (mut coverage, mut buffer) = (Coverage::default(), Vec::new());
    loop {
        // An unfinished record is offered again, so doubling keeps the cost of a long one linear.
        let (held, wanted) = (buffer.len(), chunk.max(buffer.len()));
        buffer.reserve(wanted);
        coverage.error = input.by_ref().take(wanted as u64).read_to_end(&mut buffer).err();
        if coverage.bytes == 0
            && let Err(error) = archive::refuse_tar(&buffer)
        {
            return Coverage { error: Some(error), ..coverage };
        }
        let got = buffer.len() - held;
        coverage.bytes += got as u64;
        let end = if got < wanted || coverage.error.is_some() { End::Closed } else { End::Open };
        let taken = reader.feed(&buffer, end, &mut |item| {
            coverage.count(&item);
            sink(item);
        });
        if end == End::Closed || (extent == Extent::FirstEvent && coverage.events > 0) {
            return Coverage { format: reader.format(), ..coverage };
        }
        buffer.drain(..taken);
    }
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    let (file, mut head) = (File::open(path)?, [0; 4]);
    // A pipe cannot be read at an offset, and neither could an archive in it.
    let is_archive = file.read_exact_at(&mut head, 0).is_ok() && head == archive::MAGIC;
    Ok(if is_archive { limited(archive::Samples::new(file)?, UNPACKED_LIMIT) } else { Box::new(file) })
}

/// The plain bytes of `input`. If it is compressed, reading fails past `limit`.
fn unpack<'a>(mut input: impl Read + 'a, limit: u64) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::with_capacity(4);
    input.by_ref().take(4).read_to_end(&mut head)?;
    if head == archive::MAGIC {
        return Err(io::Error::other("a ZIP archive can only be read as a plain file, named by its path"));
    }
    if head == b"SQLi" {
        return Err(io::Error::other(
            "a SQLite database can only be read as a plain file, named by its path",
        ));
    }
    let compression = Compression::of(&head);
    let input = Cursor::new(head).chain(input);
    let inner: Box<dyn Read> = match compression {
        None => return Ok(Box::new(input)),
        Some(Compression::Gzip) => Box::new(flate2::read::MultiGzDecoder::new(input)),
        Some(Compression::Zstd) => Box::new(zstd::Decoder::new(input)?),
    };
    Ok(limited(inner, limit))
}

fn limited<'a>(inner: impl Read + 'a, limit: u64) -> Box<dyn Read + 'a> {
    Box::new(Limited { inner: inner.take(limit), limit })
}

/// Fails at its limit, where [`Read::take`] alone would pretend that the log had ended.
struct Limited<R> {
    inner: io::Take<R>,
    limit: u64,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.inner.limit() == 0 && self.inner.get_mut().read(&mut [0])? > 0 {
            let limit = indicatif::BinaryBytes(self.limit);
            return Err(io::Error::other(format!("it unpacks to more than the limit of {limit}")));
        }
        self.inner.read(buffer)
    }
}

struct Metered<'a, R> {
    inner: R,
    progress: &'a dyn Fn(u64),
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner.read(buffer).inspect(|&count| (self.progress)(count as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unpacked(size: usize, limit: u64) -> (usize, io::Result<usize>) {
        let packed = zstd::encode_all(&vec![b' '; size][..], 1).unwrap();
        let mut plain = Vec::new();
        let result = unpack(&packed[..], limit).unwrap().read_to_end(&mut plain);
        (plain.len(), result)
    }

    #[test]
    fn a_log_may_unpack_to_exactly_the_limit() {
        assert_eq!(unpacked(1024, 1024).1.unwrap(), 1024);
    }

    #[test]
    fn one_byte_past_the_limit_fails_after_giving_the_rest() {
        let (given, result) = unpacked(1025, 1024);
        assert_eq!(given, 1024);
        assert_eq!(result.unwrap_err().to_string(), "it unpacks to more than the limit of 1.00 KiB");
    }
}
