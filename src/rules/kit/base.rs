//! What the one base of a game decides, which no add-on can.

use super::{
    Ailment, Blow, Cue, Deed, Facets, Field, Forecasting, Harm, Library, Moves, Offer, Outcome,
    Rules, Skill, Template, TurnOrder, Tx,
};
use crate::command::{Command, Duration};
use crate::dice::Dice;
use crate::message::Message;
use crate::number::Number;
use crate::rules::{Sheet, State};
use crate::world::{Anchor, CreatureId, Life, Seconds};

/// What only one ruleset of a game can own: rounds, turns, harm and healing.
pub trait Base: Rules {
    /// The length of a round. The default serves games that have none.
    fn round(&self, _state: &State) -> Seconds {
        6
    }

    /// When something that starts now and lasts this long ends.
    fn anchor_after(&self, state: &State, duration: Duration) -> Anchor {
        Anchor::At(state.now() + duration.in_seconds(self.round(state)))
    }

    fn needs_hp(&self) -> bool {
        true
    }

    fn lowest_hp(&self) -> i64 {
        0
    }

    /// The life that goes with this HP, for a creature that is not dead.
    fn life_at(&self, _state: &State, _id: CreatureId, hp: i64) -> Life {
        if hp > 0 { Life::Up } else { Life::Unconscious }
    }

    /// Whether more damage could change anything for a living creature.
    fn can_be_harmed(&self, state: &State, id: CreatureId) -> bool {
        state.hp(id).is_some_and(|hp| hp.now > self.lowest_hp())
    }

    /// What is left of a blow for HP to take, after resistances and the like.
    fn absorb(&self, _tx: &mut Tx, _target: CreatureId, blow: &Blow) -> Outcome<i64> {
        Ok(blow.amount)
    }

    /// Sets the life of a creature whose HP has just taken a blow.
    fn harmed(&self, tx: &mut Tx, harm: &Harm) -> Outcome {
        tx.match_life_to_hp(harm.target)
    }

    /// Heals a living creature by 1 or more.
    fn heal(&self, tx: &mut Tx, target: CreatureId, amount: i64) -> Outcome {
        tx.restore_hp(target, amount)
    }

    /// Allows a reaction that other rules give, and takes what this base makes any reaction cost.
    fn spend_reaction(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        tx.permit(id, Deed::React)
    }

    /// Whether one of its own conditions or injuries amounts to this.
    fn has_ailment(&self, _state: &State, _id: CreatureId, _ailment: Ailment) -> bool {
        false
    }

    /// Whether it says what blindness does in a fight. If not, an add-on's own penalty applies.
    fn has_rules_for_blindness(&self) -> bool {
        false
    }

    /// Other rules have just exhausted the creature.
    fn exhaust(&self, _tx: &mut Tx, _id: CreatureId) -> Outcome {
        Ok(())
    }

    /// Whether players have bonuses that it does not know of, so that any called total stands.
    fn takes_any_total(&self) -> bool {
        false
    }

    /// Whether Tactus rolls its checks, and so can apply a modifier to them.
    fn rolls_checks(&self) -> bool {
        true
    }

    /// What stands in for the stat named after a skill, before that stat's modifiers.
    fn skill_bonus(&self, _state: &State, _id: CreatureId, _skill: Skill) -> i64 {
        0
    }

    /// The dice that it adds to an add-on's check.
    fn luck(&self, _state: &State, _id: CreatureId, _skill: Skill) -> Option<Dice> {
        None
    }

    /// Whether a stat only says yes or no, as `minion` does.
    fn is_flag(&self, _stat: &str) -> bool {
        false
    }

