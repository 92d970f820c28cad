//! What lands with no attack roll: a breath, an area spell, the poison that follows a bite.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::attack;
use super::check::{self, Test};
use super::conditions::Affliction;
use super::harm::{self, Source};
use super::hooks::{self, D20};
use super::sheet::{Damage, Save};
use crate::command::{Kind, Verdict, command};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Handler, Json, Outcome, Question, Ruling, Settle, Tx, extend_json};
use crate::world::CreatureId;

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
    let source = Source { by: area.by, magical: true, spell, ..Source::default() };
    Volley::against(&save, msg!("verb-area"), source, area.targets).launch(tx)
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
}

/// Those who take half, and those who take nothing.
struct Shares {
    half: Vec<CreatureId>,
    spare: Vec<CreatureId>,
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
        }
    }

    pub fn against(save: &Save, label: Message, source: Source, targets: Vec<CreatureId>) -> Self {
        let bare = Save { damage: Vec::new(), ..save.clone() };
        Self { save: Some(bare), ..Self::of(save.damage.clone(), label, source, targets) }
    }

    /// Rolls every save. On one target it lands at once; on several it waits for the GM's word.
    pub fn launch(mut self, tx: &mut Tx) -> Outcome {
        self.targets.retain(|&id| !tx.is_dead(id));
        if let Some(save) = &self.save {
            let ability = check::ability(tx, &save.ability)?;
            for &id in &self.targets {
                let roll = D20::Save { ability, against: save.effect.as_deref() };
                let advantage = hooks::advantage(tx, id, roll);
                if Test::Save.roll(tx, id, ability, Some(save.dc.into()), advantage)?.success()
                    == Some(true)
                {
                    self.saved.push(id);
                }
            }
        }
        match self.targets[..] {
            [] => {}
            [only] => self.settle(tx, only, &Ruling::default())?,
            [first, ..] => tx.fall_due(self.source.by.unwrap_or(first), self),
        }
        Ok(())
    }

    /// As the saves have it.
    fn shares(&self) -> Shares {
        match self.save.as_ref().is_some_and(|save| save.half) {
            true => Shares { half: self.saved.clone(), spare: Vec::new() },
            false => Shares { half: Vec::new(), spare: self.saved.clone() },
        }
    }

    fn afflict(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        let Some(save @ Save { effect: Some(name), .. }) = &self.save else { return Ok(()) };
        let name = tx.ruleset.spelling("effect", name);
        let ability = check::ability(tx, &save.ability)?.to_owned();
        let holder = self.source.by.filter(|_| self.source.held);
        if holder.is_some_and(|holder| !tx.is_up(holder)) {
            return Ok(());
        }
        let mut affliction = Affliction::new(&name, save.lasts.map(|lasts| lasts.anchor(tx, id)));
        affliction.condition.modifiers.clone_from(&self.modifiers);
        Affliction { holder, save: save.repeat.then(|| (ability, save.dc.into())), ..affliction }
            .inflict(tx, id)
    }
}

impl Settle for Volley {
    fn settle(&self, tx: &mut Tx, _: CreatureId, ruling: &Ruling) -> Outcome {
        let is_ruled = ruling.full || !ruling.half.is_empty() || !ruling.spare.is_empty();
        let ruled = Shares { half: ruling.half.clone(), spare: ruling.spare.clone() };
        let Shares { half, spare } = if is_ruled { ruled } else { self.shares() };
        let struck: Vec<_> =
            self.targets.iter().copied().filter(|id| !spare.contains(id)).collect();
        if ruling.verdict == Some(Verdict::Fail) || struck.is_empty() {
            tx.log_secret(msg!("fifth-log-no-effect", what = self.label.clone()));
            return Ok(());
        }
        let blows = match &ruling.verdict {
            Some(Verdict::Told(dice)) => {
                let kind = self.damage.first().map(|part| part.1.clone()).unwrap_or_default();
                self.source.roll(tx, &[Damage(dice.clone(), kind)])?
            }
            _ => self.source.roll(tx, &self.damage)?,
        };
        for id in struck {
            harm::deal(tx, id, &blows, half.contains(&id))?;
            if !half.contains(&id) {
                self.afflict(tx, id)?;
            }
        }
        Ok(())
    }

    fn question(&self, state: &State, _: CreatureId) -> Question {
        let present = |ids: &[CreatureId]| {
            ids.iter().copied().filter(|&id| !state.is_dead(id)).collect::<Vec<_>>()
        };
        let Shares { half, spare } = self.shares();
        let targets = present(&self.targets);
        let effect =
            self.save.iter().flat_map(|save| &save.effect).map(|name| Arg::term("effect", name));
        let brings = Arg::list(self.damage.iter().map(attack::damage_label).chain(effect));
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
        Question { targets, half: present(&half), spare: present(&spare), ..question }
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
