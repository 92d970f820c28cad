//! The pane of the phones: which device the GM is on, and the addresses to choose from.

use std::net::IpAddr;

use super::Prompt;
use crate::phones::addresses::Address;
use crate::store::seats::Device;
use crate::tui::app::Briefing;

pub struct PhonesPane {
    pub addresses: Vec<Address>,
    /// The code of the device that the GM has moved to. Devices come and go under it.
    pub cursor: Option<u16>,
    /// Whether the last key asked for a new link.
    pub was_warned: bool,
    /// What a game that was opened straight on this pane shows once it closes.
    pub briefing: Option<Briefing>,
    pub next: Option<Box<Prompt>>,
}

impl PhonesPane {
    pub fn new(addresses: Vec<Address>, briefing: Option<Briefing>, next: Option<Prompt>) -> Self {
        Self { addresses, cursor: None, was_warned: false, briefing, next: next.map(Box::new) }
    }

    /// The GM's own choice, else the first that asks.
    pub fn chosen<'a>(&self, devices: &'a [Device]) -> Option<&'a Device> {
        let own = devices.iter().find(|device| Some(device.code) == self.cursor);
        own.or_else(|| devices.iter().find(|device| !device.is_admitted))
    }

    pub fn step(&mut self, devices: &[Device], by: isize) {
        let chosen = self.chosen(devices).map(|device| device.code);
        let place = devices.iter().position(|device| Some(device.code) == chosen);
        let next = place.map_or(0, |place| place.saturating_add_signed(by).min(devices.len() - 1));
        self.cursor = devices.get(next).map(|device| device.code);
    }

    /// `None` if there is no other.
    pub fn address_after(&self, present: IpAddr) -> Option<IpAddr> {
        let ips = self.addresses.iter().map(|address| address.ip);
        let next = ips.clone().skip_while(|&ip| ip != present).nth(1);
        next.or_else(|| ips.clone().next()).filter(|&ip| ip != present)
    }
}
