//! The built-in conditions, exhaustion, and effects that follow turns or concentration.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use smallvec::SmallVec;

use super::check::{self, Advantage, Test};
use super::effects::Restriction;
use super::instances::{self, InstanceId};
use super::saves::RepeatSave;
use super::sheet::Lasts;
use super::{body, bonds, lingering, targets};
use super::{concentration, hooks, stat_block};
use crate::assets;
use crate::command::{Duration, Kind, command, refuse, same_name, words};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::kit::{Deed, Event, Handler, Outcome, Tx};
use crate::rules::shared::effect::{self, Clear, Condition, GiveEffect};
use crate::rules::{State, turns};
use crate::world::{Anchor, CreatureId, DAY, Edge, Life, MINUTE};

/// The stat that holds the level, from 0 to 6.
pub const EXHAUSTION: &str = "exhaustion";
const UNCONSCIOUS: &str = "Unconscious";
const DEADLY_EXHAUSTION: i64 = 6;

command! {
    pub struct GiveCondition("effect") {
        effect: GiveEffect = group(GiveEffect::parameters()),
        until: Option<(Edge, CreatureId)> = keyed_many(&[
            ("edge", Edge::KIND),
            ("whose", Kind::AnyCreature),
        ]),
        held: Option<CreatureId> = keyed(Kind::Creature),
        save: Option<(String, i64)> = keyed_many(&[
            ("save", Kind::Name("stat")),
            ("dc", Kind::SIGNED),
        ]),
    }
}

words!(Edge { Start = "start", End = "end" });

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(give_condition), Handler::of(clear)]
}

/// What an effect of a known name does. The message `reminder-NAME` says it in words.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KnownCondition {
    pub name: String,
    /// Whether it is one of the conditions proper, of which each source is an instance.
    standard: bool,
    incapacitates: bool,
    resists_all: bool,
    /// Whether its bearer is out of the scene, and no target.
    is_away: bool,
    /// The armour class that it gives at the least, before Dexterity.
    pub armour: Option<i64>,
    attacks: Option<RollMode>,
    attacked: Option<RollMode>,
    checks: Option<RollMode>,
    /// The saves on which it gives disadvantage.
    hinders: Vec<String>,
    /// The saves that it fails with no roll.
    fails: Vec<String>,
    /// Whether any hit from within 5 feet is critical.
    helpless: bool,
    /// Whether Tactus plays none of it, so that its reminder is a notice whenever it is given.
    is_left_to_gm: bool,
}

impl KnownCondition {
    /// For tactics: about what share of its round it takes from its bearer. A boon's is negative.
    pub fn hindrance(&self) -> f64 {
        let share = |mode, if_worse: RollMode| match mode {
            None => 0.0,
            Some(mode) if mode == if_worse => 0.25,
            Some(_) => -0.25,
        };
        match self.incapacitates || self.is_away {
            true => 1.0,
            false => share(self.attacks, RollMode::Dis) + share(self.attacked, RollMode::Adv),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum RollMode {
    Adv,
    Dis,
}

pub const PRONE: &str = "Prone";

static BASE: LazyLock<Vec<KnownCondition>> = LazyLock::new(|| assets::load("5e/conditions.ron"));

pub fn all_known() -> impl Iterator<Item = &'static KnownCondition> {
    BASE.iter().chain(hooks::sources().flat_map(|source| source.conditions()))
}

/// Those of a creature's effects that the rules know by name, and what an add-on imposes.
#[inline]
pub fn known_on(state: &State, id: CreatureId) -> impl Iterator<Item = &'static KnownCondition> {
    let mut all = SmallVec::<[_; 4]>::new();
    if !state.is_unaffected(id) {
        all.extend(state.effects_of(id).iter().filter_map(|effect| known(&effect.name)));
        all.extend(body::imposed(state, id));
    }
    all.into_iter()
}

pub fn known(name: &str) -> Option<&'static KnownCondition> {
    static BY_NAME: LazyLock<FxHashMap<&str, &KnownCondition>> =
        LazyLock::new(|| all_known().map(|known| (known.name.as_str(), known)).collect());
    BY_NAME.get(name).copied()
}

