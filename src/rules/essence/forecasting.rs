//! What Essence tells a forecast.

use super::attack::Learn;
use super::sheet::Sheet;
use super::{Essence, actions};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{CommandForm, Dialog, Forecasting, Gap};
use crate::rules::shared::dialogs::ask_for_stat;
use crate::world::CreatureId;

impl Forecasting for Essence {
    fn assumptions(&self, _: &State) -> Vec<Message> {
        vec![msg!("essence-assumes")]
    }

    fn gaps(&self, state: &State, id: CreatureId) -> Vec<Gap> {
        let attacks = &Sheet::of(state, id).attacks;
        let mut gaps = Vec::new();
        if attacks.is_empty() {
            let mend = Dialog::later(|scene| CommandForm::of::<Learn>().open(scene));
            gaps.push(Gap { text: msg!("forecast-no-attack"), mend });
        } else if actions::attack_cost(state, id) == 0 {
            gaps.push(Gap { text: msg!("essence-gap-free"), mend: Dialog::Job("effect") });
        }
        for attack in attacks {
            let skill = state.stat_key(id, &attack.skill);
            if state.stat(id, &skill).is_none() {
                let stat = Arg::term("stat", &skill);
                let text = msg!("forecast-lacks-stat", what = attack.name(), stat = stat);
                gaps.push(Gap { text, mend: ask_for_stat(skill) });
            }
        }
        gaps
    }
}
