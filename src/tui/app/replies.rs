//! Keys while a prompt is open, and what its answers lead to.

use std::path::PathBuf;

use super::{App, Asked};
use crate::command::{Refusal, read_whole};
use crate::dice::Dice;
use crate::limits;
use crate::message::msg;
use crate::rules::kit::{RealDice, Tone};
use crate::store::shown;
use crate::tui::keymap::Key;
use crate::tui::prompts::{CommandLine, Editor, LogChoice, Prompt, Typing};

impl App {
    pub(super) fn on_prompt_key(&mut self, key: Key) {
        let Some(mut prompt) = self.prompt.take() else { return };
        let typing = Typing {
            scene: self.scene(),
            text: &self.text,
            french_keyboard: self.settings.french_keyboard,
        };
        let is_done = match &mut prompt {
            Prompt::Log(log) if key == Key::Esc => log.escape(),
            _ if key == Key::Esc => true,
            Prompt::Pick(pick) => pick.on_key(key, &typing).is_some_and(|dialog| self.open(dialog)),
            Prompt::Form(form) => match form.on_key(key, &typing).map(|dialog| self.open(dialog)) {
                Some(false) => {
                    form.on_refusal();
                    false
                }
                taken => taken.is_some(),
            },
            Prompt::Command(command) => {
                command.on_key(key, &typing, &self.typed).is_some_and(|line| self.run_typed(line))
            }
            Prompt::Ask(asked, input) => match key {
                Key::Enter => self.answer_with(asked, input.value().trim()),
                _ if self.keymap.job(key) == Some("roll") && matches!(asked, Asked::Roll(..)) => {
                    self.roll_for(asked)
                }
                _ => {
                    input.on_key(key, typing.french_keyboard && !matches!(asked, Asked::NewPlace));
                    false
                }
            },
            Prompt::Log(log) => log
                .on_key(key, &self.session, &self.text)
                .is_some_and(|choice| self.revisit(choice)),
            Prompt::Help(help) => help.on_key(key),
        };
        if !is_done {
            self.prompt = Some(prompt);
        }
    }

    fn run_typed(&mut self, line: String) -> bool {
        if line.is_empty() {
            return true;
        }
        self.typed.retain(|earlier| *earlier != line);
        self.typed.push(line.clone());
        match line.as_str() {
            // What a hand trained on other programs types.
            "q" | "quit" | "wq" => self.start("quit"),
            "help" => self.start("help"),
            line => return self.run_line(line),
        }
        true
    }

    /// Lets Tactus roll what was asked, and all that follows.
    fn roll_for(&mut self, asked: &Asked) -> bool {
        let Asked::Roll(pending, roll) = asked else { return false };
        let mut pending = pending.clone();
        (pending.request.thrown, pending.request.real_dice) =
            (roll.thrown.clone(), RealDice::Nobody);
        self.pursue(pending)
    }

    fn answer_with(&mut self, asked: &Asked, answer: &str) -> bool {
        match asked {
            Asked::Roll(..) if answer.is_empty() => self.refuse(msg!("flash-needs-roll")),
            _ if answer.is_empty() => false,
            Asked::Roll(pending, roll) => match read_throws(&roll.dice, answer) {
                Ok(throws) => {
                    let mut pending = pending.clone();
                    pending.request.thrown = [roll.thrown.clone(), throws].concat();
                    self.pursue(pending)
                }
                Err(refusal) => self.refuse(refusal.cause),
            },
            Asked::Missing(pending, missing) => {
                let mut pending = pending.clone();
                pending.request.lines.insert(0, format!("{} {answer}", missing.command));
                self.pursue(pending)
            }
            Asked::NewPlace => self.save_as(answer),
        }
    }

    fn revisit(&mut self, choice: LogChoice) -> bool {
        match choice {
            LogChoice::Rewind(steps) => self.run_line(&format!("undo {steps}")),
            LogChoice::Amend(depth, command) => {
                self.prompt = Some(Prompt::Command(CommandLine::holding(&format!(
                    "amend {depth} {command}"
                ))));
                true
            }
            LogChoice::Refuse(cause) => self.refuse(cause),
        }
    }

    /// Tries a failed write again, and offers another place if it still fails.
    pub(super) fn retry_save(&mut self) {
        if self.session.journal.flush() {
            return self.say(Tone::Good, msg!("flash-saved"));
        }
        let name = self.session.journal.path().map(crate::store::stem).unwrap_or_default();
        self.prompt =
            Some(Prompt::Ask(Asked::NewPlace, Editor::offering(&self.home.unused_name(&name))));
    }

    /// `place` is a game's name or a file's path.
    fn save_as(&mut self, place: &str) -> bool {
        let path = if place.contains(['/', '\\']) {
            Ok(PathBuf::from(place))
        } else {
            self.home.new_game(place)
        };
        match path.and_then(|path| {
            self.session.journal.move_to(&path, &mut self.session.game).map(|()| path)
        }) {
            Ok(path) => self.say(Tone::Good, msg!("flash-saved-as", path = shown(&path))),
            Err(cause) => return self.refuse(cause),
        }
        true
    }
}

fn read_throws(dice: &Dice, answer: &str) -> Result<Vec<crate::dice::Throw>, Refusal> {
    let words = answer.split([' ', ',']).filter(|word| !word.is_empty());
    let told: Result<Vec<_>, _> =
        words.map(|word| read_whole(word, -limits::NUMBER, limits::NUMBER)).collect();
    Ok(dice.read_throws(&told?)?)
}
