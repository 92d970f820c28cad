//! Lair actions, which a creature takes on initiative count 20.

use super::check::{self, RollWords};
use super::sheet::{Action, Damage, Lasts, Save};
use super::{attack, legendary, powers, stat_block};
use crate::command::{Command, Kind, command, refuse, same_name};
use crate::dice::Dice;
use crate::message::msg;
use crate::number::Number;
use crate::rules::kit::{
    CommandForm, Cue, Deed, Dialog, Enter, Event, Handler, Hint, Job, Outcome, Tx,
};
use crate::rules::shared::time::Next;
use crate::rules::{State, turns};
use crate::world::{CreatureId, Table};

const COUNT: i64 = 20;
/// The stat that is 0 for a creature met away from its lair.
const IN_LAIR: &str = "in_lair";

command! {
    pub struct LairAction("lair") {
        who: CreatureId = arg(Kind::Creature),
        action: String = arg(Kind::Name("action")),
        on: Vec<CreatureId> = keyed(Kind::Creatures),
    }

    pub struct Furnish("furnish") {
        who: CreatureId = arg(Kind::Creature),
        name: String = arg(Kind::Name("action")),
        save: Option<(String, i64)> = keyed_many(&[
            ("save", Kind::Name("stat")),
            ("dc", Kind::SIGNED),
        ]),
        damage: Option<Dice> = keyed(Kind::Amount),
        kind as "type": Option<String> = keyed(Kind::Name("damage")),
        negates: bool = flag(),
        effect: Option<String> = keyed(Kind::Name("effect")),
        text: Option<String> = keyed(Kind::Text),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(take), Handler::of(furnish)]
}

pub fn job() -> Job {
    Job::new("furnish", &[], |scene| CommandForm::of::<Furnish>().open(scene))
        .hinted(|_| Hint::Hidden)
}

/// The count of its lair's turn, if it is at home and able to act.
pub fn count(state: &State, id: CreatureId) -> Option<i64> {
    let is_at_home =
        !stat_block(state, id).lair.is_empty() && state.stat_or(id, IN_LAIR, 1) > Number::ZERO;
    (is_at_home && state.is_up(id)).then_some(COUNT)
}

/// Whether the creature took this lair action in the round before, and has others.
fn is_repeat(state: &State, id: CreatureId, action: &Action) -> bool {
    let Some((round, name)) = state.fifth.lairs.get(&id) else { return false };
    *name == action.name
        && turns::round(state) == Some(round + 1)
        && stat_block(state, id).lair.len() > 1
}

fn has_acted(state: &State, id: CreatureId) -> bool {
    state.fifth.lairs.get(&id).is_some_and(|(round, _)| turns::round(state) == Some(*round))
}

/// The lair actions that the creature could take now.
pub fn open_actions(state: &State, id: CreatureId) -> Vec<&Action> {
    if turns::lair_in_turn(state) != Some(id) || has_acted(state, id) || !state.may(id, Deed::Act) {
        return Vec::new();
    }
    let is_open =
        |action: &&Action| powers::is_ready(state, id, action) && !is_repeat(state, id, action);
    stat_block(state, id).lair.iter().filter(is_open).collect()
}

fn take(tx: &mut Tx, LairAction { who: id, action, on }: LairAction) -> Outcome {
    tx.permit(id, Deed::Act)?;
    let known = stat_block(tx, id).lair.clone();
    let action = attack::need(tx, id, &known, &action)?;
    if let Some(round) = turns::round(tx) {
        if turns::lair_in_turn(tx) != Some(id) || has_acted(tx, id) {
            tx.refuse_unless_waived(msg!("fifth-error-lair-turn", who = tx.who(id)))?;
        }
        if is_repeat(tx, id, action) {
            tx.refuse_unless_waived(msg!("fifth-error-lair-repeat", what = action.label()))?;
        }
        tx.fifth.lairs.put(id, (round, action.name.clone()));
    }
    attack::perform(tx, id, action, &on, &RollWords::default())
}

/// Writes a lair action on the sheet, in the place of any of that name.
fn furnish(tx: &mut Tx, command: Furnish) -> Outcome {
    let id = command.who;
    if command.kind.is_some() && command.damage.is_none() {
        refuse!("error-needs-word", word = "damage");
    }
    let kind = command.kind.unwrap_or_default();
    let damage: Vec<_> = command.damage.map(|dice| Damage(dice, kind)).into_iter().collect();
    let text = command.text.unwrap_or_default().trim_matches('"').to_owned();
    let mut action = Action { name: command.name, text, magical: true, ..Action::default() };
    match command.save {
        Some((ability, dc)) => {
            action.save = Some(Save {
                ability: check::ability(tx, &ability)?.to_owned(),
                dc: dc as i32,
                half: !damage.is_empty() && !command.negates,
                damage,
                lasts: command.effect.as_ref().map(|_| Lasts::Rounds(1)),
                effect: command.effect,
                repeat: false,
            })
        }
        None if command.negates || command.effect.is_some() => {
            refuse!("error-needs-word", word = "save")
        }
        None => action.damage = damage,
    }
    tx.log_secret(msg!("fifth-log-furnished", who = tx.who(id), what = action.label()));
    tx.fifth.sheets.edit(id).lair.retain(|old| !same_name(&old.name, &action.name));
    tx.expect_room(id, "actions", stat_block(tx, id).lair.len())?;
    tx.fifth.sheets.edit(id).lair.push(action);
    tx.emit(Event::Changed(id))
}

/// In a lair's turn, Enter lists its actions, and then goes on.
pub fn cue(state: &State) -> Option<Cue> {
    let id = turns::lair_in_turn(state)?;
    let is_open = !open_actions(state, id).is_empty();
    let enter = match is_open {
        true => Enter::FoesChoice(Dialog::later(move |scene| legendary::lair_dialog(scene, id))),
        false => Enter::Proceed(Command::from(Next {})),
    };
    let text = msg!("fifth-cue-lair", who = state.who(id), open = is_open);
    Some(Cue { text, about: Some(id).filter(|id| state.creatures.contains(id)), enter })
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    if matches!(event, Event::FightEnded) {
        tx.fifth.lairs = Table::default();
    }
    Ok(())
}
