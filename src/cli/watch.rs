//! `longwatch watch`: follows logs as they grow, stores findings and serves metrics.

pub(super) mod logging;

use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::path::{self, PathBuf};
use std::process::ExitCode;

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
    running: (Config, serve::Settings),
    key: [u8; 16],
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let config = args.config.load()?;
    #[cfg(feature = "fleet")]
    let fleet = args.fleet.map(|role| config.fleet().map(|settings| (role, settings))).transpose()?;
    #[cfg(not(feature = "fleet"))]
    anyhow::ensure!(args.fleet.is_none(), super::config::NO_FLEET);
    let paths = if args.fleet.is_some() { (Vec::new(), Choice::Named) } else { paths(args.paths, &config)? };
    let logs = to_follow(paths, &args.logs, &config, args.state.folder(&config)?)?;
    let (mut settings, listen) =
        (config.service()?, args.listen.or(config.listen).unwrap_or(DEFAULT_ADDRESS));
    // A worker only nominates, so it needs no key.
    if args.fleet != Some(Role::Worker) {
        settings.second_opinion = config.second_opinion()?;
    }
    let mut store = Store::create_as(&logs.state, args.fleet.map_or("local", Into::into))?;
    let key = store.hash_key()?;
    let running = (config.clone(), settings.clone());
    let engine = args.rules.engine(&config, key)?;
    logging::start(config.log_format);
    let rules = Box::new(ConfiguredRules { flags: args.rules, file: args.config, config, running, key });
    let options = serve::Options {
        logs,
        listen,
        settings,
        rules: Some(rules),
        #[cfg(feature = "fleet")]
        fleet,
        on_listening: drop,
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
    Ok((discover::known_folders().into_iter().map(|(_, folder)| folder).collect(), Choice::Usual))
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
        file.into_iter().chain(self.flags.sources(&self.config).paths).collect()
    }

    fn load(&mut self) -> anyhow::Result<Engine> {
        self.config = self.file.load()?;
        match self.config.awaiting_restart(&self.running.0, &self.running.1) {
            Ok(keys) if keys.is_empty() => {}
            Ok(keys) => tracing::warn!(keys = keys.join(", "), "a restart is needed to apply these keys"),
            Err(error) => tracing::warn!(error = format!("{error:#}"), "a restart would fail on this config"),
        }
        self.flags.engine(&self.config, self.key)
    }
}
