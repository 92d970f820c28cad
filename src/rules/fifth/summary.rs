//! An action in a line, for the sheet and for lists.

use super::attack::damage_label;
use super::effects::{Criterion, Effect, Lasting};
use super::sheet::Action;
use crate::message::{Arg, msg};

impl Action {
    /// Its numbers, in a line.
    pub(super) fn summary(&self) -> Vec<Arg> {
        let mut parts = Vec::new();
        // Several criteria read better in the action's own text.
        let needs = self
            .needs
            .as_ref()
            .filter(|needs| !matches!(needs, Criterion::All(_) | Criterion::Any(_)));
        parts.extend(needs.map(|needs| msg!("fifth-sum-needs", needs = needs.label()).into()));
        describe(&self.effects(), &mut parts);
        parts.extend(self.parry.map(|gain| {
            msg!(
                "card-stat",
                name = Arg::term("stat", "ac"),
                value = Arg::Signed(i64::from(gain).into())
            )
            .into()
        }));
        parts.extend(self.action.iter().map(|name| self.naming(name)));
        parts.extend(self.bonus.then(|| word("bonus")));
        parts
    }
}

fn word(kind: &str) -> Arg {
    msg!("fifth-sum-word", kind = kind).into()
}

/// Effects under a heading, unless there is nothing to say of them.
fn clause(heading: Arg, effects: &[Effect], parts: &mut Vec<Arg>) {
    let mut inner = Vec::new();
    describe(effects, &mut inner);
    if !inner.is_empty() {
        parts.push(msg!("fifth-sum-clause", heading = heading, effects = Arg::List(inner)).into());
    }
}

fn condition(lasting: &Lasting, parts: &mut Vec<Arg>) {
    parts.extend(lasting.name.iter().map(|name| Arg::term("effect", name)));
    parts.extend(lasting.escape.map(|dc| msg!("fifth-sum-escape", dc = dc).into()));
    for (_, effects) in &lasting.on {
        clause(word("later"), effects, parts);
    }
}

pub fn describe(effects: &[Effect], parts: &mut Vec<Arg>) {
    for effect in effects {
        match effect {
            Effect::Attack(roll) => {
                parts.extend(roll.bonus.map(|bonus| Arg::Signed(bonus.into())));
                describe(&roll.hit, parts);
            }
            Effect::Save(save) => {
                let stat = Arg::term("stat", &save.ability);
                parts.push(
                    save.dc
                        .map_or(stat.clone(), |dc| msg!("fifth-dc", stat = stat, dc = dc).into()),
                );
                parts.extend(save.damage.iter().map(damage_label));
                save.condition.iter().for_each(|lasting| condition(lasting, parts));
                describe(&save.failure, parts);
                clause(word("by-five"), &save.failure_by_5, parts);
                clause(word("again"), &save.second_failure, parts);
            }
            Effect::Damage(damage) => parts.extend(damage.iter().map(damage_label)),
            Effect::Condition(lasting) | Effect::OwnCondition(lasting) => condition(lasting, parts),
            Effect::OnUser(effects) => describe(effects, parts),
            Effect::If(branch) => {
                clause(
                    msg!("fifth-sum-if", when = branch.when.label()).into(),
                    &branch.then,
                    parts,
                );
                match branch.then.iter().all(|effect| effect.reminder().is_some()) {
                    true => clause(
                        msg!("fifth-sum-unless", when = branch.when.label()).into(),
                        &branch.otherwise,
                        parts,
                    ),
                    false => clause(word("else"), &branch.otherwise, parts),
                }
            }
            Effect::Cast(cast) => parts.push(Arg::term("spell", &cast.spell)),
            Effect::Dispel | Effect::Counter => parts.push(msg!("fifth-sum-dispel").into()),
            Effect::Heal(dice) => {
                parts.push(msg!("fifth-sum-heal", dice = dice.to_string()).into())
            }
            Effect::TempHp { .. } => parts.push(msg!("fifth-roll-temp").into()),
            Effect::Cure(names) => {
                let names = Arg::list(names.iter().map(|name| Arg::term("effect", name)));
                parts.push(msg!("fifth-sum-cure", names = names).into());
            }
            Effect::Move(movement) => parts.push(movement.label().into()),
            Effect::FollowUp(follow_up) => {
                let what = Arg::term("action", &follow_up.action);
                parts.push(msg!("fifth-sum-follow-up", what = what).into());
            }
            Effect::Release(name) => {
                parts.push(msg!("fifth-sum-cure", names = Arg::term("effect", name)).into());
            }
            Effect::Drain(_) => parts.push(word("drain")),
            Effect::Leech(_) => parts.push(word("leech")),
            Effect::Die => parts.push(word("die")),
            Effect::Drop => parts.push(word("drop")),
            Effect::Stabilize => parts.push(msg!("fifth-card-stable").into()),
            Effect::Revive(_) => parts.push(word("revive")),
            Effect::Reminder(_) | Effect::Note(_) => {}
        }
    }
}
