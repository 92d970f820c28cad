//! The GM's own business at the table: loose rolls, notes and house rules.

use crate::command::{Kind, command};
use crate::dice::Dice;
use crate::message::{Message, msg};
use crate::rules::kit::{Halt, Handler, Outcome, Shelf, Tx};

command! {
    pub struct LooseRoll("roll") {
        amount: Dice = arg(Kind::Amount),
    }

    pub struct Note("note") {
        text: String = arg(Kind::Text),
    }

    pub struct ReadHouseRules("house") {}
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(roll), Handler::of(note), Handler::of(house)]
}

fn house(tx: &mut Tx, _: ReadHouseRules) -> Outcome {
    tx.log_secret(msg!("log-house-rules"));
    adopt_house_rules(tx)
}

fn roll(tx: &mut Tx, LooseRoll { amount }: LooseRoll) -> Outcome {
    let roll = tx.roll(&amount, None, msg!("roll-loose"))?;
    tx.figure("total", roll.total);
    tx.log_secret(msg!("log-roll", working = roll.working, total = roll.total));
    Ok(())
}

fn note(tx: &mut Tx, Note { text }: Note) -> Outcome {
    tx.log_secret(msg!("log-note", text = text));
    Ok(())
}

/// The text of a line of the log that is a note.
pub fn note_in(line: &Message) -> Option<&str> {
    if line.key == "log-note" { line.text_arg("text") } else { None }
}

/// Copies the GM's house rules into the game, which keeps them until this is done again.
pub fn adopt_house_rules(tx: &mut Tx) -> Outcome {
    for rules in tx.ruleset.rules() {
        let file = tx.content.file(Shelf::HouseRules, rules.id())?;
        rules.adopt_house_rules(tx, file.as_deref()).map_err(|halt| match halt {
            Halt::Refused(refusal) => {
                msg!("error-house-rules", name = rules.id(), cause = refusal.cause).into()
            }
            other => other,
        })?;
    }
    Ok(())
}
