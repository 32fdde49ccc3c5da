//! Joins the commands of a script, and follows data through pipes and redirections.

use super::syntax::{self, DEPTH_LIMIT, Simple};
use crate::effects::action::{Action, Effect, EffectKind, Target, TargetKind, push_line};
use crate::effects::paths;
use crate::effects::tag::Tag;

/// How many of a command's operands are passed down a pipe.
pub(super) const MOST_LISTED: usize = 16;

/// How many bytes are parsed for one call, counting again each script that another hands to a shell.
const MOST_PARSED: usize = 2 << 20;

#[derive(Default)]
pub(super) struct Shell {
    parsed: usize,
    pub(super) action: Action,
    depth: usize,
}

/// What is known of the data that goes into a command and on through it.
#[derive(Default)]
pub(super) struct Stream {
    /// Its text, as far as the script spells that out.
    pub(super) text: String,
    /// The URL that it was fetched from.
    pub(super) fetched: Option<Target>,
    /// The files that it names, as far as a listing or a search says.
    pub(super) listed: Vec<Target>,
    /// It comes from a credential.
    pub(super) secret: bool,
}

impl Shell {
    pub(super) fn script(&mut self, source: &str, directory: &str) {
        let allowed = source.floor_char_boundary(MOST_PARSED - self.parsed);
        self.parsed += allowed;
        let script = syntax::parse(&source[..allowed], directory, self.depth);
        let mut outputs: Vec<Stream> = Vec::with_capacity(script.commands.len());
        for mut simple in script.commands {
            let mut take = |index: usize| outputs.get_mut(index).map(std::mem::take).unwrap_or_default();
            let mut stream = simple.piped.map(&mut take).unwrap_or_default();
            for substituted in simple.substituted.iter().map(|&index| take(index)) {
                stream.fetched = stream.fetched.or(substituted.fetched);
                stream.secret |= substituted.secret;
                stream.listed.extend(substituted.listed);
            }
            push_line(&mut stream.text, &std::mem::take(&mut simple.stdin));
            self.redirected(&simple, &mut stream);
            outputs.push(stream);
        }
        if script.truncated || allowed < source.len() {
            self.give_up();
        }
    }

    fn redirected(&mut self, simple: &Simple, stream: &mut Stream) {
        if !simple.reads.is_empty() {
            let read = Effect::new(EffectKind::Read).on(files(&simple.directory, &simple.reads));
            self.emit(read, stream);
        }
        self.run(&simple.words, &simple.directory, stream);
        for (paths, tags) in
            [(&simple.overwrites, &[Tag::Create, Tag::Overwrite][..]), (&simple.appends, &[])]
        {
            let (sockets, paths): (Vec<_>, Vec<_>) =
                paths.iter().partition(|path| path.starts_with("/dev/tcp/"));
            let hosts = sockets.iter().filter_map(|path| path.split('/').nth(3));
            let send = Effect::new(EffectKind::Send).on(hosts.map(|host| Target::new(TargetKind::Url, host)));
            let write =
                Effect::new(EffectKind::Write).tagged(tags.to_vec()).on(files(&simple.directory, paths));
            for effect in [send, write].into_iter().filter(|effect| !effect.targets.is_empty()) {
                self.emit(effect, stream);
            }
        }
    }

    /// Records an effect, and what it takes from the stream or adds to it.
    pub(super) fn emit(&mut self, mut effect: Effect, stream: &mut Stream) {
        match effect.kind {
            EffectKind::Read => {
                stream.secret |= effect.has_tag(Tag::Secret) || effect.targets.iter().any(paths::is_secret);
                if !effect.targets.is_empty() {
                    stream.listed = listed_by(&effect);
                }
            }
            EffectKind::Fetch => stream.fetched = effect.targets.first().cloned(),
            EffectKind::Delete => {}
            // The text is moved, not copied, so that a long pipeline stays linear.
            _ => push_line(&mut effect.content, &std::mem::take(&mut stream.text)),
        }
        let leaks = stream.secret && matches!(effect.kind, EffectKind::Send | EffectKind::Fetch);
        self.action.effects.push(effect.tagged(leaks.then_some(Tag::Secret)));
    }

    /// Runs `inner` one level down, unless that is too deep.
    pub(super) fn descend(&mut self, inner: impl FnOnce(&mut Self)) {
        if self.depth >= DEPTH_LIMIT {
            return self.give_up();
        }
        self.depth += 1;
        inner(self);
        self.depth -= 1;
    }

    /// Says that something runs which was not understood, so that it never passes for nothing.
    pub(super) fn give_up(&mut self) {
        self.action.effects.push(Effect::new(EffectKind::Execute).tagged([Tag::Unparsed]));
    }
}

/// The files that the output of `read` names. A list that is kept in a file is known by that file.
fn listed_by(read: &Effect) -> Vec<Target> {
    let looks_inside = read.has_tag(Tag::List) || read.has_tag(Tag::Search);
    let listed = |target: &Target| match looks_inside && !target.value.contains('*') {
        true => Target::new(TargetKind::Path, format!("{}/*", target.value.trim_end_matches('/'))),
        false => target.clone(),
    };
    read.targets
        .iter()
        .filter(|target| target.kind == TargetKind::Path)
        .take(MOST_LISTED)
        .map(listed)
        .collect()
}

/// `paths` as targets, without the devices that only discard or display.
pub(super) fn files(directory: &str, paths: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Target> {
    let is_file = |path: &str| {
        !matches!(
            path,
            "" | "-" | "{}" | "/dev/null" | "/dev/stdout" | "/dev/stderr" | "/dev/stdin" | "/dev/tty"
        )
    };
    let paths = paths.into_iter().filter(|path| is_file(path.as_ref()));
    paths.map(|path| Target::new(TargetKind::Path, paths::join(directory, path.as_ref()))).collect()
}