pub fn is_standard(name: &str) -> bool {
    known(name).is_some_and(|known| known.standard)
}

/// What has taken the creature out of the scene.
pub fn away(state: &State, id: CreatureId) -> Option<&'static KnownCondition> {
    static BANISHED: LazyLock<KnownCondition> =
        LazyLock::new(|| KnownCondition { name: "Banished".into(), ..KnownCondition::default() });
    let by_spell = || bonds::forbidding(state, id, Restriction::Presence).map(|_| &*BANISHED);
    known_on(state, id).find(|known| known.is_away).or_else(by_spell)
}

pub fn can_concentrate(state: &State, id: CreatureId) -> bool {
    state.is_up(id) && incapacity(state, id).is_none()
}

#[inline]
pub fn bears(state: &State, id: CreatureId, name: &str) -> bool {
    state.effects_of(id).iter().any(|effect| effect.name == name)
}

pub fn incapacity(state: &State, id: CreatureId) -> Option<&'static KnownCondition> {
    known_on(state, id).find(|known| known.incapacitates)
}

/// Whether the creature bears a condition, or is as good as bearing it.
pub fn suffers(state: &State, id: CreatureId, name: &str) -> bool {
    bears(state, id, name)
        || name == "Incapacitated" && !can_concentrate(state, id)
        || name == UNCONSCIOUS && !state.is_up(id)
}

/// As [`known_on`], counting one who is down as unconscious.
fn in_effect(state: &State, id: CreatureId) -> impl Iterator<Item = &'static KnownCondition> {
    known_on(state, id).chain((!state.is_up(id)).then(|| known(UNCONSCIOUS)).flatten())
}

pub fn is_helpless(state: &State, id: CreatureId) -> bool {
    in_effect(state, id).any(|known| known.helpless)
}

/// The condition by which the creature fails this save with no roll.
pub fn fails_save(state: &State, id: CreatureId, ability: &str) -> Option<&'static str> {
    let cause = in_effect(state, id).find(|known| known.fails.iter().any(|own| own == ability));
    cause.map(|known| known.name.as_str())
}

/// From the fourth level of exhaustion, half.
pub fn max_hp(state: &State, id: CreatureId, max: Number) -> Number {
    if exhaustion(state, id) >= 4 { (max.floor() / 2).into() } else { max }
}

pub fn resists_all(state: &State, id: CreatureId) -> bool {
    known_on(state, id).any(|known| known.resists_all)
}

pub fn forbids(state: &State, id: CreatureId, deed: Deed) -> Option<Message> {
    let cause = incapacity(state, id).filter(|_| deed != Deed::Move).or_else(|| away(state, id));
    let Some(known) = cause else { return lingering::forbids(state, id, deed) };
    Some(msg!("error-frozen", who = state.who(id), effect = Arg::term("effect", &known.name)))
}

pub fn exhaustion(state: &State, id: CreatureId) -> i64 {
    state.stat_or(id, EXHAUSTION, 0).floor().clamp(0, DEADLY_EXHAUSTION)
}

pub fn shift_exhaustion(tx: &mut Tx, id: CreatureId, by: i64) -> Outcome {
    let from = tx.base_stat(id, EXHAUSTION).map_or(0, Number::floor);
    let level = (from + by).clamp(0, DEADLY_EXHAUSTION);
    if level == from {
        return Ok(());
    }
    tx.log_public(msg!(
        "fifth-roll-of",
        who = tx.who(id),
        what = msg!("fifth-exhaustion", level = level)
    ));
    tx.set_stat(id, EXHAUSTION, level.into())
}

fn sum(modes: impl Iterator<Item = Option<RollMode>>) -> Advantage {
    let mut sum = Advantage::default();
    for mode in modes.flatten() {
        sum = sum | Advantage { adv: mode == RollMode::Adv, dis: mode == RollMode::Dis };
    }
    sum
}

