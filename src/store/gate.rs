//! What `gate` stores, under keys made by `Table::Gate.key(..)`.
