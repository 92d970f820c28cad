//! Fifth edition: rounds and turns, typed damage, death saves and rests, with the warlock class.

pub mod sheet;

pub use sheet::Sheet;

use crate::rules::kit::{self, *};
use crate::rules::turns;

pub struct Fifth;
pub const RULES: Fifth = Fifth;

tasks!();
matters!();

rows! {
    pub struct Tables, TablesChange {
        Sheet sheets: Table<CreatureId, Sheet>,
    }
}

impl Rules for Fifth {
    fn id(&self) -> &'static str {
        "5e"
    }

    fn commands(&self) -> Vec<Command> {
        turns::commands()
    }

    fn jobs(&self) -> Vec<Job> {
        turns::jobs()
    }
}

impl Base for Fifth {
    fn anchor_after(&self, state: &State, duration: Duration) -> Anchor {
        turns::anchor_after(state, duration)
    }

    fn cue(&self, state: &State) -> Cue {
        turns::cue(state).unwrap_or_else(|| turns::end_of_turn(state))
    }

    fn rounds(&self) -> Option<&'static dyn Rounds> {
        Some(&RULES)
    }

    fn turns(&self, state: &State) -> Option<TurnOrder> {
        turns::turns(state)
    }

    fn equip(&self, tx: &mut Tx, id: CreatureId, sheet: &kit::Sheet) -> Outcome {
        if let kit::Sheet::Fifth(sheet) = sheet {
            sheet.check()?;
            tx.fifth.sheets.put(id, Sheet::clone(sheet));
        }
        Ok(())
    }

    fn sheet_of(&self, state: &State, id: CreatureId) -> Option<kit::Sheet> {
        state.fifth.sheets.get(&id).map(|sheet| kit::Sheet::Fifth(Box::new(sheet.clone())))
    }
}

impl Rounds for Fifth {
    fn roll_initiative(
        &self,
        tx: &mut Tx,
        id: CreatureId,
        roller: Option<CreatureId>,
    ) -> Outcome<i64> {
        let bonus = (self.tie_break(tx, id).floor() - 10).div_euclid(2);
        let roll = tx.roll(&Dice::of(1, 20), roller, msg!("turns-roll-initiative"))?;
        Ok(roll.total + bonus)
    }

    fn tie_break(&self, state: &State, id: CreatureId) -> Number {
        state.stat_or(id, "dex", 10)
    }
}
