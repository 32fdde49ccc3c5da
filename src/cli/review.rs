//! `longwatch review`: the review pages for plain logs. It is a daemon whose state ends with it.

use std::fs::{self, Permissions};
use std::net::SocketAddr;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::options::{self, ConfigFlag, LogFlags, RuleFlags};
use super::watch::{self, logging};
use crate::ingest::tail::Choice;
use crate::report::console;
use crate::serve;
use crate::store::Store;

#[derive(clap::Args)]
pub struct Args {
    /// Files and folders [default: the config file's paths, or else the
    /// installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The loopback address to serve on; port 0 is any free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:0")]
    listen: SocketAddr,

    #[command(flatten)]
    logs: LogFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    ensure!(args.listen.ip().is_loopback(), "`review` has no token, so it serves on loopback only");
    let mut config = args.config.load()?;
    config.nominates = false;
    logging::start(config.log_format, logging::UNREAD);
    let paths = options::paths_or_agents(options::paths_or_configured(&args.paths, &config))?;
    for path in &paths {
        fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    let state = tempfile::Builder::new()
        .prefix("longwatch-")
        .permissions(Permissions::from_mode(0o700))
        .tempdir()
        .context("cannot make a temporary folder")?;
    let logs = watch::to_follow((paths, Choice::Named), &args.logs, &config, state.path().to_owned())?;
    let mut store = Store::create(state.path())?;
    let engine = args.rules.engine(&config, store.hash_key()?)?;
    let options = serve::Options {
        logs,
        listen: args.listen,
        // Those of the config file are left out, so that old logs page nobody.
        settings: serve::Settings::default(),
        rules: None,
        #[cfg(feature = "fleet")]
        fleet: None,
        on_listening: |address| {
            console::note("triage is lost when this ends (Ctrl-C); `longwatch watch` keeps it");
            console::summary("serving", format_args!("http://{address}/"));
        },
    };
    serve::run(store, engine, options)?;
    state.close().context("cannot remove the temporary folder, which quotes the logs")?;
    Ok(ExitCode::SUCCESS)
}
