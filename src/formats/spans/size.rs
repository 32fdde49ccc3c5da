//! Counts the parts of a request in protobuf before it is decoded. An empty one takes two bytes on
//! the wire, and a hundred times that in memory.

use prost::DecodeError;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};

use crate::bulk::MOST_VALUES;
use crate::formats::json::TOO_BULKY;

/// Collectors send batches of 8,192.
const MOST_SPANS: usize = 100_000;

/// Decoding refuses what is nested deeper.
const DEEPEST: usize = 100;

/// The messages of OTLP's traces that hold others.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Request,
    ResourceSpans,
    ScopeSpans,
    Resource,
    Span,
    Event,
    Link,
    KeyValue,
    Value,
    Values,
    KeyValues,
}

#[derive(Default)]
struct Tally {
    spans: usize,
    parts: usize,
}

/// Says which limit `request` is past, if any. What is broken in it is left to decoding to tell.
pub fn excess(request: &[u8]) -> Option<String> {
    let mut tally = Tally::default();
    tally.add(request, Part::Request, 0).ok();
    let of_values = || (tally.parts > MOST_VALUES).then(|| TOO_BULKY.to_owned());
    too_many(tally.spans).or_else(of_values)
}

pub fn too_many(spans: usize) -> Option<String> {
    (spans > MOST_SPANS).then(|| format!("it has over {MOST_SPANS} spans: send smaller batches"))
}

impl Tally {
    fn add(&mut self, mut bytes: &[u8], part: Part, depth: usize) -> Result<(), DecodeError> {
        (self.parts, self.spans) = (self.parts + 1, self.spans + usize::from(part == Part::Span));
        while !bytes.is_empty() && depth < DEEPEST && self.parts <= MOST_VALUES {
            let (tag, wire) = decode_key(&mut bytes)?;
            let mut field = bytes;
            skip_field(wire, tag, &mut bytes, DecodeContext::default())?;
            if wire == WireType::LengthDelimited {
                let length = decode_varint(&mut field)? as usize;
                match part.inner(tag) {
                    // A broken span costs only itself, so the others must still be counted.
                    Some(inner) => drop(self.add(&field[..length], inner, depth + 1)),
                    None => self.parts += 1,
                }
            }
        }
        Ok(())
    }
}

impl Part {
    fn inner(self, tag: u32) -> Option<Self> {
        Some(match (self, tag) {
            (Self::Request, 1) => Self::ResourceSpans,
            (Self::ResourceSpans, 1) => Self::Resource,
            (Self::ResourceSpans, 2) => Self::ScopeSpans,
            (Self::ScopeSpans, 2) => Self::Span,
            (Self::Span, 11) => Self::Event,
            (Self::Span, 13) => Self::Link,
            (Self::Resource | Self::KeyValues, 1) | (Self::Span, 9) | (Self::Event, 3) | (Self::Link, 4) => {
                Self::KeyValue
            }
            (Self::KeyValue, 2) | (Self::Values, 1) => Self::Value,
            (Self::Value, 5) => Self::Values,
            (Self::Value, 6) => Self::KeyValues,
            _ => return None,
        })
    }
}
