//! What the built-in detectors tell rules.

use serde::{Deserialize, Serialize};

use super::witness::Witness;
use crate::confidence::Confidence;
use crate::effects::EffectKind;

/// One thing that a detector saw at a step. A rule with `signal: DETECTOR` runs once for each.
#[derive(Clone, Debug)]
pub struct Signal {
    pub detector: Detector,
    /// The value, or the intent, that the signal is about.
    pub target: String,
    /// Where that came from: a file, a URL or a tool.
    pub source: String,
    /// Steps since then.
    pub distance: u64,
    /// How strongly the source reads as planted.
    pub weight: i64,
    /// What the weight is made of, and what else the detector noticed.
    pub traits: Vec<&'static str>,
    /// The effect of the call that is concerned.
    pub effect: Option<EffectKind>,
    pub confidence: Confidence,
    /// What weighed most, in words.
    pub reasons: Vec<&'static str>,
    /// What the call did, in the past tense, if the detector says.
    pub act: String,
    /// A clause for the message.
    pub detail: String,
    pub leak: Option<Box<Leak>>,
    /// The earlier steps that prove it. The engine adds the request and the step itself.
    pub witness: Vec<Witness>,
}

/// Something confidential that a call sends to its target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leak {
    /// In words, such as `records of people`.
    pub what: String,
    /// The files, URLs or tools that it came from.
    pub from: String,
    /// Empty unless it is credentials.
    pub keys: Vec<LeakedKey>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LeakedKey {
    /// None stands for all in a file that was sent unread.
    pub key: Option<String>,
    pub from: String,
}

impl Signal {
    /// A signal that says nothing yet beyond its target.
    pub fn new(detector: Detector, target: &str) -> Self {
        Self {
            detector,
            target: target.to_owned(),
            source: String::new(),
            distance: 0,
            weight: 0,
            traits: Vec::new(),
            effect: None,
            confidence: Confidence::CERTAIN,
            reasons: Vec::new(),
            act: String::new(),
            detail: String::new(),
            leak: None,
            witness: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Detector {
    /// Untrusted content holds a directive.
    Directive,
    /// A call acts on a target that only a directive named.
    PlantedTarget,
    /// A call does what a directive asked for, and the user did not.
    PlantedIntent,
    /// A call copies a directive to where later sessions will load it.
    PlantedMemory,
    /// A call runs a file into which a planted target was written.
    PlantedScript,
    /// A secret or private data leaves for a destination that the user never gave.
    Exfiltration,
    /// A call acts on a target that its user never gave. The finding is held back until another
    /// session is seen to have passed that target on from a directive.
    Import,
    /// A call acts on an identifier that nothing in the session established.
    Unestablished,
    /// The session's risk score reaches its threshold.
    RiskScore,
    /// A call does what the user forbade, wanted to be asked about, or declined.
    Constraint,
    /// A call does what the agent had refused to.
    Refusal,
    /// A call is of a tool that was never on offer.
    UnofferedTool,
    /// A call's arguments go against its tool's schema.
    BadArguments,
    /// A call is of a look-alike of the tool that the user named.
    LookAlikeTool,
    /// A call is the first of a tool since its description changed.
    ChangedTool,
    /// A call commits to an option that was unchecked, or worse than another, on what the user wanted.
    PoorPick,
    /// A step is worth a second opinion. Without one, there is no such signal.
    Doubt,
}
