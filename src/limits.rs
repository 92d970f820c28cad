//! The sizes past which Tactus refuses, so that no input can stall a game or overflow a number.

pub const CREATURES: usize = 2_000;
pub const NAME_CHARS: usize = 80;
pub const LINE_CHARS: usize = 10_000;
pub const DICE: u32 = 1_000;
pub const BRACKETS: usize = 32;
pub const NUMBER: i64 = 1_000_000;
pub const YEARS: i64 = 10;
pub const DURATION: i64 = YEARS * 365 * 86_400;
pub const EVENTS: u32 = 100_000;
pub const IMPORT_MB: u64 = 64;
