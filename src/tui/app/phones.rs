//! The server's start and stop, and the keys of its pane.

use std::path::PathBuf;
use std::sync::Arc;

use super::App;
use crate::message::{Message, msg};
use crate::phones::addresses::{self, Address};
use crate::phones::{Listen, Phones, Wake};
use crate::rules::kit::Tone;
use crate::store::seats::Seats;
use crate::tui::keymap::Key;
use crate::tui::prompts::{PhonesPane, Prompt};

/// What a server needs from outside the screen.
pub struct Network {
    pub wake: Wake,
    pub addresses: fn() -> Vec<Address>,
}

impl Network {
    pub fn of_this_computer(wake: Wake) -> Self {
        Self { wake, addresses: addresses::of_this_computer }
    }
}

/// With no address to offer, it serves this computer alone.
impl Default for Network {
    fn default() -> Self {
        Self { wake: Arc::new(|| {}), addresses: Vec::new }
    }
}

impl App {
    fn seats_file(&self) -> Option<PathBuf> {
        Some(Seats::path(&self.home, self.table.session.journal.path()?))
    }

    /// A new game does not take over the link and the seats of one that had its name.
    pub fn forget_seats(&self) {
        self.seats_file().map(std::fs::remove_file);
    }

    /// Says how to get the players back, if their server was not stopped.
    pub fn recall_seats(&mut self) {
        let seats = self.seats_file().and_then(|file| Seats::load(&file).ok()?);
        if seats.is_some_and(|seats| seats.is_serving && !seats.devices.is_empty()) {
            self.say(Tone::Warning, msg!("phones-were-seated"));
        }
    }

    pub fn serve(&mut self, wanted: Listen) -> Result<(), Message> {
        let addresses = (self.network.addresses)();
        let file = self.seats_file();
        let wake = self.network.wake.clone();
        let mut phones = Phones::start(&mut self.table, file, wanted, &addresses, wake)?;
        self.notices.append(&mut phones.notices);
        self.phones = Some(phones);
        self.flash = None;
        Ok(())
    }

    pub fn stop_serving(&mut self) {
        if let Some(phones) = self.phones.take() {
            self.notices.extend(phones.stop(&mut self.table));
        }
    }

    pub(super) fn follow_save_with_seats(&mut self) {
        let file = self.seats_file();
        self.phones.iter_mut().for_each(|phones| phones.follow_save(file.clone()));
    }

    /// Starts the server if it is not running, and shows its link.
    pub fn open_phones(&mut self) {
        if self.phones.is_none()
            && let Err(cause) = self.serve(Listen::Anywhere)
        {
            return self.say(Tone::Danger, cause);
        }
        let addresses = (self.network.addresses)();
        let pane = PhonesPane::new(addresses, self.briefing.take(), self.prompt.take());
        self.prompt = Some(Prompt::Phones(pane));
    }

    /// Tells whether the pane closes.
    pub(super) fn on_phones_key(&mut self, pane: &mut PhonesPane, key: Key) -> bool {
        let was_warned = std::mem::take(&mut pane.was_warned);
        let job = self.keymap.job(key);
        let Some(phones) = &mut self.phones else { return true };
        let chosen = pane.chosen(phones.devices()).map(|device| (device.code, device.is_admitted));
        match (key, chosen) {
            (Key::Up, _) => pane.step(phones.devices(), -1),
            (Key::Down, _) => pane.step(phones.devices(), 1),
            (_, Some((code, false))) if key == Key::Enter || job == Some("accept") => {
                pane.cursor = None;
                self.admit(code);
            }
            (Key::Char('a'), _) => phones.admit_the_uncontested(),
            (Key::Char('x') | Key::Delete, Some((code, _))) => phones.remove(code),
            (Key::Tab, _) => {
                // The GM may have just joined another network.
                pane.addresses = (self.network.addresses)();
                let next = pane.address_after(phones.address().ip());
                match next.map(|ip| phones.move_to(ip, &self.table)) {
                    Some(Ok(())) if phones.devices().is_empty() => {}
                    Some(Ok(())) => self.say(Tone::Warning, msg!("phones-moved")),
                    Some(Err(cause)) => self.say(Tone::Danger, cause),
                    None => self.say(Tone::Quiet, msg!("phones-one-address")),
                }
            }
            (Key::Char('c'), _) => self.table.confirms_players ^= true,
            (Key::Char('n'), _) if was_warned => phones.renew_link(),
            (Key::Char('n'), _) => {
                pane.was_warned = true;
                self.say(Tone::Warning, msg!("phones-renew-warning"));
            }
            (Key::Char('s'), _) => {
                self.stop_serving();
                self.say(Tone::Accent, msg!("phones-stopped"));
                return true;
            }
            _ => return job == Some("phones"),
        }
        false
    }

    pub(super) fn admit(&mut self, code: u16) {
        let Some(phones) = &mut self.phones else { return };
        let name = phones.devices().iter().find(|own| own.code == code).map(|own| own.name.clone());
        phones.admit(code);
        self.say(Tone::Good, msg!("phones-admitted", name = name.unwrap_or_default()));
    }

    /// Sends the pages what has changed. It comes after the frame, so that no key waits for it.
    pub fn publish(&mut self) {
        self.phones.iter_mut().for_each(|phones| phones.publish(&mut self.table));
    }
}
