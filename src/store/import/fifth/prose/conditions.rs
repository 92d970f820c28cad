//! The clauses that give a condition, say what it does, or say how it ends.

use super::clause::Clause;
use super::criteria::{GRAPPLED, Guard};
use super::draft::{PRONE, Part};
use super::meanings::{Outcome, Stage};
use super::reader::Reader;
use crate::rules::fifth::effects::{
    Change, Effect, Ending, Lasting, Occasion, RollChange, Rolls, SavingThrow,
};
use crate::rules::fifth::sheet::Lasts;

const RESTRAINED: &str = "Restrained";

impl Reader {
    pub fn lasting_effect(
        &mut self,
        clause: &Clause<Outcome>,
        quote: impl Fn() -> String,
    ) -> Option<()> {
        match clause.meaning {
            Outcome::Gives => self.give_all(clause)?,
            Outcome::Marks => {
                let place = self.give(clause.key("mark"))?;
                self.bind_to_user(clause, place)?;
                self.remind_with(place, &quote());
                if clause.key("by_user").is_some() {
                    self.takeover = Some(self.stage);
                }
                if clause.key("curse_name").is_some() {
                    self.named_curse = Some((place, quote()));
                }
            }
            Outcome::Encloses if self.enclose().is_some() => {}
            Outcome::Burden | Outcome::Encloses => {
                let place = self.bearer_place()?;
                self.remind_with(place, &quote());
            }
            Outcome::Recurring => self.recur(clause)?,
            Outcome::Escape => self.escape(clause)?,
            Outcome::Lasts => self.last(clause.lasts()?),
            Outcome::AllLast => self.all_last(clause.lasts()?)?,
            Outcome::Ends => self.end(clause)?,
            Outcome::Repeats | Outcome::RepeatsOnce | Outcome::RepeatsOnDamage => {
                self.repeat(clause)?
            }
            Outcome::EndsOnSuccess => self.is_repeated().then_some(())?,
            Outcome::Immunity | Outcome::ImmunityAtEnd => {
                self.immunity(clause)?;
                // Tactus counts only the immunity to this one user.
                if clause.key("wider").is_some() {
                    self.remind(Stage::Success, Guard::default(), quote());
                }
            }
            Outcome::Forbids => self.bearer()?.forbids.push(clause.restriction()?),
            Outcome::Disadvantage => self.change(clause.rolls(), Change::Disadvantage, false)?,
            Outcome::DisadvantageOnce => {
                self.change(vec![Rolls::Attacks], Change::Disadvantage, true)?;
                self.last(clause.lasts()?);
            }
            Outcome::Exposed => {
                self.change(vec![Rolls::Attacked], Change::Advantage, true)?;
                self.last(clause.lasts()?);
            }
            Outcome::Subtracts => {
                self.change(clause.rolls(), Change::Subtract(clause.amount()?), false)?
            }
            Outcome::ArmourClass => {
                let change = i64::from(clause.number()?);
                let change = if clause.key("penalty").is_some() { -change.abs() } else { change };
                self.bearer()?.modifiers.push(("ac".into(), change.into()));
            }
            _ => return None,
        }
        Some(())
    }

    fn give_all(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        self.draft.action.magical |= clause.key("magic").is_some();
        self.need_hold(clause);
        for name in clause.keys("condition").into_iter().chain(clause.keys("state")) {
            let place = self.give(Some(name))?;
            self.bind_to_user(clause, place)?;
        }
        if let Some(curse) = clause.key("curse") {
            let during = self.draft.name_of(self.last_condition()?);
            let place = self.give(Some(curse))?;
            self.draft.lasting(place)?.during = during;
        }
        Some(())
    }

    /// Being swallowed, say, ends with the user, and what the sentence goes on to give ends with it.
    fn bind_to_user(&mut self, clause: &Clause<Outcome>, place: usize) -> Option<()> {
        if clause.key("by_user").is_some() {
            self.draft.lasting(place)?.ends.push(Ending::UserDies);
            self.here.hold = self.draft.name_of(place);
        }
        Some(())
    }

