//! What lands with no attack roll: a breath, an area spell, the poison that follows a bite.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::aftermath::Aftermath;
use super::boost::{self, Sequel};
use super::check;
use super::effects::{Effect, SavingThrow, Usage};
use super::harm::Source;
use super::hooks::{self, D20, Trigger};
use super::landing::{Landing, OnSave, Rider, Shares};
use super::sheet::{Damage, Save};
use super::usage::Taken;
use super::{attack, targets};
use crate::command::{Kind, Verdict, command};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Handler, Json, Outcome, Question, Ruling, Settle, Tx, extend_json};
use crate::world::{Anchor, CreatureId, DueId};

command! {
    pub struct Area("area") {
        targets: Vec<CreatureId> = arg(Kind::Creatures),
        amount: Dice = arg(Kind::Amount),
        save: String = arg(Kind::Name("stat")),
        dc: i64 = arg(Kind::SIGNED),
        kind as "type": Option<String> = maybe(Kind::Name("damage")),
        negates: bool = flag(),
        by: Option<CreatureId> = keyed(Kind::AnyCreature),
        spell: Option<i64> = keyed(Kind::Whole(0, 9)),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(area)]
}

fn area(tx: &mut Tx, area: Area) -> Outcome {
    let save = Save {
        ability: check::ability(tx, &area.save)?.to_owned(),
        dc: area.dc as i32,
        damage: vec![Damage(area.amount, area.kind.unwrap_or_default())],
        half: !area.negates,
        ..Save::default()
    };
    let spell = area.spell.map(|level| level as u8);
    let source =
        Source { by: area.by, magical: true, weaponless: true, spell, ..Source::default() };
    let targets = targets::within_reach(tx, area.by, &area.targets)?;
    for &id in targets.iter().filter(|_| spell.is_none()) {
        hooks::trigger(tx, Trigger::SavedBlindly { id, ability: &save.ability })?;
    }
    Volley::against(&save, msg!("verb-area"), source, targets).launch(tx)
}

/// Damage and a condition on their way to several targets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Volley {
    label: Message,
    source: Source,
    damage: Vec<Damage>,
    /// Its own `damage` has been moved to the volley's.
    save: Option<Save>,
    targets: Vec<CreatureId>,
    saved: Vec<CreatureId>,
    /// Those of the condition that a failure gives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<(String, Number)>,
    /// When that condition ends, if the GM has said so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end: Option<Anchor>,
    /// If it has one, `save` only names the condition, and this gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aftermath: Option<Box<Aftermath>>,
}

impl Volley {
    pub fn of(
        damage: Vec<Damage>,
        label: Message,
        source: Source,
        targets: Vec<CreatureId>,
    ) -> Self {
        Self {
            label,
            source,
            damage,
            save: None,
            targets,
            saved: Vec::new(),
            modifiers: Vec::new(),
            end: None,
            aftermath: None,
        }
    }

    pub fn against(save: &Save, label: Message, source: Source, targets: Vec<CreatureId>) -> Self {
        let bare = Save { damage: Vec::new(), ..save.clone() };
        Self { save: Some(bare), ..Self::of(save.damage.clone(), label, source, targets) }
    }

    pub fn of_throw(usage: Usage, throw: &SavingThrow, dc: i32, targets: Vec<CreatureId>) -> Self {
        let given =
            throw.condition.as_ref().or_else(|| throw.failure.iter().find_map(Effect::lasting));
        let save = Save {
            ability: throw.ability.clone(),
            dc,
            half: throw.half,
            effect: given.map(|lasting| lasting.name.as_ref().unwrap_or(&usage.name).clone()),
            ..Save::default()
        };
        let volley = Self::of(throw.damage.clone(), usage.label.clone(), usage.source, targets);
        let rest = SavingThrow { dc: Some(dc), damage: Vec::new(), ..throw.clone() };
        Self {
            save: Some(save),
            aftermath: Some(Box::new(Aftermath::of(usage, Some(rest)))),
            ..volley
        }
    }

    /// With effects that wait for it to land, and then work on each target.
    pub fn followed_by(mut self, usage: &Usage, after: Vec<Effect>) -> Self {
        if !after.is_empty() {
            let blank = || Box::new(Aftermath::of(usage.kept(), None));
            self.aftermath.get_or_insert_with(blank).after = after;
        }
        self
    }

    pub fn after_taking(mut self, taken: &Taken) -> Self {
        if let Some(aftermath) = &mut self.aftermath {
            aftermath.taken.clone_from(taken);
        }
        self
    }

    /// Rolls every save. On one target it lands at once; on several it waits for the GM's word.
    pub fn launch(self, tx: &mut Tx) -> Outcome {
        self.launch_measuring(tx, false).map(drop)
    }

