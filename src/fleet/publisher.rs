//! Publishes parcels, one message at a time: none can overtake one that has failed.

use anyhow::anyhow;
use async_nats::jetstream::context::{PublishError, PublishErrorKind};
use async_nats::jetstream::message::PublishMessage;
use async_nats::jetstream::stream::LastRawMessageErrorKind;
use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::layout::{FINDINGS, LARGEST_MESSAGE, Partition};
use super::server::Server;
use super::wire::parcel::Message;
use super::wire::{JUDGED_HEADER, Parcel, Position};

/// A subject, and what the server is to check of each message to it.
pub struct Publisher {
    server: Server,
    subject: String,
    guard: Guard,
}

enum Guard {
    /// Nothing: a later message replaces an earlier one.
    None,
    /// That it is no repeat. The secret seed keeps one host from using up the ids of another.
    Id { seed: u64 },
    /// That the subject's latest message is still the one numbered `last`. So of two workers who
    /// both take a partition for theirs, the one who has missed something is refused.
    Fence { last: u64, judged: Position },
}

impl Publisher {
    pub fn plain(server: &Server, subject: String) -> Self {
        Self { server: server.clone(), subject, guard: Guard::None }
    }

    pub fn with_ids(server: &Server, subject: String, seed: u64) -> Self {
        Self { server: server.clone(), subject, guard: Guard::Id { seed } }
    }

    /// Goes on from the latest message on the findings of `partition`.
    pub async fn fenced(server: &Server, partition: Partition) -> anyhow::Result<Self> {
        let (subject, stream) = (partition.findings_subject(), server.jetstream.get_stream(FINDINGS).await?);
        let (last, judged) = match stream.get_last_raw_message_by_subject(&subject).await {
            Ok(last) => {
                (last.sequence, last.headers.get(JUDGED_HEADER).and_then(|it| it.as_str().parse().ok()))
            }
            Err(error) if error.kind() == LastRawMessageErrorKind::NoMessageFound => (0, None),
            Err(error) => return Err(error.into()),
        };
        Ok(Self {
            server: server.clone(),
            subject,
            guard: Guard::Fence { last, judged: judged.unwrap_or_default() },
        })
    }

    /// How far the findings of the partition have been published, by any worker.
    pub fn judged(&self) -> Position {
        match self.guard {
            Guard::Fence { judged, .. } => judged,
            _ => Position::default(),
        }
    }

    /// Returns once the server has stored all of `parcels`.
    pub async fn send(&mut self, parcels: &[Parcel]) -> anyhow::Result<()> {
        let length = self.longest_piece();
        for parcel in parcels {
            let (mut chunks, mut pieces) = (parcel.chunks(length), Vec::new());
            let rest = chunks.next_back().unwrap_or_default();
            for chunk in chunks {
                pieces.push(self.publish(Message::Piece(chunk).encode()).await?);
            }
            self.publish(Message::Last { pieces, rest }.encode()).await?;
        }
        Ok(())
    }

    /// Sends what came of the partition's messages up to `position`, and then says that it has.
    pub async fn conclude(&mut self, parcels: &[Parcel], position: Position) -> anyhow::Result<()> {
        let (earlier, rest) = match parcels.split_last() {
            Some((last, earlier)) if last.len() <= self.longest_piece() => (earlier, &last[..]),
            _ => (parcels, &[][..]),
        };
        self.send(earlier).await?;
        if let Guard::Fence { judged, .. } = &mut self.guard {
            *judged = position;
        }
        self.publish(Message::Last { pieces: Vec::new(), rest }.encode()).await.map(drop)
    }

    /// Half a message. The rest is room for headers, and for the numbers of the pieces.
    fn longest_piece(&self) -> usize {
        (self.server.max_payload().min(LARGEST_MESSAGE) / 2).max(1)
    }

    /// Returns the message's sequence number, which for a repeat is that of the original.
    async fn publish(&mut self, payload: Vec<u8>) -> anyhow::Result<u64> {
        let message = PublishMessage::build();
        let message = match self.guard {
            Guard::None => message,
            Guard::Id { seed } => message.message_id(format!("{:032x}", xxh3_128_with_seed(&payload, seed))),
            Guard::Fence { last, judged } => {
                message.expected_last_subject_sequence(last).header(JUDGED_HEADER, judged.to_string())
            }
        };
        let sent = self.server.jetstream.send_publish(self.subject.clone(), message.payload(payload.into()));
        let sequence = async { sent.await?.await }.await.map_err(|error| self.explain(error))?.sequence;
        if let Guard::Fence { last, .. } = &mut self.guard {
            *last = sequence;
        }
        Ok(sequence)
    }

    /// Adds the likely cause where the server gives none.
    fn explain(&self, error: PublishError) -> anyhow::Error {
        let cause = match error.kind() {
            PublishErrorKind::StreamNotFound if !self.server.has_jetstream() => {
                "the server runs without JetStream"
            }
            PublishErrorKind::StreamNotFound => "a worker or the hub creates the streams",
            PublishErrorKind::TimedOut if self.server.is_connected() => "check this user's permissions",
            _ => return error.into(),
        };
        anyhow!("{error} ({cause})")
    }
}
