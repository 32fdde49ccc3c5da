//! Answers one hook. It always exits 0, since each agent reads any other status in its own way.

use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use jiff::Timestamp;

use super::flags::Flags;
use super::protocol::{self, Event};
use crate::cli::config::Config;
use crate::driver::STACK;
use crate::gate::{self, Agent, Answer, Consultation, Occasion, Question, Settings, wording};
use crate::ipc::Client;
use crate::opinion::Adviser;
use crate::report::console;
use crate::store;
use crate::store::gate::CallDecision;

/// The most bytes of input. It leaves room within the daemon's own limit.
const LARGEST_INPUT: u64 = 15 << 20;

pub fn run(agent: Agent, flags: Flags) {
    let Some(question) = read_input().and_then(|input| protocol::question(agent, &input)).transpose() else {
        return;
    };
    // Input that cannot be read may well have been a call.
    let event = question.as_ref().map_or(Event::Before, Event::of);
    let answer = match flags.config.load() {
        Ok(config) => answer(agent, event, question, flags, config),
        Err(error) => question
            .and_then(|question| ask_without_config(question, flags))
            .inspect(|_| console::warning(format_args!("{error:#}; the daemon answered by its own settings")))
            .unwrap_or_else(|_| failed(agent, event, &Settings::default(), &error)),
    };
    if let Some(failure) = &answer.failure {
        console::warning(protocol::warning(&answer, failure));
    }
    if let Some(reply) = protocol::reply(agent, event, &answer) {
        // If the agent no longer listens, nobody is left to tell.
        writeln!(io::stdout(), "{reply}").ok();
    }
}

fn answer(
    agent: Agent,
    event: Event,
    question: anyhow::Result<Question>,
    flags: Flags,
    config: Config,
) -> Answer {
    let settings = config.gate.clone();
    let state = match flags.state.folder(&config).and_then(|state| Ok(path::absolute(state)?)) {
        Ok(state) => state,
        Err(error) => return failed(agent, event, &settings, &error),
    };
    let session = question.as_ref().map(|it| it.session.clone()).unwrap_or_default();
    let folder = state.clone();
    let asked = question.and_then(|it| within(settings.timeout, move || ask(it, &flags, &config, &folder)));
    asked.unwrap_or_else(|error| {
        let answer = failed(agent, event, &settings, &error);
        if event == Event::Before {
            let (time, via, verdict) = (Timestamp::now(), agent.name().to_owned(), answer.verdict);
            let failure = answer.failure.clone();
            record(&CallDecision { time, via, session, verdict, failure, ..CallDecision::default() }, &state);
        }
        answer
    })
}

/// A running daemon has kept the settings from before the file was broken.
fn ask_without_config(mut question: Question, flags: Flags) -> anyhow::Result<Answer> {
    let config = Config::default();
    let state = path::absolute(flags.state.folder(&config)?)?;
    guard(&mut question, flags.config.config.iter().chain(&flags.rules.rules), &state)?;
    let timeout = config.gate.timeout;
    question.time_left = timeout;
    within(timeout, move || ask_daemon(Client::connect(&state)?.timeout(timeout), &question, &state))
}

fn ask_daemon(daemon: Client, question: &Question, state: &Path) -> anyhow::Result<Answer> {
    let (answer, entry): (Answer, Option<CallDecision>) = daemon.post(gate::HOOK_ROUTE, question)?;
    if let Some(entry) = entry {
        record(&entry, state);
        Client::connect(state).ok().and_then(|daemon| daemon.post::<()>(gate::RECORDED_ROUTE, &()).ok());
    }
    Ok(answer)
}

/// Names the files that the agent must leave alone.
fn guard<'a>(
    question: &mut Question,
    own: impl Iterator<Item = &'a PathBuf>,
    state: &Path,
) -> io::Result<()> {
    question.guarded = own.map(path::absolute).chain([Ok(state.to_owned())]).collect::<Result<_, _>>()?;
    Ok(())
}

/// Asks the daemon, and loads rules only if there is none.
fn ask(mut question: Question, flags: &Flags, config: &Config, state: &Path) -> anyhow::Result<Answer> {
    let started = Instant::now();
    question.time_left = config.gate.timeout;
    guard(&mut question, config.file.iter().chain(&config.rule_paths).chain(&flags.rules.rules), state)?;
    if let Ok(daemon) = Client::connect(state) {
        match ask_daemon(daemon.timeout(config.gate.timeout), &question, state) {
            Ok(answer) => return Ok(answer),
            Err(error) => console::warning(format_args!("{error:#}; reading the transcript instead")),
        }
    }
    // Lessons come from stored findings, which only a daemon can read.
    if matches!(question.occasion, Occasion::Start) {
        return Ok(Answer::default());
    }
    let engine = flags.rules.transient_engine(config)?;
    if let Err(mistake) = config.gate.check(engine.rules()) {
        console::warning(mistake);
    }
    let adviser = adviser(config, state).unwrap_or_else(|error| {
        console::warning(format_args!("{error:#}; so no second opinion is asked for"));
        None
    });
    let consultation = Consultation::new(adviser.as_ref(), started, config.gate.timeout);
    let (answer, entry) = gate::answer_alone(&engine, &config.gate, &question, consultation);
    entry.inspect(|entry| record(entry, state));
    Ok(answer)
}

fn adviser(config: &Config, state: &Path) -> anyhow::Result<Option<Arc<Adviser>>> {
    let Some(settings) = config.second_opinion()? else { return Ok(None) };
    let budget = store::open_budget(state).with_context(|| format!("cannot write to {}", state.display()))?;
    Ok(Some(Arc::new(Adviser::new(settings, budget))))
}

/// Runs `work` on a thread, so that neither a stall nor a panic keeps the hook from answering.
fn within(
    limit: Duration,
    work: impl FnOnce() -> anyhow::Result<Answer> + Send + 'static,
) -> anyhow::Result<Answer> {
    let (done, answer) = mpsc::channel();
    thread::Builder::new().stack_size(STACK).spawn(move || done.send(work()).ok())?;
    answer.recv_timeout(limit).map_err(|error| match error {
        RecvTimeoutError::Timeout => anyhow!("no answer within {}", humantime::format_duration(limit)),
        RecvTimeoutError::Disconnected => anyhow!("it crashed"),
    })?
}

fn failed(agent: Agent, event: Event, settings: &Settings, error: &anyhow::Error) -> Answer {
    let verdict = match event {
        Event::Before => agent.within_means(settings.verdict_on_failure()),
        Event::Start | Event::After => Default::default(),
    };
    let text = verdict.holds().then(wording::unchecked);
    Answer { verdict, text, failure: Some(format!("{error:#}")), ..Answer::default() }
}

/// A decision that cannot be recorded stands all the same.
fn record(entry: &CallDecision, state: &Path) {
    if let Err(error) = entry.append(state) {
        console::warning(format_args!("cannot record the decision in {}: {error}", state.display()));
    }
}

fn read_input() -> anyhow::Result<Vec<u8>> {
    let mut input = Vec::new();
    io::stdin().take(LARGEST_INPUT + 1).read_to_end(&mut input).context("cannot read the hook's input")?;
    // An agent may take a pipe that closes early for a hook that crashed, and ignore its answer.
    io::copy(&mut io::stdin(), &mut io::sink())?;
    ensure!(input.len() as u64 <= LARGEST_INPUT, "the hook's input is over {} MiB", LARGEST_INPUT >> 20);
    Ok(input)
}
