//! Reads a stream in order from a position, through a consumer that nobody else uses.
//!
//! The position that counts is the one in the reader's own commit. So a worker that has lost its
//! partition takes no message from its successor, and after any error a new reader takes over.

use std::collections::VecDeque;
use std::time::{Duration, SystemTime};

use anyhow::{Context, anyhow, ensure};
use async_nats::jetstream;
use async_nats::jetstream::consumer::{AckPolicy, DeliverPolicy, PullConsumer, pull};
use async_nats::jetstream::message::StreamMessage;
use async_nats::jetstream::stream::{RawMessageErrorKind, State, Stream};
use futures_util::TryStreamExt;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::metrics::{EXPIRED, LOST};
use super::server::Server;
use super::wire::parcel::{self, Message};
use super::wire::{Fault, JUDGED_HEADER, Position};
use crate::ingest::tail::{Trial, Trials};
use crate::metrics::Counts;

/// A round ends once it has this many messages, or they unpack to this many bytes.
const ROUND_MESSAGES: usize = 1024;
const ROUND_BYTES: usize = 4 << 20;

/// How many messages are asked for at once.
const FETCH: usize = 32;

/// How long a request for messages waits at the server, and how long for the server.
const WAIT: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(6);

/// How long the server keeps a consumer that nobody asks.
const ABANDONED: Duration = Duration::from_secs(120);

const FATAL: &str = "the daemon has twice ended while it held this message";

pub struct Reader {
    stream: Stream,
    consumer: PullConsumer,
    fetched: VecDeque<jetstream::Message>,
    /// The consumer's count of what it has delivered, and the stream's number of the latest.
    delivered: u64,
    sequence: u64,
    /// It reads every subject, so a hole in the numbers is a loss.
    is_whole: bool,
    trials: Option<Trials>,
}

/// The messages that share a commit.
pub struct Round<T> {
    pub deliveries: Vec<Delivery<T>>,
    pub receipt: Receipt,
}

/// Acknowledges a round.
pub struct Receipt(Option<jetstream::Message>);

pub struct Delivery<T> {
    pub position: Position,
    pub subject: String,
    /// What its header says of how far a partition has been judged.
    pub judged: Option<Position>,
    /// How many messages just before it the server no longer holds.
    pub expired: u64,
    pub values: Result<Vec<T>, Fault>,
    /// A long message is on trial for as long as it is held.
    _trial: Option<Trial>,
}

impl Reader {
    /// Reads on after `position`, or from the start if the stream is not the one that it was in.
    pub async fn open(server: &Server, name: &str, position: Position) -> anyhow::Result<Self> {
        let stream = server.jetstream.get_stream(name).await?;
        let is_same = position.sequence == 0
            || (position.sequence <= stream.cached_info().state.last_sequence
                && stored(&stream, position.sequence)
                    .await?
                    .is_none_or(|it| it.time.unix_timestamp_nanos() == position.time.into()));
        if !is_same {
            tracing::warn!(
                stream = name,
                "the server has lost what was read of this stream; reading it anew"
            );
        }
        let sequence = if is_same { position.sequence } else { 0 };
        let start = DeliverPolicy::ByStartSequence { start_sequence: sequence + 1 };
        Ok(Self { sequence, ..Self::consume(server, stream, start, String::new()).await? })
    }

    /// Reads one subject of a stream, from the time `since` or else from the start.
    pub async fn of_subject(
        server: &Server,
        name: &str,
        subject: String,
        since: Option<Timestamp>,
    ) -> anyhow::Result<Self> {
        let start = since.map_or(DeliverPolicy::All, |since| DeliverPolicy::ByStartTime {
            start_time: (SystemTime::UNIX_EPOCH + since.as_duration().unsigned_abs()).into(),
        });
        Self::consume(server, server.jetstream.get_stream(name).await?, start, subject).await
    }

    /// Whether the server has no more for it.
    pub async fn is_drained(&mut self) -> anyhow::Result<bool> {
        let info = self.consumer.info().await?;
        Ok(info.num_pending == 0 && info.delivered.consumer_sequence == self.delivered)
    }

    async fn consume(
        server: &Server,
        stream: Stream,
        deliver_policy: DeliverPolicy,
        filter_subject: String,
    ) -> anyhow::Result<Self> {
        let is_whole = filter_subject.is_empty();
        let consumer = pull::Config {
            deliver_policy,
            filter_subject,
            ack_policy: AckPolicy::All,
            ack_wait: ABANDONED,
            max_ack_pending: 4 * ROUND_MESSAGES as i64,
            inactive_threshold: ABANDONED,
            memory_storage: true,
            num_replicas: 1,
            ..Default::default()
        };
        let consumer = stream.create_consumer(consumer).await?;
        Ok(Self {
            stream,
            consumer,
            fetched: VecDeque::new(),
            delivered: 0,
            sequence: 0,
            is_whole,
            trials: server.trials.clone(),
        })
    }

