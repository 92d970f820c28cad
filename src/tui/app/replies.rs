//! Keys while a prompt is open, and what its answers lead to.

use std::path::PathBuf;

use super::{App, Asked};
use crate::command::{Instruction, Refusal, read_whole};
use crate::game::Undo;
use crate::limits;
use crate::message::msg;
use crate::rules::kit::Tone;
use crate::store::shown;
use crate::tui::keymap::Key;
use crate::tui::prompts::{CommandLine, Editor, LogChoice, Prompt, Typing};

impl App {
    pub(super) fn on_prompt_key(&mut self, key: Key) {
        let Some(mut prompt) = self.prompt.take() else { return };
        if let (Prompt::Command(line), Key::Enter) = (&mut prompt, key)
            && self.queries_line(line)
        {
            self.prompt = Some(prompt);
            return;
        }
        let typing = Typing {
            scene: self.scene(),
            text: &self.text,
            french_keyboard: self.settings.french_keyboard,
        };
        let is_done = match &mut prompt {
            Prompt::Log(log) if key == Key::Esc => log.escape(),
            Prompt::Ask(Asked::Roll(id, _), _) if key == Key::Esc => {
                self.table.decline_roll(*id);
                true
            }
            Prompt::Sheet(sheet) => self.on_sheet_key(sheet, key),
            Prompt::Phones(pane) => {
                let closes = key == Key::Esc || self.on_phones_key(pane, key);
                self.briefing = pane.briefing.take_if(|_| closes);
                self.prompt = pane.next.take_if(|_| closes).map(|next| *next);
                closes
            }
            _ if key == Key::Esc => {
                let above = prompt.back().map(|back| back(&typing.scene, &()));
                above.is_none_or(|dialog| self.open(dialog))
            }
            Prompt::Pick(pick)
                if pick.pick.second_key.as_ref().is_some_and(|(job, _)| {
                    self.keymap.job(key) == Some(job)
                        && !key.as_char().is_some_and(char::is_alphanumeric)
                }) =>
            {
                self.open(pick.dialog_by(&typing.scene, true))
            }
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
                .on_key(key, &self.table.session, &self.text)
                .is_some_and(|choice| self.revisit(choice)),
            Prompt::Help(help) => help.on_key(key),
            Prompt::Forecast(_) => false,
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
            _ => return self.run(Instruction::Line(line)),
        }
        true
    }

    /// Lets Tactus roll what was asked, and all that follows.
    fn roll_for(&mut self, asked: &Asked) -> bool {
        let Asked::Roll(id, then) = asked else { return false };

        let reply = self.table.roll_instead(*id);
        self.take_reply(reply, then.clone())
    }

    fn answer_with(&mut self, asked: &Asked, answer: &str) -> bool {
        match asked {
            Asked::Roll(..) if answer.is_empty() => self.refuse(msg!("flash-needs-roll")),
            _ if answer.is_empty() => false,
            Asked::Roll(id, then) => {
                let reply =
                    read_numbers(answer).and_then(|told| self.table.answer_roll(*id, &told));
                self.take_reply(reply, then.clone())
            }
            Asked::Missing(request, then, missing) => {
                let mut request = request.clone();
                request.instructions.insert(0, missing.command.clone().followed_by(answer).into());
                self.pursue(request, then.clone())
            }
            Asked::NewPlace => self.save_as(answer),
        }
    }

    fn revisit(&mut self, choice: LogChoice) -> bool {
        match choice {
            LogChoice::Rewind(steps) => self.run(Undo { count: Some(steps as i64) }),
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
        if self.table.session.journal.flush() {
            return self.say(Tone::Good, msg!("flash-saved"));
        }
        let name = self.table.session.journal.path().map(crate::store::stem).unwrap_or_default();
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
            self.table.session.journal.move_to(&path, &mut self.table.session.game).map(|()| path)
        }) {
            Ok(path) => self.say(Tone::Good, msg!("flash-saved-as", path = shown(&path))),
            Err(cause) => return self.refuse(cause),
        }
        self.follow_save_with_seats();
        true
    }
}

fn read_numbers(answer: &str) -> Result<Vec<i64>, Refusal> {
    let words = answer.split([' ', ',']).filter(|word| !word.is_empty());
    words.map(|word| read_whole(word, -limits::NUMBER, limits::NUMBER)).collect()
}
