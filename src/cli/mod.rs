//! The command line: one file per subcommand.

mod approve;
mod backtest;
mod config;
mod config_check;
mod doctor;
mod events;
mod explain;
mod export;
mod findings;
mod generate;
mod hook;
mod incidents;
mod options;
mod packets;
mod profile;
mod review;
mod rules;
mod scan;
mod search;
mod sessions;
mod ship;
mod show;
mod store;
mod test_alert;
mod triage;
mod watch;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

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
    /// Follow logs as they grow, and publish them to a fleet
    Ship(ship::Args),
    /// Print the findings that `watch` has stored
    Findings(findings::Args),
    /// Print the stored incidents: the findings that have one cause
    Incidents(incidents::Args),
    /// Print the events that logs hold, as JSON lines
    Events(events::Args),
    /// Print what a second opinion would be sent, and send nothing
    Packets(packets::Args),
    /// Check, test or list rules
    #[command(subcommand)]
    Rules(rules::Command),
    /// Sign an approval that meets one requirement once
    Approve(approve::Args),
    /// Show which logs are found and understood, and what is skipped
    Doctor(doctor::Args),
    /// Show one stored finding, with the steps around its witness
    Explain(explain::OneFinding),
    /// List the stored sessions
    Sessions(sessions::Args),
    /// Print a stored session's steps
    Show(show::Args),
    /// Find every session that saw or used a value
    Search(search::Args),
    /// Write an incident as HTML or Markdown, or findings as CSV
    #[command(subcommand)]
    Export(export::Command),
    /// Confirm, dismiss or suppress stored findings
    #[command(subcommand)]
    Triage(triage::Command),
    /// Serve the review pages for finished logs
    Review(review::Args),
    /// Show which findings a change of rules adds and removes
    Backtest(backtest::Args),
    /// Show how models behave on each axis of risk, or compare two
    Profile(profile::Args),
    /// Answer an agent's pre-tool hook, or install it
    #[command(subcommand)]
    Hook(hook::Command),
    /// Check the config file
    #[command(subcommand)]
    Config(config_check::Command),
    /// Back up, restore or verify the state folder
    #[command(subcommand)]
    Store(store::Command),
    /// Raise a test finding, to prove that alerts arrive
    TestAlert(test_alert::Args),
    /// Print shell completions or the man page
    #[command(subcommand)]
    Generate(generate::Command),
}

/// Runs the command in the process's arguments.
pub fn main() -> ExitCode {
    let done = match Cli::parse().command {
        Command::Scan(args) => scan::run(args),
        Command::Watch(args) => watch::run(args),
        Command::Ship(args) => ship::run(args),
        Command::Findings(args) => findings::run(args),
        Command::Incidents(args) => incidents::run(args),
        Command::Events(args) => events::run(args),
        Command::Packets(args) => packets::run(args),
        Command::Rules(command) => rules::run(command),
        Command::Approve(args) => approve::run(args),
        Command::Doctor(args) => doctor::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Sessions(args) => sessions::run(args),
        Command::Show(args) => show::run(args),
        Command::Search(args) => search::run(args),
        Command::Export(command) => export::run(command),
        Command::Triage(command) => triage::run(command),
        Command::Review(args) => review::run(args),
        Command::Backtest(args) => backtest::run(args),
        Command::Profile(args) => profile::run(args),
        Command::Hook(command) => hook::run(command),
        Command::Config(command) => config_check::run(command),
        Command::Store(command) => store::run(command),
        Command::TestAlert(args) => test_alert::run(args),
        Command::Generate(command) => generate::run(command, Cli::command()),
    };
    done.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}
