//! The words after a verb, to [`Args`].

use super::args::Value;
use super::duration::parse_hour;
use super::figures::{read_amount, read_duration, read_number, read_total, read_whole};
use super::words::Word;
use super::{
    Args, Coins, Kind, Owners, Param, Place, Refusal, Syntax, Verdict, Words, check_name, closest,
    fold, refuse, who,
};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::world::{Seconds, World};

/// Completes `given` with these words. `round` is the length of a round, for durations.
pub(super) fn parse(
    syntax: &Syntax,
    given: Args,
    words: Words,
    world: &World,
    round: Seconds,
) -> Result<Args, Refusal> {
    if syntax.params.iter().any(|param| param.yields) {
        let parser = Parser::new(syntax, words, world, round);
        let mut parser = Parser { args: given.clone(), skips_yielding: true, ..parser };
        if parser.all().is_ok() {
            return Ok(parser.args);
        }
    }
    let mut parser = Parser { args: given, ..Parser::new(syntax, words, world, round) };
    parser.all()?;
    Ok(parser.args)
}

/// Reads what a form's field holds. There a name needs no quotes, and a figure may have spaces.
pub fn read_field(kind: Kind, text: &str, world: &World, round: Seconds) -> Result<Value, Refusal> {
    let word = match kind {
        Kind::Name(_) | Kind::Text => return Ok(Value::Text(text.to_owned())),
        Kind::Names(_) => {
            let names = text.split([',', ' ']).filter(|name| !name.is_empty());
            return Ok(Value::Names(names.map(str::to_owned).collect()));
        }
        _ if text.contains('"') => text.to_owned(),
        // A creature's name does without its spaces.
        _ => text.replace(' ', ""),
    };
    let syntax = Syntax::new("");
    let mut parser = Parser::new(&syntax, Words::new(&word), world, round);
    let value = parser.value(kind)?;
    match parser.words.rest() {
        "" => Ok(value),
        rest => refuse!("error-unexpected-word", word = rest, usage = kind.placeholder("n")),
    }
}

/// What may come after the words so far.
#[derive(Default)]
pub struct Expected {
    pub kinds: Vec<Kind>,
    pub keywords: Vec<&'static str>,
}

/// For completion. Nothing is expected after words that are already wrong.
pub fn expected(syntax: &Syntax, words: Words, world: &World, round: Seconds) -> Expected {
    let mut parser = Parser::new(syntax, words, world, round);
    if parser.all().is_err() {
        return Expected { kinds: parser.lacking.into_iter().collect(), keywords: Vec::new() };
    }
    let open = |place| parser.open_params(place);
    let mut kinds: Vec<_> = open(Place::Loose).map(|param| param.values[0].1).collect();
    kinds.extend(open(Place::Pairs).map(|_| Kind::Name("key")));
    Expected { kinds, keywords: open(Place::Keyed).map(|param| param.name).collect() }
}

struct Parser<'a> {
    syntax: &'a Syntax,
    words: Words<'a>,
    world: &'a World,
    round: Seconds,
    args: Args,
    /// The value that the line ended without.
    lacking: Option<Kind>,
    skips_yielding: bool,
}

impl<'a> Parser<'a> {
    fn new(syntax: &'a Syntax, words: Words<'a>, world: &'a World, round: Seconds) -> Self {
        Self {
            syntax,
            words,
            world,
            round,
            args: Args::default(),
            lacking: None,
            skips_yielding: false,
        }
    }

