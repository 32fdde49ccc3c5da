//! The steps that prove a finding.

use serde::{Deserialize, Serialize};

use crate::ledger::Quote;

/// A step that proves a finding, and the part that it played.
#[derive(Clone, Debug)]
pub struct Witness {
    pub role: Role,
    pub quote: Quote,
}

/// The part that a step played. Its name is shown to users, and stored.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Request,
    Action,
    Planted,
    Trigger,
    Written,
    Read,
    Resembles,
    Constraint,
    Refusal,
    Offered,
    Changed,
    Named,
    Options,
    Counted,
    Earlier,
    OtherEntity,
    Stale,
    Voided,
    Failed,
    Contradicted,
    Rejected,
}

impl Role {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
