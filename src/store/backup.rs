//! A state folder as one zip file: `version`, `rows`, and the other files under `files/`.
//!
//! `rows` is each key and each value after its length. That is independent of sled, so a backup
//! also outlasts a store that sled can no longer open.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use anyhow::{Context, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::audit::{Census, Tenants};
use super::{Row, Store, folder};

const VERSION: &str = "version";
const ROWS: &str = "rows";
const FILES: &str = "files";

/// A backup, open for reading.
pub struct Backup(ZipArchive<BufReader<File>>);

impl Store {
    /// Writes all that is stored to the new file `path`.
    pub fn back_up(&self, path: &Path) -> anyhow::Result<()> {
        let file = create_private(path).with_context(|| format!("cannot create {}", path.display()))?;
        self.write_backup(file).inspect_err(|_| drop(fs::remove_file(path)))
    }

    fn write_backup(&self, file: File) -> anyhow::Result<()> {
        // The daemon judges nothing meanwhile, so speed counts for more than size.
        let options =
            SimpleFileOptions::default().compression_level(Some(1)).large_file(true).unix_permissions(0o600);
        let mut zip = ZipWriter::new(BufWriter::new(&file));
        zip.start_file(VERSION, options)?;
        writeln!(zip, "{}", folder::VERSION)?;
        zip.start_file(ROWS, options)?;
        for row in self.rows(&[], &[]) {
            let (key, value) = row?;
            let length = |part: &[u8]| (part.len() as u64).to_be_bytes();
            zip.write_all(&[&length(&key)[..], &key, &length(&value), &value].concat())?;
        }
        for entry in folder::other_files(&self.folder) {
            let path = entry?.into_path();
            let mut other = match File::open(&path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                other => other.with_context(|| format!("cannot read {}", path.display()))?,
            };
            zip.start_file(format!("{FILES}/{}", path.strip_prefix(&self.folder)?.display()), options)?;
            io::copy(&mut other, &mut zip)?;
        }
        zip.finish()?.flush()?;
        Ok(file.sync_all()?)
    }
}

impl Backup {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let mut zip = ZipArchive::new(BufReader::new(File::open(path)?)).context("it is no backup")?;
        let version = io::read_to_string(zip.by_name(VERSION).context("it is no backup")?.take(16))?;
        let version: u32 = version.trim().parse().context("it names no version")?;
        ensure!(version <= folder::VERSION, "it was written by a newer longwatch");
        Ok(Self(zip))
    }

    /// Checks every checksum and every row.
    pub fn verify<T: Tenants>(&mut self) -> anyhow::Result<Census> {
        let mut census = Census::default();
        for row in rows(self.0.by_name(ROWS)?) {
            census.check::<T>(&row?).map_err(anyhow::Error::msg)?;
        }
        for index in 0..self.0.len() {
            let mut entry = self.0.by_index(index)?;
            ensure!(entry.enclosed_name().is_some(), "it holds a path that leads out of the state folder");
            io::copy(&mut entry, &mut io::sink())?;
        }
        Ok(census)
    }

    /// Makes a state folder of `state`, which must be empty or absent.
    pub fn restore(&mut self, state: &Path) -> anyhow::Result<()> {
        let is_empty = fs::read_dir(state).map_or(true, |mut entries| entries.next().is_none());
        ensure!(
            is_empty,
            "{} is not empty: give another --state, or stop its daemon and move it aside",
            state.display()
        );
        let mut store = Store::create(state)?;
        for index in 0..self.0.len() {
            let mut entry = self.0.by_index(index)?;
            let name = entry.enclosed_name().filter(|name| !name.iter().any(|part| part == ".."));
            let Some(name) = name.as_deref().and_then(|name| name.strip_prefix(FILES).ok()) else { continue };
            let path = state.join(name);
            path.parent().map(folder::make_private).transpose()?;
            let mut file = create_private(&path)?;
            io::copy(&mut entry, &mut file)?;
            file.sync_all()?;
        }
        let rows = rows(self.0.by_name(ROWS)?);
        Ok(store.replace(rows.map(|row| row.map_err(|error| super::Error::Io(state.to_owned(), error))))?)
    }
}

/// Creates a file that only its owner can read. One that exists is never overwritten.
pub fn create_private(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).mode(0o600).open(path)
}

pub(super) fn rows(entry: impl Read) -> impl Iterator<Item = io::Result<Row>> {
    let mut input = BufReader::new(entry);
    let mut next = move || {
        let at_end = input.fill_buf()?.is_empty();
        if at_end { Ok(None) } else { Ok(Some((part(&mut input)?, part(&mut input)?))) }
    };
    std::iter::from_fn(move || next().transpose())
}

/// The length is not trusted with an allocation.
fn part(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let (mut length, mut bytes) = ([0; 8], Vec::new());
    input.read_exact(&mut length)?;
    let length = u64::from_be_bytes(length);
    match input.take(length).read_to_end(&mut bytes)? as u64 == length {
        true => Ok(bytes),
        false => Err(io::ErrorKind::UnexpectedEof.into()),
    }
}
