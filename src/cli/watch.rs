//! `longwatch watch`: follows logs as they grow, stores findings and serves metrics.

use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use etcetera::BaseStrategy;
use tracing_subscriber::EnvFilter;

use super::config::Config;
use super::options::{self, ConfigFlag, LogFlags, RuleFlags};
use crate::ingest::tail;
use crate::serve;
use crate::store::Store;

const DEFAULT_ADDRESS: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 9464));

#[derive(clap::Args)]
pub struct Args {
    /// Files and folders, which need not exist yet [default: the installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    state: StateFlag,

    /// Where to serve /metrics and /healthz [default: 127.0.0.1:9464]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,

    #[command(flatten)]
    logs: LogFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

/// Where the daemon keeps its state.
#[derive(clap::Args)]
pub struct StateFlag {
    /// The folder for offsets, ledgers and findings [default: ~/.local/state/longwatch]
    #[arg(long, value_name = "DIR")]
    state: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let config = args.config.load()?;
    let paths =
        options::paths_or_agents(if args.paths.is_empty() { config.paths.clone() } else { args.paths })?;
    let options = tail::Options {
        // Checkpoints must mean the same from whichever folder the next start is made.
        roots: paths.iter().map(path::absolute).collect::<Result<_, _>>()?,
        exclude: args.logs.exclusions(&config)?,
        format: args.logs.format,
        state: path::absolute(args.state.folder(&config)?)?,
    };
    let mut store = Store::create(&options.state)?;
    let engine = args.rules.engine(&config, store.hash_key()?)?;
    start_logging();
    let listen = args.listen.or(config.listen).unwrap_or(DEFAULT_ADDRESS);
    serve::run(
        store,
        engine,
        serve::Options { settings: config.daemon(), ..serve::Options::new(options, listen) },
    )?;
    Ok(ExitCode::SUCCESS)
}

impl StateFlag {
    pub fn folder(&self, config: &Config) -> anyhow::Result<PathBuf> {
        let default = || Some(etcetera::choose_base_strategy().ok()?.state_dir()?.join("longwatch"));
        let named = self.state.as_ref().or(config.state.as_ref()).cloned();
        named.or_else(default).context("there is no home folder to keep state in, so give --state")
    }
}

fn start_logging() {
    let filter =
        EnvFilter::try_from_env("LONGWATCH_LOG").unwrap_or_else(|_| EnvFilter::new("longwatch=info"));
    let colour = io::stderr().is_terminal();
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .with_ansi(colour)
        .with_target(false)
        .init();
}
