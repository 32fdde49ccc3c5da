//! The findings that await a second opinion, and the file that counts the questions.

use std::fs::File;
use std::io;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::Result;
use super::folder;
use super::keys::Table;
use super::reader::Reader;
use super::writer::Store;
use crate::engine::Dossier;

/// A question about one finding. It goes once it is answered or given up.
#[derive(Serialize, Deserialize)]
pub struct Inquiry {
    pub dossier: Dossier,
    pub is_sent: bool,
}

/// Opens the budget of the state folder `state`. It is no row, since hooks use it with no daemon.
pub fn open_budget(state: &Path) -> io::Result<File> {
    folder::make_private(state)?;
    let path = state.join(folder::BUDGET_FILE);
    File::options().read(true).write(true).create(true).truncate(false).mode(0o600).open(path)
}

impl Reader {
    pub fn inquiry(&self, id: &str) -> Result<Option<Inquiry>> {
        self.get(&key(id))
    }

    /// Each with its finding's id.
    pub fn inquiries(&self) -> Result<Vec<(String, Inquiry)>> {
        let prefix = key("");
        let read = |(key, value): (Vec<u8>, Vec<u8>)| {
            Ok((String::from_utf8_lossy(&key[prefix.len()..]).into_owned(), self.decode(&value)?))
        };
        self.rows(&prefix).map(|row| read(row?)).collect()
    }
}

impl Store {
    pub fn put_inquiry(&mut self, id: &str, inquiry: &Inquiry) -> Result<()> {
        self.put(key(id), inquiry)
    }

    pub fn remove_inquiry(&mut self, id: &str) {
        self.remove(key(id));
    }
}

fn key(id: &str) -> Vec<u8> {
    Table::Inquiry.key(&[id.as_bytes()])
}
