//! The party's way through the story: where it is, what it has met and what it has been told.

use super::format::{Attitude, Character, Page, Patience, Scenario, Trial};
use super::procedures::minutes;
use super::topic::Topic;
use super::{Telling, current, needed, numbers};
use crate::command::{Kind, command, refuse, same_name};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Deed, Handler, Outcome, Tx};
use crate::rules::shared::set_alarm;
use crate::rules::virtuose::test::Test;
use crate::world::{CreatureId, MINUTE, Single};

command! {
    pub struct Visit("visit") {
        place: String = arg(Kind::Name("place")),
    }

    pub struct Tell("tell") {
        character: String = arg(Kind::Name("character")),
        attitude: Attitude = arg(Attitude::KIND),
        off: bool = flag(),
    }

    pub struct TickOff("done") {
        page: String = arg(Kind::Name("page")),
        off: bool = flag(),
    }

    pub struct Draw("draw") {
        table: String = arg(Kind::Name("table")),
    }

    pub struct FaceTrial("trial") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        trial: String = arg(Kind::Name("trial")),
        modifier: Option<i64> = maybe(Kind::SIGNED),
    }

    pub struct Stumble("stumble") {}

    pub struct Decode("decode") {
        who: CreatureId = arg(Kind::Creature),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![
        Handler::of(visit),
        Handler::of(tell),
        Handler::of(done),
        Handler::of(draw),
        Handler::of(trial),
        Handler::of(stumble),
        Handler::of(decode),
    ]
}

fn visit(tx: &mut Tx, Visit { place }: Visit) -> Outcome {
    let place = needed(tx)?.find(&place, Topic::place)?.clone();
    arrive(tx, &place);
    Ok(())
}

pub fn arrive(tx: &mut Tx, place: &Page) {
    if tx.virtuose.scenario.here.as_ref().is_some_and(|here| *here != place.id) {
        move_on(tx);
    }
    tx.virtuose.scenario.here.set(Some(place.id.clone()));
    tx.virtuose.scenario.ticked.put(place.id.clone(), ());
    tx.shared.place.set(None);
    if place.known_as.is_empty() {
        return tx.log_public(msg!("virtuose-log-visit", place = &place.name));
    }
    tx.log_secret(msg!("virtuose-log-secret-place", place = &place.name));
    tx.log_public(msg!("log-place", place = &place.known_as));
}

/// The party leaves a place, and all that held only there.
pub fn move_on(tx: &mut Tx) {
    tx.shared.place.set(None);
    let tables = &mut tx.virtuose.scenario;
    if tables.here.is_some() {
        tables.left = std::mem::take(&mut tables.here);
    }
    tables.ford = Single::default();
    let swayed: Vec<_> = std::mem::take(&mut tables.swayed).iter().map(|(&id, _)| id).collect();
    if !swayed.is_empty() {
        tx.log_secret(msg!("virtuose-log-unswayed", who = tx.who_all(&swayed)));
    }
}

pub fn is_ticked(state: &State, id: &str) -> bool {
    state.virtuose.scenario.ticked.contains(&id.to_owned())
}

pub fn is_told(state: &State, character: &Character, attitude: Attitude) -> bool {
    state.virtuose.scenario.told.contains(&Telling(character.id.clone(), attitude))
}

/// The limit that a character shares with others, if any.
pub fn patience_of<'a>(scenario: &'a Scenario, character: &Character) -> Option<&'a Patience> {
    let mut all = scenario.topics().filter_map(|topic| topic.page()?.patience.as_ref());
    all.find(|patience| patience.of.contains(&character.id))
}

/// How many more things they will tell.
pub fn patience_left(state: &State, patience: &Patience) -> usize {
    let told = state.virtuose.scenario.told.iter();
    let spent = told.filter(|(Telling(by, _), _)| patience.of.contains(by)).count();
    usize::from(patience.tells).saturating_sub(spent)
}

fn tell(tx: &mut Tx, Tell { character, attitude, off }: Tell) -> Outcome {
    let scenario = needed(tx)?;
    let character = scenario.find(&character, Topic::character)?;
    let name = Arg::from(&character.name);
    let Some((_, text)) = character.tells.iter().find(|(own, _)| *own == attitude) else {
        let known = Arg::list(character.tells.iter().map(|(own, _)| own.word()));
        refuse!(
            "virtuose-error-nothing-to-tell",
            name = name,
            word = attitude.word(),
            known = known
        )
    };
    let key = Telling(character.id.clone(), attitude);
    let text = Arg::from(text);
    let patience = patience_of(scenario, character).cloned();
    if tx.virtuose.scenario.told.contains(&key) != off {
        refuse!("virtuose-error-told", name = name, told = !off);
    }
    if off {
        tx.virtuose.scenario.told.remove(&key);
        tx.log_secret(msg!("virtuose-log-untold", name = name, text = text));
        return Ok(());
    }
    let left = patience.as_ref().map(|patience| patience_left(tx, patience));
    if left == Some(0) {
        tx.refuse_unless_waived(msg!("virtuose-error-patience", name = name.clone()))?;
    }
    let now = tx.now();
    tx.virtuose.scenario.told.put(key, now);
    tx.log_secret(msg!("virtuose-log-told", name = name, text = text));
    if let Some(patience) = patience.filter(|patience| left == Some(1) && !patience.then.is_empty())
    {
        tx.log_secret(Message::plain(&patience.then));
    }
    Ok(())
}

