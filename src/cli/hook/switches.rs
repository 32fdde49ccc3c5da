//! Reads an agent's own settings, to see whether they let a hook run.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use itertools::Itertools;
use serde_json::Value;

/// Files of settings, of which a later one overrules an earlier.
pub struct Switches(Vec<(PathBuf, Value)>);

impl Switches {
    /// Those that are not there are left out.
    pub fn read(files: impl IntoIterator<Item = PathBuf>) -> anyhow::Result<Self> {
        let mut layers = Vec::new();
        for file in files {
            let settings = match fs::read_to_string(&file) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                text => text.ok().and_then(|text| parse(&file, &text)),
            };
            let settings = settings.with_context(|| format!("{} cannot be read to tell", file.display()))?;
            layers.push((file, settings));
        }
        Ok(Self(layers))
    }

    /// The setting with this dotted name, or null.
    pub fn get(&self, name: &str) -> &Value {
        self.find(name).map_or(&Value::Null, |(_, value)| value)
    }

    /// The outermost settings, for a file whose names are not fixed.
    pub fn members(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.0.iter().filter_map(|(_, settings)| settings.as_object()).flatten()
    }

    /// Fails if the setting `is_off`, naming the file that makes it so.
    pub fn forbid(&self, name: &str, is_off: impl Fn(&Value) -> bool) -> anyhow::Result<()> {
        match self.find(name) {
            Some((file, value)) if is_off(value) => bail!("{} sets `{name}` to {value}", file.display()),
            _ => Ok(()),
        }
    }

    fn find(&self, name: &str) -> Option<(&Path, &Value)> {
        self.0.iter().rev().find_map(|(file, settings)| {
            Some((file.as_path(), name.split('.').try_fold(settings, |within, key| within.get(key))?))
        })
    }
}

/// Whether `list` holds `name`.
pub fn lists(list: &Value, name: &str) -> bool {
    list.as_array().is_some_and(|names| names.iter().any(|it| it == name))
}

/// Several agents allow comments, bare keys and trailing commas in their JSON, and so does YAML.
fn parse(file: &Path, text: &str) -> Option<Value> {
    if file.extension().is_some_and(|it| it == "toml") {
        return toml::from_str(text).ok();
    }
    let text = text.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n");
    serde_json::from_str(&text).ok().or_else(|| serde_saphyr::from_str(&text).ok())
}
