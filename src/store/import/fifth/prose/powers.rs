//! Reads all the powers of a sheet, and what they say of each other.

use super::draft::{Draft, typed_like};
use super::frames::{self, feature, within_limit};
use super::language::{Language, Sentence};
use super::matching::Names;
use super::meanings::Frame;
use super::reader::Reader;
use super::{routines, words};
use crate::command::{fold, same_name};
use crate::limits;
use crate::rules::fifth::effects::Effect;
use crate::rules::fifth::sheet::{Action, Sheet};

/// A longer text is not read, and is kept whole as a reminder.
pub const TEXT_BYTES: usize = 10_000;

/// What a text does, for a trait, with a reminder in the place of each part that is not played.
pub fn effects(text: &str, creature: &str) -> Vec<Effect> {
    effects_naming(text, &Names::new(creature, [].into_iter()))
}

/// The same, of a text that may name its creature's actions.
pub fn effects_naming(text: &str, names: &Names) -> Vec<Effect> {
    draft(feature("", text), names).action(None).effects()
}

/// Fills in a sheet whose powers have only their names, limits and texts.
pub fn read_powers(sheet: &mut Sheet, creature: &str) {
    let Sheet { actions, reactions, legendary, lair, traits, .. } = sheet;
    for list in [actions, reactions, legendary, lair, traits] {
        list.retain(|power| !fold(&power.name).is_empty());
    }
    take_legendary_uses(sheet);
    let is_multiattack = |power: &mut Action| frames::is_multiattack(&power.name);
    let mut multiattacks: Vec<_> = sheet.actions.extract_if(.., is_multiattack).collect();
    let actions = with_choices(std::mem::take(&mut sheet.actions));
    // A spell list is no action that another could name.
    let name =
        |own: &Action| if frames::is_spellcasting(&own.name) { "" } else { &own.name }.into();
    let titles: Vec<String> = actions.iter().take(limits::LIST).map(name).collect();
    let names = Names::new(creature, titles.iter().map(String::as_str));
    let drafts: Vec<_> = actions.into_iter().map(|power| draft(power, &names)).collect();
    let plain: Vec<_> = drafts.iter().map(|draft| draft.action(None)).collect();

    sheet.actions = drafts.iter().flat_map(|draft| ways(draft, &plain)).collect();
    keep_the_idle(&mut sheet.actions);
    for list in [&mut sheet.reactions, &mut sheet.legendary, &mut sheet.lair] {
        let powers = with_choices(std::mem::take(list)).into_iter();
        *list = powers.flat_map(|power| ways(&draft(power, &names), &plain)).collect();
        keep_the_idle(list);
    }
    if sheet.traits.iter().any(|own| frames::find(&own.text, Frame::MagicWeapons).is_some()) {
        for attack in sheet.actions.iter_mut().filter(|action| action.hit.is_some()) {
            attack.magical = true;
        }
    }
    routines::read(&mut multiattacks, &plain, &names, sheet);
    super::traits::read_traits(sheet, creature);
    // Their texts stay in sight, among the traits.
    sheet.traits.splice(..0, multiattacks);
}

/// Makes a reminder of one with no text, and of an offer whose choices were not found.
fn keep_the_idle(powers: &mut [Action]) {
    for ways in powers.chunk_by_mut(|_, next| next.choice_of.is_some()) {
        if let [alone] = ways
            && alone.effects().is_empty()
            && alone.parry.is_none()
            && alone.action.is_none()
        {
            let text = if alone.text.is_empty() { &alone.name } else { &alone.text };
            alone.effects.push(Effect::Reminder(text.clone()));
        }
    }
}

/// Some sources list the rules of legendary actions as if they were one.
fn take_legendary_uses(sheet: &mut Sheet) {
    let Some(first) = sheet.legendary.first() else { return };
    let Some(uses) = frames::legendary_uses(&format!("{} {}", first.name, first.text)) else {
        return;
    };
    sheet.legendary_uses = Some(uses);
    let intro = sheet.legendary.remove(0);
    let is_known = |sentence: &&str| frames::find(sentence, Frame::LegendaryRules).is_some();
    if !words::sentences(&intro.text).iter().all(is_known) {
        sheet.traits.push(intro);
    }
}

/// Makes an action of each titled part of a text, and ties choices to the action that offers them.
fn with_choices(powers: Vec<Action>) -> Vec<Action> {
    let mut actions = Vec::new();
    let mut offer: Option<String> = None;
    for power in powers {
        let mut parts = titled_parts(power).into_iter();
        let Some(mut head) = parts.next() else { continue };
        let is_an_offer = frames::find(&head.text, Frame::Choices).is_some();
        // Some sources list the choices after the offer, as actions with a word of its name.
        offer = offer.filter(|offer| head.limit.is_none() && share_a_word(offer, &head.name));
        head.choice_of.clone_from(&offer);
        if is_an_offer {
            offer = Some(head.name.clone());
        }
        let bonus = head.bonus;
        actions.push(head);
        for part in parts {
            let choice_of = offer.clone().filter(|_| part.limit.is_none());
            actions.push(Action { choice_of, bonus, ..part });
        }
    }
    actions
}

