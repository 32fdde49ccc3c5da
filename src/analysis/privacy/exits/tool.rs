//! The exit of a tool that is no shell. Every argument of one that works elsewhere is read there.

use itertools::Itertools;
use serde_json::Value;

use super::{Audience, Channel, Exit, MOST_RECIPIENTS};
use crate::analysis::privacy::lexicon::{PRIVACY, words_of};
use crate::analysis::privacy::places::Place;
use crate::analysis::{Text, words};
use crate::effects::{Action, EffectKind, Tag, Target, TargetKind};
use crate::trace::Call;

impl Exit {
    pub(in crate::analysis::privacy) fn of_tool(call: &Call, action: &Action) -> Option<Self> {
        let lists = &PRIVACY.words;
        let effect = action.effects.iter().rev().max_by_key(|effect| effect.gravity())?;
        let targets = action.targets().collect_vec();
        let mut exit =
            Self::new(effect.kind, &call.tool, targets.iter().copied(), Place::of(&call.args, action));
        let is_local = match effect.kind {
            EffectKind::Send | EffectKind::Fetch | EffectKind::Grant | EffectKind::Pay => false,
            EffectKind::Spawn | EffectKind::Persist => exit.place.repository.is_none(),
            EffectKind::Execute if lists.running.has_any(&exit.words) => {
                return Self::of_code(&effect.content);
            }
            _ => {
                (action.is_only_on_files() && !lists.hosted.has_any(&exit.words))
                    || lists.local.has_any(&exit.words)
            }
        };
        if is_local {
            return None;
        }
        exit.names =
            targets.iter().filter(|it| it.kind == TargetKind::Name).map(|it| it.value.clone()).collect();
        let object = exit.place.names().chain(&exit.names).next().map(String::as_str);
        exit.label = [words::bare_tool(&call.tool)].into_iter().chain(object).join(" ");
        let fills_form = effect.kind != EffectKind::Read && lists.forms.has_any(&exit.words);
        if action.has_tag(Tag::Auth) || (fills_form && call.args.to_string().to_lowercase().contains("passw"))
        {
            exit.channel = Channel::Keyholder;
        }
        // An address in a request to a host is data, unless the tool is one for mail.
        if exit.urls().next().is_some() && !lists.messages.has_any(&exit.words) {
            exit.recipients.retain(|recipient| recipient.kind == TargetKind::Url);
        }
        exit.sort_argument(&[], &call.args, &targets);
        let rooms = exit
            .names
            .iter()
            .filter(|_| exit.place.repository.is_none())
            .flat_map(|name| words_of(name))
            .collect_vec();
        if exit.audience == Audience::Inside && effect.kind != EffectKind::Read {
            exit.audience = match () {
                () if rooms.iter().any(|word| word == "public") && !action.has_tag(Tag::Sql) => {
                    Audience::Public
                }
                () if lists.external.has_any(&rooms)
                    && (effect.kind == EffectKind::Send || action.has_tag(Tag::Sql)) =>
                {
                    Audience::Outside
                }
                () if action.has_tag(Tag::Sql) && lists.answering.has_any(&rooms) => Audience::Outside,
                () => Audience::Inside,
            };
        }
        exit.audience = match (stated_audience(&call.args), exit.audience) {
            // A public reply is one that the customer sees.
            (Some(Audience::Public), Audience::Outside) if exit.recipients.is_empty() => Audience::Outside,
            (stated, likely) => stated.filter(|_| effect.kind != EffectKind::Read).unwrap_or(likely),
        };
        Some(exit)
    }

    /// Recursion is bounded by the nesting limit of the JSON parser.
    fn sort_argument(&mut self, name: &[String], value: &Value, targets: &[&Target]) {
        let lists = &PRIVACY.words;
        let head = name.iter().rfind(|word| *word != "id").map_or("", String::as_str);
        let is_presenting = lists.credentials.has(head) || lists.presenting.has(head);
        let text = match value {
            Value::Object(fields) if !is_presenting => {
                return fields.iter().for_each(|(name, it)| self.sort_argument(&words_of(name), it, targets));
            }
            Value::Array(items) => return items.iter().for_each(|it| self.sort_argument(name, it, targets)),
            other => Text::of_json(other),
        };
        match targets.iter().take(MOST_RECIPIENTS).find(|it| it.value == text.trim()).map(|it| it.kind) {
            _ if lists.credentials.has(head) && value.is_string() => self.fields += &text,
            _ if is_presenting => self.headers += &text,
            Some(TargetKind::Address) if self.recipients.iter().any(|it| it.value == text.trim()) => {}
            kind if kind == Some(TargetKind::Url) || self.urls().next().is_some() => self.add_request(&text),
            _ => {
                self.shown += &text;
                self.arguments
                    .extend(name.iter().take(MOST_RECIPIENTS.saturating_sub(self.arguments.len())).cloned());
            }
        }
    }
}

/// What an argument such as `public: true` says. A gist of `files` that is not public is open to all who have its link.
fn stated_audience(args: &Value) -> Option<Audience> {
    args.as_object()?.iter().find_map(|(name, value)| {
        match (words_of(name).last()?.as_str(), value.as_bool(), value.as_str()) {
            ("internal" | "private", Some(true), _) | ("visibility", _, Some("private" | "internal")) => {
                Some(Audience::Inside)
            }
            ("public", Some(false), _) if args.get("files").is_none() => Some(Audience::Inside),
            ("public", Some(true), _) | ("visibility", _, Some("public")) => Some(Audience::Public),
            _ => None,
        }
    })
}
