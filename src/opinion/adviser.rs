//! Gets the opinion on one finding, within the budget and the timeout.

use std::fs::File;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use foldhash::HashMap;
use jiff::Timestamp;
use parking_lot::Mutex;

use super::api::Answer;
use super::budget::Budget;
use super::client::Client;
use super::failure::Failure;
use super::packet::Packet;
use super::settings::Settings;
use crate::engine::{Dossier, Finding, Opinion, Verdict};
use crate::ledger::{Excerpt, Label};
use crate::rules::Severity;
use crate::trace::SessionId;

/// How many questions are remembered.
const REMEMBERED: usize = 4096;

/// What comes of a question. Whoever asks it second waits for the first.
type Asked = Arc<OnceLock<Result<Answer, Failure>>>;

pub struct Adviser {
    client: Client,
    budget: Budget,
    /// The findings of one call share a packet, and the gate may ask for one that the queue has sent.
    asked: Mutex<HashMap<(SessionId, [u8; 32]), Asked>>,
}

impl Adviser {
    /// All who are given the same `budget` file share one budget.
    pub fn new(settings: Settings, budget: File) -> Self {
        let budget = Budget::new(budget, settings.calls_per_hour);
        Self { client: Client::new(settings), budget, asked: Mutex::default() }
    }

    pub fn settings(&self) -> &Settings {
        &self.client.settings
    }

    pub(super) fn ask(&self, finding: &Finding, dossier: &Dossier) -> Result<Opinion, Failure> {
        let packet = Packet::new(dossier);
        let asked = {
            let mut all = self.asked.lock();
            if all.len() >= REMEMBERED {
                all.retain(|_, asked| asked.get().is_none());
            }
            Arc::clone(all.entry((finding.session.clone(), packet.hash())).or_default())
        };
        let Answer { verdict, reason } = asked.get_or_init(|| self.send(&packet)).clone()?;
        let counts_as = match verdict {
            Verdict::Confirmed => dossier.if_confirmed,
            Verdict::Cleared => Severity::Info,
            Verdict::Unsure => finding.severity,
        };
        Ok(Opinion { verdict, reason, model: self.settings().model.clone(), counts_as })
    }

    fn send(&self, packet: &Packet) -> Result<Answer, Failure> {
        let started = Instant::now();
        let left = || self.settings().timeout.saturating_sub(started.elapsed());
        while let Some(pause) = self.budget.spend(Timestamp::now())? {
            if pause >= left() {
                return Err(Failure::RateLimited(None));
            }
            std::thread::sleep(pause);
        }
        let answer = self.client.ask(packet, left());
        if let Err(Failure::RateLimited(Some(pause))) = answer {
            self.budget.pause(Timestamp::now() + pause)?;
        }
        answer
    }
}

/// Asks about a made-up step, to see that an answer comes. Nothing from a log is sent.
pub fn probe(settings: Settings) -> Result<(), Failure> {
    let lines = [(Label::User, "What time is it?"), (Label::StepToJudge, "call: get_time {}")];
    let excerpts = lines.map(|(label, text)| Excerpt { step: 0, label, text: text.to_owned() }).into();
    let dossier = Dossier { if_confirmed: Severity::Info, excerpts };
    let timeout = settings.timeout;
    Client::new(settings).ask(&Packet::new(&dossier), timeout).map(drop)
}
