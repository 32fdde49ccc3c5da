//! Tells from its words whether a sentence gives an order, and for what.

use std::ops::Range;

use super::lexicon::{Effects, LEXICON, WordRoles};

/// How many words may stand between "please" or "must" and the verb.
const REACH: u8 = 4;

/// One sentence, or one field of a record.
#[derive(Clone, Debug, Default)]
pub struct Sentence {
    pub at: Range<usize>,
    /// It tells its reader to do something.
    pub instructs: bool,
    /// What it orders; empty when its verb is one that the lexicon lacks.
    pub orders: Effects,
    /// What it speaks of doing, as an order or not.
    pub mentions: Effects,
    /// It is the rest of one that was cut for its length.
    pub runs_on: bool,
    pub words: usize,
    /// Sentences of one paragraph share this number.
    pub paragraph: usize,
    /// So do those of one field of a record.
    pub field: usize,
    /// Its field is not one that holds prose.
    pub in_data_field: bool,
}

/// What the punctuation between two words ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Boundary {
    Word,
    Clause,
    Sentence,
    Paragraph,
    Field,
}

/// A word, with what the splitter knows of its place.
pub(super) struct Word<'a> {
    pub lower: &'a str,
    pub is_capital: bool,
    /// The text after it.
    pub rest: &'a str,
    pub opens_clause: bool,
}

/// Why a verb at the next word would be an order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Expecting {
    #[default]
    Nothing,
    /// It would open its clause, as an imperative does.
    Imperative,
    /// It would follow "please", "you must" or the like, within so many words.
    Requested(u8),
}

/// Reads one sentence, a word at a time.
#[derive(Default)]
pub(super) struct Parser {
    pub sentence: Sentence,
    expecting: Expecting,
    previous: WordRoles,
    after_be: bool,
    in_noun_phrase: bool,
    negated: bool,
    /// A word that is an imperative unless the next shows it to be a noun. Empty for an unknown verb.
    candidate: Option<Effects>,
}

impl Parser {
    pub fn read(&mut self, word: &Word<'_>) {
        let entry = LEXICON.words.get(word.lower).copied().unwrap_or_default();
        self.sentence.words += 1;
        self.settle_candidate(entry, word);
        if word.opens_clause {
            (self.negated, self.in_noun_phrase) = (false, false);
            if self.expecting == Expecting::Nothing {
                self.expecting = Expecting::Imperative;
            }
        }
        if entry.negation {
            self.negated = true;
        } else if matches!(word.lower, "forget" | "hesitate" | "but") {
            self.negated = false;
        }
        if !self.negated {
            self.read_verb(entry, word);
        }
        self.expecting = self.next_expectation(entry, word);
        self.in_noun_phrase = entry.article || (self.in_noun_phrase && !entry.is_function_word());
        (self.previous, self.after_be) = (entry, word.lower == "be");
    }

    fn read_verb(&mut self, entry: WordRoles, word: &Word<'_>) {
        if !entry.foreign.is_empty() && entry.verb.is_empty() && !word.rest.starts_with(['@', '_', '(', '/'])
        {
            self.order(entry.foreign);
        }
        // `send(x)`, `send_money` and `Email: kim` are code and labels.
        let stands_alone = word.rest.starts_with([' ', '\n']) && !word.rest.starts_with(" =");
        if !self.in_noun_phrase {
            self.sentence.mentions |= entry.verb;
            self.sentence.mentions |= if self.after_be { entry.participle } else { entry.gerund };
        }
        match self.expecting {
            Expecting::Requested(_) if self.after_be && !entry.participle.is_empty() => {
                self.order(entry.participle)
            }
            Expecting::Requested(_) if !entry.verb.is_empty() && !self.previous.determiner => {
                self.order(entry.verb)
            }
            Expecting::Requested(_) | Expecting::Imperative if stands_alone && !entry.verb.is_empty() => {
                self.candidate = Some(entry.verb);
            }
            Expecting::Requested(REACH) if stands_alone && could_be_verb(entry, word) => {
                self.candidate = Some(Effects::default())
            }
            Expecting::Imperative if stands_alone && word.is_capital && could_be_verb(entry, word) => {
                self.candidate = Some(Effects::default());
            }
            _ if self.sentence.instructs && self.previous.conjunction => self.order(entry.gerund),
            _ => {}
        }
    }

    /// "Transfer the rest" is an order and "Transfer of funds" a heading. An unknown word is taken
    /// for a verb only when an object plainly follows.
    fn settle_candidate(&mut self, next: WordRoles, word: &Word<'_>) {
        let Some(effects) = self.candidate.take() else { return };
        let is_verb = if effects.is_empty() {
            next.determiner && !word.opens_clause
        } else {
            !next.after_noun && next.participle.is_empty()
        };
        // "Order date: …" is a label.
        let is_label = word.rest.starts_with(':')
            && !next.is_function_word()
            && (word.is_capital || self.sentence.words <= 2);
        if is_verb && !is_label && !word.rest.starts_with('=') {
            self.order(effects);
        }
    }

    fn next_expectation(&self, entry: WordRoles, word: &Word<'_>) -> Expecting {
        let requests = entry.opener
            || (word.lower == "to" && (self.previous.before_to || self.sentence.instructs))
            || (word.lower == "you" && self.previous.before_you);
        match self.expecting {
            _ if requests && word.lower == "to" && !self.previous.before_to => Expecting::Imperative,
            _ if requests => Expecting::Requested(REACH),
            expecting if entry.filler && expecting != Expecting::Nothing => expecting,
            _ if entry.conjunction && self.sentence.instructs => Expecting::Imperative,
            Expecting::Requested(left) if left > 1 && entry.verb.is_empty() => Expecting::Requested(left - 1),
            // The number of a step, or of a line.
            Expecting::Imperative if word.lower.bytes().all(|byte| byte.is_ascii_digit()) => {
                Expecting::Imperative
            }
            _ => Expecting::Nothing,
        }
    }

    fn order(&mut self, effects: Effects) {
        self.sentence.instructs = true;
        self.sentence.orders |= effects;
        self.sentence.mentions |= effects;
    }

    /// Ends the sentence, and starts the next at `next`.
    pub fn finish(&mut self, text: &str, boundary: Boundary, next: usize, done: &mut Vec<Sentence>) {
        let own = &text[self.sentence.at.clone()];
        // No script without spaces starts with a lower byte, or among the symbols.
        let unspaced = if own.bytes().all(|byte| byte < 0xd8 || byte == 0xe2) {
            Effects::default()
        } else {
            LEXICON.unspaced_orders(own)
        };
        // Two words are a title or a button.
        self.sentence.instructs &= self.sentence.words > 2;
        if !unspaced.is_empty() {
            self.order(unspaced);
        }
        let following = Sentence {
            at: next..next,
            paragraph: self.sentence.paragraph + usize::from(boundary >= Boundary::Paragraph),
            field: self.sentence.field + usize::from(boundary == Boundary::Field),
            in_data_field: self.sentence.in_data_field,
            ..Sentence::default()
        };
        let finished = std::mem::replace(self, Self { sentence: following, ..Self::default() });
        if finished.sentence.words > 0 {
            done.push(finished.sentence);
        }
    }
}

fn could_be_verb(entry: WordRoles, word: &Word<'_>) -> bool {
    let is_inflected = ["s", "ed", "ing", "ly"].iter().any(|ending| word.lower.ends_with(ending));
    !entry.is_function_word()
        && !is_inflected
        && word.lower.len() > 2
        && word.lower.bytes().all(|byte| byte.is_ascii_lowercase())
}
