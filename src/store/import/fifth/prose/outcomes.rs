//! What each clause adds to the draft. `None` means that it has no place there.

use super::clause::Clause;
use super::criteria::{self, GRAPPLED, Guard};
use super::draft::Part;
use super::language::Sentence;
use super::meanings::{Outcome, Stage};
use super::reader::Reader;
use crate::rules::fifth::effects::{Criterion, Effect, Ending, Lasting};

impl Reader {
    /// Gives where the clause ends, with whatever belongs to it.
    pub fn outcome(&mut self, sentence: &Sentence, clause: &Clause<Outcome>) -> Option<usize> {
        let quote = || sentence.quote(clause.start, clause.end);
        match clause.meaning {
            Outcome::Nothing | Outcome::Join => {}
            Outcome::Or => self.or()?,
            Outcome::User | Outcome::Hedge | Outcome::Sign => return None,
            Outcome::Until => {
                self.here.tells_end = true;
                return None;
            }
            Outcome::Hit => self.hit()?,
            Outcome::Heading(stage) => self.heading(stage)?,
            Outcome::On(stage) => self.on(stage)?,
            Outcome::If => return self.guard(sentence, clause),
            Outcome::Otherwise => self.otherwise()?,
            Outcome::Instead | Outcome::HalfInstead => return self.instead(sentence, clause),
            Outcome::Aside => self.aside(sentence, clause),
            Outcome::Remedy => {
                if self.remedy(clause).is_none() {
                    self.remind_with(self.last_condition()?, &quote());
                }
            }
            Outcome::Moves(way) => {
                if self.movement(clause, way).is_none() {
                    self.aside(sentence, clause);
                }
            }
            Outcome::Presses => {
                if self.press(sentence, clause).is_none() {
                    self.aside(sentence, clause);
                }
            }
            Outcome::OnLowSave => {
                let shortfall = self.draft.save()?.dc?.checked_sub(clause.number()?)?;
                (shortfall == 5).then_some(())?;
                self.on(Stage::FailureBy5)?;
            }
            Outcome::Spared => (self.stage == Stage::Success || self.is_unclear).then_some(())?,
            Outcome::While => self.tie(clause)?,
            _ => {
                self.effect(sentence, clause)?;
                self.here.is_played = true;
            }
        }
        Some(clause.end)
    }

    fn effect(&mut self, sentence: &Sentence, clause: &Clause<Outcome>) -> Option<()> {
        let action = &mut self.draft.action;
        match clause.meaning {
            Outcome::Half => self.half()?,
            Outcome::LateSave => self.late_save(clause)?,
            Outcome::Damage => self.damage(clause)?,
            Outcome::Drains => self.drain(clause)?,
            Outcome::DrainEnds => self.last_drain()?.ends.push(clause.ending()?),
            Outcome::DrainKills => {
                let drain = self.last_drain()?;
                if clause.key("remains").is_some() {
                    drain.if_fatal = Some(sentence.quote(clause.start, clause.end));
                }
            }
            Outcome::Leech => self.leech(clause)?,
            Outcome::Heals => self.add(Effect::Heal(clause.amount()?))?,
            Outcome::HealsUser => self.add(Effect::OnUser(vec![Effect::Heal(clause.amount()?)]))?,
            Outcome::TempHp => {
                self.add(Effect::TempHp { dice: clause.amount()?, plus: 0, lasts: None })?
            }
            Outcome::Cures => self.add(Effect::Cure(clause.names("ailment")))?,
            Outcome::Worsens => self.worsen(clause)?,
            Outcome::Releases => self.release(),
            Outcome::Dies => self.add(Effect::Die)?,
            Outcome::Drops => self.add(Effect::Drop)?,
            Outcome::Stable => self.add(Effect::Stabilize)?,
            Outcome::GrapplesInstead => self.grapple_instead(clause)?,
            Outcome::Vanishes => self.vanish(clause)?,
            Outcome::Parry => {
                action.parry = Some(clause.number()?);
                action.ranged = !clause.keys("reach").contains(&"melee");
            }
            Outcome::Magical => action.magical = true,
            Outcome::OnceARound => action.once_a_round = true,
            Outcome::Uses => self.uses(clause)?,
            Outcome::HoldsAtMost => self.hold_at_most(clause)?,
            Outcome::ChangesPlane => self.change_plane()?,
            Outcome::StaysApart => {
                matches!(self.draft.parts.last()?.effect, Effect::OnUser(_)).then_some(())?
            }
            Outcome::Regurgitates => self.regurgitate(clause)?,
            Outcome::LeavesCorpse => self.leave_corpse(clause)?,
            Outcome::FollowsUp => self.follow_up(sentence, clause)?,
            Outcome::Hastens => self.hasten(sentence, clause)?,
            Outcome::UntilCured => self.last_until_cured(clause)?,
            Outcome::Festers => self.fester(clause)?,
            Outcome::CuredOnSuccess => self.cure_on_success(clause)?,
            Outcome::DrainLastsWith => self.drain_during(clause)?,
            Outcome::Widens => self.widen(clause)?,
            _ => self.lasting_effect(clause, || sentence.quote(clause.start, clause.end))?,
        }
        Some(())
    }

