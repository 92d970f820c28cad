//! A Multiattack: each routine that it offers, step by step.

use super::clause::Clause;
use super::frames;
use super::language::{Language, Sentence};
use super::matching::Names;
use super::meanings::{Frame, Routine};
use super::words;
use crate::rules::fifth::effects::{Effect, FollowUp};
use crate::rules::fifth::sheet::{Action, Sheet, Step};
use crate::rules::fifth::traits::{Rule, When};

/// More than these are left to the GM.
const ROUTINES: usize = 12;
const STEPS: usize = 12;
const SENTENCES: usize = 12;

/// Puts the routines on the sheet, and what is left to the GM on the Multiattack that says it.
pub fn read(multiattacks: &mut [Action], actions: &[Action], names: &Names, sheet: &mut Sheet) {
    let mut routines: Vec<Vec<Step>> = Vec::new();
    for multiattack in multiattacks {
        let language = Language::of(&multiattack.text);
        let mut plan = Plan { actions, traits: &sheet.traits, ..Plan::default() };
        for (place, sentence) in words::sentences(&multiattack.text).into_iter().enumerate() {
            match place < SENTENCES {
                true => plan.read(&Sentence::new(sentence, language, names)),
                false => plan.unread.push(sentence.to_owned()),
            }
        }
        plan.routines.retain(|routine| !routine.is_empty());
        if plan.routines.is_empty() {
            plan.unread = vec![multiattack.text.clone()];
        }
        if plan.unread.is_empty() {
            multiattack.rules = vec![Rule::Included];
        } else {
            multiattack.effects = vec![Effect::Reminder(plan.unread.join(" "))];
            multiattack.rules = vec![Rule::Reminder(When::TurnStart)];
        }
        for (first, action) in plan.follow_ups {
            for own in sheet.actions.iter_mut().filter(|own| own.name == first) {
                own.effects
                    .push(Effect::FollowUp(FollowUp { action: action.clone(), bonus: false }));
            }
        }
        for routine in plan.routines {
            if !routines.contains(&routine) && routines.len() < ROUTINES {
                routines.push(routine);
            }
        }
    }
    let is_fixed = |step: &Step| step.of.len() == 1 && !step.or_spell;
    match &routines[..] {
        [] => {}
        [only] if only.iter().all(is_fixed) => {
            sheet.multiattack = only.iter().map(|step| (step.of.concat(), step.times)).collect()
        }
        _ => sheet.multiattacks = routines,
    }
}

#[derive(Clone, Default)]
struct Plan<'a> {
    actions: &'a [Action],
    traits: &'a [Action],
    /// The last is the one under way.
    routines: Vec<Vec<Step>>,
    /// The steps of earlier sentences, which this one's routines all start with.
    opener: Vec<Step>,
    total: Option<Total>,
    /// How many steps have followed each other with no "and", as in "A, B, or C".
    listed: usize,
    /// Some sources make a creature of each of a shapechanger's forms, with the text of them all.
    speaks_of_forms: bool,
    /// Whether the routine under way is that of another form.
    is_void: bool,
    /// Attacks, each with the one that its hit earns.
    follow_ups: Vec<(String, String)>,
    unread: Vec<String>,
}

/// "Three melee attacks".
#[derive(Clone)]
struct Total {
    times: u8,
    /// Those that they may be, if the text names none.
    among: Vec<String>,
    /// How many the steps after it add up to.
    named: u8,
}