    /// With `measures`, tells what a lone target has taken.
    pub fn launch_measuring(mut self, tx: &mut Tx, measures: bool) -> Outcome<Taken> {
        self.targets.retain(|&id| !tx.is_dead(id));
        self.roll_saves(tx)?;
        match self.targets[..] {
            [] => {}
            [only] => {
                let Some(landing) = self.landing(tx, &Ruling::default())? else { return Ok(None) };
                let taken = if measures { landing.taken_by(tx, only) } else { None };
                landing.land(tx)?;
                return Ok(taken);
            }
            [first, ..] => tx.fall_due(self.source.by.unwrap_or(first), self),
        }
        Ok(None)
    }

    fn roll_saves(&mut self, tx: &mut Tx) -> Outcome {
        let Some(save) = &self.save else { return Ok(()) };
        let dc = i64::from(save.dc);
        // `area` deals magical damage whatever it stands for, so there only a spell is magic.
        let is_magic = self.source.spell.is_some()
            || self.aftermath.as_ref().is_some_and(|aftermath| aftermath.usage.is_magic());
        for &id in &self.targets {
            let ability = match self.aftermath.as_ref().and_then(|own| own.throw.as_ref()) {
                Some(throw) => throw.ability_of(tx, id)?,
                None => check::ability(tx, &save.ability)?,
            };
            let kind = D20::Save { ability, against: save.effect.as_deref(), is_magic };
            let advantage =
                self.aftermath.as_ref().map(|own| own.advantage(tx, id)).unwrap_or_default();
            let rolled = check::called_save(tx, id, kind, dc, advantage, 0)?;
            if rolled.success() == Some(true) {
                self.saved.push(id);
            } else if let Some(aftermath) = &mut self.aftermath {
                aftermath.badly.extend(rolled.shortfall().filter(|&gap| gap >= 5).map(|_| id));
            }
            boost::follow(tx, id, Sequel::Share, None);
        }
        Ok(())
    }

    /// Rolls the damage. `None` if there is nothing to land.
    fn landing(&self, tx: &mut Tx, ruling: &Ruling) -> Outcome<Option<Landing>> {
        let is_ruled = ruling.full || !ruling.half.is_empty() || !ruling.spare.is_empty();
        let ruled = Shares { half: ruling.half.clone(), spare: ruling.spare.clone() };
        let worth = |save: &Save| if save.half { OnSave::Half } else { OnSave::Nothing };
        let mut landing = Landing {
            source: self.source,
            damage: Vec::new(),
            rider: self.rider(tx)?,
            targets: self.targets.clone(),
            shares: if is_ruled { ruled } else { self.shares() },
            on_save: self.save.as_ref().filter(|_| !is_ruled).map(worth),
            aftermath: self.aftermath.clone(),
            evaders: Vec::new(),
        };
        let is_called_off = ruling.verdict == Some(Verdict::Fail);
        if self.save.is_some() && (is_ruled || is_called_off) {
            self.targets.iter().for_each(|&id| boost::close(tx, id));
        }
        if is_called_off || landing.struck().next().is_none() {
            let throw = self.aftermath.as_ref().and_then(|aftermath| aftermath.throw.as_ref());
            // The bite has done its damage, even if its poison does nothing.
            let is_a_rider =
                throw.is_some() && !self.source.weaponless && self.source.spell.is_none();
            if is_called_off || !is_a_rider && throw.is_none_or(|throw| throw.success.is_empty()) {
                tx.log_secret(msg!("fifth-log-no-effect", what = self.label.clone()));
            }
            return Ok((!is_called_off && self.aftermath.is_some()).then_some(landing));
        }
        landing.damage = match &ruling.verdict {
            Some(Verdict::Told(total)) => {
                let told = self.told(tx, total);
                self.source.roll(tx, &[told])?
            }
            _ => self.source.roll(tx, &self.damage)?,
        };
        landing.evaders = self.evaders(tx);
        // What follows an attack roll has that roll's line to stand under.
        let stands_alone = self.targets.len() > 1 || self.save.is_some() && !self.damage.is_empty();
        if let Some(by) = self.source.by.filter(|_| stands_alone && tx.is_logged()) {
            let struck: Vec<_> = landing.struck().collect();
            let what = msg!("fifth-on", what = self.label.clone(), target = tx.who_all(&struck));
            tx.log_secret(msg!("fifth-log-lands", who = tx.who(by), what = what));
        }
        Ok(Some(landing))
    }

    fn evaders(&self, tx: &mut Tx) -> Vec<CreatureId> {
        let is_evaded = |save: &Save| save.half && check::ability(tx, &save.ability) == Ok("dex");
        let mut evaders = Vec::new();
        if self.save.as_ref().is_some_and(is_evaded) {
            for &id in &self.targets {
                if let Some(what) = hooks::sources().find_map(|source| source.evades(tx, id)) {
                    tx.log_secret(msg!("fifth-log-evades", who = tx.who(id), what = what));
                    evaders.push(id);
                }
            }
        }
        evaders
    }

