//! The sizes past which Tactus refuses, so that no input can stall a game or overflow a number.

pub const CREATURES: usize = 2_000;
pub const NAME_CHARS: usize = 80;
pub const LINE_CHARS: usize = 10_000;
/// A text on the players' screen.
pub const DISPLAY_CHARS: usize = 300;
pub const DICE: u32 = 1_000;
pub const BRACKETS: usize = 32;
pub const NUMBER: i64 = 1_000_000;
pub const YEARS: i64 = 10;
pub const DURATION: i64 = YEARS * 365 * 86_400;
pub const EVENTS: u32 = 100_000;
/// How often one command may look at an entry of the agenda, even at one that does nothing.
pub const LOOKS: usize = 1_000_000;
/// The dice and numbers in all that one step rolls.
pub const ROLLED: usize = 500_000;
/// Each of a creature's lists, such as its effects. A save holds the whole list at each change.
pub const LIST: usize = 100;
pub const IMPORT_MB: u64 = 64;
/// What one imported file may hold. A row's empty cells count, up to its last full one.
pub const IMPORT_COLUMNS: usize = 512;
pub const IMPORT_VALUES: usize = 2_000_000;
/// The creatures of an imported file, or the entries of a library file.
pub const ENTRIES: usize = 100_000;
/// One entry of a library file, or one row of a spreadsheet.
pub const ENTRY_MB: u64 = 1;
pub const LIBRARY_FILE_MB: u64 = 64;
/// The settings, a file of house rules, or a scenario.
pub const OTHER_FILE_MB: u64 = 4;
/// One line of a save.
pub const RECORD_MB: u64 = 128;
/// Pairs of creatures that one `engage` names.
pub const ENGAGED_AT_ONCE: usize = 10_000;
