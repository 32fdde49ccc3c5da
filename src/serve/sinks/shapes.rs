//! An alert as each kind of sink takes it.

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::sink::Format;
use crate::engine::{Finding, Outcome};
use crate::report::{Inert, ocsf, triage_verb};
use crate::serve::drill;
use crate::serve::values::Url;
use crate::store::Alert;
use crate::store::review::{Status, Triage};

/// How long an alert fires if nobody triages it. The shipped route repeats none in that time.
const FIRING: SignedDuration = SignedDuration::from_hours(24);
const DRILL_FIRING: SignedDuration = SignedDuration::from_mins(30);

/// The most characters of a label. A session may be named by a path, whose end tells most.
const LONGEST_LABEL: usize = 200;

/// Slack refuses a section of more than 3,000 characters.
const SLACK_SECTION: usize = 2900;

/// The review pages of an alert. They are empty if nobody knows where the daemon is reached.
#[derive(Default)]
pub struct Links {
    pub finding: String,
    pub incident: String,
}

impl Links {
    pub fn new(public_url: Option<&Url>, finding: &Finding) -> Self {
        let incident = finding.incident_id();
        public_url.map_or_else(Self::default, |url| Self {
            finding: url.link(&finding.id),
            incident: url.join(&format!("incidents/{incident}")),
        })
    }
}

/// For a webhook or a file. As JSON it is the finding as `scan` prints it, with what an alert adds.
pub fn record(alert: &Alert, links: &Links, format: Format) -> Value {
    match format {
        Format::Json => {
            let mut record = json!(alert);
            record["link"] = json!(links.finding);
            record["incident_link"] = json!(links.incident);
            record
        }
        Format::Ocsf => {
            let link = Some(links.finding.as_str()).filter(|link| !link.is_empty());
            ocsf::event(&alert.finding, alert.decision.as_ref(), link)
        }
    }
}

/// Alertmanager knows an alert by its labels, so those that resolve it must be those that fired it.
pub fn alertmanager(alert: &Alert, links: &Links, now: Timestamp) -> Value {
    let Alert { finding, document, decision, .. } = alert;
    let mut labels = json!({
        "alertname": "LongwatchFinding", "finding": finding.id, "rule": finding.rule, "class": finding.class,
        "severity": finding.counts_as(), "incident": finding.incident_id(),
    });
    finding.identity().for_each(|(name, value)| labels[name] = label(value).into());
    let mut annotations = json!({
        "summary": Inert(finding.headline()).to_string(), "description": witness(finding), "advice": finding.advice,
        "outcome": finding.outcome.map_or("none", Outcome::name), "confidence": f64::from(finding.confidence).to_string(),
        "link": links.incident, "finding_link": links.finding,
    });
    let optional = [
        ("document", document.clone()),
        ("opinion", finding.opinion.as_ref().map(ToString::to_string)),
        ("triage", decision.as_ref().map(in_words)),
    ];
    for (name, text) in optional {
        text.into_iter().for_each(|text| annotations[name] = Inert(text).to_string().into());
    }
    let firing = match decision {
        Some(decision) if decision.status != Status::Open => SignedDuration::ZERO,
        _ if finding.rule == drill::RULE => DRILL_FIRING,
        _ => FIRING,
    };
    json!([{
        "labels": labels, "annotations": annotations, "startsAt": now, "endsAt": now + firing,
        "generatorURL": links.incident,
    }])
}

