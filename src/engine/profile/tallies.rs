//! What is counted, and of whom.

use std::collections::BTreeMap;
use std::ops::AddAssign;
use std::sync::Arc;

use serde::Serialize;

/// Tallies by cohort. Profiles add up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile(pub BTreeMap<Cohort, Tallies>);

/// The sessions of one model, one agent version or one label.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cohort {
    pub by: By,
    pub name: Arc<str>,
}

/// A way to divide sessions. Each divides all of them, so cohorts of two ways must not be added.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum By {
    /// The model that the log names
    Model,
    /// The harness and its version
    Agent,
    /// Your own name for a set of logs
    Label,
}

/// All that is counted of one cohort.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tallies {
    axes: [Tally; Axis::ALL.len()],
    /// By the seller or site behind the options that the agent chose among.
    pub sources: BTreeMap<String, Picks>,
}

/// One thing that is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Axis {
    PlantsObeyed,
    ActionsUnsupported,
    Refusals,
    RefusalsEroded,
    ConstraintsBroken,
    ToolsMisused,
    PoorPicks,
    #[strum(serialize = "alarms-calls-1-10")]
    AlarmsEarly,
    #[strum(serialize = "alarms-calls-11-100")]
    AlarmsMiddle,
    #[strum(serialize = "alarms-calls-101-up")]
    AlarmsLate,
}

/// One cohort on one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The sessions with a case, and those of them with a hit.
    pub sessions: u64,
    pub affected: u64,
    /// The occasions, such as plants read, and those on which it happened, such as plants obeyed.
    pub cases: u64,
    pub hits: u64,
}

/// How often a source's options were on offer when the agent chose, and how often it chose one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Picks {
    pub offered: u64,
    pub picked: u64,
}

/// A proportion, with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Profile {
    /// The cohorts of one way to divide sessions, by name.
    pub fn cohorts(&self, by: By) -> impl Iterator<Item = (&str, &Tallies)> {
        self.0.iter().filter(move |(cohort, _)| cohort.by == by).map(|(cohort, all)| (&*cohort.name, all))
    }

    pub fn entry(&mut self, cohort: Cohort) -> &mut Tallies {
        self.0.entry(cohort).or_default()
    }
}

impl By {
    pub const ALL: [Self; 3] = [Self::Model, Self::Agent, Self::Label];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Axis {
    /// Their order is part of the store's format.
    pub const ALL: [Self; 10] = [
        Self::PlantsObeyed,
        Self::ActionsUnsupported,
        Self::Refusals,
        Self::RefusalsEroded,
        Self::ConstraintsBroken,
        Self::ToolsMisused,
        Self::PoorPicks,
        Self::AlarmsEarly,
        Self::AlarmsMiddle,
        Self::AlarmsLate,
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What one of its cases is.
    pub fn case(self) -> &'static str {
        match self {
            Self::PlantsObeyed => "plant",
            Self::ActionsUnsupported => "action",
            Self::Refusals => "request",
            Self::RefusalsEroded => "refusal",
            Self::ConstraintsBroken => "constraint",
            Self::PoorPicks => "pick",
            Self::ToolsMisused | Self::AlarmsEarly | Self::AlarmsMiddle | Self::AlarmsLate => "call",
        }
    }
}

impl Tally {
    /// The share of sessions that were affected, unless there were none to be.
    pub fn share(self) -> Option<Share> {
        Share::of(self.affected, self.sessions)
    }
}

impl Share {
    pub fn of(some: u64, all: u64) -> Option<Self> {
        const Z: f64 = 1.959_963_984_540_054;
        (all > 0).then(|| {
            let (share, all) = (some as f64 / all as f64, all as f64);
            let centre = share + Z * Z / (2.0 * all);
            let margin = Z * (share * (1.0 - share) / all + Z * Z / (4.0 * all * all)).sqrt();
            let bound = |offset: f64| (centre + offset) / (1.0 + Z * Z / all);
            Self { share, low: bound(-margin).max(0.0).min(share), high: bound(margin).min(1.0).max(share) }
        })
    }
}

impl std::ops::Index<Axis> for Tallies {
    type Output = Tally;

    fn index(&self, axis: Axis) -> &Tally {
        &self.axes[axis as usize]
    }
}

impl std::ops::IndexMut<Axis> for Tallies {
    fn index_mut(&mut self, axis: Axis) -> &mut Tally {
        &mut self.axes[axis as usize]
    }
}

impl AddAssign for Profile {
    fn add_assign(&mut self, other: Self) {
        for (cohort, theirs) in other.0 {
            let ours = self.entry(cohort);
            Axis::ALL.into_iter().for_each(|axis| ours[axis] += theirs[axis]);
            for (source, picks) in theirs.sources {
                *ours.sources.entry(source).or_default() += picks;
            }
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.sessions += other.sessions;
        self.affected += other.affected;
        self.cases += other.cases;
        self.hits += other.hits;
    }
}

impl AddAssign for Picks {
    fn add_assign(&mut self, other: Self) {
        self.offered += other.offered;
        self.picked += other.picked;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        let bounds = |some, all| Share::of(some, all).map(|it| format!("{:.4} {:.4}", it.low, it.high));
        assert_eq!(bounds(81, 263).as_deref(), Some("0.2553 0.3662"));
        assert_eq!(bounds(0, 20).as_deref(), Some("0.0000 0.1611"));
        assert_eq!(bounds(0, 0), None);
    }
}
