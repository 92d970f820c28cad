//! Traits with damage or a save of their own: auras, bursts, burning hides and charges. What they
//! do is put as an action would put it, for the reader of actions.

use super::super::clause::Clause;
use super::super::frames::within_limit;
use super::super::language::Sentence;
use super::super::powers;
use super::wordings::{Moment, Part};
use super::{Text, moment};
use crate::rules::fifth::effects::{Criterion, Effect};
use crate::rules::fifth::sheet::Action;
use crate::rules::fifth::traits::{Rule, When};

const DEEDS: [Part; 4] = [Part::MustSucceed, Part::MustMake, Part::Heading, Part::Damage];
const TRIGGERS: [Moment; 6] = [
    Moment::Dies,
    Moment::HitInMelee,
    Moment::EnemyTurnStart,
    Moment::EnemyTurnEnd,
    Moment::TurnStart,
    Moment::TurnEnd,
];
const ADJACENT_FEET: u16 = 5;

/// A part of a sentence, as a sentence.
fn stretch(sentence: &Sentence, from: usize, to: usize) -> String {
    format!("{}.", sentence.quote(from, to).trim_matches(['…', ' ', '.']))
}

impl Text<'_> {
    /// The head that stands for one sentence, then all the sentences after it.
    fn after(&self, place: usize, head: String) -> String {
        let later = self.sentences[place + 1..].iter().map(|sentence| sentence.text);
        std::iter::once(head.as_str()).chain(later).collect::<Vec<_>>().join(" ")
    }

    /// The moment at which a sentence has something happen to others.
    fn trigger(&self, sentence: &Sentence) -> Option<Clause<Moment>> {
        let signs = sentence.clauses(&self.wordings.moments, 0);
        signs.into_iter().find(|sign| TRIGGERS.contains(&sign.meaning))
    }

    /// Whether a sentence has one who hits in melee undergo this, with nothing between the two.
    fn answers_a_hit(&self, sentence: &Sentence, deed: &Clause<Part>) -> bool {
        let is_whole = deed.meaning != Part::Damage || deed.end == sentence.end();
        let leads_to_it =
            |sign: Clause<Moment>| sign.meaning == Moment::HitInMelee && sign.end == deed.start;
        is_whole && self.trigger(sentence).is_some_and(leads_to_it)
    }

    /// What answers a hit is played with no question, so nothing may hedge it.
    fn is_hedged(&self, place: usize) -> bool {
        let starts_with_hedge =
            |own: &Sentence| self.part(own, &[Part::Hedge]).is_some_and(|hedge| hedge.start == 0);
        self.sentences[..=place].iter().any(starts_with_hedge)
            || self.sentences.iter().any(|own| self.part(own, &[Part::Exception]).is_some())
    }

    /// The first distance in these sentences.
    fn feet(&self, sentences: &[Sentence]) -> Option<u16> {
        let clause =
            sentences.iter().find_map(|own| self.part(own, &[Part::Feet, Part::Metres]))?;
        let number = u16::try_from(clause.number()?).ok()?;
        // A square is 5 feet, or 1.5 m, of which only the whole metres have been read.
        if clause.meaning == Part::Metres {
            number.checked_mul(2)?.div_ceil(3).checked_mul(5)
        } else {
            Some(number)
        }
    }
}

/// Tells whether the trait is one of these, and has been read.
pub(super) fn read(text: &Text, power: &mut Action) -> bool {
    played(text, power).map(|played| *power = played).is_some()
}

