//! The sizes past which a forecast refuses or stops.

pub const CREATURES: usize = 200;
/// A run that is not over after so many rounds, or so many steps for each creature, is undecided.
pub const ROUNDS: i64 = 100;
pub const STEPS: u64 = 2_000;
pub const RUNS: u64 = 100_000_000;
pub const THREADS: u64 = 256;
