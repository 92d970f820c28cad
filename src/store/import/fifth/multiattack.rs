//! The actions that another one's text calls for.

use crate::rules::fifth::sheet::Action;

const COUNTS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/// The first way that a Multiattack offers. Empty if its text gives no fixed number.
pub fn read(text: &str, actions: &[Action]) -> Vec<(String, u8)> {
    let text = text.to_lowercase();
    let Some((_, rest)) = text.split_once("make") else { return Vec::new() };
    let sentence = rest.split(". ").next().unwrap_or_default();
    let first_way = sentence.split(" or ").next().unwrap_or_default();
    let (first_way, limited) = first_way.split_once("only one").unwrap_or((first_way, ""));
    let attacks: Vec<_> = actions.iter().filter(|action| action.hit.is_some()).collect();
    let words = words(first_way);
    let mut count = None;
    let mut plan = Vec::new();
    for place in 0..words.len() {
        let number = COUNTS.iter().position(|own| *own == words[place]).map(|own| own as u8 + 1);
        count = number.or(count);
        let named = attacks.iter().find(|attack| starts_with(&words[place..], attack));
        // `one with its stinger` is Tail Stinger.
        let is_owned = place > 0 && words[place - 1] == "it";
        let shortened =
            || attacks.iter().find(|attack| is_owned && ends_with(words[place], attack));
        if let Some(attack) = named.or_else(shortened) {
            plan.extend(count.take().map(|count| (attack.name.clone(), count)));
        }
    }
    // `two melee attacks` leaves the choice open, so they are the first that it may repeat.
    let mut free = attacks.iter().filter(|attack| !mentions(limited, attack));
    match count.filter(|_| plan.is_empty() && !first_way.contains(':')) {
        Some(count) if sentence.contains("different") => {
            free.take(count.into()).map(|attack| (attack.name.clone(), 1)).collect()
        }
        Some(count) => free.next().map(|attack| (attack.name.clone(), count)).into_iter().collect(),
        None => plan,
    }
}

/// The action that a legendary one stands for, as in `The dragon makes a tail attack.`
pub fn named_in(text: &str, actions: &[Action]) -> Option<String> {
    let text = text.to_lowercase();
    let (_, deed) = text.split_once(" makes ").or(text.split_once(" uses "))?;
    let deed = deed.split(". ").next()?;
    actions.iter().find(|action| mentions(deed, action)).map(|action| action.name.clone())
}

fn mentions(text: &str, action: &Action) -> bool {
    let words = words(text);
    (0..words.len()).any(|place| starts_with(&words[place..], action))
}

fn starts_with(text: &[&str], action: &Action) -> bool {
    let name = action.name.split('(').next().unwrap_or_default().to_lowercase();
    let name = words(&name);
    !name.is_empty() && text.starts_with(&name)
}

fn ends_with(word: &str, action: &Action) -> bool {
    words(&action.name.to_lowercase()).last() == Some(&word)
}

/// In the singular, so that `two claw attacks` finds Claws.
fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric()).map(|word| word.trim_end_matches('s'));
    words.filter(|word| !word.is_empty()).collect()
}
