//! What fallen foes leave when a fight ends, and who takes it.

use super::belongings::{Belongings, Owner, living_heroes};
use crate::command::{Kind, Owners, command, refuse};
use crate::limits;
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Choice, Cue, Dialog, Enter, Outcome, Pick, Scene, Tx};
use crate::rules::virtuose::downtime::is_quiet;
use crate::world::Side;

command! {
    pub struct Loot("loot") {
        who: Option<Owners> = maybe(Kind::Owners),
        share: bool = flag(),
        leave: bool = flag(),
    }
}

/// At the end of a fight. A foe whose things would overfill the pile keeps them.
pub fn strip_the_fallen(tx: &mut Tx) {
    let owners = tx.virtuose.purse.own.iter().map(|(&id, _)| id);
    let fallen: Vec<_> = owners.filter(|&id| tx.side(id) == Side::Foe && !tx.is_up(id)).collect();
    for &id in &fallen {
        let mut pile = Belongings::clone(&tx.virtuose.purse.loot);
        pile.add(super::own(tx, id));
        if pile.check(tx).is_err() {
            tx.notice(msg!(
                "virtuose-error-purse-limit",
                gold = limits::NUMBER,
                items = limits::LIST
            ));
            continue;
        }
        tx.virtuose.purse.own.remove(&id);
        tx.virtuose.purse.loot.set(pile);
    }
    if !fallen.is_empty() {
        tx.log_secret(msg!("virtuose-log-loot", what = tx.virtuose.purse.loot.listed(tx)));
    }
}

pub fn loot(tx: &mut Tx, Loot { who, share, leave }: Loot) -> Outcome {
    let mut pile = Belongings::clone(&tx.virtuose.purse.loot);
    if pile.is_empty() {
        refuse!("virtuose-error-no-loot");
    }
    tx.virtuose.purse.loot.set(Belongings::default());
    let what = pile.listed(tx);
    let taker = match Owner::all(&who.clone().unwrap_or_default())[..] {
        _ if leave && (share || who.is_some()) => refuse!("virtuose-error-loot-usage"),
        _ if leave => {
            tx.log_secret(msg!("virtuose-log-loot-left", what = what));
            return Ok(());
        }
        [taker] => taker,
        _ => refuse!("virtuose-error-one-payee"),
    };
    let finder = if share { Owner::Party } else { taker };
    finder.log(tx, msg!("virtuose-log-looted", who = finder.who(tx), what = what));
    let heroes = if share { living_heroes(tx) } else { Vec::new() };
    let each = Belongings { copper: pile.copper / heroes.len().max(1) as i64, items: Vec::new() };
    for id in heroes {
        pile.copper -= each.copper;
        Owner::Creature(id).receive(tx, &each)?;
    }
    taker.receive(tx, &pile)
}

pub fn cue(state: &State) -> Option<Cue> {
    let pile = &state.virtuose.purse.loot;
    if pile.is_empty() || state.fight.is_some() || !is_quiet(state) {
        return None;
    }
    let text = msg!("virtuose-cue-loot", what = pile.listed(state));
    Some(Cue { text, about: None, enter: Enter::Ask(Dialog::later(pick)) })
}

pub fn pick(scene: &Scene) -> Dialog {
    let mut ways = vec![
        (Choice::new(msg!("virtuose-choice-loot-common")), Loot::default()),
        (Choice::new(msg!("virtuose-choice-loot-share")), Loot { share: true, ..Loot::default() }),
    ];
    for id in living_heroes(scene) {
        let label = msg!("virtuose-choice-loot-hero", who = scene.who(id));
        let command = Loot { who: Some(Owners::Each(vec![id])), ..Loot::default() };
        ways.push((Choice { creature: Some(id), ..Choice::new(label) }, command));
    }
    let leave = Loot { leave: true, ..Loot::default() };
    ways.push((Choice::new(msg!("virtuose-choice-loot-leave")), leave));
    let title = msg!("virtuose-log-loot", what = scene.virtuose.purse.loot.listed(scene));
    Pick::among(title, ways, |_, command| Dialog::run(command.clone())).into()
}
