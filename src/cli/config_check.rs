//! `longwatch config check`: does all that `watch` does with the config file, short of starting.

use std::process::ExitCode;

use super::options::{ConfigFlag, LogFlags, RuleFlags};
use super::watch::DEFAULT_ADDRESS;
use crate::report::{console, count};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check the config file, the environment, and the rules and secrets that they name
    Check(ConfigFlag),
}

pub fn run(Command::Check(flag): Command) -> anyhow::Result<ExitCode> {
    let config = flag.load()?;
    let (settings, listen) = (config.service()?, config.listen.unwrap_or(DEFAULT_ADDRESS));
    settings.check(listen)?;
    config.check_fleet()?;
    LogFlags::default().exclusions(&config)?;
    let engine = RuleFlags::default().transient_engine(&config)?;
    config.gate.check(engine.rules()).map_err(anyhow::Error::msg)?;
    engine.rules().warnings().iter().for_each(console::warning);
    let rules = engine.rules().list().count();
    for path in config.paths.iter().filter(|path| !path.exists()) {
        console::warning(format_args!("{} is not there, and will be waited for", path.display()));
    }
    if let Some(model) = config.try_second_opinion()? {
        console::note(format_args!("{model} gives a second opinion"));
    }
    let file =
        config.file.map_or("the defaults, as there is no config file".into(), |it| it.display().to_string());
    let (rules, sinks) = (count(rules as u64, "rule"), count(settings.sinks.len() as u64, "sink"));
    let access = if settings.token.is_some() { "with" } else { "without" };
    console::summary("checked", format_args!("{file}: {rules}, {sinks}, {listen} {access} a token"));
    Ok(ExitCode::SUCCESS)
}
