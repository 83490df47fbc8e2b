//! People with `nc`, `telnet` or `join`, and a student's first bot.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    process::Command,
};

use serde_json::json;

use crate::{client::Server, common::Home};

fn type_until(stream: &mut BufReader<TcpStream>, typed: &[u8], text: &str) -> String {
    stream.get_mut().write_all(typed).unwrap();
    stream.lines().map(Result::unwrap).find(|line| line.contains(text)).unwrap()
}

#[test]
fn two_people_play_with_telnet_in_two_languages() {
    let home = Home::new();
    let server = Server::start(&home);
    let (mut ana, mut bia) = (server.stream(), server.stream());
    let way_back = type_until(
        &mut ana,
        b"\xff\xfd\x03\xff\xfb\x18pt\r\nnova xadrez\r\nAna\r\n\r\n\r\n\r\nsim\r\n",
        "mostre a ningu",
    );
    assert!(way_back.contains("Se a conexão cair"));
    let way_back = type_until(&mut ana, b"", "retomar ");
    let code = way_back.split(' ').nth(1).unwrap();

    assert_eq!(type_until(&mut bia, b"tables\n", code), format!("{code}  Chess, Ana, free seat: Black"));
    type_until(&mut bia, format!("join {code} Bia\n").as_bytes(), "Ana to move");
    type_until(&mut ana, b"", "Chegou");
    type_until(&mut ana, b"Cf3\r\n", "Lance de Ana");
    type_until(&mut bia, b"", "Ana played Nf3");

    drop(ana);
    type_until(&mut bia, b"", "Ana is no longer connected");
    type_until(&mut server.stream(), format!("{way_back}\nresign\nyes\n").as_bytes(), "Ana resigned");
    type_until(&mut bia, b"", "0-1");
}

#[test]
fn join_remembers_its_seat_and_outlives_the_server() {
    let (server_home, home) = (Home::new(), Home::new());
    let server = Server::start(&server_home);
    let (port, socket_port) = (server.port, server.socket_port);
    let mut bot = server.tcp();
    let mut seat = bot.send(json!({"type": "create", "game": "chess", "side": "black"})).until(json!({"type": "seat"}));
    let link = format!("join http://127.0.0.1:{port}/#{} --name Ana", seat["code"].as_str().unwrap());
    assert!(home.play(&link, "f3").out.contains("Ana played f3"));
    bot.send(json!({"type": "move", "move": "e7e5"})).until(json!({"ply": 2}));

    let elsewhere = Server::start(&server_home);
    assert!(home.play(&format!("join 127.0.0.1:{}", elsewhere.socket_port), "").out.contains("Welcome"));

    let mut ana = home.start(&format!("join 127.0.0.1:{socket_port}"));
    ana.until("Black played e5");
    drop(server);
    ana.until("Reconnecting");
    let server = Server::with(&server_home, &format!("--port 0 --socket-port {socket_port}"));
    ana.until("Connected again");
    ana.type_line("g4").until("Ana played g4");
    seat["type"] = json!("resume");
    server.tcp().send(seat).send(json!({"type": "move", "move": "d8h4"})).until(json!({"status": "over"}));
    ana.until("Checkmate");
}

#[test]
fn two_people_on_one_computer_each_get_their_own_seat_back() {
    let (server_home, home) = (Home::new(), Home::new());
    let server = Server::start(&server_home);
    let join = format!("join 127.0.0.1:{}", server.socket_port);
    let opened = home.play(&format!("{join} --name Ana"), "new chess,,,,").out;
    let code = &opened.split_once("code is ").unwrap().1[..6];
    assert!(home.play(&format!("{join} {code} --name Bia"), "").out.contains("Bia (Black)"));
    assert!(home.play(&format!("{join} --name ana"), "1. e4").out.contains("Ana played e4"));
    assert!(home.play(&format!("{join} {code} --name Bia"), "1... e5").out.contains("Bia played e5"));
    assert!(home.play(&format!("{join} {code} --name Caio"), "").err.contains("Both seats"));
}

#[test]
fn join_says_why_it_cannot() {
    let home = Home::new();
    let server = Server::start(&home);
    let address = format!("join 127.0.0.1:{}", server.socket_port);
    assert!(home.play(&format!("{address} ZZZZZZ"), "").err.contains("No table has that code"));
    assert!(home.play(&format!("join 127.0.0.1:{}", server.port), "tables").out.contains("No table is open"));
}

#[test]
fn the_starter_bot_plays_a_whole_game() {
    let home = Home::new();
    let server = Server::start(&home);
    let bot = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py");
    if !crate::common::has_python() {
        return;
    }
    let ran = Command::new("python3").args([bot, "", "127.0.0.1", &server.socket_port.to_string()]).output().unwrap();
    assert!(ran.status.success() && String::from_utf8_lossy(&ran.stdout).contains("\"reason\""), "{ran:?}");
}

#[test]
fn with_two_offers_pending_a_word_says_which_is_accepted() {
    let home = Home::new();
    let server = Server::start(&home);
    let (mut bot, mut person) = (server.tcp(), server.stream());
    let seat = bot.send(json!({"type": "create", "game": "chess"})).until(json!({"type": "seat"}));
    type_until(&mut person, format!("join {}\n", seat["code"].as_str().unwrap()).as_bytes(), "to move");
    bot.send(json!({"type": "move", "move": "e2e4"})).ask("offer-draw").ask("offer-takeback");
    type_until(&mut person, b"", "take back");
    type_until(&mut person, b"accept draw\n", "1/2-1/2");
}