fn share_a_word(one: &str, other: &str) -> bool {
    let others = words::of_name(other);
    words::of_name(one).iter().any(|word| others.iter().any(|own| words::is_alike(word, own)))
}

/// The power, cut before each title that a roll of its own follows.
fn titled_parts(power: Action) -> Vec<Action> {
    if power.text.len() > TEXT_BYTES {
        return vec![power];
    }
    let language = Language::of(&power.text);
    let offer = frames::find(&power.text, Frame::Choices);
    let text = power.text.clone();
    // "…one of the following: Fire Breath." holds the first title.
    let text = if offer.is_some() { colon_to_point(&text) } else { text };
    let mut parts = vec![Action { text: String::new(), ..power.clone() }];
    for sentence in words::sentences(&text) {
        match parts.last_mut() {
            Some(part) if part.text.is_empty() => part.text = sentence.to_owned(),
            Some(part) if !frames::is_title(sentence, language) => {
                part.text = format!("{} {sentence}", part.text)
            }
            _ => parts.push(feature(sentence, "")),
        }
    }
    let has_roll = |part: &Action| frames::sightings(&part.text) != (false, false);
    let is_whole = |part: &Action| !part.text.is_empty() && (offer.is_some() || has_roll(part));
    if parts.len() > 1 && parts[1..].iter().all(is_whole) { parts } else { vec![power] }
}

fn colon_to_point(text: &str) -> String {
    let first = words::sentences(text).first().copied().unwrap_or_default();
    if first.contains(": ") { text.replacen(": ", ". ", 1) } else { text.to_owned() }
}

fn draft(power: Action, names: &Names) -> Draft {
    let text = &power.text;
    // The reader is copied at each clause, so the text stays out of it.
    let blank = Action { hit: None, damage: Vec::new(), text: String::new(), ..power.clone() };
    let mut reader = Reader::new(Draft { action: blank, ..Draft::default() });
    if text.len() <= TEXT_BYTES {
        let language = Language::of(text);
        for sentence in words::sentences(text) {
            reader.read(&Sentence::new(sentence, language, names));
        }
    }
    let mut draft = reader.finish(text);
    // The text says more than a source's fields do, so those only fill in for it.
    if draft.action.hit.is_none() && !draft.has_save() && draft.uses.is_empty() {
        draft.fall_back_on(&power);
    }
    draft
}

/// The action, and a choice for each other way of using it.
fn ways(draft: &Draft, others: &[Action]) -> Vec<Action> {
    let usual = draft.action(None);
    let choice = |label: &str, action: Action| Action {
        name: within_limit(&format!("{} ({label})", usual.name)),
        choice_of: Some(usual.choice_of.as_ref().unwrap_or(&usual.name).clone()),
        limit: None,
        ..action
    };
    let used = draft.uses.iter().filter_map(|&place| others.get(place));
    let mut used = used.filter(|other| *other != &usual);
    let mut actions = vec![usual.clone()];
    if let Some(first) = used.next() {
        actions[0] = standing_for(usual.clone(), first);
        actions.extend(used.map(|other| choice(&other.name, standing_for(usual.clone(), other))));
    }
    actions.extend(draft.ways().into_iter().map(|way| choice(way, draft.action(Some(way)))));
    actions.dedup_by(|later, earlier| same_name(&later.name, &earlier.name));
    actions
}

/// One that adds effects to another's hit, as a swallow does to a bite, takes over its numbers.
fn standing_for(mut action: Action, other: &Action) -> Action {
    let effects = action.effects();
    let mut ends_a_hold = false;
    for effect in &effects {
        effect.walk(&mut |effect| ends_a_hold |= matches!(effect, Effect::Cure(_)));
    }
    // A swallow has no use for the grip of its bite, but nothing else of a hit may be lost.
    let is_plain = other.save.is_none() && (other.effects.is_empty() || ends_a_hold);
    let is_beside = |effect: &Effect| match effect {
        Effect::OnUser(own) => matches!(own[..], [Effect::Move(_)]),
        _ => matches!(effect, Effect::Reminder(_)),
    };
    if effects.iter().all(is_beside) {
        action.action = Some(other.name.clone());
    } else if other.hit.is_some() && is_plain {
        action.hit = other.hit;
        action.ranged = other.ranged;
        let extra = action.damage.into_iter().map(|own| typed_like(own, &other.damage));
        action.damage = other.damage.iter().cloned().chain(extra).collect();
    } else {
        action.action = Some(other.name.clone());
        action.effects = vec![Effect::Reminder(action.text.clone())];
        action.damage.clear();
        action.save = None;
    }
    action
}