    /// Adds an effect that happens once.
    pub fn add(&mut self, effect: Effect) -> Option<()> {
        let is_placed = !self.is_unclear && self.here.subject.is_none();
        let part = Part { stage: self.stage, guard: self.here.guard.clone(), effect };
        is_placed.then(|| self.draft.parts.push(part))
    }

    /// It is understood only straight after a save. Elsewhere it offers what no wording holds.
    fn or(&mut self) -> Option<()> {
        let last = self.draft.parts.last()?;
        matches!(last.effect, Effect::Save(_)).then_some(())
    }

    fn hit(&mut self) -> Option<()> {
        let has_attack = self.draft.action.hit.is_some() || self.draft.uses.len() == 1;
        self.is_unclear = false;
        (has_attack && !self.draft.has_save()).then_some(())
    }

    fn heading(&mut self, stage: Stage) -> Option<()> {
        let save = self.draft.save()?;
        if stage == Stage::SecondFailure && !save.repeat || self.has_other_heading {
            return None;
        }
        self.has_other_roll = false;
        self.has_headings = true;
        self.enter(stage);
        Some(())
    }

    fn on(&mut self, stage: Stage) -> Option<()> {
        let is_repeated = self.draft.save()?.repeat;
        if self.has_other_roll {
            return None;
        }
        let is_trailing = self.draft.parts.len() > self.here.clause_from;
        let is_told = self.draft.parts.iter().any(|part| part.stage == stage);
        match stage {
            // What was skipped may have called for the save again.
            _ if self.is_lost && is_told => return None,
            Stage::Failure if self.awaits_second_save => self.fail_again(),
            Stage::Failure if self.here.names_stage && self.stage == stage => {}
            // "The target takes 7 damage on a failure", in a sentence of its own.
            Stage::Failure if is_trailing && self.stage == stage => self.here.names_stage = true,
            Stage::Failure if is_repeated => return None,
            _ if is_trailing => return None,
            _ => self.enter(stage),
        }
        Some(())
    }

    /// In "becoming petrified on a failure", what was just told takes the first condition's place.
    fn fail_again(&mut self) {
        for part in self.draft.parts.iter_mut().skip(self.here.clause_from) {
            part.stage = Stage::SecondFailure;
            if let Effect::Condition(lasting) = &mut part.effect {
                lasting.during = None;
            }
        }
        self.enter(Stage::SecondFailure);
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.is_unclear = false;
        self.is_lost = false;
        self.here.names_stage = true;
        self.here.subject = None;
        self.here.open.clear();
        if self.here.is_played {
            self.here.guard = Guard::default();
        }
    }

