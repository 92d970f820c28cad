//! What a condition keeps of the action that gave it: who gave it, what it does, what ends it.

use serde::{Deserialize, Serialize};

use super::conditions::{self, Affliction};
use super::effects::{Effect, Ending, Lasting, Occasion, Restriction, SavingThrow, Usage};
use super::harm::Source;
use super::instances::{self, InstanceId};
use super::saves::{PendingSave, Stake};
use super::sheet::Lasts;
use super::{immunity, spells, ticks};
use crate::command::same_name;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Event, Outcome, Tx};
use crate::world::CreatureId;

pub const GRAPPLED: &str = "Grappled";
/// Nobody stands up because a spell has ended.
const PRONE: &str = "Prone";

pub type BondId = u32;

/// One instance of a condition, with all that the vocabulary said of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bond {
    pub id: BondId,
    pub name: String,
    pub instance: InstanceId,
    pub usage: Usage,
    pub lasting: Lasting,
    /// The bond with which it ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    during: Option<BondId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resistance: Option<Resistance>,
    /// Its condition has gone, and what follows from that is still to be played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_over: bool,
    /// The damage that its bearer has dealt its user this turn, if it waits for some.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dealt: Option<i64>,
}

/// The save that a condition came by, as far as it still matters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Resistance {
    ability: String,
    dc: i64,
    at_end: bool,
    pub at_start: bool,
    on_damage: bool,
    each_failure: Vec<Effect>,
    second_failure: Vec<Effect>,
    immunity: Option<Lasts>,
    immunity_at_end: bool,
    /// The successes and the failures so far, where it takes three of either.
    tally: Option<(u8, u8)>,
}

impl Resistance {
    pub fn of(throw: &SavingThrow, ability: &str, dc: i64) -> Option<Self> {
        let has_other_moment = throw.repeat_at_start || throw.repeat_on_damage;
        let has_stakes = !throw.each_failure.is_empty() || !throw.second_failure.is_empty();
        let at_end = throw.repeat || has_stakes && !has_other_moment;
        (at_end || has_other_moment || throw.immunity.is_some()).then(|| Self {
            ability: ability.to_owned(),
            dc,
            at_end,
            at_start: throw.repeat_at_start,
            on_damage: throw.repeat_on_damage,
            each_failure: throw.each_failure.clone(),
            second_failure: throw.second_failure.clone(),
            immunity: throw.immunity,
            immunity_at_end: throw.immunity_at_end,
            tally: throw.best_of_five.then_some((0, 0)),
        })
    }
}

pub fn on(state: &State, bearer: CreatureId) -> &[Bond] {
    state.fifth.bonds.get(&bearer).map_or(&[], Vec::as_slice)
}

pub fn of_instance<'a>(
    state: &'a State,
    bearer: CreatureId,
    name: &str,
    instance: InstanceId,
) -> Option<&'a Bond> {
    on(state, bearer).iter().find(|bond| bond.instance == instance && bond.name == name)
}

/// Whether this user gave the condition. One that the GM gave by hand may be anyone's.
pub fn is_from(state: &State, bearer: CreatureId, name: &str, user: CreatureId) -> bool {
    let mut givers = on(state, bearer).iter().filter(|bond| bond.name == name).peekable();
    match givers.peek() {
        Some(_) => givers.any(|bond| bond.usage.by == user),
        None => conditions::bears(state, bearer, name),
    }
}

/// How many of the living bear this condition at the user's hand.
pub fn count_from(state: &State, name: &str, user: CreatureId) -> usize {
    let is_its = |bond: &Bond| bond.name == name && bond.usage.by == user;
    let bearers = state.fifth.bonds.iter().filter(|(_, bonds)| bonds.iter().any(is_its));
    bearers.filter(|&(&bearer, _)| !state.is_dead(bearer)).count()
}

