//! What `review` stores, under keys made by `Table::Review.key(..)`.
