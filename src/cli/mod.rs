//! The command line: one file per subcommand.

mod config;
mod doctor;
mod events;
mod findings;
mod options;
mod scan;
mod watch;

mod approve;
mod rules;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Finds what no check of one message can see in AI agents' logs: delayed triggers, and actions
/// taken before their evidence.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Judge finished logs and print the findings
    Scan(scan::Args),
    /// Follow logs as they grow, store findings and serve metrics
    Watch(watch::Args),
    /// Print the findings that `watch` has stored
    Findings(findings::Args),
    /// Print the events that logs hold, as JSON lines
    Events(events::Args),
    /// Check, test or list rules
    Rules(rules::Args),
    /// Sign an approval that meets one requirement once
    Approve(approve::Args),
    /// Show which logs are found and understood, and what is skipped
    Doctor(doctor::Args),
}

/// Runs the command in the process's arguments.
pub fn main() -> ExitCode {
    let done = match Cli::parse().command {
        Command::Scan(args) => scan::run(args),
        Command::Watch(args) => watch::run(args),
        Command::Findings(args) => findings::run(args),
        Command::Events(args) => events::run(args),
        Command::Rules(args) => rules::run(args),
        Command::Approve(args) => approve::run(args),
        Command::Doctor(args) => doctor::run(args),
    };
    done.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}
