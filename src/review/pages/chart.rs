//! The geometry of the charts, in a box that the page stretches to its width.

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};

use super::link::Link;
use crate::engine::Score;
use crate::report::{count, minute, number};
use crate::rules::{Role, Severity};
use crate::store::review::{ReviewedFinding, Session, SessionKey};

const WIDTH: f64 = 1000.0;
const HEIGHT: f64 = 100.0;

const BARS: i64 = 60;

/// The seconds that a bar may stand for, with their names.
const PERIODS: [(i64, &str); 8] = [
    (60, "minute"),
    (600, "10 minutes"),
    (3600, "hour"),
    (6 * 3600, "6 hours"),
    (86_400, "day"),
    (7 * 86_400, "week"),
    (30 * 86_400, "30 days"),
    (365 * 86_400, "year"),
];

/// The most findings that a strip draws, the gravest first.
const MARKS: usize = 200;

/// How many places of a strip lead to their steps.
const STOPS: u64 = 50;

/// Findings over time, stacked by severity.
pub struct Histogram {
    pub bars: Vec<Bar>,
    pub from: String,
    pub to: String,
    pub caption: String,
}

pub struct Bar {
    pub x: f64,
    pub title: String,
    pub link: Link,
    /// Each with its top and its height.
    pub parts: Vec<(Severity, f64, f64)>,
}

/// A whole session from left to right, with an arc for each finding.
pub struct Strip {
    pub marks: Vec<Mark>,
    /// The left edge and the width of the steps on the page.
    pub window: Option<(f64, f64)>,
    pub session: SessionKey,
    pub steps: u64,
    pub score: Option<Staircase>,
}

/// The session's risk score as it rose.
pub struct Staircase {
    pub path: String,
    /// The height at which the session is itself a finding.
    pub threshold: f64,
    pub total: u32,
}

pub struct Mark {
    pub id: String,
    pub severity: Severity,
    pub title: String,
    pub path: String,
    pub x: f64,
}

impl Histogram {
    pub const BAR_WIDTH: f64 = WIDTH / BARS as f64 - 3.0;

    pub fn new(findings: &[(Timestamp, Severity)], view: &Link) -> Option<Self> {
        let (first, last) = findings.iter().map(|(time, _)| time.as_second()).minmax().into_option()?;
        let (period, name) =
            *PERIODS.iter().find_or_last(|(period, _)| (last - first) / period < BARS - 1)?;
        let start = (last.div_euclid(period) - BARS + 1) * period;
        let time =
            |bar: i64| Timestamp::UNIX_EPOCH.saturating_add(SignedDuration::from_secs(start + bar * period));
        let time = |bar| time(bar).unwrap_or_default();
        let bar_of = |time: Timestamp| ((time.as_second() - start) / period).max(0);
        let by_bar = findings.iter().map(|&(time, severity)| (bar_of(time), severity)).into_group_map();
        let tallest = by_bar.values().map(Vec::len).max()?;
        let bars = by_bar.into_iter().sorted_by_key(|(bar, _)| *bar).map(|(bar, severities)| Bar {
            x: bar as f64 * WIDTH / BARS as f64,
            title: format!("{} from {}", count(severities.len() as u64, "finding"), minute(time(bar))),
            link: view.with("since", &time(bar).to_string()).with("until", &time(bar + 1).to_string()),
            parts: stack(&severities, tallest),
        });
        let caption = format!("per {name}, {} at most", number(tallest as u64));
        Some(Self { bars: bars.collect(), from: minute(time(0)), to: minute(time(BARS)), caption })
    }
}

impl Strip {
    pub fn new<'a>(session: &Session, entries: impl Iterator<Item = &'a ReviewedFinding> + Clone) -> Self {
        let mut strip =
            Self { marks: Vec::new(), window: None, session: session.key, steps: session.steps, score: None };
        strip.score = strip.staircase(session, entries.clone());
        let gravest = entries.sorted_by_key(|it| std::cmp::Reverse(it.finding().counts_as())).take(MARKS);
        // The gravest are drawn last, and so on top.
        strip.marks = gravest.rev().filter_map(|entry| strip.mark(session, entry)).collect();
        strip
    }

    pub fn showing(self, first: u64, last: u64) -> Self {
        let (left, right) = (self.x(first), self.x(last));
        Self { window: (first > 1 || last < self.steps).then_some((left, (right - left).max(3.0))), ..self }
    }

    /// Places to click, each with its left edge, its width and its first step.
    pub fn stops(&self) -> impl Iterator<Item = (f64, f64, u64)> {
        let (steps, stride) = (self.steps as f64, self.steps.div_ceil(STOPS).max(1));
        (0..self.steps).step_by(stride as usize).map(move |before| {
            let x = |steps_before: u64| (steps_before as f64 * WIDTH / steps).min(WIDTH);
            (x(before), x(before + stride) - x(before), before + 1)
        })
    }

    fn staircase<'a>(
        &self,
        session: &Session,
        entries: impl Iterator<Item = &'a ReviewedFinding>,
    ) -> Option<Staircase> {
        let rises = entries.map(ReviewedFinding::finding).filter_map(|finding| {
            let score = finding.score.filter(|score| score.term > 0)?;
            Some((session.numbers_for(finding.witness.last()?.step).next()?, score.total))
        });
        let rises = rises.sorted().collect_vec();
        let total = rises.last()?.1;
        let y = |score: u32| HEIGHT - HEIGHT * f64::from(score) / f64::from(total.max(Score::THRESHOLD));
        let stairs =
            rises.iter().map(|&(step, total)| format!("H{:.1}V{:.1}", self.x(step), y(total))).join("");
        Some(Staircase {
            path: format!("M0 {HEIGHT}{stairs}H{WIDTH}"),
            threshold: y(Score::THRESHOLD),
            total,
        })
    }

    fn x(&self, step: u64) -> f64 {
        (step as f64 - 0.5) * WIDTH / self.steps.max(1) as f64
    }

    fn mark(&self, session: &Session, entry: &ReviewedFinding) -> Option<Mark> {
        let finding = entry.finding();
        let own = finding.witness.iter().filter(|it| it.path == finding.path && it.role != Role::Request);
        let (from, to) = own.filter_map(|it| session.numbers_for(it.step).next()).minmax().into_option()?;
        let (left, x) = (self.x(from), self.x(to));
        let top = HEIGHT - (40.0 + (x - left) / 6.0).min(HEIGHT * 1.25);
        let path = match from == to {
            true => format!("M{x:.1} {HEIGHT}v-24"),
            false => format!("M{left:.1} {HEIGHT}C{left:.1} {top:.1} {x:.1} {top:.1} {x:.1} {HEIGHT}"),
        };
        let title = format!("step {to}: {}", finding.headline());
        Some(Mark { id: finding.id.clone(), severity: finding.counts_as(), title, path, x })
    }
}

/// A single critical finding stays visible beside a thousand others.
fn stack(severities: &[Severity], tallest: usize) -> Vec<(Severity, f64, f64)> {
    let (counts, mut top) = (severities.iter().counts(), HEIGHT);
    let parts = Severity::ALL.into_iter().rev().filter_map(|severity| {
        let height = (*counts.get(&severity)? as f64 / tallest as f64 * (HEIGHT - 6.0)).max(3.0);
        top -= height;
        Some((severity, top, height))
    });
    parts.collect()
}
