//! Paying for a spell keyword by keyword.

use super::board::{self, Gem};
use super::caster::Role;
use super::cost::Cost;
use super::season::Season;
use crate::command::{Kind, Refusal, closest, command, fold, refuse, same_name};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

command! {
    pub struct Keywords {
        words: Vec<String> = keyed(Kind::Names("keyword")),
        will: Vec<String> = keyed(Kind::Names("keyword")),
        from: Option<String> = keyed(Season::KIND),
    }
}

/// What a player has said.
#[derive(Clone, Debug, Default)]
pub struct Speech {
    /// Keywords found in the surroundings.
    pub harvested: Vec<String>,
    /// Keywords spoken as a wish, which draw on Rupture.
    pub willed: Vec<String>,
    /// The quadrant whose Time gems a Priestess takes first.
    pub from: Option<Season>,
}

impl Speech {
    pub fn read(state: &State, said: &Keywords) -> Result<Self, Refusal> {
        let from = said.from.as_ref().map(|from| Season::read(state, from)?.of_the_year());
        Ok(Self {
            harvested: said.words.clone(),
            willed: said.will.clone(),
            from: from.transpose()?,
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.harvested.iter().chain(&self.willed)
    }
}

/// A cost, set against what has been said so far and what the caster can draw on.
pub struct Payment {
    caster: CreatureId,
    season: Season,
    pub cost: Cost,
    pub speech: Speech,
    /// The keywords that this spell has had before.
    spent: Vec<String>,
    pub devotion: i64,
    /// The most keywords that may be harvested.
    pub cap: i64,
    gem: Gem,
    will_pays: i64,
}

impl Payment {
    pub fn new(
        state: &State,
        caster: CreatureId,
        season: Season,
        cost: Cost,
        speech: Speech,
    ) -> Result<Self, Refusal> {
        let is_priestess = Role::of(state, caster) == Some(Role::Priestess);
        if speech.from.is_some() && !is_priestess {
            refuse!("espri-error-from", who = state.who(caster));
        }
        Ok(Self {
            caster,
            season,
            cost,
            speech,
            spent: Vec::new(),
            devotion: state.need_stat(caster, "devotion")?.floor().max(0),
            cap: season.score(state, caster)?.max(0),
            gem: if is_priestess { Gem::Time } else { Gem::Season },
            will_pays: (*state.espri.house.will_pays()).into(),
        })
    }

    pub fn after(self, spent: &[String]) -> Self {
        Self { spent: spent.to_vec(), ..self }
    }

    fn harvested(&self) -> i64 {
        self.speech.harvested.len() as i64
    }

    fn willed(&self) -> i64 {
        self.speech.willed.len() as i64
    }

    pub fn paid(&self) -> i64 {
        self.harvested()
            .saturating_mul(self.devotion)
            .saturating_add(self.willed() * self.will_pays)
    }

    pub fn surplus(&self) -> i64 {
        (self.paid() - self.cost.total()).max(0)
    }

    /// The harvested keywords that it takes in all, beside the willed ones. `None` if they pay nothing.
    pub fn words_needed(&self) -> Option<i64> {
        match self.cost.total() - self.willed() * self.will_pays {
            ..=0 => Some(0),
            owed => Number::from(owed).steps_of(self.devotion.into()),
        }
    }

    /// The quadrants that gems of this kind come from, in order.
    fn quadrants(&self, gem: Gem) -> Vec<Season> {
        if gem != Gem::Time && self.season != Season::Time {
            return vec![self.season];
        }
        let mut quadrants = Season::OF_THE_YEAR;
        quadrants.sort_by_key(|&season| (Some(season) != self.speech.from, season != self.season));
        quadrants.into()
    }

    /// The gems on the board for harvested keywords, and for willed ones.
    pub fn gems_at_hand(&self, state: &State) -> [i64; 2] {
        [self.gem, Gem::Rupture].map(|gem| state.espri.board.count(gem, &self.quadrants(gem)))
    }

    /// The house rules' list for the magic that is harvested, if they have one.
    fn lexicon<'a>(&self, state: &'a State) -> &'a [String] {
        let season = if self.gem == Gem::Time { Season::Time } else { self.season };
        state.espri.house.keywords().get(&season).map_or(&[], Vec::as_slice)
    }

