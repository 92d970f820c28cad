use super::read;
use crate::rules::fifth::effects::{Effect, PowerSpell};
use crate::rules::fifth::sheet::{Action, Limit, Sheet};
use crate::rules::kit::Template;

fn power(name: &str, text: &str, limit: Option<Limit>) -> Vec<Action> {
    vec![Action { name: name.into(), text: text.into(), limit, ..Action::default() }]
}

fn caster(mut sheet: Sheet) -> (Template, Sheet) {
    let mut entry = Template::default();
    entry.stats.extend([("cha".to_owned(), 16.into()), ("cr".to_owned(), 5.into())]);
    read(&mut entry, &mut sheet);
    (entry, sheet)
}

fn innate(sheet: &Sheet) -> Vec<(&str, Option<u8>, Option<Limit>)> {
    sheet.innate.iter().map(|own| (own.spell.as_str(), own.level, own.limit)).collect()
}

#[test]
fn a_list_by_slots_gives_spells_slots_and_numbers() {
    let text = "A 6th-level spellcaster by Wisdom (spell save DC 13, +7 to hit with spell attacks). \
        It can cast blur at will. • Cantrips (at will): light fire bolt \
        • 1st level (4 slots): Orla's hideous laughter, shield of brambles, shield* \
        • 2nd-level (1 slot): web * It has cast these before any fight begins.";
    let (entry, sheet) =
        caster(Sheet { traits: power("Spellcasting", text, None), ..Sheet::default() });
    let spells: Vec<_> =
        sheet.spells.iter().map(|(name, level)| format!("{name} {level}")).collect();
    let first =
        ["Light 0", "Fire Bolt 0", "Hideous Laughter 1", "Shield of brambles 1", "Shield 1"];
    assert_eq!(spells, [&first[..], &["Web 2"]].concat());
    assert_eq!(innate(&sheet), [("Blur", None, None)]);
    assert_eq!(Vec::from_iter(entry.pools), [("slots_1".into(), 4), ("slots_2".into(), 1)]);
    let numbers = ["spell_dc", "spell_attack", "caster_level"].map(|key| entry.stats[key].floor());
    assert_eq!(numbers, [13, 7, 6]);
    assert_eq!(sheet.spell_ability.as_deref(), Some("wis"));
}

#[test]
fn lists_by_day_read_alike_in_english_and_french() {
    for (name, text) in [
        (
            "Spellcasting",
            "By Charisma: - **At Will:** Shatter (level 4 version) 2/Day Each: Fly (self only), Fear",
        ),
        (
            "Incantation",
            "Par le Charisme : À volonté : fracassement (au 4e niveau) 2/jour chacun : vol (sur soi), terreur",
        ),
    ] {
        let (entry, sheet) = caster(Sheet { actions: power(name, text, None), ..Sheet::default() });
        let twice = Some(Limit::PerDay(2));
        assert_eq!(
            innate(&sheet),
            [("Shatter", Some(4), None), ("Fly", None, twice), ("Fear", None, twice)]
        );
        assert!(!sheet.innate[1].text.is_empty() && sheet.actions.is_empty());
        assert_eq!(entry.stats["spell_dc"].floor(), 14);
    }
}

#[test]
fn a_power_casts_its_one_spell_or_shares_its_uses_among_several() {
    let once = Some(Limit::PerDay(1));
    let (_, sheet) = caster(Sheet {
        reactions: power("Guard", "It casts Shield or Counterspell, as by its Spellcasting.", once),
        legendary: power(
            "Glare",
            "It uses Spellcasting to cast Command (level 2 version). It then hides.",
            None,
        ),
        traits: power("Frail", "If a spellcaster casts a spell on it, it crumbles.", None),
        ..Sheet::default()
    });
    assert_eq!(innate(&sheet), [("Shield", None, once), ("Counterspell", None, once)]);
    assert!(sheet.innate.iter().all(|own| own.counter() == "Guard"));
    let spell = PowerSpell { spell: "Command".into(), level: Some(2), dc: None };
    assert_eq!(
        sheet.legendary[0].effects,
        [Effect::Cast(spell), Effect::Reminder("It then hides.".into())]
    );
}
