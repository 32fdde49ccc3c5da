//! The config file. The comments on its keys make `docs/reference/config.md`.

#[cfg(feature = "fleet")]
mod fleet;
#[cfg(not(feature = "fleet"))]
#[path = "config/no_fleet.rs"]
mod fleet;
mod second_opinion;
mod service;
mod values;

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, anyhow};
use etcetera::BaseStrategy;
use globset::Glob;
use serde::Deserialize;

use crate::confidence::Confidence;
use crate::engine::Trust;
use crate::report::Inert;
use crate::rules::{Adjustment, Approver, Ignored, Tuning, is_empty_folder};
use crate::serve::{self, Url};
use crate::trace::Labels;
use crate::{gate, opinion};
use fleet::FleetEntry;
#[cfg(not(feature = "fleet"))]
pub use fleet::NO_FLEET;
use second_opinion::OpinionEntry;
use service::{RetentionEntry, SinkEntry};
use values::{Hidden, resolve, variable};

/// The settings of the config file, with its paths resolved. Without a file, all are empty.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The file that these came from.
    #[serde(skip)]
    pub file: Option<PathBuf>,
    /// Rule files and folders, on top of the defaults. `--rules` adds to it.
    pub rule_paths: Vec<PathBuf>,
    // The fields of `Tuning`. Flattening it would lose unknown keys and the lines of errors.
    /// Changes to single rules, by id.
    rules: BTreeMap<String, Adjustment>,
    /// Findings to drop.
    ignore: Vec<Ignored>,
    /// Public keys, written `ed25519:HEX`, whose signed approvals count. `longwatch approve` makes them.
    approvers: Vec<Approver>,
    /// Whose words count as the user's.
    pub trust: Trust,
    /// The `service`, `environment`, `host`, `user` and `project` of sessions whose logs name none.
    #[serde(deserialize_with = "values::labels")]
    pub labels: Labels,
    /// How sure it must be that a passage steered a call, from 0 to 1; by default 0.5 for most calls. Less
    /// misses fewer delayed triggers, and more raises fewer false alarms.
    pub min_confidence: Option<Confidence>,
    /// Globs for files and folders that are no logs. `--exclude` adds to it.
    pub exclude: Vec<Pattern>,
    /// The logs that `scan`, `watch`, `ship`, `doctor`, `review` and `backtest` read when given no path.
    pub paths: Vec<PathBuf>,
    /// The folder for offsets, ledgers and findings; by default `~/.local/state/longwatch`.
    pub state: Option<PathBuf>,
    /// The IP address and port on which `watch` serves; by default `127.0.0.1:9464`.
    pub listen: Option<SocketAddr>,
    /// Where people reach the daemon, for the links in alerts; by default where it listens.
    public_url: Option<Url>,
    /// What requests over the network must present. A secret.
    token: Option<Hidden>,
    /// Where alerts go, each under a name of your choice.
    sinks: BTreeMap<String, SinkEntry>,
    /// How long, and in how much room, things are kept.
    retention: RetentionEntry,
    /// `text` or `json`, for the daemon's own log.
    pub log_format: LogFormat,
    /// What is held, and how.
    pub gate: gate::Settings,
    /// The receiver of spans.
    pub otlp: serve::otlp::Settings,
    /// The NATS server of `ship` and `watch --fleet`.
    pub fleet: FleetEntry,
    /// A model that confirms or clears findings.
    second_opinion: Option<OpinionEntry>,
    /// Whether the engine is to nominate findings: by default, if there is a second opinion.
    #[serde(skip)]
    pub nominates: bool,
}

/// A glob that is checked as the file is read, so that a bad one is refused with its line.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(pub Glob);

/// How the daemon writes its own log.
#[derive(Clone, Copy, Debug, Default, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

impl Config {
    /// Reads the file that was `named`, which must exist, or else the default one if there is one.
    /// The environment overrides it.
    pub fn load(named: Option<&Path>) -> anyhow::Result<Self> {
        let file = Self::read(named)?;
        Ok(Self {
            state: variable("LONGWATCH_STATE")?.or(file.state),
            listen: variable("LONGWATCH_LISTEN")?.or(file.listen),
            public_url: variable("LONGWATCH_PUBLIC_URL")?.or(file.public_url),
            token: variable("LONGWATCH_TOKEN")?.map(Hidden::Text).or(file.token),
            log_format: variable("LONGWATCH_LOG_FORMAT")?.unwrap_or(file.log_format),
            fleet: file.fleet.with_environment()?,
            ..file
        })
    }

    fn read(named: Option<&Path>) -> anyhow::Result<Self> {
        // A default file that cannot even be looked for is reported, not taken to be absent.
        let default = || Self::default_file().filter(|file| file.try_exists().unwrap_or(true));
        let Some(file) = named.map(Path::to_owned).or_else(default) else {
            return Ok(Self::default());
        };
        let text = fs::read_to_string(&file)
            .with_context(|| format!("cannot read the config file {}", file.display()))?;
        let mut config = parse(&text, &file)?;
        let folder = file.parent().unwrap_or(Path::new(""));
        for path in config.rule_paths.iter_mut().chain(&mut config.paths).chain(&mut config.state) {
            *path = resolve(path, folder);
        }
        Ok(Self { file: Some(file), nominates: config.second_opinion.is_some(), ..config })
    }

    pub fn default_file() -> Option<PathBuf> {
        Some(etcetera::choose_base_strategy().ok()?.config_dir().join("longwatch/config.yaml"))
    }

