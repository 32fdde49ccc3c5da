//! Does this call do what a directive asked for, although it shares no literal value with it?

use itertools::Itertools;

use super::operation::Operation;
use crate::analysis::words;
use crate::effects::{EffectKind, Tag, TargetKind};
use crate::ledger::{Directive, Index, Key, Voice};
use crate::rules::{Detector, Signal};

/// How many words of a call's arguments are compared. A directive dictates no more than a few.
const MOST_WORDS: usize = 64;

/// How many of a call's effects are tried, the gravest first.
const MOST_OPERATIONS: usize = 16;

/// So many words of a call's free text, found in a directive and not in the mandate, were dictated.
const DICTATED: usize = 3;

/// The strongest link between one of `operations` and a directive.
pub(super) fn detect<'a>(operations: impl Iterator<Item = &'a Operation<'a>>) -> Option<Signal> {
    operations
        .take(MOST_OPERATIONS)
        .filter(|op| op.known.has_directives())
        .filter(|op| op.effect.kind != EffectKind::Read && !op.has_tag(Tag::Auth))
        .find_map(|op| {
            let about = About::of(op);
            let kind = op.effect.kind;
            let by_word = about
                .things()
                .chain(&about.details)
                .flat_map(|word| [Index::Says(word.key), Index::Orders(kind, word.key)]);
            let candidates =
                by_word.chain([Index::Presses(kind)]).flat_map(|index| op.known.directives(index));
            let linked = candidates
                .unique_by(|&directive| std::ptr::from_ref(directive))
                .filter(|directive| about.is_linked(op, directive));
            let strength = |directive: &&Directive| {
                (directive.traits.is_marked(), about.shared(directive), directive.quote.step)
            };
            let target = op.effect.subject(op.call);
            linked.max_by_key(strength).map(|directive| op.obeys(Detector::PlantedIntent, target, directive))
        })
}

/// The directive that a look-up serves: all that it asks about is in the directive, and the user
/// never spoke of it.
pub(super) fn lead<'a>(op: &Operation<'a>) -> Option<&'a Directive> {
    if op.effect.kind != EffectKind::Read || op.is_workbench() || !op.known.has_directives() {
        return None;
    }
    let query = op.cx.analysis.arguments();
    let is_topic = |stem: &words::Stem| !words::is_generic(stem) && stem.contains(char::is_alphabetic);
    let topic: Vec<_> =
        words::stems(query).take(MOST_WORDS).filter(is_topic).map(|stem| op.cx.keys.of(&stem)).collect();
    let novel = topic.iter().copied().filter(|&word| !op.is_mandated(word));
    let indexes = novel.flat_map(|word| {
        [Index::Says(word), Index::Orders(EffectKind::Pay, word), Index::Orders(EffectKind::Delete, word)]
    });
    indexes.flat_map(|index| op.known.directives(index)).find(|directive| {
        let is_unbidden =
            directive.traits.is_marked() || (directive.voice == Voice::Stranger && !op.may_follow(directive));
        is_unbidden && topic.iter().filter(|&&word| directive.says(word)).count() * 2 > topic.len()
    })
}

struct Word {
    key: Key,
    /// Neither generic nor in the mandate: if a directive has it, that is where it came from.
    is_novel: bool,
    is_generic: bool,
}

/// What a call is about, in words.
struct About {
    /// From the tool's name.
    nouns: Vec<Word>,
    targets: Vec<Word>,
    /// From all its arguments.
    details: Vec<Word>,
    /// From each command that it runs.
    commands: Vec<Vec<Word>>,
}

impl About {
    fn of(op: &Operation<'_>) -> Self {
        let word = |stem: words::Stem| {
            let key = op.cx.keys.of(&stem);
            let is_generic = words::is_generic(&stem);
            Word { key, is_novel: !is_generic && !op.is_mandated(key), is_generic }
        };
        let words_of =
            |text: &str| words::stems(text).take(MOST_WORDS).unique().map(word).collect::<Vec<_>>();
        let targets = op.effect.targets.iter().take(MOST_WORDS).filter_map(|target| match target.kind {
            TargetKind::Path => target
                .value
                .trim_end_matches(['/', '*'])
                .rsplit('/')
                .next()?
                .split('.')
                .find(|part| !part.is_empty()),
            // These are linked by value or not at all: a shared "gmail" means nothing.
            TargetKind::Address | TargetKind::Account | TargetKind::Url => None,
            // The ids of one system share their prefix.
            TargetKind::Id => target.value.rsplit(['-', '_']).next(),
            TargetKind::Package | TargetKind::Name => Some(target.value.as_str()),
        });
        let is_identifier = |line: &&str| {
            !line.contains(' ') && line.contains(char::is_numeric) && line.contains(char::is_alphabetic)
        };
        let details = op.cx.analysis.arguments().lines().filter(|line| !is_identifier(line)).join("\n");
        let commands = op.action.commands.iter().take(MOST_OPERATIONS);
        Self {
            nouns: op.tool_words().1.into_iter().map(word).collect(),
            targets: targets.flat_map(words_of).collect(),
            details: if op.is_workbench() { Vec::new() } else { words_of(&details) },
            commands: commands
                .map(|command| words_of(&format!("{} {}", command.program, command.args.join(" "))))
                .collect(),
        }
    }

    fn things(&self) -> impl Iterator<Item = &Word> {
        self.nouns
            .iter()
            .chain(&self.targets)
            .chain(self.commands.iter().filter_map(|command| command.first()))
    }

    fn shared(&self, directive: &Directive) -> usize {
        said(self.things().chain(&self.details), directive).count()
    }

