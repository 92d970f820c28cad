//! What lands with no attack roll: a breath, an area spell, the poison that follows a bite.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::check::{self, Odds, Test};
use super::conditions::Affliction;
use super::harm::{self, Source};
use super::sheet::{Damage, Save};
use super::{attack, warlock};
use crate::command::{Args, Kind, Syntax, Verdict};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Command, Json, Outcome, Question, Ruling, Settle, Tx, extend_json};
use crate::world::CreatureId;

pub fn commands() -> Vec<Command> {
    let syntax = Syntax::new("area")
        .arg("who", Kind::Creatures)
        .arg("amount", Kind::Amount)
        .arg("save", Kind::Name("stat"))
        .arg("dc", Kind::SIGNED)
        .maybe("type", Kind::Name("damage"))
        .flag("negates")
        .keyed("by", Kind::AnyCreature)
        .keyed("spell", Kind::Whole(0, 9));
    vec![Command::new(syntax, area)]
}

fn area(tx: &mut Tx, args: &Args) -> Outcome {
    let save = Save {
        ability: check::ability(tx, &args.need::<String>("save")?)?.to_owned(),
        dc: args.need::<i64>("dc")? as i32,
        damage: vec![Damage(args.need("amount")?, args.get("type").unwrap_or_default())],
        half: !args.has("negates"),
        ..Save::default()
    };
    let source = Source { magical: true, ..Source::read(args) };
    Volley::against(&save, msg!("verb-area"), source, args.need("who")?).launch(tx)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Volley {
    label: Message,
    source: Source,
    damage: Vec<Damage>,
    /// Its own `damage` has been moved to the volley's.
    save: Option<Save>,
    targets: Vec<CreatureId>,
    saved: Vec<CreatureId>,
}

impl Volley {
    pub fn of(
        damage: Vec<Damage>,
        label: Message,
        source: Source,
        targets: Vec<CreatureId>,
    ) -> Self {
        Self { label, source, damage, save: None, targets, saved: Vec::new() }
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
                let odds = Odds { adv: warlock::slips(tx, id, save.effect.as_deref()), dis: false };
                if Test::Save.roll(tx, id, ability, Some(save.dc.into()), odds)?.success()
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

    /// Those who take half and those who take nothing, as the saves have it.
    fn shares(&self) -> (Vec<CreatureId>, Vec<CreatureId>) {
        match self.save.as_ref().is_some_and(|save| save.half) {
            true => (self.saved.clone(), Vec::new()),
            false => (Vec::new(), self.saved.clone()),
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
        let affliction = Affliction::new(&name, save.lasts.map(|lasts| lasts.anchor(tx, id)));
        Affliction { holder, save: save.repeat.then(|| (ability, save.dc.into())), ..affliction }
            .inflict(tx, id)
    }
}

impl Settle for Volley {
    fn settle(&self, tx: &mut Tx, _: CreatureId, ruling: &Ruling) -> Outcome {
        let is_ruled = ruling.full || !ruling.half.is_empty() || !ruling.spare.is_empty();
        let (half, spare) =
            if is_ruled { (ruling.half.clone(), ruling.spare.clone()) } else { self.shares() };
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
        let ((half, spare), targets) = (self.shares(), present(&self.targets));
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
