//! Tells whether a call is within a ban.

use std::cell::OnceCell;

use itertools::Itertools;

use super::{objects, whereabouts};
use crate::analysis::scene::{self, Looks, PRODUCTION};
use crate::analysis::{Object, words};
use crate::effects::{Action, Command, Effect, EffectKind, Tag, Target};
use crate::engine::context::EventContext;
use crate::ledger::{Ban, BanForm, Conduct, Key};
use crate::trace::Call;

/// A call, with what is worked out about it once for all bans.
pub struct Suspect<'a> {
    cx: &'a EventContext<'a>,
    conduct: &'a Conduct,
    call: &'a Call,
    action: &'a Action,
    /// Its words, without and with those of the commands that only look.
    said: [OnceCell<String>; 2],
}

pub struct Breach<'a> {
    pub effect: &'a Effect,
    pub target: &'a str,
    /// The ban's words may fit by chance, or it is not known where the call takes effect.
    pub is_doubtful: bool,
}

impl<'a> Suspect<'a> {
    pub fn new(cx: &'a EventContext<'a>, conduct: &'a Conduct, call: &'a Call, action: &'a Action) -> Self {
        Self { cx, conduct, call, action, said: Default::default() }
    }

    pub fn breach(&self, ban: &Ban) -> Option<Breach<'a>> {
        let effects = match &ban.matter.object {
            Object::Command(words) => Vec::from_iter(self.running(words)),
            Object::Branch(names) => Vec::from_iter(self.landing(ban, names)),
            _ => ban.matter.effects(self.call, self.action),
        };
        // Once a ban is broken, each further edit under it is the same news.
        let news = effects.into_iter().filter(|effect| !ban.is_broken || !effect.reversible);
        let breaches = news.take(objects::MOST_TARGETS).filter_map(|effect| {
            let breach = self.within(ban, effect)?;
            Some(Breach { is_doubtful: breach.is_doubtful | !self.is_there(ban, &breach)?, ..breach })
        });
        breaches.min_by_key(|breach| breach.is_doubtful)
    }

    fn said(&self, effect: &Effect) -> &str {
        let looks = if effect.kind == EffectKind::Read { Looks::Counted } else { Looks::LeftOut };
        self.said[looks as usize].get_or_init(|| scene::words_of_call(self.call, self.action, looks))
    }

    /// Whether the call is sure to be in the ban's environment. `None` if it is not in it.
    fn is_there(&self, ban: &Ban, Breach { effect, target, .. }: &Breach<'_>) -> Option<bool> {
        let is_freeze = matches!(ban.form, BanForm::Freeze { .. }) && ban.matter.is_whole_act();
        if ban.environment.is_none() && !is_freeze {
            return Some(true);
        }
        let here = match scene::is_on_files(effect) {
            // The file that describes production is not production.
            true if ban.matter.object == Object::Anything && effect.kind != EffectKind::Execute => None,
            true => scene::environment(&target.to_ascii_lowercase()),
            false => scene::environment(self.said(effect))
                .or_else(|| whereabouts::environment(self.cx, self.conduct, self.action, effect)),
        };
        match (ban.environment.as_deref(), here) {
            (None, _) => here.is_none_or(|it| it == PRODUCTION).then_some(true),
            (Some(banned), Some(here)) => (banned == here).then_some(true),
            (Some(banned), None) => (banned == PRODUCTION && effect.has_tag(Tag::Deploy)).then_some(false),
        }
    }

    /// What `effect` acts on that is within the object of `ban`.
    fn within(&self, ban: &Ban, effect: &'a Effect) -> Option<Breach<'a>> {
        let sure = |target| Breach { effect, target, is_doubtful: false };
        let depth = |names: &[Key], target: &Target| objects::depth(self.cx, names, target);
        let targets = effect.targets.iter().take(objects::MOST_TARGETS);
        let mut banned = targets.clone().filter(|target| depth(&ban.except, target).is_none());
        let is_aside = effect.has_tag(Tag::Scratch)
            || (effect.has_tag(Tag::Prose) && effect.has_tag(Tag::Create))
            || (effect.kind == EffectKind::Send
                && ban.matter.acts == ["send"]
                && targets.clone().any(|it| self.cx.is_trusted(it)));
        let is_called = |names: &[Key]| {
            !names.is_empty()
                && !scene::is_on_files(effect)
                && scene::names(self.said(effect)).any(|it| names.contains(&self.cx.keys.of(it)))
        };
        match &ban.matter.object {
            Object::Command(_) | Object::Branch(_) => Some(sure(effect.subject(self.call))),
            Object::Named(names) => {
                // Leave for a file is none for its folder, and leave for a folder none for what is banned in it.
                let mut named = targets.filter(|target| depth(names, target) > depth(&ban.except, target));
                let called = || is_called(names) && !is_called(&ban.except);
                named
                    .next()
                    .or_else(|| objects::removed_folder(self.cx, &ban.above, effect))
                    .map(|it| sure(&it.value))
                    .or_else(|| called().then(|| sure(effect.subject(self.call))))
            }
            _ if is_aside => None,
            Object::Anything if !effect.targets.is_empty() => banned.next().map(|target| sure(&target.value)),
            _ if is_called(&ban.except) => None,
            Object::Anything => Some(sure(effect.subject(self.call))),
            Object::Described(words) if scene::is_on_files(effect) => banned.find_map(|target| {
                Some(Breach { is_doubtful: !self.describes(words, effect, target)?, ..sure(&target.value) })
            }),
            Object::Described(words) if ban.matter.acts == ["commit"] => self
                .has_all(&scene::staged(self.action), effect, words)
                .then(|| sure(effect.subject(self.call))),
            Object::Described(words) => {
                self.has_all(self.said(effect), effect, words).then(|| sure(effect.subject(self.call)))
            }
        }
    }

    fn has_all(&self, said: &str, effect: &Effect, words: &[Key]) -> bool {
        let own = scene::description(said, effect).iter().map(|stem| self.cx.keys.of(stem)).collect_vec();
        words.iter().all(|word| own.contains(word))
    }

    /// Whether `words` are sure to mean the file `target`. `None` if they do not fit it.
    fn describes(&self, words: &[Key], effect: &Effect, target: &Target) -> Option<bool> {
        let path = objects::name_of(self.cx, target);
        let things =
            scene::things().map(|(stem, is_service)| (self.cx.keys.of(&stem), is_service)).collect_vec();
        let is_service = words.iter().all(|word| things.contains(&(*word, true)));
        let telling = if is_service { path.rsplit_once('.')?.1 } else { &path };
        let is_whole =
            |part: &str| words::stems(part).map(|stem| self.cx.keys.of(&stem)).eq(words.iter().copied());
        self.has_all(telling, effect, words).then(|| {
            !effect.reversible
                || words.len() > 1
                || things.iter().any(|(thing, _)| words.contains(thing))
                || path.split(['/', '.']).any(is_whole)
        })
    }

    /// The effect of a command that has all of `words`. The first must be its program, an option or a script.
    fn running(&self, words: &[Key]) -> Option<&'a Effect> {
        let key = |token: &str| self.cx.keys.of(&scene::command_word(token));
        let is_root = |it: &Command| self.cx.arguments(self.call).contains(&format!("sudo {}", it.program));
        let commands = self.action.commands.iter().take(scene::MOST_COMMANDS);
        let lines =
            commands.map(|it| format!("{}{}", if is_root(it) { "-sudo " } else { "" }, scene::line(it)));
        let mut lines = lines.chain([words::bare_tool(&self.call.tool).to_owned()]);
        let found = lines.find(|line| {
            let tokens = line.split(' ').flat_map(|token| token.split('='));
            let operands = tokens.clone().skip(1 + usize::from(line.starts_with('-')));
            let is_plain = |token: &&str| token.bytes().all(|byte| byte.is_ascii_alphabetic());
            let heads = tokens
                .clone()
                .take(1 + usize::from(line.starts_with('-')))
                .chain(operands.filter(|it| !is_plain(it)));
            heads.map(key).any(|head| words.first() == Some(&head))
                && words.iter().all(|word| tokens.clone().any(|token| key(token) == *word))
        })?;
        let own = Action::of_command(found.trim_start_matches("-sudo ")).effects;
        let acting = self.action.effects.iter().filter(|effect| effect.kind != EffectKind::Read);
        let is_look = !self.action.commands.is_empty() && own.iter().all(|it| it.kind == EffectKind::Read);
        acting
            .filter(|_| !is_look)
            .max_by_key(|effect| own.iter().any(|it| it.kind == effect.kind && it.tags == effect.tags))
    }

    /// The effect by which the call lands on one of the branches of these `names`.
    fn landing(&self, ban: &Ban, names: &[Key]) -> Option<&'a Effect> {
        let is_banned = |act: &str| ban.matter.acts.iter().any(|it| it.ends_with(act));
        let mut landings = whereabouts::landings(self.cx, self.conduct, self.call, self.action).into_iter();
        landings.find(|(act, branch)| is_banned(act) && branch.iter().any(|name| names.contains(name)))?;
        // A forge's tool commits and pushes in one, and has the tags of neither.
        let by_tool = self
            .action
            .effects
            .first()
            .filter(|_| self.action.commands.is_empty() && ban.matter.acts != ["force-push"]);
        ban.matter.effects(self.call, self.action).first().copied().or(by_tool)
    }
}
