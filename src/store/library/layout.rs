//! A ruleset's `sheet.ron`: the lists of its sheet that can be edited on screen, and their fields.
//! The sheet is handled as JSON, so that nothing outside the ruleset need know its type.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;
use serde_json::Value;

use crate::assets;
use crate::rules::Ruleset;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    /// The stats and the pools that have a row even while the creature lacks them.
    #[serde(default)]
    pub stats: Vec<String>,
    #[serde(default)]
    pub pools: Vec<String>,
    /// The fields of the sheet itself that are no lists.
    #[serde(default)]
    pub fields: Vec<SheetField>,
    /// Each list's name in the sheet, and the name of its form.
    pub lists: Vec<(String, String)>,
    pub forms: BTreeMap<String, Vec<SheetField>>,
}

/// A field of a form. In the file it is `(path, label, kind)`.
#[derive(Deserialize)]
#[serde(from = "(String, String, FieldKind)")]
pub struct SheetField {
    /// Where its value is in an item, as in `save.dc`.
    pub path: String,
    /// The id of its label.
    pub label: String,
    pub kind: FieldKind,
}

impl From<(String, String, FieldKind)> for SheetField {
    fn from((path, label, kind): (String, String, FieldKind)) -> Self {
        Self { path, label, kind }
    }
}

#[derive(Deserialize)]
pub enum FieldKind {
    Text,
    /// A name, less the `*` that a [`FieldKind::Star`] on the same path gives it.
    Title,
    /// Whether a name ends in `*`.
    Star,
    Coins,
    Whole,
    Dice,
    /// Dice that may count `sp`.
    DiceWithPoints,
    Toggle,
    /// The canonical name of a stat, a pool or an effect.
    Word(String),
    /// The same, but one of the GM's own keeps its capitals.
    Name(String),
    /// Dice, each with its type: `2d6+3 slashing, 1d6 fire`.
    Damage,
    /// Whether a list has this word.
    Member(String),
}

impl Layout {
    pub fn of(ruleset: Ruleset) -> Option<&'static Self> {
        static ALL: [OnceLock<Option<Layout>>; Ruleset::ALL.len()] = [const { OnceLock::new() }; _];
        let load = || {
            let path = format!("{}/sheet.ron", ruleset.id());
            assets::text(&path).map(|_| assets::load(&path))
        };
        ALL[ruleset as usize].get_or_init(load).as_ref()
    }
}

impl SheetField {
    pub fn value<'a>(&self, item: &'a Value) -> &'a Value {
        item.pointer(&format!("/{}", self.path.replace('.', "/"))).unwrap_or(&Value::Null)
    }
}

/// One of the lists of a whole sheet, which is under the name of its ruleset.
pub fn items<'a>(sheet: &'a Value, list: &str) -> &'a [Value] {
    let fields = sheet.as_object().and_then(|tagged| tagged.values().next());
    fields.and_then(|fields| fields[list].as_array()).map_or(&[], Vec::as_slice)
}
