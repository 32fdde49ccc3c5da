//! A state folder as one zip file: `version`, `rows`, and the other files under `files/`.
//!
//! `rows` is each key and each value after its length. That is independent of sled, so a backup
//! also outlasts a store that sled can no longer open.
//!
//! To shorten the stop for a restore, restore beforehand with `--state NEW`, and swap the folders. Keep the
//! old path, since an installed hook names it.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::audit::{Audit, ForeignRows, RowCounts};
use super::error::Error;
use super::keys::Row;
use super::reader::Reader;
use super::review::Segments;
use super::writer::Store;
use super::{database, folder, migration};

const VERSION: &str = "version";
const ROWS: &str = "rows";
const FILES: &str = "files";

/// A backup, open for reading.
pub struct Backup {
    zip: ZipArchive<BufReader<File>>,
    version: u32,
}

/// The state at one commit, yet to be written.
pub struct PendingBackup {
    /// Hard links to `files`, by their index, which outlast a rotation or a removal.
    links: TempDir,
    /// The names and lengths of the files beside the store, but for steps.
    files: Vec<(PathBuf, u64)>,
    snapshot: Reader,
}

impl Store {
    /// Notes the state at the latest commit, which is quick.
    pub fn begin_backup(&self) -> anyhow::Result<PendingBackup> {
        folder::role(self.folder())?;
        let links = tempfile::Builder::new().prefix(folder::BACKUP_PREFIX).tempdir_in(self.folder())?;
        let mut files = Vec::new();
        let is_left_out = |name: &str| database::owns(name) || folder::owns(name) || name == Segments::FOLDER;
        for path in files_under(self.folder(), is_left_out) {
            let (path, link) = (path?, links.path().join(files.len().to_string()));
            if unless_gone(fs::hard_link(&path, &link), &path)?.is_some() {
                files.push((path, link.metadata()?.len()));
            }
        }
        Ok(PendingBackup { links, files, snapshot: self.snapshot() })
    }
}

impl PendingBackup {
    /// Writes the new file `path`, on any thread, while commits go on.
    pub fn write(self, path: &Path) -> anyhow::Result<()> {
        let file = create_private(path).with_context(|| format!("cannot create {}", path.display()))?;
        self.write_zip(file).inspect_err(|_| drop(fs::remove_file(path)))
    }

    fn write_zip(self, file: File) -> anyhow::Result<()> {
        // All that is overwritten meanwhile is held in memory, so speed counts for more than size.
        let options =
            SimpleFileOptions::default().compression_level(Some(1)).large_file(true).unix_permissions(0o600);
        let (mut zip, state) = (ZipWriter::new(BufWriter::new(&file)), self.snapshot.folder());
        zip.start_file(VERSION, options)?;
        writeln!(zip, "{}", folder::VERSION)?;
        zip.start_file(ROWS, options)?;
        self.snapshot.each_row(|(key, value)| {
            let length = |part: &[u8]| (part.len() as u64).to_be_bytes();
            anyhow::Ok(zip.write_all(&[&length(&key)[..], &key, &length(&value), &value].concat())?)
        })?;
        let mut add = |path: &Path, source: &Path, length| {
            let Some(source) = unless_gone(File::open(source), path)? else { return Ok(()) };
            zip.start_file(format!("{FILES}/{}", path.strip_prefix(state)?.display()), options)?;
            anyhow::Ok(io::copy(&mut source.take(length), &mut zip).map(drop)?)
        };
        for (index, (path, length)) in self.files.iter().enumerate() {
            add(path, &self.links.path().join(index.to_string()), *length)?;
        }
        // Later steps do no harm: a session's row says how many count.
        for path in files_under(&state.join(Segments::FOLDER), |_| false) {
            let path = path?;
            add(&path, &path, u64::MAX)?;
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
        Ok(Self { zip, version })
    }

    /// Checks every checksum and every row.
    pub fn verify<T: ForeignRows>(&mut self) -> anyhow::Result<RowCounts> {
        let mut audit = Audit::default();
        for row in self.rows()? {
            audit.check::<T>(&row?).map_err(anyhow::Error::msg)?;
        }
        for index in 0..self.zip.len() {
            let mut entry = self.zip.by_index(index)?;
            ensure!(entry.enclosed_name().is_some(), "it holds a path that leads out of the state folder");
            io::copy(&mut entry, &mut io::sink())?;
        }
        Ok(audit.counts)
    }

    /// Makes a state folder of `state`, which must be empty, absent, or left by a restore that was cut short.
    pub fn restore(&mut self, state: &Path) -> anyhow::Result<()> {
        let is_empty = fs::read_dir(state).map_or(true, |mut entries| entries.next().is_none());
        let mark = state.join(folder::RESTORE_MARK);
        ensure!(
            is_empty || mark.exists(),
            "{} is not empty: give another --state, or stop its daemon and move it aside",
            state.display()
        );
        let claim = folder::make_private(state)
            .and_then(|()| File::options().append(true).create(is_empty).open(&mark))
            .map_err(|error| Error::Io(state.to_owned(), error))?;
        claim.try_lock().map_err(|_| Error::Locked(state.to_owned()))?;
        for left in fs::read_dir(state)?.flatten().map(|entry| entry.path()).filter(|path| *path != mark) {
            fs::remove_file(&left).or_else(|_| fs::remove_dir_all(&left))?;
        }
        let mut store = folder::prepare(state).and_then(|()| Store::open_even_half_restored(state))?;
        for index in 0..self.zip.len() {
            let mut entry = self.zip.by_index(index)?;
            let name = entry.enclosed_name().filter(|name| !name.iter().any(|part| part == ".."));
            let Some(name) = name.as_deref().and_then(|name| name.strip_prefix(FILES).ok()) else { continue };
            let path = state.join(name);
            path.parent().map(folder::make_private).transpose()?;
            let mut file = create_private(&path)?;
            io::copy(&mut entry, &mut file)?;
            file.sync_all()?;
        }
        let rows = self.rows()?;
        store.replace(rows.map(|row| row.map_err(|error| Error::Io(state.to_owned(), error))))?;
        Ok(fs::remove_file(mark).and_then(|()| File::open(state)?.sync_all())?)
    }

    /// As this version would have written them.
    pub(super) fn rows(&mut self) -> anyhow::Result<impl Iterator<Item = io::Result<Row>>> {
        let (mut input, version) = (BufReader::new(self.zip.by_name(ROWS)?), self.version);
        let mut next = move || {
            let at_end = input.fill_buf()?.is_empty();
            if at_end {
                Ok(None)
            } else {
                Ok(Some(migration::upgrade(version, (part(&mut input)?, part(&mut input)?))))
            }
        };
        Ok(std::iter::from_fn(move || next().transpose()))
    }
}

/// Creates a file that only its owner can read. One that exists is never overwritten.
pub fn create_private(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).mode(0o600).open(path)
}

/// The files at any depth, but for the entries of `root` itself whose names are left out.
fn files_under(
    root: &Path,
    is_left_out: impl Fn(&str) -> bool,
) -> impl Iterator<Item = Result<PathBuf, walkdir::Error>> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let entries =
        entries.filter_entry(move |it| it.depth() != 1 || !is_left_out(&it.file_name().to_string_lossy()));
    entries.filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        Err(error) if error.io_error().is_some_and(|it| it.kind() == io::ErrorKind::NotFound) => None,
        Err(error) => Some(Err(error)),
    })
}

fn unless_gone<T>(done: io::Result<T>, path: &Path) -> anyhow::Result<Option<T>> {
    match done {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        done => done.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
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
