//! All that the rest of the daemon can ask of the pipeline. Nothing here takes long.

use std::collections::BTreeMap;

use crate::engine::{Engine, Finding};
use crate::ingest::tail::Update;
use crate::ipc::Reply;
use crate::serve::sinks::{Attempt, Queue};
use crate::serve::{otlp, retention};
use crate::store::PendingBackup;
use crate::{gate, review};

pub type Handles = crate::ipc::Handles<Request>;

/// Requests are served in the order that they were sent.
pub enum Request {
    Tailer(Update),
    Gate(gate::Request),
    Review(review::Request),
    Otlp(otlp::Request),
    Retention(retention::Request),
    #[cfg(feature = "fleet")]
    Fleet(crate::fleet::Request),
    Delivery(Attempt, Reply<()>),
    /// How each sink is keeping up.
    Queues(Reply<BTreeMap<String, Queue>>),
    /// New rules, or none if they were refused. The series counts which.
    Reload(Option<Box<Engine>>, crate::store::Series, Reply<()>),
    Raise(Box<Finding>, Reply<()>),
    BeginBackup(Reply<anyhow::Result<PendingBackup>>),
    Ping(Reply<()>),
    Stop,
}
