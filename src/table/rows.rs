//! A step's lines of the log, folded to one row a blow.

use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Chip, Fact, Landing, LogLine, Named, Tone};
use crate::world::{CreatureId, Life, Seconds};

#[derive(Clone, Debug)]
pub struct Row {
    pub second: Seconds,
    /// Whose blow it is, under the name that it had. With `None`, `what` is a whole line of the log.
    pub actor: Option<(CreatureId, String)>,
    pub what: Chip,
    /// How it went: `hits for 4`.
    pub result: Vec<Chip>,
    /// The HP of those it reached: `28 → 24`.
    pub hp: Vec<Chip>,
    /// Who fell by it, and the effects that it gave.
    pub aftermath: Vec<Chip>,
    pub begins_turn: bool,
}

/// A blow whose lines are being gathered.
struct Blow<'a> {
    /// Its place among the rows.
    place: usize,
    what: &'a Arg,
    landing: Landing,
    facts: Vec<Fact<'a>>,
    working: Vec<Row>,
}

pub fn rows_of(state: &State, lines: &[LogLine]) -> Vec<Row> {
    let facts: Vec<_> = lines.iter().map(|line| state.ruleset.fact(line.message())).collect();
    let has_blow = facts.iter().any(|fact| matches!(fact, Some(Fact::Landed { .. })));
    let has_fall = facts.iter().any(|fact| matches!(fact, Some(Fact::LifeChanged { .. })));
    let mut rows = Vec::new();
    let mut blows: Vec<Blow> = Vec::new();
    let mut working = Vec::new();
    for (line, fact) in lines.iter().zip(facts) {
        match fact {
            Some(Fact::Routine) => {}
            Some(Fact::Interrupted) if has_fall => {}
            Some(Fact::Working) if has_blow => working.push(Row::of_line(state, line, fact)),
            Some(Fact::Landed { who, what, landing }) => {
                let mut working = std::mem::take(&mut working);
                working.retain(|_| state.is_party(who.id));
                blows.push(Blow { place: rows.len(), what, landing, facts: Vec::new(), working });
                let what = Tone::Plain.chip(Message::plain(what.clone()));
                let actor = Some((who.id, who.name.to_owned()));
                rows.push(Row { actor, what, ..Row::of_line(state, line, fact) });
            }
            _ => match fact.and_then(|fact| Some((fact, cause_of(fact, &blows)?))) {
                Some((fact, place)) => blows[place].facts.push(fact),
                None => rows.push(Row::of_line(state, line, fact)),
            },
        }
    }
    for blow in blows.into_iter().rev() {
        blow.sum_up(state, &mut rows[blow.place]);
        // With nothing else to show for it, the points of a player's Test are its result.
        if blow.facts.is_empty() && matches!(blow.landing, Landing::Succeeded | Landing::Failed) {
            rows.splice(blow.place..blow.place, blow.working);
        }
    }
    rows
}

/// The creature that a blow has done something to, by this fact.
fn victim(fact: Fact) -> Option<CreatureId> {
    match fact {
        Fact::Harmed { who, .. }
        | Fact::Healed { who, .. }
        | Fact::Affected { who, .. }
        | Fact::LifeChanged { who, .. } => Some(who.id),
        _ => None,
    }
}

/// The place of the latest blow that was aimed at a fact's victim, else of the latest.
fn cause_of(fact: Fact, blows: &[Blow]) -> Option<usize> {
    let victim = victim(fact)?;
    blows.iter().rposition(|blow| blow.aims_at(victim)).or(blows.len().checked_sub(1))
}

impl Row {
    fn of_line(state: &State, line: &LogLine, fact: Option<Fact>) -> Self {
        let tone = match fact {
            Some(Fact::LifeChanged { who, from, to }) => tone_of_fall(state, who, from, to),
            _ => Tone::Plain,
        };
        Self {
            second: line.second(),
            actor: None,
            what: tone.chip(line.message().clone()),
            result: Vec::new(),
            hp: Vec::new(),
            aftermath: Vec::new(),
            begins_turn: fact == Some(Fact::TurnBegan),
        }
    }
}

fn tone_of_fall(state: &State, who: Named, from: Life, to: Life) -> Tone {
    match state.is_party(who.id) {
        true if to > from => Tone::Danger,
        true => Tone::Good,
        false => Tone::Plain,
    }
}

