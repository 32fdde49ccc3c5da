//! Judges a call before it runs.
