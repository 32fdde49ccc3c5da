//! An open file, read as the bytes that it holds once decompressed.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};

use rustix::fs::{Mode, OFlags};

use super::series::FileId;
use crate::ingest::read::{Compression, UNPACKED_LIMIT, archive};

pub struct Source {
    pub path: PathBuf,
    pub id: FileId,
    /// Why a compressed file ended early. The bytes before that point are good.
    pub damage: Option<String>,
    file: File,
    /// Kept between reads, so that a compressed file is expanded once.
    decoder: Option<Box<dyn Read + Send>>,
    buffer: Vec<u8>,
    /// The offset of the buffer's first byte.
    start: u64,
}

impl Source {
    pub fn open(path: &Path) -> io::Result<Self> {
        // Without NONBLOCK, a pipe that took the file's place would stop the tailer for good.
        let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(path, flags, Mode::empty())?);
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        let (id, decoder) = (FileId::of(&metadata), decoder(&file)?);
        let mut source =
            Self { path: path.to_owned(), id, damage: None, file, decoder, buffer: Vec::new(), start: 0 };
        archive::refuse_tar(source.read(0, archive::TAR_HEAD)?)?;
        Ok(source)
    }

    /// The `length` bytes from `start`, or fewer at the end of the file.
    pub fn read(&mut self, start: u64, length: usize) -> io::Result<&[u8]> {
        if self.decoder.is_some() && start < self.start {
            (self.decoder, self.start, self.damage) = (decoder(&self.file)?, 0, None);
            self.buffer.clear();
        }
        let Some(decoder) = &mut self.decoder else {
            self.buffer.clear();
            self.buffer.reserve(length);
            self.file.seek(SeekFrom::Start(start))?;
            (&self.file).take(length as u64).read_to_end(&mut self.buffer)?;
            return Ok(&self.buffer);
        };
        if start > UNPACKED_LIMIT {
            return Err(io::Error::other(format!("it unpacks to more than {} GiB", UNPACKED_LIMIT >> 30)));
        }
        let buffered = (start - self.start).min(self.buffer.len() as u64);
        self.buffer.drain(..buffered as usize);
        let (unwanted, wanted) = (start - self.start - buffered, length.saturating_sub(self.buffer.len()));
        self.start = start;
        if self.damage.is_none() {
            let unpacked = io::copy(&mut decoder.take(unwanted), &mut io::sink())
                .and_then(|_| decoder.take(wanted as u64).read_to_end(&mut self.buffer));
            self.damage = unpacked.err().map(|error| error.to_string());
        }
        Ok(&self.buffer[..length.min(self.buffer.len())])
    }

    pub fn is_compressed(&self) -> bool {
        self.decoder.is_some()
    }

    pub fn modified(&self) -> io::Result<std::time::SystemTime> {
        self.file.metadata()?.modified()
    }

    /// Whether the file still has a name somewhere.
    pub fn is_linked(&self) -> bool {
        self.file.metadata().is_ok_and(|metadata| metadata.nlink() > 0)
    }

    /// What is worth keeping once the end has been reached: a plain file's descriptor, through
    /// which it can still be drained after a rename or a deletion.
    pub fn at_rest(self) -> Option<Self> {
        self.decoder.is_none().then(|| Self { buffer: Vec::new(), ..self })
    }
}

fn decoder(mut file: &File) -> io::Result<Option<Box<dyn Read + Send>>> {
    let mut magic = [0; 4];
    file.read_at(&mut magic, 0)?;
    file.rewind()?;
    Ok(match Compression::of(&magic) {
        Some(Compression::Gzip) => Some(Box::new(flate2::read::MultiGzDecoder::new(file.try_clone()?))),
        Some(Compression::Zstd) => Some(Box::new(zstd::Decoder::new(file.try_clone()?)?)),
        None if magic == archive::MAGIC => Some(Box::new(archive::Samples::new(file.try_clone()?)?)),
        None => None,
    })
}
