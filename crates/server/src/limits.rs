//! The limits on a connection. `docs/server.md` states them for people who run a server.

use std::time::Duration;

/// Connections at once, on both ports together.
pub(crate) const CONNECTIONS: usize = 20_000;
/// Bytes in a line or a WebSocket message.
pub(crate) const MESSAGE: usize = 64 * 1024;
/// Updates that may wait for a slow reader.
pub(crate) const BACKLOG: usize = 2048;

/// Each request spends points, and a connection that has none left is read more slowly.
pub(crate) const POINTS_PER_SECOND: u32 = 300;
pub(crate) const POINTS_AT_ONCE: u32 = 600;
/// A request that lists, creates or looks back.
pub(crate) const HEAVY_REQUEST: u32 = 10;
/// A request that tries a code.
pub(crate) const LOOKUP: u32 = 20;

/// Wrong codes and tokens before a connection is closed.
pub(crate) const WRONG_PER_CONNECTION: u32 = 20;
/// Wrong codes and tokens from one address, within `WRONG_WINDOW`, before its connections have to wait between tries.
pub(crate) const WRONG_PER_ADDRESS: u32 = 1000;
pub(crate) const WRONG_WINDOW: Duration = Duration::from_secs(10 * 60);
pub(crate) const GUESSING_DELAY: Duration = Duration::from_secs(1);

/// How long a link may be quiet before a heartbeat is sent.
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(15);
/// How long a peer may fail to answer, or to read, before its link counts as dead.
pub(crate) const SILENCE: Duration = Duration::from_secs(45);
/// How long a connection that is at no table may say nothing.
pub(crate) const LOITERING: Duration = Duration::from_secs(30 * 60);
/// How long last words may take.
pub(crate) const FAREWELL: Duration = Duration::from_secs(1);

/// Bytes in a link that is drawn as a QR code.
pub(crate) const LINK: usize = 300;
/// Connected devices that the owner is shown by name.
pub(crate) const DEVICES_LISTED: usize = 200;
/// Saved games in one page of a list.
pub(crate) const GAMES_LISTED: usize = 50;
/// How long the page may wait for its turn at the saved games.
pub(crate) const LIBRARY_WAIT: Duration = Duration::from_secs(10);
/// Bytes, once unpacked, and games in one import from the page.
pub(crate) const IMPORT_BYTES: usize = 2 << 20;
pub(crate) const IMPORT_GAMES: usize = 500;
/// Bytes of new games that everyone but the owner may import, all together, and how long that takes to refill.
pub(crate) const IMPORT_ALLOWANCE: usize = 200 << 20;
pub(crate) const IMPORT_REFILL: Duration = Duration::from_secs(24 * 60 * 60);
/// One import may take one of this many shares of what is left of the allowance.
pub(crate) const IMPORT_SHARES: usize = 10;

/// Reviews for the page that may run or wait, and how many of them run at once.
pub(crate) const REVIEWS: usize = 64;
pub(crate) const REVIEWS_AT_ONCE: usize = 2;
/// Plies up to which a review gives every move the usual effort.
pub(crate) const REVIEW_PLIES: u64 = 300;
/// Finished reviews that are kept in memory.
pub(crate) const REVIEWS_KEPT: usize = 64;
/// Moves in puzzles that may be judged or wait, and how many of them are judged at once.
pub(crate) const PUZZLE_MOVES: usize = 256;
pub(crate) const PUZZLE_MOVES_AT_ONCE: usize = 2;
/// The nodes of each pass of the analysis board's engine over a position.
pub(crate) const ENGINE_PASSES: [u64; 6] = [20_000, 80_000, 300_000, 1_000_000, 4_000_000, 12_000_000];
/// Boards that may run or wait for each pass, and how many of them run at once.
pub(crate) const ENGINES: usize = 256;
pub(crate) const ENGINES_AT_ONCE: usize = 2;
/// Plies, variations included, and bytes of PGN up to which a move tree may grow.
pub(crate) const TREE_PLIES: usize = 20_000;
pub(crate) const TREE_BYTES: usize = 2 << 20;
/// Bytes in a request that holds a tree, and another to put in its place.
pub(crate) const TREE_REQUEST: usize = 3 * TREE_BYTES;
/// Characters in a comment, and arrows and circles on a board.
pub(crate) const COMMENT: usize = 10_000;
pub(crate) const SHAPES: usize = 100;
/// Games in progress, and finished games, that a tournament's page shows.
pub(crate) const LIVE_BOARDS: usize = 12;
pub(crate) const ARENA_GAMES_LISTED: usize = 1000;
