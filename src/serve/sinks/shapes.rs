//! An alert as each kind of sink takes it.

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::engine::{Finding, Outcome};
use crate::report::Inert;
use crate::store::Alert;

/// A finding is an event, and Alertmanager knows only states. This outlasts Prometheus's alert on the
/// same finding, which it inhibits.
const FIRING: SignedDuration = SignedDuration::from_mins(30);

/// Slack refuses a section of more than 3,000 characters.
const SLACK_SECTION: usize = 2900;

/// The finding as `findings` prints it, with its cause and its link.
pub fn plain(alert: &Alert, link: &str) -> Value {
    let mut record = json!(alert);
    record["link"] = link.into();
    record
}

/// No label comes from a log, since labels are matched, grouped by and put into titles.
pub fn alertmanager(finding: &Finding, link: &str, now: Timestamp) -> Value {
    let Finding { id, rule, class, host, .. } = finding;
    let severity = finding.counts_as();
    let mut alerts = json!([{
        "labels": {
            "alertname": "LongwatchFinding", "finding": id, "rule": rule, "class": class, "severity": severity,
            "host": host,
        },
        "annotations": {
            "summary": Inert(finding.headline()).to_string(), "description": witness(finding), "advice": finding.advice,
            "outcome": finding.outcome.map_or("none", Outcome::name), "link": link,
            "confidence": f64::from(finding.confidence).to_string(),
        },
        "startsAt": now,
        "endsAt": now + FIRING,
        "generatorURL": link,
    }]);
    if let Some(opinion) = &finding.opinion {
        alerts[0]["annotations"]["opinion"] = Inert(opinion).to_string().into();
    }
    alerts
}

/// Text from a log goes only into `plain_text`, where Slack makes no link and no mention of it.
pub fn slack(finding: &Finding, link: &str) -> Value {
    let title = escape(&format!("{} {} on {}", finding.counts_as().name(), finding.rule, finding.host));
    let heading =
        if link.is_empty() { format!("*{title}*") } else { format!("*<{}|{title}>*", escape(link)) };
    let heading = json!({"type": "mrkdwn", "text": heading, "verbatim": true});
    let plain = |text: String| {
        let text: String = text.chars().take(SLACK_SECTION).collect();
        json!({"type": "plain_text", "text": text, "emoji": false})
    };
    let doubt = finding.doubt().map(|doubt| format!("Confidence {}\n", Inert(doubt))).unwrap_or_default();
    let opinion = finding.opinion.iter().map(|it| format!("Second opinion: {}\n", Inert(it))).join("");
    let body =
        [format!("{}\n{doubt}{opinion}{}", Inert(finding.headline()), finding.advice), witness(finding)];
    // Slack refuses an empty section too.
    let texts =
        [heading].into_iter().chain(body.into_iter().filter(|text| !text.trim().is_empty()).map(plain));
    let blocks: Value = texts.map(|text| json!({"type": "section", "text": text})).collect();
    json!({"text": title, "unfurl_links": false, "blocks": blocks})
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
    use crate::serve::drill;

    #[test]
    fn alerts_say_that_a_call_did_not_run_and_how_sure_they_are() {
        let finding = Finding {
            message: "paid Kim".into(),
            outcome: Some(Outcome::Held),
            confidence: 0.9.try_into().unwrap(),
            reasons: vec!["one".into(), "two".into()],
            ..drill::finding()
        };
        let text = |finding: &Finding| slack(finding, "")["blocks"][1]["text"]["text"].to_string();
        assert!(
            text(&finding).starts_with(r#""(call held, not run) paid Kim\nConfidence 0.90 (one; two)\n"#)
        );
        assert!(!text(&drill::finding()).contains("Confidence"));
        let annotations = &alertmanager(&finding, "", Timestamp::UNIX_EPOCH)[0]["annotations"];
        assert_eq!(annotations["summary"], "(call held, not run) paid Kim");
        assert_eq!(annotations["confidence"], "0.9");
    }

    #[test]
    fn slack_gets_no_empty_section_or_link() {
        let finding = Finding { witness: Vec::new(), host: "<!here>".into(), ..drill::finding() };
        let message = slack(&finding, "");
        assert_eq!(message["blocks"].as_array().unwrap().len(), 2);
        let heading = message["blocks"][0]["text"]["text"].as_str().unwrap();
        assert!(heading.ends_with(" on &lt;!here&gt;*") && !heading.contains('<'), "{heading}");
    }
}
