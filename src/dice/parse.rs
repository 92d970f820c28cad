//! Text to a dice expression, by recursive descent.

use super::expression::{CHAIN_LENGTH, Chain, Extra, Keep, Operand, Operator, Term};
use super::{DiceError, NotationFault};
use crate::limits;

type Parsed<T> = Result<T, (usize, NotationFault)>;

pub(super) fn expression(text: &str, takes_points: bool) -> Result<Chain, DiceError> {
    let chars = text.chars().map(plain).collect();
    let mut parser = Parser { chars, at: 0, depth: 0, dice: 0, takes_points };
    let whole = parser.sum().and_then(|chain| match parser.peek() {
        None => Ok(chain),
        Some(_) => Err((parser.at, NotationFault::Unexpected)),
    });
    whole.map_err(|(at, fault)| DiceError::Notation { text: text.to_owned(), at, fault })
}

/// Pasted text brings typographic signs.
fn plain(c: char) -> char {
    match c {
        '−' | '–' | '—' | '‐' | '‑' | '‒' => '-',
        '×' | '∗' => '*',
        '÷' => '/',
        _ => c.to_ascii_lowercase(),
    }
}

struct Parser {
    chars: Vec<char>,
    at: usize,
    depth: usize,
    dice: u32,
    takes_points: bool,
}

impl Parser {
    fn peek(&mut self) -> Option<char> {
        while self.chars.get(self.at).is_some_and(|c| c.is_whitespace()) {
            self.at += 1;
        }
        self.chars.get(self.at).copied()
    }

    fn eat(&mut self, word: &str) -> bool {
        self.peek();
        let found = word.chars().enumerate().all(|(i, c)| self.chars.get(self.at + i) == Some(&c));
        self.at += if found { word.len() } else { 0 };
        found
    }

    fn one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(word, _)| self.eat(word)).map(|(_, value)| *value)
    }

    fn sum(&mut self) -> Parsed<Chain> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed<Operand> {
        let operators = [("*", Operator::Multiply), ("/", Operator::Divide)];
        let mut chain = self.chain(&operators, Self::signed)?;
        Ok(if chain.0.len() == 1 { chain.0.remove(0).1 } else { Operand::Product(chain) })
    }

    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Parsed<Operand>,
    ) -> Parsed<Chain> {
        let mut links = vec![(Operator::Add, operand(self)?)];
        while let Some(operator) = self.one_of(operators) {
            links.push((operator, operand(self)?));
        }
        Ok(Chain(links))
    }

    fn signed(&mut self) -> Parsed<Operand> {
        let mut negative = false;
        while let Some(flips) = self.one_of(&[("-", true), ("+", false)]) {
            negative ^= flips;
        }
        Ok(match self.operand()? {
            Operand::Constant(value) if negative => Operand::Constant(-value),
            operand if negative => Operand::Negated(Box::new(operand)),
            operand => operand,
        })
    }

    fn operand(&mut self) -> Parsed<Operand> {
        self.peek();
        let start = self.at;
        if self.eat("(") {
            self.depth += 1;
            if self.depth > limits::BRACKETS {
                return Err((start, NotationFault::TooDeep));
            }
            let inner = self.sum()?;
            self.depth -= 1;
            let closed = self.eat(")");
            return closed
                .then_some(Operand::Brackets(inner))
                .ok_or((self.at, NotationFault::Unclosed));
        }
        if self.takes_points && self.eat("sp") {
            return Ok(Operand::Points);
        }
        let number = self.number()?;
        if self.eat("d") {
            return self.term(start, number.unwrap_or(1)).map(Operand::Term);
        }
        number
            .map(|value| Operand::Constant(value.into()))
            .ok_or((start, NotationFault::ExpectedValue))
    }

    fn number(&mut self) -> Parsed<Option<u32>> {
        self.peek();
        let start = self.at;
        let mut value = None;
        while let Some(digit) = self.chars.get(self.at).and_then(|c| c.to_digit(10)) {
            let grown = value.unwrap_or(0) * 10 + digit;
            if i64::from(grown) > limits::NUMBER {
                return Err((start, NotationFault::TooLarge));
            }
            value = Some(grown);
            self.at += 1;
        }
        Ok(value)
    }

    fn term(&mut self, start: usize, count: u32) -> Parsed<Term> {
        let sides = if self.eat("%") { Some(100) } else { self.number()? };
        let sides = sides.ok_or((self.at, NotationFault::ExpectedSides))?;
        if count == 0 || sides == 0 {
            return Err((start, NotationFault::Zero));
        }
        self.dice += count;
        if self.dice > limits::DICE {
            return Err((start, NotationFault::TooManyDice));
        }
        let mut extra = self.extra(sides)?;
        let keep = self.keep(count)?;
        if extra.is_none() {
            extra = self.extra(sides)?;
        }
        Ok(Term { count, sides, extra, keep })
    }

    fn extra(&mut self, sides: u32) -> Parsed<Option<Extra>> {
        let start = self.at;
        if self.eat("!") {
            return (sides > 1)
                .then_some(Some(Extra::Explode))
                .ok_or((start, NotationFault::AlwaysExplodes));
        }
        if !self.eat("c") {
            return Ok(None);
        }
        match self.number()?.unwrap_or(sides) {
            0 | 1 => Err((start, NotationFault::AlwaysExplodes)),
            from if from > sides => Err((start, NotationFault::ChainFace)),
            from => Ok(Some(Extra::Chain { from, rolls: self.chain_length()? })),
        }
    }

    /// `m3` makes a chain three rolls at most.
    fn chain_length(&mut self) -> Parsed<u32> {
        let start = self.at;
        if !self.eat("m") {
            return Ok(CHAIN_LENGTH);
        }
        self.number()?
            .filter(|rolls| (2..=CHAIN_LENGTH).contains(rolls))
            .ok_or((start, NotationFault::Unexpected))
    }

    fn keep(&mut self, count: u32) -> Parsed<Option<Keep>> {
        let start = self.at;
        let words = [
            ("kh", Keep::Highest as fn(u32) -> Keep),
            ("kl", Keep::Lowest),
            ("dh", Keep::DropHighest),
            ("dl", Keep::DropLowest),
        ];
        let Some(keep) = self.one_of(&words) else { return Ok(None) };
        let n = self.number()?.unwrap_or(1);
        (1..=count).contains(&n).then(|| Some(keep(n))).ok_or((start, NotationFault::KeepCount))
    }
}
