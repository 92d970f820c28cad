//! A command as a value, whoever issues it.

use super::{Args, Argument, Parameter, Refusal, Syntax, Verb, Words, check, parse, write};
use crate::world::{Seconds, World};

/// Any command. Build one from its own struct: `Command::from(Heal { who, amount })`.
#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    pub verb: &'static str,
    /// The `!` that waives a rule of the game.
    pub waived: bool,
    pub args: Args,
    /// What the GM typed to finish it, such as `2d6 fire` in the field of the damage key.
    pub typed: String,
}

/// One command of a step, as it reaches the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    /// From a script, a save or the `:` line.
    Line(String),
    /// From a dialog or from tactics.
    Command(Command),
}

impl<C: Verb> From<C> for Command {
    fn from(command: C) -> Self {
        let mut args = Args::default();
        command.put(&mut args, "");
        Self { args, ..Self::blank::<C>() }
    }
}

impl<C: Into<Command>> From<C> for Instruction {
    fn from(command: C) -> Self {
        Self::Command(command.into())
    }
}

impl Instruction {
    /// The same command, as the GM's call.
    pub fn waiving(self) -> Self {
        match self {
            Self::Command(command) => Self::Command(command.waiving()),
            Self::Line(line) => {
                let (verb, rest) =
                    line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
                Self::Line(format!("{}! {rest}", verb.trim_end_matches('!')).trim_end().to_owned())
            }
        }
    }
}

impl Command {
    /// A command with no argument yet.
    pub fn blank<C: Verb>() -> Self {
        Self::of_verb(C::VERB)
    }

    pub fn of_verb(verb: &'static str) -> Self {
        Self { verb, waived: false, args: Args::default(), typed: String::new() }
    }

    pub fn with<T: Argument>(mut self, parameter: Parameter<T>, value: T) -> Self {
        value.put(&mut self.args, parameter.name);
        self
    }

    /// Adds the GM's own words, which may give any parameter that it still lacks.
    pub fn followed_by(self, typed: &str) -> Self {
        let typed = [self.typed.as_str(), typed.trim()].join(" ").trim().to_owned();
        Self { typed, ..self }
    }

    /// Adds faces that were rolled at the table.
    pub fn with_faces(mut self, faces: impl IntoIterator<Item = u32>) -> Self {
        self.args.faces.extend(faces);
        self
    }

    pub fn waiving(self) -> Self {
        Self { waived: true, ..self }
    }

    /// All its arguments, held to the limits that its text would meet. `round` is the length of a
    /// round, for durations.
    pub fn arguments(
        &self,
        syntax: &Syntax,
        world: &World,
        round: Seconds,
    ) -> Result<Args, Refusal> {
        let mut args = self.args.clone();
        check::check(syntax, &mut args, world, round)?;
        parse::parse(syntax, args, Words::new(&self.typed), world, round)
    }

    /// The line that reads back as this command.
    pub fn text(&self, syntax: &Syntax, world: &World) -> String {
        write::line(self, syntax, world)
    }
}
