//! Many machines, on NATS JetStream. `docs/fleet.md` is the manual.
//!
//! ```text
//! shipper ─ LogRecord ─ a partition's stream ─ worker ─ Judged ─ the findings stream ─ hub
//! ```
//!
//! Everything is sent at least once, and whoever receives it knows a repeat by its mark, in the
//! commit that holds what came of it. The tasks here read and publish. What they [`Request`] of the
//! daemon's pipeline is in [`judging`] and [`gathering`].
//!
//! A server that is away, or refuses the credentials, is logged and tried again for ever. The rarer failures:
//!
//! | what | what happens |
//! |---|---|
//! | A shipper is killed | It sends some records again, and none counts twice. |
//! | A shipper gets SIGTERM | It ships what is written, for up to 8 s. Its host is `stopped`, not `silent`. |
//! | A shipper is refused | Its log says why. Its host turns `silent`, or if it never beat, stays unknown. |
//! | A worker restarts | Within 10 s it keeps its partitions, and goes on from its last commit. |
//! | A worker dies | Its leases end after 10 s. A partition then waits while active hosts are replayed. |
//! | A worker wakes from a pause | What it publishes is refused if its successor has published since. |
//! | A message cannot be read | It is counted, logged and passed over. The logs in it have a gap. |
//! | A message of over 4 MiB twice ends its reader | The same, as `damaged`. |
//!
//! **A shipper that loses its state** sends its logs again. What it had not yet shipped alerts as usual,
//! unless the host had never shipped a record, or none for `retention.sessions`: then it is backfill, and
//! raises no alert. A log that has since been edited, or lost its oldest rotated file, is taken for a new
//! one, with no `log.tampered`.
//!
//! **Backfill** is only what was written before the host's first record reached the server, or is older than
//! the workers' `retention.sessions`. The rest alerts, even from a path that was added since. That goes by an
//! event's own time, or else by when its file was last written.
//!
//! **A host that is renamed** forgets its plants, and each log that goes on counts as a `gap`. Two shippers
//! under one name count as one host. A second hub sends every alert again.
//!
//! **Messages that expire** unread count as `expired`, and the hub counts a `gap` for each log that goes on
//! without them. No evidence is called `missing` in a log whose earlier records a worker has not seen, and
//! plants in that part are forgotten. If they had been judged before a takeover, only the worker's
//! `longwatch_session_gaps_total` shows it, with no alert.
//!
//! **Streams that the server loses** are created again, and ledgers and stored findings stay. The hub counts
//! each in which it had seen a message. One that has lost its own state too counts only the gaps that follow.

pub mod gathering;
mod host_states;
pub mod hub;
pub mod judging;
mod layout;
mod lease;
mod member;
pub mod metrics;
mod publisher;
mod reader;
mod server;
pub mod shipper;
mod survey;
mod twins;
pub mod wire;
pub mod worker;

pub use layout::Host;
pub use member::Request;
pub use server::Settings;