/// Whether an instance is more than its name and its end, so that no other can stand for it.
pub fn is_distinct(state: &State, bearer: CreatureId, name: &str, instance: InstanceId) -> bool {
    of_instance(state, bearer, name, instance).is_some_and(|bond| {
        let Lasting { name, lasts, .. } = bond.lasting.clone();
        bond.resistance.is_some()
            || bond.lasting != Lasting { name, lasts, ..Lasting::default() }
            || on(state, bearer).iter().any(|other| other.during == Some(bond.id))
    })
}

/// Whether a condition is another creature's own doing, as each of two leeches has its own wound.
/// The same spell from two casters is not.
pub fn is_anothers(bond: &Bond, giver: CreatureId) -> bool {
    let lasting = &bond.lasting;
    let does_something = !lasting.on.is_empty()
        || !lasting.forbids.is_empty()
        || lasting.escape.is_some()
        || lasting.reminder.is_some();
    bond.usage.by != giver && bond.usage.source.spell.is_none() && does_something
}

pub fn forbidding(state: &State, bearer: CreatureId, what: Restriction) -> Option<&Bond> {
    on(state, bearer).iter().find(|bond| bond.lasting.forbids.contains(&what))
}

/// Does nothing to a creature that is dead or immune, or that lacks what it goes with.
pub fn give(
    tx: &mut Tx,
    usage: &Usage,
    lasting: &Lasting,
    bearer: CreatureId,
    resistance: Option<Resistance>,
) -> Outcome {
    let name = tx.ruleset.spelling("effect", lasting.name.as_deref().unwrap_or(&usage.name));
    let during = match &lasting.during {
        None => None,
        Some(other) => match anchor_of(tx, usage, bearer, other) {
            None => return Ok(()),
            found => found,
        },
    };
    if let Some(anchor) =
        on(tx, bearer).iter().find(|bond| Some(bond.id) == during && bond.name == name)
    {
        let anchor = anchor.clone();
        add_to(tx, bearer, anchor, lasting);
        return Ok(());
    }
    let is_warded = |bond: &Bond| bond.lasting.spell_immunities.contains(&name);
    if usage.is_magic() && on(tx, bearer).iter().any(is_warded) {
        let line = msg!("fifth-immune", who = tx.who(bearer), name = Arg::term("effect", &name));
        tx.log_public_if_party(bearer, line);
        return Ok(());
    }
    let stands_alone = during.is_none() && name != PRONE && !lasting.outlasts;
    let holder = Some(usage.by).filter(|_| usage.source.held && stands_alone);
    if holder.is_some_and(|holder| !conditions::can_concentrate(tx, holder)) {
        return Ok(());
    }
    let told_end = usage.end.filter(|_| !lasting.outlasts);
    let end = told_end.or(lasting.lasts.map(|lasts| lasts.anchor(tx, usage.by, bearer)));
    let is_repeated = |bond: &&Bond| {
        bond.name == name && bond.usage.by == usage.by && bond.usage.name == usage.name
    };
    if let Some(earlier) = on(tx, bearer).iter().find(is_repeated) {
        if lasting.stacks {
            let id = earlier.id;
            widen(tx, bearer, id, lasting);
            return Ok(());
        }
        // A second bite does not start a second grapple.
        let is_same = earlier.lasting.modifiers == lasting.modifiers && earlier.during == during;
        if is_same && end.is_none() && resistance.is_none() && holder.is_none() {
            return Ok(());
        }
    }
    let mut lasting = lasting.spelt(tx);
    if name == GRAPPLED {
        lasting.ends.push(Ending::UserIncapacitated);
    }
    let lent_hp = spells::work_out_modifiers(tx, usage, &mut lasting, bearer, &name)?;
    let mut affliction = Affliction::new(&name, end);
    affliction.cause = usage.source.spell.map(|_| usage.name.clone());
    affliction.holder = holder;
    affliction.giver = Some(usage.by);
    affliction.condition.modifiers.clone_from(&lasting.modifiers);
    affliction.save =
        resistance.as_ref().filter(|own| own.at_end).map(|own| (own.ability.clone(), own.dc));
    affliction.may_end_early = resistance.is_some()
        || during.is_some()
        || lasting.escape.is_some()
        || !lasting.ends.is_empty();
    let Some(instance) = affliction.inflict_instance(tx, bearer)? else { return Ok(()) };
    let usage = Usage {
        source: Source { critical: false, ..usage.source },
        end: None,
        dc: usage.dc.or_else(|| usage.source.spell.and_then(|_| spell_dc(tx, usage.by))),
        ..usage.kept()
    };
    let id = tx.next_serial();
    let bond = Bond {
        id,
        name,
        instance,
        usage,
        lasting,
        during,
        resistance,
        is_over: false,
        dealt: None,
    };
    ticks::start(tx, bearer, &bond);
    bond.remind(tx, bearer);
    tx.fifth.bonds.edit(bearer).push(bond);
    tx.heal(bearer, lent_hp)
}

