//! The table at one moment, as a copy that another thread can make each player's page from.

use super::GameTable;
use super::places::Places;
use super::rolls::{PendingRolls, RollId};
use crate::command::{Command, Instruction};
use crate::dice::Faces;
use crate::game::{self, LogEntry, RecordNumber};
use crate::message::{Message, msg};
use crate::players::{Filter, Id, OwnView, PublicView, latest_steps};
use crate::rules::State;
use crate::rules::kit::{Chip, Dialog, Halt, Move, MoveRole, NoContent, RealDice, RollRequest};
use crate::world::{CreatureId, Side};

pub struct Glance {
    state: State,
    steps: Vec<LogEntry>,
    places: Places,
    rolls: PendingRolls,
    real_dice: RealDice,
}

/// Two glances with the same stamp show the same.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    records: RecordNumber,
    places: u64,
    rolls: (RollId, usize),
    real_dice: RealDice,
}

pub struct Hero {
    pub id: Id,
    pub name: String,
    pub creature: CreatureId,
}

/// All that one player is asked and offered. It has been through the players' filter.
#[derive(Default)]
pub struct Asks {
    pub is_awaited: bool,
    pub prompt: Message,
    pub told: Vec<Chip>,
    pub roll: Option<AskedRoll>,
    pub moves: Vec<(Id, Move)>,
    /// Takes back a move that waits, as long as no die has been thrown for it.
    pub withdrawal: Option<Id>,
}

pub struct AskedRoll {
    pub id: Id,
    pub title: Option<Message>,
    pub request: RollRequest,
    /// If not, the GM has Tactus roll everybody's dice.
    pub is_real: bool,
    pub(super) step: RolledStep,
}

pub(super) enum RolledStep {
    Pending(RollId),
    /// It begins with this roll.
    New(Vec<Command>),
}

impl GameTable {
    pub fn stamp(&self) -> Stamp {
        Stamp {
            records: self.session.game.history().records(),
            places: self.places.revision,
            rolls: self.rolls.stamp(),
            real_dice: self.real_dice,
        }
    }

    pub fn glance(&self) -> Glance {
        Glance {
            state: self.state().clone(),
            steps: latest_steps(&self.session.game),
            places: self.places.clone(),
            rolls: self.rolls.clone(),
            real_dice: self.real_dice,
        }
    }
}

impl Glance {
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn public_view(&self) -> PublicView {
        let rollers: Vec<_> = self.rolls.iter().filter_map(|(_, own)| own.roll.roller).collect();
        PublicView::new(&self.state, &self.steps, &rollers)
    }

    /// The heroes in sight, for a player to pick from.
    pub fn heroes(&self) -> Vec<Hero> {
        let filter = Filter::new(&self.state, &[]);
        let hero = |creature| {
            let name = filter.name(creature, self.state.name(creature)).to_owned();
            Hero { id: Id::of(&self.places.keys, &name), name, creature }
        };
        self.state.on_side(Side::Party).filter(|&id| filter.sees(id)).map(hero).collect()
    }

