use super::conditions;
use crate::message::{Arg, Message};
use crate::rules::Ruleset;
use crate::testing::{cases, english};

#[test]
fn turns() {
    cases!("fifth/turns");
}

#[test]
fn harm() {
    cases!("fifth/harm");
}

#[test]
fn every_condition_has_its_reminder() {
    for known in conditions::all_known() {
        assert_ne!(english(&Message::plain(Arg::term("reminder", &known.name))), known.name);
        assert_eq!(Ruleset::Fifth.canonical("effect", &known.name), Some(known.name.as_str()));
    }
}