    /// The stats that are listed first, in this order.
    fn leading_stats(&self) -> &'static [&'static str] {
        &[]
    }

    /// The word that a stat's number stands for, if it is shown as one.
    fn stat_word(&self, _stat: &str, _value: Number) -> Option<Message> {
        None
    }

    /// Whether saving the creature now could kill it. The running clock pauses when that starts.
    fn is_at_risk(&self, _state: &State, _id: CreatureId) -> bool {
        false
    }

    /// The Reactions to what has just happened that are open, one for each creature at most.
    fn offers(&self, _state: &State) -> Vec<Offer> {
        Vec::new()
    }

    /// Those who have something to decide out of turn, such as a Reaction or a new target.
    fn may_interject(&self, _state: &State) -> Vec<CreatureId> {
        Vec::new()
    }

    /// What these creatures would do now if left to themselves, whichever side they are on. They
    /// choose in order, each knowing the choices before it. One with nothing to do adds nothing.
    fn tactics(&self, _state: &State, _actors: &[CreatureId]) -> Vec<Command> {
        Vec::new()
    }

    /// What a player can do for this hero now.
    fn moves(&self, _state: &State, _hero: CreatureId) -> Moves {
        Moves::default()
    }

    /// Takes out of a copy of the state what it keeps from this hero's player, secret effects apart.
    fn drop_secrets(&self, _copy: &mut State, _hero: CreatureId) {}

    /// What a forecast needs to know, if its fights can be forecast.
    fn forecasting(&self) -> Option<&'static dyn Forecasting> {
        None
    }

    /// What comes next when nothing is due.
    fn cue(&self, state: &State) -> Cue {
        Cue::next(state)
    }

    /// How it settles initiative, if its fights have turns.
    fn rounds(&self) -> Option<&'static dyn Rounds> {
        None
    }

    /// The order of turns, in a fight that has them.
    fn turns(&self, _state: &State) -> Option<TurnOrder> {
        None
    }

    /// Encounters that the game itself holds, as a scenario's. They come before the library's.
    fn prepared<'a>(&self, _state: &'a State) -> Option<&'a Library> {
        None
    }

    /// The keys that a new creature's form asks for, after its name.
    fn usual_keys(&self) -> &'static [&'static str] {
        &["hp"]
    }

    /// The columns of the party's form, after the name.
    fn hero_columns(&self) -> Vec<Field> {
        self.usual_keys().iter().map(|key| Field::of_key(key)).collect()
    }

    /// What an entry can be searched by, besides its names.
    fn facets(&self, _entry: &Template) -> Facets {
        Facets::default()
    }

    /// How the book rates these foes, each with how many, against this party: a few lines.
    fn rate_encounter(&self, _party: &[&Template], _foes: &[(&Template, i64)]) -> Vec<Message> {
        Vec::new()
    }

    /// Gives HP to a new creature that has none, if the rules can work them out.
    fn work_out_hp(&self, _tx: &mut Tx, _id: CreatureId) -> Outcome {
        Ok(())
    }

    /// Gives a creature a sheet: its library entry's, or its own once the GM has edited that.
    fn equip(&self, _tx: &mut Tx, _id: CreatureId, _sheet: &Sheet) -> Outcome {
        Ok(())
    }

    /// The heroes who have yet to say what they do, where no turn tells that.
    fn undeclared(&self, _state: &State) -> Vec<CreatureId> {
        Vec::new()
    }

    /// [`Base::sheet_of`] with the creature's lasting wounds too, as the GM edits it.
    fn present_sheet(&self, state: &State, id: CreatureId) -> Option<Sheet> {
        self.sheet_of(state, id)
    }

    /// What [`Base::equip`] would need to make this creature again.
    fn sheet_of(&self, _state: &State, _id: CreatureId) -> Option<Sheet> {
        None
    }
}

/// What a base with turns decides for itself. The rest is in [`turns`](crate::rules::turns).
pub trait Rounds: Sync {
    /// Rolls a creature's initiative with the dice of `roller`, and logs the arithmetic.
    fn roll_initiative(
        &self,
        tx: &mut Tx,
        id: CreatureId,
        roller: Option<CreatureId>,
    ) -> Outcome<i64>;

    /// Of two with the same initiative, the higher goes first; then the first added.
    fn tie_break(&self, state: &State, id: CreatureId) -> Number;

    /// Whether a whole side plays on one roll.
    fn rolls_by_side(&self, _state: &State) -> bool {
        false
    }

    fn rolls_each_round(&self, _state: &State) -> bool {
        false
    }

    /// Whether a fallen creature is to get up by itself, so that the fight is not won yet.
    fn will_rise(&self, _state: &State, _id: CreatureId) -> bool {
        false
    }

    /// The count at which the creature's lair takes a turn, if it could take one now.
    fn lair_count(&self, _state: &State, _id: CreatureId) -> Option<i64> {
        None
    }
}
