//! The OTLP/HTTP receiver.
//!
//! A request is decoded, written to the [`spool`], and only then acknowledged. Its spans are
//! held in the [`queue`] until the reordering window has passed, and then judged.
//!
//! A request is one export request, not a list of them, as protobuf or JSON, plain or gzip. It waits in
//! `spans/` in the state folder, so it survives a crash. A finding has the path `otlp:<trace id>`, and its
//! line counts the session's spans. `/v1/logs` answers 404.
//!
//! | status | meaning | the exporter |
//! |---|---|---|
//! | 200 | Stored. `partial_success` counts unreadable spans, and warns of bare ones. | goes on |
//! | 400 | Not an export request, or past a limit of `formats::spans::size`. | drops it |
//! | 413 | Over 32 MiB, packed or unpacked. | drops it |
//! | 415 | Another content type or compression. | drops it |
//! | 503 | `otlp.max_held` is reached, the disk is full, or eight others are being read. | retries |

mod export;
mod queue;
mod receiver;
mod reply;
mod spool;

pub use queue::{Queue, REFUSED, Settings, name_sessions, read, register};
pub use receiver::{Request, routes, start};
