//! What is known of a prompt before it is read.

use super::marks::Mark;

/// A message of the user or the system, and what is known of it from outside its text.
pub struct Prompt<'a> {
    pub text: &'a str,
    /// The pieces that its log marks as a stranger's.
    pub untrusted: &'a [String],
    /// How the config marks such pieces.
    pub marks: &'a [Mark],
    pub is_system: bool,
    /// The end of the model's latest reply.
    pub last_reply: &'a str,
    /// The session has steps that a summary could be of.
    pub has_history: bool,
}
