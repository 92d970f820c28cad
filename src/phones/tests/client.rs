//! A phone, as far as the server can tell.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};

use crate::phones::Phones;

/// Whatever runs the game's own thread, which the test has to do while a phone waits.
pub trait Host {
    fn phones(&mut self) -> &mut Phones;

    fn attend(&mut self);
}

#[derive(Clone)]
pub struct Phone {
    pub address: SocketAddr,
    /// The link's path.
    pub link: String,
    pub seat: String,
}

pub struct Response {
    /// 0 if the connection was closed with no answer.
    pub status: u16,
    pub head: String,
    pub body: String,
}

/// Reads until the connection closes, or what has come `is_enough`.
pub fn read(host: &mut impl Host, socket: &mut TcpStream, is_enough: fn(&str) -> bool) -> String {
    const MOST_WAITS: usize = 30_000;
    socket.set_read_timeout(Some(Duration::from_millis(2))).unwrap();
    let mut bytes = Vec::new();
    for _ in 0..MOST_WAITS {
        let mut chunk = [0; 1 << 14];
        match socket.read(&mut chunk) {
            Ok(count @ 1..) => bytes.extend(&chunk[..count]),
            Err(fault) if matches!(fault.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                host.attend();
                continue;
            }
            _ => return String::from_utf8_lossy(&bytes).into_owned(),
        }
        if is_enough(&String::from_utf8_lossy(&bytes)) {
            return String::from_utf8_lossy(&bytes).into_owned();
        }
    }
    panic!("no answer: {}", String::from_utf8_lossy(&bytes));
}

pub fn last_snapshot(stream: &str) -> Option<Value> {
    let (_, rest) = stream.rsplit_once("event: snapshot\ndata: ")?;
    serde_json::from_str(rest.split_once('\n')?.0).ok()
}

impl Phone {
    /// It has the link, and no seat.
    pub fn new(host: &mut impl Host) -> Self {
        let address = host.phones().address();
        let link = host.phones().link().replace(&format!("http://{address}"), "");
        Self { address, link, seat: String::new() }
    }

    pub fn asking(host: &mut impl Host, hero: &str) -> Self {
        let phone = Self::new(host);
        let seat = phone.look(host)["seat"].clone();
        let own =
            seat["heroes"].as_array().unwrap().iter().find(|own| own["name"] == hero).unwrap();
        let reply = phone.post(host, "join", &json!({ "hero": own["id"] }));
        Self { seat: reply["seat"].as_str().unwrap().to_owned(), ..phone }
    }

    pub fn seated(host: &mut impl Host, hero: &str) -> Self {
        let phone = Self::asking(host, hero);
        let code = phone.code(host);
        host.phones().admit(code);
        phone
    }

    pub fn code(&self, host: &mut impl Host) -> u16 {
        host.phones().devices().iter().find(|device| device.token.is(&self.seat)).unwrap().code
    }

    pub fn open(&self, request: &str) -> TcpStream {
        let mut socket = TcpStream::connect(self.address).unwrap();
        // A connection that is turned away may be closed before this is written.
        let _ = socket.write_all(request.as_bytes());
        socket
    }

    pub fn send(&self, host: &mut impl Host, request: &str) -> Response {
        host.attend();
        let text = read(host, &mut self.open(request), |_| false);
        let (head, body) = text.split_once("\r\n\r\n").unwrap_or_default();
        let status = head.split(' ').nth(1).map_or(0, |status| status.parse().unwrap());
        Response { status, head: head.to_owned(), body: body.to_owned() }
    }

    pub fn getting(&self, path: &str) -> String {
        format!("GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n", self.address)
    }

    pub fn posting(&self, route: &str, body: &str) -> String {
        let Self { address, link, .. } = self;
        format!(
            "POST {link}/{route} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    /// A test is quicker than any player, and so waits when it is told to.
    pub fn post(&self, host: &mut impl Host, route: &str, body: &Value) -> Value {
        loop {
            let response = self.send(host, &self.posting(route, &body.to_string()));
            if response.status != 429 {
                assert_eq!(response.status, 200, "{}", response.head);
                return serde_json::from_str(&response.body).unwrap();
            }
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    pub fn listen(&self, language: &str) -> TcpStream {
        self.open(
            &self.getting(&format!("{}/events?lang={language}&seat={}", self.link, self.seat)),
        )
    }

    /// What a page shows as it opens or wakes.
    pub fn look(&self, host: &mut impl Host) -> Value {
        host.attend();
        let stream = read(host, &mut self.listen("en"), |text| last_snapshot(text).is_some());
        last_snapshot(&stream).unwrap_or_else(|| panic!("no snapshot in: {stream}"))
    }

    pub fn own(&self, host: &mut impl Host) -> Value {
        self.look(host)["seat"].take()
    }

    pub fn labels(&self, host: &mut impl Host) -> Vec<String> {
        let own = self.own(host);
        let moves = own["moves"].as_array().unwrap().iter();
        moves.map(|own| own["label"].as_str().unwrap().to_owned()).collect()
    }

    pub fn intend(&self, host: &mut impl Host, mut intent: Value) -> Value {
        intent["seat"] = json!(self.seat);
        self.post(host, "intent", &intent)
    }

    /// The intent for a move and then these options, each by the start of its label. Several
    /// options of one question have commas between them.
    #[track_caller]
    pub fn choose(&self, host: &mut impl Host, path: &[&str]) -> Value {
        let mut intent =
            json!({ "answers": id_of(&self.own(host)["moves"], path[0]), "choices": [] });
        for labels in &path[1..] {
            let reply = self.intend(host, intent.clone());
            let options = &reply["question"]["options"];
            let choice = match reply["question"]["takes"].as_str() {
                Some("one") => json!({ "one": id_of(options, labels) }),
                Some("several") => {
                    let ids = labels.split(',').map(|label| id_of(options, label));
                    json!({ "several": ids.collect::<Value>() })
                }
                Some(_) => json!({ "number": labels.parse::<i64>().unwrap() }),
                None => panic!("no question for {labels}: {reply}"),
            };
            intent["choices"].as_array_mut().unwrap().push(choice);
        }
        intent
    }

    #[track_caller]
    pub fn play(&self, host: &mut impl Host, path: &[&str]) {
        let intent = self.choose(host, path);
        assert_eq!(self.intend(host, intent), json!({ "outcome": "done" }));
    }

    /// The intent that answers the roll that is asked for, which must be of these dice.
    #[track_caller]
    pub fn rolling(&self, host: &mut impl Host, dice: &str, given: Value) -> Value {
        let own = self.own(host);
        assert_eq!(own["roll"]["dice"], dice, "{own}");
        json!({ "answers": own["roll"]["id"], "dice": given })
    }

    #[track_caller]
    pub fn roll(&self, host: &mut impl Host, dice: &str, faces: &[u32]) {
        let intent = self.rolling(host, dice, json!({ "faces": faces }));
        assert_eq!(self.intend(host, intent), json!({ "outcome": "done" }));
    }
}

#[track_caller]
fn id_of(list: &Value, label: &str) -> Value {
    let starts = |own: &&Value| own["label"].as_str().unwrap().starts_with(label);
    let found = list.as_array().and_then(|list| list.iter().find(starts));
    found.unwrap_or_else(|| panic!("no “{label}” in {list}"))["id"].clone()
}
