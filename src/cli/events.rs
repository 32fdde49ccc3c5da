//! `longwatch events`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use crate::formats::{End, EventLine, Item, Reader};

#[derive(clap::Args)]
pub struct Args {
    paths: Vec<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    for path in args.paths {
        let mut items = Vec::new();
        let mut reader = Reader::new(path.to_string_lossy().into(), None);
        reader.feed(&std::fs::read(&path)?, End::Closed, &mut |item| items.push(item));
        for item in items {
            match item {
                Item::Event(event) => writeln!(out, "{}", serde_json::to_string(&EventLine::from(event))?)?,
                Item::Skipped(skipped) => eprintln!("{}: {}", skipped.place, skipped.detail),
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
