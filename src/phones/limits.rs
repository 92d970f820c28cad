//! What the server takes from the network. `docs/phones.md` lists these for the GM.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

/// Few enough to leave the save its files, on a system that allows a process 256.
pub const CONNECTIONS: usize = 128;
pub const CONNECTIONS_PER_ADDRESS: usize = 40;
pub const HEAD_BYTES: usize = 16 * 1024;
pub const BODY_BYTES: usize = 8 * 1024;
/// For a request's head to come, and again for its body and its reply.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A page opens its stream again when it ends. One that was left by a dead phone does not last.
pub const STREAM: Duration = Duration::from_secs(300);
pub const PING: Duration = Duration::from_secs(5);
/// Devices that wait to be admitted.
pub const ASKING: usize = 32;
pub const ASKING_PER_ADDRESS: usize = 8;
/// Requests that wait for the game's own thread.
pub const CALLS: usize = 32;

pub const REQUESTS: Rate = Rate { each_second: 50.0, at_once: 300.0 };
pub const JOINS: Rate = Rate { each_second: 1.0, at_once: 12.0 };
pub const INTENTS: Rate = Rate { each_second: 10.0, at_once: 30.0 };

#[derive(Clone, Copy)]
pub struct Rate {
    pub each_second: f64,
    pub at_once: f64,
}

/// Holds each sender to a rate, whatever the others do.
pub struct Allowances<Sender> {
    rate: Rate,
    /// What each has used up, and when it last did.
    used: HashMap<Sender, (f64, Instant)>,
}

impl<Sender: Eq + Hash> Allowances<Sender> {
    pub fn new(rate: Rate) -> Self {
        Self { rate, used: HashMap::new() }
    }

    /// Counts one more, unless it is one too many.
    pub fn allows(&mut self, sender: Sender, now: Instant) -> bool {
        let Rate { each_second, at_once } = self.rate;
        let still_used = |&(used, then): &(f64, Instant)| {
            (used - now.saturating_duration_since(then).as_secs_f64() * each_second).max(0.0)
        };
        if self.used.len() > CONNECTIONS {
            self.used.retain(|_, own| still_used(own) > 0.0);
        }
        let used = self.used.get(&sender).map_or(0.0, still_used) + 1.0;
        if used <= at_once {
            self.used.insert(sender, (used, now));
        }
        used <= at_once
    }
}
