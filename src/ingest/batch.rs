//! Reads finished logs, each family on one thread.
