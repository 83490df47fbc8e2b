//! Any lines as the socket's messages, sent by two clients in turn to a host in memory.
#![no_main]

use std::sync::mpsc;

use tabuleiro_host::{
    Client, Config, Host, Refusal, Trust,
    protocol::{Request, Update},
};
use tabuleiro_words::{Language, request};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    thread_local!(static HOST: Host = Host::start(Config { max_tables: 50, ..Config::new(None) }).unwrap());
    let (tell, replies) = mpsc::channel();
    let clients = [tell.clone(), tell].map(|tell| {
        let visitor = Client { trust: Trust::Visitor, is_person: false };
        HOST.with(|host| host.connect(visitor, move |reply| drop(tell.send(reply))))
    });
    let mut language = Language::English;
    let mut code = String::new();
    for line in input.split(|&byte| byte == b'\n') {
        let _ = request::read(line, &mut language);
        // A line that starts with a space is the second client's, and CODE stands for the latest table.
        let line = String::from_utf8_lossy(line).replace("CODE", &code);
        let Ok(request) = request::read(line.as_bytes(), &mut language) else { continue };
        assert_eq!(request::read(&serde_json::to_vec(&request).unwrap(), &mut language).as_ref(), Ok(&request));
        let client = &clients[usize::from(line.starts_with(' '))];
        client.send(request);
        client.answer(Ok(Update::Unknown));
        for reply in replies.iter().take_while(|reply| *reply != Ok(Update::Unknown)) {
            match reply {
                Ok(Update::Seat { code: seated, .. }) => code = seated,
                Ok(update) => drop(serde_json::to_string(&update).unwrap()),
                Err(refusal) => assert!(refusal != Refusal::Internal && !language.refusal(&refusal).is_empty()),
            }
        }
    }
    clients.iter().for_each(|client| client.send(Request::Leave));
});
