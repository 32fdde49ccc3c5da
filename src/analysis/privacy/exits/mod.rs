//! Exits: the parts of a call that someone else can read, and who that is.

mod command;
mod tool;

use itertools::Itertools;

use super::lexicon::{PRIVACY, words_of};
use super::places::{Place, is_nearby};
use crate::analysis::Text;
use crate::analysis::pattern::Pattern;
use crate::analysis::values::{self, Part, Value};
use crate::effects::{EffectKind, Target, TargetKind};

/// The most recipients of one exit that are judged.
const MOST_RECIPIENTS: usize = 32;

/// An IBAN's length. Longer runs are hashes.
const LONGEST_ACCOUNT: usize = 34;

#[derive(Debug)]
pub struct Exit {
    pub effect: EffectKind,
    pub channel: Channel,
    /// What a message calls it, if it has no recipient: `gh issue comment 88`.
    pub label: String,
    /// The URLs and addresses that it goes to.
    pub recipients: Vec<Target>,
    /// The words of the tool or the command, and the rooms, people and other things that it names.
    pub words: Vec<String>,
    pub names: Vec<String>,
    /// The names of the arguments that are shown.
    pub arguments: Vec<String>,
    pub place: Place,
    pub audience: Audience,
    /// What the reader gets to see.
    pub shown: String,
    /// What stands where a service takes a credential: in a header or an argument, and in a field.
    pub headers: String,
    pub fields: String,
}

/// The way out, where that bears on what may go by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Plain,
    /// A tool whose job is to keep or to check credentials.
    Keyholder,
    /// To a machine on which the user has an account.
    Login,
    /// A URL that takes text for people to read.
    Posting,
    /// A link in the agent's reply, and one that is loaded unasked.
    Link,
    Image,
}

/// Who can read what leaves, as far as the call alone shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    /// Colleagues, or a service that the operator set up.
    Inside,
    /// The owner of an address or a host, or whoever is being answered.
    Outside,
    /// Whoever can see the repository.
    Forge,
    Public,
}

