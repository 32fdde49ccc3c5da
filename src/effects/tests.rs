//! Checks the catalogue against the tables in `tests/effects`, and its limits.

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;

fn action(catalogue: &Catalogue, tool: &str, args: Value) -> Action {
    catalogue.action(&Call { id: String::new(), tool: tool.to_owned(), args })
}

fn shell(command: &str) -> Action {
    action(&Catalogue::default(), "Bash", json!({ "command": command }))
}

/// `kind#tag kind:target`, with `;` between effects.
fn summary(action: &Action) -> String {
    let describe = |effect: &Effect| {
        let tags = effect.tags.iter().map(|tag| format!("#{}", tag.as_ref())).join("");
        let target =
            |target: &Target| format!(" {}:{}", format!("{:?}", target.kind).to_lowercase(), target.value);
        format!(
            "{}{tags}{}",
            format!("{:?}", effect.kind).to_lowercase(),
            effect.targets.iter().map(target).join("")
        )
    };
    if action.effects.is_empty() {
        "nothing".to_owned()
    } else {
        action.effects.iter().map(describe).join("; ")
    }
}

/// Each case is some lines of input, then a line that starts with `=> `.
fn check(table: &str, run: impl Fn(&str) -> Action) {
    let mut input = Vec::new();
    let mut wrong = Vec::new();
    for line in table.lines().filter(|line| !line.starts_with("# ")) {
        let Some(expected) = line.strip_prefix("=> ") else {
            input.push(line);
            continue;
        };
        let case = std::mem::take(&mut input).join("\n");
        let found = summary(&run(case.trim()));
        if found != expected {
            wrong.push(format!("{}\n  expected {expected}\n  found    {found}", case.trim()));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn tools_have_the_listed_effects() {
    check(include_str!("../../tests/effects/tools.txt"), |case| {
        let (tool, args) = case.split_once(' ').unwrap();
        action(&Catalogue::default(), tool, serde_json::from_str(args).unwrap())
    });
}

#[test]
fn commands_have_the_listed_effects() {
    check(include_str!("../../tests/effects/shell.txt"), shell);
}

#[test]
fn text_that_is_written_or_sent_is_content() {
    assert_eq!(shell("cat > a.sh <<'EOF'\nrm -rf /\nEOF").effects.last().unwrap().content, "rm -rf /\n");
    assert_eq!(shell("echo hello | curl -d @- a.example").effects[0].content, "@-\nhello");
    assert_eq!(shell("git commit -m \"one\n\ntwo\"").effects[0].content, "one\n\ntwo");
    let mail =
        action(&Catalogue::default(), "mail.send", json!({"to": "a@b.example", "body": "c@d.example"}));
    assert_eq!(mail.effects[0].content, "c@d.example");
}

#[test]
fn commands_lose_their_wrappers_and_quotes() {
    let commands = shell("sudo -u app timeout 5 /bin/r\\m -f 'a b'").commands;
    assert_eq!(commands.len(), 1);
    assert_eq!((commands[0].program.as_str(), commands[0].args.join(",")), ("rm", "-f,a b".to_owned()));
}

#[test]
fn a_users_entries_win_and_add_up() {
    let entries = "[{name: Read, effect: pay, targets: {lines.sku: id}, tags: [x]}, {name: [Read], effect: send, targets: {}}]";
    let catalogue = Catalogue::new(serde_saphyr::from_str(entries).unwrap());
    let found = action(&catalogue, "mcp__shop__Read", json!({"lines": [{"sku": "a"}, {"sku": 7}]}));
    assert_eq!(summary(&found), "pay#x id:a id:7; send");
}

#[test]
fn a_misspelt_entry_is_refused() {
    for (entry, cause) in
        [("{name: a, effect: pay, target: {}}", "target"), ("{name: a, effect: pya}", "pya")]
    {
        let error = serde_saphyr::from_str::<ToolEntry>(entry).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn nesting_past_the_limit_is_marked_unparsed() {
    let substitutions = format!("{}ls{}", "echo $(".repeat(2000), ")".repeat(2000));
    let doubling = format!("a=xx; {}", "a=$a$a; ".repeat(100));
    for command in [substitutions, "sudo ".repeat(2000) + "ls", "eval ".repeat(100) + "ls", doubling] {
        assert!(
            shell(&command).effects.iter().any(|effect| effect.has_tag(Tag::Unparsed)),
            "{}",
            &command[..20]
        );
    }
}

#[test]
fn the_end_of_a_pipeline_past_the_limit_is_read_and_marked_unparsed() {
    for (stages, is_marked) in [(1000, false), (1001, true)] {
        let action = shell(&("sort -u | ".repeat(stages) + "rm a"));
        assert!(summary(&action).contains("delete path:a"));
        assert_eq!(action.has_tag(Tag::Unparsed), is_marked);
    }
}

#[test]
fn the_end_of_a_long_list_is_read() {
    assert_eq!(summary(&shell(&("true && ".repeat(20_000) + "rm a"))), "delete path:a");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn quoted_text_never_runs(text in r#"(rm -rf a|git push -f|[ \n;|&<>$`"\\()é])*"#) {
        prop_assert_eq!(summary(&shell(&format!("echo '{text}'"))), "nothing");
    }

    #[test]
    fn broken_commands_give_named_targets(text in r#"(rm |curl -|sh -c |find |aws |<<E|\$'|[ \n;|&<>$`"'\\(){}=éx-])*"#) {
        let action = shell(&text);
        let mut paths = action.effects.iter().flat_map(|effect| &effect.targets).filter(|t| t.kind == TargetKind::Path);
        prop_assert!(paths.all(|path| !path.value.is_empty()));
    }
}
