//! A rule's id and class, and the ids that no rule may take.

use crate::rules::error::{ERROR_RULE, Error};
use crate::rules::files::RuleFile;
use crate::rules::plan::{About, Origin};
use crate::rules::step::Severity;
use crate::rules::syntax::{self, Text};

/// The findings that longwatch raises by itself: each one's id, class, severity and summary.
const UNDECLARED: [(&str, &str, Severity, &str); 3] = [
    ("log.tampered", "integrity", Severity::Warning, "A watched log was altered where it had been read."),
    (ERROR_RULE, "unchecked", Severity::Warning, "A rule could not be evaluated on a step."),
    ("test.alert", "test", Severity::Critical, "Someone ran `longwatch test-alert`."),
];

impl About {
    /// The findings that no rule file declares. They can be neither adjusted nor switched off.
    pub fn undeclared() -> impl Iterator<Item = (Self, Severity)> {
        UNDECLARED.into_iter().map(|(id, class, severity, summary)| {
            let (id, class, summary) = (id.to_owned(), class.to_owned(), summary.to_owned());
            (
                Self { id, class, risk: None, summary, advice: String::new(), origin: Origin::Default },
                severity,
            )
        })
    }
}

pub fn of(file: &RuleFile, rule: &syntax::Rule) -> Result<About, Error> {
    if UNDECLARED.iter().any(|(id, ..)| *id == rule.id.value) {
        return Err(file.error(&rule.id, format!("longwatch raises `{}` itself", rule.id.value)));
    }
    let usual_class = if rule.require.is_empty() { "policy" } else { "evidence" };
    Ok(About {
        id: name(file, &rule.id)?,
        class: rule.class.as_ref().map_or(Ok(usual_class.to_owned()), |class| name(file, class))?,
        risk: rule.risk.clone(),
        summary: rule.summary.trim().to_owned(),
        advice: rule.advice.as_ref().map(|advice| advice.value.trim().to_owned()).unwrap_or_default(),
        origin: match file.is_default {
            true if file.path.starts_with("rules/doubt/") => Origin::Doubt,
            true => Origin::Default,
            false => Origin::User,
        },
    })
}

/// Ids and classes become labels of metrics and parts of URLs.
fn name(file: &RuleFile, text: &Text) -> Result<String, Error> {
    let is_plain = text.value.chars().all(|letter| letter.is_ascii_alphanumeric() || "._-".contains(letter));
    match is_plain && (1..=100).contains(&text.value.len()) {
        true => Ok(text.value.clone()),
        false => Err(file.error(text, "a name is 1 to 100 letters, digits, dots, dashes and underscores")),
    }
}
