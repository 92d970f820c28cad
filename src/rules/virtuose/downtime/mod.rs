//! Between fights: treatment, Rest and negotiation.

mod haggle;
mod haggle_form;
pub mod rest;
mod rest_form;
mod rest_score;
pub mod treatment;
mod treatment_view;

pub use haggle::{Bargain, Haggle};
pub use haggle_form::form as haggle_form;
pub use rest_score::{Conditions, RestRules};
pub use treatment_view::{injuries_briefing, injury_chip, injury_json, injury_row};

use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Chip, Handler, Hint, Job, Scene, Tone};
use crate::world::{CreatureId, Life, Side, Table, rows};

rows! {
    pub struct Tables, TablesChange {
        Rested rested: Table<CreatureId, rest::Rested>,
        /// The folded names of what has been negotiated.
        Haggled haggled: Table<String, ()>,
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(treatment::treat), Handler::of(rest::rest), Handler::of(haggle::haggle)]
}

pub fn jobs() -> Vec<Job> {
    fn is_hurt(scene: &Scene, id: CreatureId) -> bool {
        !scene.is_dead(id) && scene.hp(id).is_some_and(|hp| hp.now < hp.max)
    }
    vec![
        Job::new("treat", &["ctrl-t"], treatment_view::pick).hinted(|scene| {
            Hint::Pressing.when(is_quiet(scene) && treatment_view::is_wanted(scene))
        }),
        Job::new("rest", &["b"], rest_form::start).hinted(|scene| {
            let party = || scene.on_side(Side::Party);
            let is_wanted = party().any(|id| is_hurt(scene, id) || rest::is_resting(scene, id));
            if is_wanted { Hint::Pressing } else { Hint::Spare }
                .when(is_quiet(scene) && party().next().is_some())
        }),
        Job::new("haggle", &[], |scene| haggle_form(scene).into()).hinted(|_| Hint::Hidden),
    ]
}

/// Whether nothing is due, no foe is standing and nobody in the party is dying.
pub fn is_quiet(state: &State) -> bool {
    state.due.is_empty()
        && state.on_side(Side::Foe).all(|id| !state.is_up(id))
        && state.on_side(Side::Party).all(|id| state.life(id) != Life::Dying)
}

/// What a creature is spending minutes or hours on, with the time left.
pub fn activity_chip(state: &State, id: CreatureId) -> Option<Chip> {
    let timed = state.slots(Some(id)).filter(|(_, task)| task.get::<super::Charge>().is_none());
    let activity = timed.filter_map(|(slot, task)| task.activity(state, slot)).last()?;
    let left = Arg::Span(activity.cost - activity.done.floor());
    Some(Tone::Accent.chip(msg!("virtuose-card-activity", what = activity.label, left = left)))
}
