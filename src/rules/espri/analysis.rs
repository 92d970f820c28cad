//! What an Appel under a guessed Season tells of a spell.

use super::caster::Role;
use super::season::Season;
use super::spell::{self, Spell};
use crate::command::{Kind, command, words};
use crate::message::msg;
use crate::rules::kit::{Deed, Handler, Outcome, Tx};
use crate::world::CreatureId;

command! {
    pub struct Analyze("analyze") {
        who: CreatureId = arg(Kind::Creature),
        spell: String = arg(Kind::Name("spell")),
        season: String = arg(Season::KIND),
        verdict: Draw = arg(Draw::KIND),
    }
}

/// How the Appel was drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Draw {
    #[default]
    Pass,
    Fail,
}
words!(Draw { Pass = "pass", Fail = "fail" });

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(analyze)]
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

fn analyze(tx: &mut Tx, Analyze { who: id, spell, season, verdict }: Analyze) -> Outcome {
    let guess = Season::read(tx, &season)?;
    tx.permit(id, Deed::Act)?;
    let (_, spell) = spell::named(tx, &spell)?.swap_remove(0);
    let passed = verdict == Draw::Pass;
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