    /// Gives its place among the parts.
    fn give(&mut self, name: Option<&str>) -> Option<usize> {
        let place = self.draft.parts.len();
        let is_prone = name == Some(PRONE);
        let mut lasting = Lasting { name: name.map(str::to_owned), ..Lasting::default() };
        match self.here.subject {
            Some(subject) => {
                lasting.during = self.draft.name_of(subject);
                let Part { mut stage, mut guard, .. } = self.draft.parts[subject].clone();
                if self.here.names_stage {
                    stage = self.stage;
                }
                // It is given only where the other was, and by then there may be no room for that.
                guard.criteria.clone_from(&self.here.guard.criteria);
                self.draft.parts.push(Part { stage, guard, effect: Effect::Condition(lasting) });
            }
            None => {
                lasting.lasts = self.here.lasts.filter(|_| !is_prone);
                self.here.has_idle_duration &= is_prone;
                // "Grappled and restrained" is one hold, and one escape ends it.
                let grip = self.condition_named(GRAPPLED).filter(|&at| at >= self.here.told_from);
                lasting.during = grip.filter(|_| name == Some(RESTRAINED)).map(|_| GRAPPLED.into());
                lasting.during = lasting.during.or(self.here.hold.clone().filter(|_| !is_prone));
                self.add(Effect::Condition(lasting))?;
            }
        }
        if !is_prone {
            self.here.open.push(place);
        }
        Some(place)
    }

    /// The condition that the sentence is about, or else a new one, named after the action.
    fn bearer_place(&mut self) -> Option<usize> {
        match self.here.subject.or(self.here.open.last().copied()) {
            Some(place) => Some(place),
            None => self.give(None),
        }
    }

    pub fn bearer(&mut self) -> Option<&mut Lasting> {
        let place = self.bearer_place()?;
        self.draft.lasting(place)
    }

    pub fn last_condition(&self) -> Option<usize> {
        let is_lasting = |own: &Lasting| own.name.as_deref() != Some(PRONE);
        self.draft.parts.iter().rposition(|part| part.condition().is_some_and(is_lasting))
    }

    pub fn condition_named(&self, name: &str) -> Option<usize> {
        let is_named = |lasting: &Lasting| lasting.name.as_deref() == Some(name);
        self.draft.parts.iter().rposition(|part| part.condition().is_some_and(is_named))
    }

    /// The condition that a clause names by a word of the rules, or by one such as "weakened".
    fn meant_by(&self, clause: &Clause<Outcome>) -> Option<usize> {
        let name = ["condition", "ailment", "state", "mark"].iter().find_map(|of| clause.key(of));
        match name {
            Some(name) => self.condition_named(name),
            None if self.is_lost => None,
            None => self.draft.parts[..self.here.clause_from].iter().rposition(Part::is_root),
        }
    }

    /// "While poisoned": it ends the conditions just before it, or is the subject of what follows.
    pub fn tie(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        if clause.key("cured").is_some() && self.meant_by(clause).is_none() {
            self.imply(clause.key("ailment")?);
        }
        let anchor = self.meant_by(clause);
        self.here.tells_end |= anchor.is_none() && !self.here.open.is_empty();
        let anchor = anchor?;
        let name = self.draft.name_of(anchor);
        for place in std::mem::take(&mut self.here.open) {
            if place > anchor {
                self.draft.lasting(place)?.during.clone_from(&name);
            }
        }
        self.here.subject = Some(anchor);
        Some(())
    }

    fn recur(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        // Damage that is "ongoing" comes at the end of its victim's turns.
        let occasion = clause.occasion().unwrap_or(Occasion::TurnEnd);
        if let Some(wound) = clause.key("state") {
            self.give(Some(wound))?;
        }
        let last = self.draft.parts.iter().rposition(Part::is_root);
        let last = last.filter(|_| !self.is_lost && clause.occasion().is_some());
        if self.here.subject.is_none() && !self.here.is_played && !self.here.names_stage {
            self.here.subject = last;
        }
        if clause.occasion().is_none() {
            self.here.open.clear();
        }
        self.bearer()?.on.push((occasion, vec![Effect::Damage(clause.damage())]));
        Some(())
    }

    fn change(&mut self, to: Vec<Rolls>, change: Change, once: bool) -> Option<()> {
        // One that is spent by a roll must not take another condition with it.
        let place = if once { self.give(None)? } else { self.bearer_place()? };
        self.draft.lasting(place)?.rolls.push(RollChange { to, change, once });
        Some(())
    }

    fn escape(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let checks = [clause.names("skill"), clause.names("ability")];
        let escape_with = checks.into_iter().find(|names| !names.is_empty()).unwrap_or_default();
        let place = match escape_with.is_empty() {
            true => self.condition_named(GRAPPLED).or(self.last_condition())?,
            false => self.here.subject.or(self.draft.parts.iter().rposition(Part::is_root))?,
        };
        self.has_other_roll |= !escape_with.is_empty();
        self.here.open.retain(|&open| open != place);
        let lasting = self.draft.lasting(place)?;
        lasting.escape = Some(clause.number()?);
        lasting.escape_with = escape_with;
        Some(())
    }