fn done(tx: &mut Tx, TickOff { page, off }: TickOff) -> Outcome {
    let page = needed(tx)?.find(&page, Topic::page)?.clone();
    match off {
        true => drop(tx.virtuose.scenario.ticked.remove(&page.id)),
        false => tx.virtuose.scenario.ticked.put(page.id, ()),
    }
    tx.log_secret(msg!("virtuose-log-done", name = &page.name, done = !off));
    Ok(())
}

/// Rolls on a table, and ticks its row off.
fn draw(tx: &mut Tx, Draw { table }: Draw) -> Outcome {
    let table = needed(tx)?.find(&table, Topic::table)?.clone();
    let roll = tx.roll(&Dice::of(1, table.die.get().into()), None, Message::plain(&table.name))?;
    let row = table.rows.get(roll.total as usize - 1);
    tx.figure("total", roll.total);
    tx.figure("encounter", row.map(|row| &row.id));
    let result = row.map_or(msg!("virtuose-blank-row"), |row| Message::plain(&row.name));
    tx.log_secret(msg!(
        "virtuose-log-draw",
        table = &table.name,
        working = roll.working,
        result = result
    ));
    tx.virtuose.scenario.drawn.set(row.map(|row| row.id.clone()));
    row.into_iter().for_each(|row| tx.virtuose.scenario.ticked.put(row.id.clone(), ()));
    Ok(())
}

/// Whether a creature has one of the marks that a trial's modifiers name.
pub fn bears(state: &State, id: CreatureId, stat: &str) -> bool {
    state.stat(id, &state.stat_key(id, stat)).is_some_and(|value| value > Number::ZERO)
}

/// The story's own modifiers are not the players' to know.
pub fn trial_test(
    state: &State,
    id: CreatureId,
    trial: &Trial,
    has: impl Fn(&str) -> bool,
) -> Test {
    let modifiers = trial.modifiers.iter().filter(|(stat, _)| has(stat));
    let secret = modifiers.map(|&(_, by)| i64::from(by)).sum();
    Test { secret, ..Test::needing(state, id, &trial.test, trial.need) }
}

fn trial(tx: &mut Tx, FaceTrial { who, trial, modifier }: FaceTrial) -> Outcome {
    let trial = needed(tx)?.find(&trial, Topic::trial)?.clone();
    let mut passed = Vec::new();
    let mut failed = Vec::new();
    for id in who {
        let test = trial_test(tx, id, &trial, |stat| bears(tx, id, stat));
        let test = Test { modifier: modifier.unwrap_or(0), ..test };
        let success = test.roll(tx, id)?.success;
        if success { &mut passed } else { &mut failed }.push(id);
        match success {
            _ if trial.sway.is_empty() => {}
            true => drop(tx.virtuose.scenario.swayed.remove(&id)),
            false => tx.virtuose.scenario.swayed.put(id, trial.id.clone()),
        }
    }
    tx.figure("failed", failed.len());
    for (ids, text) in [(passed, &trial.success), (failed, &trial.failure)] {
        if !ids.is_empty() && !text.is_empty() {
            tx.log_secret(msg!("virtuose-log-trial", who = tx.who_all(&ids), text = text));
        }
    }
    Ok(())
}

fn stumble(tx: &mut Tx, _: Stumble) -> Outcome {
    let chance = i64::from(numbers(tx, "search", |scenario| &scenario.search)?.stumble);
    let face =
        tx.roll(&Dice::of(1, 100), None, Message::plain(Arg::term("verb", "stumble")))?.total;
    tx.figure("total", face);
    tx.figure("found", face <= chance);
    tx.log_secret(msg!(
        "virtuose-log-stumble",
        face = face,
        chance = chance,
        found = face <= chance
    ));
    Ok(())
}

fn decode(tx: &mut Tx, Decode { who: id }: Decode) -> Outcome {
    let cipher = numbers(tx, "cipher", |scenario| &scenario.cipher)?;
    tx.permit(id, Deed::Act)?;
    let points = Test::needing(tx, id, &cipher.test, 0).roll(tx, id)?.points;
    let period = minutes(cipher.minutes) - points * minutes(cipher.per_point);
    let period = period.max(minutes(cipher.fewest_minutes));
    tx.figure("minutes", period / MINUTE);
    tx.log_secret(msg!("virtuose-log-decode", who = tx.who(id), period = Arg::Span(period)));
    for (count, (alarm, _)) in (1..).zip(&cipher.clues) {
        set_alarm(tx, alarm, period.saturating_mul(count).min(limits::DURATION));
    }
    Ok(())
}

/// Says what one of the scenario's alarms means.
pub fn alarm_rang(tx: &mut Tx, rung: &str) {
    let mut alarms = current(tx).into_iter().flat_map(Scenario::alarms);
    let found = alarms.find(|(name, text)| same_name(name, rung) && !text.is_empty());
    let found = found.map(|(name, text)| (name.to_owned(), Message::plain(text)));
    drop(alarms);
    if let Some((name, text)) = found {
        tx.virtuose.scenario.ticked.put(name, ());
        tx.log_secret(text);
    }
}
