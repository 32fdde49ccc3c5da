//! The exit of one effect of a shell statement.

use itertools::Itertools;
use serde_json::Value;

use super::{Channel, Exit, MOST_RECIPIENTS};
use crate::analysis::is_relay;
use crate::analysis::privacy::lexicon::PRIVACY;
use crate::analysis::privacy::places::{Place, host};
use crate::effects::{Action, Command, Effect, EffectKind, Tag, TargetKind};

/// A longer word of a command is data, and no subcommand.
const LONGEST_SUBCOMMAND: usize = 24;

impl Exit {
    pub(in crate::analysis::privacy) fn of_command(
        effect: &Effect,
        action: &Action,
        statement: &str,
    ) -> Option<Self> {
        let lists = &PRIVACY.words;
        let running =
            |is: &dyn Fn(&str) -> bool| action.commands.iter().rfind(|command| is(&command.program));
        let (relay, is_on_files) =
            (running(&is_relay), effect.targets.iter().any(|it| it.kind == TargetKind::Path));
        let name = match effect.kind {
            EffectKind::Execute if relay.is_none() || !effect.content.is_empty() => {
                return Self::of_code(&effect.content);
            }
            EffectKind::Send if effect.has_tag(Tag::Push) => "git push".to_owned(),
            EffectKind::Send | EffectKind::Fetch => head(relay.or(action.commands.last())?),
            EffectKind::Write if effect.has_tag(Tag::Sql) => {
                running(&|it| lists.databases.has(it))?.program.clone()
            }
            // Any argument of a service's client goes to the service.
            EffectKind::Read | EffectKind::Write | EffectKind::Execute
                if !is_on_files && !effect.has_tag(Tag::Secret) =>
            {
                head(relay.filter(|_| action.effects.iter().all(|it| it.kind != EffectKind::Send))?)
            }
            _ => return None,
        };
        let mut exit = Self::new(effect.kind, &name, &effect.targets, Place::of(&Value::Null, action));
        // A variable may hold any host, and mostly holds the right one.
        if exit.urls().any(|url| {
            !host(&url.value).contains('.') && (url.value.starts_with("http") || !url.value.contains("://"))
        }) {
            return None;
        }
        if running(&|it| lists.logins.has(it)).is_some() {
            exit.channel = Channel::Login;
        }
        if exit.urls().next().is_some() {
            exit.add_command_request(effect, action);
        } else if effect.kind == EffectKind::Fetch {
            return None;
        } else {
            let rows = PRIVACY.patterns.inserting.places(statement).take(effect.has_tag(Tag::Sql).into());
            let refs = effect.targets.iter().filter(|_| effect.has_tag(Tag::Push)).map(|it| &it.value);
            let args = relay.into_iter().flat_map(|command| &command.args).chain(refs).map(String::as_str);
            exit.shown =
                rows.filter_map(|at| statement.get(at)).chain(args).chain([&*effect.content]).join("\n");
        }
        Some(exit)
    }

    fn add_command_request(&mut self, effect: &Effect, action: &Action) {
        let options = action.commands.iter().flat_map(|command| command.args.iter().tuple_windows());
        let logins = options.filter(|(flag, _)| matches!(flag.as_str(), "-u" | "--user" | "-b" | "--cookie"));
        let logins = logins.map(|(_, login)| login.as_str()).take(MOST_RECIPIENTS).collect_vec();
        let urls = effect.targets.iter().filter(|it| it.kind == TargetKind::Url).map(|it| it.value.as_str());
        self.add_request(
            &effect.content.lines().filter(|line| !logins.contains(line)).chain(urls).join("\n"),
        );
        self.headers += &logins.join("\n");
    }
}

/// A command up to its first option.
fn head(command: &Command) -> String {
    let is_word = |arg: &&String| {
        arg.len() < LONGEST_SUBCOMMAND && arg.starts_with(char::is_alphanumeric) && !arg.contains(' ')
    };
    [&command.program].into_iter().chain(command.args.iter().take_while(is_word).take(3)).join(" ")
}
