//! A player's intent becomes an ordinary step: their choices, their dice, and the GM's word if it is wanted.

use serde::Deserialize;

use super::glance::{AskedRoll, RolledStep};
use super::places::Proposal;
use super::rolls::Begun;
use super::{GameTable, Mover, RollId, Row, rows_of};
use crate::command::{Command, Refusal, refuse};
use crate::dice::{Faces, Throw};
use crate::game::{Record, Request};
use crate::limits;
use crate::message::{Message, msg};
use crate::players::{Chosen, Id, OwnView, PlayerQuestion, Walk};
use crate::rules::kit::{Chip, Halt, LogLine, RealDice, RollRequest, Tone};
use crate::store::Issued;
use crate::world::CreatureId;

/// It names no creature: whose it is, is known from the seat that it comes from.
#[derive(Clone, Debug)]
pub struct Intent {
    /// The move or the roll that it answers.
    pub answers: Id,
    pub choices: Vec<Chosen>,
    pub dice: Option<GivenDice>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GivenDice {
    /// Tactus rolls these, and all of the hero's that follow in the step.
    Roll,
    Faces(Vec<u32>),
    Total(i64),
}

/// What came of an intent.
pub enum Progress {
    /// It answers nothing that is asked now.
    Late,
    Question(PlayerQuestion),
    Refused(Refusal),
    Withdrawn,
    /// It waits for more dice, of this player or of another.
    AwaitsRoll(RollId),
    AwaitsGm,
    /// With what the foes have done in turn, if they play themselves.
    Played(Issued),
}

pub struct Intended {
    pub progress: Progress,
    /// The pending roll that it has answered.
    pub answered: Option<RollId>,
}

/// A player's step on its way.
struct Step {
    hero: CreatureId,
    request: Request,
    /// With `None`, it is the GM's step, which only wanted this player's dice.
    begun: Option<Begun>,
    is_rolled_for_hero: bool,
    needs_confirming: bool,
}

impl GameTable {
    pub fn intend(&mut self, hero: CreatureId, intent: &Intent) -> Intended {
        let glance = self.glance();
        let view = glance.own_view(hero);
        let asks = glance.asks(&view, hero);
        let mut answered = None;
        let progress = if asks.withdrawal.as_ref() == Some(&intent.answers) {
            self.rolls.drop_begun_by(|own| own == hero);
            self.places.edit(hero, |place| place.proposal = None);
            Ok(Progress::Withdrawn)
        } else if let Some(roll) = asks.roll.filter(|roll| roll.id == intent.answers) {
            if let RolledStep::Pending(id) = roll.step {
                answered = Some(id);
            }
            self.give_dice(hero, roll, intent.dice.as_ref())
        } else if let Some((_, own)) = asks.moves.into_iter().find(|(id, _)| *id == intent.answers)
        {
            let begun = Begun { hero, title: own.label, waits_for_gm: own.waits_for_gm };
            match view.walk(own.dialog, &intent.choices, &self.session.shelves, &self.places.keys) {
                Walk::Late => Ok(Progress::Late),
                Walk::Asks(question) => Ok(Progress::Question(question)),
                Walk::Refused(cause) => Err(cause.into()),
                Walk::Commands(commands) => {
                    let step = self.new_step(begun, commands);
                    let is_rolled_for_hero = intent.dice == Some(GivenDice::Roll);
                    self.pursue(Step { is_rolled_for_hero, ..step }, Vec::new())
                }
            }
        } else {
            Ok(Progress::Late)
        };
        let progress = progress.unwrap_or_else(Progress::Refused);
        if let Progress::Late | Progress::Question(_) | Progress::Refused(_) = progress {
            return Intended { progress, answered: None };
        }
        answered.into_iter().for_each(|id| self.withdraw_roll(id));
        self.places.spend_ids(hero);
        Intended { progress, answered }
    }

    /// Plays the step that a player has proposed, with the dice that it had.
    pub fn confirm(&mut self, hero: CreatureId) -> Progress {
        let Some(Proposal { request, title, .. }) = self.take_proposal(hero) else {
            return Progress::Late;
        };
        let begun = Some(Begun { hero, title, waits_for_gm: false });
        let step =
            Step { hero, request, begun, is_rolled_for_hero: false, needs_confirming: false };
        let told = self.told(hero);
        self.pursue(step, told).unwrap_or_else(|refusal| {
            self.places.tell_overtaken(hero);
            Progress::Refused(refusal)
        })
    }

    pub fn decline(&mut self, hero: CreatureId) {
        if let Some(Proposal { title, .. }) = self.take_proposal(hero) {
            self.tell(hero, vec![Tone::Danger.chip(msg!("phone-declined", what = title))]);
        }
    }

    /// Gives a step up for want of a roll. If it was a player's, they are told.
    pub fn decline_roll(&mut self, id: RollId) {
        if let Some(Begun { hero, title, .. }) =
            self.rolls.get(id).and_then(|own| own.begun.clone())
        {
            self.tell(hero, vec![Tone::Danger.chip(msg!("phone-declined", what = title))]);
        }
        self.withdraw_roll(id);
    }

    fn take_proposal(&mut self, hero: CreatureId) -> Option<Proposal> {
        let mut proposal = None;
        self.places.edit(hero, |place| proposal = place.proposal.take());
        self.places.spend_ids(hero);
        proposal
    }

    fn told(&self, hero: CreatureId) -> Vec<Chip> {
        self.places.get(hero).map(|place| place.told.clone()).unwrap_or_default()
    }

