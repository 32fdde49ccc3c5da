//! The spans of one request.

use std::sync::Arc;

use axum::body::Bytes;
use itertools::Itertools;

use crate::formats::Skipped;
use crate::formats::spans::{Encoding, Span};

/// The most bytes in a request, before and after unpacking.
pub const MAX_REQUEST: usize = 32 << 20;

/// A request that has been understood.
pub struct Export {
    /// Unpacked.
    pub body: Bytes,
    pub encoding: Encoding,
    pub spans: Vec<Span>,
    pub skipped: Vec<Skipped>,
}

impl Export {
    pub fn decode(body: Bytes, encoding: Encoding) -> Result<Self, String> {
        let decoded = encoding.decode(body.clone(), &Arc::from("otlp"))?;
        let (mut spans, skipped): (Vec<Span>, _) = decoded.into_iter().partition_result();
        spans.iter_mut().for_each(|span| span.place.path = format!("otlp:{}", span.trace).into());
        Ok(Self { body, encoding, spans, skipped })
    }
}
