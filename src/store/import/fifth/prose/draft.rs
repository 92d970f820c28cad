//! What has been read of a power so far, and the action that it makes.

use super::criteria::{Guard, all_of, not};
use super::meanings::Stage;
use crate::rules::fifth::effects::{Branch, Criterion, Effect, Lasting, SavingThrow};
use crate::rules::fifth::sheet::{Action, Damage, Save};

pub const PRONE: &str = "Prone";
/// In English, and in French.
pub const RANGED_WAYS: [&str; 2] = ["at range", "à distance"];

/// An effect, with when it comes about.
#[derive(Clone, Debug)]
pub struct Part {
    pub stage: Stage,
    pub guard: Guard,
    pub effect: Effect,
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// Its name, its attack roll and its flags.
    pub action: Action,
    pub needs: Vec<Criterion>,
    /// A way that has an attack bonus of its own.
    pub other_hit: Option<(&'static str, i32)>,
    /// In the order of the text. A save is one of them, and its outcomes come after it.
    pub parts: Vec<Part>,
    /// The other actions that it stands for, of which the user takes one.
    pub uses: Vec<usize>,
}

impl Part {
    pub fn condition(&self) -> Option<&Lasting> {
        match &self.effect {
            Effect::Condition(lasting) => Some(lasting),
            _ => None,
        }
    }

    /// Whether it is a condition that ends on its own terms, and not with another or by standing.
    pub fn is_root(&self) -> bool {
        self.condition()
            .is_some_and(|own| own.during.is_none() && own.name.as_deref() != Some(PRONE))
    }
}

impl Draft {
    pub fn save(&mut self) -> Option<&mut SavingThrow> {
        self.parts.iter_mut().find_map(|part| match &mut part.effect {
            Effect::Save(save) => Some(save),
            _ => None,
        })
    }

    pub fn has_save(&self) -> bool {
        self.parts.iter().any(|part| matches!(part.effect, Effect::Save(_)))
    }

    pub fn has_roll(&self) -> bool {
        self.action.hit.is_some() || self.has_save()
    }

    /// Whether any of it is played.
    pub fn does_something(&self) -> bool {
        self.parts.iter().any(|part| !matches!(part.effect, Effect::Reminder(_)))
            || self.action.hit.is_some()
            || self.action.parry.is_some()
            || !self.uses.is_empty()
    }

    /// The condition at a place among its parts.
    pub fn lasting(&mut self, place: usize) -> Option<&mut Lasting> {
        match &mut self.parts.get_mut(place)?.effect {
            Effect::Condition(lasting) => Some(lasting),
            _ => None,
        }
    }

    /// The name that a condition has in play.
    pub fn name_of(&self, place: usize) -> Option<String> {
        let lasting = self.parts.get(place)?.condition()?;
        Some(lasting.name.as_ref().unwrap_or(&self.action.name).clone())
    }

    /// Takes the attack that a source gave in fields of its own.
    pub fn fall_back_on(&mut self, power: &Action) {
        self.action.hit = power.hit;
        let has_damage = self.parts.iter().any(|part| matches!(part.effect, Effect::Damage(_)));
        if !power.damage.is_empty() && !has_damage {
            let effect = Effect::Damage(power.damage.clone());
            self.parts.insert(0, Part { stage: Stage::Direct, guard: Guard::default(), effect });
        }
    }

    /// The ways of using it, beside the usual one.
    pub fn ways(&self) -> Vec<&'static str> {
        let mut ways = Vec::new();
        for way in self
            .parts
            .iter()
            .filter_map(|part| part.guard.way)
            .chain(self.other_hit.map(|own| own.0))
        {
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        ways
    }

    pub fn effects(&self, way: Option<&str>) -> Vec<Effect> {
        let parts = self.parts.iter().filter(|part| part.guard.allows(way));
        let parts: Vec<_> = parts.cloned().collect();
        let mut direct = staged(&parts, &[Stage::Direct]);
        // A hit is one blow, even if some of its damage is told after its save.
        let save = direct.iter().position(|part| matches!(part.effect, Effect::Save(_)));
        if let Some(save) = save {
            direct[save..].sort_by_key(|part| !matches!(part.effect, Effect::Damage(_)));
        }
        for part in &mut direct {
            if let Effect::Save(save) = &mut part.effect {
                add_outcomes(save, &parts);
            }
        }
        nested(direct)
    }