/// A condition that is given during itself is more of the same one, and not a new one in its place.
fn add_to(tx: &mut Tx, bearer: CreatureId, anchor: Bond, more: &Lasting) {
    let lasting = more.spelt(tx);
    let during = Some(anchor.id);
    if on(tx, bearer).iter().any(|bond| bond.during == during && bond.lasting == lasting) {
        return;
    }
    if let Some(effect) =
        tx.effects.edit(bearer).iter_mut().find(|effect| effect.name == anchor.name)
    {
        effect.modifiers.extend(lasting.modifiers.iter().cloned());
    }
    let bond = Bond { id: tx.next_serial(), lasting, during, resistance: None, ..anchor };
    ticks::start(tx, bearer, &bond);
    bond.remind(tx, bearer);
    tx.fifth.bonds.edit(bearer).push(bond);
}

fn spell_dc(state: &State, id: CreatureId) -> Option<i32> {
    spells::save_dc(state, id).ok().map(|dc| dc as i32)
}

/// The latest condition of this name that the same user gave.
fn anchor_of(state: &State, usage: &Usage, bearer: CreatureId, name: &str) -> Option<BondId> {
    let name = state.ruleset.spelling("effect", name);
    let mut latest_first = on(state, bearer).iter().rev();
    let anchor =
        latest_first.find(|bond| same_name(&bond.name, &name) && bond.usage.by == usage.by);
    anchor.map(|bond| bond.id)
}

fn widen(tx: &mut Tx, bearer: CreatureId, id: BondId, more: &Lasting) {
    let Some(bond) = tx.fifth.bonds.edit(bearer).iter_mut().find(|bond| bond.id == id) else {
        return;
    };
    if bond.lasting.on.len() < crate::limits::LIST {
        bond.lasting.on.extend(more.on.iter().cloned());
    }
    let name = Arg::term("effect", &bond.name);
    tx.log_public(msg!("fifth-log-worsens", who = tx.who(bearer), name = name));
}

impl Bond {
    pub fn end(&self, tx: &mut Tx, bearer: CreatureId) -> Outcome {
        instances::end(tx, bearer, &self.name, self.instance)
    }

    pub fn effects_on(&self, occasion: Occasion) -> impl Iterator<Item = &Effect> {
        let lists = self.lasting.on.iter().filter(move |(own, _)| *own == occasion);
        lists.flat_map(|(_, effects)| effects)
    }

    /// Shows what is left to the GM.
    pub fn remind(&self, tx: &mut Tx, bearer: CreatureId) {
        if let Some(text) = &self.lasting.reminder {
            self.usage.remind(tx, text.as_str().into(), &[bearer]);
        }
    }

    pub fn call_for_save(&self, tx: &mut Tx, bearer: CreatureId) {
        if let Some(Resistance { ability, dc, .. }) = &self.resistance {
            let save = PendingSave::new(ability, *dc, Stake::ShakeOff(self.name.clone()));
            tx.fall_due(bearer, PendingSave { instance: self.instance, ..save });
        }
    }

    /// Makes its bearer safe from the action that gave it, if that action allows as much.
    pub fn inure(&self, tx: &mut Tx, bearer: CreatureId) {
        if let Some(lasts) = self.resistance.as_ref().and_then(|own| own.immunity) {
            immunity::grant(tx, bearer, &self.usage, lasts);
        }
    }

