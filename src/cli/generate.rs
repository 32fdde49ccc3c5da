//! `longwatch generate`: prints shell completions or the man page.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::report;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print completions for a shell
    Completions {
        /// The shell that is to load them
        shell: Shell,
    },
    /// Print the man page, in roff
    Man,
}

pub fn run(what: Command, command: clap::Command) -> anyhow::Result<ExitCode> {
    let (mut command, mut text) = (command.disable_help_subcommand(true), Vec::new());
    match what {
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut command, "longwatch", &mut text)
        }
        Command::Man => {
            command.build();
            let man = Man::new(command.clone());
            man.render_title(&mut text)?;
            man.render_name_section(&mut text)?;
            man.render_synopsis_section(&mut text)?;
            man.render_options_section(&mut text)?;
            describe_subcommands(&command, &mut text)?;
        }
    }
    report::to_stdout(|out| out.write_all(&text)).context("cannot write")?;
    Ok(ExitCode::SUCCESS)
}

/// Gives each subcommand a section, so that there is one page to install.
fn describe_subcommands(parent: &clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands().filter(|command| !command.is_hide_set()) {
        let (man, mut parts) = (Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut parts)?;
        if !command.has_subcommands() {
            man.render_synopsis_section(&mut parts)?;
            man.render_options_section(&mut parts)?;
        }
        writeln!(out, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
        for line in String::from_utf8_lossy(&parts).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
        describe_subcommands(command, out)?;
    }
    Ok(())
}
