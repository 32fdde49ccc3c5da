//! `longwatch store`: backs up, restores and verifies a state folder, through its daemon if one runs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;

use super::options::StoreFlags;
use crate::ingest::tail::Checkpoint;
use crate::ipc::Client;
use crate::report::{console, count};
use crate::serve::control;
use crate::store::{self, Backup, RowCounts, Store};

/// The daemon answers only once it has read the whole store.
const PATIENCE: Duration = Duration::from_secs(60 * 60);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the whole state to a new file
    Backup {
        /// The backup to write
        file: PathBuf,
        #[command(flatten)]
        store: StoreFlags,
    },
    /// Make a state folder, which must be empty or absent, from a backup
    Restore {
        /// The backup to read
        file: PathBuf,
        #[command(flatten)]
        store: StoreFlags,
    },
    /// Read everything in the state folder, or in a backup, and say whether it is sound
    Verify {
        /// A backup, to verify in place of the state folder
        file: Option<PathBuf>,
        #[command(flatten)]
        store: StoreFlags,
    },
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    let (verb, counts) = match command {
        Command::Backup { file, store } => {
            back_up(&store.folder()?, &file)?;
            ("backed up", open(&file)?.1)
        }
        Command::Restore { file, store } => {
            let (mut backup, counts) = open(&file)?;
            backup.restore(&store.folder()?)?;
            console::note(
                "to keep later decisions, copy triage.jsonl and decisions.jsonl* from the old folder",
            );
            ("restored", counts)
        }
        Command::Verify { file: Some(file), .. } => ("verified", open(&file)?.1),
        Command::Verify { file: None, store } => ("verified", verify(&store.folder()?)?),
    };
    let RowCounts { rows, logs, sessions, findings, set_aside, lost_steps, lost_lines } = counts;
    let losses = [
        (set_aside, "record", "of ledgers could not be read, and were set aside"),
        (lost_steps, "step", "kept for review cannot be read from steps/"),
        (lost_lines, "line", "of triage.jsonl or decisions.jsonl cannot be read"),
    ];
    for (number, noun, what) in losses.into_iter().filter(|&(number, ..)| number > 0) {
        console::warning(format_args!("{} {what}", count(number, noun)));
    }
    let parts = [(findings, "finding"), (sessions, "session"), (logs, "log")]
        .map(|(number, noun)| count(number, noun));
    console::summary(verb, format_args!("{}, in {}", parts.join(", "), count(rows, "row")));
    Ok(ExitCode::SUCCESS)
}

fn back_up(state: &Path, file: &Path) -> anyhow::Result<()> {
    let Ok(daemon) = Client::connect(state) else { return Store::open(state)?.begin_backup()?.write(file) };
    let draft = state.join(daemon.timeout(PATIENCE).post::<String>(control::BACKUP, &())?);
    let copied = copy(&draft, file).with_context(|| format!("cannot create {}", file.display()));
    fs::remove_file(draft).ok();
    copied
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let (mut source, mut file) = (File::open(from)?, store::create_private(to)?);
    io::copy(&mut source, &mut file).and_then(|_| file.sync_all()).inspect_err(|_| drop(fs::remove_file(to)))
}

fn verify(state: &Path) -> anyhow::Result<RowCounts> {
    match Client::connect(state) {
        Ok(daemon) => daemon.timeout(PATIENCE).get(control::VERIFY),
        Err(_) => Ok(Store::open(state)?.verify::<Checkpoint>()?),
    }
}

/// A backup that has been verified.
fn open(file: &Path) -> anyhow::Result<(Backup, RowCounts)> {
    let verified = Backup::open(file)
        .and_then(|mut backup| backup.verify::<Checkpoint>().map(|counts| (backup, counts)));
    verified.with_context(|| format!("cannot use the backup {}", file.display()))
}
