//! Survival checks to find water, game or north.

use std::collections::BTreeSet;

use super::check::{self, Check};
use super::sheet;
use crate::command::{Args, Kind, Syntax, refuse};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Command, Deed, Outcome, Tx};
use crate::world::CreatureId;

pub const SOUGHT: [&str; 3] = ["water", "game", "north"];

pub fn commands() -> Vec<Command> {
    let start = Syntax::new("forage")
        .arg("who", Kind::Creature)
        .arg("sought", Kind::Choice(&SOUGHT))
        .maybe("terrain", Kind::Name("terrain"));
    vec![Command::new(check::syntax(start), forage)]
}

/// Those of the rulebook, then the GM's own.
pub fn terrains(state: &State) -> Vec<String> {
    let house = &state.essence.house;
    let listed = house.water_dr().keys().chain(house.game_dr().keys());
    let all = listed
        .chain(state.ruleset.words("terrain"))
        .map(|name| state.ruleset.spelling("terrain", name));
    all.collect::<BTreeSet<_>>().into_iter().collect()
}

/// `None` where the table has no single number.
pub fn rating(state: &State, sought: &str, terrain: &str) -> Option<i64> {
    let house = &state.essence.house;
    let table = match sought {
        "water" => house.water_dr(),
        "game" => house.game_dr(),
        _ => return Some((*house.north_dr()).into()),
    };
    table
        .iter()
        .find(|(name, _)| sheet::is_same(state, "terrain", name, terrain))
        .map(|(_, &dr)| dr.into())
}

fn forage(tx: &mut Tx, args: &Args) -> Outcome {
    let (id, sought): (CreatureId, String) = (args.need("who")?, args.need("sought")?);
    let terrain = args.get::<String>("terrain").unwrap_or_default();
    let Some(dr) = args.get("dr").or(rating(tx, &sought, &terrain)) else {
        let known = terrains(tx);
        match known.iter().find(|known| sheet::is_same(tx, "terrain", known, &terrain)) {
            Some(known) => refuse!(
                "essence-error-needs-dr",
                terrain = Arg::term("terrain", known),
                sought = sought
            ),
            None => {
                let known = Arg::list(known.iter().map(|name| Arg::term("terrain", name)));
                refuse!("essence-error-terrain", known = known)
            }
        }
    };
    tx.permit(id, Deed::Act)?;
    let found = Check::new(tx, id, "survival", Some(dr))?.with(tx, args).roll(tx)? == Some(true);
    tx.figure("dr", dr);
    tx.log_public_if_party(
        id,
        msg!("essence-log-forage", who = tx.who(id), sought = sought, found = found),
    );
    Ok(())
}
