//! The command table of a ruleset, and a line's way through it.

use std::sync::LazyLock;

use super::{Outcome, Tx};
use crate::command::{self, Args, Refusal, Syntax, Words, closest, refuse};
use crate::limits;
use crate::message::{Message, msg};
use crate::rules::{Ruleset, State};

pub struct Command {
    pub syntax: Syntax,
    run: fn(&mut Tx, &Args) -> Outcome,
    /// The id of the rules that gave it.
    pub owner: &'static str,
}

impl Command {
    pub fn new(syntax: Syntax, run: fn(&mut Tx, &Args) -> Outcome) -> Self {
        Self { syntax, run, owner: "" }
    }

    /// Its line of help: the message `help-OWNER-VERB`.
    pub fn help(&self) -> Message {
        msg!(format!("help-{}-{}", self.owner, self.syntax.verb.replace(' ', "-")))
    }
}

/// A line, read as far as its verb.
pub struct Call<'a> {
    pub command: &'static Command,
    pub waived: bool,
    pub words: Words<'a>,
}

impl Ruleset {
    pub fn commands(self) -> &'static [Command] {
        static TABLES: LazyLock<Vec<Vec<Command>>> = LazyLock::new(|| {
            Ruleset::ALL.iter().map(|ruleset| ruleset.gather_commands()).collect()
        });
        &TABLES[self as usize]
    }

    fn gather_commands(self) -> Vec<Command> {
        let mut table: Vec<Command> = Vec::new();
        for rules in self.rules() {
            for command in rules.commands() {
                table.retain(|earlier| earlier.syntax.verb != command.syntax.verb);
                table.push(Command { owner: rules.id(), ..command });
            }
        }
        table
    }

    pub fn command(self, verb: &str) -> Option<&'static Command> {
        self.commands().iter().find(|command| command.syntax.verb.eq_ignore_ascii_case(verb))
    }

    /// Finds a line's command. A verb has one word or two, and either may end in `!`.
    pub fn call(self, line: &str) -> Result<Call<'_>, Refusal> {
        let mut words = Words::new(line);
        let first = words.take()?.map(|word| word.text).unwrap_or_default();
        let mut longer = words;
        let second = longer.take().ok().flatten().filter(|word| !word.quoted);
        let both = second.map(|second| (format!("{first} {}", second.text), longer));
        for (verb, words) in both.clone().into_iter().chain([(first.clone(), words)]) {
            if let Some(command) = self.command(&verb.replace('!', "")) {
                return Ok(Call { command, waived: verb.contains('!'), words });
            }
        }
        let verbs = self.commands().iter().map(|command| command.syntax.verb);
        let starts_longer = verbs.clone().any(|verb| verb.split(' ').next() == Some(&first));
        let typed = both.filter(|_| starts_longer).map_or(first, |(both, _)| both);
        let near = closest(&typed, verbs.chain(["undo", "redo", "amend"]));
        refuse!("error-no-such-command", word = typed, near = near)
    }
}

/// Refuses a line that is too long, or that could not be stored and shown as it is.
pub fn check_line(line: &str) -> Result<(), Refusal> {
    if line.chars().count() > limits::LINE_CHARS {
        refuse!("error-line-limit", limit = limits::LINE_CHARS);
    }
    if line.chars().any(|c| c.is_control() && c != '\t') {
        refuse!("error-line-control");
    }
    Ok(())
}

impl State {
    /// The arguments that a line would give its command, for a form's live figures.
    pub fn read_line(&self, line: &str) -> Result<Args, Refusal> {
        let Call { command, words, .. } = self.ruleset.call(line)?;
        command::parse(&command.syntax, words, self, self.base().round(self))
    }
}

impl Tx<'_> {
    /// Carries out one line of the command language.
    pub fn run(&mut self, line: &str) -> Outcome {
        check_line(line)?;
        let Call { command, waived, words } = self.ruleset.call(line)?;
        let args = command::parse(&command.syntax, words, self, self.base().round(self))?;
        self.faces.type_in(&args.faces);
        self.waived = waived;
        self.stops.clear();
        if waived {
            self.log_secret(msg!("log-gm-call"));
        }
        (command.run)(self, &args)?;
        Ok(self.faces.expect_all_typed_used()?)
    }
}