    /// With what fits in `damage` and `save` put there, where a GM would look for it.
    pub fn action(&self, way: Option<&str>) -> Action {
        let mut action = self.action.clone();
        action.needs = all_of(action.needs.into_iter().chain(self.needs.clone()).collect());
        action.effects = self.effects(way);
        action.ranged |= way.is_some_and(|way| RANGED_WAYS.contains(&way));
        if let Some((_, hit)) = self.other_hit.filter(|(own, _)| way == Some(own)) {
            action.hit = Some(hit);
        }
        let first =
            action.effects.iter().take_while(|own| matches!(own, Effect::Reminder(_))).count();
        if let Some(Effect::Damage(damage)) = action.effects.get(first) {
            action.damage = damage.clone();
            action.effects.remove(first);
        }
        if let Some(Effect::Save(save)) = action.effects.get(first)
            && let Some(plain) = plain_save(save)
        {
            action.save = Some(plain);
            action.effects.remove(first);
        }
        action
    }
}

fn staged(parts: &[Part], stages: &[Stage]) -> Vec<Part> {
    parts.iter().filter(|part| stages.contains(&part.stage)).cloned().collect()
}

fn add_outcomes(save: &mut SavingThrow, parts: &[Part]) {
    let mut failure = staged(parts, &[Stage::Failure, Stage::Either]);
    let is_sure = |part: &Part| part.guard.criteria.is_empty();
    let is_damage = |part: &mut Part| is_sure(part) && matches!(part.effect, Effect::Damage(_));
    for part in failure.extract_if(.., is_damage) {
        if let Effect::Damage(damage) = part.effect {
            save.damage.extend(damage);
        }
    }
    let root = failure.iter().position(|part| is_sure(part) && part.is_root());
    let stands_alone = |part: &Part| part.condition().is_some_and(|own| own.during.is_none());
    let any = || failure.iter().position(|part| is_sure(part) && stands_alone(part));
    if let Some(place) = root.or_else(any) {
        save.condition = failure.remove(place).condition().cloned();
    }
    save.failure = nested(failure);
    save.failure_by_5 = nested(staged(parts, &[Stage::FailureBy5]));
    save.second_failure = nested(staged(parts, &[Stage::SecondFailure]));
    save.success = nested(staged(parts, &[Stage::Success, Stage::Either]));
}

/// Neighbours that hang on the same thing, or on its opposite, share one branch.
fn nested(parts: Vec<Part>) -> Vec<Effect> {
    let mut effects = Vec::new();
    for Part { guard, effect, .. } in parts {
        let Some(when) = all_of(guard.criteria) else {
            append(&mut effects, effect);
            continue;
        };
        match effects.last_mut() {
            Some(Effect::If(branch)) if branch.when == when => append(&mut branch.then, effect),
            Some(Effect::If(branch)) if branch.when == not(when.clone()) => {
                append(&mut branch.otherwise, effect)
            }
            _ => effects.push(Effect::If(Branch { when, then: vec![effect], otherwise: vec![] })),
        }
    }
    effects
}

fn append(effects: &mut Vec<Effect>, effect: Effect) {
    match (effects.last_mut(), effect) {
        (Some(Effect::Damage(parts)), Effect::Damage(more)) => parts.extend(more),
        (Some(Effect::Reminder(text)), Effect::Reminder(more)) => add_quote(text, &more),
        (_, effect) => effects.push(effect),
    }
}

/// Damage of no stated type, added to or put in place of other damage, is of that one's type.
pub fn typed_like(Damage(amount, kind): Damage, others: &[Damage]) -> Damage {
    let inherited = others.first().filter(|_| kind.is_empty());
    Damage(amount, inherited.map_or(kind, |other| other.1.clone()))
}

pub fn add_quote(text: &mut String, more: &str) {
    if text.ends_with('…') && more.starts_with('…') {
        text.pop();
    }
    if !text.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}

fn plain_save(save: &SavingThrow) -> Option<Save> {
    let condition = save.condition.as_ref();
    let plain = Save {
        ability: save.ability.clone(),
        dc: save.dc?,
        damage: save.damage.clone(),
        half: save.half,
        effect: condition.and_then(|condition| condition.name.clone()),
        lasts: condition.and_then(|condition| condition.lasts),
        repeat: save.repeat,
    };
    (SavingThrow::from(plain.clone()) == *save).then_some(plain)
}
