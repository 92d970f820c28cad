//! What is played with no player's word: the foes' blows, and foes that play themselves.

use std::collections::BTreeSet;

use super::answer::resolve;
use super::{GameTable, Mover, Waiting};
use crate::command::Command;
use crate::game::Request;
use crate::limits;
use crate::rules::kit::{Cue, Enter, RealDice};
use crate::rules::shared::time::Next;
use crate::world::{CreatureId, DueId, Side};

/// One stride stops after this many steps, whatever the rules say.
const MOST_STEPS: usize = 2 * limits::CREATURES;

/// And after this many moves of the clock, if no player is ever needed.
const MOST_EVENTS: usize = 60;

impl GameTable {
    /// What is due for the GM's creatures that no player can answer, in order.
    pub fn unanswerable(&self) -> impl Iterator<Item = DueId> {
        let state = self.state();
        let mut is_held_up = false;
        let mut passed = BTreeSet::new();
        let ids = state.due.iter().filter(move |(id, item)| {
            let creature = id.creature();
            // `resolve` reaches only a creature's first item.
            let is_free = !is_held_up
                && !passed.contains(&creature)
                && !state.is_party(creature)
                && item.question(state, creature).may_answer.is_empty();
            if !is_free {
                passed.insert(creature);
                is_held_up |= id.jumps_the_queue();
            }
            is_free
        });
        ids.map(|(&id, _)| id)
    }

    /// Those of them that Tactus rolls.
    pub fn rolled_for_the_gm(&self) -> impl Iterator<Item = DueId> {
        self.unanswerable().filter(|id| !self.real_dice.includes(self.state(), id.creature()))
    }

    /// Settles all that is left of [`rolled_for_the_gm`](Self::rolled_for_the_gm).
    pub fn settle_foes_blows(&mut self) {
        for _ in 0..MOST_STEPS {
            let Some(id) = self.rolled_for_the_gm().next() else { return };
            if !self.follow_with(vec![resolve(self.state(), id).into()]) {
                return;
            }
        }
    }

    /// Lets foes roll, react and declare, if they are set to. Tells whether they did anything.
    pub fn play_foes(&mut self) -> bool {
        let mut steps = 0;
        while self.foes_play_themselves && steps < MOST_STEPS && self.follow_with(self.foes_step())
        {
            steps += 1;
        }
        steps > 0
    }

    /// Whether the foes, playing themselves, have more to do before a player is needed.
    pub fn runs_on(&self) -> bool {
        let state = self.state();
        self.foes_play_themselves
            && matches!(&self.waiting, Waiting::Cue(cue) if matches!(cue.enter, Enter::Advance))
            && state.on_side(Side::Foe).any(|id| state.is_up(id) && state.is_busy(id))
            && state.on_side(Side::Party).any(|id| state.is_up(id))
    }

    /// With foes that play themselves, goes on to the next second that needs a player.
    pub fn run_on(&mut self) {
        for _ in 0..MOST_EVENTS {
            let state = self.state();
            let may_go_on = self.runs_on()
                && !self.news().needs_a_look()
                && !state.base().offers(state).iter().any(|offer| state.is_party(offer.who));
            if !may_go_on || !self.follow_with(vec![Next {}.into()]) {
                return;
            }
            self.play_foes();
        }
    }

    /// Plays a step of the stride under way, unless it is refused or needs a player's dice.
    fn follow_with(&mut self, commands: Vec<Command>) -> bool {
        // Nobody is there to roll for the foes, but a hero's own dice stay real.
        let real_dice = match self.real_dice {
            RealDice::Nobody => RealDice::Nobody,
            RealDice::Party | RealDice::Everyone => RealDice::Party,
        };
        let request = Request { real_dice, ..self.request(commands) };
        !request.instructions.is_empty() && self.play(&request, Mover::Follows).is_ok()
    }

    /// What foes do before the next turn if they have anything to do, else the step to it.
    pub fn foes_choice(&self) -> Vec<Command> {
        let state = self.state();
        let foes: Vec<_> = state.on_side(Side::Foe).filter(|&id| !state.is_hidden(id)).collect();
        let commands = state.base().tactics(state, &foes);
        if commands.is_empty() { vec![Next {}.into()] } else { commands }
    }

    /// Empty if the next step is not theirs to take.
    fn foes_step(&self) -> Vec<Command> {
        let state = self.state();
        let plays_itself = |id: &CreatureId| state.side(*id) == Side::Foe;
        if let Some(id) = self.unanswerable().find(|id| plays_itself(&id.creature())) {
            return vec![resolve(state, id).into()];
        }
        let mut interjecting = state.base().may_interject(state);
        interjecting.retain(|id| plays_itself(id) && !state.is_hidden(*id));
        if !interjecting.is_empty() {
            let commands = state.base().tactics(state, &interjecting);
            if !commands.is_empty() {
                return commands;
            }
        }
        // After a fall, nobody's turn goes by unseen. Without turns, only the GM moves time on.
        let is_held = self.news().hero_fell && state.base().rounds().is_some();
        match &self.waiting {
            Waiting::Cue(Cue { enter: Enter::Tactics(actors), .. }) if !is_held => {
                state.base().tactics(state, actors)
            }
            Waiting::Cue(Cue { enter: Enter::Proceed(command), .. }) if !is_held => {
                vec![command.clone()]
            }
            // Only the GM says that a hero's turn is over.
            Waiting::Cue(Cue { enter: Enter::FoesChoice(_), about, .. })
                if !is_held && about.is_none_or(|id| plays_itself(&id)) =>
            {
                self.foes_choice()
            }
            _ => Vec::new(),
        }
    }
}
