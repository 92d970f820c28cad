//! The lists of what foes can do out of turn: legendary actions, and those of a lair.

use super::check::RollWords;
use super::lair::{self, LairAction};
use super::powers::{self, Legendary, OutOfTurn};
use super::sheet::Action;
use super::{attack, picker, spells, stat_block};
use crate::command::{Command, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Choice, Dialog, Field, Form, Input, Pick, Scene};
use crate::rules::shared::time::Next;
use crate::world::CreatureId;

/// One thing that could be chosen.
#[derive(Clone)]
struct Deed {
    by: CreatureId,
    /// `None` for a creature that has legendary actions to spend, and none on its sheet.
    power: Option<Action>,
    is_of_lair: bool,
}

/// Those who could take a legendary action as this turn ends.
pub fn legends(state: &State) -> Vec<CreatureId> {
    state.ids().filter(|&id| !open_deeds(state, id).is_empty()).collect()
}

fn points(state: &State, id: CreatureId) -> i64 {
    state.pool(id, powers::LEGENDARY).map_or(0, |pool| pool.now)
}

/// The legendary actions that it can pay for now.
fn open_deeds(state: &State, id: CreatureId) -> Vec<Option<&Action>> {
    if !powers::may_be_legendary(state, id) {
        return Vec::new();
    }
    let own = &stat_block(state, id).legendary;
    if own.is_empty() {
        return vec![None];
    }
    let is_open = |power: &&Action| {
        power.legendary_cost() <= points(state, id) && powers::is_ready(state, id, power)
    };
    own.iter().filter(is_open).map(Some).collect()
}

/// One list for all of them. Its first choice lets the chance go by.
pub fn dialog(state: &State) -> Dialog {
    let legends = legends(state);
    let mut deeds = Vec::new();
    for &by in &legends {
        let powers = open_deeds(state, by).into_iter();
        deeds.extend(powers.map(|power| Deed { by, power: power.cloned(), is_of_lair: false }));
    }
    let left = Arg::list(legends.iter().map(|&id| points(state, id)));
    let title = msg!("fifth-pick-legendary", who = state.who_all(&legends), left = left);
    list(state, title, deeds)
}

pub fn lair_dialog(state: &State, by: CreatureId) -> Dialog {
    let powers = lair::open_actions(state, by).into_iter();
    let deeds = powers.map(|power| Deed { by, power: Some(power.clone()), is_of_lair: true });
    list(state, msg!("fifth-pick-lair", who = state.who(by)), deeds.collect())
}

fn list(state: &State, title: Message, deeds: Vec<Deed>) -> Dialog {
    let has_several = deeds.iter().any(|deed| deed.by != deeds[0].by);
    let mut choices = vec![Choice::new(msg!("fifth-choice-no-legendary"))];
    choices.extend(deeds.iter().map(|deed| deed.choice(state, has_several)));
    let pick = Pick::new(title, choices, move |scene, picked| match picked.index {
        Some(0) => Dialog::run(Next {}),
        Some(place) => deeds[place - 1].dialog(scene, &picked.targets),
        None => Dialog::Refuse(msg!("error-no-choice")),
    });
    Pick { takes_targets: true, ..pick }.into()
}

fn spell_list(state: &State, by: CreatureId, level: u8) -> Dialog {
    let (choices, sequels): (Vec<_>, Vec<_>) =
        spells::menu::up_to(state, by, level).into_iter().unzip();
    if choices.is_empty() {
        return Dialog::nothing();
    }
    let title = msg!("form-title", verb = Arg::term("verb", "cast"), who = state.who(by));
    let pick = Pick::new(title, choices, move |scene, picked| match picked.index {
        Some(place) => sequels[place](scene, picked),
        None => Dialog::Refuse(msg!("error-no-choice")),
    });
    Pick { takes_targets: true, ..pick }.into()
}

impl Deed {
    fn label(&self) -> Message {
        self.power.as_ref().map_or_else(|| msg!("verb-legendary"), Action::label)
    }

    /// What it carries out: itself, or the action that it stands for.
    fn action(&self, state: &State) -> Option<Action> {
        let power = self.power.as_ref()?;
        let own = attack::actions(state, self.by);
        let borrowed = power.action.as_ref().and_then(|name| attack::find(state, &own, name));
        Some(stat_block(state, self.by).played(borrowed.unwrap_or(power)).clone())
    }

    fn choice(&self, state: &State, names_user: bool) -> Choice {
        let label = match names_user {
            true => msg!("fifth-roll-of", who = state.who(self.by), what = self.label()),
            false => self.label(),
        };
        let mut detail = self.action(state).map(|action| action.summary()).unwrap_or_default();
        if let Some(power) = &self.power {
            if detail.is_empty() && !power.text.is_empty() {
                detail.push(power.text.as_str().into());
            }
            let cost = power.cost.map(|cost| msg!("fifth-costs", cost = i64::from(cost)).into());
            detail.splice(..0, cost);
        }
        Choice::new(label).detail(Message::plain(Arg::List(detail)))
    }

    fn command(&self, on: Vec<CreatureId>, roll: RollWords) -> Command {
        let who = self.by;
        let action = self.power.as_ref().map(|power| power.name.clone());
        match self.is_of_lair {
            true => LairAction { who, action: action.unwrap_or_default(), on }.into(),
            false => Legendary { deed: OutOfTurn { who, action, on, roll } }.into(),
        }
    }

    fn on(&self, state: &State, targets: &[CreatureId]) -> Dialog {
        let attack = self.action(state).filter(|action| action.hit.is_some());
        let roll = match attack.zip(targets.first()) {
            Some((attack, &target)) => {
                attack::suggested_words(state, self.by, target, attack.ranged)
            }
            None => RollWords::default(),
        };
        Dialog::run(self.command(targets.to_vec(), roll))
    }

    /// Asks for its targets, unless they were typed or it needs none.
    fn dialog(&self, scene: &Scene, typed: &[CreatureId]) -> Dialog {
        if let Some(level) = self.power.as_ref().and_then(|power| power.any_spell) {
            let by = self.by;
            let command = self.command(Vec::new(), RollWords::default());
            return Dialog::run_then([command], move |scene| spell_list(scene, by, level));
        }
        let aimed = self.action(scene).filter(|action| action.needs_target() && typed.is_empty());
        let Some(action) = aimed else { return self.on(scene, typed) };
        let candidates = picker::targets_for(scene, self.by);
        let deed = self.clone();
        if action.hit.is_some() || action.targets == Some(1) {
            let title = msg!("fifth-pick-target", what = self.label());
            let choices = candidates.into_iter().map(|id| (Choice::creature(scene, id), id));
            return Pick::among(title, choices, move |scene, &id| deed.on(scene, &[id])).into();
        }
        let is_enemy = |&id: &CreatureId| scene.are_hostile(self.by, id) && scene.is_up(id);
        let most = action.targets.map_or(usize::MAX, usize::from);
        let mut enemies: Vec<_> = candidates.into_iter().filter(is_enemy).take(most).collect();
        enemies.sort();
        let field = Field::of(LairAction::on, Input::Creatures).holding(refer(scene, &enemies));
        let title = msg!("fifth-pick-caught", what = self.label());
        let form = Form::checked(title, vec![field], move |scene, filled| {
            Ok(deed.on(scene, &filled.read(scene, LairAction::on)?))
        });
        form.into()
    }
}
