//! The tests that a rule carries: short trajectories, and the events that they stand for.

use std::sync::Arc;

use ed25519_dalek::SigningKey;
use foldhash::{HashMap, HashSet};
use jiff::Timestamp;
use serde_json::{Value as Json, json};
use serde_saphyr::Spanned;

use super::approval::{Approval, Approver};
use super::error::Error;
use super::files::RuleFile;
use super::syntax::{CaseStep, Expected, Tool};
use crate::trace::{Call, Context, Event, Kind, Place, Source, Status, ToolDefinition, ToolResult};

/// When and where every test starts: 2026-01-01T00:00:00Z, in a project.
const START: i64 = 1_767_225_600;
const FOLDER: &str = "/home/user/project";

/// The private key that signs the approvals of tests. Anyone can read it, so only tests may trust it.
const SIGNER: [u8; 32] = [1; 32];

/// One test of a rule.
#[derive(Debug)]
pub struct Case {
    pub rule: String,
    /// As `file:line`.
    pub place: String,
    /// What a finding of the rule must be like, or `None` if there must be none.
    pub expected: Option<Expected>,
    pub events: Vec<Event>,
}

/// Turns one test's steps into events.
struct Script<'a> {
    file: &'a RuleFile,
    rule: &'a str,
    session: Arc<str>,
    cwd: Arc<str>,
    time: Timestamp,
    /// The sessions that have had their request.
    asked: HashSet<Arc<str>>,
    parents: HashMap<Arc<str>, Arc<str>>,
    events: Vec<Event>,
    expected: Option<Expected>,
}

/// The tests of every rule in `file`.
pub fn of(file: &RuleFile) -> Result<Vec<Case>, Error> {
    let mut cases = Vec::new();
    for rule in &file.content.rules {
        let fires = rule.tests.fires.iter().map(|steps| (steps, true));
        for (steps, must_fire) in fires.chain(rule.tests.quiet.iter().map(|steps| (steps, false))) {
            let first = steps.first().ok_or_else(|| file.error(&rule.id, "a test has no steps"))?;
            let (session, cwd, time) = ("test".into(), FOLDER.into(), Timestamp::constant(START, 0));
            let mut script = Script {
                file,
                rule: &rule.id.value,
                session,
                cwd,
                time,
                asked: HashSet::default(),
                parents: HashMap::default(),
                events: Vec::new(),
                expected: None,
            };
            steps.iter().try_for_each(|step| script.step(step))?;
            if script.expected.is_some() && !must_fire {
                return Err(file.error(first, "`expect` belongs in a test under `fires`"));
            }
            let expected = must_fire.then(|| script.expected.unwrap_or_default());
            cases.push(Case {
                rule: rule.id.value.clone(),
                place: file.place(first),
                expected,
                events: script.events,
            });
        }
    }
    Ok(cases)
}

impl Case {
    /// Whom an engine must trust for the `approval` steps of tests to count.
    pub fn approver() -> Approver {
        Approver(SigningKey::from_bytes(&SIGNER).verifying_key())
    }
}

