//! Whom tactics go for (ours), and the chance that they draw on.

use serde::{Deserialize, Serialize};

use crate::command::{Kind, command, words};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Handler, Outcome, Tx};
use crate::world::{CreatureId, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// Its last target while that one stands, else the enemy that the fewest go for.
    #[default]
    Spread,
    /// The enemy with the fewest HP.
    Weakest,
    Random,
}

words!(Aim { Spread = "spread", Weakest = "weakest", Random = "random" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SideAims {
    pub party: Aim,
    pub foes: Aim,
}

command! {
    pub struct SetAim("aim") {
        aim: Aim = arg(Aim::KIND),
        side: Option<Side> = keyed(Kind::Choice(&["party", "foe"])),
        who: Vec<CreatureId> = keyed(Kind::Creatures),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(set_aim)]
}

/// With neither a side nor creatures, it is for both sides. A side's aim replaces its members' own.
fn set_aim(tx: &mut Tx, SetAim { aim, side, who }: SetAim) -> Outcome {
    let both = side.is_none() && who.is_empty();
    for own in [Side::Party, Side::Foe].into_iter().filter(|&own| both || side == Some(own)) {
        let sides = tx.shared.side_aims.edit();
        match own {
            Side::Party => sides.party = aim,
            _ => sides.foes = aim,
        }
        for id in tx.on_side(own).collect::<Vec<_>>() {
            tx.shared.aims.remove(&id);
        }
        tx.log_secret(msg!("log-aim", who = Arg::term("aiming", own.word()), aim = aim.label()));
    }
    for &id in &who {
        tx.shared.aims.put(id, aim);
    }
    if !who.is_empty() {
        tx.log_secret(msg!("log-aim", who = tx.who_all(&who), aim = aim.label()));
    }
    Ok(())
}

impl Aim {
    pub const ALL: [Self; 3] = [Self::Spread, Self::Weakest, Self::Random];

    pub fn label(self) -> Arg {
        Arg::term("aim", self.word())
    }

    pub fn of(state: &State, id: CreatureId) -> Self {
        let own = state.shared.aims.get(&id).copied();
        own.unwrap_or_else(|| Self::of_side(state, state.side(id)))
    }

    pub fn of_side(state: &State, side: Side) -> Self {
        let sides = &state.shared.side_aims;
        if side == Side::Party { sides.party } else { sides.foes }
    }
}

/// Which of its enemies a creature goes for. `spread` is the ruleset's answer for that aim, and
/// `choice` tells apart the creature's choices within one second.
pub fn target(
    state: &State,
    id: CreatureId,
    choice: u64,
    enemies: impl Iterator<Item = CreatureId>,
    spread: impl FnOnce() -> Option<CreatureId>,
) -> Option<CreatureId> {
    match Aim::of(state, id) {
        Aim::Spread => spread(),
        Aim::Weakest => enemies.min_by_key(|&enemy| state.hp(enemy).map_or(i64::MAX, |hp| hp.now)),
        Aim::Random => {
            let drawn = draw(state, id, choice);
            enemies.min_by_key(|enemy| mix(drawn, enemy.0.into()))
        }
    }
}

/// A number that is as good as random. It comes from the state and not from the game's dice, so
/// that the prompt can name a choice before it is made.
pub fn draw(state: &State, id: CreatureId, choice: u64) -> u64 {
    let parts = [state.now() as u64, u64::from(*state.serial) << 32 | u64::from(id.0), choice];
    parts.into_iter().fold(*state.shared.whim, mix)
}

/// Stirs a number into a seed, as SplitMix64 does.
pub fn mix(seed: u64, number: u64) -> u64 {
    let mut bits = seed.wrapping_add(number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
