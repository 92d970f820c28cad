//! What the players may know. Their screen is drawn from this alone, and this holds only what is
//! copied in below, so a new secret stays one unless someone adds it here.

use super::{Chip, LogLine, Look, Mark, Panel, Slot, Tone, TurnOrder};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::world::{CreatureId, Life, Meter, Seconds, Side, TimeOfDay};

pub struct PublicView {
    pub now: Seconds,
    /// `None` until the GM has set the hour.
    pub hour: Option<TimeOfDay>,
    pub round: Option<i64>,
    /// In the order of turns if there is one, else the party first.
    pub creatures: Vec<PublicCreature>,
    pub panels: Vec<Panel>,
    /// The newest first.
    pub log: Vec<Message>,
}

pub struct PublicCreature {
    pub name: String,
    pub side: Side,
    pub life: Life,
    pub has_turn: bool,
    /// Only the party's. Of the others there is a word.
    pub hp: Option<Meter>,
    pub health: Message,
    pub urgent: Vec<Chip>,
    pub chips: Vec<Chip>,
    pub marks: Vec<(Slot, Mark)>,
}

impl State {
    /// The turn order if there is one, else the party first.
    pub fn order(&self) -> Vec<CreatureId> {
        let mut ids: Vec<_> =
            self.creatures.iter().map(|(&id, identity)| (usize::MAX, identity.side, id)).collect();
        for (place, (id, _)) in
            self.base().turns(self).into_iter().flat_map(|turns| turns.order).enumerate()
        {
            if let Ok(found) = ids.binary_search_by_key(&id, |&(_, _, id)| id) {
                ids[found].0 = place;
            }
        }
        ids.sort_by_key(|&(place, side, _)| (place, side));
        ids.into_iter().map(|(_, _, id)| id).collect()
    }

    /// `log` is the lines that still stand, the newest first.
    pub fn public_view<'a>(&self, log: impl Iterator<Item = &'a LogLine>) -> PublicView {
        let turns = self.base().turns(self);
        let seen = self.order().into_iter().filter(|&id| !self.is_hidden(id));
        let told =
            log.filter_map(
                |line| if let LogLine::All(_, message) = line { Some(message) } else { None },
            );
        let mut panels = self.panels();
        panels.retain(|panel| panel.public);
        panels
            .iter_mut()
            .flat_map(|panel| &mut panel.rows)
            .flatten()
            .for_each(|chip| self.veil(&mut chip.text));
        PublicView {
            now: self.now(),
            hour: self.epoch.map(|_| self.time_of_day()),
            round: turns.as_ref().map(|turns| turns.round),
            creatures: seen.map(|id| self.public_creature(id, turns.as_ref())).collect(),
            panels,
            log: told.filter(|message| !self.names_unseen(message)).cloned().collect(),
        }
    }

    fn is_hidden(&self, id: CreatureId) -> bool {
        self.creatures.get(&id).is_some_and(|identity| identity.hidden)
    }

    /// A creature that has left the game may have been hidden when it did.
    pub(super) fn names_unseen(&self, message: &Message) -> bool {
        let is_unseen =
            |id| self.creatures.get(&CreatureId(id)).is_none_or(|identity| identity.hidden);
        message.args.iter().any(|(_, arg)| arg.names(&is_unseen))
    }

    fn public_creature(&self, id: CreatureId, turns: Option<&TurnOrder>) -> PublicCreature {
        let (is_party, life) = (self.is_party(id), self.life(id));
        let mut urgent = if is_party { self.card(id).urgent } else { Vec::new() };
        let pools = self.pools.get(&id).into_iter().flatten().filter(|_| is_party);
        let pool = |(name, pool): (&String, &Meter)| {
            msg!("card-pool", name = Arg::term("pool", name), now = pool.now, max = pool.max)
        };
        let effects = self
            .effects_of(id)
            .iter()
            .map(|effect| Message::plain(Arg::term("effect", &effect.name)));
        let chips = pools
            .map(|own| Tone::Plain.chip(pool(own)))
            .chain(effects.map(|name| Tone::Effect.chip(name)));
        // A foe's death timer is one of its numbers.
        let mut marks: Vec<_> = self
            .marks(Some(id))
            .filter(|(_, mark)| mark.public && (is_party || mark.look != Look::Danger))
            .collect();
        marks.iter_mut().for_each(|(_, mark)| self.veil(&mut mark.label));
        urgent.iter_mut().for_each(|chip| self.veil(&mut chip.text));
        let share = self.hp(id).map(|hp| {
            (hp.now * 4 + hp.max - 1).div_euclid(hp.max.max(1)) + i64::from(hp.now >= hp.max)
        });
        PublicCreature {
            name: self.name(id).to_owned(),
            side: self.side(id),
            life,
            has_turn: turns.is_some_and(|turns| turns.current == id),
            hp: self.hp(id).filter(|_| is_party),
            health: match (life, share) {
                (Life::Dead, _) => msg!("health-dead"),
                (Life::Dying | Life::Unconscious, _) => msg!("health-down"),
                (_, None) => Message::plain(""),
                (_, Some(5..)) => msg!("health-unhurt"),
                (_, Some(3..)) => msg!("health-hurt"),
                (_, Some(2)) => msg!("health-bloodied"),
                _ => msg!("health-failing"),
            },
            urgent,
            chips: chips.collect(),
            marks,
        }
    }

    /// Puts a question mark for each hidden creature that a message names.
    fn veil(&self, message: &mut Message) {
        message.args.iter_mut().for_each(|(_, arg)| self.veil_arg(arg));
    }

    fn veil_arg(&self, arg: &mut Arg) {
        match arg {
            Arg::Who(id, _) if self.is_hidden(CreatureId(*id)) => *arg = "?".into(),
            Arg::Phrase(message) => self.veil(message),
            Arg::List(items) => items.iter_mut().for_each(|item| self.veil_arg(item)),
            _ => {}
        }
    }
}