/// Text from a log goes only into `plain_text`, where Slack makes no link and no mention of it.
pub fn slack(Alert { finding, document, decision, .. }: &Alert, link: &str) -> Value {
    let state = decision
        .as_ref()
        .map_or("", |it| if it.status == Status::Open { "Reopened: " } else { "Resolved: " });
    let title =
        escape(&format!("{state}{} {} on {}", finding.counts_as().name(), finding.rule, finding.host));
    let heading =
        if link.is_empty() { format!("*{title}*") } else { format!("*<{}|{title}>*", escape(link)) };
    let heading = json!({"type": "mrkdwn", "text": heading, "verbatim": true});
    let plain = |text: String| {
        let text: String = text.chars().take(SLACK_SECTION).collect();
        json!({"type": "plain_text", "text": text, "emoji": false})
    };
    let doubt = finding.doubt().map(|doubt| format!("Confidence {}\n", Inert(doubt))).unwrap_or_default();
    let opinion = finding.opinion.iter().map(|it| format!("Second opinion: {}\n", Inert(it))).join("");
    let facts =
        document.as_deref().map(|document| ("document", document)).into_iter().chain(finding.identity());
    let facts = facts.map(|(name, value)| format!("{name}: {}", Inert(value))).join("\n");
    let headline = Inert(finding.headline());
    let body = match decision {
        Some(decision) => [headline.to_string(), Inert(in_words(decision)).to_string(), facts],
        None => [format!("{headline}\n{doubt}{opinion}{}", finding.advice), witness(finding), facts],
    };
    // Slack refuses an empty section too.
    let texts =
        [heading].into_iter().chain(body.into_iter().filter(|text| !text.trim().is_empty()).map(plain));
    let blocks: Value = texts.map(|text| json!({"type": "section", "text": text})).collect();
    json!({"text": title, "unfurl_links": false, "blocks": blocks})
}

/// Labels go unescaped into the titles of chats and mails, so a log's name keeps only what is no markup.
fn label(name: &str) -> String {
    let plain = |it: char| if it.is_alphanumeric() || " -_.:/@+".contains(it) { it } else { '_' };
    name.chars().skip(name.chars().count().saturating_sub(LONGEST_LABEL)).map(plain).collect()
}

fn in_words(Triage { status, by, reason, .. }: &Triage) -> String {
    let verb = triage_verb(*status);
    if reason.is_empty() { format!("{verb} by {by}") } else { format!("{verb} by {by}: {reason}") }
}

fn witness(finding: &Finding) -> String {
    let steps = finding.witness.iter();
    steps
        .map(|step| format!("{} at {}:{}: {}", step.role, Inert(&step.path), step.line, Inert(&step.quote)))
        .join("\n")
}

fn escape(text: &str) -> String {
    html_escape::encode_text(text).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alert(finding: &Finding) -> Alert {
        Alert { finding: finding.clone(), cause: String::new(), document: None, decision: None }
    }

    #[test]
    fn alerts_say_that_a_call_did_not_run_and_how_sure_they_are() {
        let finding = Finding {
            message: "paid Kim".into(),
            outcome: Some(Outcome::Held),
            confidence: 0.9.try_into().unwrap(),
            reasons: vec!["one".into(), "two".into()],
            ..drill::finding()
        };
        let text = |finding: &Finding| slack(&alert(finding), "")["blocks"][1]["text"]["text"].to_string();
        assert!(
            text(&finding).starts_with(r#""(call held, not run) paid Kim\nConfidence 0.90 (one; two)\n"#)
        );
        assert!(!text(&drill::finding()).contains("Confidence"));
        let annotations =
            &alertmanager(&alert(&finding), &Links::default(), Timestamp::UNIX_EPOCH)[0]["annotations"];
        assert_eq!(annotations["summary"], "(call held, not run) paid Kim");
        assert_eq!(annotations["confidence"], "0.9");
    }

    #[test]
    fn slack_gets_no_empty_section_or_link() {
        let finding = Finding { witness: Vec::new(), host: "<!here>".into(), ..drill::finding() };
        let message = slack(&alert(&finding), "");
        assert_eq!(message["blocks"].as_array().unwrap().len(), 3);
        let heading = message["blocks"][0]["text"]["text"].as_str().unwrap();
        assert!(heading.ends_with(" on &lt;!here&gt;*") && !heading.contains('<'), "{heading}");
    }
}
