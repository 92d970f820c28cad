//! Making and changing parties and encounters, which both list creatures under a name.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{LibraryFiles, add, errand_or_refusal, section};
use crate::command::{Command, fold, refuse, same_name};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{
    Answers, Dialog, Encounter, Errand, Field, Filled, Form, GridRow, Input, Library, Party, Scene,
    Section,
};
use crate::rules::shared::fight::StartFight;
use crate::store::library::Entry;
use crate::tui::prompts::sifted;

/// A creature of a group, by the name of its entry.
pub struct Member {
    name: String,
    count: Dice,
    /// How many of them lie in wait.
    hidden: u32,
}

pub trait Group: Entry + Default {
    /// Whether a creature can be listed with a number.
    const COUNTS: bool;

    fn lines(&self) -> Vec<Member>;

    fn with(&self, name: String, members: Vec<Member>) -> Self;

    /// The command that brings it into a game.
    fn command(&self, language: &str) -> Command;
}

impl Group for Party {
    const COUNTS: bool = false;

    fn lines(&self) -> Vec<Member> {
        let member = |name: &String| Member { name: name.clone(), count: 1.into(), hidden: 0 };
        self.members.iter().map(member).collect()
    }

    fn with(&self, name: String, members: Vec<Member>) -> Self {
        Self { name, members: members.into_iter().map(|member| member.name).collect() }
    }

    fn command(&self, _: &str) -> Command {
        add(&self.name)
    }
}

impl Group for Encounter {
    const COUNTS: bool = true;

    fn lines(&self) -> Vec<Member> {
        let mut members = Vec::new();
        for (name, count) in &self.creatures {
            let hidden = self.hidden.iter().find(|(own, _)| same_name(own, name));
            let hidden = hidden.map_or(0, |(_, &hidden)| hidden);
            members.push(Member { name: name.clone(), count: count.clone(), hidden });
        }
        members
    }

    fn with(&self, name: String, members: Vec<Member>) -> Self {
        let mut creatures = Vec::new();
        let mut hidden = BTreeMap::new();
        for member in members {
            if member.hidden > 0 {
                hidden.insert(member.name.clone(), member.hidden);
            }
            creatures.push((member.name, member.count));
        }
        Self { name, creatures, hidden, ..self.clone() }
    }

    fn command(&self, language: &str) -> Command {
        StartFight { name: Some(self.name_in(language).to_owned()) }.into()
    }
}

pub fn menu<G: Group>(files: &LibraryFiles, group: &G, scene: &Scene) -> Dialog {
    let choices = [
        (msg!("library-add"), Dialog::run(group.command(scene.language))),
        (msg!("library-edit"), name(files, Some(group))),
        (msg!("library-delete"), files.delete::<G>(group.name())),
    ];
    super::menu(Message::plain(group.name()), choices)
}

pub fn details<G: Group>(group: &G, library: &Library, scene: &Scene) -> Vec<Section> {
    let line = |Member { name, count, hidden }| {
        let entry = library.creature(&name).map(|(entry, _)| entry);
        let hp = entry.and_then(|entry| entry.hp.as_ref()).map(Dice::to_string);
        msg!(
            "library-member",
            counted = G::COUNTS,
            count = count.to_string(),
            name = entry.map_or(name.as_str(), |entry| entry.name_in(scene.language)),
            has_hp = hp.is_some(),
            hp = hp.unwrap_or_default(),
            hidden = i64::from(hidden)
        )
    };
    vec![section(msg!("library-members"), group.lines().into_iter().map(line))]
}

/// Asks for its name, then for who is in it. With `None`, it is a new one.
pub fn name<G: Group>(files: &LibraryFiles, old: Option<&G>) -> Dialog {
    let field = Field::new("name", Input::Text).holding(old.map_or("", G::name));
    let files = files.clone();
    let old = old.cloned();
    let title = msg!("library-name-group", counted = G::COUNTS);
    let form = Form::new(title, vec![field], move |scene, filled| {
        let base = old.clone().unwrap_or_default();
        let was = old.as_ref().map(G::name);
        let named = base.with(filled.get("name").into(), base.lines());
        match files.store(was, named.clone(), scene) {
            Ok(_) => members_form(&files, was.map(str::to_owned), named),
            Err(cause) => Dialog::Refuse(cause),
        }
    });
    form.into()
}

