//! The sentences that are rules by themselves.

use super::super::clause::Clause;
use super::super::language::Sentence;
use super::Text;
use super::wordings::{Part, Says};
use crate::rules::fifth::effects::{Criterion, Rolls};
use crate::rules::fifth::sheet::Action;
use crate::rules::fifth::traits::{Given, Rule};

/// Adds what a sentence says to its trait, and tells whether that is all that it says.
pub(super) fn read(text: &Text, sentence: &Sentence, power: &mut Action, has_ranged: bool) -> bool {
    let whole =
        sentence.clause(&text.wordings.sentences, 0).filter(|own| own.end == sentence.end());
    let Some(clause) = whole else {
        let is_included = text.part(sentence, &[Part::Included]).is_some();
        if is_included && !power.rules.contains(&Rule::Included) {
            power.rules.push(Rule::Included);
        }
        return is_included;
    };
    let is_melee_only = clause.keys("roll").contains(&"melee");
    let is_partial = clause.key("more").is_some()
        || clause.meaning == Says::Lingers
        || is_melee_only && has_ranged;
    add(&clause, power).is_some() && !is_partial
}

fn add(clause: &Clause<Says>, power: &mut Action) -> Option<()> {
    let number = || u16::try_from(clause.number()?).ok();
    let types = || clause.names("type");
    let rule = match (clause.meaning, power.rules.first_mut()) {
        (Says::Tilts, _) => {
            power.rules.extend(tilts(clause)?);
            return Some(());
        }
        (Says::StopsRegenerating, Some(Rule::Regenerates { unless, .. })) => {
            unless.extend(types());
            return Some(());
        }
        (Says::Undying | Says::Lingers, Some(Rule::Regenerates { undying, .. })) => {
            *undying = true;
            return Some(());
        }
        (Says::Restates, Some(_)) => return Some(()),
        (Says::StopsRegenerating | Says::Undying | Says::Lingers | Says::Restates, _) => {
            return None;
        }
        (Says::IsBlurred, _) => {
            Rule::Disadvantage { to: vec![Rolls::Attacked], given: Given::Always }
        }
        (Says::LegendaryResistance, _) => Rule::LegendaryResistance,
        (Says::Regenerates, _) => {
            Rule::Regenerates { hp: number()?, unless: types(), undying: false }
        }
        (Says::Fortitude, _) => Rule::Fortitude { dc: clause.count()?, unless: types() },
        (Says::Relentless, _) => Rule::Relentless(number()?),
        (Says::Absorbs, _) => Rule::Absorbs(clause.key("type")?.to_owned()),
        (Says::Evades, _) => Rule::Evasion,
        (Says::NeverHeals, _) => Rule::NoHealing,
        (Says::IsIncluded, _) => Rule::Included,
        (Says::SneakAttack, _) => Rule::ExtraDamage { given: Given::Opening, once_a_turn: true },
        (Says::MartialAdvantage, _) => {
            Rule::ExtraDamage { given: Given::AllyNear, once_a_turn: true }
        }
        (Says::SurpriseAttack, _) => {
            Rule::ExtraDamage { given: Given::TargetSurprised, once_a_turn: false }
        }
    };
    if matches!(rule, Rule::ExtraDamage { .. }) {
        power.damage = clause.damage();
    }
    power.rules.push(rule);
    Some(())
}

/// `None` for a pairing that the rules cannot judge.
fn tilts(clause: &Clause<Says>) -> Option<Vec<Rule>> {
    let is_advantage = clause.key("tilt")? == "advantage";
    let given = given(clause)?;
    let abilities = clause.names("ability");
    let mut saves = Vec::new();
    let mut others = Vec::new();
    for roll in clause.keys("roll") {
        match roll {
            "saves" if abilities.is_empty() => saves.push(Rolls::Saves),
            "saves" => saves.extend(abilities.iter().cloned().map(Rolls::Save)),
            "checks" => others.push(Rolls::Checks),
            "attacks" => others.push(Rolls::Attacks),
            "melee" => others.push(Rolls::MeleeAttacks),
            "all" => others.extend([Rolls::Attacks, Rolls::Checks, Rolls::Saves]),
            // Only the GM knows which sense a check relies on, but for one who is dazzled.
            "sight" if given != Given::Sunlight => return None,
            _ => others.push(Rolls::Check("perception".into())),
        }
    }
    let groups = match given {
        Given::Magic | Given::Against(_) if saves.is_empty() => return None,
        Given::Magic | Given::Against(_) => vec![(saves, given), (others, Given::Always)],
        _ => vec![([others, saves].concat(), given)],
    };
    let rule = |(to, given)| match is_advantage {
        true => Rule::Advantage { to, given },
        false => Rule::Disadvantage { to, given },
    };
    Some(groups.into_iter().filter(|(to, _)| !to.is_empty()).map(rule).collect())
}

fn given(clause: &Clause<Says>) -> Option<Given> {
    let conditions = clause.names("condition");
    let mut keys = clause.keys("given");
    keys.dedup();
    Some(match keys[..] {
        [] if conditions.is_empty() => Given::Always,
        [] => Given::Against(conditions),
        _ if !conditions.is_empty() => return None,
        ["magic"] => Given::Magic,
        ["ally"] => Given::AllyNear,
        ["sunlight"] => Given::Sunlight,
        ["bloodied"] => Given::If(Criterion::User(Box::new(Criterion::Bloodied))),
        ["hurt"] => Given::If(Criterion::Hurt),
        ["grappled"] => Given::If(Criterion::BearsFromUser("Grappled".into())),
        // These two need both their halves: the round, and the target.
        ["surprised"] if clause.keys("given").len() == 2 => Given::TargetSurprised,
        ["first"] if clause.keys("given").len() == 2 => Given::TargetYetToAct,
        _ => return None,
    })
}
