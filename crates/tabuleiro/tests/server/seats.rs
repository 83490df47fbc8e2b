//! Who gets a seat, who keeps it, and who may have help.

use serde_json::json;
use tabuleiro_host::{Config, Host, Origin, Trust};

use crate::client::{Client, Table};

fn host() -> Host {
    Host::start(Config::new(None)).unwrap()
}

#[test]
fn joining_again_after_a_cut_gives_the_same_seat_and_a_stranger_none() {
    let host = host();
    for token in [json!("chosen by the client"), json!(null)] {
        let mut ana = Client::in_process(&host);
        let code = ana.send(json!({"type": "create", "game": "chess"})).until(json!({"type": "seat"}))["code"].clone();
        let join = json!({"type": "join", "code": code, "name": "Bia", "token": token});
        Client::in_process(&host).send(join.clone());
        ana.until_fits(|state| state["players"]["black"]["present"] == false);
        let stranger = json!({"type": "join", "code": code, "name": "Caio"});
        assert_eq!(Client::in_process(&host).send(stranger).refusal(), "table-full");

        let mut bia = Client::in_process(&host);
        assert_eq!(bia.send(join).until(json!({"type": "seat"}))["side"], "black");
        bia.ask("offer-draw").ask("leave").until(json!({"type": "left"}));
        let namesake = json!({"type": "join", "code": code, "name": "Bia"});
        assert_eq!(Client::in_process(&host).send(namesake).refusal(), "table-full");
    }
}

#[test]
fn only_its_maker_can_cancel_a_table_and_only_while_it_waits() {
    let host = host();
    let (mut ana, mut watcher) = (Client::in_process(&host), Client::in_process(&host));
    let code = ana.send(json!({"type": "create", "game": "chess"})).until(json!({"type": "seat"}))["code"].clone();
    watcher.look(&code);
    assert_eq!(watcher.ask("cancel").refusal(), "not-seated");
    ana.ask("cancel").until(json!({"type": "left"}));
    watcher.until(json!({"type": "left"}));
    assert_eq!(watcher.send(json!({"type": "join", "code": code})).refusal(), "no-such-table");

    let mut table = Table::new(&|| Client::in_process(&host), json!({"game": "chess"}));
    assert_eq!(table.players[0].ask("cancel").refusal(), "already-started");
}

#[test]
fn a_rematch_can_be_declined_and_never_begins_without_its_maker() {
    let host = host();
    let mut table = Table::new(&|| Client::in_process(&host), json!({"game": "chess"}));
    let resume = table.resume(1);
    let [ana, bia] = &mut table.players;
    bia.ask("resign").ask("rematch");
    ana.until_allowed("decline-rematch")
        .ask("decline-rematch")
        .until_fits(|state| state["offers"]["rematch"].is_null());
    assert_eq!(ana.ask("decline-rematch").refusal(), "no-offer");

    bia.ask("rematch").ask("leave").until(json!({"type": "left"}));
    assert_eq!(ana.ask("rematch").until_fits(|state| state["offers"]["rematch"] == "white")["status"], "over");
    bia.send(resume).ask("rematch").until(json!({"status": "playing", "seats": ["white"]}));
}

#[test]
fn the_owner_watches_a_pupils_game_and_may_take_over_only_while_nobody_is_at_it() {
    let host = host();
    let (mut pupil, mut owner) = (Client::in_process(&host), Client::trusted(&host, Trust::Owner));
    let seat = pupil.send(json!({"type": "create", "game": "chess", "opponent": "1"})).until(json!({"type": "seat"}));
    let open = json!({"type": "open", "code": seat["code"]});
    owner.send(open.clone()).until(json!({"seats": [], "actions": []}));
    assert_eq!(owner.ask("resign").refusal(), "not-seated");
    pupil.ask("leave");
    owner.until_allowed("open").send(open).until(json!({"seats": ["white"]}));
    pupil.send(json!({"type": "resume", "code": seat["code"], "token": seat["token"]}));
    owner.until(json!({"seats": []}));
}