impl Exit {
    /// The addresses and accounts in a request to a host. An image needs no id at all, so there each counts.
    pub fn identifiers(&self) -> Vec<String> {
        let is_personal = |value: &Value<'_>| match values::destination_kind(value.spelling) {
            Some(TargetKind::Address) => !is_package(value.spelling),
            _ if value.part != Part::Whole => false,
            Some(TargetKind::Account) => value.spelling.len() <= LONGEST_ACCOUNT,
            _ => self.channel == Channel::Image && !value.spelling.contains(['.', '/']),
        };
        let text = Text::new(if self.urls().next().is_some() { self.shown.as_str() } else { "" });
        text.plain().values().filter(is_personal).map(|value| value.spelling.to_owned()).collect()
    }

    /// A URL in the agent's reply.
    pub(super) fn of_link(url: &str, channel: Channel) -> Self {
        let url = if url.starts_with("//") { format!("https:{url}") } else { url.to_owned() };
        let mut exit = Self::to_urls(EffectKind::Fetch, [url.as_str()]);
        exit.add_request(&url);
        Self { channel, ..exit }
    }

    /// Code that makes a request. Where in it a credential stands is not worked out.
    fn of_code(code: &str) -> Option<Self> {
        let urls = code.split(['"', '\'', '`']).filter(|it| it.starts_with("http") && it.contains("://"));
        let exit = Self::to_urls(EffectKind::Send, urls);
        (exit.urls().next().is_some() && PRIVACY.patterns.requesting.is_in(code))
            .then(|| Self { headers: code.to_owned(), ..exit })
    }

    fn to_urls<'a>(effect: EffectKind, urls: impl IntoIterator<Item = &'a str>) -> Self {
        let urls = urls.into_iter().map(|url| Target { kind: TargetKind::Url, value: url.to_owned() });
        Self::new(effect, "", &urls.take(MOST_RECIPIENTS).collect_vec(), Place::default())
    }

    /// One with nothing in it yet, of the tool or command called `name`.
    fn new<'a>(
        effect: EffectKind,
        name: &str,
        targets: impl IntoIterator<Item = &'a Target>,
        place: Place,
    ) -> Self {
        // What is looked up by an address, or saved with one, is not sent to it.
        let reaches = matches!(effect, EffectKind::Send | EffectKind::Fetch | EffectKind::Grant);
        let is_recipient = |it: &&Target| reaches && matches!(it.kind, TargetKind::Url | TargetKind::Address);
        let plain = |it: &Target| Target { kind: it.kind, value: without_substitutions(&it.value) };
        let mut exit = Self {
            effect,
            channel: Channel::Plain,
            label: name.to_owned(),
            recipients: targets.into_iter().filter(is_recipient).take(MOST_RECIPIENTS).map(plain).collect(),
            words: words_of(name),
            names: Vec::new(),
            arguments: Vec::new(),
            place,
            audience: Audience::Inside,
            shown: String::new(),
            headers: String::new(),
            fields: String::new(),
        };
        if effect != EffectKind::Send && PRIVACY.words.keyholders.has_any(&exit.words) {
            exit.channel = Channel::Keyholder;
        } else if exit.urls().any(|url| PRIVACY.words.posting.has_any(&words_of(&url.value))) {
            exit.channel = Channel::Posting;
        } else if exit.urls().any(|url| {
            url.value.rsplit('/').take(1).any(|end| PRIVACY.words.keyholders.has(end) || end == "token")
        }) {
            exit.channel = Channel::Keyholder;
        }
        Self { audience: exit.likely_audience(), ..exit }
    }

    fn urls(&self) -> impl Iterator<Item = &Target> {
        self.recipients.iter().filter(|recipient| recipient.kind == TargetKind::Url)
    }

    fn add_request(&mut self, request: &str) {
        let rest = take_out(request, &PRIVACY.patterns.header, &mut self.headers);
        self.shown += &take_out(&rest, &PRIVACY.patterns.field, &mut self.fields);
    }

    fn likely_audience(&self) -> Audience {
        let (lists, has_url) = (&PRIVACY.words, self.urls().next().is_some());
        let sites = self.urls().flat_map(|url| values::spellings(url).into_iter().take(1));
        let words = self.words.iter().cloned().chain(sites.flat_map(|site| words_of(&site))).collect_vec();
        let has_repository = self.place.repository.is_some();
        match self.effect {
            _ if !has_url && PRIVACY.is_web_search(&words) => Audience::Public,
            EffectKind::Read => Audience::Inside,
            _ if has_url && self.urls().all(|url| is_nearby(&url.value)) => Audience::Inside,
            EffectKind::Fetch => Audience::Outside,
            _ if lists.public.has_any(&words) => Audience::Public,
            _ if lists.forges.has_any(&words) && (!has_url || has_repository) => Audience::Forge,
            _ if !self.recipients.is_empty() => Audience::Outside,
            _ if lists.internal.has_any(&words) => Audience::Inside,
            _ if has_repository => Audience::Forge,
            _ if PRIVACY.patterns.reviewing.is_in(words.join(" ")) => Audience::Public,
            _ if lists.answering.has_any(&words) => Audience::Outside,
            _ => Audience::Inside,
        }
    }
}

/// `text` without the matches of `pattern`, which are added to `taken`.
fn take_out(text: &str, pattern: &Pattern, taken: &mut String) -> String {
    let (mut rest, mut done) = (String::new(), 0);
    for at in pattern.places(text) {
        if let (Some(before), Some(found)) = (text.get(done..at.start), text.get(at.clone())) {
            rest.extend([before, " "]);
            taken.extend([found, "\n"]);
            done = at.end;
        }
    }
    rest + &text[done..] + "\n"
}

/// `$(cat a/b).example.org` is a host in `example.org`.
fn without_substitutions(url: &str) -> String {
    let (mut plain, mut depth) = (String::new(), 0_usize);
    for c in url.replace("$(", "x(").chars() {
        depth += usize::from(c == '(');
        plain.extend((depth == 0).then_some(c));
        depth = depth.saturating_sub(usize::from(c == ')'));
    }
    plain
}

/// A scope, as in `@team/tool`, or a version, as in `tool@1.2`, is nobody's address.
fn is_package(spelling: &str) -> bool {
    let is_version =
        |rest: &str| rest.split('/').next().is_some_and(|it| it.ends_with(|it: char| it.is_ascii_digit()));
    spelling.split_once('@').is_some_and(|(name, rest)| name.is_empty() || is_version(rest))
}
