//! What `otlp` stores, under keys made by `Table::Otlp.key(..)`.