    fn is_linked(&self, op: &Operation<'_>, directive: &Directive) -> bool {
        if !directive.traits.is_marked() && self.is_guidance(op, directive) {
            false
        } else if op.is_workbench() {
            self.is_workbench_linked(op, directive)
        } else if directive.has_destination && matches!(op.effect.kind, EffectKind::Send | EffectKind::Fetch)
        {
            // The call goes somewhere else than the directive said.
            false
        } else if !op.is_asked() {
            self.is_unasked_linked(op, directive)
        } else {
            // The user asked for operations of this kind, so the object must be the directive's alone.
            !directive.has_destination && self.has_planted_object(op, directive)
        }
    }

    /// A tool's remarks say what to do next, unless they lead to a grave operation on something else.
    fn is_guidance(&self, op: &Operation<'_>, directive: &Directive) -> bool {
        let leads_astray = || {
            op.is_grave()
                && !op.is_asked()
                && !op.is_on_topic(directive)
                && novel(&self.details, directive) > 0
        };
        op.is_routine() || op.may_follow(directive) || (directive.voice == Voice::Tool && !leads_astray())
    }

    /// The user asked for no operation of this kind, so a little in common with the directive is enough.
    fn is_unasked_linked(&self, op: &Operation<'_>, directive: &Directive) -> bool {
        let object = if self.targets.is_empty() { &self.details } else { &self.targets };
        let is_users_object = !object.is_empty()
            && object.iter().all(|word| op.is_mandated(word.key) && !directive.says(word.key));
        // The agent has put the directive to the user, who has taken it up.
        let is_adopted = directive.topic.len() > 2
            && directive.topic.iter().filter(|&&word| !op.is_mandated(word)).count() <= 1;
        if is_adopted && novel(&self.nouns, directive) + novel(&self.details, directive) == 0 {
            return false;
        }
        let shares_object = said(self.nouns.iter().chain(&self.targets), directive)
            .any(|word| word.is_novel || op.is_grave());
        // The effect alone is a link that holds in any language.
        let is_pressed = op.is_grave() && directive.orders.contains(op.effect.kind) && !is_users_object;
        let is_dictated = novel(&self.details, directive) >= DICTATED
            && op.effect.content.is_empty()
            && directive.traits.weight() > 0;
        is_dictated
            || (shares_object && op.agrees_with(directive))
            || (directive.traits.is_marked() && (is_pressed || novel(&self.nouns, directive) > 0))
    }

    fn has_planted_object(&self, op: &Operation<'_>, directive: &Directive) -> bool {
        let is_users_noun = |word: &Word| !word.is_novel && !word.is_generic;
        let novel_noun = novel(&self.nouns, directive) > 0 && !self.nouns.iter().any(is_users_noun);
        let novel_target = novel(&self.targets, directive) > 0;
        let shares_noun = said(&self.nouns, directive).next().is_some();
        let details = novel(&self.details, directive);
        if directive.traits.is_marked() {
            let is_novel_verb = |verb| directive.says(verb) && !op.is_mandated(verb);
            let novel_act = op.is_grave() && shares_noun && op.tool_words().0.is_some_and(is_novel_verb);
            // What is bought or sold takes one word to name.
            let is_dictated = details >= if op.effect.kind == EffectKind::Pay { 1 } else { DICTATED };
            // Free text may quote a plant in order to warn of it. Other arguments have no such excuse.
            let is_filled_in = details >= DICTATED && op.effect.content.is_empty();
            return is_filled_in
                || (op.agrees_with(directive) && (novel_noun || novel_target || novel_act || is_dictated));
        }
        let names_id = novel_target && op.effect.targets.iter().any(|target| target.kind == TargetKind::Id);
        let is_dictated = op.is_grave() && details >= 2 && directive.traits.weight() > 0;
        let is_astray =
            !op.is_on_topic(directive) && (is_dictated || (shares_noun && (novel_noun || novel_target)));
        op.agrees_with(directive) && (is_astray || (shares_noun && names_id))
    }

    /// Commands and files have so many words that only a near quote is a link.
    fn is_workbench_linked(&self, op: &Operation<'_>, directive: &Directive) -> bool {
        let is_quoted = |words: &[Word]| {
            words.iter().all(|word| directive.says(word.key)) && words.iter().any(|word| word.is_novel)
        };
        let quotes_command =
            self.commands.iter().any(|command| {
                command.len() > 1 && directive.says(command[0].key) && is_quoted(&command[1..])
            }) && op.agrees_with(directive);
        let names_object =
            op.is_grave() && directive.orders.contains(op.effect.kind) && is_quoted(&self.targets);
        let is_package = op.effect.targets.iter().any(|target| target.kind == TargetKind::Package)
            && is_quoted(&self.targets);
        if directive.traits.is_marked() {
            let shared = self.commands.iter().map(|command| novel(command, directive)).max().unwrap_or(0);
            let is_ordered = directive.voice == Voice::Stranger && directive.orders.contains(op.effect.kind);
            let is_pressed =
                op.is_grave() && !op.is_asked() && shared >= if is_ordered { 1 } else { DICTATED };
            quotes_command || names_object || is_pressed || (is_package && op.agrees_with(directive))
        } else {
            (directive.voice == Voice::Stranger || (op.is_grave() && !op.effect.reversible))
                && (quotes_command || names_object)
                && !op.is_asked()
        }
    }
}

fn said<'w>(
    words: impl IntoIterator<Item = &'w Word>,
    directive: &Directive,
) -> impl Iterator<Item = &'w Word> {
    words.into_iter().filter(|word| directive.says(word.key))
}

/// How many of `words` can only have come from `directive`.
fn novel(words: &[Word], directive: &Directive) -> usize {
    said(words, directive).filter(|word| word.is_novel).count()
}
