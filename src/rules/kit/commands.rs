//! The command table of a ruleset, and a command's way through it.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Outcome, Tx};
use crate::command::{Args, Command, Instruction, Refusal, Syntax, Verb, Words, closest, refuse};
use crate::limits;
use crate::message::{Message, msg};
use crate::rules::{Ruleset, State};

type Run = dyn Fn(&mut Tx, &Args) -> Outcome + Send + Sync;

/// A command's syntax, and the rule that carries it out.
pub struct Handler {
    pub syntax: Syntax,
    run: Box<Run>,
    /// The id of the rules that gave it.
    pub owner: &'static str,
}

impl Handler {
    pub fn of<C: Verb>(run: fn(&mut Tx, C) -> Outcome) -> Self {
        let run = move |tx: &mut Tx, args: &Args| run(tx, C::take(args, "")?);
        Self { syntax: C::syntax(), run: Box::new(run), owner: "" }
    }

    /// Its line of help: the message `help-OWNER-VERB`.
    pub fn help(&self) -> Message {
        msg!(format!("help-{}-{}", self.owner, self.syntax.verb.replace(' ', "-")))
    }
}

/// A line, read as far as its verb.
pub struct Call<'a> {
    pub handler: &'static Handler,
    pub waived: bool,
    pub words: Words<'a>,
}

impl Call<'_> {
    fn command(&self) -> Command {
        let typed = self.words.rest().to_owned();
        Command { waived: self.waived, typed, ..Command::of_verb(self.handler.syntax.verb) }
    }
}

impl Ruleset {
    pub fn commands(self) -> &'static [Handler] {
        static TABLES: [OnceLock<Vec<Handler>>; Ruleset::ALL.len()] =
            [const { OnceLock::new() }; _];
        TABLES[self as usize].get_or_init(|| self.gather_commands())
    }

    fn gather_commands(self) -> Vec<Handler> {
        let mut table: Vec<Handler> = Vec::new();
        for rules in self.rules() {
            for handler in rules.commands() {
                table.retain(|earlier| earlier.syntax.verb != handler.syntax.verb);
                table.push(Handler { owner: rules.id(), ..handler });
            }
        }
        table
    }

    /// The command of this verb, in capitals or not.
    pub fn command(self, verb: &str) -> Option<&'static Handler> {
        type ByVerb = FxHashMap<&'static str, &'static Handler>;
        static ALL: [OnceLock<ByVerb>; Ruleset::ALL.len()] = [const { OnceLock::new() }; _];
        let by_verb = ALL[self as usize].get_or_init(|| {
            self.commands().iter().map(|handler| (handler.syntax.verb, handler)).collect()
        });
        by_verb.get(verb).or_else(|| by_verb.get(verb.to_ascii_lowercase().as_str())).copied()
    }

    pub fn need_command(self, verb: &str) -> Result<&'static Handler, Refusal> {
        self.command(verb).ok_or_else(|| self.no_such_command(verb))
    }

    fn no_such_command(self, typed: &str) -> Refusal {
        let verbs = self.commands().iter().map(|handler| handler.syntax.verb);
        let near = closest(typed, verbs.chain(["undo", "redo", "amend"]));
        msg!("error-no-such-command", word = typed, near = near).into()
    }

    /// Finds a line's command. A verb has one word or two, and either may end in `!`.
    pub fn call(self, line: &str) -> Result<Call<'_>, Refusal> {
        let mut words = Words::new(line);
        let first = words.take()?.map(|word| word.text).unwrap_or_default();
        let mut longer = words;
        let second = longer.take().ok().flatten().filter(|word| !word.quoted);
        let both = second.map(|second| [&first, " ", &second.text].concat());
        for (verb, words) in both.iter().map(|both| (both, longer)).chain([(&first, words)]) {
            let waived = verb.contains('!');
            let handler =
                if waived { self.command(&verb.replace('!', "")) } else { self.command(verb) };
            if let Some(handler) = handler {
                return Ok(Call { handler, waived, words });
            }
        }
        let mut verbs = self.commands().iter().map(|handler| handler.syntax.verb);
        let starts_longer = verbs.any(|verb| verb.split(' ').next() == Some(&first));
        Err(self.no_such_command(&both.filter(|_| starts_longer).unwrap_or(first)))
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
    /// A command as its own struct, with all that the GM typed for it read.
    pub fn read<C: Verb>(&self, command: &Command) -> Result<C, Refusal> {
        C::take(&self.arguments(command, self.ruleset.need_command(command.verb)?)?, "")
    }

    fn arguments(&self, command: &Command, handler: &Handler) -> Result<Args, Refusal> {
        command.arguments(&handler.syntax, self, self.base().round(self))
    }
}

impl Tx<'_> {
    /// Carries out one command of a step, and keeps its text for the record.
    pub fn run(&mut self, instruction: &Instruction) -> Outcome {
        match instruction {
            Instruction::Line(line) => {
                check_line(line)?;
                let call = self.ruleset.call(line)?;
                self.lines.push(line.clone());
                self.carry_out(&call.command(), call.handler)
            }
            Instruction::Command(command) => {
                let handler = self.ruleset.need_command(command.verb)?;
                let line = command.text(&handler.syntax, self);
                check_line(&line)?;
                self.lines.push(line);
                self.carry_out(command, handler)
            }
        }
    }

    /// Carries out a command of the tactics as a step of its own, with no text and no check of its
    /// arguments. A refusal takes nothing back, so this is only for a copy that is never stored.
    pub fn rehearse(&mut self, command: &Command) -> Outcome {
        let handler = self.ruleset.need_command(command.verb)?;
        self.begin_step();
        self.waived = command.waived;
        (handler.run)(self, &command.args)
    }

    fn carry_out(&mut self, command: &Command, handler: &Handler) -> Outcome {
        let args = self.arguments(command, handler)?;
        self.faces.type_in(&args.faces);
        self.waived = command.waived;
        self.stops.clear();
        if command.waived {
            self.log_secret(msg!("log-gm-call"));
        }
        (handler.run)(self, &args)?;
        Ok(self.faces.expect_all_typed_used()?)
    }
}
