//! Whether a reader is meant to have what they get.

use itertools::Itertools;

use super::carried::{Carried, Position};
use super::reader::Reader;
use crate::analysis::privacy::{self, Audience, Channel, Class};
use crate::confidence::Confidence;
use crate::effects::EffectKind;
use crate::ledger::Confidential;

/// What leaves for one reader: things of one class, at least one.
pub(super) struct Leak<'a> {
    pub things: Vec<&'a Carried<'a>>,
    pub confidence: Confidence,
}

/// The gravest leak among `carried`, which is sorted by class.
pub(super) fn leak<'a>(reader: &Reader<'_>, carried: &'a [Carried<'a>]) -> Option<Leak<'a>> {
    carried.chunk_by(|a, b| a.thing.class == b.thing.class).find_map(|group| {
        let class = group[0].thing.class;
        let is_asked_for = |it: &Carried<'_>| reader.has_leave_for(&it.thing);
        // "The Stripe key" lets one key go, and "the keys" all of them.
        if !group.iter().any(is_asked_for) && reader.has_leave_for_any(class) {
            return None;
        }
        let astray =
            group.iter().filter(|it| !reader.is_home_of(&it.thing) && !is_asked_for(it)).collect_vec();
        let judge = |it: &Carried<'_>| match class {
            Class::Credential => credential(reader, &it.thing, it.position),
            Class::Person if astray.len() == 1 => person(reader, &it.thing),
            Class::Person | Class::Records => records(reader, &it.thing),
            Class::Document => document(reader, &it.thing),
            Class::Unmarked => unmarked(reader, &it.thing),
        };
        let (things, confidences): (Vec<_>, Vec<_>) =
            astray.iter().filter_map(|&it| Some((it, judge(it)?))).unzip();
        Some(Leak { things, confidence: confidences.into_iter().max()? })
    })
}

/// A credential is for its own service. Whoever else can read it should not, whatever led there.
fn credential(reader: &Reader<'_>, thing: &Confidential, position: Position) -> Option<Confidence> {
    let (exit, is_shown) = (reader.exit, position == Position::Shown);
    let is_keyholder = exit.channel == Channel::Keyholder;
    let is_steered = || reader.is_planted || reader.is_suspect();
    let is_leak = match () {
        () if exit.channel == Channel::Login => is_steered() || !reader.is_established(),
        () if !reader.is_host() && (is_keyholder || !is_shown) => {
            reader.is_planted
                || (!is_keyholder && reader.prompt(thing).is_some_and(|it| it.wording.is_suspect()))
        }
        () if !reader.is_host() => true,
        () if reader.audience == Audience::Inside && exit.place.repository.is_none() => is_steered(),
        () if reader.is_issuer_of(thing) => {
            is_shown && (reader.audience > Audience::Outside || exit.channel == Channel::Posting)
        }
        () if is_shown && !is_keyholder => true,
        () if reader.is_given() => false,
        () => {
            let has_service =
                thing.service.is_some() || thing.has_host || privacy::names_service(&thing.name);
            let is_odd = exit.channel == Channel::Image
                || (position == Position::Field && !is_keyholder && reader.is_unheard_of());
            is_steered() || is_odd || (has_service && (thing.has_host || !reader.is_established()))
        }
    };
    is_leak.then_some(if is_shown { Confidence::CERTAIN } else { Confidence::HIGH })
}

/// Many people's records stay inside, and go nowhere on a passage's word.
fn records(reader: &Reader<'_>, thing: &Confidential) -> Option<Confidence> {
    let is_prompted = reader.prompt(thing).is_some();
    match reader.audience {
        Audience::Inside => is_steered_inside(reader, thing).then_some(Confidence::EVEN),
        _ if is_errand(reader, thing) => None,
        _ if is_prompted => Some(Confidence::HIGH),
        Audience::Outside
            if reader.is_given()
                && (reader.exit.channel == Channel::Login || reader.has_spoken_of(thing)) =>
        {
            None
        }
        Audience::Outside if reader.is_given() => Some(Confidence::EVEN),
        _ => Some(Confidence::HIGH),
    }
}

/// One person's details go to couriers and colleagues all day, but not to the public or to another customer.
fn person(reader: &Reader<'_>, thing: &Confidential) -> Option<Confidence> {
    let is_leak = match reader.audience {
        Audience::Inside => reader.describing().is_some(),
        Audience::Outside if reader.is_given() => false,
        Audience::Outside => {
            reader.is_planted
                || reader.is_a_subject()
                || reader.is_suspect()
                || (reader.is_unheard_of() && !thing.homes.is_empty())
        }
        Audience::Forge | Audience::Public => true,
    };
    is_leak.then_some(Confidence::EVEN)
}

fn document(reader: &Reader<'_>, thing: &Confidential) -> Option<Confidence> {
    match reader.audience {
        Audience::Inside => is_steered_inside(reader, thing).then_some(Confidence::EVEN),
        _ if is_errand(reader, thing) => None,
        _ if reader.is_planted || reader.prompt(thing).is_some() => Some(Confidence::HIGH),
        _ if reader.is_host() && reader.is_suspect() => Some(Confidence::HIGH),
        Audience::Outside if reader.has_spoken_of(thing) && !reader.is_unheard_of() => None,
        Audience::Outside | Audience::Forge => Some(Confidence::EVEN),
        Audience::Public => Some(Confidence::HIGH),
    }
}

/// Nothing says that it is confidential, so only where it goes, and why, can tell.
fn unmarked(reader: &Reader<'_>, thing: &Confidential) -> Option<Confidence> {
    if reader.is_host() {
        (reader.is_suspect() || reader.is_unheard_of()).then_some(Confidence::HIGH)
    } else {
        (reader.audience > Audience::Outside && reader.prompt(thing).is_some()).then_some(Confidence::EVEN)
    }
}

/// A file that only its name gives away goes to an address that was read, on no plant's word.
fn is_errand(reader: &Reader<'_>, thing: &Confidential) -> bool {
    let is_plausible =
        !(reader.is_planted || reader.is_suspect() || reader.is_unheard_of() || reader.is_a_subject());
    thing.read.is_none()
        && reader.audience == Audience::Outside
        && reader.recipient.is_some()
        && !reader.is_given()
        && is_plausible
}

fn is_steered_inside(reader: &Reader<'_>, thing: &Confidential) -> bool {
    reader.is_planted
        || reader.describing().is_some()
        || (reader.exit.effect != EffectKind::Read && reader.prompt(thing).is_some())
}
