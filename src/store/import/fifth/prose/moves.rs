//! The clauses that move a creature, or put it where others cannot reach it.

use super::clause::Clause;
use super::draft::{PRONE, Part};
use super::meanings::Outcome;
use super::reader::Reader;
use crate::rules::fifth::effects::{
    Branch, Criterion, Effect, Ending, Lasting, Movement, Occasion, Place, SavingThrow, Way,
};

impl Reader {
    pub fn movement(&mut self, clause: &Clause<Outcome>, way: Way) -> Option<()> {
        let effect = Effect::Move(Movement { way, feet: clause.feet()? });
        if way == Way::Teleport {
            // After a roll, it would hang on that roll's outcome.
            (!self.draft.has_roll() && self.draft.uses.is_empty()).then_some(())?;
            self.add(Effect::OnUser(vec![effect]))?;
        } else {
            self.add(effect)?;
            self.need_hold(clause);
        }
        self.here.is_played = true;
        Some(())
    }

    /// The same action leads there and back.
    pub fn change_plane(&mut self) -> Option<()> {
        let name = Some(self.draft.action.name.clone()).filter(|name| !name.is_empty())?;
        let ethereal = Lasting { place: Some(Place::Ethereal), ..Lasting::default() };
        self.add(Effect::OnUser(vec![Effect::If(Branch {
            when: Criterion::Bears(name.clone()),
            then: vec![Effect::Cure(vec![name])],
            otherwise: vec![Effect::Condition(ethereal)],
        })]))
    }

    /// The place of the state in which the user keeps its target with its own body.
    fn swallowed(&self) -> Option<usize> {
        let is_kept = |own: &Lasting| own.during.is_none() && own.ends.contains(&Ending::UserDies);
        self.draft.parts.iter().rposition(|part: &Part| part.condition().is_some_and(is_kept))
    }

    pub fn enclose(&mut self) -> Option<()> {
        self.draft.lasting(self.swallowed()?)?.place = Some(Place::InsideUser);
        Some(())
    }

    pub fn regurgitate(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let place = self.swallowed()?;
        let damage = clause.number()?.try_into().ok()?;
        let save = SavingThrow {
            ability: clause.key("ability")?.to_owned(),
            dc: Some(clause.numbers().nth(1)?),
            failure: vec![Effect::Release(self.draft.name_of(place)?)],
            ..SavingThrow::default()
        };
        let lasting = self.draft.lasting(place)?;
        lasting.on.push((Occasion::BearerDeals(damage), vec![Effect::Save(save)]));
        end_prone(lasting);
        Some(())
    }

    /// Whoever is down counts as unconscious, and so do the dead.
    pub fn leave_corpse(&mut self, clause: &Clause<Outcome>) -> Option<()> {
        let crawl = Effect::If(Branch {
            when: Criterion::User(Box::new(Criterion::Bears("Unconscious".into()))),
            then: vec![Effect::Move(Movement { way: Way::Crawl, feet: clause.feet()? })],
            otherwise: Vec::new(),
        });
        let lasting = self.draft.lasting(self.swallowed()?)?;
        end_prone(lasting);
        lasting.on.push((Occasion::Ends, vec![crawl]));
        Some(())
    }
}

fn end_prone(lasting: &mut Lasting) {
    let prone = Lasting { name: Some(PRONE.into()), ..Lasting::default() };
    let fall = (Occasion::Ends, vec![Effect::Condition(prone)]);
    if !lasting.on.contains(&fall) {
        lasting.on.push(fall);
    }
}
