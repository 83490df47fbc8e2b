//! Pawn wars: what the engine says of it is held to a plain solver, and its levels to a model of a small child.

use std::{collections::HashMap, sync::atomic::AtomicBool};

use tabuleiro_engine::{
    Analyser, Choice, Computer, Score, Thinking,
    review::{Judgement, Kind, judge},
};
use tabuleiro_rules::{Game, Match, Move, Position, Setup};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// Tries every move, and knows nothing but the rules.
#[derive(Default)]
struct Solver(HashMap<String, Score>);

impl Solver {
    fn value(&mut self, position: &Position) -> Score {
        if let Some(&known) = self.0.get(&position.to_string()) {
            return known;
        }
        let each = position.legal_moves().into_iter().map(|next| self.value_of(position, next));
        let value = each.max_by_key(|score| score.rank()).unwrap_or(Score::LossIn(0));
        self.0.insert(position.to_string(), value);
        value
    }

    fn value_of(&mut self, position: &Position, next: Move) -> Score {
        self.value(&position.play(next).unwrap().0).for_mover()
    }
}

/// Three pawns a side on four files, played out at random.
fn small_game(dice: &mut fastrand::Rng) -> Match {
    let mut row = |pawn| {
        let mut files = [pawn, pawn, pawn, "1"];
        dice.shuffle(&mut files);
        files.concat().replace('1', "1 ") + "4"
    };
    let ranks = [row("p"), row("P")].map(|row| row.replace("1 4", "5").replace(' ', ""));
    let start = Setup::new(Game::Pawns).position(&format!("8/{}/8/8/8/8/{}/8 w", ranks[0], ranks[1])).start();
    let mut game = Match::new(start.unwrap());
    while let Some(next) = dice.choice(game.legal_moves()) {
        game.play(next).unwrap();
    }
    game
}

/// A forced win is real, and takes no longer than is said.
fn is_true(said: Score, truth: Score) -> bool {
    match (said, truth) {
        (Score::WinIn(said), Score::WinIn(truth)) | (Score::LossIn(said), Score::LossIn(truth)) => truth <= said,
        (said, _) => matches!(said, Score::Centipawns(_)),
    }
}

#[test]
fn forced_wins_and_the_marks_of_a_review_are_true() {
    let (mut dice, mut solver) = (fastrand::Rng::with_seed(5), Solver::default());
    let (mut proofs, mut blunders) = (0, 0);
    for _ in 0..12 {
        let game = small_game(&mut dice);
        let verdicts = judge(&game, 4..game.plies(), 8000, None, &GO_ON).unwrap();
        for (position, verdict) in game.positions()[4..].iter().zip(verdicts) {
            let truth = solver.value(position);
            for nodes in [1, 500] {
                let said = Analyser::new(nodes, None).analyse(&Match::new(position.clone()), None, &GO_ON).score;
                assert!(is_true(said, truth), "{position}: {said:?}, not {truth:?}");
                proofs += usize::from(!matches!(said, Score::Centipawns(_)));
            }
            let [better, played] = [verdict.line[0], verdict.played].map(|next| solver.value_of(position, next));
            assert!(verdict.judgement.is_none() || better.rank() > played.rank(), "{position}: {verdict:?}");
            let is_spoiled = truth.rank() > 0 && played.rank() < 0;
            assert_eq!(verdict.judgement == Some(Judgement::Blunder), is_spoiled, "{position}: {verdict:?}");
            blunders += usize::from(is_spoiled);
            match verdict.cause.map(|cause| cause.kind) {
                Some(Kind::AllowedMate(moves)) => assert_eq!(played, Score::LossIn(2 * moves), "{position}"),
                Some(Kind::MissedMate(moves)) => assert_eq!(better, Score::WinIn(2 * moves - 1), "{position}"),
                _ => {}
            }
            if verdict.praise.is_some() {
                let wins =
                    position.legal_moves().into_iter().filter(|&next| solver.value_of(position, next).rank() > 0);
                assert_eq!(wins.collect::<Vec<_>>(), [verdict.played], "{position}");
            }
        }
    }
    assert!(proofs > 100 && blunders > 10, "{proofs} {blunders}");
}

#[test]
fn it_finds_the_breakthrough() {
    let game = Match::new(Setup::new(Game::Pawns).position("8/ppp4p/8/PPP5/8/8/7P/8 w").start().unwrap());
    let found = Analyser::new(2000, None).analyse(&game, None, &GO_ON);
    assert!(matches!(found.score, Score::WinIn(_)) && found.line[0].to_string() == "b5b6", "{found:?}");
}

/// Never looks at what the opponent can do. It notices half of its captures, and half the time pushes its first pawn.
fn child(game: &Match, dice: &mut fastrand::Rng) -> Move {
    let mut moves = game.legal_moves();
    dice.shuffle(&mut moves);
    let (takes, runs) = (dice.bool(), dice.bool());
    let appeal = |next: &Move| {
        let rank = [next.to().rank(), 7 - next.to().rank()][game.position().turn().index()];
        (rank == 7, takes && next.from().file() != next.to().file(), if runs { rank } else { 0 })
    };
    moves.into_iter().max_by_key(appeal).unwrap()
}

/// The games that the first player wins, of so many with each colour.
fn wins(players: [&str; 2], pairs: u64) -> usize {
    let is_won = |round: &u64| {
        let (mut game, mut dice) =
            (Match::new(Setup::new(Game::Pawns).start().unwrap()), fastrand::Rng::with_seed(*round));
        let mover = |game: &Match| (game.plies() + *round as usize) % 2;
        while game.outcome().is_none() {
            let computer =
                players[mover(&game)].parse().map(|who| Computer::new(who, game.position(), dice.u64(..), None));
            let next = match computer.map(|it| it.unwrap().choose(Thinking { game: &game, time: None, stop: &GO_ON })) {
                Ok(Ok(Choice::Move(next))) => next,
                _ => child(&game, &mut dice),
            };
            game.play(next).unwrap();
        }
        mover(&game) == 1
    };
    (0..2 * pairs).filter(is_won).count()
}

#[test]
fn a_small_child_beats_level_1_and_the_levels_rise() {
    let child = wins(["child", "1"], 100);
    assert!(child > 140, "{child}");
    for pair in ["1", "2", "3", "4", "5", "6"].windows(2) {
        let higher = wins([pair[1], pair[0]], 60);
        assert!(higher > 70, "{pair:?}: {higher}");
    }
}
