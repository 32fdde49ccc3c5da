//! Values to messages and back.
//!
//! A *parcel* is one zstd frame around values in MessagePack, which unlike JSON gives every number
//! back as it was. A message is a byte for the [`VERSION`], a byte for its kind, and then:
//!
//! | kind | holds |
//! |---|---|
//! | 0 | a piece of a parcel that is too large for one message, other than the last |
//! | 1 | a count in two bytes, the sequence numbers of that many pieces in eight each, and the rest |
//!
//! Since the last message names the others, a reader keeps nothing from one message to the next.

use std::io::{self, Read};

use bstr::BString;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::formats::MAX_RECORD_MIB;

pub const VERSION: u8 = 1;

/// The most bytes that a parcel may unpack to.
pub const LARGEST: usize = (2 * MAX_RECORD_MIB) << 20;

/// A parcel is closed once it holds this many bytes.
pub const FULL: usize = 1 << 20;

/// How many parts (types, lengths, numbers and texts) may be read from a parcel. A part of one byte
/// takes dozens in memory, so bytes alone would not bound the cost of a list of nothings.
const MOST_PARTS: usize = 4 * FULL;

/// What a record may nest, and a few levels for what is around it.
const DEEPEST: usize = 280;

const LEVEL: i32 = 1;
const PIECE: u8 = 0;
const LAST: u8 = 1;

pub type Parcel = BString;

/// Puts values into as many parcels as they need.
#[derive(Default)]
pub struct Packer {
    open: Vec<u8>,
    closed: Vec<Parcel>,
}

/// What a message holds.
#[derive(Debug, PartialEq)]
pub enum Message<'a> {
    Piece(&'a [u8]),
    Last { pieces: Vec<u64>, rest: &'a [u8] },
}

/// Why a message cannot be read.
#[derive(Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Fault {
    #[error("it is of version {0}, and this longwatch reads version {VERSION}")]
    Version(u8),
    #[error("it is damaged: {0:.160}")]
    Damaged(String),
    #[error("it unpacks to more than {} MiB, or {MOST_PARTS} parts", LARGEST >> 20)]
    TooLarge,
    #[error("its piece in message {0} is missing")]
    MissingPiece(u64),
}

impl Packer {
    /// Adds `value`, unless it is too large for any parcel, and says whether it did.
    pub fn add(&mut self, value: &impl Serialize) -> io::Result<bool> {
        let before = self.open.len();
        rmp_serde::encode::write_named(&mut self.open, value).map_err(io::Error::other)?;
        let (added, room) = (&self.open[before..], MOST_PARTS / 2);
        if self.open.len() > LARGEST || (added.len() > room && decode::<IgnoredAny>(added, room).is_err()) {
            self.open.truncate(before);
            return Ok(false);
        }
        if self.open.len() >= FULL {
            self.close()?;
        }
        Ok(true)
    }

    /// Whether a parcel has been filled.
    pub fn is_full(&self) -> bool {
        !self.closed.is_empty()
    }

    pub fn finish(mut self) -> io::Result<Vec<Parcel>> {
        if !self.open.is_empty() {
            self.close()?;
        }
        Ok(self.closed)
    }

    fn close(&mut self) -> io::Result<()> {
        let mut compressor = zstd::bulk::Compressor::new(LEVEL)?;
        compressor.include_checksum(true)?;
        self.closed.push(compressor.compress(&self.open)?.into());
        self.open.clear();
        Ok(())
    }
}

impl<'a> Message<'a> {
    pub fn encode(&self) -> Vec<u8> {
        match self {
            Self::Piece(bytes) => [&[VERSION, PIECE], *bytes].concat(),
            Self::Last { pieces, rest } => {
                let sequences: Vec<_> = pieces.iter().flat_map(|piece| piece.to_be_bytes()).collect();
                [&[VERSION, LAST], &(pieces.len() as u16).to_be_bytes(), &sequences[..], rest].concat()
            }
        }
    }

    pub fn decode(bytes: &'a [u8]) -> Result<Self, Fault> {
        match bytes {
            [VERSION, PIECE, bytes @ ..] => Ok(Self::Piece(bytes)),
            [VERSION, LAST, high, low, bytes @ ..] => {
                let count = usize::from(u16::from_be_bytes([*high, *low]));
                let (pieces, rest) = bytes.split_at_checked(8 * count).ok_or_else(|| damaged("cut short"))?;
                let pieces = pieces.as_chunks().0.iter().copied().map(u64::from_be_bytes).collect();
                Ok(Self::Last { pieces, rest })
            }
            [] | [VERSION, ..] => Err(damaged("of no known kind")),
            [version, ..] => Err(Fault::Version(*version)),
        }
    }
}

/// The values of `parcel`, and how many bytes they took. An empty parcel has none.
pub fn unpack<T: DeserializeOwned>(parcel: &[u8]) -> Result<(Vec<T>, usize), Fault> {
    if parcel.is_empty() {
        return Ok((Vec::new(), 0));
    }
    // No more is ever unpacked than the frame declares, so a bomb is refused before it costs anything.
    let size = size(parcel).ok_or_else(|| damaged("no zstd frame that gives its size"))?;
    if size > LARGEST as u64 {
        return Err(Fault::TooLarge);
    }
    let bytes = zstd::bulk::decompress(parcel, size as usize).map_err(damaged)?;
    Ok((decode(&bytes, MOST_PARTS)?, bytes.len()))
}

/// What `parcel` says that it unpacks to.
pub fn size(parcel: &[u8]) -> Option<u64> {
    zstd::zstd_safe::get_frame_content_size(parcel).ok().flatten()
}

fn decode<T: DeserializeOwned>(bytes: &[u8], parts: usize) -> Result<Vec<T>, Fault> {
    let mut decoder = rmp_serde::Deserializer::new(Rationed { bytes, parts });
    decoder.set_max_depth(DEEPEST);
    let mut values = Vec::new();
    while !decoder.get_ref().bytes.is_empty() {
        match T::deserialize(&mut decoder) {
            Ok(value) => values.push(value),
            Err(_) if decoder.get_ref().parts == 0 => return Err(Fault::TooLarge),
            Err(error) => return Err(damaged(error)),
        }
    }
    Ok(values)
}

/// Bytes that can be read in only so many parts.
struct Rationed<'a> {
    bytes: &'a [u8],
    parts: usize,
}

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.parts = self.parts.checked_sub(1).ok_or(io::ErrorKind::QuotaExceeded)?;
        self.bytes.read(buffer)
    }
}

impl Fault {
    /// A bounded metric label.
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

pub fn damaged(cause: impl ToString) -> Fault {
    Fault::Damaged(cause.to_string())
}
