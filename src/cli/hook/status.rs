//! Whether each agent's hook is really in force.

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use clap::{Parser, ValueEnum};
use jiff::Timestamp;
use serde::de::IgnoredAny;

use super::agents;
use super::flags::Flags;
use super::harness::Harness;
use super::mount::Installed;
use crate::cli::config::Config;
use crate::gate::Agent;
use crate::report::Inert;
use crate::store::gate::latest_decision;

/// The hooks of the agents that are installed, as one that starts in the working folder finds them.
pub struct Hooks(Vec<(&'static Harness, Standing)>);

/// What an installed hook runs with, by its own flags.
pub struct Setup {
    flags: Flags,
    config: Config,
    pub state: PathBuf,
}

enum Standing {
    Absent,
    /// With the time of its latest decision.
    InForce(PathBuf, Option<Timestamp>),
    Off(anyhow::Error),
}

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    flags: Flags,
}

impl Hooks {
    pub fn survey() -> Self {
        let harnesses = Agent::value_variants().iter().map(|agent| agents::harness(*agent));
        let present = harnesses.filter(|harness| (harness.folder)().is_some_and(|folder| folder.is_dir()));
        Self(present.map(|harness| (harness, standing(harness))).collect())
    }

    /// Leaves out the agents that have no hook.
    pub fn installed(mut self) -> Self {
        self.0.retain(|(_, standing)| !matches!(standing, Standing::Absent));
        self
    }

    pub fn any_is_off(&self) -> bool {
        self.0.iter().any(|(_, standing)| matches!(standing, Standing::Off(_)))
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.0.is_empty() {
            writeln!(out, "\nhooks")?;
        }
        for (Harness { agent, title, unseen, .. }, standing) in &self.0 {
            let state = match standing {
                Standing::Absent => format!("not installed: run `longwatch hook install {}`", agent.name()),
                Standing::Off(why) => format!("NOT IN FORCE: {why:#}"),
                Standing::InForce(file, None) => format!("in force, by {}; no decision yet", file.display()),
                Standing::InForce(file, Some(time)) => {
                    format!("in force, by {}; last decision {time:.0}", file.display())
                }
            };
            writeln!(out, "  {title:<12} {}", Inert(state))?;
            if !matches!(standing, Standing::Absent) {
                unseen.iter().try_for_each(|what| writeln!(out, "    cannot see {what}"))?;
            }
        }
        Ok(())
    }
}

impl Setup {
    pub fn of(hook: &Installed) -> anyhow::Result<Self> {
        // The agent's name stands where a program's would.
        let arguments = Arguments::try_parse_from(hook.command.iter().skip(2));
        let flags = arguments.ok().context("its command has a flag that is not known")?.flags;
        let config = flags.config.load()?;
        Ok(Self { state: flags.state.folder(&config)?, flags, config })
    }

    /// Fails if its rules do not load, or its mode holds nothing.
    fn check_judgement(&self) -> anyhow::Result<()> {
        self.flags.rules.transient_engine(&self.config)?;
        ensure!(self.config.gate.may_hold(), "`gate.mode` is `observe`, so it records calls and holds none");
        Ok(())
    }
}

pub fn is_in_force(harness: &Harness) -> bool {
    files(harness)
        .filter_map(|(file, text)| harness.find(file, &text))
        .any(|hook| check(harness, &hook).is_ok())
}

/// Fails with the reason if `hook` would not be run, or could not judge.
pub fn check(harness: &Harness, hook: &Installed) -> anyhow::Result<Setup> {
    if let Some(flaw) = hook.flaw {
        bail!("{} {flaw}, so install it again", hook.file.display());
    }
    let program = Path::new(hook.command.first().context("it has no command")?);
    ensure!(program.is_relative() || program.is_file(), "{} is gone, so install it again", program.display());
    let setup = Setup::of(hook)?;
    (harness.check)(hook).map(|()| setup)
}

fn standing(harness: &Harness) -> Standing {
    let files: Vec<_> = files(harness).collect();
    let is_our_json = |text: &str| text.contains("longwatch") && text.trim_start().starts_with('{');
    let damage = files.iter().filter(|(_, text)| is_our_json(text)).find_map(|(file, text)| {
        let error = serde_json::from_str::<IgnoredAny>(text).err()?;
        Some(anyhow!("{} is not JSON: {error}", file.display()))
    });
    let mut standing = damage.map_or(Standing::Absent, Standing::Off);
    for hook in files.into_iter().filter_map(|(file, text)| harness.find(file, &text)) {
        match check(harness, &hook).and_then(|setup| setup.check_judgement().map(|()| setup.state)) {
            Ok(state) => return Standing::InForce(hook.file, latest_decision(&state, harness.agent.name())),
            Err(why) => standing = Standing::Off(why),
        }
    }
    standing
}

/// The files that may hold the hook, with their text.
fn files(harness: &Harness) -> impl Iterator<Item = (PathBuf, String)> {
    let in_project = harness.project_files.iter().flat_map(path::absolute);
    let files = harness.user_file().into_iter().chain(in_project);
    files.filter_map(|file| fs::read_to_string(&file).ok().map(|text| (file, text)))
}
