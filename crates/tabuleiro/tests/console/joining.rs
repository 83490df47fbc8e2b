//! `join` and telnet against a real server.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use crate::common::{Home, Running};

/// A server, and the address of its TCP port.
fn serve(home: &Home) -> (Running, String) {
    let mut server = home.start("serve --port 0 --socket-port 0");
    let line = server.until("join 127.0.0.1:");
    (server, line.split_whitespace().find(|word| word.starts_with("127.0.0.1:")).unwrap().to_owned())
}

/// Opens a table, and returns its code.
fn open_table(player: &mut Running) -> String {
    player.type_line("new chess\n\n\n\n").until("code is ").split_once("code is ").unwrap().1[..6].to_owned()
}

#[test]
fn a_cancelled_table_is_gone_and_is_not_resumed() {
    let homes = [Home::new(), Home::new()];
    let (_server, address) = serve(&homes[0]);
    let join = format!("join {address} --name Ana");
    let mut ana = homes[1].start(&join);
    let code = open_table(&mut ana);
    ana.type_line("cancel").until("The table was closed");
    drop(ana);
    assert!(homes[1].play(&join, "").out.contains("Welcome"));
    assert!(homes[1].play(&format!("join {address} {code}"), "").err.contains("No table has that code"));
}

#[test]
fn joining_twice_keeps_the_seat_and_a_rematch_can_be_declined() {
    let homes = [Home::new(), Home::new(), Home::new()];
    let (_server, address) = serve(&homes[0]);
    let mut ana = homes[1].start(&format!("join {address} --name Ana"));
    let code = open_table(&mut ana);
    let mut bia = homes[2].start(&format!("join {address} --name Bia"));
    bia.type_line(&format!("join {code}\njoin {code}\nresign")).until("Bia resigned");
    ana.until("Bia resigned");
    ana.type_line("rematch");
    bia.until("Type accept or decline");
    bia.type_line("no");
    ana.until("The rematch was declined");
}

#[test]
fn telnet_in_character_mode_erases_and_quits_with_no_enter() {
    let home = Home::new();
    let (_server, address) = serve(&home);
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    stream.write_all(b"\xff\xfd\x01tablx\x7fes\r\0half a line\x03").unwrap();
    let mut heard = Vec::new();
    stream.read_to_end(&mut heard).unwrap();
    let heard = String::from_utf8_lossy(&heard);
    assert!(heard.contains("tablx\x08 \x08es\r\nNo table is open"), "{heard}");
}