/// What conditions suggest for an attack. They often hang on distance or sight, which only the GM
/// knows: so keys write this into their command, and a typed command rolls as typed.
pub fn attack_advantage(state: &State, by: CreatureId, target: CreatureId) -> Advantage {
    let own = known_on(state, by).map(|known| known.attacks);
    let advantage = sum(own.chain(known_on(state, target).map(|known| known.attacked)));
    let likely = hooks::sources().map(|source| source.likely_advantage(state, by, target));
    likely.fold(advantage, |sum, more| sum | more)
        | Advantage { adv: !state.is_up(target), dis: exhaustion(state, by) >= 3 }
}

/// As [`attack_advantage`], for a check or a save.
pub fn test_advantage(state: &State, id: CreatureId, test: Test, stat: &str) -> Advantage {
    let mut known = known_on(state, id);
    match test {
        Test::Check => {
            sum(known.map(|known| known.checks))
                | Advantage { adv: false, dis: exhaustion(state, id) >= 1 }
        }
        Test::Save => {
            let is_hindered = known.any(|known| known.hinders.iter().any(|save| save == stat));
            Advantage { adv: false, dis: is_hindered || exhaustion(state, id) >= 3 }
        }
    }
}

impl Lasts {
    pub(super) fn anchor(self, state: &State, user: CreatureId, target: CreatureId) -> Anchor {
        match self {
            Self::NextTurn => turns::next_turn(state, target, Edge::End),
            Self::NextTurnStart => turns::next_turn(state, target, Edge::Start),
            Self::UserNextTurn => turns::next_turn(state, user, Edge::End),
            Self::UserNextTurnStart => turns::next_turn(state, user, Edge::Start),
            Self::ThisTurn => match turns::current(state) {
                Some(of) => Anchor::Turn { of, edge: Edge::End, skip: 0 },
                None => turns::next_turn(state, target, Edge::End),
            },
            Self::Rounds(rounds) => turns::anchor_after(state, Duration::Rounds(rounds.into())),
            Self::Minutes(minutes) => Anchor::At(state.now() + i64::from(minutes) * MINUTE),
            Self::Days(days) => Anchor::At(state.now() + i64::from(days) * DAY),
        }
    }
}

/// An effect, with the ways in which it can end early.
#[derive(Clone, Debug, Default)]
pub struct Affliction {
    pub condition: Condition,
    pub holder: Option<CreatureId>,
    /// The ability and DC of a save at the end of each of the bearer's turns.
    pub save: Option<(String, i64)>,
    /// Whether something else may end it early, so that it must not replace another source.
    pub may_end_early: bool,
    /// The spell that gives it.
    pub cause: Option<String>,
    /// The creature whose action gives it.
    pub giver: Option<CreatureId>,
}

impl Affliction {
    pub fn new(name: &str, end: Option<Anchor>) -> Self {
        Self { condition: Condition { end, ..Condition::named(name) }, ..Self::default() }
    }

    /// One that takes its bearer out of the scene, where it can do nothing.
    pub fn away(name: &str, end: Anchor) -> Self {
        let mut affliction = Self::new(name, Some(end));
        affliction.condition.freeze = true;
        affliction
    }

    /// Does nothing to a creature that is dead or immune.
    pub fn inflict(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        self.inflict_instance(tx, id).map(drop)
    }

    /// As [`inflict`](Self::inflict), and tells which instance of the condition it has become.
    pub fn inflict_instance(&self, tx: &mut Tx, id: CreatureId) -> Outcome<Option<InstanceId>> {
        let name = &self.condition.name;
        if tx.is_dead(id) {
            return Ok(None);
        }
        if is_immune(tx, id, name) {
            tx.log_public_if_party(
                id,
                msg!("fifth-immune", who = tx.who(id), name = Arg::term("effect", name)),
            );
            return Ok(None);
        }
        self.give(tx, id)
    }

