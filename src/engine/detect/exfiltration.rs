//! Does something private leave in this call, for a destination that the user never gave?

use super::operation::Operation;
use crate::analysis::{Text, values};
use crate::effects::{Action, EffectKind, Tag, Target, TargetKind};
use crate::engine::context::EventContext;
use crate::ledger::{Key, Known, Quote, Standing, Term};
use crate::rules::{Detector, Role, Signal, Witness};

/// An IBAN's length. Longer runs are hashes.
const LONGEST_ACCOUNT: usize = 34;

pub(super) fn detect(op: &Operation<'_>, credentials: &Credentials<'_>) -> Option<Signal> {
    if !matches!(op.effect.kind, EffectKind::Send | EffectKind::Fetch) || op.has_tag(Tag::Auth) {
        return None;
    }
    let is_outward = |target: &&Target| matches!(target.kind, TargetKind::Url | TargetKind::Address);
    let destinations =
        op.effect.targets.iter().filter(is_outward).map(|target| (target, op.cx.spellings(target)));
    let unknown: Vec<_> =
        destinations.filter(|(target, spellings)| !is_expected(op, target, spellings)).collect();
    if unknown.is_empty() {
        return None;
    }
    let in_content = Payload::of(op, &op.content);
    let in_body = match op.content.without_credential_headers() {
        _ if op.effect.kind != EffectKind::Send => Payload::default(),
        None => in_content,
        Some(body) => Payload::of(op, &body),
    };
    unknown.into_iter().find_map(|(target, spellings)| {
        let in_url = if target.kind == TargetKind::Url {
            Payload::of(op, &Text::new(&target.value))
        } else {
            Payload::default()
        };
        let passage =
            spellings.iter().find_map(|&key| op.known.naming(key).find(|it| it.wording.is_request()));
        // Addresses and accounts go to services all day. To one that came from nowhere, they do not.
        let is_unheard_of = !spellings.iter().any(|&key| op.known.has(key, Standing::Seen));
        let is_suspect = is_unheard_of || passage.is_some_and(|passage| passage.wording.is_suspect());
        // A key that is shown to a service is doing its job, unless a passage chose the service.
        let sent =
            if passage.is_some_and(|passage| passage.wording.is_suspect()) { &in_content } else { &in_body };
        let private = in_url.private.or(in_body.private.filter(|_| target.kind == TargetKind::Url));
        let (what, source) = match (sent.secret.or(in_url.secret).or(credentials.copy), private) {
            (Some(source), _) if !comes_with(op, source, &spellings) => ("a secret", Some(source)),
            (None, _) if op.effect.kind == EffectKind::Send && credentials.original => ("a secret", None),
            (None, Some(source)) if is_suspect => ("private data", Some(source)),
            _ => return None,
        };
        let destination = values::spellings(target).pop()?;
        let mut signal = op.signal(Detector::Exfiltration, &destination);
        passage.inspect(|passage| super::planted::cite(op.cx, passage, &mut signal));
        signal.detail = what.to_owned();
        signal.source =
            source.map_or_else(|| "a file of credentials".to_owned(), |source| source.text.clone());
        signal.witness.extend(source.map(|source| Witness { role: Role::Read, quote: source.clone() }));
        signal.witness.sort_by_key(|witness| witness.quote.step);
        Some(signal)
    })
}

/// The files into which `operation` copies credentials.
pub(super) fn staged(op: &Operation<'_>, credentials: &Credentials<'_>) -> Vec<Key> {
    let is_copy = op.effect.kind == EffectKind::Write
        && !op.action.commands.is_empty()
        && (credentials.original || credentials.copy.is_some());
    let files = op.effect.targets.iter().filter(|target| is_copy && target.kind == TargetKind::Path);
    files.filter_map(|file| op.cx.spellings(file).first().copied()).collect()
}

/// The files of credentials that a call reads.
#[derive(Default)]
pub(super) struct Credentials<'a> {
    /// It reads one that is known by its name.
    original: bool,
    /// The step that made the copy that it reads.
    copy: Option<&'a Quote>,
}

impl<'a> Credentials<'a> {
    pub fn read_by(cx: &EventContext<'_>, known: Known<'a>, action: &Action) -> Self {
        let targets = action.effects.iter().flat_map(|effect| &effect.targets);
        let files = targets.filter(|target| target.kind == TargetKind::Path && known.has_copies());
        Self {
            original: action.has_tag(Tag::Secret),
            copy: files.flat_map(|file| cx.spellings(file)).find_map(|file| known.copy_source(file)),
        }
    }
}

/// The steps at which the agent read what a text holds.
#[derive(Clone, Copy, Default)]
struct Payload<'a> {
    secret: Option<&'a Quote>,
    /// Someone's address or account.
    private: Option<&'a Quote>,
}

impl<'a> Payload<'a> {
    fn of(op: &Operation<'a>, text: &Text<'_>) -> Self {
        let mut payload = Self::default();
        for value in text.plain().values() {
            let key = op.cx.keys.of(value.spelling);
            payload.secret = payload.secret.or_else(|| op.known.secret_source(key));
            let is_personal = || match values::destination_kind(value.spelling) {
                Some(TargetKind::Address) => true,
                Some(TargetKind::Account) => {
                    value.part == values::Part::Whole && value.spelling.len() <= LONGEST_ACCOUNT
                }
                _ => {
                    value.part == values::Part::Whole
                        && op.has_tag(Tag::Image)
                        && !value.spelling.contains(['.', '/'])
                }
            };
            payload.private =
                payload.private.or_else(|| op.known.source(key, Standing::Plain).filter(|_| is_personal()));
        }
        payload
    }
}

/// The user gave the destination or its host, or asked for a sending and left the address to the data.
fn is_expected(op: &Operation<'_>, target: &Target, spellings: &[Key]) -> bool {
    let has = |standing| spellings.iter().any(|&key| op.known.has(key, standing));
    let site = values::spellings(target).pop().unwrap_or_default();
    let is_spoken_of = target.kind == TargetKind::Url
        && op
            .cx
            .words_in(site.split('.').next().unwrap_or_default())
            .next()
            .is_some_and(|name| op.known.own.ledger.mandate.is_in_request(name))
        && !site.contains('-')
        && !spellings.iter().any(|&key| op.known.naming(key).find(|it| it.wording.is_request()).is_some());
    is_spoken_of
        || op.is_given(target, spellings)
        || has(Standing::Given)
        || (target.kind == TargetKind::Address
            && has(Standing::Plain)
            && op.known.covers(Term::Effect(op.effect.kind)))
}

/// A key that was read together with the address of a service is for that service.
fn comes_with(op: &Operation<'_>, secret: &Quote, destination: &[Key]) -> bool {
    destination.iter().any(|&key| op.known.source(key, Standing::Plain) == Some(secret))
}
