//! `longwatch ship`: follows logs as they grow, and publishes them to the fleet.

use std::path::PathBuf;
use std::process::ExitCode;

use super::options::{ConfigFlag, LogFlags};

#[derive(clap::Args)]
pub struct Args {
    /// Files and folders, which need not exist yet [default: the config file's paths, or else the
    /// installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The folder for offsets [default: ~/.local/state/longwatch-ship]
    #[arg(long, value_name = "DIR")]
    state: Option<PathBuf>,

    #[command(flatten)]
    logs: LogFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

#[cfg(feature = "fleet")]
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    use super::options::StateFlag;
    use super::watch;

    let config = args.config.load()?;
    let (settings, host) = (config.fleet()?, config.fleet.host()?);
    // Not the default of `watch`, which may be running beside it for the gate.
    let state = match args.state.or_else(|| config.state.clone()) {
        Some(named) => named,
        None => StateFlag::default().folder(&config)?.with_file_name("longwatch-ship"),
    };
    let logs = watch::to_follow(watch::paths(args.paths, &config)?, &args.logs, &config, state)?;
    let store = crate::store::Store::create_as(&logs.state, "shipper")?;
    watch::logging::start(config.log_format, watch::logging::ALL);
    crate::fleet::shipper::run(store, logs, host, config.labels.clone(), settings).map(|()| ExitCode::SUCCESS)
}

#[cfg(not(feature = "fleet"))]
pub fn run(_: Args) -> anyhow::Result<ExitCode> {
    anyhow::bail!(super::config::NO_FLEET)
}