    fn last(&mut self, lasts: Lasts) {
        let own = self.draft.parts.get_mut(self.here.clause_from..).and_then(<[_]>::last_mut);
        if let Some(Part { effect: Effect::Drain(drain), .. }) = own {
            drain.lasts = Some(lasts);
            return;
        }
        if self.here.open.is_empty() {
            self.here.lasts = Some(lasts);
            self.here.has_idle_duration = true;
        }
        for place in std::mem::take(&mut self.here.open) {
            if let Some(lasting) = self.draft.lasting(place) {
                lasting.lasts = Some(lasts);
            }
        }
    }

    fn all_last(&mut self, lasts: Lasts) -> Option<()> {
        let stage = self.draft.parts[self.last_condition()?].stage;
        let mut has_any = false;
        for part in self.draft.parts.iter_mut().filter(|own| own.stage == stage && own.is_root()) {
            if let Effect::Condition(lasting @ Lasting { lasts: None, .. }) = &mut part.effect {
                lasting.lasts = Some(lasts);
                has_any = true;
            }
        }
        self.here.tells_end = true;
        has_any.then_some(())
    }

    fn end(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let place = match clause.key("ailment") {
            Some(name) => self.condition_named(name)?,
            None => self.last_condition().filter(|_| !self.is_lost)?,
        };
        self.here.tells_end = true;
        self.draft.lasting(place)?.ends.push(clause.ending()?);
        Some(())
    }

    fn is_repeated(&mut self) -> bool {
        let repeats = |save: &SavingThrow| save.repeat || save.repeat_at_start;
        self.draft.save().is_some_and(|save| repeats(save) || save.repeat_on_damage)
            || self.here.is_played
    }

    fn repeat(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let is_second = self.stage == Stage::SecondFailure;
        let stage = if is_second { Stage::SecondFailure } else { Stage::Failure };
        let root = self.draft.parts.iter().position(|own| own.stage == stage && own.is_root())?;
        self.join_to(root)?;
        self.is_unclear = true;
        let is_the_saves_own = !is_second && self.draft.parts[root].guard.criteria.is_empty();
        let save = self.draft.save()?;
        match (clause.meaning, clause.occasion().unwrap_or(Occasion::TurnEnd), is_the_saves_own) {
            (Outcome::RepeatsOnDamage, _, true) => save.repeat_on_damage = true,
            (Outcome::Repeats, Occasion::TurnEnd, true) => save.repeat = true,
            (Outcome::Repeats, Occasion::TurnStart, true) => save.repeat_at_start = true,
            (Outcome::Repeats, occasion, _) => self.repeat_apart(root, occasion)?,
            (Outcome::RepeatsOnce, _, true) => {
                save.repeat = true;
                self.awaits_second_save = true;
                // It ends by that save, which must find it still there.
                self.draft.lasting(root)?.lasts.take_if(|lasts| *lasts == Lasts::NextTurn);
            }
            _ => return None,
        }
        Some(())
    }

    /// One save ends all that the failure gave for the same time.
    fn join_to(&mut self, root: usize) -> Option<()> {
        let name = self.draft.name_of(root);
        let stage = self.draft.parts[root].stage;
        let lasts = self.draft.lasting(root)?.lasts;
        for part in self.draft.parts[root + 1..].iter_mut() {
            if part.stage == stage
                && part.is_root()
                && let Effect::Condition(lasting) = &mut part.effect
                && lasting.lasts == lasts
                && lasting.escape.is_none()
            {
                lasting.during.clone_from(&name);
            }
        }
        Some(())
    }

    /// For a repeat that the save's own fields cannot hold, the condition calls for one itself.
    fn repeat_apart(&mut self, root: usize, occasion: Occasion) -> Option<()> {
        let cure = Effect::Cure(vec![self.draft.name_of(root)?]);
        let save = self.draft.save()?;
        let again = SavingThrow {
            ability: save.ability.clone(),
            dc: save.dc,
            success: vec![cure],
            ..SavingThrow::default()
        };
        self.draft.lasting(root)?.on.push((occasion, vec![Effect::Save(again)]));
        Some(())
    }

    fn immunity(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let is_at_end = clause.meaning == Outcome::ImmunityAtEnd;
        (is_at_end || self.stage == Stage::Success).then_some(())?;
        let save = self.draft.save()?;
        save.immunity = Some(clause.lasts()?);
        save.immunity_at_end = is_at_end;
        Some(())
    }
}
