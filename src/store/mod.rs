//! Ledgers, offsets and findings in sled.