    pub fn own_view(&self, hero: CreatureId) -> OwnView<'_> {
        OwnView::new(&self.state, &self.steps, hero)
    }

    /// Dice that a step waits for come first. A move that is under way leaves no other open.
    pub fn asks(&self, view: &OwnView, hero: CreatureId) -> Asks {
        let Some(place) = self.places.get(hero) else { return Asks::default() };
        let withdrawal = self.places.id(hero, "withdrawal");
        let begun = self.rolls.iter().find(|(_, pending)| pending.is_begun_by(hero));
        let asked = self.rolls.iter().find(|(_, pending)| pending.roll.roller == Some(hero));
        let mut asks = Asks::default();
        if let Some((id, pending)) = asked {
            let title = pending.begun.as_ref().map(|begun| &begun.title);
            let step = RolledStep::Pending(id);
            asks.roll =
                Some(self.asked_roll(view, self.places.id(hero, id), title, &pending.roll, step));
            let is_fresh = pending.is_begun_by(hero) && pending.roll.thrown.is_empty();
            asks.withdrawal = is_fresh.then_some(withdrawal);
        } else if let Some(proposal) = &place.proposal {
            asks.prompt = msg!("phone-proposed", what = view.veiled(&proposal.title));
            asks.withdrawal = proposal.request.thrown.is_empty().then_some(withdrawal);
        } else if let Some((_, pending)) = begun {
            let roller = pending.roll.roller.filter(|&id| self.state.is_party(id) && view.sees(id));
            asks.prompt = match roller {
                Some(id) => view.veiled(&msg!("phone-waits-for-dice", who = self.state.who(id))),
                None => msg!("phone-waits-for-gm"),
            };
        } else {
            asks = self.open_moves(view, hero);
        }
        if asks.roll.is_some() {
            asks.is_awaited = true;
            asks.prompt = msg!("phone-your-roll");
        }
        asks.told = place.told.iter().map(|chip| chip.tone.chip(view.veiled(&chip.text))).collect();
        asks
    }

    fn open_moves(&self, view: &OwnView, hero: CreatureId) -> Asks {
        let offered = view.moves();
        let is_answer = |own: &Move| own.role <= MoveRole::Answer;
        let mut asks = Asks::default();
        // Of what the rules have no move for, the player gives the dice and the GM the rest.
        if self.state.may_settle(hero) && !offered.list.iter().any(is_answer) {
            let settling = Move::settling(hero, Message::default());
            let id = self.places.id(hero, "due");
            asks.roll = self.opening_roll(view, hero, id, &settling, None);
        }
        for own in offered.list {
            let namesakes = asks.moves.iter().filter(|(_, other)| other.label == own.label).count();
            // The same Reaction may be on offer again in the next second.
            let second = is_answer(&own).then(|| self.state.now());
            let id = self.places.id(hero, (&offered.prompt, &own.label, namesakes, second));
            let may_open = own.role == MoveRole::Roll && asks.roll.is_none();
            match may_open
                .then(|| self.opening_roll(view, hero, id.clone(), &own, Some(&own.label)))
            {
                Some(Some(roll)) => asks.roll = Some(roll),
                _ => asks.moves.push((id, own)),
            }
        }
        let has_answer = asks.moves.iter().any(|(_, own)| is_answer(own));
        asks.is_awaited = offered.prompt.is_some() || has_answer;
        asks.prompt = match offered.prompt {
            Some(prompt) => prompt,
            None if has_answer => msg!("phone-your-move"),
            None => view.veiled(&self.what_goes_on(view, hero)),
        };
        asks
    }

    fn what_goes_on(&self, view: &OwnView, hero: CreatureId) -> Message {
        let state = &self.state;
        match state.base().turns(state) {
            Some(turns) if turns.current == hero || !view.sees(turns.current) => {
                msg!("phone-waits-for-gm")
            }
            Some(turns) if state.creatures.contains(&turns.current) => {
                msg!("phone-turn-of", who = state.who(turns.current))
            }
            Some(_) => msg!("phone-waits-for-gm"),
            None if state.is_up(hero) && state.is_busy(hero) => msg!("phone-under-way"),
            None => msg!("phone-nothing-to-decide"),
        }
    }

    /// The roll that a move begins with, if it is the hero's.
    fn opening_roll(
        &self,
        view: &OwnView,
        hero: CreatureId,
        id: Id,
        own: &Move,
        title: Option<&Message>,
    ) -> Option<AskedRoll> {
        let Dialog::Run(commands, None) = &own.dialog else { return None };
        let instructions: Vec<_> = commands.iter().cloned().map(Instruction::from).collect();
        match game::play(&self.state, &instructions, &NoContent, Faces::none(), RealDice::Nobody) {
            Err(Halt::NeedsRoll(roll)) if roll.roller == Some(hero) => {
                Some(self.asked_roll(view, id, title, &roll, RolledStep::New(commands.clone())))
            }
            _ => None,
        }
    }

    fn asked_roll(
        &self,
        view: &OwnView,
        id: Id,
        title: Option<&Message>,
        roll: &RollRequest,
        step: RolledStep,
    ) -> AskedRoll {
        AskedRoll {
            id,
            title: title.map(|title| view.veiled(title)),
            request: RollRequest { purpose: view.veiled(&roll.purpose), ..roll.clone() },
            is_real: self.real_dice != RealDice::Nobody,
            step,
        }
    }
}
