//! `longwatch watch`: follows logs as they grow, stores findings and serves metrics.

pub(super) mod logging;
mod parent;

use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};

use super::config::Config;
use super::options::{self, ConfigFlag, LogFlags, RuleFlags, StateFlag};
use crate::engine::Engine;
use crate::ingest::discover;
use crate::ingest::tail::{self, Choice};
use crate::serve::{self, Role, RuleSource};
use crate::store::Store;

pub const DEFAULT_ADDRESS: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 9464));

#[derive(clap::Args)]
pub struct Args {
    /// Files and folders, which need not exist yet [default: the config file's paths, or else the
    /// installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    state: StateFlag,

    /// Where to serve metrics and the review pages; beyond loopback this needs a token
    /// [default: 127.0.0.1:9464]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,

    /// Take input from the fleet's NATS server, and follow no logs
    #[arg(long, value_name = "ROLE", conflicts_with_all = ["paths", "exclude", "format"])]
    fleet: Option<Role>,

    /// Serve this parent process alone, as the Python package has it: follow no logs, print the URL,
    /// keep no state unless --state is given, and stop when the parent ends
    #[arg(long, value_name = "PID", hide = true, conflicts_with_all = ["paths", "fleet"])]
    child_of: Option<u32>,

    #[command(flatten)]
    logs: LogFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

/// The rules of the flags and of the config file, which is read again for its part in them.
struct ConfiguredRules {
    flags: RuleFlags,
    file: ConfigFlag,
    config: Config,
    /// What the daemon was started with.
    running: Config,
    served: serve::Settings,
    key: [u8; 16],
    /// The configured folders that have yet to hold a rule file.
    empty: Vec<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let config = args.config.load()?;
    #[cfg(feature = "fleet")]
    let fleet = args.fleet.map(|role| config.fleet().map(|settings| (role, settings))).transpose()?;
    #[cfg(not(feature = "fleet"))]
    anyhow::ensure!(args.fleet.is_none(), super::config::NO_FLEET);
    let takes_no_logs = args.fleet.is_some() || args.child_of.is_some();
    let paths = if takes_no_logs { (Vec::new(), Choice::Named) } else { paths_or_none(args.paths, &config)? };
    let scratch = (args.child_of.is_some() && args.state.state.is_none())
        .then(|| tempfile::Builder::new().prefix("longwatch-").tempdir())
        .transpose()
        .context("cannot make a temporary state folder")?;
    let state = scratch.as_ref().map_or_else(|| args.state.folder(&config), |it| Ok(it.path().into()))?;
    let logs = to_follow(paths, &args.logs, &config, state)?;
    let (mut settings, listen) =
        (config.service()?, args.listen.or(config.listen).unwrap_or(DEFAULT_ADDRESS));
    // A worker only nominates, so it needs no key.
    if args.fleet != Some(Role::Worker) {
        settings.second_opinion = config.second_opinion()?;
    }
    let mut store = Store::create_as(&logs.state, args.fleet.map_or("local", Into::into))?;
    let key = store.hash_key()?;
    let (running, served) = (config.clone(), settings.clone());
    // The usual config file's sinks are the service's, and a test suite must not page through them.
    if args.child_of.is_some() && args.config.config.is_none() {
        settings.sinks.clear();
    }
    let engine = args.rules.engine(&config, key)?;
    logging::start(config.log_format, logging::ALL);
    let empty = config.empty_rule_folders();
    if logs.choice == Choice::Usual && discover::agent_folders().is_empty() {
        tracing::info!(
            "found no agent's logs; until there are some, only spans and posted events are judged"
        );
    }
    empty.iter().for_each(|folder| tracing::warn!(?folder, "this folder holds no rule file yet"));
    let rules = Box::new(ConfiguredRules {
        flags: args.rules,
        file: args.config,
        config,
        running,
        served,
        key,
        empty,
    });
    args.child_of.map(parent::stop_with).transpose()?;
    let options = serve::Options {
        logs,
        listen,
        settings,
        rules: Some(rules),
        #[cfg(feature = "fleet")]
        fleet,
        on_listening: if args.child_of.is_some() { parent::announce } else { drop },
    };
    serve::run(store, engine, options).map(|()| ExitCode::SUCCESS)
}

/// The paths that were `named`, or else those of the config file, or else every agent's usual
/// folders: one may be installed tomorrow.
pub(super) fn paths(named: Vec<PathBuf>, config: &Config) -> anyhow::Result<(Vec<PathBuf>, Choice)> {
    let named = options::paths_or_configured(&named, config);
    if !named.is_empty() {
        return Ok((named, Choice::Named));
    }
    options::paths_or_agents(named)?;
    Ok(usual_folders())
}

/// The same where no agent need be installed, since spans and posted events come from no log.
fn paths_or_none(named: Vec<PathBuf>, config: &Config) -> anyhow::Result<(Vec<PathBuf>, Choice)> {
    let has_none = named.is_empty() && config.paths.is_empty() && discover::agent_folders().is_empty();
    if has_none { Ok(usual_folders()) } else { paths(named, config) }
}

fn usual_folders() -> (Vec<PathBuf>, Choice) {
    (discover::known_folders().into_iter().map(|(_, folder)| folder).collect(), Choice::Usual)
}

pub(super) fn to_follow(
    (paths, choice): (Vec<PathBuf>, Choice),
    flags: &LogFlags,
    config: &Config,
    state: PathBuf,
) -> anyhow::Result<tail::Options> {
    Ok(tail::Options {
        // Checkpoints must mean the same from whichever folder the next start is made.
        roots: paths.iter().map(path::absolute).collect::<Result<_, _>>()?,
        choice,
        exclude: flags.exclusions(config)?,
        format: flags.format,
        state: path::absolute(state)?,
    })
}

impl RuleSource for ConfiguredRules {
    fn paths(&self) -> Vec<PathBuf> {
        let file = self.file.config.clone().or_else(Config::default_file);
        file.iter().chain(&self.config.rule_paths).chain(&self.flags.rules).cloned().collect()
    }

    fn load(&mut self) -> anyhow::Result<Engine> {
        self.config = self.file.load()?;
        match self.config.awaiting_restart(&self.running, &self.served) {
            Ok(keys) if keys.is_empty() => {}
            Ok(keys) => tracing::warn!(keys = keys.join(", "), "a restart is needed to apply these keys"),
            Err(error) => tracing::warn!(error = format!("{error:#}"), "a restart would fail on this config"),
        }
        // A mount that failed must not pass for rules that were withdrawn.
        let empty = self.config.empty_rule_folders();
        if let Some(emptied) = empty.iter().find(|folder| !self.empty.contains(folder)) {
            bail!("{}: holds no .yaml or .yml file", emptied.display());
        }
        self.flags.engine(&self.config, self.key).inspect(|_| self.empty = empty)
    }
}
