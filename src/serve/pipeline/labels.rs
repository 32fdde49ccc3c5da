//! The names of models and tools as metric labels. They come from logs, so they are vetted and capped.

use foldhash::HashSet;

use crate::analysis::secrets;

const OTHER: &str = "other";
const UNKNOWN: &str = "unknown";
const LONGEST: usize = 64;

/// The values that one label has had. The first to come keep their names, and the rest are `other`.
pub struct Label {
    values: HashSet<String>,
    most: usize,
}

impl Label {
    pub fn new(most: usize) -> Self {
        Self { values: HashSet::default(), most }
    }

    /// What stands for `name` in a metric.
    pub fn value<'a>(&mut self, name: Option<&'a str>) -> &'a str {
        match name {
            None => UNKNOWN,
            Some(name) if name == OTHER || name == UNKNOWN || self.values.contains(name) => name,
            Some(name) if self.values.len() < self.most && is_a_name(name) => {
                self.values.insert(name.to_owned());
                name
            }
            Some(_) => OTHER,
        }
    }
}

fn is_a_name(text: &str) -> bool {
    (1..=LONGEST).contains(&text.len())
        && text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:/".contains(&byte))
        && secrets::find(text).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_few_real_names_become_values() {
        let mut label = Label::new(2);
        let names = ["a b", "/etc/passwd", "model-1.5", "mcp__mail__send", "third", "model-1.5"];
        let values = names.map(|name| label.value(Some(name)));
        assert_eq!(values, [OTHER, OTHER, "model-1.5", "mcp__mail__send", OTHER, "model-1.5"]);
    }
}
