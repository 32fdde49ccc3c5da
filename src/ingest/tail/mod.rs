//! Follows logs as they grow, move and rotate.
