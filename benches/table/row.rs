//! A line of the table: a figure, its baseline, and whether it meets its target.

use std::fmt;

pub const HEADER: &str = "| work | measured | baseline | ratio | target | |\n|---|--:|---|--:|---|---|";

#[derive(Default)]
pub struct Row {
    work: String,
    measured: String,
    baseline: String,
    ratio: String,
    target: String,
    verdict: String,
}

#[derive(Clone, Copy)]
pub enum Figure {
    Seconds(f64),
    Megabytes(f64),
    PercentOfCore(f64),
}

/// What is wanted of a figure beside its baseline.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    Faster(f64),
    None,
}

impl Row {
    pub fn ratio(work: &str, measured: Figure, (name, baseline): (&str, Figure), target: Target) -> Self {
        let ratio = measured.value() / baseline.value();
        let (shown, target, is_met) = match target {
            Target::AtMost(most) => (times(ratio), format!("at most {most}×"), Some(ratio <= most)),
            Target::Faster(least) => {
                let shown = format!("{} faster", times(1.0 / ratio));
                (shown, format!("{least}× faster"), Some(1.0 / ratio >= least))
            }
            Target::None => (times(ratio), String::new(), None),
        };
        let (measured, baseline) = (measured.to_string(), format!("{name}: {baseline}"));
        Self { measured, baseline, ratio: shown, target, ..Self::blank(work, is_met.map_or("", verdict)) }
    }

    pub fn under(work: &str, measured: Figure, limit: Figure) -> Self {
        let row = Self::blank(work, verdict(measured.value() < limit.value()));
        Self { measured: measured.to_string(), target: format!("under {limit}"), ..row }
    }

    pub fn plain(work: &str, measured: Figure) -> Self {
        Self { measured: measured.to_string(), ..Self::blank(work, "") }
    }

    pub fn not_measured(work: &str, lacking: &str) -> Self {
        Self::blank(work, &format!("not measured: needs {lacking}"))
    }

    pub fn blank(work: &str, verdict: &str) -> Self {
        Self { work: work.into(), verdict: verdict.into(), ..Self::default() }
    }
}

impl Figure {
    fn value(self) -> f64 {
        let (Self::Seconds(value) | Self::Megabytes(value) | Self::PercentOfCore(value)) = self;
        value
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { work, measured, baseline, ratio, target, verdict } = self;
        write!(f, "| {work} | {measured} | {baseline} | {ratio} | {target} | {verdict} |")
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Seconds(seconds) if seconds >= 1.0 => write!(f, "{} s", rounded(seconds)),
            Self::Seconds(seconds) if seconds >= 1e-3 => write!(f, "{} ms", rounded(seconds * 1e3)),
            Self::Seconds(seconds) => write!(f, "{} µs", rounded(seconds * 1e6)),
            Self::Megabytes(megabytes) => write!(f, "{} MB", rounded(megabytes)),
            Self::PercentOfCore(percent) => write!(f, "{}% of a core", rounded(percent)),
        }
    }
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "**missed**" }
}

fn times(ratio: f64) -> String {
    format!("{}×", rounded(ratio))
}

/// To about three digits.
fn rounded(value: f64) -> f64 {
    let scale = match value {
        100.0.. => 1.0,
        10.0.. => 10.0,
        _ => 100.0,
    };
    (value * scale).round() / scale
}