fn members_form<G: Group>(files: &LibraryFiles, was: Option<String>, group: G) -> Dialog {
    let mut fields = vec![Field::new("name", Input::Name("name"))];
    if G::COUNTS {
        fields.push(Field::new("count", Input::Number));
        let hidden = Field::new("hidden", Input::Number).labelled(msg!("library-field-hidden"));
        fields.push(hidden.aside());
    }
    let rows = group.lines().into_iter().map(cells).chain([Vec::new()]);
    let grid = rows.map(|values| GridRow { label: None, values }).collect();
    let files = files.clone();
    let name = group.name().to_owned();
    let typed_so_far = move |scene: &Scene, filled: &Filled| {
        let library = scene.content.library(*scene.ruleset);
        let rows = filled.0.iter().filter(|row| G::COUNTS && !row.get("name").is_empty());
        let members: Vec<_> =
            rows.filter_map(|row| read_member(row, &library, *scene.ruleset).ok()).collect();
        (!members.is_empty()).then(|| Encounter::default().with(name.clone(), members))
    };
    let form = Form::new(Message::plain(group.name()), fields, move |scene, filled| {
        let library = scene.content.library(files.ruleset);
        errand_or_refusal(read_members(filled, &library, *scene.ruleset).and_then(|members| {
            let listed = Arg::list(members.iter().map(|member| &member.name));
            let errand =
                files.store(was.as_deref(), group.with(group.name().into(), members), scene)?;
            let preview = msg!("library-will-list", name = group.name(), members = listed);
            Ok(Errand { preview, ..errand })
        }))
    });
    Form { grid, grows: true, encounter: Some(Rc::new(typed_so_far)), ..form }.into()
}

fn cells(member: Member) -> Vec<String> {
    let hidden = if member.hidden > 0 { member.hidden.to_string() } else { String::new() };
    vec![member.name, member.count.to_string(), hidden]
}

fn read_members(
    filled: &Filled,
    library: &Library,
    ruleset: Ruleset,
) -> Result<Vec<Member>, Message> {
    let mut members = Vec::<Member>::new();
    for row in filled.0.iter().filter(|row| !row.get("name").is_empty()) {
        let member = read_member(row, library, ruleset)?;
        // An encounter counts the hidden by entry, so it could not tell two such rows apart.
        let clashes = |own: &Member| own.name == member.name && own.hidden.max(member.hidden) > 0;
        if members.iter().any(clashes) {
            refuse!("library-error-hidden-twice", name = &member.name);
        }
        members.push(member);
    }
    if members.is_empty() {
        refuse!("error-field-empty", field = Arg::term("field", "name"));
    }
    Ok(members)
}

fn read_member(row: &Answers, library: &Library, ruleset: Ruleset) -> Result<Member, Message> {
    let count = match row.get("count") {
        "" => 1.into(),
        typed => Dice::parse(typed)?,
    };
    let hidden = match row.get("hidden") {
        "" => 0,
        typed => typed.parse().map_err(|_| msg!("library-error-hidden", word = typed))?,
    };
    Ok(Member { name: entry_named(row.get("name"), library, ruleset)?, count, hidden })
}

/// A creature by its name or by the start of one, else by its kind and rank.
fn entry_named(typed: &str, library: &Library, ruleset: Ruleset) -> Result<String, Message> {
    const SHOWN: usize = 4;
    const SIFTED: usize = 12;
    if let Some((entry, _)) = library.creature(typed) {
        return Ok(entry.name.clone());
    }
    let start = fold(typed);
    let matching = library.creatures.iter().filter_map(|entry| {
        Some((entry, entry.all_names().find(|name| fold(name).starts_with(&start))?))
    });
    let mut matching: Vec<_> = matching.take(SHOWN).collect();
    if matching.is_empty() {
        let found = sifted(typed, &library.creatures, ruleset).into_iter().take(SIFTED);
        matching.extend(found.map(|entry| (entry, &entry.name)));
    }
    match &matching[..] {
        [] => refuse!("library-error-unknown", name = typed),
        [(only, _)] => Ok(only.name.clone()),
        several => {
            let candidates = Arg::list(several.iter().map(|(_, name)| *name));
            refuse!("error-ambiguous", name = typed, candidates = candidates)
        }
    }
}
