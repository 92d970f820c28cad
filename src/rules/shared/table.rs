//! The GM's own business at the table: loose rolls, notes and house rules.

use crate::command::{Args, Kind, Syntax};
use crate::message::msg;
use crate::rules::kit::{Command, Halt, Outcome, Shelf, Tx};

pub fn commands() -> Vec<Command> {
    vec![
        Command::new(Syntax::new("roll").arg("amount", Kind::Amount), roll),
        Command::new(Syntax::new("note").arg("text", Kind::Text), note),
        Command::new(Syntax::new("house"), |tx, _| {
            tx.log_secret(msg!("log-house-rules"));
            adopt_house_rules(tx)
        }),
    ]
}

fn roll(tx: &mut Tx, args: &Args) -> Outcome {
    let roll = tx.roll(&args.need("amount")?, None, msg!("roll-loose"))?;
    tx.figure("total", roll.total);
    tx.log_secret(msg!("log-roll", working = roll.working, total = roll.total));
    Ok(())
}

fn note(tx: &mut Tx, args: &Args) -> Outcome {
    tx.log_secret(msg!("log-note", text = args.need::<String>("text")?));
    Ok(())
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
