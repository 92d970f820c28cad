//! Keys on the sheet screen, and saving its edits: as steps of the game, or in the library.

use super::App;
use crate::message::{Message, msg};
use crate::rules::kit::{LogLine, SheetOf, Tone};
use crate::table::Reply;
use crate::tui::creature_sheet::{Edit, Move, SheetScreen, Step, Subject, commands};
use crate::tui::keymap::Key;
use crate::tui::library;
use crate::tui::prompts::{Prompt, Typing};

impl App {
    pub(super) fn open_sheet(&mut self, of: SheetOf) -> bool {
        let subject = match of {
            SheetOf::Creature(id) => Subject::InGame(id),
            SheetOf::Entry(name) => {
                let library = self.scene().content.library(*self.state().ruleset);
                let Some((entry, _)) = library.creature(&name) else {
                    return self.refuse(msg!("library-error-unknown", name = name));
                };
                let first_names = entry.all_names().cloned().collect();
                Subject::InLibrary {
                    entry: Box::new(entry.clone()),
                    first_names,
                    edits: Vec::new(),
                }
            }
        };
        let sheet = SheetScreen::new(subject, self.state(), &self.text);
        self.prompt = Some(Prompt::Sheet(Box::new(sheet)));
        true
    }

    /// Tells whether the key closes the screen.
    pub(super) fn on_sheet_key(&mut self, sheet: &mut SheetScreen, key: Key) -> bool {
        let history = self.keymap.job(key).filter(|job| ["undo", "redo"].contains(job));
        if let Some((job, id)) = history.zip(sheet.subject.creature())
            && key.as_char().is_none()
        {
            self.start(job);
            if self.state().creatures.contains(&id) {
                sheet.refresh(Move::Stay, self.state(), &self.text);
            }
            return !self.state().creatures.contains(&id);
        }
        let french_keyboard = self.settings.french_keyboard;
        let typing = Typing { scene: self.scene(), text: &self.text, french_keyboard };
        let Step { edit, then } = sheet.on_key(key, &typing);
        let has_edit = edit.is_some();
        if let Some(Err(cause)) = edit.map(|edit| self.save_edit(&mut sheet.subject, edit?)) {
            if then == Move::Out {
                sheet.drop_typing()
            } else {
                sheet.on_refusal()
            }
            return self.refuse(cause);
        }
        match (then, &sheet.subject) {
            (Move::Stay, _) if !has_edit => {}
            (Move::Out, Subject::InGame(_)) => {
                self.play_foes();
                return true;
            }
            (Move::Out, Subject::InLibrary { entry, first_names, edits }) => {
                return self.open(library::after_sheet(self, entry, first_names, edits));
            }
            (Move::ToCreature(by), &Subject::InGame(id)) => {
                let order = self.state().order();
                let place = order.iter().position(|&own| own == id).unwrap_or(0) as isize;
                let next = order[(place + by).rem_euclid(order.len() as isize) as usize];
                self.select(next);
                return self.open_sheet(SheetOf::Creature(next));
            }
            _ => sheet.refresh(then, self.state(), &self.text),
        }
        false
    }

    fn save_edit(&mut self, subject: &mut Subject, edit: Edit) -> Result<(), Message> {
        match subject {
            Subject::InLibrary { entry, edits, .. } => {
                let ruleset = *self.state().ruleset;
                let edited = edit.applied_to(entry, ruleset).map_err(|refusal| refusal.cause)?;
                let saved = library::replace(self, &entry.name, &edited)?;
                self.say(Tone::Good, saved);
                **entry = edited;
                edits.push(edit);
            }
            &mut Subject::InGame(id) => {
                let commands = commands(self.state(), id, &[edit]).map_err(|it| it.cause)?;
                if commands.is_empty() {
                    return Ok(());
                }
                // Foes that play themselves wait until the sheet is closed.
                let reply = self.table.submit(self.table.request(commands));
                match reply.map_err(|refusal| refusal.cause)? {
                    Reply::Played(issued) => {
                        if let Some(notice) = issued.record.log.iter().find_map(LogLine::notice) {
                            self.say(Tone::Warning, notice.clone());
                        }
                        self.catch_up();
                    }
                    Reply::AwaitsRoll(roll) => self.set_aside.push(super::Asked::Roll(roll, None)),
                }
            }
        }
        Ok(())
    }
}
