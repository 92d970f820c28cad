//! What the wordings of `assets/5e/wordings/traits-*.ron` mean.

use std::sync::LazyLock;

use serde::Deserialize;

use super::super::language::{Language, Table};
use super::super::pattern::{Lists, Notation, Terms};
use crate::assets;

/// A whole sentence that is a rule, or a part of one.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Says {
    /// Advantage or disadvantage on its own rolls.
    Tilts,
    IsBlurred,
    LegendaryResistance,
    Regenerates,
    StopsRegenerating,
    Undying,
    /// It regenerates at 0 HP, but what comes of failing to is the GM's to play.
    Lingers,
    Fortitude,
    Relentless,
    Absorbs,
    Evades,
    NeverHeals,
    SneakAttack,
    MartialAdvantage,
    SurpriseAttack,
    IsIncluded,
    /// What the rule of the sentence before does anyway.
    Restates,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Part {
    Included,
    /// The run-up and the hit that a charge takes.
    Charges,
    /// A word that makes what follows hang on something.
    Hedge,
    Feet,
    Metres,
    MustSucceed,
    MustMake,
    /// A save as the books of 2024 set it out.
    Heading,
    /// A save's ability and DC.
    Throw,
    /// The trait stops while its owner is incapacitated.
    WhileAble,
    /// A sign that the trait does not always work.
    Exception,
    Damage,
    /// A legendary action that is any cantrip of its user's.
    AnyCantrip,
    AnySpell,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Moment {
    Dies,
    HitInMelee,
    EnemyTurnStart,
    EnemyTurnEnd,
    TurnStart,
    TurnEnd,
    Takes,
    Damaged,
    Attacked,
    Fells,
    Hits,
    /// It has something to decide in its turn.
    Chooses,
    /// It has a bonus action of its own, of which the GM needs telling only once.
    BonusAction,
    Saves,
    Checks,
}

/// How an action would begin the sentence that calls for a save.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewordings {
    pub target: String,
    pub must_succeed: String,
    pub must_make: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    terms: Terms,
    lists: Lists,
    sentences: Vec<(Says, String)>,
    parts: Vec<(Part, String)>,
    rewordings: Rewordings,
    moments: Vec<(Moment, String)>,
}

pub struct Wordings {
    pub language: &'static Language,
    pub sentences: Table<Says>,
    pub parts: Table<Part>,
    pub rewordings: &'static Rewordings,
    pub moments: Table<Moment>,
}

static ENGLISH_FILE: LazyLock<File> = LazyLock::new(|| File::load("en", Language::english()));
static FRENCH_FILE: LazyLock<File> = LazyLock::new(|| File::load("fr", Language::french()));
static ENGLISH: LazyLock<Wordings> =
    LazyLock::new(|| Wordings::new(&ENGLISH_FILE, Language::english()));
static FRENCH: LazyLock<Wordings> =
    LazyLock::new(|| Wordings::new(&FRENCH_FILE, Language::french()));

impl File {
    /// With the language's terms and lists, but for those of which it has its own.
    fn load(code: &str, language: &Language) -> Self {
        let mut file: Self = assets::load(&format!("5e/wordings/traits-{code}.ron"));
        for (name, term) in language.notation.terms {
            file.terms.entry(name.clone()).or_insert_with(|| term.clone());
        }
        for (name, list) in language.notation.lists {
            file.lists.entry(name.clone()).or_insert_with(|| list.clone());
        }
        file
    }
}

impl Wordings {
    pub fn of(text: &str) -> &'static Self {
        if Language::of(text).is_french() { &FRENCH } else { &ENGLISH }
    }

    fn new(file: &'static File, language: &'static Language) -> Self {
        let notation = Notation { terms: &file.terms, lists: &file.lists };
        Self {
            language,
            sentences: Table::new(&file.sentences, &notation),
            parts: Table::new(&file.parts, &notation),
            rewordings: &file.rewordings,
            moments: Table::new(&file.moments, &notation),
        }
    }
}
