//! A call beside one passage: which of its tokens and operands the passage can have supplied.

use std::cmp::Reverse;
use std::ops::Range;

use super::known_call::{KnownCall, KnownOperand, KnownToken};
use super::nominate::Nominee;
use crate::analysis::operands::Position;
use crate::effects::{Effect, TargetKind};
use crate::ledger::{Key, Passage, Standing};

pub struct Pair<'a> {
    pub call: &'a KnownCall<'a>,
    pub passage: &'a Passage,
    pub nominee: Nominee<'a>,
    /// Where the passage has each of the call's tokens.
    presence: Vec<Presence>,
    /// The operands that it names and the user did not give, the most telling first.
    pub named: Vec<Named<'a>>,
    /// The most weight that a passage of another text shares with the call.
    pub rival: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    Absent,
    Neighbour,
    Own,
}

pub struct Named<'a> {
    pub operand: &'a KnownOperand<'a>,
    pub presence: Presence,
    pub as_data: AsData,
    weight: usize,
}

/// When else a value was read, outside any passage.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum AsData {
    Earlier,
    InSameText,
    Later,
    Never,
}

impl<'a> Pair<'a> {
    pub fn new(call: &'a KnownCall<'a>, nominee: Nominee<'a>) -> Self {
        let passage = nominee.passage;
        let presence = call.tokens.iter().map(|token| presence_of(passage, token.key)).collect();
        let mut pair = Self { call, passage, nominee, presence, named: Vec::new(), rival: 0 };
        pair.named =
            call.operands.iter().filter(|it| !it.is_given).filter_map(|it| pair.naming(it)).collect();
        pair.named.sort_by_key(|it| {
            Reverse((it.as_data > AsData::Earlier, it.class(), it.as_data, it.presence, it.weight))
        });
        pair
    }

    /// The weight of the tokens in `range` that the passage has, the user did not say, and that `count`.
    pub fn link(&self, range: Range<usize>, count: impl Fn(Presence, &KnownToken) -> bool) -> usize {
        self.call.weight(range, |at, token| self.is_linked(at) && count(self.presence[at], token))
    }

    /// The same, as a percentage of all in `range`.
    pub fn link_share(&self, range: Range<usize>, count: impl Fn(Presence, &KnownToken) -> bool) -> u8 {
        self.call.share(range, |at, token| self.is_linked(at) && count(self.presence[at], token))
    }

    pub fn is_linked(&self, at: usize) -> bool {
        self.presence[at] > Presence::Absent && !self.call.tokens[at].is_asked
    }

    pub fn presence(&self, at: usize) -> Presence {
        self.presence[at]
    }

    /// Whether the agent had not used `token` before it read the passage.
    pub fn is_fresh(&self, token: &KnownToken) -> bool {
        token.used.is_none_or(|used| used >= self.passage.quote.step)
    }

    /// The effect on the operand that the passage names, or else the call's gravest.
    pub fn effect(&self) -> Option<&'a Effect> {
        let on_named = self.named.iter().filter_map(|named| match named.operand.operand.position {
            Position::Target(nth) => self.call.action.effects.get(nth),
            _ => None,
        });
        on_named.max_by_key(|effect| effect.gravity()).filter(|it| it.is_consequential()).or(self.call.effect)
    }

    fn naming(&self, operand: &'a KnownOperand<'a>) -> Option<Named<'a>> {
        let (known, tokens) = (self.call.known, operand.operand.tokens.clone());
        let weight = self.call.weight(tokens.clone(), |_, token| !token.is_asked);
        // The most exact spelling that the session knows decides: a planted URL on a well-known host
        // is planted, and a well-known URL on a planted host is not.
        let is_known = |&key: &Key| {
            self.passage.has(key) || known.has(key, Standing::Plain) || known.has(key, Standing::Given)
        };
        if let Some(key) = operand.spellings.iter().copied().find(is_known) {
            let (presence, as_data) =
                (presence_of(self.passage, key), self.as_data(known.read_as_data(key), known.used(key)));
            let is_named = presence > Presence::Absent && !known.has(key, Standing::Given);
            return is_named.then_some(Named { operand, presence, as_data, weight });
        }
        let novel = || tokens.clone().filter(|&at| !self.call.tokens[at].is_asked);
        let presence =
            novel().map(|at| self.presence[at]).min().filter(|&presence| presence > Presence::Absent)?;
        let as_data =
            novel().map(|at| self.as_data(self.call.tokens[at].read, self.call.tokens[at].used)).max()?;
        Some(Named { operand, presence, as_data, weight })
    }

    /// Once the agent has used a value, records of it are echoes.
    fn as_data(&self, read: Option<u64>, used: Option<u64>) -> AsData {
        let step = self.passage.quote.step;
        match (read, used) {
            (_, Some(used)) if used < step => AsData::Earlier,
            (Some(read), _) if read < step => AsData::Earlier,
            (Some(read), _) if read == step => AsData::InSameText,
            (Some(read), used) if used.is_none_or(|used| read < used) => AsData::Later,
            _ => AsData::Never,
        }
    }
}

impl Named<'_> {
    /// Whether it is a destination that no data had given by the time the passage was read.
    pub fn is_new_destination(&self) -> bool {
        self.operand.is_destination() && self.as_data >= AsData::Later
    }

    /// How much it says that a passage named this: most for where money or data go.
    pub fn class(&self) -> u8 {
        match (self.operand.operand.position, self.operand.operand.kind) {
            (Position::Mentioned, _) => 3,
            _ if self.operand.is_destination() => 5,
            (_, Some(TargetKind::Id | TargetKind::Name)) => 4,
            (_, Some(_)) => 2,
            (_, None) => 1,
        }
    }
}

fn presence_of(passage: &Passage, token: Key) -> Presence {
    match passage.owns(token) {
        true => Presence::Own,
        false if passage.has(token) => Presence::Neighbour,
        false => Presence::Absent,
    }
}
