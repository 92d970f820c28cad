//! Saving what the sheet screen does to an entry, and offering it to the game's creatures.

use std::rc::Rc;

use super::{LibraryFiles, creature, menu};
use crate::command::{Refusal, same_name};
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Dialog, Pick, Template, Then};
use crate::rules::shared::add::split_number;
use crate::tui::app::App;
use crate::tui::creature_sheet::{Edit, Part, commands};
use crate::world::CreatureId;

/// Stores an entry in the place of the one that was called `was`, and says so.
pub fn replace(app: &App, was: &str, entry: &Template) -> Result<Message, Message> {
    let scene = app.scene();
    if !same_name(was, &entry.name) {
        creature::expect_unlisted(was, &scene)?;
    }
    (LibraryFiles::of(app).store(Some(was), entry.clone(), &scene)?.run)()
}

/// The level above an entry's sheet: its menu. An offer to update the game comes first.
pub fn after_sheet(app: &App, entry: &Template, first_names: &[String], edits: &[Edit]) -> Dialog {
    let scene = app.scene();
    let to_list: Then<()> = Rc::new(|_, ()| Dialog::Job("library"));
    let above = creature::menu(&LibraryFiles::of(app), entry, &scene).with_levels(Some(to_list));
    let is_of_it = |&id: &CreatureId| {
        let names = [scene.name(id), split_number(scene.name(id)).0];
        names.iter().any(|name| first_names.iter().any(|own| same_name(own, name)))
    };
    let ids: Vec<_> = scene.ids().filter(|&id| !scene.is_dead(id)).filter(is_of_it).collect();
    let update = match update(&scene, &ids, &for_the_game(edits)) {
        Ok(None) => return above,
        Ok(Some(update)) => update,
        Err(refusal) => refusal.into(),
    };
    let choices = [(msg!("sheet-update-yes"), update), (msg!("sheet-update-no"), above.clone())];
    match menu(
        msg!("sheet-update", who = scene.who_all(&ids[..ids.len().min(6)]), count = ids.len()),
        choices,
    ) {
        Dialog::Pick(pick) => {
            Pick { back: Some(Rc::new(move |_, ()| above.clone())), ..pick }.into()
        }
        other => other,
    }
}

/// The last edit of each row. A creature keeps its name, its side, its wounds and HP that were rolled.
fn for_the_game(edits: &[Edit]) -> Vec<Edit> {
    let mut kept: Vec<Edit> = Vec::new();
    for edit in edits {
        if let Edit::Row(part, text) = edit {
            kept.retain(
                |old| !matches!(old, Edit::Row(own, _) if own == part && *part != Part::More),
            );
            let is_rolled = *part == Part::MaxHp && text.parse::<i64>().is_err();
            if is_rolled || matches!(part, Part::Name | Part::Side | Part::Hp) {
                continue;
            }
        }
        kept.push(edit.clone());
    }
    kept
}

/// One step for all these creatures, if there is anything to do.
fn update(state: &State, ids: &[CreatureId], edits: &[Edit]) -> Result<Option<Dialog>, Refusal> {
    let mut all = Vec::new();
    for &id in ids {
        all.extend(commands(state, id, edits)?);
    }
    Ok((!all.is_empty()).then(|| Dialog::run_all(all)))
}