impl Plan<'_> {
    fn read(&mut self, sentence: &Sentence) {
        self.opener = self.routines.last().cloned().unwrap_or_default();
        self.listed = 0;
        let clauses = sentence.clauses(&sentence.language.routines, 0);
        self.speaks_of_forms = clauses.iter().any(|clause| clause.key("form").is_some());
        let before = self.clone();
        let mut whole = (self.clone(), 0);
        let mut at = 0;
        while at < sentence.end() {
            let clause = sentence.clause(&sentence.language.routines, at);
            let starts_anew = |own: &Clause<_>| matches!(own.meaning, Routine::And | Routine::Or);
            if clause.as_ref().is_some_and(starts_anew) {
                whole = (self.clone(), at);
            }
            match clause.filter(|clause| self.add(sentence, clause).is_some()) {
                Some(clause) => at = clause.end,
                None => {
                    *self = whole.0;
                    self.unread.push(sentence.quote(whole.1, sentence.end()));
                    break;
                }
            }
        }
        let is_too_long = self.routines.iter().any(|routine| routine.len() > STEPS);
        if self.close_total().is_none() || is_too_long || self.routines.len() > ROUTINES {
            *self = before;
            self.unread.push(sentence.text.to_owned());
        }
    }

    fn add(&mut self, sentence: &Sentence, clause: &Clause<Routine>) -> Option<()> {
        let named = self.names(clause.actions());
        match clause.meaning {
            Routine::Nothing => {}
            Routine::And => self.listed = 0,
            Routine::Or => self.start_another(clause.start == 0)?,
            Routine::Aside => self.unread.push(sentence.quote(clause.start, clause.end)),
            Routine::Total => self.open_total(clause)?,
            Routine::Among => self.total.as_mut()?.among = named,
            Routine::Step => self.step(Step {
                of: named,
                times: clause.count().unwrap_or(1),
                or_spell: clause.key("spell").is_some(),
            }),
            Routine::Absent => self.is_void = self.speaks_of_forms.then_some(true)?,
            Routine::Heads => {
                let heads =
                    self.traits.iter().find_map(|own| frames::find(&own.text, Frame::Heads));
                self.step(Step { of: named, times: heads?.count()?, or_spell: false });
                self.unread.push(sentence.text.to_owned());
            }
            Routine::Never => self.total.as_mut()?.among.retain(|name| !named.contains(name)),
            Routine::OnlyOne => self.only_one(&named)?,
            Routine::OnlyOneAbsent => {
                // It is then an attack of another of its forms.
                let changes = |own: &Action| frames::find(&own.text, Frame::Shapechanger).is_some();
                if !self.traits.iter().any(changes) {
                    self.unread.push(sentence.quote(clause.start, clause.end));
                }
            }
            Routine::IfItHits => self.follow_up(&named)?,
            Routine::Different => self.each_different()?,
            Routine::Replace | Routine::InPlaceOf => self.replace(clause)?,
        }
        Some(())
    }

    fn names(&self, places: Vec<usize>) -> Vec<String> {
        places.into_iter().map(|place| self.actions[place].name.clone()).collect()
    }

    fn push(&mut self, step: Step) {
        match self.routines.last_mut() {
            Some(routine) => routine.push(step),
            None => self.routines.push(vec![step]),
        }
    }

    fn step(&mut self, step: Step) {
        if let Some(total) = &mut self.total {
            // "Two attacks and a roar": what is no attack, or follows a full count, is on top of it.
            if self.listed == 0 && total.named == 0 || total.named >= total.times {
                self.close_total();
            } else {
                total.named = total.named.saturating_add(step.times);
            }
        }
        self.listed += 1;
        self.push(step);
    }

    fn open_total(&mut self, clause: &Clause<Routine>) -> Option<()> {
        self.close_total()?;
        let reach = clause.key("reach");
        let fits = |action: &&Action| match reach {
            Some("melee") => !action.ranged,
            Some(_) => action.ranged || frames::find(&action.text, Frame::Thrown).is_some(),
            None => true,
        };
        let is_free = |action: &&Action| action.limit.is_none() && !action.bonus;
        let attacks = self.actions.iter().filter(|action| action.hit.is_some());
        let mut among: Vec<_> = attacks.filter(fits).filter(is_free).collect();
        // A caster who "attacks twice" does so with its weapons, if it has any.
        if among.iter().any(|attack| !attack.magical) {
            among.retain(|attack| !attack.magical);
        }
        let among = among.into_iter().map(|attack| attack.name.clone()).collect();
        self.total = Some(Total { times: clause.count()?, among, named: 0 });
        self.listed += 1;
        Some(())
    }

    /// Makes a step of a total whose attacks were not named. Those that were must add up to it.
    fn close_total(&mut self) -> Option<()> {
        if std::mem::take(&mut self.is_void) {
            self.total = None;
            self.listed = 0;
            self.routines.last_mut().map(Vec::clear);
        }
        match self.total.take() {
            None => Some(()),
            Some(Total { named: 0, among, .. }) if among.is_empty() => None,
            Some(Total { named: 0, among, times }) => {
                self.push(Step { of: among, times, or_spell: false });
                Some(())
            }
            Some(total) => (total.named == total.times).then_some(()),
        }
    }

    fn start_another(&mut self, starts_sentence: bool) -> Option<()> {
        let had_total = self.total.is_some();
        self.close_total()?;
        if starts_sentence {
            self.opener.clear();
        }
        // "Two claws, two axes, or two knives" are three routines.
        if !had_total && self.listed > 1 {
            let mut start = self.routines.pop()?;
            for step in start.split_off(start.len().checked_sub(self.listed)?) {
                self.routines.push([&start[..], &[step]].concat());
            }
        }
        self.routines.push(self.opener.clone());
        self.listed = 0;
        Some(())
    }

    fn follow_up(&mut self, named: &[String]) -> Option<()> {
        let [routine] = &self.routines[..] else { return None };
        let [Step { of, times: 1, .. }] = &routine[..] else { return None };
        let ([first], [second]) = (&of[..], named) else { return None };
        (first != second).then(|| self.follow_ups.push((first.clone(), second.clone())))
    }

    fn only_one(&mut self, limited: &[String]) -> Option<()> {
        let Total { times, among, .. } = self.total.take()?;
        let free: Vec<_> = among.into_iter().filter(|name| !limited.contains(name)).collect();
        if !free.is_empty() && times > 1 {
            self.push(Step { of: free.clone(), times: times - 1, or_spell: false });
        }
        self.push(Step { of: [&free, limited].concat(), ..Step::default() });
        Some(())
    }

    /// A step for each attack, with a share of the weapons that no other step has.
    fn each_different(&mut self) -> Option<()> {
        let Total { times: 2, among, .. } = self.total.take()? else { return None };
        let start = self.routines.pop().unwrap_or_default();
        for place in 1..among.len() {
            let first = Step { of: vec![among[place - 1].clone()], ..Step::default() };
            let second = Step { of: among[place..].to_vec(), ..Step::default() };
            self.routines.push([&start[..], &[first, second]].concat());
        }
        (among.len() > 1).then_some(())
    }

    fn replace(&mut self, clause: &Clause<Routine>) -> Option<()> {
        self.close_total()?;
        let (before, after) = clause.actions_around("swap");
        let (given_up, taken) = match clause.meaning {
            Routine::Replace => (self.names(before), self.names(after)),
            _ => (self.names(after), self.names(before)),
        };
        let swap = Swap {
            taken,
            or_spell: clause.key("spell").is_some(),
            count: clause.key("any").is_none().then(|| clause.count().unwrap_or(1)),
        };
        let is_attack = |name: &String| {
            self.actions.iter().any(|action| action.name == *name && action.hit.is_some())
        };
        let may_go = |step: &Step| match given_up.is_empty() {
            true => step.of.iter().any(is_attack),
            false => step.of.iter().any(|name| given_up.contains(name)),
        };
        let routines = self.routines.iter().flat_map(|routine| swap.made_in(routine, &may_go));
        let routines: Vec<_> = routines.collect();
        (routines != self.routines && routines.len() <= ROUTINES).then(|| self.routines = routines)
    }
}

