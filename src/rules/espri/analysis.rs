//! What an Appel under a guessed Season tells of a spell.

use super::caster::Role;
use super::season::Season;
use super::spell::{self, Spell};
use crate::command::{Args, Kind, Syntax};
use crate::message::msg;
use crate::rules::kit::{Command, Deed, Outcome, Tx};

pub fn commands() -> Vec<Command> {
    let syntax = Syntax::new("analyze")
        .arg("who", Kind::Creature)
        .arg("spell", Kind::Name("spell"))
        .arg("season", Season::KIND)
        .arg("verdict", Kind::Choice(&["pass", "fail"]));
    vec![Command::new(syntax, analyze)]
}

/// What a successful Appel finds, as `last.learns` writes it.
fn finding(spell: &Spell, guess: Season, role: Option<Role>) -> &'static str {
    let source = if spell.of_time { Season::Time } else { spell.design.season };
    if spell.hidden {
        "nothing"
    } else if guess != source && guess != spell.design.season {
        "magic"
    } else if role.and_then(Role::season) == Some(source) {
        "spell"
    } else {
        "season"
    }
}

fn analyze(tx: &mut Tx, args: &Args) -> Outcome {
    let (id, guess) = (args.need("who")?, Season::of(tx, args)?);
    tx.permit(id, Deed::Act)?;
    let (_, spell) = spell::named(tx, &args.need::<String>("spell")?)?.swap_remove(0);
    let passed = args.need::<String>("verdict")? == "pass";
    let learns = if passed { finding(&spell, guess, Role::of(tx, id)) } else { "nothing" };
    // Only a line that names the spell may carry its name to the players.
    let name = if learns == "spell" { spell.name() } else { "" };
    tx.log_public_if_party(
        id,
        msg!("espri-log-analyze", who = tx.who(id), season = guess, learns = learns, spell = name),
    );
    if passed && spell.hidden {
        tx.log_secret(msg!("espri-log-undetectable", spell = spell.name()));
    }
    tx.figure("learns", learns);
    Ok(())
}
