//! Reads Inspect's `.eval` files, which are ZIP archives, as one sample to a line, and refuses other
//! archives: read as one log, their members would run together or be passed over.

use std::io::{self, Cursor, Read, Seek};

use zip::{CompressionMethod, ZipArchive};

use crate::formats::{DAMAGED_SAMPLE, MAX_RECORD_MIB};

/// How an archive starts.
pub const MAGIC: &[u8] = b"PK\x03\x04";

/// How much of a file's start shows whether it is a tar archive.
pub const TAR_HEAD: usize = 262;

/// Where an `.eval` file has its entries, even before the first sample has ended.
const EVAL_ENTRIES: [&str; 3] = ["samples/", "_journal/", "header.json"];

/// The samples of an archive, in the order in which they were added.
pub struct Samples<R> {
    archive: ZipArchive<R>,
    next: usize,
    line: Cursor<Vec<u8>>,
}

impl<R: Read + Seek> Samples<R> {
    pub fn new(input: R) -> io::Result<Self> {
        let explain =
            |error| io::Error::other(format!("it is a damaged or unfinished ZIP archive ({error})"));
        let archive = ZipArchive::new(input).map_err(explain)?;
        if !archive.file_names().flatten().any(|name| EVAL_ENTRIES.iter().any(|it| name.starts_with(it))) {
            return Err(io::Error::other("it is a ZIP archive, so unpack it first"));
        }
        Ok(Self { archive, next: 0, line: Cursor::default() })
    }

    /// The line for an entry, which is empty unless the entry is a sample.
    fn line(&mut self, index: usize) -> io::Result<Vec<u8>> {
        let entry = self.archive.by_index_raw(index)?;
        if !entry.name().is_ok_and(|name| name.starts_with("samples/") && name.ends_with(".json")) {
            return Ok(Vec::new());
        }
        let (method, checksum) = (entry.compression(), entry.crc32());
        let plain: Box<dyn Read + '_> = match method {
            CompressionMethod::STORE => Box::new(entry),
            CompressionMethod::DEFLATE => Box::new(flate2::read::DeflateDecoder::new(entry)),
            CompressionMethod::ZSTD => Box::new(zstd::Decoder::new(entry)?),
            other => return Err(io::Error::other(format!("unknown compression {other:?}"))),
        };
        // One byte past the limit is enough for the reader to refuse the record as too large.
        let limit = (MAX_RECORD_MIB << 20) + 1;
        let (mut plain, mut line) = (flate2::CrcReader::new(plain.take(limit as u64)), Vec::new());
        if plain.read_to_end(&mut line)? < limit && plain.crc().sum() != checksum {
            return Err(io::Error::other("its checksum is wrong"));
        }
        line.iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b' ');
        line.push(b'\n');
        Ok(line)
    }
}

impl<R: Read + Seek> Read for Samples<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.line.position() == self.line.get_ref().len() as u64 && self.next < self.archive.len() {
            let damaged =
                |error: io::Error| format!("{}\n", serde_json::json!({DAMAGED_SAMPLE: error.to_string()}));
            self.line = Cursor::new(self.line(self.next).unwrap_or_else(|error| damaged(error).into()));
            self.next += 1;
        }
        self.line.read(buffer)
    }
}

/// Fails if the plain bytes that a file starts with are a tar archive's.
pub fn refuse_tar(head: &[u8]) -> io::Result<()> {
    match head.get(TAR_HEAD - 6..TAR_HEAD) {
        Some(b"\0ustar") => Err(io::Error::other("it is a tar archive, so unpack it first")),
        _ => Ok(()),
    }
}
