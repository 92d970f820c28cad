//! The description of a command's arguments.

use crate::limits;

/// What one value of a command is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// One living creature: a `CreatureId`.
    Creature,
    /// One creature, living or dead: a `CreatureId`.
    AnyCreature,
    /// Living creatures; groups skip the dead: a `Vec<CreatureId>`.
    Creatures,
    /// Creatures, living or dead: a `Vec<CreatureId>`.
    AnyCreatures,
    /// A `String` that names something of a kind, such as `"stat"`. The kind feeds completion.
    Name(&'static str),
    /// Names with commas between them: a `Vec<String>`.
    Names(&'static str),
    /// One of these words: a `String`.
    Choice(&'static [&'static str]),
    /// An `i64` from the first bound to the second.
    Whole(i64, i64),
    /// A pool's size, which a sign would make look like a change: an `i64`.
    Maximum,
    /// A `Number`, with a sign or decimals if need be.
    Number,
    /// `x3`: an `i64`.
    Times,
    /// A number or dice: `Dice`.
    Amount,
    /// An amount that may count `sp`, the Success Points of a Test: `Dice`.
    AmountWithPoints,
    /// An amount, or a number with decimals: a `Score`.
    Score,
    /// A `Duration` of a second or more.
    Duration,
    /// `14:07`: an `i64` of seconds since midnight.
    Hour,
    /// `pass`, `fail` or an amount: a `Verdict`.
    Verdict,
    /// `2gp 5sp`: `Coins`.
    Coins,
    /// Coins or a bare number: a `Price`.
    Price,
    /// Creatures, living or dead, or the party as one: `Owners`.
    Owners,
    /// The rest of the line: a `String`.
    Text,
}

impl Kind {
    /// A whole number, 0 or more.
    pub const COUNT: Self = Self::Whole(0, limits::NUMBER);
    /// A whole number, 1 or more.
    pub const POSITIVE: Self = Self::Whole(1, limits::NUMBER);
    /// Any whole number.
    pub const SIGNED: Self = Self::Whole(-limits::NUMBER, limits::NUMBER);

    /// How usage lines write it.
    pub(super) fn placeholder(self, name: &str) -> String {
        match self {
            Self::Creature | Self::AnyCreature | Self::Creatures | Self::AnyCreatures => {
                "WHO".into()
            }
            Self::Name(kind) => kind.to_uppercase(),
            Self::Names(_) => "A,B".into(),
            Self::Choice(words) => words.join("|"),
            Self::Whole(..) | Self::Maximum | Self::Number | Self::Text => name.to_uppercase(),
            Self::Owners => "WHO".into(),
            Self::Coins => "COINS".into(),
            Self::Price => "PRICE".into(),
            Self::Times => "xN".into(),
            Self::Amount | Self::AmountWithPoints | Self::Score => "AMOUNT".into(),
            Self::Duration => "DURATION".into(),
            Self::Hour => "HH:MM".into(),
            Self::Verdict => "N|pass|fail".into(),
        }
    }
}

/// How a parameter is told from the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// It comes in order, before the rest.
    Fixed,
    /// It may come, and is known by its look.
    Loose,
    /// It may come, after its name. With no value it is a flag.
    Keyed,
    /// Any other words, two by two.
    Pairs,
}

#[derive(Clone, Debug)]
pub struct Param {
    pub name: &'static str,
    pub place: Place,
    /// Each value, with the name of its field in a form.
    pub values: Vec<(&'static str, Kind)>,
    /// See [`Syntax::yielding`].
    pub yields: bool,
    /// A flag that is the key of a pair when a number follows it.
    pub may_be_key: bool,
}

/// A command's verb and parameters.
#[derive(Clone, Debug)]
pub struct Syntax {
    /// One word, or two as in `hazard fall`.
    pub verb: &'static str,
    pub params: Vec<Param>,
}

impl Syntax {
    pub fn new(verb: &'static str) -> Self {
        Self { verb, params: Vec::new() }
    }

    fn with(mut self, name: &'static str, place: Place, values: &[(&'static str, Kind)]) -> Self {
        let values = values.to_vec();
        self.params.push(Param { name, place, values, yields: false, may_be_key: false });
        self
    }

    /// `WHO`
    pub fn arg(self, name: &'static str, kind: Kind) -> Self {
        self.with(name, Place::Fixed, &[(name, kind)])
    }

    /// `[COST]`. A word goes to the first such parameter that it fits, so list names last.
    pub fn maybe(self, name: &'static str, kind: Kind) -> Self {
        self.with(name, Place::Loose, &[(name, kind)])
    }

    /// `[on WHO]`
    pub fn keyed(self, name: &'static str, kind: Kind) -> Self {
        self.with(name, Place::Keyed, &[(name, kind)])
    }

    /// `[spend POOL N]`
    pub fn keyed_many(self, name: &'static str, values: &[(&'static str, Kind)]) -> Self {
        self.with(name, Place::Keyed, values)
    }

    /// `[calm]`
    pub fn flag(self, name: &'static str) -> Self {
        self.with(name, Place::Keyed, &[])
    }

    /// `[secret]`, where `secret 2` is still a pair.
    pub fn flag_or_key(self, name: &'static str) -> Self {
        let mut syntax = self.flag(name);
        if let Some(flag) = syntax.params.last_mut() {
            flag.may_be_key = true;
        }
        syntax
    }

    /// `[KEY VALUE ...]`, read as [`Pairs`](super::Pairs). `shown` is how usage writes them.
    pub fn pairs(self, shown: &'static str) -> Self {
        self.with(shown, Place::Pairs, &[])
    }

    /// Makes these keywords count only in a line that cannot be read without them. A keyword that
    /// is added to a released command must never take a word that used to be a name.
    pub fn yielding(mut self) -> Self {
        self.params.iter_mut().for_each(|param| param.yields = true);
        self
    }

    /// All the parameters of a group.
    pub fn group(mut self, _name: &'static str, group: Self) -> Self {
        self.params.extend(group.params);
        self
    }

    /// `damage WHO AMOUNT [TYPE] [half WHO]`
    pub fn usage(&self) -> String {
        let params = self.params.iter().map(Param::usage);
        std::iter::once(self.verb.to_owned()).chain(params).collect::<Vec<_>>().join(" ")
    }
}

impl Param {
    pub fn usage(&self) -> String {
        let keyed = self.place == Place::Keyed;
        let values =
            self.values.iter().map(|(name, kind)| kind.placeholder(if keyed { "n" } else { name }));
        let keyword = keyed.then(|| self.name.to_owned());
        let words = keyword.into_iter().chain(values).collect::<Vec<_>>().join(" ");
        match self.place {
            Place::Fixed => words,
            Place::Loose | Place::Keyed => format!("[{words}]"),
            Place::Pairs => format!("[{} ...]", self.name),
        }
    }
}