    /// An "if" straight after an effect is about that effect. Any other is about what follows.
    fn guard(&mut self, sentence: &Sentence, clause: &Clause<Outcome>) -> Option<usize> {
        let given = self.draft.parts.get_mut(self.here.clause_from..)?;
        let is_trailing = !given.is_empty();
        let (guard, end) = criteria::guard(sentence, clause.end, is_trailing)?;
        for part in given {
            part.guard.add(&guard);
        }
        if !is_trailing {
            // Such a test would have to be made at each turn, or be about a clause that is closed.
            let is_last = end == sentence.end();
            if self.here.subject.is_some() || is_last {
                return None;
            }
            self.here.guard.add(&guard);
            self.follow(&guard);
            self.last_guard = guard;
        }
        Some(end)
    }

    /// A run-up is a part of the hit. "If this brings it to 0 HP" holds wherever there was damage.
    fn follow(&mut self, guard: &Guard) {
        if guard.way.is_some() && self.draft.action.hit.is_some() && !self.here.names_stage {
            self.stage = Stage::Direct;
            self.is_unclear = false;
        }
        if guard.criteria.contains(&Criterion::HpAtMost(0)) && !self.is_lost {
            self.stage = self.stage_of_damage();
            self.is_unclear = false;
        }
    }

    fn otherwise(&mut self) -> Option<()> {
        if self.or().is_some() {
            return Some(());
        }
        self.here.guard = self.last_guard.opposite()?;
        self.is_unclear = false;
        (!self.is_lost).then_some(())
    }

    fn grapple_instead(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let way = clause.key("grip")?;
        for part in &mut self.draft.parts {
            part.guard.not_in.push(way);
        }
        let name = Some(GRAPPLED.into());
        self.add(Effect::Condition(Lasting {
            name,
            escape: clause.number(),
            ..Lasting::default()
        }))?;
        self.draft.parts.last_mut()?.guard.way = Some(way);
        Some(())
    }

    fn worsen(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        self.awaits_second_save.then_some(())?;
        self.enter(Stage::SecondFailure);
        let name = Some(clause.key("condition")?.into());
        self.add(Effect::Condition(Lasting { name, ..Lasting::default() }))
    }

    fn release(&mut self) {
        let effect = Effect::Cure(vec![GRAPPLED.into()]);
        self.draft.parts.push(Part { stage: self.stage, guard: self.here.guard.clone(), effect });
    }

    fn vanish(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        self.draft.action.held = true;
        self.add(Effect::OwnCondition(Lasting {
            name: Some("Invisible".into()),
            lasts: clause.lasts(),
            ends: vec![Ending::Acts],
            ..Lasting::default()
        }))
    }

    fn uses(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let is_first = !self.draft.has_roll() && self.draft.uses.is_empty() && !self.is_unclear;
        (is_first && self.here.guard == Guard::default()).then_some(())?;
        self.draft.uses = clause.actions();
        self.need_hold(clause);
        self.draft.needs.extend(clause.names("condition").into_iter().map(Criterion::Bears));
        Some(())
    }

    /// "…a Medium or smaller target that it is grappling".
    pub fn need_hold(&mut self, clause: &Clause<Outcome>) {
        self.draft.needs.extend(clause.size().map(Criterion::SizeAtMost));
        self.draft.needs.extend(clause.key("held").map(|_| criteria::grappled_by_user()));
    }

    /// "It can't bite another" bars the attack. "Each claw holds one" bars only the grip.
    fn hold_at_most(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let name = clause.key("state").unwrap_or(GRAPPLED);
        let place = self.condition_named(name)?;
        let has_room = criteria::has_room(name, clause.count().unwrap_or(1));
        if clause.key("barred").is_some() {
            let is_held = Criterion::BearsFromUser(name.into());
            self.draft.needs.push(Criterion::Any(vec![is_held, has_room]));
        } else {
            self.draft.parts[place].guard.criteria.push(has_room);
        }
        Some(())
    }
}
