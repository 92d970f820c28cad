//! At 0 HP: death saves, stability and death.

use super::boost::{self, Sequel};
use super::check::{self, D20Roll, Rolled, Test};
use super::conditions::{self, Affliction, PRONE};
use super::hooks::{self, D20};
use super::lingering::{self, Tilt, Weapon};
use crate::dice::{Dice, Roll};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::command::{Kind, Verdict, command, refuse};
use crate::message::{Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{
    Event, Handler, Harm, Json, Look, Mark, Outcome, Phase, Question, Ruling, Settle, Slot, Timed,
    Tx, extend_json, log_msg,
};
use crate::world::{Anchor, CreatureId, Life, Side};

/// So many successes, or so many failures, settle it.
const NEEDED: u8 = 3;

command! {
    pub struct Stabilize("stabilize") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(stabilize)]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DeathSaves {
    pub successes: u8,
    pub failures: u8,
}

pub fn saves(state: &State, id: CreatureId) -> DeathSaves {
    state.fifth.death_saves.get(&id).copied().unwrap_or_default()
}

impl DeathSaves {
    pub fn label(self) -> Message {
        let pips = |count: u8| {
            (0..NEEDED).map(|pip| if pip < count { '●' } else { '○' }).collect::<String>()
        };
        msg!("fifth-death-saves", successes = pips(self.successes), failures = pips(self.failures))
    }
}

pub fn life_at(state: &State, id: CreatureId, hp: i64) -> Life {
    if hp > 0 {
        return Life::Up;
    }
    let makes_saves = state.stat_or(id, "death_saves", i64::from(state.side(id) != Side::Foe));
    match state.life(id) {
        _ if hooks::sources().any(|source| source.clings_to_life(state, id)) => Life::Unconscious,
        _ if makes_saves <= Number::ZERO => Life::Dead,
        Life::Unconscious => Life::Unconscious,
        _ => Life::Dying,
    }
}

pub fn harmed(tx: &mut Tx, harm: &Harm) -> Outcome {
    let id = harm.target;
    let left_over = harm.taken - harm.from;
    if harm.taken <= 0 {
        return Ok(());
    }
    let life = if left_over >= 0 { life_at(tx, id, 0) } else { Life::Up };
    let clings = || hooks::sources().any(|source| source.clings_to_life(tx, id));
    if left_over >= tx.need_hp(id)?.max && life != Life::Dead && !clings() {
        tx.log_public_if_party(id, msg!("fifth-log-massive", who = tx.who(id), left = left_over));
        return tx.set_life(id, Life::Dead);
    }
    for source in hooks::sources().filter(|_| left_over >= 0) {
        if source.withstands(tx, harm)? {
            return Ok(());
        }
    }
    if harm.from > 0 || life == Life::Dead {
        return tx.match_life_to_hp(id);
    }
    tx.set_life(id, Life::Dying)?;
    count(tx, id, 0, if harm.blow.qualities.critical { 2 } else { 1 })
}

pub fn count(tx: &mut Tx, id: CreatureId, successes: u8, failures: u8) -> Outcome {
    let before = saves(tx, id);
    let now = DeathSaves {
        successes: before.successes + successes,
        failures: NEEDED.min(before.failures + failures),
    };
    tx.fifth.death_saves.put(id, now);
    tx.log_public_if_party(id, log_msg!(tx, "fifth-roll-of", who = tx.who(id), what = now.label()));
    match now {
        DeathSaves { failures: NEEDED.., .. } => tx.set_life(id, Life::Dead),
        DeathSaves { successes: NEEDED.., .. } => tx.set_life(id, Life::Unconscious),
        _ => Ok(()),
    }
}

fn stabilize(tx: &mut Tx, Stabilize { who: named }: Stabilize) -> Outcome {
    let dying: Vec<_> = named.iter().copied().filter(|&id| tx.life(id) == Life::Dying).collect();
    if dying.is_empty() {
        refuse!("fifth-error-not-dying", who = tx.who_all(&named));
    }
    dying.into_iter().try_for_each(|id| tx.set_life(id, Life::Unconscious))
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    match *event {
        Event::TurnStarted(id) if tx.life(id) == Life::Dying => call_for_save(tx, id),
        Event::LifeChanged { id, from } => {
            if matches!(tx.life(id), Life::Up | Life::Unconscious) {
                tx.fifth.death_saves.remove(&id);
            }
            tx.drop_due(id, |item| item.get::<DeathSave>().is_some());
            watch(tx, id, tx.fight.is_none());
            if from != Life::Up && tx.is_up(id) && tx.fight.is_some() {
                lie_prone(tx, id)?;
            }
        }
        Event::FightStarted | Event::FightEnded => {
            let dying: Vec<_> = tx.ids().filter(|&id| tx.life(id) == Life::Dying).collect();
            dying.into_iter().for_each(|id| watch(tx, id, matches!(event, Event::FightEnded)));
        }
        _ => {}
    }
    Ok(())
}

/// One who comes round is still on the ground.
fn lie_prone(tx: &mut Tx, id: CreatureId) -> Outcome {
    if conditions::bears(tx, id, PRONE) || conditions::is_immune(tx, id, PRONE) {
        return Ok(());
    }
    Affliction::new(PRONE, None).inflict(tx, id)
}

fn call_for_save(tx: &mut Tx, id: CreatureId) {
    if !tx.all_due::<DeathSave>().any(|(due, _)| due.creature() == id) {
        tx.fall_due(id, DeathSave);
    }
}

fn watch(tx: &mut Tx, id: CreatureId, has_no_turns: bool) {
    tx.unschedule::<DeathWatch>(id);
    if has_no_turns && tx.life(id) == Life::Dying {
        tx.schedule(Some(id), Anchor::Every(tx.base().round(tx)), DeathWatch);
    }
}

/// Stands in for the turns of one who is dying outside a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeathWatch;

impl Timed for DeathWatch {
    fn phase(&self) -> Phase {
        Phase::Death
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        call_for_save(tx, slot.owner());
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Danger.public(msg!("fifth-death-save"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeathSave;

const DC: i64 = 10;

/// What stands for the ability of a death save, as in `Save("death")`.
pub const DEATH: &str = "death";

fn tilt_of(state: &State, id: CreatureId) -> Tilt {
    let roll = D20::Save { ability: DEATH, against: None, is_magic: false };
    Tilt::of(state, id, roll, Weapon::None)
}

/// With the face of its die, or 0 if only a total was called out.
fn roll_save(tx: &mut Tx, id: CreatureId, purpose: Message) -> Outcome<(Roll, i64)> {
    let tilt = tilt_of(tx, id);
    let advantage = tilt.advantage | conditions::test_advantage(tx, id, Test::Save, DEATH);
    let D20Roll { roll, face, .. } = check::roll_d20(tx, id, 0, advantage, &tilt, purpose)?;
    tilt.spend(tx)?;
    // With no die added, the total is the face.
    let face = face.unwrap_or(if tilt.dice.is_empty() { roll.total } else { 0 });
    Ok((roll, face))
}

/// What is told is the d20's face, since a 1 or a 20 decides. The dice of Bless or Bane go on top.
fn told_save(tx: &mut Tx, id: CreatureId, told: &Dice, purpose: Message) -> Outcome<(Roll, i64)> {
    let mut roll = tx.roll(told, Some(id), purpose.clone())?;
    let face = roll.total;
    let tilt = tilt_of(tx, id);
    for (dice, is_taken_away) in &tilt.dice {
        let more = tx.roll(dice, Some(id), purpose.clone())?;
        roll.total += if *is_taken_away { -more.total } else { more.total };
        roll.working += if *is_taken_away { " - " } else { " + " };
        roll.working += &more.working;
    }
    tilt.spend(tx)?;
    Ok((roll, face))
}

impl Settle for DeathSave {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        boost::close(tx, id);
        let in_hand = boost::take_in_hand(tx, id);
        let label = msg!("fifth-death-save");
        let (mut roll, face) = match &ruling.verdict {
            Some(Verdict::Pass) => return count(tx, id, 1, 0),
            Some(Verdict::Fail) => return count(tx, id, 0, 1),
            Some(Verdict::Told(face)) => told_save(tx, id, face, label.clone())?,
            None => roll_save(tx, id, label.clone())?,
        };
        let purpose = log_msg!(tx, "fifth-roll-of", who = tx.who(id), what = label);
        check::add_die_in_hand(&mut roll, in_hand);
        tx.log_public_if_party(
            id,
            log_msg!(
                tx,
                "log-amount",
                purpose = purpose,
                working = roll.working,
                total = roll.total
            ),
        );
        tx.figure("total", roll.total);
        let natural = matches!(face, 1 | 20).then_some(face == 20);
        let rolled = Rolled { natural, ..Rolled::new(id, roll.total, Some(DC)) };
        tx.figure("success", rolled.success());
        boost::open(tx, rolled, Sequel::Nothing);
        boost::decide(tx, id, Sequel::DeathSave, |tx| match face {
            1 => count(tx, id, 0, 2),
            20 => lingering::heal_naturally(tx, id, 1),
            _ if rolled.total >= DC => count(tx, id, 1, 0),
            _ => count(tx, id, 0, 1),
        })
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let text =
            msg!("fifth-ask-death-save", who = state.who(id), saves = saves(state, id).label());
        Question::new(msg!("fifth-death-save"), text).taking_total(msg!("fifth-way-d20"))
    }

    fn json(&self, _: &State, json: &mut Json) {
        extend_json(json, json!({ "kind": "death save", "dc": DC }));
    }
}
