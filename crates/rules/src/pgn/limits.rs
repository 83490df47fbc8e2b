//! The most that one game may hold.

/// The most text that one game may have, in bytes.
pub const MAX_BYTES: usize = 8 << 20;
/// The most plies that one game may have, variations included.
pub const MAX_PLIES: usize = 200_000;
/// How deep variations may nest.
pub const MAX_DEPTH: usize = 200;
/// The most tags that one game may have.
pub const MAX_TAGS: usize = 500;
