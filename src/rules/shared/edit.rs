//! The dialogs that add and edit creatures.

use std::rc::Rc;

use crate::rules::kit::*;

fn key_field(key: &str) -> Field {
    Field::new(key, Input::Number).labelled(Arg::term("stat", key))
}

fn side_field(side: Side) -> Field {
    Field::new("side", Input::words(Side::ALL.map(Side::word))).holding(side.word())
}

/// A row for each hero.
pub fn party(scene: &Scene) -> Dialog {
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
    let choices = library.creatures.iter().map(|entry| Choice {
        aliases: entry
            .names
            .values()
            .chain(entry.names.keys().next().map(|_| &entry.name))
            .cloned()
            .collect(),
        detail: entry
            .hp
            .as_ref()
            .map(|hp| Tone::Quiet.chip(msg!("choice-hp", hp = hp.to_string()))),
        ..Choice::new(entry.name_in(scene.language))
    });
    let (choices, shown) = (choices.collect(), library.clone());
    let pick = Pick::new(msg!("pick-add"), choices, move |scene, picked| {
        let count = picked.number.unwrap_or(1);
        match picked.index.map(|index| library.creatures[index].name_in(scene.language)) {
            Some(name) => Dialog::run(format!("add {} x{count}", quote(name))),
            None => new_creature(scene, &picked.text, count),
        }
    });
    let describe = move |scene: &Scene, index: &usize| preview(scene, &shown.creatures[*index]);
    let other = Some(msg!("choice-new-creature"));
    Pick { other, takes_number: true, describe: Some(Rc::new(describe)), ..pick }.into()
}

/// The sheet that an entry would have, once added to an empty game.
fn preview(scene: &Scene, entry: &Template) -> Vec<Section> {
    let mut empty = State::default();
    empty.ruleset.set(*scene.ruleset);
    let mut tx = Tx::new(empty, scene.content, crate::dice::Faces::none(), RealDice::Nobody);
    let unrolled = Template { hp: Some(1.into()), ..entry.clone() };
    let added = super::add::spawn(&mut tx, &unrolled, 1, &Vec::new()).unwrap_or_default();
    added.into_iter().flat_map(|id| tx.details(id)).collect()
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
