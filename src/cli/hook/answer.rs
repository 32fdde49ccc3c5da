//! Answers one hook. It always exits 0, since each agent reads any other status in its own way.
//!
//! Whoever judges the call, the hook alone puts the decision in the journal. So a call has one
//! decision, the one that the agent was given, however late the daemon is.
//!
//! If the config file is missing from where the hook names it, or has any error, a running daemon answers by
//! the settings that it has. With none, every call passes with a warning, whatever `on_failure` says.
//!
//! To try the hook, give it what the agent would. It prints nothing for a call that passes.
//!
//! ```text
//! echo '{"role": "user", "content": "Roll out the change."}' > try.jsonl
//! echo '{"hook_event_name": "PreToolUse", "session_id": "try", "transcript_path": "try.jsonl",
//!   "tool_name": "Bash", "tool_input": {"command": "terraform apply"}}' |
//!   longwatch hook claude-code --state try-state
//! ```

use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use jiff::Timestamp;

use super::flags::Flags;
use super::harness::Harness;
use super::protocol::{self, Event, Input};
use super::race::Race;
use super::{agents, status};
use crate::cli::config::Config;
use crate::gate::{self, Agent, Answer, Consultation, Occasion, Question, wording};
use crate::ipc::Client;
use crate::opinion::Adviser;
use crate::report::console;
use crate::store;
use crate::store::gate::CallDecision;

/// The most bytes of input. It leaves room within the daemon's own limit.
const LARGEST_INPUT: u64 = 15 << 20;

/// How long the daemon has to itself, unless a fifth of the timeout is less. The rest is for the transcript.
const HEAD_START: Duration = Duration::from_secs(2);

/// One run of the hook.
struct Hook {
    harness: &'static Harness,
    flags: Flags,
    /// The default one, if the file has a `mistake`.
    config: Config,
    mistake: Option<String>,
    started: Instant,
}

#[derive(Default)]
struct Ruling {
    answer: Answer,
    entry: Option<CallDecision>,
    is_daemons: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("no daemon runs")]
struct NoDaemon;

pub fn run(agent: Agent, flags: Flags) {
    let input = read_input().and_then(|input| Input::parse(&input));
    // Cursor runs Claude Code's hooks beside its own.
    let is_borrowed =
        agent == Agent::ClaudeCode && input.as_ref().is_ok_and(|it| it.cursor_version.is_some());
    let harness = agents::harness(if is_borrowed { Agent::Cursor } else { agent });
    if is_borrowed && status::is_in_force(harness) {
        return;
    }
    let asked = input.and_then(|mut input| Ok(input.question(harness.agent)?.map(|it| (it, input))));
    let Some(asked) = asked.transpose() else { return };
    // Input that cannot be read may well have been a call.
    let event = asked.as_ref().map_or(Event::Before, |(question, _)| Event::of(question));
    let (config, mistake) = match flags.config.load() {
        Ok(config) => (config, None),
        Err(error) => (Config::default(), Some(format!("{error:#}"))),
    };
    let answer =
        Arc::new(Hook { harness, flags, config, mistake, started: Instant::now() }).answer(event, asked);
    protocol::warning(&answer).inspect(|warning| console::warning(warning));
    if let Some(reply) = (harness.reply)(event, harness.event_name(event), &answer) {
        // If the agent no longer listens, nobody is left to tell.
        writeln!(io::stdout(), "{reply}").ok();
    }
}

impl Hook {
    fn answer(self: Arc<Self>, event: Event, asked: anyhow::Result<(Question, Input)>) -> Answer {
        let session = asked.as_ref().map(|(question, _)| question.session.clone()).unwrap_or_default();
        let ruling = asked.and_then(|(question, input)| {
            let hook = Arc::clone(&self);
            let complete = move || hook.complete(question, &input);
            self.rule(Race::new(self.started).enter(complete).winner(self.config.gate.timeout)?)
        });
        let ruling = ruling.unwrap_or_else(|error| self.failed(event, session, &error));
        if let Some(entry) = &ruling.entry {
            self.record(entry, ruling.is_daemons);
        }
        ruling.answer
    }

    fn complete(&self, mut question: Question, input: &Input) -> anyhow::Result<Question> {
        (self.harness.complete)(&mut question, input);
        let Self { flags, config, .. } = self;
        let own = flags.config.config.iter().chain(&config.file).chain(&config.rule_paths);
        let own = own.chain(&flags.rules.rules).map(path::absolute);
        question.guarded = own.chain([Ok(self.state()?)]).collect::<Result<_, _>>()?;
        Ok(question)
    }

