//! The students' kit in `examples/`: its rules are ours, and its bots keep playing.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use tabuleiro_rules::{Game, Match, Move, Position, Setup};

use crate::{
    client::Server,
    common::{Home, Running, finish, has_python, lines_of, until},
};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples");
/// Positions near what random games seldom reach: castling, promotion, en passant into check, and each kind of draw.
const CHESS: [&str; 9] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 0 1",
    "8/2p5/8/KP5r/8/8/8/7k b - - 0 1",
    "1r2k1rr/8/8/8/8/8/8/RR2K1R1 w KBgq - 0 1",
    "7k/8/4Q1K1/8/8/8/8/8 w - - 96 80",
    "4k3/8/8/8/8/8/8/R3K3 w - - 146 90",
    "4k3/4b3/8/3n4/4K3/8/3B4/8 w - - 0 1",
    "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 1",
    "k7/2K5/8/1P6/8/8/8/8 w - - 0 1",
];

fn python(arguments: &[&str]) -> Command {
    let mut command = Command::new("python3");
    command
        .args(arguments)
        .env("PYTHONPATH", EXAMPLES)
        .env("LC_ALL", "en_US.UTF-8")
        .env("PYTHONDONTWRITEBYTECODE", "1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Random moves, with a taste for the unusual ones. To reach the draws, one game in four goes back and forth, and
/// another converts nothing.
fn random_game(start: Position, plies: usize, number: usize, dice: &mut fastrand::Rng) -> Match {
    let (mut game, dithers, is_peaceful) = (Match::new(start), number.is_multiple_of(4), number % 4 == 1);
    while game.outcome().is_none() && game.plies() < plies {
        let mut moves = game.legal_moves();
        dice.shuffle(&mut moves);
        if is_peaceful {
            moves.sort_by_cached_key(|&next| game.position().play(next).unwrap().1.converted().len());
        }
        let back = game.changes().iter().rev().nth(1).map(|last| Move::new(last.played().to(), last.played().from()));
        let is_unusual = |&next: &Move| {
            let (after, change) = game.position().play(next).unwrap();
            let is_en_passant = change.captured().is_some_and(|(square, _)| square != next.to());
            change.castled().is_some()
                || is_en_passant
                || after.legal_moves().is_empty()
                || dithers && back == Some(next)
        };
        let unusual =
            (dithers || !is_peaceful && dice.bool()).then(|| moves.iter().take(60).copied().find(is_unusual)).flatten();
        game.play(unusual.unwrap_or(moves[0])).unwrap();
    }
    game
}

fn seen(game: &Match) -> Value {
    let position = game.position();
    json!({
        "text": position.to_string(),
        "turn": position.turn(),
        "pieces": position.pieces().into_iter().collect::<BTreeMap<_, _>>(),
        "legal": game.legal_moves().iter().map(Move::to_string).collect::<BTreeSet<_>>(),
        "result": game.outcome(),
        "claim": game.claim(),
    })
}

#[test]
fn its_rules_are_ours() {
    if !has_python() {
        return;
    }
    let mut dice = fastrand::Rng::with_seed(4);
    let rounds = std::env::var("TABULEIRO_KIT_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let (chess, cruzes) = (Setup::new(Game::Chess), Setup::new(Game::Cruzes));
    let mut setups = Vec::new();
    for _ in 0..rounds {
        setups.extend(Game::ALL.repeat(3).into_iter().map(|game| (Setup::new(game), 150)));
        setups.extend(CHESS.repeat(3).into_iter().map(|fen| (chess.clone().position(fen), 20)));
        setups.extend((0..6).map(|_| (chess.clone().chess960(true), 50)));
        setups.extend(Game::Cruzes.description().sizes().map(|size| (cruzes.clone().size(size.into()), 2)));
        let full = ["xx3/+4/5/1x3/x+3 +", "1x1x1/5/2+2/+4/+3+ x", "x4/1+3/5/4+/+1+1+ +", "x3x/1+1+1/5/5/+3+ x"];
        setups.extend(full.repeat(3).into_iter().map(|text| (cruzes.clone().position(text), 30)));
        setups.extend(vec![(cruzes.clone().size(7), 145); 4]);
        let races = ["8/p7/8/8/8/8/P7/8 w", "8/1p6/8/8/8/8/P7/8 w", "8/p1p5/8/1P6/8/8/8/8 b"];
        setups.extend(races.repeat(4).into_iter().map(|text| (Setup::new(Game::Pawns).position(text), 20)));
    }
    let (mut input, mut wanted, mut met) = (String::new(), Vec::new(), BTreeSet::new());
    for (index, (setup, plies)) in setups.into_iter().enumerate() {
        let start = setup.lot(dice.u64(..)).start().unwrap();
        let (game, chess960) = (start.game(), start.is_chess960());
        let mut played = random_game(start.clone(), plies, index, &mut dice);
        let moves: Vec<_> = played.changes().iter().map(|change| change.played()).collect();
        input +=
            &format!("{}\n", json!({"game": game, "start": start.to_string(), "chess960": chess960, "moves": moves}));
        let castled = played.changes().iter().any(|change| change.castled().is_some());
        met.extend(castled.then_some(if chess960 { "castling-960" } else { "castling" }));
        let mut each = Vec::new();
        loop {
            met.extend(played.outcome().map(|outcome| outcome.reason()).or(played.claim()).map(|reason| reason.code()));
            each.push(seen(&played));
            if played.undo().is_none() {
                break;
            }
        }
        wanted.extend(each.into_iter().rev());
    }
    let ran = finish(python(&[concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/kit.py")]), input);
    for (line, wanted) in ran.out.lines().zip(&wanted) {
        assert_eq!(&serde_json::from_str::<Value>(line).unwrap(), wanted);
    }
    assert_eq!(ran.out.lines().count(), wanted.len(), "{}", ran.err);
    let all = "all-blocked all-captured all-converted castling castling-960 checkmate dead-position far-rank fifty-moves \
        fivefold no-moves no-progress repetition seventy-five-moves stalemate";
    assert_eq!(met, all.split(' ').collect(), "these games no longer reach every rule");
}

#[test]
fn the_bots_are_tested_with_no_socket_and_each_beats_the_last() {
    let script = "
import random, socket
socket.socket = None
import bot, greedy, minimax
from tabuleiro import Position, play
random.seed(1)
fools = Position.start('chess').after('f2f3').after('e7e5').after('g2g4')
assert greedy.choose(fools) == minimax.choose(fools) == 'd8h4'
bait = Position.read('chess', '4k3/8/2p5/3p4/8/8/8/3QK3 w')
assert greedy.choose(bait) == 'd1d5' != minimax.choose(bait)
start = Position.read('pawns', '8/pppp4/8/8/8/8/PPPP4/8 w')
for better, worse, games in (greedy, bot, 60), (minimax, greedy, 8):
    wins = sum(play(worse.choose, better.choose, start).winner == 'black' for _ in range(games))
    assert wins > 0.6 * games, (better.NAME, wins)
";
    if has_python() {
        let ran = finish(python(&["-c", script]), "");
        assert_eq!(ran.status, Some(0), "{}", ran.err);
    }
}

#[test]
fn an_error_costs_one_move_and_is_shown_in_the_students_language_on_any_console() {
    if !has_python() {
        return;
    }
    let home = Home::new();
    let (server, bot) = (Server::start(&home), home.path().join("robô.py"));
    let code = "from tabuleiro import run\n\ndef choose(position):\n    print('♟')\n    return ['e9', None][position.number - 1]\n\nrun(choose)";
    fs::write(&bot, code).unwrap();
    let port = server.socket_port.to_string();
    let mut command = python(&[bot.to_str().unwrap(), "--host", "http://127.0.0.1:7878/", "--port", &port]);
    command.args(["--game", "peões", "--name", "Zé", "--lang", "pt"]).env("PYTHONIOENCODING", "ascii");
    let ran = finish(command, "");
    assert!(ran.status == Some(0) && ran.out.contains("\"reason\""), "{}", ran.err);
    for said in ["Z? joga de brancas", "'e9' n?o est? em position.legal()", "line 5, in choose", "IndexError"] {
        assert_eq!(ran.err.matches(said).count(), 1, "{said}: {}", ran.err);
    }
}

#[test]
fn a_bot_comes_back_after_a_restart_and_accepts_a_rematch() {
    if !has_python() {
        return;
    }
    let home = Home::new();
    let server = Server::start(&home);
    let (mut person, port) = (server.tcp(), server.socket_port);
    let mut seat = person.send(json!({"type": "create", "game": "pawns"})).until(json!({"type": "seat"}));
    let (bot, code) = (format!("{EXAMPLES}/greedy.py"), seat["code"].as_str().unwrap());
    let mut child = python(&[&bot, "--code", code, "--port", &port.to_string()]).spawn().unwrap();
    let (said, _bot) = (lines_of(child.stderr.take().unwrap()), Running::of(child));
    until(&said, "Greedy bot plays Black");
    drop(server);
    until(&said, "Trying again");

    let server = Server::with(&home, &format!("--port 0 --socket-port {port}"));
    seat["type"] = json!("resume");
    let mut person = server.tcp();
    person.send(seat).send(json!({"type": "move", "move": "a2a3"})).until(json!({"ply": 2}));
    person.ask("resign");
    until(&said, "Greedy bot won.");
    person.ask("rematch").until(json!({"status": "playing", "ply": 1}));
}

#[test]
fn the_page_hands_out_the_same_files() {
    let home = Home::new();
    let server = Server::start(&home);
    for name in ["tabuleiro.py", "bot.py", "greedy.py", "minimax.py"] {
        let answer = server.get(&format!("/bots/{name}"), "Host: localhost");
        assert!(answer.ends_with(&fs::read_to_string(format!("{EXAMPLES}/{name}")).unwrap()), "{name}");
    }
}
