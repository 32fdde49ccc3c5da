//! An offset, with hashes of the bytes behind it: what a file must hold to be the one that was read.

use std::io;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::source::Source;

const BLOCK: usize = 4096;

/// How much of a line identifies it.
const LINE: usize = 1024;

/// How much is read at once when a whole file is gone through.
const STRIDE: usize = 64 * BLOCK;

/// The hashes do not depend on the pieces in which the bytes came.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub offset: u64,
    /// Line breaks before the offset.
    pub lines: u64,
    /// Of the blocks before [`Mark::window_start`], each seeded with the one before.
    blocks: u64,
    /// Of the bytes from there to the offset.
    window: u64,
    first_line: u64,
    last_line: u64,
    /// The length and hash of the half record after the offset, which the reader has looked into.
    unfinished: (usize, u64),
}

/// How much of a file is compared with a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// The first line and the few kilobytes before the offset, at a constant cost.
    Window,
    Whole,
}

impl Mark {
    /// Where reads start: a block or two before the offset, so that they can be checked.
    pub fn window_start(&self) -> u64 {
        (self.offset / BLOCK as u64).saturating_sub(1) * BLOCK as u64
    }

    pub fn window_length(&self) -> usize {
        (self.offset - self.window_start()) as usize
    }

    /// Whether `bytes`, read from the window's start, are what they were.
    pub fn matches(&self, bytes: &[u8]) -> bool {
        self.offset == 0 || bytes.get(..self.window_length()).map(xxh3_64) == Some(self.window)
    }

    pub fn unfinished_length(&self) -> usize {
        self.unfinished.0
    }

    /// Whether `rest`, read from the offset, goes on from the half record that was there.
    pub fn continues(&self, rest: &[u8]) -> bool {
        let (length, hash) = self.unfinished;
        length == 0 || rest.get(..length).map(xxh3_64) == Some(hash)
    }

    pub fn leave_unfinished(&mut self, rest: &[u8]) {
        self.unfinished = (rest.len(), xxh3_64(rest));
    }

    /// Moves to the end of `bytes`, which were read from the window's start.
    pub fn advance(&mut self, bytes: &[u8]) {
        let start = self.window_start();
        if start == 0 {
            self.first_line = first_line(bytes);
        }
        self.lines += memchr::memchr_iter(b'\n', &bytes[self.window_length()..]).count() as u64;
        self.offset = start + bytes.len() as u64;
        let (passed, window) = bytes.split_at((self.window_start() - start) as usize);
        self.blocks = chain(self.blocks, passed);
        self.window = xxh3_64(window);
        self.last_line = last_line(window.trim_ascii_end());
    }

    pub fn is_in(&self, source: &mut Source, check: Check) -> io::Result<bool> {
        let end = self.window_start();
        if check == Check::Whole {
            let mut blocks = 0;
            for start in (0..end).step_by(STRIDE) {
                blocks = chain(blocks, source.read(start, (end - start).min(STRIDE as u64) as usize)?);
            }
            if blocks != self.blocks {
                return Ok(false);
            }
        } else if end > 0 && !source.is_compressed() && !self.opens_like(source)? {
            // Logs repeat themselves, so a file that was truncated and has regrown can match the window.
            return Ok(false);
        }
        Ok(self.matches(source.read(end, self.window_length())?))
    }

    /// The mark that reading `source` up to `offset` would have left.
    pub fn at(source: &mut Source, offset: u64) -> io::Result<Self> {
        let mut mark = Self::default();
        while mark.offset < offset {
            let length = (offset - mark.window_start()).min(STRIDE as u64) as usize;
            let bytes = source.read(mark.window_start(), length)?;
            if bytes.len() < length {
                return Err(io::ErrorKind::Interrupted.into());
            }
            mark.advance(bytes);
        }
        Ok(mark)
    }

    /// Whether `source` opens with the line that the marked file did.
    pub fn opens_like(&self, source: &mut Source) -> io::Result<bool> {
        Ok(first_line(source.read(0, BLOCK)?) == self.first_line)
    }

    /// Where in an altered file the last line that was read now ends, nearest to where it did.
    pub fn find_last_line(&self, source: &mut Source) -> io::Result<Option<u64>> {
        let mut nearest = None::<u64>;
        for start in (0..).step_by(STRIDE) {
            let overlap = start.min(BLOCK as u64) as usize;
            let bytes = source.read(start - overlap as u64, overlap + STRIDE)?;
            for end in memchr::memchr_iter(b'\n', bytes).filter(|end| *end >= overlap) {
                let offset = start + (end + 1 - overlap) as u64;
                if last_line(bytes[..end].trim_ascii_end()) == self.last_line
                    && nearest.is_none_or(|best| offset.abs_diff(self.offset) < best.abs_diff(self.offset))
                {
                    nearest = Some(offset);
                }
            }
            if bytes.len() < overlap + STRIDE {
                break;
            }
        }
        Ok(nearest)
    }

    /// Stands for all the bytes behind the offset.
    pub fn digest(&self) -> u64 {
        xxh3_64_with_seed(&self.window.to_be_bytes(), self.blocks)
    }
}

fn chain(seed: u64, bytes: &[u8]) -> u64 {
    bytes.chunks(BLOCK).fold(seed, |seed, block| xxh3_64_with_seed(block, seed))
}

fn first_line(bytes: &[u8]) -> u64 {
    let head = &bytes[..bytes.len().min(LINE)];
    xxh3_64(head[..memchr::memchr(b'\n', head).unwrap_or(head.len())].trim_ascii_end())
}

fn last_line(bytes: &[u8]) -> u64 {
    let tail = &bytes[bytes.len().saturating_sub(LINE)..];
    xxh3_64(&tail[memchr::memrchr(b'\n', tail).map_or(0, |newline| newline + 1)..])
}
