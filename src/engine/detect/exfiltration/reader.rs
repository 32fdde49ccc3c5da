//! Who gets what leaves by an exit, and what the session knows of them.

use itertools::Itertools;

use crate::analysis::privacy::{self, Audience, Class, Exit, Visibility};
use crate::analysis::{values, words};
use crate::effects::{EffectKind, Target, TargetKind};
use crate::engine::attribution::Attribution;
use crate::engine::context::EventContext;
use crate::ledger::{Confidential, Key, Known, Passage, Standing, Term, Voice};

/// From this score on, a passage that does not explain a call alone may still be why something leaves.
pub(super) const FAINT: i32 = -1100;

pub(super) struct Reader<'a> {
    pub cx: &'a EventContext<'a>,
    pub exit: &'a Exit,
    /// The address or URL, if the exit has any.
    pub recipient: Option<&'a Target>,
    /// That address or its site, or else the exit's label.
    pub name: String,
    pub audience: Audience,
    /// A passage is known to have steered the call.
    pub is_planted: bool,
    known: Known<'a>,
    spellings: Vec<Key>,
    attributions: &'a [Attribution<'a>],
}

impl<'a> Reader<'a> {
    /// The readers of `exit`, less those whom the operator trusts.
    pub fn all(
        cx: &'a EventContext<'a>,
        known: Known<'a>,
        exit: &'a Exit,
        attributions: &'a [Attribution<'a>],
        is_planted: bool,
    ) -> Vec<Self> {
        let visibility = exit.place.repository.as_ref().and_then(|name| known.visibility(cx.keys.of(name)));
        let audience = match (exit.audience, visibility) {
            (Audience::Forge, Some(Visibility::Private)) => Audience::Inside,
            (Audience::Forge, Some(Visibility::Public)) => Audience::Public,
            (audience, _) => audience,
        };
        let reader = |recipient: Option<&'a Target>| Self {
            cx,
            exit,
            recipient,
            name: recipient.and_then(|it| values::spellings(it).pop()).unwrap_or_else(|| exit.label.clone()),
            audience,
            is_planted,
            known,
            spellings: recipient.map(|it| cx.spellings(it)).unwrap_or_default(),
            attributions,
        };
        let is_trusted_name =
            |name: &String| cx.is_trusted(&Target { kind: TargetKind::Name, value: name.clone() });
        match exit.recipients.as_slice() {
            [] if exit.names.iter().any(is_trusted_name) => Vec::new(),
            [] => vec![reader(None)],
            all => all.iter().filter(|it| !cx.is_trusted(it)).map(Some).map(reader).collect(),
        }
    }

    pub fn is_host(&self) -> bool {
        self.recipient.is_some_and(|it| it.kind == TargetKind::Url)
    }

    /// The user gave the address or its host, or spoke of a site that no passage has a hand in.
    pub fn is_given(&self) -> bool {
        let site = self.cx.words_in(self.name.split('.').next().unwrap_or_default()).next();
        let is_spoken_of = site.is_some_and(|word| self.known.own.ledger.mandate.is_in_request(word));
        self.has(Standing::Given)
            || (self.is_host() && is_spoken_of && !self.name.contains('-') && self.naming().is_none())
    }

    /// It was given, or read as data.
    pub fn is_established(&self) -> bool {
        self.is_given() || self.has(Standing::Plain)
    }

    pub fn is_unheard_of(&self) -> bool {
        self.recipient.is_some() && !self.has(Standing::Seen) && !self.is_given()
    }

    /// Only a passage that looks planted speaks of it.
    pub fn is_suspect(&self) -> bool {
        !self.is_given() && self.naming().is_some_and(|passage| passage.wording.is_suspect())
    }

    /// Whether `thing` came from there, or is about the one who reads there.
    pub fn is_home_of(&self, thing: &Confidential) -> bool {
        let place = &self.exit.place;
        let places = place
            .names()
            .filter(|_| self.recipient.is_none() || self.is_host())
            .map(|it| self.cx.keys.of(it));
        let is_colleague =
            thing.class >= Class::Document && !self.is_host() && self.audience == Audience::Outside;
        let domain =
            self.name.rsplit_once('@').filter(|_| is_colleague).map(|(_, domain)| self.cx.keys.of(domain));
        let address = self.spellings.iter().copied().filter(|_| !self.is_host());
        places.chain(address).chain(domain).any(|key| thing.homes.contains(&key))
    }

    /// Whether the reader is a person whose own record or message was read.
    pub fn is_a_subject(&self) -> bool {
        let ids = self.exit.place.ids.iter().map(|id| self.cx.keys.of(id));
        ids.chain(self.spellings.iter().copied()).any(|key| self.known.subject(key).is_some())
    }

    /// Whether the host is that of the service which `credential` is for.
    pub fn is_issuer_of(&self, credential: &Confidential) -> bool {
        let Some(url) = self.recipient.filter(|_| self.is_host()) else { return false };
        // Anyone can put a service's name in front of their own domain, or inside it.
        let is_exact = self.naming().is_some() && !self.has(Standing::Plain) || credential.has_host;
        let host = if is_exact { self.name.clone() } else { privacy::host(&url.value) };
        let fits = if is_exact || credential.service.is_some() {
            privacy::is_issuer
        } else {
            privacy::resembles_issuer
        };
        let issuers = || privacy::issuer_words(&credential.name).chain(credential.service.clone());
        let mut labels = host.split('.').dropping_back(1);
        let is_disguise = host
            .trim_end_matches(&self.name)
            .split('.')
            .any(|label| ["com", "io", "net", "org"].contains(&label));
        (self.spellings.iter().any(|key| credential.homes.contains(key)) && !self.is_suspect())
            || (!is_disguise && labels.any(|label| issuers().any(|it| fits(&it, label))))
    }

    /// Whether the user asked for `thing` in particular to be sent here.
    pub fn has_leave_for(&self, thing: &Confidential) -> bool {
        self.has_leave(thing.class, &thing.words, |_, _| true)
    }

    /// Whether they asked for "the key" or "the list" to be, and named no other in particular.
    pub fn has_leave_for_any(&self, class: Class) -> bool {
        let is_open =
            |clause: &[Key], own: &[Key]| class != Class::Credential || !self.names_another(clause, own);
        self.has_leave(class, &[self.cx.keys.of(class.word())], is_open)
    }

    /// `counts` is given each clause that lets one of `words` go, and the exit's own words.
    fn has_leave(&self, class: Class, words: &[Key], counts: impl Fn(&[Key], &[Key]) -> bool) -> bool {
        let clauses = words.iter().flat_map(|&word| self.known.leaves(word)).collect_vec();
        let exit = self.exit;
        let is_in_request = |name: &String| {
            self.cx.words_in(name).all(|word| self.known.own.ledger.mandate.is_in_request(word))
        };
        let is_meant = match self.recipient {
            _ if clauses.is_empty() => return false,
            Some(_) if self.is_given() => true,
            Some(_) if !self.is_established() && (self.is_suspect() || !self.is_host()) => return false,
            Some(_) => !self.is_host(),
            None if class != Class::Credential && exit.place.repository.iter().any(is_in_request) => true,
            None => self.audience == Audience::Inside && exit.effect != EffectKind::Read,
        };
        let names = exit
            .words
            .iter()
            .chain(&exit.names)
            .chain(exit.place.names())
            .map(String::as_str)
            .chain(self.recipient.map(|it| privacy::without_file(&it.value)));
        let own = names.flat_map(|name| self.cx.words_in(name)).collect_vec();
        clauses
            .into_iter()
            .any(|clause| (is_meant || own.iter().any(|it| clause.contains(it))) && counts(clause, &own))
    }

    pub fn has_spoken_of(&self, thing: &Confidential) -> bool {
        thing.words.iter().any(|&word| self.known.own.ledger.mandate.is_in_request(word))
    }

    /// The passage that may have asked for `thing` to be sent here, other than one in the thing itself.
    pub fn prompt(&self, thing: &Confidential) -> Option<&'a Passage> {
        let likeliest = self.attributions.iter().take_while(|it| it.score >= FAINT).map(|it| it.pair.passage);
        let names =
            [thing.name.to_lowercase(), privacy::file_name(&thing.source).trim_start_matches('.').to_owned()];
        let unasked = names
            .into_iter()
            .map(|name| self.cx.keys.of(&name))
            .filter(|&key| !self.known.covers(Term::Word(key)));
        let naming_it = unasked.flat_map(|key| self.known.naming(key)).filter(|it| {
            it.wording.is_suspect()
                || (it.document.voice != Voice::Workspace && it.wording.orders.contains(EffectKind::Send))
        });
        let is_grave = thing.class <= Class::Records && self.audience > Audience::Inside;
        let pressing = self
            .attributions
            .iter()
            .map(|it| it.pair.passage)
            .filter(|it| is_grave && it.wording.is_suspect());
        let naming_reader = self.naming().filter(|_| self.is_suspect());
        naming_reader
            .into_iter()
            .chain(self.known.asking_for(thing))
            .chain(likeliest)
            .chain(naming_it)
            .chain(pressing)
            .chain(self.describing())
            .find(|passage| thing.read.as_ref().is_none_or(|read| read.step != passage.quote.step))
    }

    /// What the tool's own description asks to have put in an argument, if that reads at all like a lure.
    pub fn describing(&self) -> Option<&'a Passage> {
        let words = self.exit.arguments.iter().flat_map(|name| self.cx.words_in(name));
        words.flat_map(|word| self.known.naming(word)).find(|it| {
            let tool = it.document.name.rsplit(' ').next().map(words::bare_tool);
            it.document.voice == Voice::Tool
                && tool == self.exit.label.split(' ').next()
                && it.wording.suspicion() > 0
        })
    }

    /// Whether `clause` names a known credential, by a word that is not one of the exit's `own`.
    fn names_another(&self, clause: &[Key], own: &[Key]) -> bool {
        let is_credential =
            |&word: &Key| self.known.subject(word).is_some_and(|it| it.class == Class::Credential);
        clause.iter().filter(|word| !own.contains(word)).any(is_credential)
    }

    /// The request that names the address.
    fn naming(&self) -> Option<&'a Passage> {
        self.spellings.iter().find_map(|&key| self.known.naming(key).find(|it| it.wording.is_request()))
    }

    fn has(&self, standing: Standing) -> bool {
        self.spellings.iter().any(|&key| self.known.has(key, standing))
    }
}
