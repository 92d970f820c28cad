//! A caster's own numbers.

use crate::command::Refusal;
use crate::limits;
use crate::number::Number;
use crate::rules::State;
use crate::rules::fifth::{check, hooks, stat_block};
use crate::world::CreatureId;

const CASTING_ABILITIES: [&str; 3] = ["int", "wis", "cha"];
/// What a save DC has beyond an attack bonus.
const BASE_DC: i64 = 8;

fn whole(number: Number) -> i64 {
    number.floor().clamp(-limits::NUMBER, limits::NUMBER)
}

/// The level by which its cantrips grow. A monster that gives none goes by its challenge rating.
pub fn caster_level(state: &State, id: CreatureId) -> i64 {
    let stat = |key| state.stat(id, key).map(whole);
    let of_class = || Some(hooks::spellcasting(state, id)?.level(state, id));
    stat("caster_level")
        .or_else(|| stat("level"))
        .or_else(of_class)
        .or_else(|| stat("cr"))
        .unwrap_or(1)
}

/// The bonus that goes with a level or a challenge rating.
pub fn proficiency_at(level: i64) -> i64 {
    2 + (level.max(1) - 1) / 4
}

/// That of its class's or its sheet's ability, else the best of the three that casters use. For a
/// hero who has none of those, it is worked back from the spell DC and the level.
pub fn casting_modifier(state: &State, id: CreatureId) -> i64 {
    let of_class = hooks::spellcasting(state, id).map(|class| class.ability());
    if let Some(ability) = of_class.or(stat_block(state, id).spell_ability.as_deref()) {
        return check::modifier(state, id, ability);
    }
    let has_scores = CASTING_ABILITIES.iter().any(|ability| state.stat(id, ability).is_some());
    if !has_scores
        && let Some((dc, level)) = state.stat(id, "spell_dc").zip(state.stat(id, "level"))
    {
        return whole(dc) - BASE_DC - proficiency_at(whole(level));
    }
    let modifiers = CASTING_ABILITIES.map(|ability| check::modifier(state, id, ability));
    modifiers.into_iter().max().unwrap_or(0)
}

/// The stat `spell_dc`, which a class works out for itself, and `spell_attack` stands in for.
pub fn known_dc(state: &State, id: CreatureId) -> Option<i64> {
    if let Some(class) = hooks::spellcasting(state, id) {
        let usual = BASE_DC + class.proficiency(state, id) + casting_modifier(state, id);
        return Some(whole(state.stat_or(id, "spell_dc", usual)));
    }
    let by_attack = || Some(BASE_DC + whole(state.stat(id, "spell_attack")?));
    state.stat(id, "spell_dc").map(whole).or_else(by_attack)
}

pub fn save_dc(state: &State, id: CreatureId) -> Result<i64, Refusal> {
    known_dc(state, id).map_or_else(|| state.need_stat(id, "spell_dc").map(whole), Ok)
}

/// The stat `spell_attack`, else 8 less than the DC.
pub fn attack_bonus(state: &State, id: CreatureId) -> Result<i64, Refusal> {
    match state.stat(id, "spell_attack") {
        Some(bonus) => Ok(whole(bonus)),
        None => Ok(save_dc(state, id)? - BASE_DC),
    }
}
