//! A phone, as far as the server can tell: a stream that a thread reads, and requests.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub struct Phone {
    host: String,
    link: String,
    pub seat: String,
}

/// An open page.
pub struct Page {
    /// Each snapshot as it came, with when it was whole.
    snapshots: Receiver<(Instant, String)>,
    latest: Value,
}

impl Phone {
    pub fn new(url: &str, seat: &str) -> Self {
        let (host, link) = url.trim_start_matches("http://").split_once('/').unwrap();
        Self { host: host.to_owned(), link: link.to_owned(), seat: seat.to_owned() }
    }

    /// Asks for the hero at this place in the party.
    pub fn join(url: &str, place: usize) -> Self {
        let stranger = Self::new(url, "");
        let hero = stranger.open().until(|_| true)["seat"]["heroes"][place]["id"].clone();
        Self::new(url, stranger.post("join", &json!({ "hero": hero }))["seat"].as_str().unwrap())
    }

    fn send(&self, method: &str, route: &str, body: &str) -> TcpStream {
        let Self { host, link, .. } = self;
        let request = format!(
            "{method} /{link}/{route} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let mut socket = TcpStream::connect(host).unwrap();
        socket.write_all(request.as_bytes()).unwrap();
        socket
    }

    fn post(&self, route: &str, body: &Value) -> Value {
        let mut response = String::new();
        self.send("POST", route, &body.to_string()).read_to_string(&mut response).unwrap();
        assert!(response.starts_with("HTTP/1.1 200"), "{response}");
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    pub fn answer(&self, id: &Value, dice: Value) {
        let reply = self.post("intent", &json!({ "seat": self.seat, "answers": id, "dice": dice }));
        assert_eq!(reply["outcome"], "done");
    }

    /// A stream that nobody reads.
    pub fn stall(&self) -> TcpStream {
        self.send("GET", &format!("events?seat={}", self.seat), "")
    }

    pub fn open(&self) -> Page {
        let stream = BufReader::with_capacity(1 << 16, self.stall());
        let (sender, snapshots) = mpsc::channel();
        std::thread::spawn(move || {
            for line in stream.lines().map_while(Result::ok) {
                if line.starts_with(r#"data: {"revision""#)
                    && sender.send((Instant::now(), line)).is_err()
                {
                    break;
                }
            }
        });
        Page { snapshots, latest: Value::Null }
    }
}

impl Page {
    /// When the next snapshot came.
    pub fn next_arrival(&self) -> Instant {
        self.snapshots.recv_timeout(PATIENCE).unwrap().0
    }

    pub fn forget(&self) {
        while self.snapshots.try_recv().is_ok() {}
    }

    pub fn until(&mut self, is_there: impl Fn(&Value) -> bool) -> &Value {
        while self.latest.is_null() || !is_there(&self.latest) {
            let (_, line) = self.snapshots.recv_timeout(PATIENCE).unwrap();
            self.latest = serde_json::from_str(&line["data: ".len()..]).unwrap();
        }
        &self.latest
    }
}
