//! What a command says on standard error: problems, notes and progress.

use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::sync::Once;
use std::time::Duration;

use anstyle::Style;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Inert;
use super::style::{CYAN, GREEN, RED, YELLOW};

pub fn error(message: impl Display) {
    say(RED, "error:", message);
}

pub fn warning(message: impl Display) {
    say(YELLOW, "warning:", message);
}

pub fn note(message: impl Display) {
    say(CYAN, "note:", message);
}

/// The closing line, which starts with what was done.
pub fn summary(verb: &str, message: impl Display) {
    say(GREEN, verb, message);
}

/// A bar that shows on a terminal only, once the work has proved long, and clears when dropped.
pub struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    const PATIENCE: Duration = Duration::from_millis(500);

    /// For work on `bytes` in all, or 0 if that is not known.
    pub fn new(bytes: u64) -> Self {
        let template = match bytes {
            0 => "{spinner} {bytes} read",
            _ => "{bar:30.cyan} {bytes} of {total_bytes}, {eta} left",
        };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let bar = ProgressBar::with_draw_target(Some(bytes), ProgressDrawTarget::hidden()).with_style(style);
        Self { bar, shown: Once::new() }
    }

    pub fn advance(&self, bytes: u64) {
        if !self.shown.is_completed() && self.bar.elapsed() > Self::PATIENCE {
            self.shown.call_once(|| {
                if std::io::stderr().is_terminal() {
                    self.bar.set_draw_target(ProgressDrawTarget::stderr());
                }
            });
        }
        self.bar.inc(bytes);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn say(style: Style, label: &str, message: impl Display) {
    let line = format!("{style}{label}{style:#} {}\n", Inert(message));
    // With standard error closed there is nowhere left to complain.
    let _ = anstream::stderr().write_all(line.as_bytes());
}
