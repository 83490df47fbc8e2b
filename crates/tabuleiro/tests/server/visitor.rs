//! Someone who asks the page's routes: the teacher, a pupil who has entered, or a stranger.

use std::{
    collections::BTreeMap,
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;

use crate::{
    client::{Client, Server},
    common::Home,
};

/// It keeps its cookies, as a browser does. After a restart, give it the new port.
#[derive(Clone, Default)]
pub(crate) struct Visitor {
    pub(crate) port: u16,
    /// The member's id, for a pupil.
    pub(crate) id: i64,
    secret: String,
    pub(crate) cookies: BTreeMap<String, String>,
}

impl Visitor {
    pub(crate) fn stranger(server: &Server) -> Visitor {
        Visitor { port: server.port, ..Visitor::default() }
    }

    pub(crate) fn teacher(server: &Server, home: &Home) -> Visitor {
        let secret = std::fs::read_to_string(home.path().join("owner-secret")).unwrap();
        Visitor { secret, ..Visitor::stranger(server) }
    }

    /// The teacher adds a member, such as `{"name": "Ana", "group": "5A"}`, who then enters by their card.
    pub(crate) fn pupil(&mut self, details: Value) -> Visitor {
        let added = self.ok("club/add", details);
        let mut pupil = Visitor { port: self.port, id: added["id"].as_i64().unwrap(), ..Visitor::default() };
        pupil.ok("club/enter", json!({"code": added["code"]}));
        pupil
    }

    /// The reply of a route under `/page/`, which must succeed.
    #[track_caller]
    pub(crate) fn ok(&mut self, path: &str, body: Value) -> Value {
        let (status, reply) = self.ask(path, body);
        assert_eq!(status, 200, "{path}: {reply}");
        reply
    }

    /// A POST, or a GET if `body` is null.
    pub(crate) fn ask(&mut self, path: &str, body: Value) -> (u16, Value) {
        let (status, reply) =
            self.send(path, (!body.is_null()).then(|| body.to_string()).as_ref().map(String::as_bytes));
        (status, serde_json::from_slice(&reply).unwrap_or_else(|_| String::from_utf8_lossy(&reply).into()))
    }

    pub(crate) fn send(&mut self, path: &str, body: Option<&[u8]>) -> (u16, Vec<u8>) {
        let (method, body) = body.map_or(("GET", &[][..]), |body| ("POST", body));
        let head = format!(
            "{method} /page/{path} HTTP/1.0\r\nHost: localhost\r\nAuthorization: Bearer {}\r\nCookie: {}\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n",
            self.secret,
            self.cookie(),
            body.len()
        );
        let (mut stream, mut answer) = (TcpStream::connect(("127.0.0.1", self.port)).unwrap(), Vec::new());
        // A refusal may come, and the connection close, before the whole body has gone.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        let _ = stream.read_to_end(&mut answer);
        let body = answer.split_off(answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4);
        let head = String::from_utf8(answer).unwrap();
        let set = head.lines().filter_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next()?.split_once('='));
        self.cookies.extend(set.map(|(name, value)| (name.to_owned(), value.to_owned())));
        (head[9..12].parse().unwrap(), body)
    }

    pub(crate) fn websocket(&self) -> Client {
        let mut request = format!("ws://127.0.0.1:{}/ws", self.port).into_client_request().unwrap();
        request.headers_mut().insert("cookie", self.cookie().parse().unwrap());
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        Client::WebSocket(Box::new(tungstenite::client(request, stream).unwrap().0))
    }

    fn cookie(&self) -> String {
        self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("; ")
    }
}