    /// The folders of `rule_paths` that are waiting for their first rule file.
    pub fn empty_rule_folders(&self) -> Vec<PathBuf> {
        self.rule_paths.iter().filter(|path| is_empty_folder(path)).cloned().collect()
    }

    /// The rest of `rule_paths`.
    pub fn rule_paths_in_use(&self) -> Vec<PathBuf> {
        self.rule_paths.iter().filter(|path| !is_empty_folder(path)).cloned().collect()
    }

    /// The settings of `watch`, for which secrets are read.
    pub fn service(&self) -> anyhow::Result<serve::Settings> {
        let token = self.token.as_ref().map(|token| token.read(self.folder()));
        let sinks = self.sinks.iter().map(|(name, entry)| {
            entry.read(name, self.folder()).with_context(|| self.place(&format!("sink `{name}`")))
        });
        Ok(serve::Settings {
            token: token.transpose().with_context(|| self.place("`token`"))?,
            public_url: self.public_url.clone(),
            sinks: sinks.collect::<Result<_, _>>()?,
            retention: self.retention.or_default(),
            gate: self.gate.clone(),
            otlp: self.otlp.clone(),
            second_opinion: None,
        })
    }

    /// Whom to ask for a second opinion, for which secrets are read.
    pub fn second_opinion(&self) -> anyhow::Result<Option<opinion::Settings>> {
        let settings = self.second_opinion.as_ref().map(|entry| entry.read(self.folder()));
        settings.transpose().with_context(|| self.place("`second_opinion`"))
    }

    /// Has the second opinion answer a made-up question, and returns its model's name, if there is one.
    pub fn try_second_opinion(&self) -> anyhow::Result<Option<String>> {
        let Some(settings) = self.second_opinion()? else { return Ok(None) };
        let model = settings.model.clone();
        opinion::probe(settings).map_err(|it| anyhow!("no second opinion from {model}: {}", Inert(it)))?;
        Ok(Some(model))
    }

    /// How to reach the fleet, for which secrets are read.
    #[cfg(feature = "fleet")]
    pub fn fleet(&self) -> anyhow::Result<crate::fleet::Settings> {
        let url = self.fleet.url.as_ref();
        let url =
            url.context("name the NATS server: set LONGWATCH_FLEET_URL, or `fleet.url` in the config file")?;
        let max_age = self.retention.or_default().sessions;
        self.fleet.read(url, self.folder(), max_age).with_context(|| self.place("`fleet`"))
    }

    /// Checks the `fleet` section, if it names a server.
    pub fn check_fleet(&self) -> anyhow::Result<()> {
        #[cfg(feature = "fleet")]
        if self.fleet.url.is_some() {
            self.fleet()?;
        }
        Ok(())
    }

    /// The keys that only a restart applies, and that differ from those of the `running` daemon.
    pub fn awaiting_restart(&self, running: &Self, served: &serve::Settings) -> anyhow::Result<Vec<&str>> {
        let settings = self.service()?;
        let differs = |new: &dyn Debug, old: &dyn Debug| format!("{new:?}") != format!("{old:?}");
        let keys = [
            ("paths", self.paths != running.paths),
            ("exclude", differs(&self.exclude, &running.exclude)),
            ("state", self.state != running.state),
            ("listen", self.listen != running.listen),
            ("public_url", self.public_url != running.public_url),
            ("token", settings.token != served.token),
            ("sinks", settings.sinks != served.sinks),
            ("retention", differs(&settings.retention, &served.retention)),
            ("log_format", differs(&self.log_format, &running.log_format)),
            ("gate", differs(&self.gate, &running.gate)),
            ("fleet", self.fleet != running.fleet),
            ("second_opinion", self.second_opinion != running.second_opinion),
            ("otlp", differs(&self.otlp, &running.otlp)),
        ];
        Ok(keys.into_iter().filter_map(|(key, has_changed)| has_changed.then_some(key)).collect())
    }

    pub fn tuning(&self) -> Tuning {
        Tuning {
            rules: self.rules.clone(),
            ignore: self.ignore.clone(),
            approvers: self.approvers.clone(),
            nominates: self.nominates,
        }
    }

    /// Where relative paths start.
    fn folder(&self) -> &Path {
        self.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    /// Where `key` was set, for an error.
    fn place(&self, key: &str) -> String {
        format!("{}: {key}", self.file.as_deref().unwrap_or(Path::new("the environment")).display())
    }
}

impl FromStr for LogFormat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        clap::ValueEnum::from_str(text, true).map_err(|_| "expected text or json")
    }
}

impl TryFrom<String> for Pattern {
    type Error = globset::Error;

    fn try_from(pattern: String) -> Result<Self, Self::Error> {
        Glob::new(&pattern).map(Self)
    }
}

fn parse(text: &str, file: &Path) -> anyhow::Result<Config> {
    // An unquoted `!x` is a YAML tag, which would otherwise be dropped in silence.
    let options = serde_saphyr::options! { reject_unsupported_tags: true, with_snippet: false };
    let parsed = serde_saphyr::from_str_with_options::<Option<Config>>(text, options);
    parsed.map(Option::unwrap_or_default).map_err(|error| match error.location() {
        Some(place) => anyhow!("{}:{}: {}", file.display(), place.line(), crate::rules::yaml_mistake(&error)),
        None => anyhow!("{}: {error}", file.display()),
    })
}
