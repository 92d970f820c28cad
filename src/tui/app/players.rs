//! The players' own steps, taken in around whatever the GM is doing.

use super::{App, Asked};
use crate::command::{Command, Refusal, Verb};
use crate::game::is_about_history;
use crate::message::msg;
use crate::phones::Happened;
use crate::rules::kit::{Cue, Dialog, Enter, LogLine, Then, Tone};
use crate::rules::shared::resolve::Resolve;
use crate::rules::shared::time::Next;
use crate::store::Issued;
use crate::store::seats::Device;
use crate::table::{Intended, Progress, Proposal, RollId, Waiting};
use crate::tui::keymap::Key;
use crate::tui::prompts::{CommandLine, Editor, FormPrompt, Prompt};
use crate::world::{CreatureId, DueId};

/// Something of the players' that the GM can take up or turn down, with one key.
pub enum Plea<'a> {
    Step(CreatureId, &'a Proposal),
    Seat(&'a Device),
    /// It waits on a phone, and needs the GM only if its player is away.
    Roll(RollId),
}

/// What the GM's next key would have answered.
#[derive(Clone, Copy)]
struct Focus {
    row: Option<DueId>,
    is_row_begun: bool,
    turn: Option<CreatureId>,
}

impl App {
    /// The most pressing first.
    pub fn pleas(&self) -> Vec<Plea<'_>> {
        let Some(phones) = &self.phones else { return Vec::new() };
        let proposals = self.table.proposals().into_iter();
        let mut pleas: Vec<_> = proposals.map(|(hero, own)| Plea::Step(hero, own)).collect();
        pleas.extend(phones.devices().iter().filter(|own| !own.is_admitted).map(Plea::Seat));
        pleas.extend(self.table.players_rolls().filter(|&id| !self.is_asked(id)).map(Plea::Roll));
        pleas
    }

    pub(super) fn has_pressing_plea(&self) -> bool {
        matches!(self.pleas().first(), Some(Plea::Step(..) | Plea::Seat(_)))
    }

    /// Their two keys work in a prompt too, unless they type something there or the pane has them.
    pub(super) fn answers_plea(&mut self, key: Key) -> bool {
        let job = self.keymap.job(key).filter(|job| matches!(*job, "accept" | "decline"));
        let is_free = matches!(key, Key::Ctrl(_) | Key::F(_))
            && !matches!(self.prompt, None | Some(Prompt::Phones(_)))
            && !self.counts_steps();
        let Some(job) = job.filter(|_| is_free && self.has_pressing_plea()) else { return false };
        self.start(job);
        true
    }

    /// The hero and the device of the plea that one key would answer.
    fn first_plea(&self) -> Option<(CreatureId, Option<u16>)> {
        match self.pleas().first()? {
            Plea::Step(hero, _) => Some((*hero, None)),
            Plea::Seat(device) => Some((device.hero, Some(device.code))),
            Plea::Roll(_) => None,
        }
    }

    pub(super) fn accept_plea(&mut self) {
        match self.pleas().first() {
            Some(&Plea::Step(hero, _)) => {
                let focus = self.focus();
                let progress = self.table.confirm(hero);
                self.take_in(hero, Intended { progress, answered: None }, focus);
                // The GM has seen this one coming.
                self.surprised_at = None;
                self.overtaken.clear();
            }
            Some(Plea::Seat(device)) => self.admit(device.code),
            Some(&Plea::Roll(id)) => {
                self.prompt = Some(Prompt::Ask(Asked::Roll(id, None), Editor::default()));
            }
            None => self.say(Tone::Quiet, msg!("phones-nothing-asked")),
        }
    }

    pub(super) fn decline_plea(&mut self) {
        match self.pleas().first() {
            Some(&Plea::Step(hero, _)) => self.table.decline(hero),
            Some(&Plea::Seat(&Device { code, .. })) => {
                self.phones.iter_mut().for_each(|phones| phones.remove(code));
            }
            Some(&Plea::Roll(id)) => self.table.decline_roll(id),
            None => self.say(Tone::Quiet, msg!("phones-nothing-asked")),
        }
    }

    /// One call for each time that the server has woken the screen, so that keys keep their turn.
    pub(super) fn on_call(&mut self) {
        let focus = self.focus();
        let plea = self.first_plea();
        let is_held = self.counts_steps();
        let Some(phones) = &mut self.phones else { return };
        if let Some(Happened::Intent(hero, intended)) = phones.answer_call(&mut self.table, is_held)
        {
            self.take_in(hero, intended, focus);
        }
        if plea.is_some() && self.first_plea() != plea {
            self.overtake(&["accept", "decline"]);
        }
    }

    /// Whether the GM is choosing a step by how far back it is, which one more step would change.
    fn counts_steps(&self) -> bool {
        match &self.prompt {
            Some(Prompt::Log(_)) => true,
            Some(Prompt::Command(line)) => is_about_history(line.input.value()),
            _ => false,
        }
    }

    /// Holds back, once, a line that goes by whose row or turn it is, if a phone has changed that.
    pub(super) fn queries_line(&mut self, line: &mut CommandLine) -> bool {
        let verb =
            self.state().ruleset.call(line.input.value()).map(|call| call.handler.syntax.verb);
        let queries =
            std::mem::take(&mut line.is_outdated) && matches!(verb, Ok(Resolve::VERB | Next::VERB));
        if queries {
            self.say(Tone::Warning, msg!("phones-line-outdated"));
        }
        queries
    }

    fn focus(&self) -> Focus {
        Focus {
            row: self.due_answer().map(|answer| answer.id),
            is_row_begun: self.is_answer_begun(),
            turn: self.state().base().turns(self.state()).map(|turns| turns.current),
        }
    }

    fn is_asked(&self, roll: RollId) -> bool {
        self.set_aside.iter().any(|asked| asked.is_roll(roll))
            || matches!(&self.prompt, Some(Prompt::Ask(asked, _)) if asked.is_roll(roll))
    }

    fn take_in(&mut self, hero: CreatureId, intended: Intended, focus: Focus) {
        let Intended { progress, answered } = intended;
        let was_asked = answered.is_some_and(|id| self.is_asked(id));
        let then = answered.and_then(|id| self.stop_asking(id));
        match progress {
            Progress::Played(issued) => {
                self.catch_up_quietly(hero, &issued, focus);
                if self.prompt.is_none() {
                    self.go_on(then);
                }
            }
            Progress::AwaitsRoll(id) => {
                let roller = self.table.roll(id).and_then(|roll| roll.roller);
                if was_asked || !roller.is_some_and(|id| self.table.is_seated(id)) {
                    self.ask_aside(Asked::Roll(id, then));
                }
            }
            Progress::Refused(refusal) => self.hear_refusal(hero, refusal),
            Progress::Late | Progress::Question(_) | Progress::Withdrawn | Progress::AwaitsGm => {}
        }
        self.close_overtaken_prompt();
    }

    /// Takes away the GM's question for this roll, and gives what was to follow it.
    fn stop_asking(&mut self, roll: RollId) -> Option<Then<()>> {
        let is_open =
            |prompt: &mut Prompt| matches!(prompt, Prompt::Ask(asked, _) if asked.is_roll(roll));
        let asked = match self.prompt.take_if(is_open) {
            Some(Prompt::Ask(asked, _)) => asked,
            _ => {
                self.set_aside.remove(self.set_aside.iter().position(|asked| asked.is_roll(roll))?)
            }
        };
        if !self.answer.is_typing() {
            self.surprise();
        }
        let Asked::Roll(_, then) = asked else { return None };
        then
    }

    fn close_overtaken_prompt(&mut self) {
        if let Some(Prompt::Ask(Asked::Roll(id, _), _)) = self.prompt
            && self.table.roll(id).is_none()
        {
            self.prompt = None;
            self.surprise();
            self.say(Tone::Warning, msg!("flash-overtaken"));
        }
    }

    /// A question for the GM waits on the sheet, and takes no key that was meant for something else.
    fn ask_aside(&mut self, asked: Asked) {
        self.set_aside.push(asked);
        if self.prompt.is_none() && !self.answer.is_typing() {
            self.surprise();
        }
    }

    /// The GM reads the true cause, and is asked for a value that is missing.
    fn hear_refusal(&mut self, hero: CreatureId, refusal: Refusal) {
        let who = self.state().who(hero);
        self.say(Tone::Warning, msg!("phones-refused", who = who, cause = refusal.cause));
        let Some(missing) = refusal.missing else { return };
        let is_same = |asked: &Asked| matches!(asked, Asked::Missing(_, _, own) if *own == missing);
        let is_open = matches!(&self.prompt, Some(Prompt::Ask(asked, _)) if is_same(asked));
        if !is_open && !self.set_aside.iter().any(is_same) {
            let nothing_more = self.table.request(Vec::<Command>::new());
            self.ask_aside(Asked::Missing(nothing_more, None, missing));
        }
    }

    /// Shows a player's step, and leaves the GM what they were typing and the creature they were on.
    fn catch_up_quietly(&mut self, hero: CreatureId, issued: &Issued, focus: Focus) {
        let typed = std::mem::take(&mut self.answer);
        let is_busy = self.prompt.is_some() || !self.marked.is_empty() || focus.is_row_begun;
        let selected = self.selected.filter(|id| is_busy && self.state().creatures.contains(id));
        self.flash = None;
        if self.prompt.is_some() && selected == Some(hero) {
            self.say(Tone::Warning, msg!("phones-just-played", who = self.state().who(hero)));
        }
        if let Some(notice) = issued.record.log.iter().find_map(LogLine::notice) {
            self.say(Tone::Warning, notice.clone());
        }
        self.clock.note_stride(self.table.news());
        self.catch_up();
        self.selected = selected.or(self.selected);
        self.refresh_untouched_form();
        let now = self.focus();
        self.overtake(&["undo"]);
        if let Some(Prompt::Command(line)) = &mut self.prompt {
            line.is_outdated |= now.row != focus.row || now.turn != focus.turn;
        }
        match focus.row.filter(|_| focus.is_row_begun) {
            Some(row) if self.state().due.contains(&row) => self.resume_row(row, typed),
            Some(_) => {
                self.surprise();
                self.say(
                    Tone::Warning,
                    msg!("phones-answered-first", who = self.state().who(hero)),
                );
            }
            None if now.turn != focus.turn => self.overtake(&["enter", "next", "roll", "miss"]),
            None if now.row != focus.row => self.overtake(&["roll", "miss"]),
            None => {}
        }
    }

    /// The form that the game waits on, as for initiative, shows what the players have given.
    fn refresh_untouched_form(&mut self) {
        if let Waiting::Cue(Cue { enter: Enter::Ask(Dialog::Form(fresh)), .. }) =
            self.table.waiting()
            && let Some(Prompt::Form(open)) = &mut self.prompt
            && !open.is_touched
            && open.form.title == fresh.title
        {
            *open = FormPrompt::new(fresh.clone());
        }
    }
}
