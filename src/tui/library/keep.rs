//! Keeping a creature, the party or the fight of the game in the library.

use super::{LibraryFiles, errand_or_refusal};
use crate::command::{refuse, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{
    Dialog, Encounter, Errand, Field, Form, Input, Library, Party, Scene, Template,
};
use crate::rules::shared::add::split_number;
use crate::rules::{Ruleset, State};
use crate::store::library::{Entry, keep};
use crate::world::Side;

pub fn creature(files: &LibraryFiles, scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let title = msg!("library-keep-as", what = scene.who(id));
        form(files, title, split_number(scene.name(id)).0, move |state, name, library| {
            Library::new(vec![keep::creature(state, id, name, library)], Vec::new(), Vec::new())
        })
    })
}

pub fn party(files: &LibraryFiles, scene: &Scene) -> Dialog {
    let library = scene.content.library(files.ruleset);
    // The party that these heroes came from is most likely the one to bring up to date.
    let is_here =
        |name: &String| scene.on_side(Side::Party).any(|id| same_name(scene.name(id), name));
    let known = library.parties.iter().find(|party| party.members.iter().all(is_here));
    let title = msg!("library-keep-as", what = msg!("library-the-party"));
    form(files, title, known.map_or("", |party| &party.name), keep::party)
}

pub fn fight(files: &LibraryFiles, scene: &Scene) -> Dialog {
    let name = scene.fight.as_ref().and_then(|fight| fight.name.as_deref());
    let title = msg!("library-keep-as", what = msg!("library-the-fight"));
    form(files, title, name.unwrap_or_default(), keep::fight)
}

/// Asks for a name, and says what would be replaced.
fn form(
    files: &LibraryFiles,
    title: Message,
    name: &str,
    entries: impl Fn(&State, &str, &Library) -> Library + 'static,
) -> Dialog {
    let files = files.clone();
    let field = Field::new("name", Input::Text).holding(name);
    let form = Form::new(title, vec![field], move |scene, filled| {
        let name = filled.get("name");
        let library = scene.content.library(files.ruleset);
        errand_or_refusal(errand(&files, name, entries(scene, name, &library), &library))
    });
    form.into()
}

fn errand(
    files: &LibraryFiles,
    name: &str,
    kept: Library,
    library: &Library,
) -> Result<Errand, Message> {
    fn replaced<E: Entry>(
        kept: &Library,
        library: &Library,
        ruleset: Ruleset,
    ) -> Result<Vec<String>, Message> {
        E::all(kept).iter().try_for_each(|entry| entry.verify(ruleset))?;
        let names = E::all(kept).iter().map(E::name);
        Ok(names.filter(|name| E::is_in(library, name)).map(str::to_owned).collect())
    }
    // `add` would find the creature, and never the party.
    let is_creature = Template::is_in(library, name) || Template::is_in(&kept, name);
    if is_creature && !kept.parties.is_empty() {
        refuse!("library-error-taken", name = name);
    }
    let replaced = [
        replaced::<Party>(&kept, library, files.ruleset)?,
        replaced::<Encounter>(&kept, library, files.ruleset)?,
        replaced::<Template>(&kept, library, files.ruleset)?,
    ];
    let preview = match replaced.concat() {
        old if old.is_empty() => msg!("library-will-save", name = name),
        old => msg!("library-will-replace", old = Arg::list(old)),
    };
    Ok(files.errand([preview, msg!("library-saved", name = name)], move |editor| {
        editor.keep_all(&kept)
    }))
}
