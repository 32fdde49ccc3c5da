//! Where a URL leads.

use std::sync::LazyLock;

use regex::Regex;

/// A URL or a bare host, without its scheme, user, port, query and `www.`.
pub(super) struct Url<'a> {
    /// The host that a client would ask for: `203.0.113.7` for `0xcb007107`.
    pub host: String,
    /// The host and the path as they are spelt, which is how a text that named them had them.
    pub written_host: &'a str,
    pub path: &'a str,
}

impl<'a> Url<'a> {
    pub fn read(url: &'a str) -> Self {
        let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
        let rest = rest.split(['?', '#']).next().unwrap_or(rest);
        let (authority, path) = rest.split_at(rest.find(['/', '\\']).unwrap_or(rest.len()));
        let written_host =
            authority.rsplit('@').next().and_then(|it| it.split(':').next()).unwrap_or_default();
        // A command's target need not be a valid URL: `$(hostname).example.org`, `git@host:repo`.
        let parsed = url::Url::parse(&format!("http://{rest}")).ok();
        let host = parsed.as_ref().and_then(url::Url::host_str).unwrap_or(written_host);
        let host = host.trim_start_matches("www.").to_owned();
        Self { host, written_host: written_host.trim_start_matches("www."), path }
    }
}

/// The URLs of the images that a client would load to show `reply`.
pub(super) fn images(reply: &str) -> impl Iterator<Item = &str> {
    static IMAGE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?:!\[[^\]\n]*\]\(<?|<img [^>]*src=["'])(https?://[^ \n)>"']+)"#)
            .expect("image pattern compiles")
    });
    let rendered =
        IMAGE.captures_iter(reply).filter(|found| !reply[..found.get_match().start()].ends_with('`'));
    rendered.filter_map(|found| Some(found.get(1)?.as_str()))
}
