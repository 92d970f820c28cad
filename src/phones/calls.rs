//! The phones' requests, answered on the game's own thread.

use std::net::IpAddr;

use rand::RngExt;

use super::server::Call;
use super::snapshot::text_in;
use super::wire::{IntentRequest, JoinRequest, Reply, Wish};
use super::{Phones, limits};
use crate::message::msg;
use crate::store::seats::{Device, Token};
use crate::table::{GameTable, Intended, Progress};
use crate::world::CreatureId;

/// What a call came to, for the GM's screen.
pub enum Happened {
    /// At most, the seats have changed.
    Nothing,
    Intent(CreatureId, Intended),
}

impl Phones {
    /// Answers the next call, if one has come. While the table `is_held`, no move is taken.
    pub fn answer_call(&mut self, table: &mut GameTable, is_held: bool) -> Option<Happened> {
        let Call { wish, from, reply } = self.server.calls.try_recv().ok()?;
        // One whose sender has given up would be played with nobody expecting it.
        if reply.is_closed() {
            return Some(Happened::Nothing);
        }
        let (answer, happened) = match wish {
            Wish::Join(request) => (self.join(table, &request, from), Happened::Nothing),
            Wish::Leave(request) => (self.leave(&request.seat), Happened::Nothing),
            Wish::Intent(request) if is_held => {
                let text = text_in(request.lang, None);
                (Reply::refused(&msg!("phone-held"), &text), Happened::Nothing)
            }
            Wish::Intent(request) => self.intend(table, request),
        };
        // A page that reads the reply finds the table as it says.
        self.publish(table);
        let _ = reply.send(answer);
        Some(happened)
    }

    fn leave(&mut self, token: &str) -> Reply {
        let Some(&Device { code, .. }) = self.seats.device(token) else { return Reply::Late };
        self.remove(code);
        Reply::Done
    }

    fn join(&mut self, table: &GameTable, request: &JoinRequest, from: IpAddr) -> Reply {
        let Some(hero) = table.glance().heroes().into_iter().find(|hero| hero.id == request.hero)
        else {
            return Reply::Late;
        };
        let asking = self.devices().iter().filter(|device| !device.is_admitted);
        if asking.clone().count() >= limits::ASKING
            || asking.filter(|device| device.from == from).count() >= limits::ASKING_PER_ADDRESS
        {
            return Reply::refused(&msg!("phone-too-many"), &text_in(request.lang, None));
        }
        let token = Token::random();
        let seat = token.as_str().to_owned();
        let name = table.state().name(hero.creature).to_owned();
        let code = self.unused_code();
        self.seats.devices.push(Device {
            token,
            hero: hero.creature,
            name,
            code,
            from,
            is_admitted: false,
        });
        self.published = None;
        Reply::Joined { seat }
    }

    /// Four digits leave room for a device for each creature that a game can have.
    fn unused_code(&self) -> u16 {
        loop {
            let code = rand::rng().random_range(1_000..10_000);
            if self.devices().iter().all(|device| device.code != code) {
                return code;
            }
        }
    }

    pub(super) fn intend(
        &self,
        table: &mut GameTable,
        request: IntentRequest,
    ) -> (Reply, Happened) {
        let device = self.seats.device(&request.seat).filter(|device| device.is_admitted);
        let Some(hero) = device.and_then(|device| device.hero_in(table.state())) else {
            return (Reply::Late, Happened::Nothing);
        };
        let text = text_in(request.lang, Some(*table.state().ruleset));
        let intended = table.intend(hero, &request.into_intent());
        let reply = match &intended.progress {
            Progress::Late => Reply::Late,
            Progress::Question(question) => Reply::question(question, &text),
            Progress::Refused(refusal) => {
                Reply::refused(&table.glance().own_view(hero).refusal(refusal), &text)
            }
            _ => Reply::Done,
        };
        (reply, Happened::Intent(hero, intended))
    }
}
