//! What can be added to any action or Reaction: modifiers for its Test, and riders for its hits.
//! The modifiers are the rulebook's. The riders, and soak, are ours.

use super::action::Action;
use super::charge;
use crate::command::{Duration, Kind, command, refuse};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Blow, Handler, Outcome, Ruling, Tx};
use crate::rules::shared::effect::{self, Condition};
use crate::rules::shared::resolve::{self, Resolve};
use crate::world::{Anchor, CreatureId};

command! {
    pub struct Modifiers {
        open as "mod": Option<i64> = keyed(Kind::SIGNED),
        secret: Option<i64> = keyed(Kind::SIGNED),
    }

    pub struct Extras {
        modifiers: Modifiers = group(Modifiers::parameters()),
        inflict: Option<String> = keyed(Kind::Name("effect")),
        lasts as "for": Option<Duration> = keyed(Kind::Duration),
        delay: Option<i64> = keyed(Kind::COUNT),
    }

    pub struct ResolveWithModifiers("resolve") {
        resolve: Resolve = group(Resolve::parameters()),
        modifiers: Modifiers = group(Modifiers::parameters().yielding()),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(resolve)]
}

fn resolve(tx: &mut Tx, command: ResolveWithModifiers) -> Outcome {
    let modifier = command.modifiers.open.unwrap_or(0);
    let secret = command.modifiers.secret.unwrap_or(0);
    resolve::resolve(tx, command.resolve, Ruling { modifier, secret, ..Ruling::default() })?;
    if (modifier != 0 || secret != 0) && !tx.has_figure("points") {
        refuse!("virtuose-error-no-test-rolled");
    }
    Ok(())
}

impl Modifiers {
    pub fn change(&self, action: &mut Action) {
        action.modifier = self.open.unwrap_or(action.modifier);
        action.secret = self.secret.unwrap_or(action.secret);
    }
}

impl Extras {
    pub fn change(&self, state: &State, action: &mut Action) {
        self.modifiers.change(action);
        if let Some(name) = &self.inflict {
            action.inflict = Some(state.ruleset.spelling("effect", name));
            action.lasts = None;
        }
        action.lasts = self.lasts.map(|duration| state.seconds(duration)).or(action.lasts);
        action.delay = self.delay.unwrap_or(action.delay);
    }
}

/// What is left of an action's blow once the target's `soak` has come off.
pub fn soaked(tx: &mut Tx, target: CreatureId, blow: Blow) -> Blow {
    let soak = tx.stat_or(target, "soak", 0).floor().clamp(0, blow.amount);
    if soak > 0 {
        tx.log_public_if_party(
            target,
            msg!("virtuose-log-soak", who = tx.who(target), amount = soak),
        );
    }
    Blow { amount: blow.amount - soak, ..blow }
}

/// Gives a target that was hit the action's effect, and takes its A.P.
pub fn land_riders(tx: &mut Tx, action: &Action, target: CreatureId) -> Outcome {
    if tx.is_dead(target) {
        return Ok(());
    }
    if action.delay > 0 {
        charge::delay(tx, target, action.delay)?;
    }
    let Some(name) = &action.inflict else { return Ok(()) };
    let end = action.lasts.map(|seconds| Anchor::At(tx.now() + seconds));
    effect::give(
        tx,
        target,
        &Condition { end, ..Condition::named(&tx.ruleset.spelling("effect", name)) },
    )
}