/// What may stand in for some attacks.
struct Swap {
    taken: Vec<String>,
    or_spell: bool,
    /// How many attacks one use of it stands for. With none, it stands for each of any number.
    count: Option<u8>,
}

impl Swap {
    fn widened(&self, step: &Step, times: u8) -> Step {
        let more = self.taken.iter().filter(|name| !step.of.contains(name));
        let of = step.of.iter().chain(more).cloned().collect();
        Step { of, times, or_spell: step.or_spell || self.or_spell }
    }

    /// The routines that one becomes.
    fn made_in(&self, routine: &[Step], may_go: &dyn Fn(&Step) -> bool) -> Vec<Vec<Step>> {
        let Some(count) = self.count else {
            let widen = |step: &Step| match may_go(step) {
                true => self.widened(step, step.times),
                false => step.clone(),
            };
            return vec![routine.iter().map(widen).collect()];
        };
        let mut routines = Vec::new();
        for (place, step) in routine.iter().enumerate() {
            if may_go(step) && step.times >= count {
                let stand_in = self.widened(if count == 1 { step } else { &NO_STEP }, 1);
                let rest = Step { times: step.times - count, ..step.clone() };
                let mut changed = routine.to_vec();
                changed.splice(place..=place, [rest, stand_in]);
                changed.retain(|step| step.times > 0);
                routines.push(changed);
            }
        }
        if count > 1 || routines.is_empty() {
            routines.insert(0, routine.to_vec());
        }
        routines
    }
}

static NO_STEP: Step = Step { of: Vec::new(), times: 0, or_spell: false };
