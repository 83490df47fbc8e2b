//! A server to test against, and one client for all three ways of reaching a host.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    sync::mpsc,
    time::Duration,
};

use serde_json::{Value, json};
use tabuleiro_host::{Connection, Host, Origin, Trust};

use crate::common::{Home, Running};

const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Server {
    #[cfg_attr(not(unix), allow(dead_code))]
    pub(crate) process: Running,
    pub(crate) port: u16,
    pub(crate) socket_port: u16,
}

impl Server {
    pub(crate) fn start(home: &Home) -> Server {
        Server::with(home, "--port 0 --socket-port 0")
    }

    pub(crate) fn with(home: &Home, flags: &str) -> Server {
        Server::of(home.start(&format!("serve {flags}")))
    }

    pub(crate) fn of(mut process: Running) -> Server {
        let mut port_after = |text: &str| {
            let line = process.until(text);
            line.split_once(text).unwrap().1.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
        };
        Server { port: port_after("http://127.0.0.1:"), socket_port: port_after("join 127.0.0.1:"), process }
    }

    /// A TCP connection that has been greeted.
    pub(crate) fn stream(&self) -> BufReader<TcpStream> {
        greeted(self.socket_port)
    }

    pub(crate) fn tcp(&self) -> Client {
        Client::Tcp(self.stream())
    }

    pub(crate) fn websocket(&self) -> Client {
        Client::WebSocket(Box::new(
            tungstenite::client(format!("ws://127.0.0.1:{}/ws", self.port), open(self.port)).unwrap().0,
        ))
    }

    pub(crate) fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut answer) = (open(self.port), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}

fn greeted(port: u16) -> BufReader<TcpStream> {
    let mut stream = BufReader::new(open(port));
    let mut greeting = String::new();
    stream.read_line(&mut greeting).unwrap();
    assert!(greeting.starts_with("Tabuleiro"));
    stream
}

fn open(port: u16) -> TcpStream {
    let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

pub(crate) enum Client {
    InProcess(Connection, mpsc::Receiver<Value>),
    Tcp(BufReader<TcpStream>),
    WebSocket(Box<tungstenite::WebSocket<TcpStream>>),
}

impl Client {
    #[allow(dead_code)]
    pub(crate) fn at(port: u16) -> Client {
        Client::Tcp(greeted(port))
    }

    pub(crate) fn in_process(host: &Host) -> Client {
        Client::trusted(host, Trust::Visitor)
    }

    pub(crate) fn trusted(host: &Host, trust: Trust) -> Client {
        Client::from(host, trust, Origin::default())
    }

    pub(crate) fn from(host: &Host, trust: Trust, origin: Origin) -> Client {
        let (updates, inbox) = mpsc::channel();
        let connection = host.connect_from(tabuleiro_host::Client { trust, is_person: false }, origin, move |reply| {
            let _ = updates.send(reply.map_or_else(
                |why| json!({"type": "error", "error": why.code()}),
                |update| {
                    assert_eq!(update.to_json(), serde_json::to_string(&update).unwrap());
                    json!(update)
                },
            ));
        });
        Client::InProcess(connection, inbox)
    }

    pub(crate) fn send_text(&mut self, text: &str) -> &mut Client {
        match self {
            Client::InProcess(connection, _) => connection.send(serde_json::from_str(text).unwrap()),
            Client::Tcp(stream) => drop(stream.get_mut().write_all(format!("{text}\n").as_bytes())),
            Client::WebSocket(socket) => drop(socket.send(text.into())),
        }
        self
    }

    pub(crate) fn send(&mut self, request: Value) -> &mut Client {
        self.send_text(&request.to_string())
    }

    pub(crate) fn ask(&mut self, kind: &str) -> &mut Client {
        self.send(json!({"type": kind}))
    }

    /// `None` once the connection has closed.
    pub(crate) fn next(&mut self) -> Option<Value> {
        match self {
            Client::InProcess(_, inbox) => inbox.recv_timeout(PATIENCE).ok(),
            Client::Tcp(stream) => serde_json::from_str(&stream.lines().next()?.ok()?).ok(),
            Client::WebSocket(socket) => loop {
                if let tungstenite::Message::Text(text) = socket.read().ok()? {
                    return serde_json::from_str(&text).ok();
                }
            },
        }
    }

    pub(crate) fn until_fits(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        for _ in 0..10_000 {
            let update = self.next().expect("the connection closed");
            if fits(&update) {
                return update;
            }
            assert!(update["type"] != "error" && update["type"] != "heartbeat", "still waiting, and got {update}");
        }
        panic!("it never came");
    }

    /// The next update that has these fields.
    pub(crate) fn until(&mut self, fields: Value) -> Value {
        self.until_fits(|update| fields.as_object().unwrap().iter().all(|(key, value)| &update[key] == value))
    }

    pub(crate) fn until_allowed(&mut self, action: &str) -> &mut Client {
        self.until_fits(|update| update["actions"].as_array().is_some_and(|actions| actions.contains(&json!(action))));
        self
    }

    /// The state as it is once the host has done all that was due, alarms included.
    pub(crate) fn look(&mut self, code: &Value) -> Value {
        for _ in 0..3 {
            self.ask("ping").until(json!({"type": "pong"}));
        }
        self.send(json!({"type": "watch", "code": code})).until(json!({"type": "state"}))
    }

    pub(crate) fn refusal(&mut self) -> String {
        self.until(json!({"type": "error"}))["error"].as_str().unwrap().to_owned()
    }
}

/// Two seated players, the maker of the table first.
pub(crate) struct Table {
    pub(crate) players: [Client; 2],
    pub(crate) seats: [Value; 2],
    pub(crate) state: Value,
}

impl Table {
    pub(crate) fn new(connect: &dyn Fn() -> Client, mut create: Value) -> Table {
        let (mut ana, mut bia) = (connect(), connect());
        (create["type"], create["name"]) = (json!("create"), json!("Ana"));
        let first = ana.send(create).until(json!({"type": "seat"}));
        let second =
            bia.send(json!({"type": "join", "code": first["code"], "name": "Bia"})).until(json!({"type": "seat"}));
        ana.until(json!({"status": "playing"}));
        Table { state: bia.until(json!({"status": "playing"})), players: [ana, bia], seats: [first, second] }
    }

    pub(crate) fn resume(&self, seat: usize) -> Value {
        json!({"type": "resume", "code": self.seats[seat]["code"], "token": self.seats[seat]["token"]})
    }

    pub(crate) fn mover(&mut self) -> &mut Client {
        &mut self.players[usize::from(self.state["turn"] != self.seats[0]["side"])]
    }

    pub(crate) fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            let version = self.state["version"].as_u64().unwrap();
            self.mover().send(json!({"type": "move", "move": text, "version": version}));
            for player in &mut self.players {
                self.state = player.until(json!({"version": version + 1}));
            }
        }
    }
}
