//! What fifth edition tells a forecast.

use super::{Fifth, attack, stat_block};
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Dialog, Forecasting, Gap};
use crate::rules::shared::dialogs::ask_for_stat;
use crate::world::CreatureId;

impl Forecasting for Fifth {
    fn assumptions(&self, _: &State) -> Vec<Message> {
        vec![msg!("fifth-assumes")]
    }

    fn gaps(&self, state: &State, id: CreatureId) -> Vec<Gap> {
        let mut gaps = Vec::new();
        if stat_block(state, id).actions.iter().all(|action| action.hit.is_none()) {
            gaps.push(Gap { text: msg!("forecast-no-attack"), mend: Dialog::Job("action") });
        }
        if attack::armour_class(state, id).is_none() {
            gaps.push(Gap { text: msg!("fifth-gap-ac"), mend: ask_for_stat("ac".to_owned()) });
        }
        gaps
    }
}
