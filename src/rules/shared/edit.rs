//! The dialogs that add and edit creatures.

use std::rc::Rc;

use super::add::{entry_choice, entry_details};
use crate::command::{quote, refer};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Choice, Dialog, Field, Form, GridRow, Input, Pick, Scene};
use crate::world::Side;

fn key_field(key: &str) -> Field {
    Field::new(key, Input::Number).labelled(Arg::term("stat", key))
}

fn side_field(side: Side) -> Field {
    Field::new("side", Input::words(Side::ALL.map(Side::word))).holding(side.word())
}

/// A party from the library if there is one, else a new one.
pub fn party(scene: &Scene) -> Dialog {
    let library = scene.content.library(*scene.ruleset);
    let kept = library.parties.iter().map(|party| {
        (
            Choice::new(&party.name).detail(msg!("library-party")),
            Dialog::run(format!("add {}", quote(&party.name))),
        )
    });
    let mut choices: Vec<_> = kept.collect();
    if choices.is_empty() {
        return party_grid(scene);
    }
    choices.push((Choice::new(msg!("choice-new-party")), party_grid(scene)));
    Pick::among(msg!("form-party"), choices, |_, dialog| dialog.clone()).into()
}

/// A row for each hero.
fn party_grid(scene: &Scene) -> Dialog {
    let keys = scene.base().usual_keys();
    let mut fields = vec![Field::new("name", Input::Text)];
    fields.extend(keys.iter().map(|key| key_field(key)));
    let grid = vec![GridRow { label: None, values: vec![String::new(); fields.len()] }];
    let form = Form::new(msg!("form-party"), fields, |_, filled| {
        let heroes = filled.0.iter().filter(|hero| hero.0.iter().any(|(_, text)| !text.is_empty()));
        Dialog::run_all(
            heroes.map(|hero| format!("add {} party{}", quote(hero.get("name")), hero.keyed(keys))),
        )
    });
    Form { grid, grows: true, ..form }.into()
}

/// A search of the library, where a number is how many, or a short form.
pub fn add(scene: &Scene) -> Dialog {
    let library = scene.content.library(*scene.ruleset);
    let creatures = library.creatures.iter().map(|entry| entry_choice(scene, entry));
    let parties = library.parties.iter();
    let parties = parties.map(|party| Choice::new(&party.name).detail(msg!("library-party")));
    let (choices, shown) = (creatures.chain(parties).collect(), library.clone());
    let pick = Pick::new(msg!("pick-add"), choices, move |scene, picked| {
        let count = picked.number.unwrap_or(1);
        let name = |index: usize| match library.creatures.get(index) {
            Some(entry) => entry.name_in(scene.language),
            None => &library.parties[index - library.creatures.len()].name,
        };
        match picked.index.map(name) {
            Some(name) => Dialog::run(format!("add {} x{count}", quote(name))),
            None => new_creature(scene, &picked.text, count),
        }
    });
    let describe = move |scene: &Scene, index: &usize| {
        shown.creatures.get(*index).map(|entry| entry_details(scene, entry)).unwrap_or_default()
    };
    let other = Some(msg!("choice-new-creature"));
    Pick { other, takes_number: true, describe: Some(Rc::new(describe)), ..pick }.into()
}

fn new_creature(scene: &Scene, name: &str, count: i64) -> Dialog {
    let keys = scene.base().usual_keys();
    let mut fields = vec![Field::new("name", Input::Text).holding(name)];
    fields.extend(keys.iter().map(|key| key_field(key)));
    fields.push(Field::new("count", Input::Number).holding(count));
    fields.push(side_field(Side::Foe));
    fields.push(Field::new("pairs", Input::Text));
    let form = Form::new(msg!("form-new-creature"), fields, |_, filled| {
        let [name, count, side, pairs] =
            ["name", "count", "side", "pairs"].map(|id| filled.get(id));
        let keys: String = filled.0.iter().map(|answers| answers.keyed(keys)).collect();
        let count = if count.is_empty() { "1" } else { count };
        Dialog::run(format!("add {} x{count} {side}{keys} {pairs}", quote(name)))
    });
    form.into()
}

/// The selected creature in full. Only what the GM changes is set.
pub fn open(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let Some(identity) = scene.creatures.get(&id) else { return Dialog::run_all([]) };
        let number = |value: Option<i64>| value.map(|value| value.to_string()).unwrap_or_default();
        let hp = scene.hp(id);
        let mut fields = vec![
            Field::new("name", Input::Text).holding(&identity.name),
            key_field("max_hp").holding(number(hp.map(|hp| hp.max))),
            key_field("hp").holding(number(hp.map(|hp| hp.now))),
            side_field(identity.side),
        ];
        let pools = scene.pools.get(&id).into_iter().flatten();
        fields.extend(
            pools.map(|(key, pool)| {
                key_field(key).labelled(Arg::term("pool", key)).holding(pool.now)
            }),
        );
        let stats = scene.stats.get(&id).into_iter().flatten();
        fields.extend(stats.map(|(key, value)| key_field(key).holding(value)));
        fields.push(Field::new("note", Input::Text).holding(&identity.note));
        let settable = fields.clone();
        let was_hidden = identity.hidden;
        fields.push(Field::new("pairs", Input::Text));
        fields.push(Field::new("hidden", Input::Toggle).holding(if was_hidden {
            "yes"
        } else {
            ""
        }));
        let form = Form::new(Message::plain(scene.who(id)), fields, move |scene, filled| {
            let changed = settable.iter().filter(|field| filled.get(&field.id) != field.value);
            let changed = changed
                .map(|field| format!(" {} {}", bare(&field.id), bare(filled.get(&field.id))));
            let pairs = format!("{} {}", changed.collect::<String>(), filled.get("pairs"));
            let (who, hidden) = (refer(scene, &[id]), !filled.get("hidden").is_empty());
            let sight = (hidden != was_hidden)
                .then(|| format!("{} {who}", if hidden { "hide" } else { "reveal" }));
            let set = (!pairs.trim().is_empty()).then(|| format!("set {who} {}", pairs.trim()));
            Dialog::run_all(sight.into_iter().chain(set))
        });
        form.described(move |scene, _| scene.details(id)).into()
    })
}

/// Quotes a key or a value only if it needs it.
fn bare(word: &str) -> String {
    let is_plain = !word.is_empty()
        && word != "dice"
        && word.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
    if is_plain { word.to_owned() } else { quote(word) }
}
