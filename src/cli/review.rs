//! `longwatch review`: the review pages for plain logs. It is a daemon whose state ends with it.

use std::fs::{self, DirBuilder};
use std::net::{Ipv4Addr, SocketAddr};
use std::os::unix::fs::DirBuilderExt;
use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::Context;

use super::options::{self, ConfigFlag, LogFlags, RuleFlags};
use crate::ingest::tail;
use crate::report::console;
use crate::serve;
use crate::store::Store;

#[derive(clap::Args)]
pub struct Args {
    /// Files and folders [default: the installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The port on 127.0.0.1 [default: a free one]
    #[arg(long, default_value_t = 0, hide_default_value = true)]
    port: u16,

    #[command(flatten)]
    logs: LogFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

/// A private folder that is removed when dropped.
struct Scratch(PathBuf);

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let config = args.config.load()?;
    let paths = options::paths_or_agents(args.paths)?;
    for path in &paths {
        fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    let state = Scratch::new().context("cannot make a temporary folder")?;
    let logs = tail::Options {
        roots: paths.iter().map(path::absolute).collect::<Result<_, _>>()?,
        exclude: args.logs.exclusions(&config)?,
        format: args.logs.format,
        state: state.0.clone(),
    };
    let mut store = Store::create(&state.0)?;
    let engine = args.rules.engine(&config, store.hash_key()?)?;
    // The config file's settings for the daemon are left out, so that old logs page nobody.
    let mut options = serve::Options::new(logs, SocketAddr::from((Ipv4Addr::LOCALHOST, args.port)));
    options.on_listening = Box::new(|address| {
        console::note("triage is lost when this ends (Ctrl-C); `longwatch watch` keeps it");
        console::summary("serving", format_args!("http://{address}/"));
    });
    serve::run(store, engine, options).map(|()| ExitCode::SUCCESS)
}

impl Scratch {
    fn new() -> std::io::Result<Self> {
        let name = format!("longwatch-{:016x}", getrandom::u64().map_err(std::io::Error::other)?);
        let folder = path::absolute(std::env::temp_dir())?.join(name);
        DirBuilder::new().mode(0o700).create(&folder).map(|()| Self(folder))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if let Err(error) = fs::remove_dir_all(&self.0) {
            console::warning(format_args!(
                "cannot remove {}, which quotes the logs: {error}",
                self.0.display()
            ));
        }
    }
}
