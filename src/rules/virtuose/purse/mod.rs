//! Coins and belongings: each creature's, the party's in common, and what the fallen leave.

mod belongings;
mod dialogs;
mod loot;
mod trade;
mod view;

pub use belongings::{Belongings, Item, coins_of, copper_in, label};
pub use dialogs::{job, offer_agreed, offer_ware};
pub use loot::{cue, strip_the_fallen};
pub use trade::{Agreed, agree};
pub use view::{briefing, card_chip, json, panel, section};

use crate::rules::State;
use crate::rules::kit::Handler;
use crate::world::{CreatureId, Single, Table, rows};

rows! {
    pub struct Tables, TablesChange {
        Own own: Table<CreatureId, Belongings>,
        Common common: Single<Belongings>,
        /// What fallen foes have left, until it is taken or left behind.
        Loot loot: Single<Belongings>,
        /// The prices that have been haggled and not paid yet, the latest last.
        Agreed agreed: Single<Vec<Agreed>>,
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(trade::earn), Handler::of(trade::pay), Handler::of(loot::loot)]
}

pub fn own(state: &State, id: CreatureId) -> &Belongings {
    static NOTHING: Belongings = Belongings { copper: 0, items: Vec::new() };
    state.virtuose.purse.own.get(&id).unwrap_or(&NOTHING)
}