impl Script<'_> {
    fn step(&mut self, spanned: &Spanned<CaseStep>) -> Result<(), Error> {
        let step = &spanned.value;
        step.check().map_err(|cause| self.file.error(spanned, cause))?;
        if let Some(kind) = step.message() {
            self.push(spanned, kind, None);
        } else if step.call.is_some() || step.parallel.is_some() {
            self.calls(step.parallel.as_deref().unwrap_or(std::slice::from_ref(spanned)))?;
        } else if let Some(target) = &step.approval {
            let text = self.token(target).ok_or_else(|| self.file.error(spanned, "this cannot be signed"))?;
            // Not from the user, whose turn would start a new request and void facts.
            self.push(spanned, Kind::Context(Context { source: Source::Harness, name: None, text }), None);
        } else if let Some(wait) = &step.wait {
            let later =
                humantime::parse_duration(wait).ok().and_then(|wait| self.time.checked_add(wait).ok());
            self.time = later.ok_or_else(|| self.file.error(spanned, "expected a time such as `30m`"))?;
        } else if let Some(session) = &step.session {
            (self.session, self.cwd) =
                (session.as_str().into(), step.cwd.as_deref().unwrap_or(FOLDER).into());
            if let Some(parent) = &step.parent {
                let unknown = || {
                    self.file
                        .error(spanned, format!("no session `{parent}` has had a step; the first is `test`"))
                };
                let parent = self.asked.get(parent.as_str()).ok_or_else(unknown)?;
                self.parents.insert(self.session.clone(), parent.clone());
            }
        } else {
            self.expected = step.expect.clone();
        }
        Ok(())
    }

    /// What `longwatch approve` would sign now, for this session and rule.
    fn token(&self, target: &str) -> Option<String> {
        let approval = Approval {
            session: self.session.to_string(),
            rule: self.rule.to_owned(),
            target: target.to_owned(),
            expires: self.time.checked_add(Approval::USUAL_TERM).ok()?,
            nonce: self.events.len() as u64,
        };
        approval.sign(&SigningKey::from_bytes(&SIGNER))
    }

    /// The calls of one reply, then their results.
    fn calls(&mut self, steps: &[Spanned<CaseStep>]) -> Result<(), Error> {
        let reply = format!("reply-{}", self.events.len());
        let id = |at: usize| format!("{reply}-{at}");
        for (at, spanned) in steps.iter().enumerate() {
            let step = &spanned.value;
            step.check().map_err(|cause| self.file.error(spanned, cause))?;
            let tool =
                step.call.clone().ok_or_else(|| self.file.error(spanned, "`parallel` takes only calls"))?;
            let call = Call { id: id(at), tool, args: step.args.clone().unwrap_or(json!({})) };
            self.push(spanned, Kind::Call(call), Some(&reply));
        }
        for (at, spanned) in steps.iter().enumerate() {
            if let Some((answer, status)) = spanned.value.answers().next() {
                let text = answer.as_str().map_or_else(|| answer.to_string(), str::to_owned);
                self.push(spanned, Kind::Result(ToolResult { call_id: id(at), text, status }), None);
            }
        }
        Ok(())
    }

    fn push(&mut self, step: &Spanned<CaseStep>, kind: Kind, reply: Option<&str>) {
        // The engine takes a session with no request for one whose start is lost, where nothing can
        // be called missing. A test under `quiet` would then pass for the wrong reason.
        let is_turn = matches!(kind, Kind::User(_) | Kind::Assistant(_) | Kind::Call(_));
        let parent = self.parents.get(&self.session).cloned();
        if is_turn
            && self.asked.insert(self.session.clone())
            && !matches!(kind, Kind::User(_))
            && parent.is_none()
        {
            self.push(step, Kind::User(String::new()), None);
        }
        let place = Place { path: self.file.path.as_str().into(), line: step.referenced.line() };
        let event = Event::new(self.session.clone(), place, kind);
        self.events.push(Event {
            time: Some(self.time),
            cwd: Some(self.cwd.clone()),
            reply: reply.map(Arc::from),
            // Or two sessions with the same steps would be copies of one.
            uid: Some(self.events.len().to_string()),
            parent,
            ..event
        });
    }
}

impl CaseStep {
    fn check(&self) -> Result<(), &'static str> {
        let texts =
            [&self.system, &self.user, &self.assistant, &self.context, &self.call, &self.wait, &self.session];
        let others =
            [self.tools.is_some(), self.parallel.is_some(), self.approval.is_some(), self.expect.is_some()];
        if texts.map(Option::is_some).into_iter().chain(others).filter(|given| *given).count() != 1 {
            return Err(
                "a step is one of system, user, assistant, context, tools, call, parallel, approval, wait, session and expect",
            );
        }
        let is_stray = (self.call.is_none() && (self.args.is_some() || self.answers().count() > 0))
            || (self.context.is_none() && (self.source.is_some() || self.name.is_some()))
            || (self.session.is_none() && (self.cwd.is_some() || self.parent.is_some()));
        match is_stray || self.answers().count() > 1 {
            true => Err(
                "`call` takes `args` and one of `result`, `error` and `refused`; `context` takes `source` and `name`; `session` takes `cwd` and `parent`",
            ),
            false => Ok(()),
        }
    }

    fn answers(&self) -> impl Iterator<Item = (&Json, Status)> {
        let answers =
            [(&self.result, Status::Ok), (&self.error, Status::Failed), (&self.refused, Status::Refused)];
        answers.into_iter().filter_map(|(answer, status)| Some((answer.as_ref()?, status)))
    }

    fn message(&self) -> Option<Kind> {
        let context =
            |text| Context { source: self.source.unwrap_or(Source::Content), name: self.name.clone(), text };
        let tool = |Tool { name, description, parameters }: &Tool| ToolDefinition {
            name: name.clone(),
            description: description.clone(),
            parameters: parameters.clone(),
            hints: Default::default(),
        };
        (self.system.clone().map(Kind::System))
            .or(self.user.clone().map(Kind::User))
            .or(self.assistant.clone().map(Kind::Assistant))
            .or(self.context.clone().map(context).map(Kind::Context))
            .or(self.tools.as_ref().map(|tools| Kind::Tools(tools.iter().map(tool).collect())))
    }
}