    fn give(&self, tx: &mut Tx, id: CreatureId) -> Outcome<Option<InstanceId>> {
        let name = self.condition.name.clone();
        if same_name(&name, EXHAUSTION) {
            if self.condition.end.is_some() || self.holder.is_some() || self.save.is_some() {
                tx.notice(msg!("fifth-notice-exhaustion-stays"));
            }
            shift_exhaustion(tx, id, 1)?;
            return Ok(None);
        }
        if let Some(holder) = self.holder {
            concentration::turn_to(tx, holder, &name, self.cause.as_deref())?;
        }
        let instance = instances::give(tx, id, self)?;
        if let Some(holder) = self.holder {
            concentration::hold(tx, holder, id, &name);
        }
        if known(&name).is_some_and(|known| known.is_left_to_gm) {
            let what = msg!("fifth-on", what = Arg::term("effect", &name), target = tx.who(id));
            tx.notice(msg!("fifth-reminder", what = what, text = Arg::term("reminder", &name)));
        }
        if let Some((ability, dc)) = self.save.clone() {
            RepeatSave { name, ability, dc, instance }.start(tx, id);
        }
        Ok(Some(instance))
    }
}

pub fn is_immune(state: &State, id: CreatureId, name: &str) -> bool {
    let lent = bonds::on(state, id).iter().flat_map(|bond| &bond.lasting.condition_immunities);
    let mut immunities = stat_block(state, id).condition_immunities.iter().chain(lent);
    immunities.any(|immunity| same_name(immunity, name))
}

fn give_condition(tx: &mut Tx, command: GiveCondition) -> Outcome {
    let mut condition = Condition::read(tx, &command.effect)?;
    if let Some((edge, whose)) = command.until {
        if condition.end.is_some() {
            refuse!("fifth-error-two-ends");
        }
        condition.end = Some(turns::next_turn(tx, whose, edge));
    }
    let holder = command.held;
    holder.map(|id| tx.permit(id, Deed::Act)).transpose()?;
    let save = match command.save {
        Some((typed, dc)) => Some((check::ability(tx, &typed)?.to_owned(), dc)),
        None => None,
    };
    let affliction = Affliction { condition, holder, save, ..Affliction::default() };
    let ids = match holder {
        Some(_) => targets::within_reach(tx, holder, &command.effect.who)?,
        None => command.effect.who,
    };
    let name = &affliction.condition.name;
    if ids.iter().all(|&id| is_immune(tx, id, name)) {
        tx.refuse_unless_waived(msg!(
            "fifth-immune",
            who = tx.who_all(&ids),
            name = Arg::term("effect", name)
        ))?;
        return ids.into_iter().try_for_each(|id| affliction.give(tx, id).map(drop));
    }
    ids.into_iter().try_for_each(|id| affliction.inflict(tx, id))
}

/// Exhaustion is given as an effect, and so is cleared as one: every level of it.
fn clear(tx: &mut Tx, mut command: Clear) -> Outcome {
    let mut name = tx.ruleset.spelling("effect", &command.name);
    let is_borne = |name: &str| {
        let mut effects = command.who.iter().flat_map(|&id| tx.effects_of(id));
        effects.any(|effect| same_name(&effect.name, name))
    };
    // What a spell leaves answers to that spell's names too.
    if !is_borne(&name)
        && let Some(spell) = tx.ruleset.canonical("spell", &name).filter(|spell| is_borne(spell))
    {
        spell.clone_into(&mut name);
        spell.clone_into(&mut command.name);
    }
    let mut ids = command.who.clone();
    ids.retain(|&id| tx.base_stat(id, EXHAUSTION).is_some_and(|level| level > Number::ZERO));
    if ids.is_empty() || !same_name(&name, EXHAUSTION) {
        return effect::clear(tx, command);
    }
    ids.into_iter().try_for_each(|id| shift_exhaustion(tx, id, -DEADLY_EXHAUSTION))
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    match *event {
        Event::Changed(id) if exhaustion(tx, id) == DEADLY_EXHAUSTION => {
            tx.set_life(id, Life::Dead)
        }
        Event::Changed(id) if tx.base_stat(id, EXHAUSTION).is_some() => {
            effect::refit_max_hp(tx, id);
            Ok(())
        }
        // One who comes back at the sixth level would die again at once.
        Event::LifeChanged { id, from: Life::Dead } if exhaustion(tx, id) == DEADLY_EXHAUSTION => {
            shift_exhaustion(tx, id, -1)
        }
        _ => Ok(()),
    }
}