    /// As the saves have it.
    fn shares(&self) -> Shares {
        match self.save.as_ref().is_some_and(|save| save.half) {
            true => Shares { half: self.saved.clone(), spare: Vec::new() },
            false => Shares { half: Vec::new(), spare: self.saved.clone() },
        }
    }

    fn rider(&self, state: &State) -> Outcome<Option<Rider>> {
        let Some(save @ Save { effect: Some(name), .. }) = &self.save else { return Ok(None) };
        if self.aftermath.is_some() {
            return Ok(None);
        }
        let ability = check::ability(state, &save.ability)?.to_owned();
        Ok(Some(Rider {
            name: state.ruleset.spelling("effect", name),
            lasts: save.lasts,
            end: self.end,
            modifiers: self.modifiers.clone(),
            repeat: save.repeat.then(|| (ability, save.dc.into())),
        }))
    }

    fn likely_totals(&self) -> Option<RangeInclusive<i64>> {
        let ranges = self.damage.iter().map(|Damage(dice, _)| dice.range());
        ranges.reduce(|sum, part| sum.start() + part.start()..=sum.end() + part.end())
    }

    /// The damage that a total told at the table stands for.
    fn told(&self, tx: &mut Tx, total: &Dice) -> Damage {
        let kind = self.damage.first().map(|part| part.1.clone()).unwrap_or_default();
        if self.damage.iter().any(|part| part.1 != kind) {
            tx.notice(msg!("fifth-notice-one-type", kind = Arg::term("damage", &kind)));
        }
        Damage(total.clone(), kind)
    }
}

/// The latest volley that is due, and that this creature has failed to save against.
fn coming(state: &State, id: CreatureId) -> Option<(DueId, &Volley)> {
    let due = state.all_due::<Volley>().filter(|(_, volley)| volley.save.is_some());
    due.filter(|(_, volley)| volley.targets.contains(&id) && !volley.saved.contains(&id)).last()
}

pub fn is_coming(state: &State, id: CreatureId) -> bool {
    coming(state, id).is_some()
}

pub fn count_as_saved(tx: &mut Tx, id: CreatureId) {
    if let Some((due, mut volley)) = coming(tx, id).map(|(due, volley)| (due, volley.clone())) {
        volley.saved.push(id);
        tx.due.put(due, volley.into());
    }
}

impl Settle for Volley {
    fn settle(&self, tx: &mut Tx, _: CreatureId, ruling: &Ruling) -> Outcome {
        self.landing(tx, ruling)?.map_or(Ok(()), |landing| landing.land(tx))
    }

    fn question(&self, state: &State, _: CreatureId) -> Question {
        let present = |ids: &[CreatureId]| {
            ids.iter().copied().filter(|&id| !state.is_dead(id)).collect::<Vec<_>>()
        };
        let Shares { half, spare } = self.shares();
        let targets = present(&self.targets);
        let effect =
            self.save.iter().flat_map(|save| &save.effect).map(|name| Arg::term("effect", name));
        let mut brings: Vec<_> =
            self.damage.iter().map(attack::damage_label).chain(effect).collect();
        if let Some(save) = self.save.as_ref().filter(|_| brings.is_empty()) {
            brings.push(
                msg!("fifth-dc", stat = Arg::term("stat", &save.ability), dc = save.dc).into(),
            );
        }
        let brings = Arg::List(brings);
        let text = msg!(
            "fifth-ask-volley",
            what = self.label.clone(),
            who = state.who_all(&targets[..targets.len().min(1)]),
            count = targets.len(),
            brings = brings
        );
        let question = Question::new(self.label.clone(), text);
        let question = if self.damage.is_empty() {
            question
        } else {
            question.taking_total(msg!("roll-damage"))
        };
        let may_turn_save = |&id: &CreatureId| {
            state.is_party(id)
                && boost::awaits_share(state, id)
                && boost::could_turn_failure(state, id)
        };
        Question {
            may_answer: targets.iter().copied().filter(may_turn_save).collect(),
            likely_totals: self.likely_totals(),
            targets,
            half: present(&half),
            spare: present(&spare),
            ..question
        }
    }

    fn json(&self, state: &State, json: &mut Json) {
        let names = |ids: &[CreatureId]| ids.iter().map(|&id| state.name(id)).collect::<Vec<_>>();
        extend_json(
            json,
            json!({ "kind": "damage", "targets": names(&self.targets), "saved": names(&self.saved) }),
        );
    }

    // It is on its way to others, whatever becomes of the one it is due for.
    fn ends_with_death(&self) -> bool {
        self.targets.len() == 1
    }
}
