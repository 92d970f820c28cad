//! The players' phones: a server in the GM's process, and the seats that it keeps.
//!
//! The game never waits for it. The game's thread leaves a copy of the table for the server's,
//! which makes the pages; and the server's leaves calls, which the game's answers between two keys.

pub mod addresses;
mod calls;
mod guard;
mod limits;
mod routes;
mod server;
mod snapshot;
#[cfg(test)]
pub mod tests;
mod wire;

pub use calls::Happened;
pub use server::Wake;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;

use addresses::Address;
use server::Server;
use snapshot::Published;

use crate::message::{Message, msg};
use crate::store::seats::{Device, Seats};
use crate::table::{GameTable, Stamp};

/// After the death timer's 175 seconds.
const USUAL_PORT: u16 = 8175;

/// Where the GM asks for the server to listen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listen {
    /// Where it last did, else at the likeliest address.
    Anywhere,
    /// Port 0 leaves the port to Tactus.
    At(SocketAddr),
}

/// It exists only while the server runs.
pub struct Phones {
    server: Server,
    seats: Seats,
    /// Where the seats are kept. A game with no save keeps none.
    file: Option<PathBuf>,
    /// The address in the link. It is the server's own, unless that listens on all.
    shown: IpAddr,
    wake: Wake,
    revision: u64,
    /// Of the table as it was last published, unless the seats have changed since.
    published: Option<Stamp>,
    /// What the GM has yet to be told, such as that the seats could not be written.
    pub notices: Vec<Message>,
}

/// The port that was used last keeps old links alive, and the system's choice is the last resort.
fn listen(address: SocketAddr, last_port: Option<u16>) -> io::Result<TcpListener> {
    let ports = match address.port() {
        0 => vec![last_port.unwrap_or(USUAL_PORT), 0],
        port => vec![port],
    };
    let candidates = ports.into_iter().map(|port| SocketAddr::new(address.ip(), port));
    TcpListener::bind(&candidates.collect::<Vec<_>>()[..])
}

fn cannot_listen(address: SocketAddr, fault: &io::Error) -> Message {
    let why = match fault.kind() {
        io::ErrorKind::AddrInUse => "taken",
        io::ErrorKind::AddrNotAvailable => "foreign",
        _ => "other",
    };
    msg!("phones-error-listen", address = address.to_string(), why = why, cause = fault.to_string())
}

impl Phones {
    /// `addresses` are this computer's, the likeliest first.
    pub fn start(
        table: &mut GameTable,
        file: Option<PathBuf>,
        wanted: Listen,
        addresses: &[Address],
        wake: Wake,
    ) -> Result<Self, Message> {
        let mut notices = Vec::new();
        let kept = file.as_deref().map_or(Ok(None), Seats::load);
        let kept = kept.map_err(|fault| notices.push(fault)).ok().flatten();
        let mut seats = kept.unwrap_or_else(Seats::fresh);
        let last = seats.address;
        let is_usable =
            |ip: &IpAddr| !ip.is_loopback() && addresses.iter().any(|own| own.ip == *ip);
        let likeliest = addresses.first().map_or(Ipv4Addr::LOCALHOST.into(), |own| own.ip);
        let usual = last.map(|last| last.ip()).filter(is_usable).unwrap_or(likeliest);
        let address = match wanted {
            Listen::Anywhere => SocketAddr::new(usual, 0),
            Listen::At(address) => address,
        };
        table.seat(&seats.heroes(table.state()));
        seats.is_serving = true;
        let first = Published::new(0, table.glance(), seats.clone());
        let server = listen(address, last.map(|last| last.port()))
            .and_then(|listener| Server::start(listener, first, wake.clone()))
            .inspect_err(|_| table.seat(&[]))
            .map_err(|fault| cannot_listen(address, &fault))?;
        let shown = if address.ip().is_unspecified() { usual } else { address.ip() };
        let mut phones =
            Self { server, seats, file, shown, wake, revision: 0, published: None, notices };
        if last.is_some_and(|last| last != phones.address()) && !phones.seats.devices.is_empty() {
            phones.notices.push(msg!("phones-moved"));
        }
        phones.keep_seats();
        Ok(phones)
    }

    /// Closes the port. The link and the seats are kept for the next time.
    pub fn stop(mut self, table: &mut GameTable) -> Vec<Message> {
        table.seat(&[]);
        self.seats.is_serving = false;
        self.keep_seats();
        self.notices
    }

    pub fn address(&self) -> SocketAddr {
        SocketAddr::new(self.shown, self.server.address.port())
    }

    pub fn link(&self) -> String {
        format!("http://{}/{}", self.address(), self.seats.link.as_str())
    }

    /// Goes on at another of this computer's addresses.
    pub fn move_to(&mut self, ip: IpAddr, table: &GameTable) -> Result<(), Message> {
        if !self.server.address.ip().is_unspecified() && ip != self.shown {
            let address = SocketAddr::new(ip, 0);
            let first = Published::new(self.revision, table.glance(), self.seats.clone());
            self.server = listen(address, Some(self.server.address.port()))
                .and_then(|listener| Server::start(listener, first, self.wake.clone()))
                .map_err(|fault| cannot_listen(address, &fault))?;
        }
        self.shown = ip;
        self.keep_seats();
        Ok(())
    }

    /// The game is now saved elsewhere.
    pub fn follow_save(&mut self, file: Option<PathBuf>) {
        self.file = file;
        self.keep_seats();
    }

    /// In the order in which they came.
    pub fn devices(&self) -> &[Device] {
        &self.seats.devices
    }

    /// Whether the device has its page open.
    pub fn is_in_touch(&self, device: &Device) -> bool {
        self.server.streams.of(&device.token.as_str().to_owned()) > 0
    }

    /// A hero has one device, so any other that had or wanted it goes.
    pub fn admit(&mut self, code: u16) {
        let Some(device) = self.seats.devices.iter_mut().find(|own| own.code == code) else {
            return;
        };
        device.is_admitted = true;
        let hero = device.hero;
        self.seats.devices.retain(|other| other.code == code || other.hero != hero);
        self.keep_seats();
    }

    /// Admits each device that is the only one to have or want its hero.
    pub fn admit_the_uncontested(&mut self) {
        let wanted: Vec<_> = self.devices().iter().map(|device| device.hero).collect();
        for device in &mut self.seats.devices {
            device.is_admitted |= wanted.iter().filter(|&&hero| hero == device.hero).count() == 1;
        }
        self.keep_seats();
    }

    pub fn remove(&mut self, code: u16) {
        let was_admitted = self.devices().iter().any(|own| own.code == code && own.is_admitted);
        self.seats.devices.retain(|device| device.code != code);
        self.published = None;
        if was_admitted {
            self.keep_seats();
        }
    }

    /// Shuts out all who had the old link.
    pub fn renew_link(&mut self) {
        self.seats = Seats { is_serving: true, ..Seats::fresh() };
        self.keep_seats();
    }

    fn keep_seats(&mut self) {
        self.published = None;
        self.seats.address = Some(self.address());
        if let Some(Err(fault)) = self.file.as_deref().map(|file| self.seats.store(file)) {
            self.notices.push(msg!("phones-error-unkept", cause = fault));
        }
    }

    /// Tells the table who is seated, and the pages what has changed, if anything has.
    pub fn publish(&mut self, table: &mut GameTable) {
        table.seat(&self.seats.heroes(table.state()));
        let stamp = Some(table.stamp());
        if self.published != stamp {
            self.published = stamp;
            self.revision += 1;
            self.server.publish(Published::new(self.revision, table.glance(), self.seats.clone()));
        }
    }
}