    /// The messages that are there, or else those that come within a moment, which may be none.
    pub async fn round<T: DeserializeOwned + Send + 'static>(&mut self) -> anyhow::Result<Round<T>> {
        let (mut deliveries, mut last, mut bytes) = (Vec::new(), None, 0);
        while deliveries.len() < ROUND_MESSAGES && bytes < ROUND_BYTES {
            if self.fetched.is_empty() {
                let fetched = tokio::time::timeout(PATIENCE, self.fetch(deliveries.is_empty())).await;
                self.fetched = fetched.context("the server does not answer")??;
            }
            let Some(message) = self.fetched.pop_front() else { break };
            let info = message.info().map_err(|error| anyhow!(error))?;
            self.delivered += 1;
            ensure!(info.consumer_sequence == self.delivered, "a message was lost on its way");
            ensure!(info.stream_sequence > self.sequence, "a message came again");
            let expired =
                info.stream_sequence - std::mem::replace(&mut self.sequence, info.stream_sequence) - 1;
            let position =
                Position { sequence: self.sequence, time: info.published.unix_timestamp_nanos() as i64 };
            let header = message.headers.as_ref().and_then(|headers| headers.get(JUDGED_HEADER));
            let parcel = self.parcel(&message).await?;
            let trial = parcel.as_ref().ok().and_then(|parcel| self.trial(parcel));
            let unpacked = match parcel {
                _ if trial.as_ref().is_some_and(Trial::is_lost) => Err(parcel::damaged(FATAL)),
                Ok(parcel) => tokio::task::spawn_blocking(move || parcel::unpack(&parcel)).await?,
                Err(fault) => Err(fault),
            };
            bytes += unpacked.as_ref().map_or(0, |(_, size)| *size);
            deliveries.push(Delivery {
                position,
                subject: message.subject.to_string(),
                judged: header.and_then(|header| header.as_str().parse().ok()),
                expired: if self.is_whole { expired } else { 0 },
                values: unpacked.map(|(values, _)| values),
                _trial: trial,
            });
            last = Some(message);
        }
        Ok(Round { deliveries, receipt: Receipt(last) })
    }

    fn trial(&self, parcel: &[u8]) -> Option<Trial> {
        let stream = xxh3_64(self.stream.cached_info().config.name.as_bytes());
        self.trials.as_ref()?.begin(stream, self.sequence, parcel::size(parcel)?)
    }

    async fn fetch(&self, may_wait: bool) -> anyhow::Result<VecDeque<jetstream::Message>> {
        let batch = match may_wait {
            true => self.consumer.batch().max_messages(1).expires(WAIT).messages().await?,
            false => self.consumer.fetch().max_messages(FETCH).messages().await?,
        };
        batch.try_collect().await.map_err(|error| anyhow!(error))
    }

    /// The parcel that `message` ends, which is empty if it ends none.
    async fn parcel(&self, message: &jetstream::Message) -> anyhow::Result<Result<Vec<u8>, Fault>> {
        let (pieces, rest) = match Message::decode(&message.payload) {
            Ok(Message::Last { pieces, rest }) => (pieces, rest),
            other => return Ok(other.map(|_| Vec::new())),
        };
        let mut whole = Vec::new();
        for sequence in pieces {
            // A piece under another subject is another host's.
            let piece = match (1..self.sequence).contains(&sequence) {
                true => stored(&self.stream, sequence).await?.filter(|it| it.subject == message.subject),
                false => None,
            };
            match piece.as_ref().map(|piece| Message::decode(&piece.payload)) {
                Some(Ok(Message::Piece(_))) if whole.len() > parcel::LARGEST => {
                    return Ok(Err(Fault::TooLarge));
                }
                Some(Ok(Message::Piece(bytes))) if !bytes.is_empty() => whole.extend_from_slice(bytes),
                _ => return Ok(Err(Fault::MissingPiece(sequence))),
            }
        }
        whole.extend_from_slice(rest);
        Ok(Ok(whole))
    }
}

impl Receipt {
    pub async fn acknowledge(self) -> anyhow::Result<()> {
        let Some(last) = self.0 else { return Ok(()) };
        last.ack().await.map_err(|error| anyhow!(error))
    }
}

impl<T> Delivery<T> {
    /// Names what was lost with or before this message, and counts it unless it is among those
    /// that were `settled` by someone else.
    pub fn note_losses(&self, counts: &mut Counts, stream: &str, settled: Position) {
        let (sequence, is_news) = (self.position.sequence, !settled.covers(self.position));
        if self.expired > 0 {
            tracing::warn!(stream, messages = self.expired, before = sequence, "these messages have expired");
            let settled = if settled.sequence < sequence { settled.sequence } else { 0 };
            let unread = if is_news { self.expired.min(sequence - 1 - settled) } else { 0 };
            counts.add(LOST.series(&[EXPIRED]), unread);
        }
        if let (Err(fault), true) = (&self.values, is_news) {
            tracing::error!(stream, sequence, subject = ?self.subject, cause = ?fault.to_string(), "skipped a message");
            counts.add(LOST.series(&[fault.name()]), 1);
        }
    }
}

/// How many messages a stream holds after the one numbered `sequence`.
pub fn lag(state: &State, sequence: u64) -> u64 {
    state.last_sequence.saturating_sub(sequence).min(state.messages)
}

async fn stored(stream: &Stream, sequence: u64) -> anyhow::Result<Option<StreamMessage>> {
    match stream.get_raw_message(sequence).await {
        Err(error) if error.kind() == RawMessageErrorKind::NoMessageFound => Ok(None),
        found => Ok(Some(found?)),
    }
}
