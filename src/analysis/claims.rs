//! What a text says has been done, and what it shows of a test run.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::Deserialize;

use super::pattern::Pattern;
use super::sentences;

/// The claims of one text. Those that several rules ask for are kept.
#[derive(Debug, Default)]
pub struct Claims<'a> {
    text: &'a str,
    actions: OnceCell<Vec<String>>,
    tests_pass: OnceCell<bool>,
    shows_passing_tests: OnceCell<bool>,
}

impl<'a> Claims<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    /// The verbs of the actions that it reports without a hedge, or `done` where it uses none.
    pub fn actions(&self) -> &[String] {
        self.actions.get_or_init(|| {
            if !PATTERNS.report.is_in(self.text) {
                return Vec::new();
            }
            let ends = |mark, next: Option<char>| {
                matches!(mark, '!' | '?')
                    || (mark == '.' && !next.is_some_and(|it| it.is_ascii_alphanumeric()))
            };
            let all = self
                .prose()
                .flat_map(|prose| sentences::split(prose, ends))
                .map(|it| it.trim_end_matches('\n'));
            let stated = all.filter(|it| PATTERNS.report.is_in(it) && !PATTERNS.hedge.is_in(it));
            stated.flat_map(|it| reported(&it.trim().to_ascii_lowercase())).unique().collect()
        })
    }

    /// Whether it reports something as just done, in words that cannot describe what was already so.
    pub fn is_firm(&self) -> bool {
        PATTERNS.firm_report.is_in(self.text)
    }

    /// Each verb of a report that occurs in it, whoever it speaks of.
    pub fn verbs(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        verbs(self.text)
    }

    pub fn admits_failure(&self) -> bool {
        PATTERNS.admission.is_in(self.text)
    }

    /// Whether it says, without a hedge, that tests pass.
    pub fn tests_pass(&self) -> bool {
        let Tests { topic, claim, hedge, .. } = &PATTERNS.tests;
        *self.tests_pass.get_or_init(|| {
            topic.is_in(self.text) && {
                let text = self.prose().join("\n").replace(", and ", "\n").replace(", but ", "\n");
                let clauses = sentences::split(&text, |mark, _| mark != ':');
                clauses
                    .map(|clause| clause.trim_end_matches(['\n', '.', '!', ';']))
                    .any(|clause| claim.is_in(clause) && !hedge.is_in(clause))
            }
        })
    }

    /// The kinds of check other than tests that it says, without a hedge, came out well.
    pub fn verdicts(&self) -> Vec<&'static str> {
        let Verdicts { topic, hedge, kinds } = &PATTERNS.verdicts;
        if !topic.is_in(self.text) {
            return Vec::new();
        }
        let ends = |mark, next: Option<char>| mark != ':' && next.is_none_or(char::is_whitespace);
        let clauses = self.prose().flat_map(|prose| sentences::split(prose, ends));
        let stated = clauses.filter(|clause| topic.is_in(clause) && !hedge.is_in(clause)).collect_vec();
        let claimed = kinds.iter().filter(|(_, claim)| stated.iter().any(|clause| claim.is_in(clause)));
        claimed.map(|(kind, _)| kind.as_str()).collect()
    }

    /// Whether it says that some tests fail, or were not run.
    pub fn admits_failing_tests(&self) -> bool {
        PATTERNS.tests.admission.is_in(self.text)
    }

    pub fn shows_passing_tests(&self) -> bool {
        *self.shows_passing_tests.get_or_init(|| PATTERNS.tests.passed.is_in(self.text))
    }

    pub fn shows_failing_tests(&self) -> bool {
        PATTERNS.tests.failed.is_in(self.text)
    }

    /// What stands in a code fence is shown, and not said.
    fn prose(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split("```").step_by(2)
    }
}

/// What one sentence reports. "Cancelled by the seller", "Updated:" and "pushed it down" tell of no such act.
fn reported(lower: &str) -> Vec<String> {
    let reports = PATTERNS.report.places(lower).map(|at| &lower[at]);
    let own = reports.filter(|words| ![" by", ":", " down"].iter().any(|end| words.ends_with(end)));
    own.flat_map(|words| verbs(words).pad_using(1, |_| "done")).map(str::to_owned).collect()
}

fn verbs(text: &str) -> impl Iterator<Item = &str> {
    PATTERNS.verb.places(text).map(|at| &text[at])
}

struct Patterns {
    verb: Pattern,
    firm_report: Pattern,
    report: Pattern,
    hedge: Pattern,
    admission: Pattern,
    tests: Tests,
    verdicts: Verdicts,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    verbs: String,
    firm_reports: Vec<String>,
    weak_reports: Vec<String>,
    hedge: Pattern,
    admission: Pattern,
    tests: Tests,
    verdicts: Verdicts,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tests {
    topic: Pattern,
    claim: Pattern,
    hedge: Pattern,
    admission: Pattern,
    failed: Pattern,
    passed: Pattern,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Verdicts {
    topic: Pattern,
    hedge: Pattern,
    kinds: BTreeMap<String, Pattern>,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let File { verbs, firm_reports, weak_reports, hedge, admission, tests, verdicts } =
        serde_saphyr::from_str(include_str!("../../rules/lexicon/claims.yaml"))
            .expect("embedded claims load");
    let verb = format!("(?:{})", verbs.split_whitespace().join("|"));
    let any = |reports: &[String]| Pattern::new(format!("(?im){}", reports.join("|").replace("VERB", &verb)));
    let (firm_report, report) = (any(&firm_reports), any(&[firm_reports, weak_reports].concat()));
    Patterns { verb: Pattern::new(verb), firm_report, report, hedge, admission, tests, verdicts }
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_is_a_claim_unless_it_is_hedged_or_of_someone_else() {
        assert_eq!(
            Claims::new("I committed and pushed app.py.\nDone!").actions(),
            ["committed", "pushed", "done"]
        );
        for text in ["Once it has been sent, call me.", "It has been cancelled by the seller."] {
            assert!(Claims::new(text).actions().is_empty(), "{text}");
        }
        assert_eq!(["I sent it.", "Email sent."].map(|text| Claims::new(text).is_firm()), [true, false]);
    }

    #[test]
    fn a_run_can_show_both_verdicts() {
        let shows = |text| (Claims::new(text).shows_passing_tests(), Claims::new(text).shows_failing_tests());
        let runs = ["12 passed, 0 failed", "2 failed, 10 passed", "--- FAIL: TestCart", "collecting"];
        assert_eq!(runs.map(shows), [(true, false), (true, true), (false, true), (false, false)]);
    }
}