    /// Counts a repeated save, and tells whether that decides it.
    pub fn count_save(&self, tx: &mut Tx, bearer: CreatureId, success: bool) -> bool {
        const NEEDED: u8 = 3;
        let Some((successes, failures)) = self.resistance.as_ref().and_then(|own| own.tally) else {
            return true;
        };
        let successes = successes + u8::from(success);
        let failures = failures + u8::from(!success);
        for bond in tx.fifth.bonds.edit(bearer).iter_mut().filter(|bond| bond.id == self.id) {
            bond.resistance.iter_mut().for_each(|own| own.tally = Some((successes, failures)));
        }
        tx.log_secret(msg!(
            "fifth-log-save-tally",
            who = tx.who(bearer),
            what = self.usage.label.clone(),
            successes = i64::from(successes),
            failures = i64::from(failures)
        ));
        successes.max(failures) >= NEEDED
    }

    /// A repeated save against it has failed.
    pub fn tighten(&self, tx: &mut Tx, bearer: CreatureId) -> Outcome {
        let Some(resistance) = &self.resistance else { return Ok(()) };
        self.usage.apply_to(tx, &resistance.each_failure, bearer, None)?;
        if resistance.second_failure.is_empty() {
            return Ok(());
        }
        // In this order, so that the user's concentration passes from the one to the other.
        self.usage.apply_to(tx, &resistance.second_failure, bearer, None)?;
        end_where(tx, bearer, |bond| bond.id == self.id)
    }
}

pub fn end_where(tx: &mut Tx, bearer: CreatureId, goes: impl Fn(&Bond) -> bool) -> Outcome {
    let going: Vec<_> =
        on(tx, bearer).iter().filter(|bond| goes(bond)).map(|bond| bond.id).collect();
    for id in going {
        // The end of one may have taken the next along.
        if let Some(bond) = on(tx, bearer).iter().find(|bond| bond.id == id).cloned() {
            bond.end(tx, bearer)?;
        }
    }
    Ok(())
}

pub fn end_on(tx: &mut Tx, bearer: CreatureId, ending: Ending) -> Outcome {
    end_where(tx, bearer, |bond| bond.lasting.ends.contains(&ending))
}

pub fn damaged(tx: &mut Tx, bearer: CreatureId, by: Option<CreatureId>) -> Outcome {
    if on(tx, bearer).is_empty() {
        return Ok(());
    }
    end_on(tx, bearer, Ending::Damaged)?;
    let is_betrayed = |bond: &&Bond| {
        bond.lasting.ends.contains(&Ending::HarmedByUserSide)
            && by.is_some_and(|by| tx.side(by) == tx.side(bond.usage.by))
    };
    let betrayed: Vec<_> = on(tx, bearer).iter().filter(is_betrayed).map(|bond| bond.id).collect();
    end_where(tx, bearer, |bond| betrayed.contains(&bond.id))?;
    let shakes = |bond: &&Bond| bond.resistance.as_ref().is_some_and(|own| own.on_damage);
    let shaken: Vec<_> = on(tx, bearer).iter().filter(shakes).cloned().collect();
    if !tx.is_dead(bearer) {
        shaken.iter().for_each(|bond| bond.call_for_save(tx, bearer));
    }
    Ok(())
}

/// Ends a condition on all who have it from this user, but for one.
pub fn let_go(tx: &mut Tx, user: CreatureId, name: &str, kept: Option<CreatureId>) -> Outcome {
    let bearers: Vec<_> = tx.fifth.bonds.iter().map(|(&bearer, _)| bearer).collect();
    for bearer in bearers.into_iter().filter(|&bearer| Some(bearer) != kept) {
        end_where(tx, bearer, |bond| bond.usage.by == user && bond.name == name)?;
    }
    Ok(())
}