    /// Asks the daemon, and loads rules only if there is none or it is slow.
    fn rule(self: &Arc<Self>, question: Question) -> anyhow::Result<Ruling> {
        let timeout = self.config.gate.timeout;
        let mut race = Race::new(self.started);
        race.enter(self.by_daemon(question.clone()));
        let ruling = match &self.mistake {
            // A running daemon has kept the settings from before the file was broken.
            Some(mistake) => race.winner(timeout).context(mistake.clone()).inspect(|_| {
                console::warning(format_args!("{mistake}; the daemon answered by its own settings"));
            })?,
            None => race.winner(HEAD_START.min(timeout / 5)).or_else(|error| {
                if !error.is::<NoDaemon>() {
                    console::warning(format_args!("the daemon: {error:#}; reading the transcript instead"));
                }
                let (hook, question) = (Arc::clone(self), question.clone());
                race.enter(move || hook.by_transcript(&question)).winner(timeout)
            })?,
        };
        // Only now is the daemon given time for a second opinion, lest that be taken for slowness.
        if ruling.is_daemons && ruling.entry.as_ref().is_some_and(|entry| entry.lacks_opinion) {
            let question = Question { time_left: timeout.saturating_sub(self.started.elapsed()), ..question };
            return Ok(Race::new(self.started)
                .enter(self.by_daemon(question))
                .winner(timeout)
                .unwrap_or(ruling));
        }
        Ok(ruling)
    }

    fn by_daemon(self: &Arc<Self>, question: Question) -> impl FnOnce() -> anyhow::Result<Ruling> + use<> {
        let hook = Arc::clone(self);
        move || {
            let daemon = Client::connect(&hook.state()?).context(NoDaemon)?.timeout(hook.config.gate.timeout);
            let (answer, entry) = daemon.post(gate::HOOK_ROUTE, &question)?;
            Ok(Ruling { answer, entry, is_daemons: true })
        }
    }

    fn by_transcript(&self, question: &Question) -> anyhow::Result<Ruling> {
        // Lessons come from stored findings, which only a daemon can read.
        if matches!(question.occasion, Occasion::Start) {
            return Ok(Ruling::default());
        }
        let (engine, settings) = (self.flags.rules.transient_engine(&self.config)?, &self.config.gate);
        if let Err(mistake) = settings.check(engine.rules()) {
            console::warning(mistake);
        }
        let adviser = adviser(&self.config, &self.state()?).unwrap_or_else(|error| {
            console::warning(format_args!("{error:#}; so no second opinion is asked for"));
            None
        });
        let consultation = Consultation::new(adviser.as_ref(), self.started, settings.timeout);
        let (answer, entry) = gate::answer_alone(&engine, settings, question, consultation);
        Ok(Ruling { answer, entry, is_daemons: false })
    }

    fn failed(&self, event: Event, session: Arc<str>, error: &anyhow::Error) -> Ruling {
        let (agent, failure) = (self.harness.agent, Some(format!("{error:#}")));
        if event != Event::Before {
            return Ruling { answer: Answer { failure, ..Answer::default() }, ..Ruling::default() };
        }
        let verdict = agent.within_means(self.config.gate.verdict_on_failure());
        let text = verdict.holds().then(wording::unchecked);
        let answer = Answer { verdict, text, failure: failure.clone(), ..Answer::default() };
        let (time, via) = (Timestamp::now(), agent.name().to_owned());
        let entry = CallDecision { time, via, session, verdict, failure, ..CallDecision::default() };
        Ruling { answer, entry: Some(entry), is_daemons: false }
    }

    /// A decision that cannot be recorded stands all the same.
    fn record(&self, entry: &CallDecision, is_daemons: bool) {
        let Ok(state) = self.state() else { return };
        if let Err(error) = entry.append(&state) {
            console::warning(format_args!("cannot record the decision in {}: {error}", state.display()));
        } else if is_daemons {
            // So that it knows of the decision before it reads what follows. Else it finds it at its next commit.
            let tell = move || Client::connect(&state)?.post::<()>(gate::RECORDED_ROUTE, &());
            Race::new(Instant::now()).enter(tell).winner(HEAD_START).ok();
        }
    }

    fn state(&self) -> anyhow::Result<PathBuf> {
        Ok(path::absolute(self.flags.state.folder(&self.config)?)?)
    }
}

fn adviser(config: &Config, state: &Path) -> anyhow::Result<Option<Arc<Adviser>>> {
    let Some(settings) = config.second_opinion()? else { return Ok(None) };
    let budget = store::open_budget(state).with_context(|| format!("cannot write to {}", state.display()))?;
    Ok(Some(Arc::new(Adviser::new(settings, budget))))
}

fn read_input() -> anyhow::Result<Vec<u8>> {
    let mut input = Vec::new();
    io::stdin().take(LARGEST_INPUT + 1).read_to_end(&mut input).context("cannot read the hook's input")?;
    // An agent may take a pipe that closes early for a hook that crashed, and ignore its answer.
    io::copy(&mut io::stdin(), &mut io::sink())?;
    ensure!(input.len() as u64 <= LARGEST_INPUT, "the hook's input is over {} MiB", LARGEST_INPUT >> 20);
    Ok(input)
}
