//! The link of a game's phones, and who sits where. It outlives a crash, and stays out of the save
//! and its folder, which people share.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};

use rand::RngExt;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::{Home, disk, file_fault, read_typed, shown};
use crate::message::{Message, msg};
use crate::world::{CreatureId, World};

/// 32 signs, none of which is taken for another when a link is typed on a television.
const SIGNS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";

/// At five bits a sign, 130 bits.
const TOKEN_LENGTH: usize = 26;

/// A secret that is drawn at random. It is compared in constant time, and never logged.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(String);

#[derive(Clone, Serialize, Deserialize)]
pub struct Seats {
    pub link: Token,
    /// Where it was last served.
    pub address: Option<SocketAddr>,
    /// Still set when the game is next opened, it tells of a crash.
    pub is_serving: bool,
    pub devices: Vec<Device>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Device {
    pub token: Token,
    pub hero: CreatureId,
    /// An undo can give a hero's id to another creature, so a seat goes by both.
    pub name: String,
    /// Shown on the device and to the GM, to tell two that ask for one hero apart.
    pub code: u16,
    pub from: IpAddr,
    pub is_admitted: bool,
}

impl Token {
    pub fn random() -> Self {
        let mut chance = rand::rng();
        let sign = |_| char::from(SIGNS[chance.random_range(0..SIGNS.len())]);
        Self((0..TOKEN_LENGTH).map(sign).collect())
    }

    pub fn is(&self, told: &str) -> bool {
        self.0.as_bytes().ct_eq(told.as_bytes()).into()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.0
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_whole = text.len() == TOKEN_LENGTH && text.bytes().all(|sign| SIGNS.contains(&sign));
        is_whole.then_some(Self(text)).ok_or("not a token")
    }
}

impl Device {
    /// Its hero, for as long as that is in the party under the same name.
    pub fn hero_in(&self, world: &World) -> Option<CreatureId> {
        (world.is_party(self.hero) && world.name(self.hero) == self.name).then_some(self.hero)
    }
}

impl Seats {
    /// A new link, and nobody seated.
    pub fn fresh() -> Self {
        Self { link: Token::random(), address: None, is_serving: false, devices: Vec::new() }
    }

    /// The file that holds the seats of a save.
    pub fn path(home: &Home, save: &Path) -> PathBuf {
        let save = save.canonicalize().unwrap_or_else(|_| save.to_owned());
        let own = crc32fast::hash(save.as_os_str().as_encoded_bytes());
        home.data.join("phones").join(format!("{own:08x}.ron"))
    }

    pub fn load(path: &Path) -> Result<Option<Self>, Message> {
        let Some(text) = read_typed(path)? else { return Ok(None) };
        ron::from_str(&text).map(Some).map_err(|_| msg!("phones-error-seats", path = shown(path)))
    }

    /// Only the devices that are admitted are kept.
    pub fn store(&self, path: &Path) -> Result<(), Message> {
        let mut kept = self.clone();
        kept.devices.retain(|device| device.is_admitted);
        let write = || -> io::Result<()> {
            let folder = path.parent().unwrap_or(Path::new("."));
            std::fs::create_dir_all(folder)?;
            // A temporary file is its owner's alone to read, and stays so.
            let mut draft = tempfile::NamedTempFile::new_in(folder)?;
            draft.write_all(ron::to_string(&kept).map_err(io::Error::other)?.as_bytes())?;
            disk::sync(draft.as_file(), path)?;
            draft.persist(path).map(drop).map_err(|fault| fault.error)
        };
        write().map_err(|fault| file_fault(path, &fault))
    }

    pub fn device(&self, token: &str) -> Option<&Device> {
        self.devices.iter().find(|device| device.token.is(token))
    }

    /// The heroes whose devices are admitted.
    pub fn heroes(&self, world: &World) -> Vec<CreatureId> {
        let admitted = self.devices.iter().filter(|device| device.is_admitted);
        admitted.filter_map(|device| device.hero_in(world)).collect()
    }
}
