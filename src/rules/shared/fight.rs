//! The start and end of a fight.

use super::{add, set};
use crate::command::{Kind, check_name, closest, command, near_miss, refuse};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Encounter, Event, Handler, Library, Outcome, Template, Tx};
use crate::world::{Fight, Side, Table, Tally, same_name};

command! {
    pub struct StartFight("fight") {
        name: Option<String> = maybe(Kind::Text),
    }

    pub struct EndFight("end") {
        keep: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(fight), Handler::of(end)]
}

pub fn fight(tx: &mut Tx, StartFight { name }: StartFight) -> Outcome {
    let typed = name.map(|name| name.trim_matches('"').to_owned());
    typed.as_deref().map(check_name).transpose()?;
    let has_it = |own: &&Library| typed.as_deref().and_then(|name| own.encounter(name)).is_some();
    let own = tx.base().prepared(tx).filter(has_it).cloned();
    let library = own.map_or_else(|| tx.content.library(*tx.ruleset), std::rc::Rc::new);
    match typed.as_deref().and_then(|name| library.encounter(name)) {
        Some((encounter, name)) => start_encounter(tx, encounter, name, &library),
        None if tx.fight.is_some() => refuse!("error-fight-on"),
        None => {
            if let Some(name) = &typed {
                notice_misspelt_encounter(tx, name, &library);
            }
            start(tx, typed)
        }
    }
}

fn notice_misspelt_encounter(tx: &mut Tx, typed: &str, library: &Library) {
    let libraries = tx.base().prepared(tx).into_iter().chain([library]);
    let encounters = libraries.flat_map(|own| &own.encounters);
    let names = encounters.flat_map(|fight| fight.names.values().chain([&fight.name]));
    let known = near_miss(typed, names.map(String::as_str)).map(str::to_owned);
    if let Some(known) = known {
        tx.notice(msg!("notice-no-encounter", name = typed, known = known));
    }
}

/// Adds an encounter's creatures. They join the fight under way, if there is one. Asked for by a
/// name in another language, it takes its creatures' names in that language too.
pub fn start_encounter(
    tx: &mut Tx,
    encounter: &Encounter,
    name: &str,
    library: &Library,
) -> Outcome {
    let language =
        encounter.names.iter().find(|(_, own)| *own == name).map(|(language, _)| language);
    let is_listed =
        |hidden: &&String| encounter.creatures.iter().any(|(own, _)| same_name(own, hidden));
    for entry in encounter.hidden.keys().filter(|entry| !is_listed(entry)) {
        tx.notice(msg!("notice-hidden-unlisted", encounter = name, name = entry));
    }
    let mut in_wait = Vec::new();
    for (entry, count) in &encounter.creatures {
        let Some((template, _)) = library.creature(entry) else {
            let near = closest(entry, library.creatures.iter().map(|entry| entry.name.as_str()));
            refuse!("error-no-entry", encounter = name, name = entry, near = near)
        };
        let name =
            language.and_then(|language| template.names.get(language)).unwrap_or(&template.name);
        let count = tx.roll_amount(count, None, msg!("roll-count", name = name))?;
        let template = Template { name: name.clone(), ..template.clone() };
        let hidden = encounter.hidden.iter().find(|(own, _)| same_name(own, entry));
        let hidden = hidden.map_or(0, |(_, &hidden)| count.min(hidden.into()));
        if hidden == 0 || hidden < count {
            add::spawn(tx, &template, count - hidden, &Vec::new())?;
        }
        in_wait.extend((hidden > 0).then_some((template, hidden)));
    }
    // They come last, so that the numbers and the tags of those in sight have no gap.
    for (template, count) in in_wait {
        let ids = add::spawn(tx, &template, count, &Vec::new())?;
        set::set_hidden(tx, &ids, true)?;
    }
    let has_foes = tx.on_side(Side::Foe).next().is_some();
    if tx.fight.is_none() && has_foes { start(tx, Some(name.to_owned())) } else { Ok(()) }
}

pub fn start(tx: &mut Tx, name: Option<String>) -> Outcome {
    // A fight's name may give away what is in it.
    tx.log_secret(msg!(
        "log-fight",
        named = name.is_some(),
        name = name.clone().unwrap_or_default()
    ));
    let since = tx.now();
    tx.fight.set(Some(Fight { name, since }));
    tx.emit(Event::FightStarted)
}

fn end(tx: &mut Tx, EndFight { keep }: EndFight) -> Outcome {
    let foes: Vec<_> = tx.on_side(Side::Foe).collect();
    if tx.fight.is_none() && foes.is_empty() {
        refuse!("error-no-fight");
    }
    tx.emit(Event::FightEnded)?;
    let lasted = tx.fight.as_ref().map_or(0, |fight| tx.now() - fight.since);
    let down = foes.iter().filter(|&&id| !tx.is_up(id));
    let hidden = down.clone().filter(|&&id| tx.is_hidden(id)).count();
    let in_sight = down.count() - hidden;
    let lasted = Arg::Span(lasted);
    // No text shows `in_sight`: it tells this line from those of saves that counted every foe.
    tx.log_public(msg!("log-fight-ended", lasted = lasted, down = in_sight, in_sight = true));
    if hidden > 0 {
        tx.log_secret(msg!("log-hidden-down", down = hidden));
    }
    let party: Vec<_> = tx.on_side(Side::Party).filter(|id| tx.tallies.contains(id)).collect();
    for id in party {
        let Tally { dealt, taken, falls } = tx.tallies.edit(id).clone();
        tx.log_public(msg!(
            "log-tally",
            who = tx.who(id),
            dealt = dealt,
            taken = taken,
            falls = falls
        ));
    }
    tx.fight.set(None);
    tx.tallies = Table::default();
    tx.packs = Table::default();
    if !keep && !foes.is_empty() {
        tx.log_secret(msg!("log-removed", who = tx.who_all(&foes)));
        foes.into_iter().try_for_each(|id| set::remove(tx, id))?;
    }
    Ok(())
}

/// The end of a fight without its count of foes, if a save has it with the hidden ones counted.
pub fn without_hidden_foes(line: &Message) -> Option<Message> {
    let counts_hidden = line.key == "log-fight-ended" && line.arg("in_sight").is_none();
    let lasted = line.arg("lasted").filter(|_| counts_hidden)?;
    Some(msg!("log-fight-over", lasted = lasted.clone()))
}