    /// The listed keywords that have not served yet.
    pub fn unspoken<'a>(&self, state: &'a State) -> Vec<&'a String> {
        let said: Vec<_> =
            self.spent.iter().chain(self.speech.words()).map(|word| fold(word)).collect();
        self.lexicon(state).iter().filter(|word| !said.contains(&fold(word))).collect()
    }

    /// A keyword that has served already, or that the GM's list lacks.
    fn faulty_word(&self, state: &State) -> Option<Message> {
        let mut said: std::collections::HashSet<_> =
            self.spent.iter().map(|word| fold(word)).collect();
        let lexicon = self.lexicon(state);
        self.speech.words().find_map(|word| {
            if !said.insert(fold(word)) {
                return Some(msg!("espri-error-word-twice", word = word));
            }
            let is_listed =
                lexicon.is_empty() || lexicon.iter().any(|listed| same_name(listed, word));
            (!is_listed).then(|| {
                let near = closest(word, lexicon.iter().map(String::as_str));
                msg!("espri-error-keyword", word = word, near = near)
            })
        })
    }

    /// What is wrong that no further harvested keyword could mend.
    pub fn obstacle(&self, state: &State) -> Option<Message> {
        if let Some(fault) = self.faulty_word(state) {
            return Some(fault);
        }
        let who = state.who(self.caster);
        let Some(needed) = self.words_needed() else {
            return Some(msg!("espri-error-no-devotion", who = who));
        };
        let wanted = needed.max(self.harvested());
        let [gems, rupture] = self.gems_at_hand(state);
        let lacks = |gem: Gem, left: i64, needed: i64| {
            let gem = gem.label(self.season);
            (left < needed)
                .then(|| msg!("espri-error-gems", gem = gem, left = left, needed = needed))
        };
        let over = (wanted > self.cap).then(|| {
            msg!(
                "espri-error-cap",
                who = who,
                cap = self.cap,
                needed = needed,
                given = self.harvested()
            )
        });
        over.or(lacks(self.gem, gems, wanted)).or(lacks(Gem::Rupture, rupture, self.willed()))
    }

    /// The harvested keywords that are still to be found.
    pub fn words_to_go(&self) -> i64 {
        (self.words_needed().unwrap_or(0) - self.harvested()).max(0)
    }

    /// Takes the gems, and gives `last.cost`, `last.paid`, `last.gems` and `last.rupture`.
    pub fn pay(&self, tx: &mut Tx) -> Outcome {
        self.obstacle(tx).map_or(Ok(()), |cause| tx.refuse_unless_waived(cause))?;
        let harvested = self.harvested();
        let willed = self.willed();
        let cost = self.cost.total();
        if let more @ 1.. = self.words_to_go() {
            tx.refuse_unless_waived(msg!(
                "espri-error-words",
                cost = cost,
                needed = harvested + more,
                given = harvested
            ))?;
        }
        let line = msg!(
            "espri-log-paid",
            who = tx.who(self.caster),
            cost = self.cost.working(),
            paid = self.paid(),
            harvested = harvested,
            devotion = self.devotion,
            willed = willed,
            each = self.will_pays,
            words = Arg::list(self.speech.words())
        );
        if harvested + willed > 0 {
            tx.log_public_if_party(self.caster, line);
        }
        board::take(tx, self.gem, &self.quadrants(self.gem), harvested);
        board::take(tx, Gem::Rupture, &self.quadrants(Gem::Rupture), willed);
        tx.shift_stat(self.caster, "rupture", willed)?;
        tx.shift_stat(self.caster, "prayers", willed)?;
        for (name, value) in
            [("cost", cost), ("paid", self.paid()), ("gems", harvested), ("rupture", willed)]
        {
            tx.figure(name, value);
        }
        Ok(())
    }
}
