//! An organiser opens a table for two players, and hears its result.

use std::{sync::mpsc, time::Duration};

use serde_json::json;
use tabuleiro_host::{
    Config, Host, Token,
    fixture::{Fixture, Player, Report, Seat},
    protocol::Create,
};
use tabuleiro_rules::{Game, Reason, Side};

use crate::{client::Client, common::Home};

#[test]
fn an_organisers_game_reports_its_result_even_after_a_restart() {
    let home = Home::new();
    let start = || {
        let host = Host::start(Config::new(Some(home.path().into()))).unwrap();
        let (feed, reports) = mpsc::channel();
        let organiser = host.organise(move |report| drop(feed.send(report)));
        (host, organiser, move || reports.recv_timeout(Duration::from_secs(60)).unwrap())
    };
    let (host, organiser, next) = start();
    let players = [("Ana", Seat::Token(Token::new("ana"))), ("Robot", Seat::Computer("1".into(), 7))];
    let players = players.map(|(name, seat)| Player { name: name.into(), seat });
    organiser.open(Fixture { name: "board 1".into(), start: Create::new(Game::Chess), players, programs: None });
    let Report::Opened { code, .. } = next() else { panic!() };
    let resume = json!({"type": "resume", "code": code.to_string(), "token": "ana"});

    let mut ana = Client::in_process(&host);
    let state = ana.send(resume.clone()).send(json!({"type": "move", "move": "e2e4"})).until(json!({"ply": 2}));
    assert_eq!(
        (&state["players"]["black"]["name"], &state["actions"]),
        (&json!("Robot"), &json!(["move", "resign", "offer-draw"]))
    );
    assert_eq!(ana.ask("offer-takeback").refusal(), "not-here");
    drop(host);

    let (host, _organiser, next) = start();
    Client::in_process(&host).send(resume).ask("resign");
    let Report::Result(result) = next() else { panic!() };
    assert_eq!((result.fixture.as_deref(), result.played.game.plies()), (Some("board 1"), 2));
    assert_eq!((result.outcome.winner(), result.outcome.reason()), (Some(Side::Black), Reason::Resignation));
}