    fn open_params(&self, place: Place) -> impl Iterator<Item = &'a Param> {
        let params = self.syntax.params.iter();
        params.filter(move |param| param.place == place && !self.args.is_given(param.name))
    }

    fn all(&mut self) -> Result<(), Refusal> {
        for param in self.syntax.params.iter().filter(|param| param.place == Place::Fixed) {
            if !self.args.is_given(param.name) {
                self.param(param)?;
            }
        }
        while !self.words.rest().is_empty() {
            self.optional()?;
        }
        Ok(())
    }

    fn optional(&mut self) -> Result<(), Refusal> {
        let mut after = self.words;
        let Some(word) = after.take()? else { return Ok(()) };
        if word.is("dice") {
            self.words = after;
            return self.faces();
        }
        let skips_yielding = self.skips_yielding;
        let number_follows =
            || after.peek().is_some_and(|next| Number::parse(&next.text).is_some());
        let gives_way =
            |param: &Param| param.yields && skips_yielding || param.may_be_key && number_follows();
        let mut params = self.syntax.params.iter().filter(|param| !gives_way(param));
        if let Some(param) = params.find(|param| param.place == Place::Keyed && word.is(param.name))
        {
            if self.args.is_given(param.name) {
                refuse!("error-twice", word = param.name);
            }
            self.words = after;
            if param.values.is_empty() {
                self.args.push(param.name, Value::Flag);
            }
            return self.param(param);
        }
        let loose = self.open_params(Place::Loose).find(|param| {
            fits(&word, param.values[0].1) && !self.leaves_word_to_pairs(param, after)
        });
        if let Some(param) = loose {
            return self.param(param);
        }
        let usage = self.syntax.usage();
        if self.open_params(Place::Pairs).next().is_none() || looks_numeric(&word) {
            refuse!("error-unexpected-word", word = &word.text, usage = usage);
        }
        self.words = after;
        let Some(value) = self.take_amount(false)? else {
            refuse!("error-missing", what = &word.text, usage = usage)
        };
        check_name(&word.text)?;
        self.args.pairs.push((word.text, value));
        Ok(())
    }

    /// Beside pairs, whose keys are names too, a loose name must come straight after the parameter
    /// before it, and have no number after it. `after` is what follows the word.
    fn leaves_word_to_pairs(&self, loose: &Param, after: Words) -> bool {
        if !matches!(loose.values[0].1, Kind::Name(_))
            || self.open_params(Place::Pairs).next().is_none()
        {
            return false;
        }
        let earlier = self.syntax.params.iter().take_while(|param| param.name != loose.name).last();
        let latest = self.args.values.last().map(|(name, _)| *name);
        let has_number = after
            .peek()
            .is_some_and(|next| looks_numeric(&next) || Number::parse(&next.text).is_some());
        has_number || latest != earlier.map(|param| param.name)
    }

    fn faces(&mut self) -> Result<(), Refusal> {
        for face in
            self.words.rest().split([' ', ',', '\t', '\u{a0}']).filter(|face| !face.is_empty())
        {
            let Ok(face) = face.parse() else { refuse!("error-not-a-face", word = face) };
            self.args.faces.push(face);
        }
        if self.args.faces.is_empty() {
            refuse!("error-no-faces");
        }
        self.words = Words::new("");
        Ok(())
    }

    fn param(&mut self, param: &Param) -> Result<(), Refusal> {
        for &(_, kind) in &param.values {
            if self.words.rest().is_empty() {
                self.lacking = Some(kind);
                refuse!("error-missing", what = param.usage(), usage = self.syntax.usage());
            }
            let value = match (kind, param.place) {
                (Kind::Text, Place::Loose) => Value::Text(self.words.take_up_to_faces().into()),
                _ => self.value(kind)?,
            };
            self.args.push(param.name, value);
        }
        Ok(())
    }

    /// One word, or several that operators join, as in `2d6 + 1` and `4 d 6 kh 3`.
    fn take_amount(&mut self, counts_points: bool) -> Result<Option<String>, Refusal> {
        let operator = |c: char| "+-*/()×÷−–—‐‑".contains(c);
        let Some(first) = self.words.take()? else { return Ok(None) };
        let joins =
            looks_numeric(&first) || counts_points && first.text.to_lowercase().starts_with("sp");
        let mut text = first.text;
        let mut takes_count = false;
        while let Some(next) = self.words.peek().filter(|next| joins && !next.is("dice")) {
            let mut after = self.words;
            after.take()?;
            let number_follows = after.rest().starts_with(|c: char| c.is_ascii_digit() || c == '%');
            let is_tag = matches!(next.text.as_bytes(), [b'A'..=b'Z']) && !number_follows;
            let is_modifier =
                !looks_numeric(&next) && Dice::parse(&format!("{text}{}", next.text)).is_ok();
            let unfinished =
                text.ends_with(|c| operator(c) && c != ')') || text.ends_with(['d', 'D']);
            let goes_on = next.text.starts_with(operator)
                || next.is("d")
                || next.text.starts_with(['d', 'D']) && looks_numeric(&next)
                || is_modifier;
            if !unfinished && !takes_count && (is_tag || !goes_on) {
                break;
            }
            takes_count = is_modifier && number_follows && next.text.ends_with(char::is_alphabetic);
            text = format!("{text} {}", next.text);
            self.words = after;
        }
        Ok(Some(text))
    }

    fn value(&mut self, kind: Kind) -> Result<Value, Refusal> {
        if kind == Kind::Text {
            return Ok(Value::Text(
                std::mem::replace(&mut self.words, Words::new("")).rest().into(),
            ));
        }
        let start = self.words;
        let Some(word) = self.words.take()? else { return Ok(Value::Flag) };
        let text = word.text.as_str();
        let mut amount = || {
            self.words = start;
            read_amount(&self.take_amount(false)?.unwrap_or_default())
        };
        Ok(match kind {
            Kind::Score if Number::parse(text).is_some() && text.contains(['.', ',']) => {
                Value::Number(read_number(text)?)
            }
            Kind::Amount | Kind::Score => Value::Amount(amount()?),
            Kind::AmountWithPoints => {
                self.words = start;
                let dice = Dice::parse_with_points(&self.take_amount(true)?.unwrap_or_default())?;
                dice.check()?;
                Value::Amount(dice)
            }
            Kind::Verdict => Value::Verdict(match named_verdict(&word) {
                Some(verdict) => verdict,
                None => Verdict::Told(amount()?),
            }),
            Kind::Creature | Kind::AnyCreature => {
                match who::find(self.world, &word, kind == Kind::AnyCreature)?[..] {
                    [one] => Value::Creature(one),
                    _ => refuse!("error-one-creature", name = text),
                }
            }
            Kind::Creatures | Kind::AnyCreatures => {
                Value::Creatures(who::find(self.world, &word, kind == Kind::AnyCreatures)?)
            }
            // Unquoted, `a,b` is two creatures in every other command.
            Kind::Name("name") if word.parts.len() > 1 => {
                refuse!("error-name-reserved", name = text)
            }
            Kind::Name(_) | Kind::Text => {
                check_name(text)?;
                Value::Text(word.text)
            }
            Kind::Names(_) => {
                word.parts.iter().try_for_each(|(name, _)| check_name(name))?;
                Value::Names(word.parts.into_iter().map(|(name, _)| name).collect())
            }
            Kind::Choice(choices) => match choice(&word, choices) {
                Some(chosen) => Value::Text(chosen.to_owned()),
                None => return Err(not_a_choice(text, choices)),
            },
            Kind::Whole(min, max) => Value::Whole(read_whole(text, min, max)?),
            Kind::Owners if word.is("party") => super::OneValue::into_value(Owners::Party),
            Kind::Owners => Value::Creatures(who::find(self.world, &word, true)?),
            Kind::Coins | Kind::Price => {
                let mut words = start;
                match Coins::take(&mut words) {
                    Some(coins) => {
                        self.words = words;
                        Value::Coins(coins)
                    }
                    None if kind == Kind::Price => Value::Number(read_number(text)?),
                    None => Value::Coins(Coins::read(text)?),
                }
            }
            Kind::Maximum => Value::Whole(read_total(text, 0)?),
            Kind::Number => Value::Number(read_number(text)?),
            Kind::Times => Value::Whole(read_whole(
                text.trim_start_matches(['x', 'X', '×']),
                1,
                limits::NUMBER,
            )?),
            Kind::Duration => Value::Duration(read_duration(text, self.round)?),
            Kind::Hour => match parse_hour(text) {
                Some(since_midnight) => Value::Whole(since_midnight),
                None => refuse!("error-not-an-hour", word = text),
            },
        })
    }
}