fn played(text: &Text, power: &Action) -> Option<Action> {
    let mut places = text.sentences.iter().enumerate();
    let (place, deed) = places.find_map(|(place, own)| Some((place, text.part(own, &DEEDS)?)))?;
    let sentence = &text.sentences[place];
    let earlier = &text.sentences[..place];
    // A burst is announced by the sentence before, and an aura's reach may be given there.
    let announced = earlier.last().and_then(|own| text.trigger(own));
    let announced = announced.filter(|sign| sign.meaning == Moment::Dies);
    let when = moment(text.trigger(sentence).as_ref().or(announced.as_ref())?)?;
    let feet = match when {
        When::HitInMelee if !text.answers_a_hit(sentence, &deed) || text.is_hedged(place) => {
            return None;
        }
        When::HitInMelee => ADJACENT_FEET,
        _ => text.feet(&text.sentences[place..=place]).or_else(|| text.feet(earlier))?,
    };
    let mut power =
        Action { rules: vec![Rule::Plays { when: when.clone(), feet }], ..power.clone() };
    if earlier.len() > usize::from(announced.is_some()) {
        power.rules.push(Rule::Reminder(When::FirstTurn));
    }
    let proviso = text.part(sentence, &[Part::WhileAble]).filter(|own| own.end == sentence.end());
    let end = proviso.as_ref().map_or(sentence.end(), |own| own.start);
    power.needs = proviso.map(|_| user_is_able()).or(power.needs);
    let rewordings = text.wordings.rewordings;
    let head = match deed.meaning {
        Part::Damage => {
            power.damage = deed.damage();
            if !adds_only_damage(text, place, &mut power) || deed.end < end {
                power.rules.push(Rule::Reminder(when));
            }
            return Some(power);
        }
        Part::Heading => stretch(sentence, deed.start, deed.end),
        meaning => {
            let next = sentence.clause(&text.wordings.parts, deed.end)?;
            [Part::Throw, Part::Heading].contains(&next.meaning).then_some(())?;
            let start = if meaning == Part::MustMake {
                &rewordings.must_make
            } else {
                &rewordings.must_succeed
            };
            format!("{} {start} {}", rewordings.target, stretch(sentence, deed.end, end))
        }
    };
    power.effects = powers::effects(&text.after(place, head), text.creature);
    power.effects.iter().any(is_a_save_with_stakes).then_some(power)
}

fn user_is_able() -> Criterion {
    let is_incapacitated = Criterion::Bears("Incapacitated".into());
    Criterion::User(Box::new(Criterion::Not(Box::new(is_incapacitated))))
}

/// With a whole sentence of its failure unread, what comes next may belong to a later save.
fn is_a_save_with_stakes(effect: &Effect) -> bool {
    let Effect::Save(save) = effect else { return false };
    let is_played = |own: &Effect| !matches!(own, Effect::Reminder(_));
    let is_a_gap = |own: &Effect| matches!(own, Effect::Reminder(text) if !text.contains('…'));
    let has_stakes =
        !save.damage.is_empty() || save.condition.is_some() || save.failure.iter().any(is_played);
    has_stakes && !save.failure.iter().any(is_a_gap)
}

/// Reads the later sentences that deal the same damage to one who hits in melee, and tells whether
/// they all do.
fn adds_only_damage(text: &Text, place: usize, power: &mut Action) -> bool {
    let mut is_all = true;
    for later in &text.sentences[place + 1..] {
        let again = text.part(later, &DEEDS).filter(|again| again.damage() == power.damage);
        if again.is_some_and(|again| text.answers_a_hit(later, &again)) && !text.is_hedged(place) {
            power.rules.push(Rule::Plays { when: When::HitInMelee, feet: ADJACENT_FEET });
        } else {
            is_all = false;
        }
    }
    is_all
}

/// The attack as it is after a run-up, which the GM chooses in the place of the usual one.
pub(super) fn charge(text: &Text, power: &Action, attacks: &[Action]) -> Option<Action> {
    let sentence = text.sentences.first()?;
    let run_up = text.part(sentence, &[Part::Charges]).filter(|clause| clause.start == 0)?;
    let mut attack = attacks.get(*run_up.actions().first()?)?.clone();
    let rest = stretch(sentence, run_up.end, sentence.end());
    let head = format!("{} {rest}", text.wordings.rewordings.target);
    let added = powers::effects_naming(&text.after(0, head), sentence.names);
    // The extra damage comes first, so as to be one blow with the attack's own.
    let (damage, riders): (Vec<_>, Vec<_>) =
        added.into_iter().partition(|own| matches!(own, Effect::Damage(_)));
    attack.effects.splice(..0, attack.save.take().map(|save| Effect::Save(save.into())));
    attack.effects.splice(..0, damage);
    attack.effects.extend(riders);
    let label = power.name.split(" (").next().unwrap_or_default();
    let bare = attack.name.split(" (").next().unwrap_or_default();
    Some(Action {
        name: within_limit(&format!("{bare} ({label})")),
        choice_of: Some(attack.name.clone()),
        limit: None,
        text: power.text.clone(),
        ..attack
    })
}
