use std::{collections::HashSet, sync::atomic::AtomicBool};

use tabuleiro_engine::{Choice, Computer, ComputerError, Strength, Thinking};
use tabuleiro_rules::{Game, Match, Move, Reason, Setup, Side};

use super::{START, played};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn choice(who: &str, seed: u64, game: &Match) -> Choice {
    let mut computer = Computer::new(who.parse().unwrap(), game.position(), seed, None).unwrap();
    computer.choose(Thinking { game, time: None, stop: &GO_ON }).unwrap()
}

fn move_of(who: &str, seed: u64, game: &Match) -> Move {
    let Choice::Move(next) = choice(who, seed, game) else { panic!("{who} claimed a draw") };
    next
}

/// Plays until the game ends or a draw can be claimed.
fn play_out(mut game: Match, players: [&str; 2], seed: u64) -> Match {
    while game.outcome().is_none() && game.claim().is_none() {
        game.play(move_of(players[game.position().turn().index()], seed, &game)).unwrap();
    }
    game
}

#[test]
fn even_level_1_mostly_recaptures() {
    for (moves, square) in [("e4 d5 exd5 Qxd5 Nf3 Qxf3", "f3"), ("d4 e5 Nf3 exd4", "d4")] {
        let game = played(START, moves);
        assert!((0..40).filter(|&seed| move_of("1", seed, &game).to().to_string() == square).count() >= 16);
    }
}

#[test]
fn even_level_1_finishes_a_won_game() {
    for start in ["8/8/8/4k3/8/8/8/1Q2K3 w", "8/8/8/4k3/8/8/8/R3K3 w", "8/8/8/4k3/8/8/PP6/4K2N w"] {
        let outcome = play_out(played(start, ""), ["1", "5"], 1).outcome();
        assert_eq!(outcome.map(|outcome| outcome.reason()), Some(Reason::Checkmate), "{start}");
    }
}

#[test]
fn levels_vary_by_seed_and_repeat_with_it() {
    let game = played(START, "");
    for level in ["1", "4", "rated:1900"] {
        assert!((0..30).map(|seed| move_of(level, seed, &game)).collect::<HashSet<_>>().len() >= 3);
        assert_eq!(play_out(game.clone(), [level, "2"], 5), play_out(game.clone(), [level, "2"], 5));
    }
}

#[test]
fn a_level_is_a_name_for_a_rating_in_every_game() {
    for &game in Game::ALL {
        let start = Match::new(Setup::new(game).start().unwrap());
        assert_eq!(play_out(start.clone(), ["1", "3"], 9), play_out(start, ["rated:400", "rated:1000"], 9));
    }
}

#[test]
fn only_ratings_on_the_scale_are_opponents() {
    for (text, is_one) in [("400", true), ("2400", true), ("399", false), ("2401", false), ("", false), ("1e3", false)]
    {
        let text = format!("rated:{text}");
        assert_eq!(text.parse::<Strength>().ok().map(|strength| strength.to_string()), is_one.then_some(text));
    }
}

#[test]
fn a_club_player_beats_a_beginner_at_chess960_and_at_odds() {
    let without_knight = Setup::new(Game::Chess).position(&START.replace("RNBQ", "R1BQ"));
    for setup in [Setup::new(Game::Chess).chess960(true).lot(3), without_knight] {
        let game = play_out(Match::new(setup.start().unwrap()), ["5", "1"], 1);
        assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Side::White));
    }
}

#[test]
fn a_much_higher_level_wins_from_either_side() {
    for start in [START, "x1x1x1x1x/9/9/9/9/9/9/9/+1+1+1+1+ +"] {
        for (players, winner) in [(["7", "1"], 0), (["1", "7"], 1)] {
            let outcome = play_out(played(start, ""), players, 2).outcome().unwrap();
            assert_eq!(outcome.winner().map(Side::index), Some(winner));
        }
    }
}

#[test]
fn on_the_largest_board_both_teams_head_for_the_enemy() {
    for players in [["3", "random"], ["random", "3"]] {
        let mut game = Match::new(Setup::new(Game::Cruzes).size(99).start().unwrap());
        while game.points(Side::Plus) == 50 {
            game.play(move_of(players[game.position().turn().index()], 3, &game)).unwrap();
            assert!(game.plies() < 600, "{players:?} made no contact");
        }
    }
}

#[test]
fn a_draw_is_claimed_only_by_the_side_that_is_not_better() {
    let shuffle = |turn| played(&format!("4k3/8/8/8/8/8/8/Q3K3 {turn} - - 100 90"), "");
    assert!(matches!(choice("4", 0, &played("4k3/8/8/8/8/8/P7/Q3K3 w - - 100 90", "")), Choice::Move(_)));
    assert_eq!(choice("4", 0, &shuffle("b")), Choice::ClaimDraw);
}

#[test]
fn perfect_play_exists_only_on_five_by_five() {
    for setup in [Setup::new(Game::Chess), Setup::new(Game::Cruzes).size(7)] {
        assert_eq!(
            Computer::new(Strength::Perfect, &setup.start().unwrap(), 0, None).err(),
            Some(ComputerError::NotSolved)
        );
    }
    for (first, plies) in [("+", 23), ("x", 22)] {
        let game = play_out(played(&format!("x1x1x/5/5/5/+1+1+ {first}"), ""), ["perfect", "perfect"], 4);
        assert_eq!((game.plies(), game.outcome().unwrap().winner()), (plies, Some(Side::Plus)));
    }
}