    fn tell(&mut self, hero: CreatureId, told: Vec<Chip>) {
        self.places.edit(hero, |place| place.told = told);
    }

    fn new_step(&self, begun: Begun, commands: Vec<Command>) -> Step {
        let mut request = self.request(commands);
        // Even where Tactus rolls every die, a hero's are thrown here, for the player to see them.
        if request.real_dice == RealDice::Nobody {
            request.real_dice = RealDice::Party;
        }
        Step {
            hero: begun.hero,
            request,
            is_rolled_for_hero: false,
            needs_confirming: self.confirms_players || begun.waits_for_gm,
            begun: Some(begun),
        }
    }

    fn give_dice(
        &mut self,
        hero: CreatureId,
        asked: AskedRoll,
        dice: Option<&GivenDice>,
    ) -> Result<Progress, Refusal> {
        let roll = asked.request;
        let mut told = Vec::new();
        let mut step = match asked.step {
            RolledStep::New(commands) => {
                let title = asked.title.unwrap_or_else(|| roll.purpose.clone());
                self.new_step(Begun { hero, title, waits_for_gm: false }, commands)
            }
            RolledStep::Pending(id) => {
                let pending = self.rolls.get(id).ok_or(msg!("error-roll-gone"))?;
                if pending.is_begun_by(hero) {
                    told = self.told(hero);
                }
                let waits_for_gm = pending.begun.as_ref().is_some_and(|begun| begun.waits_for_gm);
                Step {
                    hero,
                    request: pending.request.clone(),
                    begun: pending.begun.clone(),
                    is_rolled_for_hero: false,
                    needs_confirming: self.confirms_players || waits_for_gm,
                }
            }
        };
        let throws = match dice {
            Some(GivenDice::Roll) => self.session.throw(&roll.dice)?,
            Some(GivenDice::Faces(faces)) if asked.is_real => roll.dice.read_faces(faces)?,
            Some(&GivenDice::Total(total)) if asked.is_real => {
                if !(-limits::NUMBER..=limits::NUMBER).contains(&total) {
                    refuse!("phone-error-total", limit = limits::NUMBER);
                }
                self.read_told(&roll.dice, &[total])?
            }
            _ => refuse!("phone-error-dice"),
        };
        step.is_rolled_for_hero = dice == Some(&GivenDice::Roll);
        told.push(described(&roll, &throws)?);
        step.request.thrown.extend(throws);
        self.pursue(step, told)
    }

    /// Takes a step as far as it goes with nobody else's dice or word. `told` is what its player
    /// has been told of it so far.
    fn pursue(&mut self, mut step: Step, mut told: Vec<Chip>) -> Result<Progress, Refusal> {
        let hero = step.hero;
        if !step.request.players.contains(&hero) {
            step.request.players.push(hero);
        }
        let record = loop {
            let roll = match self.session.rehearse(&step.request) {
                Ok(record) => break record,
                Err(Halt::Refused(refusal)) => return Err(refusal),
                Err(Halt::NeedsRoll(roll)) => *roll,
            };
            let is_own = roll.roller == Some(hero);
            if !(is_own && step.is_rolled_for_hero || self.real_dice == RealDice::Nobody) {
                self.tell(hero, told);
                return Ok(Progress::AwaitsRoll(self.rolls.add(step.request, roll, step.begun)));
            }
            let throws = self.session.throw(&roll.dice)?;
            if is_own {
                told.push(described(&roll, &throws)?);
            }
            step.request.thrown = [roll.thrown, throws].concat();
        };
        step.request.thrown.clone_from(&record.dice);
        if step.needs_confirming {
            self.tell(hero, told);
            self.propose(step, &record);
            return Ok(Progress::AwaitsGm);
        }
        let issued = self.play(&step.request, Mover::Asked).map_err(Halt::cause)?;
        self.play_foes();
        told.extend(OwnView::new(self.state(), &[], hero).outcomes(&issued.record.log));
        self.tell(hero, told);
        Ok(Progress::Played(issued))
    }

    fn propose(&mut self, step: Step, record: &Record) {
        let state = self.state();
        let (hero, title) = match step.begun {
            Some(begun) => (begun.hero, begun.title),
            None => (step.hero, msg!("phone-dice")),
        };
        let blow = rows_of(state, &record.log).into_iter().find(|row| row.actor.is_some());
        // Whom it is aimed at is what the GM has to judge.
        let mut lines = record.log.iter().skip(1).map(LogLine::message);
        let aimed = lines.find(|line| line.names(&|id| id != hero.0)).cloned();
        let gist = aimed.unwrap_or_else(|| Message::plain(record.lines.join("; ")));
        let row = blow.unwrap_or_else(|| Row {
            second: state.now(),
            actor: Some((hero, state.name(hero).to_owned())),
            what: Tone::Plain.chip(title.clone()),
            result: vec![Tone::Quiet.chip(gist)],
            hp: Vec::new(),
            aftermath: Vec::new(),
            begins_turn: false,
        });
        let proposal = Proposal { request: step.request, title, row, since: self.places.revision };
        self.places.edit(hero, |place| place.proposal = Some(proposal));
    }
}

/// `damage: 1d8 (5) + 2 = 7`
fn described(roll: &RollRequest, throws: &[Throw]) -> Result<Chip, Refusal> {
    let rolled = roll.dice.roll(&mut Faces::none().after(throws))?;
    let purpose = roll.purpose.clone();
    let text =
        msg!("phone-rolled", purpose = purpose, working = rolled.working, total = rolled.total);
    Ok(Tone::Plain.chip(text))
}
