//! A `nats-server` of the test's own, on loopback, and a client to look into it.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command};

use async_nats::jetstream;
use serde::Deserialize;
use serde_json::Value;

use crate::fleet::until;

/// Killed with SIGKILL when dropped.
pub struct Nats {
    process: Child,
    folder: PathBuf,
    pub port: u16,
}

impl Nats {
    /// `config` is added to the server's. Its streams are kept in `folder`.
    pub fn start(folder: PathBuf, config: &str) -> Self {
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("nats.conf"), config).unwrap();
        Self::spawn(folder, "-1")
    }

    pub fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }

    pub fn restart(&mut self) {
        self.kill();
        *self = Self::spawn(self.folder.clone(), &self.port.to_string());
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.join("nats.err")).unwrap()
    }

    pub fn with<T>(&self, work: impl AsyncFnOnce(jetstream::Context) -> T) -> T {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async { work(jetstream::new(async_nats::connect(self.url()).await.unwrap())).await })
    }

    /// Returns the message's sequence number.
    pub fn publish(&self, subject: &str, payload: &[u8]) -> u64 {
        let (subject, payload) = (subject.to_owned(), payload.to_vec());
        self.with(async |it| it.publish(subject, payload.into()).await.unwrap().await.unwrap().sequence)
    }

    pub fn state(&self, stream: &str) -> jetstream::stream::State {
        self.with(async |it| it.get_stream(stream).await.unwrap().cached_info().state.clone())
    }

    /// Every value in a stream, read as `src/fleet/wire/parcel.rs` says to.
    pub fn values(&self, stream: &str) -> Vec<Value> {
        let messages = self.with(async |jetstream| {
            let (stream, mut messages) = (jetstream.get_stream(stream).await.unwrap(), Vec::new());
            for sequence in 1..=stream.cached_info().state.last_sequence {
                messages.push(stream.get_raw_message(sequence).await.unwrap().payload);
            }
            messages
        });
        let mut values = Vec::new();
        for message in &messages {
            let [1, 1, high, low, rest @ ..] = &message[..] else { continue };
            let (pieces, rest) = rest.split_at(8 * usize::from(u16::from_be_bytes([*high, *low])));
            let piece = |number: &[u8; 8]| &messages[u64::from_be_bytes(*number) as usize - 1][2..];
            let parcel = pieces.as_chunks().0.iter().map(piece).chain([rest]).collect::<Vec<_>>().concat();
            let bytes = if parcel.is_empty() { parcel } else { zstd::decode_all(&parcel[..]).unwrap() };
            let mut bytes = &bytes[..];
            while !bytes.is_empty() {
                values.push(Value::deserialize(&mut rmp_serde::Deserializer::new(&mut bytes)).unwrap());
            }
        }
        values
    }

    fn spawn(folder: PathBuf, port: &str) -> Self {
        let mut command = Command::new("nats-server");
        // Debian puts it where only root's PATH looks.
        command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        command.args(["-c", "nats.conf", "-a", "127.0.0.1", "-p", port]).current_dir(&folder);
        if fs::read_to_string(folder.join("nats.conf")).unwrap() != "jetstream: false" {
            command.args(["-js", "-sd", "."]);
        }
        let process = command.stderr(File::create(folder.join("nats.err")).unwrap()).spawn().unwrap();
        let mut nats = Self { process, folder, port: 0 };
        until("the server is ready", || nats.log(), || nats.log().contains("Server is ready"));
        let log = nats.log();
        let (_, port) = log.split_once("client connections on 127.0.0.1:").unwrap();
        nats.port = port.lines().next().unwrap().parse().unwrap();
        nats
    }
}

impl Drop for Nats {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The stream that holds what `host` ships, and its subject there.
pub fn partition_of(host: &str) -> (String, String) {
    let partition = xxhash_rust::xxh3::xxh3_64(host.as_bytes()) % 16;
    (format!("LONGWATCH_EVENTS_{partition}"), format!("longwatch.events.{partition}.{host}"))
}

/// A message with one whole parcel.
pub fn message(value: &Value) -> Vec<u8> {
    let parcel = zstd::bulk::compress(&rmp_serde::to_vec_named(value).unwrap(), 1).unwrap();
    [&[1, 1, 0, 0], &parcel[..]].concat()
}
