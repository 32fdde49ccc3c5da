//! Gets the second opinions of a scan, and says what came of them.

use itertools::Itertools;

use crate::cli::config::Config;
use crate::engine::Finding;
use crate::opinion::{self, Adviser};
use crate::report::{console, count, number};

/// Leaves no finding with its dossier. Nothing that goes wrong here costs the scan its findings.
pub fn ask(config: &Config, findings: &mut [Finding]) {
    let adviser = config.second_opinion().and_then(|settings| {
        settings.map(|settings| Ok(Adviser::new(settings, tempfile::tempfile()?))).transpose()
    });
    let failures = match adviser {
        Ok(Some(adviser)) => opinion::ask_all(&adviser, findings),
        Ok(None) => return,
        Err(error) => {
            findings.iter_mut().for_each(|finding| finding.dossier = None);
            return console::warning(format_args!("{error:#}; so no second opinion is asked for"));
        }
    };
    for (_, same) in failures.iter().into_group_map_by(|it| it.reason()).iter().sorted_by_key(|it| it.0) {
        let findings = count(same.len() as u64, "finding");
        console::warning(format_args!("no second opinion on {findings}: {}", same[0]));
    }
    let verdicts =
        findings.iter().filter_map(|finding| Some(finding.opinion.as_ref()?.verdict.name())).counts();
    if !verdicts.is_empty() {
        let mut parts =
            verdicts.iter().sorted().map(|(verdict, &n)| format!("{} {verdict}", number(n as u64)));
        console::note(format_args!("second opinions: {}", parts.join(", ")));
    }
}