impl Blow<'_> {
    fn aims_at(&self, creature: CreatureId) -> bool {
        self.what.names(&|id| id == creature.0)
    }

    fn sum_up(&self, state: &State, row: &mut Row) {
        let mut reached: Vec<_> = self.facts.iter().filter_map(|&fact| victim(fact)).collect();
        reached.dedup();
        // The row names a lone target already.
        let is_named = matches!(reached[..], [only] if self.aims_at(only) && !self.what.names(&|id| id != only.0));
        let about = |who: Named, text: Message| match is_named {
            true => text,
            false => msg!("row-about", who = Arg::Who(who.id.0, who.name.to_owned()), what = text),
        };
        let mut dealt = Vec::new();
        let mut heals = false;
        for &fact in &self.facts {
            match fact {
                Fact::Harmed { who, amount, from, to, .. }
                | Fact::Healed { who, amount, from, to } => {
                    heals |= dealt.is_empty() && matches!(fact, Fact::Healed { .. });
                    dealt.push((who, amount));
                    row.hp.push(Tone::Quiet.chip(about(who, msg!("row-hp", from = from, to = to))));
                }
                Fact::Affected { who, effect } => {
                    row.aftermath
                        .push(Tone::Effect.chip(about(who, Message::plain(effect.clone()))));
                }
                Fact::LifeChanged { who, from, to } => {
                    let text = msg!(
                        "row-life",
                        life = to.word(),
                        hero = state.is_party(who.id),
                        from = from.word()
                    );
                    row.aftermath.push(tone_of_fall(state, who, from, to).chip(about(who, text)));
                }
                _ => {}
            }
        }
        let amount = amounts(&dealt);
        row.result.push(match (self.landing, dealt.is_empty()) {
            (_, false) if heals => Tone::Good.chip(msg!("row-heals", amount = amount)),
            (Landing::Critical, false) => Tone::Warning.chip(msg!("row-critical", amount = amount)),
            (_, false) => Tone::Plain.chip(msg!("row-hits", amount = amount)),
            (Landing::Succeeded | Landing::Critical, _) => Tone::Plain.chip(msg!("row-succeeds")),
            (Landing::Missed, _) => Tone::Quiet.chip(msg!("row-misses")),
            (Landing::Failed, _) => Tone::Quiet.chip(msg!("row-fails")),
            (Landing::ReachedNobody, _) => Tone::Quiet.chip(msg!("row-nobody")),
        });
    }
}

/// What each took: `7, 7` for one creature, `20 each`, or `20 (Ann, Bo), 10 (Cy)`.
fn amounts(dealt: &[(Named, i64)]) -> Arg {
    if dealt.windows(2).all(|pair| pair[0].0.id == pair[1].0.id) {
        return Arg::list(dealt.iter().map(|&(_, amount)| amount));
    }
    let totals = grouped(dealt.iter().copied());
    let by_total = grouped(totals.into_iter().map(|(who, parts)| (parts.iter().sum::<i64>(), who)));
    if let [(amount, _)] = by_total[..] {
        return msg!("row-each", amount = amount).into();
    }
    Arg::list(by_total.into_iter().map(|(amount, takers)| {
        let names = takers.into_iter().map(|who| Arg::Who(who.id.0, who.name.to_owned()));
        msg!("row-share", amount = amount, who = Arg::list(names))
    }))
}

/// The values of each key, in the order in which the keys first come.
fn grouped<K: PartialEq, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(own, _)| *own == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::rows_of;
    use crate::game::Request;
    use crate::rules::Ruleset;
    use crate::store::Shelves;
    use crate::testing::{Playtest, english};

    fn result_of_fireball(saves: &str) -> String {
        let mut game = Playtest::with(Ruleset::Fifth, Shelves::new(None));
        game.play("add Ada party hp 9 spell_dc 12\nadd Rat x4 hp 50");
        game.play(&format!("cast Ada Fireball free on foes dice {saves}"));
        let record = game.session.issue(&Request::scripted("resolve 20")).unwrap().record;
        english(&rows_of(game.state(), &record.log)[0].result[0].text)
    }

    #[test]
    fn an_areas_row_says_who_took_what() {
        assert_eq!(result_of_fireball("1 1 20 1"), "hits for 20 (Rat 1, Rat 2, Rat 4), 10 (Rat 3)");
        assert_eq!(result_of_fireball("1 1 1 1"), "hits for 20 each");
    }
}