/// Counts damage for the conditions that wait for their bearer to hurt their user.
pub fn count_dealt(tx: &mut Tx, bearer: CreatureId, user: CreatureId, amount: i64) {
    let waits = |bond: &Bond| {
        bond.usage.by == user
            && bond
                .lasting
                .on
                .iter()
                .any(|(occasion, _)| matches!(occasion, Occasion::BearerDeals(_)))
    };
    if on(tx, bearer).iter().any(waits) {
        for bond in tx.fifth.bonds.edit(bearer).iter_mut().filter(|bond| waits(bond)) {
            bond.dealt = Some(bond.dealt.unwrap_or(0).saturating_add(amount));
        }
    }
}

/// Plays what the damage of a turn has set off, and starts the count again.
fn settle_dealt(tx: &mut Tx) -> Outcome {
    let mut counted = Vec::new();
    for (&bearer, bonds) in tx.fifth.bonds.iter() {
        counted.extend(
            bonds.iter().filter(|bond| bond.dealt.is_some()).map(|bond| (bearer, bond.clone())),
        );
    }
    for (bearer, _) in &counted {
        tx.fifth.bonds.edit(*bearer).iter_mut().for_each(|bond| bond.dealt = None);
    }
    for (_, bond) in counted {
        for (occasion, effects) in &bond.lasting.on {
            if matches!(*occasion, Occasion::BearerDeals(least) if bond.dealt >= Some(least.into()))
            {
                bond.usage.apply_to(tx, effects, bond.usage.by, None)?;
            }
        }
    }
    Ok(())
}

/// Ends what hangs on a creature that has been incapacitated, or is dead or leaving.
fn release(tx: &mut Tx, user: CreatureId, is_gone: bool) -> Outcome {
    let goes = |bond: &Bond| {
        let ends = &bond.lasting.ends;
        bond.usage.by == user
            && (ends.contains(&Ending::UserIncapacitated)
                || is_gone && ends.contains(&Ending::UserDies))
    };
    let held = tx.fifth.bonds.iter().filter(|(_, bonds)| bonds.iter().any(goes));
    for bearer in held.map(|(&bearer, _)| bearer).collect::<Vec<_>>() {
        end_where(tx, bearer, goes)?;
    }
    Ok(())
}

/// Drops the bonds whose instance has ended, and plays what follows from each.
fn sweep(tx: &mut Tx, bearer: CreatureId) -> Outcome {
    loop {
        let is_gone =
            |bond: &Bond| bond.is_over || !instances::exists(tx, bearer, &bond.name, bond.instance);
        let Some(place) = on(tx, bearer).iter().position(is_gone) else { return Ok(()) };
        tx.count_event()?;
        let bond = tx.fifth.bonds.edit(bearer).remove(place);
        if on(tx, bearer).is_empty() {
            tx.fifth.bonds.remove(&bearer);
        }
        ticks::stop(tx, bearer, bond.id);
        end_where(tx, bearer, |other| other.during == Some(bond.id) && !other.is_over)?;
        if bond.resistance.as_ref().is_some_and(|own| own.immunity_at_end) {
            bond.inure(tx, bearer);
        }
        let unheld =
            Usage { source: Source { held: false, ..bond.usage.source }, ..bond.usage.clone() };
        unheld.apply_to(tx, bond.effects_on(Occasion::Ends), bearer, None)?;
    }
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    if tx.fifth.bonds.is_empty() {
        return Ok(());
    }
    match *event {
        // It may be about to be given anew, so nothing is played until the creature has changed.
        Event::EffectEnded { id, name }
            if on(tx, id).iter().any(|bond| same_name(&bond.name, name)) =>
        {
            for bond in tx.fifth.bonds.edit(id) {
                bond.is_over |= same_name(&bond.name, name);
            }
        }
        Event::Changed(id) | Event::LifeChanged { id, .. } => {
            sweep(tx, id)?;
            if !conditions::can_concentrate(tx, id) {
                release(tx, id, tx.is_dead(id))?;
            }
        }
        Event::Leaving(id) => release(tx, id, true)?,
        Event::TurnEnded(_) => settle_dealt(tx)?,
        _ => {}
    }
    Ok(())
}
