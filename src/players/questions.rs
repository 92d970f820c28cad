//! The questions that follow a player's move: the rules' own dialogs, with all that is secret taken out.

use std::hash::{BuildHasher, Hash, RandomState};

use serde::{Deserialize, Serialize};

use super::OwnView;
use super::view::health;
use crate::command::{Command, Kind, Value, read_field, refer};
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Answers, Chip, Choice, Content, Dialog, Field, Filled, Form, Input, Pick, Picked, Scene, Tone,
};
use crate::world::{CreatureId, Side};

/// Names a move, a roll or an option, and tells nothing of it. It goes as text, which a page cannot round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Id(String);

impl Id {
    /// The same for as long as `what` is, and `keys` last.
    pub fn of(keys: &RandomState, what: impl Hash) -> Self {
        Self(format!("{:016x}", keys.hash_one(what)))
    }
}

/// A player's answer to one question.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chosen {
    One(Id),
    Several(Vec<Id>),
    Number(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Takes {
    One,
    Several,
    Number,
}

pub struct PlayerQuestion {
    pub title: Message,
    pub takes: Takes,
    pub options: Vec<PlayerOption>,
}

pub struct PlayerOption {
    pub id: Id,
    pub label: Message,
    pub tag: Option<char>,
    pub detail: Option<Chip>,
    pub is_chosen: bool,
    /// Its place in the rules' own list.
    place: usize,
    creature: Option<CreatureId>,
}

/// Where a player's answers lead.
pub enum Walk {
    Asks(PlayerQuestion),
    Commands(Vec<Command>),
    Refused(Message),
    /// An answer is not one of its question's, or is no longer.
    Late,
}

impl OwnView<'_> {
    /// Follows a dialog with these answers, as far as they go. Its questions come from what the
    /// player knows, and its commands from how things are.
    pub fn walk(
        &self,
        dialog: Dialog,
        answers: &[Chosen],
        content: &dyn Content,
        keys: &RandomState,
    ) -> Walk {
        match self.walk_in(&self.known, dialog.clone(), answers, content, keys) {
            Walk::Commands(_) => {}
            other => return other,
        }
        match self.walk_in(self.filter.state, dialog, answers, content, keys) {
            Walk::Asks(_) | Walk::Late => Walk::Refused(msg!("phone-ask-the-gm")),
            end => end,
        }
    }

    fn walk_in(
        &self,
        state: &State,
        mut dialog: Dialog,
        answers: &[Chosen],
        content: &dyn Content,
        keys: &RandomState,
    ) -> Walk {
        let scene = Scene { state, content, selected: Some(self.hero), marked: &[], language: "" };
        let mut answers = answers.iter();
        loop {
            let question = match &dialog {
                Dialog::Run(commands, Some(later)) if commands.is_empty() => {
                    dialog = later(&scene, &());
                    continue;
                }
                Dialog::Run(..) if answers.len() > 0 => return Walk::Late,
                Dialog::Run(commands, None) if !commands.is_empty() => {
                    return Walk::Commands(commands.clone());
                }
                Dialog::Refuse(cause) => return Walk::Refused(cause.clone()),
                Dialog::Pick(pick) => self.of_pick(pick, keys),
                Dialog::Form(form) => self.of_form(form, keys),
                _ => None,
            };
            let Some(question) = question else { return Walk::Refused(msg!("phone-ask-the-gm")) };
            let Some(answer) = answers.next() else { return Walk::Asks(question) };
            let Some(next) = answered(&scene, &dialog, &question, answer) else {
                return Walk::Late;
            };
            dialog = next;
        }
    }

    fn of_pick(&self, pick: &Pick, keys: &RandomState) -> Option<PlayerQuestion> {
        let listed = pick.choices.get(..pick.searched_from.unwrap_or(pick.choices.len()))?;
        let mut options = self.options(listed, keys);
        if options.is_empty() {
            return None;
        }
        // The rules may rank foes by figures that are not the player's to know.
        let state = self.filter.state;
        let is_outsider =
            |option: &PlayerOption| option.creature.is_some_and(|id| !state.is_party(id));
        for run in options.chunk_by_mut(|one, next| is_outsider(one) && is_outsider(next)) {
            run.sort_by_key(|option| option.creature.map(|id| (!state.is_up(id), id)));
        }
        Some(PlayerQuestion { title: self.veiled(&pick.title), takes: Takes::One, options })
    }

    fn of_form(&self, form: &Form, keys: &RandomState) -> Option<PlayerQuestion> {
        let ([field], []) = (&form.fields[..], &form.grid[..]) else { return None };
        let (takes, options) = match field.input {
            Input::Number => (Takes::Number, Vec::new()),
            Input::Creatures => (Takes::Several, self.creature_options(field, keys)),
            _ => return None,
        };
        Some(PlayerQuestion { title: self.veiled(&form.title), takes, options })
    }

    /// The living, with the side of those whom the field holds first, or else the foes.
    fn creature_options(&self, field: &Field, keys: &RandomState) -> Vec<PlayerOption> {
        let state = self.filter.state;
        let held = match read_field(Kind::Creatures, &field.value, state, 1) {
            Ok(Value::Creatures(held)) => held,
            _ => Vec::new(),
        };
        let first_side = held.first().map_or(Side::Foe, |&id| state.side(id));
        let mut living: Vec<_> = state.ids().filter(|&id| !state.is_dead(id)).collect();
        living.sort_by_key(|&id| state.side(id) != first_side);
        let choices: Vec<_> = living.into_iter().map(|id| Choice::creature(state, id)).collect();
        let mut options = self.options(&choices, keys);
        for option in &mut options {
            option.is_chosen = option.creature == Some(self.hero) && held.contains(&self.hero);
        }
        options
    }

    fn options(&self, choices: &[Choice], keys: &RandomState) -> Vec<PlayerOption> {
        let state = self.filter.state;
        let mut options: Vec<PlayerOption> = Vec::new();
        for (place, choice) in choices.iter().enumerate() {
            let label = self.if_in_sight(&Message::plain(choice.label.clone()));
            let is_seen = choice.creature.is_none_or(|id| self.sees(id));
            let Some(label) = label.filter(|_| is_seen) else { continue };
            let detail = match choice.creature {
                Some(id) if !self.filter.sees_figures_of(id) => {
                    Some(Tone::Quiet.chip(health(state, id)))
                }
                _ => choice.detail.as_ref().and_then(|detail| self.chip_if_in_sight(detail)),
            };
            let namesakes = options.iter().filter(|earlier| earlier.label == label).count();
            options.push(PlayerOption {
                id: Id::of(keys, (&label, namesakes)),
                label,
                tag: choice.creature.and_then(|id| state.creatures.get(&id)?.tag),
                detail,
                is_chosen: false,
                place,
                creature: choice.creature,
            });
        }
        options
    }
}

/// What follows an answer, if it is one to this question.
fn answered(
    scene: &Scene,
    dialog: &Dialog,
    question: &PlayerQuestion,
    answer: &Chosen,
) -> Option<Dialog> {
    let option = |id: &Id| question.options.iter().find(|option| option.id == *id);
    let fill = |form: &Form, text: String| {
        let answers = Answers(vec![(form.fields[0].id.clone(), text)]);
        (form.then)(scene, &Filled(vec![answers]))
    };
    match (dialog, question.takes, answer) {
        (Dialog::Pick(pick), _, Chosen::One(id)) => {
            let picked = Picked { index: Some(option(id)?.place), ..Picked::default() };
            Some((pick.then)(scene, &picked))
        }
        (Dialog::Form(form), Takes::Several, Chosen::Several(ids)) => {
            let creatures: Option<Vec<_>> = ids.iter().map(|id| option(id)?.creature).collect();
            Some(fill(form, refer(scene, &creatures?)))
        }
        (Dialog::Form(form), Takes::Number, Chosen::Number(number)) => {
            Some(fill(form, number.to_string()))
        }
        _ => None,
    }
}
