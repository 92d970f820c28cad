//! Survival checks to find water, game or north.

use std::collections::BTreeSet;

use super::check::{Check, Terms};
use super::sheet;
use crate::command::{Kind, command, refuse, words};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Deed, Handler, Outcome, Tx};
use crate::world::CreatureId;

command! {
    pub struct Forage("forage") {
        who: CreatureId = arg(Kind::Creature),
        sought: Sought = arg(Sought::KIND),
        terrain: Option<String> = maybe(Kind::Name("terrain")),
        terms: Terms = group(Terms::parameters()),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sought {
    #[default]
    Water,
    Game,
    North,
}
words!(Sought { Water = "water", Game = "game", North = "north" });

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(forage)]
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
pub fn rating(state: &State, sought: Sought, terrain: &str) -> Option<i64> {
    let house = &state.essence.house;
    let table = match sought {
        Sought::Water => house.water_dr(),
        Sought::Game => house.game_dr(),
        Sought::North => return Some((*house.north_dr()).into()),
    };
    table
        .iter()
        .find(|(name, _)| sheet::is_same(state, "terrain", name, terrain))
        .map(|(_, &dr)| dr.into())
}

fn forage(tx: &mut Tx, Forage { who: id, sought, terrain, terms }: Forage) -> Outcome {
    let terrain = terrain.unwrap_or_default();
    let Some(dr) = terms.dr.or(rating(tx, sought, &terrain)) else {
        let known = terrains(tx);
        match known.iter().find(|known| sheet::is_same(tx, "terrain", known, &terrain)) {
            Some(known) => refuse!(
                "essence-error-needs-dr",
                terrain = Arg::term("terrain", known),
                sought = sought.word()
            ),
            None => {
                let known = Arg::list(known.iter().map(|name| Arg::term("terrain", name)));
                refuse!("essence-error-terrain", known = known)
            }
        }
    };
    if sought == Sought::North && !terrain.is_empty() && terms.dr.is_none() {
        tx.notice(msg!("essence-notice-north", dr = dr));
    }
    tx.permit(id, Deed::Act)?;
    let found = Check::new(tx, id, "survival", Some(dr))?.with(tx, &terms).roll(tx)? == Some(true);
    tx.figure("dr", dr);
    tx.log_public_if_party(
        id,
        msg!("essence-log-forage", who = tx.who(id), sought = sought.word(), found = found),
    );
    Ok(())
}
