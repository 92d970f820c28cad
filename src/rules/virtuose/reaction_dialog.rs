//! The list of Reactions that `r` opens.

use super::dialogs::target_choices;
use super::extras::{Extras, Modifiers};
use super::reaction::{self, React};
use super::{action, cue, openings, trigger};
use crate::command::Command;
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Choice, CommandForm, Dialog, Pick, Scene};
use crate::world::CreatureId;

/// Those who can answer, then the GM's call for the selected creature.
pub fn react(scene: &Scene) -> Dialog {
    scene.with_selected(|selected| {
        let mut openings = openings::openings(scene);
        // A creature that the GM has gone and selected is the one that they mean.
        let followed =
            scene.first_due().map(|(due, _)| due.creature()).or_else(|| cue::cue(scene).about);
        openings.sort_by_key(|open| open.id != selected || Some(selected) == followed);
        let mut undefended = openings::threatened(scene);
        undefended.retain(|&id| !openings.iter().any(|open| open.id == id && open.reaction.defend));
        let title = msg!("virtuose-pick-reaction", open = openings.len() + undefended.len() > 0);
        let mut choices: Vec<(Choice, Dialog)> = Vec::new();
        for open in openings {
            let who = scene.who(open.id);
            let name = open.reaction.label();
            let label = msg!(
                "virtuose-choice-reaction",
                who = who,
                name = name,
                actor = scene.who(open.actor)
            );
            let choice = Choice {
                creature: Some(open.id),
                ..Choice::new(label).detail(open.reaction.summary())
            };
            choices.push((choice, Dialog::run(React::offered(scene, &open))));
        }
        for id in undefended {
            let label = msg!("virtuose-choice-new-defence", who = scene.who(id));
            choices.push((
                Choice { creature: Some(id), ..Choice::new(label) },
                new_defence(scene, id),
            ));
        }
        for own in reaction::reactions(scene, selected) {
            let label =
                msg!("virtuose-choice-gm-call", who = scene.who(selected), name = own.label());
            let call = Command::from(React::known(selected, &own));
            let has_target = own.defend || !trigger::open_to(scene, selected, &own).is_empty();
            let dialog = if has_target { Dialog::run(call) } else { aim(scene, selected, call) };
            choices.push((Choice::new(label), dialog));
        }
        let new = Choice::new(msg!("virtuose-choice-new-reaction", who = scene.who(selected)));
        choices.push((new, CommandForm::of::<React>().open(scene)));
        Pick::among(title, choices, |_, dialog| dialog.clone()).into()
    })
}

/// The rulebook gives a dodge no figures, so the GM is asked for them once.
fn new_defence(scene: &Scene, id: CreatureId) -> Dialog {
    CommandForm::of::<React>()
        .given(React::who, id)
        .given(React::reaction, Some("Dodge".to_owned()))
        .given(React::defend, true)
        .without(React::on)
        .without(React::damage)
        .without(Modifiers::secret)
        .without(Extras::inflict)
        .without(Extras::lasts)
        .without(Extras::delay)
        .requiring(React::cooldown)
        .holding(React::test, "acrobatics")
        .titled(msg!("form-title", verb = action::label_of("Dodge"), who = scene.who(id)))
        .open(scene)
}

/// Asks for the target of a Reaction.
fn aim(state: &State, actor: CreatureId, react: Command) -> Dialog {
    let choices =
        target_choices(state, actor).into_iter().map(|id| (Choice::creature(state, id), id));
    let title = msg!("virtuose-pick-target", who = state.who(actor));
    Pick::among(title, choices, move |_, &id| Dialog::run(react.clone().with(React::on, vec![id])))
        .into()
}
