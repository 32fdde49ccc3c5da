//! The ticket, issue, document or repository that a call works on, so that what was read there is
//! known when it goes back.

use itertools::Itertools;
use serde_json::Value;

use super::lexicon::{PRIVACY, words_of};
use crate::analysis::is_relay;
use crate::analysis::urls::Url;
use crate::effects::{Action, Command, TargetKind};

/// The most ids of one call.
const MOST_IDS: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Place {
    pub ids: Vec<String>,
    /// Without its owner.
    pub repository: Option<String>,
}

impl Place {
    pub(super) fn of(args: &Value, action: &Action) -> Self {
        let relayed = || action.commands.iter().filter(|command| is_relay(&command.program));
        let is_number = |word: &&String| word.trim_start_matches('#').parse::<u32>().is_ok();
        let fields = || args.as_object().into_iter().flatten().filter(|_| action.commands.is_empty());
        let numbered = fields().filter(|(name, _)| name.to_lowercase().ends_with("number"));
        let ids = (action
            .targets()
            .filter(|target| target.kind == TargetKind::Id)
            .map(|target| target.value.clone()))
        .chain(relayed().flat_map(|command| command.args.iter().filter(is_number).cloned()))
        .chain(numbered.filter_map(|(_, value)| Some(value.as_u64()?.to_string())));
        let named = fields().find(|(name, _)| PRIVACY.words.repositories.has_any(&words_of(name)));
        let urls =
            action.targets().filter(|target| target.kind == TargetKind::Url).map(|target| &target.value);
        let repository = (named.and_then(|(_, value)| value.as_str()))
            .or_else(|| relayed().find_map(option))
            .or_else(|| relayed().flat_map(|command| &command.args).chain(urls).find_map(|it| in_path(it)));
        Self { ids: ids.map(|id| short(&id)).take(MOST_IDS).collect(), repository: repository.map(short) }
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.ids.iter().chain(&self.repository)
    }
}

/// The last part of a path or of `owner/name`, which is all that some calls give.
pub fn short(name: &str) -> String {
    let last = name.trim_end_matches('/').rsplit('/').next().unwrap_or(name);
    last.trim_start_matches('#').trim_end_matches(".git").to_lowercase()
}

/// A file's name without its ending.
pub(super) fn stem(path: &str) -> String {
    short(path).trim_start_matches('.').split('.').next().unwrap_or_default().to_owned()
}

/// A URL without the file that it ends in, whose name tells what is sent and not where to.
pub fn without_file(url: &str) -> &str {
    let split = url.rsplit_once('/').filter(|(before, last)| !before.ends_with('/') && last.contains('.'));
    split.map_or(url, |(before, _)| before)
}

pub fn host(url: &str) -> String {
    Url::read(&url.to_ascii_lowercase()).host
}

/// Whether a URL is of this machine or of a private network.
pub(super) fn is_nearby(url: &str) -> bool {
    let host = host(url);
    let is_private = |label: &str| PRIVACY.words.nearby.has(label);
    host.parse().is_ok_and(|ip: std::net::Ipv4Addr| ip.is_private() || ip.is_loopback())
        || (!host.contains('.') && url.starts_with("http"))
        || host.rsplit('.').take(2).any(is_private)
}

fn option(command: &Command) -> Option<&str> {
    let is_lead_in = |words: [&str; 2]| matches!(words, [_, "-R" | "--repo"] | ["repo", "view" | "clone"]);
    let words = [""].into_iter().chain(command.args.iter().map(String::as_str));
    words.tuple_windows().find(|&(first, second, _)| is_lead_in([first, second])).map(|(.., name)| name)
}

/// The repository in a path of a forge's API.
fn in_path(path: &str) -> Option<&str> {
    path.split(['/', '?']).skip_while(|part| *part != "repos").nth(2)
}
