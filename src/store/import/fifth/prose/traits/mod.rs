//! Reads a sheet's traits into their rules. A sentence is played only if it is known from end to
//! end. Whatever is not becomes a reminder, at the moments of which its text gives a sign.

mod outbursts;
mod sentences;
#[cfg(test)]
mod tests;
mod wordings;

use super::clause::Clause;
use super::language::Sentence;
use super::matching::Names;
use super::powers::TEXT_BYTES;
use super::{frames, words};
use crate::limits;
use crate::rules::fifth::effects::Rolls;
use crate::rules::fifth::sheet::{Action, Sheet};
use crate::rules::fifth::traits::{Rule, When};
use wordings::{Moment, Part, Wordings};

/// A trait's text, cut into sentences.
struct Text<'a> {
    wordings: &'static Wordings,
    sentences: Vec<Sentence<'a>>,
    creature: &'a str,
}

/// Call it once the actions have been read, since a charge adds to one.
pub fn read_traits(sheet: &mut Sheet, creature: &str) {
    let usual =
        sheet.actions.iter().filter(|action| action.hit.is_some() && action.choice_of.is_none());
    let attacks: Vec<_> = usual.take(limits::LIST).cloned().collect();
    let names = Names::new(creature, attacks.iter().map(|attack| attack.name.as_str()));
    let has_ranged = sheet.actions.iter().any(|action| action.ranged);
    for power in sheet.legendary.iter_mut().filter(|power| power.text.len() <= TEXT_BYTES) {
        power.any_spell = any_spell(&power.text, &names);
    }
    for power in &mut sheet.traits {
        let is_read = !power.rules.is_empty()
            || frames::is_multiattack(&power.name)
            || frames::is_spellcasting(&power.name);
        if is_read || power.text.len() > TEXT_BYTES {
            continue;
        }
        let written = power.text.clone();
        let wordings = Wordings::of(&written);
        let cut = words::sentences(&written).into_iter();
        let sentences = cut.map(|own| Sentence::new(own, wordings.language, &names)).collect();
        let text = Text { wordings, sentences, creature };
        if let Some(charge) = outbursts::charge(&text, power, &attacks) {
            let place =
                sheet.actions.iter().position(|own| Some(&own.name) == charge.choice_of.as_ref());
            sheet.actions.insert(place.map_or(0, |place| place + 1), charge);
            power.rules = vec![Rule::Included];
        } else {
            text.read(power, has_ranged);
        }
    }
}

/// The highest level of the spell that a legendary action leaves to its user's choice.
fn any_spell(text: &str, names: &Names) -> Option<u8> {
    let wordings = Wordings::of(text);
    match Sentence::new(text, wordings.language, names).clause(&wordings.parts, 0)?.meaning {
        Part::AnyCantrip => Some(0),
        Part::AnySpell => Some(9),
        _ => None,
    }
}

impl Text<'_> {
    fn read(&self, power: &mut Action, has_ranged: bool) {
        let mut unread = Vec::new();
        for sentence in &self.sentences {
            if !sentences::read(self, sentence, power, has_ranged) {
                unread.push(sentence);
            }
        }
        if unread.is_empty() || power.rules.is_empty() && outbursts::read(self, power) {
            return;
        }
        let mut moments = Vec::new();
        for sentence in unread {
            let signs = sentence.clauses(&self.wordings.moments, 0);
            moments.extend(signs.iter().filter_map(moment));
            // These come up after the roll, which is late to hear of them first.
            let is_late =
                |sign: &Clause<Moment>| matches!(sign.meaning, Moment::Saves | Moment::Attacked);
            match power.rules.first() {
                Some(Rule::Regenerates { .. }) => moments.push(When::TurnStart),
                _ if signs.is_empty() || signs.iter().any(is_late) => moments.push(When::FirstTurn),
                _ => {}
            }
        }
        // That is what a trait with no rule does.
        if power.rules.is_empty() && moments.iter().all(|when| *when == When::FirstTurn) {
            return;
        }
        for rule in moments.into_iter().map(Rule::Reminder) {
            if !power.rules.contains(&rule) {
                power.rules.push(rule);
            }
        }
    }

    fn part(&self, sentence: &Sentence, wanted: &[Part]) -> Option<Clause<Part>> {
        let clauses = sentence.clauses(&self.wordings.parts, 0);
        clauses.into_iter().find(|clause| wanted.contains(&clause.meaning))
    }
}

fn moment(clause: &Clause<Moment>) -> Option<When> {
    Some(match clause.meaning {
        Moment::Dies => When::Dies,
        Moment::HitInMelee => When::HitInMelee,
        Moment::EnemyTurnStart => When::EnemyTurnStart,
        Moment::EnemyTurnEnd => When::EnemyTurnEnd,
        Moment::TurnStart | Moment::Chooses => When::TurnStart,
        Moment::BonusAction => When::FirstTurn,
        Moment::TurnEnd => When::TurnEnd,
        Moment::Takes => When::Takes(clause.key("type")?.to_owned()),
        Moment::Damaged => When::Damaged,
        Moment::Attacked => When::Rolls(Rolls::Attacked),
        Moment::Fells => When::Fells,
        Moment::Hits => When::Hits,
        Moment::Saves => When::Rolls(Rolls::Saves),
        Moment::Checks => When::Rolls(Rolls::Check(clause.key("skill_used")?.to_owned())),
    })
}
