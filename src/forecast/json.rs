//! A forecast as `tactus forecast --json` prints it.

use serde_json::{Value, json};

use super::tally::Fate;
use super::{Caveats, Plan, Tally};
use crate::message::Message;
use crate::rules::kit::{Json, extend_json};
use crate::rules::shared::aim::Aim;
use crate::world::Side;

/// `say` puts a message into words.
pub fn json(
    plan: &Plan,
    tally: &Tally,
    caveats: &Caveats,
    say: impl Fn(&Message) -> String,
) -> Value {
    let state = &plan.sample;
    let shares = [
        ("win", tally.win()),
        ("loss", tally.share(tally.lost.runs)),
        ("undecided", tally.share(tally.undecided.runs)),
        ("any_hero_falls", tally.share(tally.any_hero_falls)),
        ("any_hero_dies", tally.share(tally.any_hero_dies)),
    ];
    let mut json = Json::new();
    let mut margins = Json::new();
    json.insert("ruleset".into(), json!(state.ruleset.id()));
    json.insert("runs".into(), json!(tally.runs));
    json.insert("seed".into(), json!(plan.seed));
    for (name, share) in shares {
        json.insert(name.into(), json!(share.value()));
        margins.insert(name.into(), json!(share.margin()));
    }
    let rest = json!({
        "margins": margins,
        "length": {
            "unit": if state.base().rounds().is_some() { "rounds" } else { "seconds" },
            "mean": tally.mean_length(),
            "p10": tally.length_at(10),
            "median": tally.length_at(50),
            "p90": tally.length_at(90),
        },
        "wins_by_hp_left": tally.won.map(|bin| tally.share(bin.runs).value()),
        "aim": {
            "party": Aim::of_side(state, Side::Party).word(),
            "foe": Aim::of_side(state, Side::Foe).word(),
        },
        "creatures": tally.creatures.iter().map(|fate| creature(tally, fate)).collect::<Value>(),
        "assumed": caveats.assumed.iter().map(&say).collect::<Value>(),
        "not_played": caveats.not_played(tally).iter().map(&say).collect::<Value>(),
    });
    extend_json(&mut json, rest);
    json.into()
}

fn creature(tally: &Tally, fate: &Fate) -> Value {
    let mut pools = Json::new();
    for (name, pool) in &fate.pools {
        pools.insert(
            name.clone(),
            json!({ "left": fate.mean(pool.now), "max": fate.mean(pool.max) }),
        );
    }
    let falls = fate.share(fate.falls);
    let dies = fate.share(fate.dies);
    json!({
        "name": fate.name,
        "side": fate.side.word(),
        "present": tally.share(fate.runs).value(),
        "falls": falls.value(),
        "dies": dies.value(),
        "margins": { "falls": falls.margin(), "dies": dies.margin() },
        "hp_left": fate.mean(fate.hp.now),
        "max_hp": fate.mean(fate.hp.max),
        "pools": pools,
    })
}
