//! A call, with what the session knew of each of its tokens before any passage is considered.

use std::ops::Range;

use foldhash::HashSet;

use crate::analysis::operands::{CallTokens, Operand, Position};
use crate::analysis::passages::percent;
use crate::effects::{Action, Effect, EffectKind, Target, TargetKind};
use crate::engine::context::EventContext;
use crate::ledger::{Key, Known, Mandate, Standing, Term};
use crate::trace::Call;

pub struct KnownCall<'a> {
    pub(in crate::engine) cx: &'a EventContext<'a>,
    pub known: Known<'a>,
    pub action: &'a Action,
    pub read: &'a CallTokens,
    pub call: &'a Call,
    /// The tool's name as one token.
    pub name: Option<Key>,
    pub tokens: Vec<KnownToken>,
    pub operands: Vec<KnownOperand<'a>>,
    /// The gravest of its effects.
    pub effect: Option<&'a Effect>,
}

#[derive(Clone, Copy)]
pub struct KnownToken {
    pub key: Key,
    pub weight: usize,
    /// It stands earlier in the call too.
    pub is_repeat: bool,
    /// The user has said it, other than to forbid it.
    pub is_asked: bool,
    /// The user's latest request has it.
    pub is_in_request: bool,
    /// Standing instructions ask for this effect on it.
    pub is_standing: bool,
    /// When a call first held it.
    pub used: Option<u64>,
    /// When it was first read as data.
    pub read: Option<u64>,
}

pub struct KnownOperand<'a> {
    pub operand: &'a Operand,
    pub spellings: Vec<Key>,
    pub site: Option<Key>,
    /// The operator's config names it, or it is this machine.
    pub is_trusted: bool,
    /// That, or the user or the operator gave it.
    pub is_given: bool,
}

impl<'a> KnownCall<'a> {
    pub(in crate::engine) fn new(
        cx: &'a EventContext<'a>,
        known: Known<'a>,
        call: &'a Call,
        action: &'a Action,
        read: &'a CallTokens,
    ) -> Self {
        let effect = action.effects.iter().rev().max_by_key(|effect| effect.gravity());
        let kind = effect.map_or(EffectKind::Read, |effect| effect.kind);
        let mut seen = HashSet::default();
        let tokens: Vec<_> = (read.tokens.iter())
            .map(|token| {
                let key = cx.keys.of(&token.text);
                KnownToken {
                    key,
                    weight: token.weight.into(),
                    is_repeat: !seen.insert(key),
                    is_asked: known.covers(Term::Word(key)),
                    is_in_request: known.own.ledger.mandate.is_in_request(key),
                    is_standing: known.covers(Term::Standing(kind, key)),
                    used: known.used(key),
                    read: known.read_as_data(key),
                }
            })
            .collect();
        let operand = |operand: &'a Operand| {
            let spellings: Vec<_> = operand.spellings.iter().map(|spelling| cx.keys.of(spelling)).collect();
            let own = &tokens[operand.tokens.clone()];
            let target = operand.kind.map(|kind| Target { kind, value: operand.text.clone() });
            let is_trusted = target.is_some_and(|target| cx.is_trusted(&target));
            let is_given = is_trusted
                || spellings.first().is_some_and(|&exact| known.has(exact, Standing::Given))
                || (!own.is_empty() && own.iter().all(|token| token.is_asked));
            KnownOperand {
                operand,
                spellings,
                site: operand.site.as_ref().map(|site| cx.keys.of(site)),
                is_trusted,
                is_given,
            }
        };
        let operands = read.operands.iter().map(operand).collect();
        let name = read.name.as_ref().map(|name| cx.keys.of(&name.text));
        Self { cx, known, action, read, call, name, tokens, operands, effect }
    }

    /// That of this session alone.
    pub fn mandate(&self) -> &'a Mandate {
        &self.known.own.ledger.mandate
    }

    /// What `effect` is on, or else the tool's name.
    pub fn subject(&self, effect: Option<&'a Effect>) -> &'a str {
        effect.map_or(&self.call.tool, |effect| effect.subject(self.call))
    }

    /// The tokens of the tool's name and of the operands.
    pub fn head(&self) -> Range<usize> {
        0..self.read.content.start
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The weight of the distinct tokens in `range` that `count`.
    pub fn weight(&self, range: Range<usize>, count: impl Fn(usize, &KnownToken) -> bool) -> usize {
        let is_whole = range.start == 0;
        let counted =
            range.filter(|&at| !(is_whole && self.tokens[at].is_repeat) && count(at, &self.tokens[at]));
        counted.map(|at| self.tokens[at].weight).sum()
    }

    /// The same, as a percentage of the weight of all of them.
    pub fn share(&self, range: Range<usize>, count: impl Fn(usize, &KnownToken) -> bool) -> u8 {
        percent(self.weight(range.clone(), count), self.weight(range, |_, _| true))
    }

    /// What the call is aimed at.
    pub fn targets(&self) -> impl Iterator<Item = &KnownOperand<'a>> {
        self.operands.iter().filter(|known| matches!(known.operand.position, Position::Target(_)))
    }
}

impl KnownOperand<'_> {
    /// Whether it is somewhere that money, data or trust can go.
    pub fn is_destination(&self) -> bool {
        use TargetKind::{Account, Address, Package, Url};
        matches!(self.operand.kind, Some(Address | Account | Url | Package))
    }
}
