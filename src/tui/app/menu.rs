//! The screen's own lists: everything that can be done, and every creature.

use super::{App, CONTROLS};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Choice, CommandForm, Dialog, Hint, Pick, RealDice, Tone};
use crate::tui::prompts::numbered;

#[derive(Clone, Copy)]
enum Item {
    Job(&'static str),
    Command(&'static str),
}

impl App {
    /// Every job by its line of help, then every command by a form of its own.
    pub(super) fn open_menu(&mut self) {
        let is_listed = |id: &&str| match *id {
            "menu" | "waive" => false,
            // Only when the GM has given their keys away.
            "enter" | "up" | "down" => self.keymap.keys(id).is_empty(),
            _ => true,
        };
        let ids =
            self.jobs.iter().map(|job| job.id).chain(CONTROLS.iter().map(|control| control.id));
        let jobs = ids.filter(is_listed).map(|id| {
            let help = self.text.attribute(&msg!(format!("job-{id}")), "help").unwrap_or_default();
            let key = self
                .keymap
                .keys(id)
                .first()
                .map(|key| Tone::Accent.chip(Message::plain(key.name(self.text.language))));
            (
                Choice {
                    detail: key,
                    aliases: vec![self.text.word(&format!("job-{id}"))],
                    ..Choice::new(help)
                },
                Item::Job(id),
            )
        });
        let commands = self.state().ruleset.commands().iter().map(|command| {
            let verb = command.syntax.verb;
            let choice = Choice::new(Arg::term("verb", verb)).detail(command.help());
            (Choice { aliases: vec![verb.to_owned()], ..choice }, Item::Command(verb))
        });
        let pick =
            Pick::among(msg!("pick-menu"), jobs.chain(commands), |scene, item| match *item {
                Item::Job(id) => Dialog::Job(id),
                Item::Command(verb) => CommandForm::of_verb(verb).open(scene),
            });
        self.open(pick.into());
    }

    pub(super) fn find_creature(&mut self) {
        let state = self.state();
        let choices = state
            .order()
            .into_iter()
            .map(|id| (Choice { creature: None, ..Choice::creature(state, id) }, id));
        let pick = Pick::among(msg!("pick-creature"), choices, |_, &id| Dialog::Select(id));
        self.open(pick.into());
    }

    /// Selects the creature that has this number in its pack, or the next of several that have.
    pub(super) fn select_numbered(&mut self, number: String) {
        let numbered = numbered(self.state(), &number);
        let after =
            numbered.iter().position(|&id| Some(id) == self.selected).map_or(0, |at| at + 1);
        match numbered.get(after).or(numbered.first()) {
            Some(&id) => self.select(id),
            None => self.say(Tone::Quiet, msg!("flash-digit")),
        }
        self.pack_number = number;
    }

    /// The jobs that work now, the most useful first.
    pub fn ranked_jobs(&self) -> Vec<(Hint, &'static str)> {
        let scene = self.scene();
        let jobs = self.jobs.iter().map(|job| ((job.hint)(&scene), job.id));
        let controls = CONTROLS.iter().map(|control| ((control.hint)(self), control.id));
        let mut ranked: Vec<_> = jobs.chain(controls).collect();
        ranked.retain(|(hint, _)| *hint != Hint::Hidden);
        ranked.sort_by_key(|&(hint, id)| {
            (hint, !["roll", "miss", "second", "next", "command"].contains(&id))
        });
        ranked
    }

    /// For this sitting only: the settings keep their own choice.
    pub(super) fn choose_real_dice(&mut self) {
        let (real_dice, word) = match self.table.real_dice {
            RealDice::Party => (RealDice::Nobody, "nobody"),
            RealDice::Nobody => (RealDice::Everyone, "everyone"),
            RealDice::Everyone => (RealDice::Party, "party"),
        };
        self.table.real_dice = real_dice;
        self.say(Tone::Accent, msg!("flash-dice", whose = word));
    }
}