pub(super) fn not_a_choice(word: &str, choices: &[&str]) -> Refusal {
    let near = closest(word, choices.to_vec());
    msg!("error-not-a-choice", word = word, choices = Arg::list(choices.to_vec()), near = near)
        .into()
}

/// Whether a word that no keyword introduces is meant as this kind, rightly written or not.
fn fits(word: &Word, kind: Kind) -> bool {
    match kind {
        Kind::Whole(..)
        | Kind::Maximum
        | Kind::Number
        | Kind::Amount
        | Kind::Score
        | Kind::Duration
        | Kind::Coins
        | Kind::Price
        | Kind::Hour => looks_numeric(word),
        Kind::Verdict => looks_numeric(word) || named_verdict(word).is_some(),
        Kind::Choice(choices) => choice(word, choices).is_some(),
        Kind::Times => {
            let count = word.text.strip_prefix(['x', 'X', '×']);
            count.is_some_and(|count| Number::parse(count).is_some())
        }
        Kind::Text => true,
        _ => !looks_numeric(word),
    }
}

fn looks_numeric(word: &Word) -> bool {
    let starts_number = |c: char| c.is_ascii_digit() || "+-−–—(.".contains(c);
    let die = word.text.strip_prefix(['d', 'D']);
    let is_die =
        die.is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit() || c == '%'));
    !word.quoted && (word.text.starts_with(starts_number) || is_die)
}

fn choice(word: &Word, choices: &[&'static str]) -> Option<&'static str> {
    let typed = fold(&word.text);
    choices.iter().copied().find(|choice| fold(choice) == typed)
}

fn named_verdict(word: &Word) -> Option<Verdict> {
    let passes = word.is("pass") || word.is("hit");
    let fails = word.is("fail") || word.is("miss");
    passes.then_some(Verdict::Pass).or(fails.then_some(Verdict::Fail))
}