#[test]
fn a_browser_in_a_live_game_gets_no_help_in_another_tab_until_it_ends() {
    let host = host();
    let tab = |browser| Client::from(&host, Trust::Visitor, Origin { browser: Some(browser), ..Origin::default() });
    let mut table = Table::new(&|| tab(1), json!({"game": "chess"}));
    let copy = json!({"type": "create", "game": "chess", "both_seats": true});
    let against_computer = json!({"type": "create", "game": "chess", "opponent": "8", "moves": ["e2e4"]});
    let mut second = tab(1);
    assert_eq!(second.send(against_computer).refusal(), "no-advice");
    assert_eq!(second.send(copy.clone()).ask("hint").refusal(), "no-advice");
    tab(2).send(copy).ask("hint").until(json!({"type": "hint"}));
    table.players[0].ask("resign").until(json!({"status": "over"}));
    second.ask("hint").until(json!({"type": "hint"}));
}

#[cfg(unix)]
#[test]
fn neither_a_new_game_nor_a_rematch_passes_the_limit_on_engines() {
    let silent = tabuleiro_engine::CommandLine::new("sleep 600").unwrap();
    let host = Host::start(Config { engines: [("slow".into(), silent)].into(), ..Config::new(None) }).unwrap();
    let create = json!({"type": "create", "game": "chess", "opponent": "engine:slow"});
    let seated = |_| {
        let mut client = Client::in_process(&host);
        client.send(create.clone()).until(json!({"status": "playing"}));
        client
    };
    let mut finished = seated(0);
    finished.ask("resign").until(json!({"status": "over"}));
    let mut playing: Vec<_> = (0..tabuleiro_host::limits::ENGINES).map(seated).collect();
    assert_eq!(Client::in_process(&host).send(create.clone()).refusal(), "too-many-tables");
    assert_eq!(finished.ask("rematch").refusal(), "too-many-tables");
    playing[0].ask("resign").until(json!({"status": "over"}));
    finished.ask("rematch").until(json!({"status": "playing"}));
}

#[test]
fn a_panic_while_telling_puts_one_table_away_and_loses_no_move() {
    let host = host();
    let mut table = Table::new(&|| Client::in_process(&host), json!({"game": "chess"}));
    let visitor = tabuleiro_host::Client { trust: Trust::Visitor, is_person: false };
    let faulty = host.connect(visitor, |reply| assert_ne!(json!(reply.ok())["ply"], 1, "on purpose"));
    faulty.send(serde_json::from_value(json!({"type": "watch", "code": table.seats[0]["code"]})).unwrap());
    assert_eq!(table.players[0].send(json!({"type": "move", "move": "e2e4"})).refusal(), "internal");
    Client::in_process(&host).send(table.resume(1)).until(json!({"moves": "e2e4"}));
}

#[test]
fn a_members_seat_follows_the_member_and_a_rated_table_takes_only_members() {
    let host = host();
    let device = |member| Client::from(&host, Trust::Visitor, Origin { member, ..Origin::default() });
    let create = json!({"type": "create", "game": "chess", "rated": true, "listed": true});
    assert_eq!(device(None).send(create.clone()).refusal(), "not-ratable");
    let mut ana = device(Some(1));
    let seat = ana.send(create).until(json!({"type": "seat"}));
    let listed =
        |member| device(member).ask("lobby").until(json!({"type": "lobby"}))["tables"].as_array().unwrap().len();
    assert_eq!([listed(None), listed(Some(2))], [0, 1]);

    let join = json!({"type": "join", "code": seat["code"]});
    assert_eq!(device(None).send(join.clone()).refusal(), "not-ratable");
    device(Some(1)).send(join.clone()).until(json!({"seats": ["white"], "status": "waiting"}));
    device(Some(2)).send(join).until(json!({"seats": ["black"], "rated": true}));
    let left_on_the_tablet = json!({"type": "resume", "code": seat["code"], "token": seat["token"]});
    assert_eq!(device(Some(3)).send(left_on_the_tablet).refusal(), "wrong-token");
    assert_eq!(ana.send(json!({"type": "move", "move": "e2e4"})).ask("offer-takeback").refusal(), "not-here");
}
