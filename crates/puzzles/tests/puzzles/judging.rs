use tabuleiro_engine::{Solution, Value};
use tabuleiro_puzzles::{Answer, JudgeError, Puzzle, Refutation};
use tabuleiro_rules::{Game, Letters, MoveError};
use tabuleiro_words::Language;

use crate::{EN, built_in, moves, puzzle};

const FORK: &str = "r3k3/pp6/7p/3N4/8/8/PP4PP/6K1 w - - 0 1";

fn judge(puzzle: &Puzzle, played: &str) -> Result<Answer, JudgeError> {
    let played = moves(played);
    let (next, so_far) = played.split_last().unwrap();
    puzzle.judge(so_far, *next, None)
}

fn wrong(puzzle: &Puzzle, played: &str) -> Refutation {
    match judge(puzzle, played) {
        Ok(Answer::Wrong(refutation)) => refutation,
        other => panic!("{played}: {other:?}"),
    }
}

#[test]
fn the_solution_is_answered_move_by_move_and_nothing_else_is_a_step_of_it() {
    let fork = puzzle(FORK, "d5c7 e8d7 c7a8");
    assert!(matches!(judge(&fork, "d5c7"), Ok(Answer::Right { reply, .. }) if reply == moves("e8d7")[0]));
    assert!(matches!(judge(&fork, "d5c7 e8d7 c7a8"), Ok(Answer::Solved { .. })));
    assert!(matches!(judge(&fork, "e2e4"), Err(JudgeError::Illegal(error)) if error != MoveError::GameOver));
    for off in ["d5c7 e8d7", "d5c7 e8d8 c7a8", "d5c7 e8d7 c7a8 d7c6"] {
        assert!(matches!(judge(&fork, off), Err(JudgeError::OffTheLine)), "{off}");
    }
}

#[test]
fn any_mate_solves_and_a_slower_win_is_not_called_wrong() {
    let mate = puzzle("6k1/5ppp/8/8/8/8/5PPP/2R1R1K1 w - - 0 1", "c1c8");
    assert!(matches!(judge(&mate, "e1e8"), Ok(Answer::Solved { .. })));
    let Ok(Answer::AlsoWins(slower)) = judge(&mate, "h2h3") else { panic!() };
    assert!(slower.text(EN).to_lowercase().ends_with("you can win in 1 move.") && slower.proof().is_none());
}

#[test]
fn a_wrong_move_is_told_what_it_allows_and_never_the_solution() {
    let fork = puzzle(FORK, "d5c7 e8d7 c7a8");
    let gift = wrong(&fork, "d5b6");
    assert!(gift.text(EN).starts_with("This loses a knight. Nothing defends the knight on b6, and 1… axb6 takes it."));
    assert_eq!(gift.line, moves("d5b6 a7b6"));
    let slow = wrong(&fork, "a2a3");
    assert!(slow.text(EN).ends_with("the chance is gone.") && slow.line.len() == 2, "{}", slow.text(EN));

    let race = puzzle("6k1/5ppp/8/8/8/r7/5PPP/3R2K1 w - - 0 1", "d1d8");
    assert!(wrong(&race, "d1d7").text(EN).starts_with("This allowed a mate in 2."));
    let bare = puzzle("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "g1g7");
    assert_eq!(wrong(&bare, "g1g6").text(EN), "This left the other side with no move: stalemate, a draw.");
    let Ok(Answer::AlsoWins(check)) = judge(&bare, "g1h1") else { panic!() };
    assert!(check.text(EN).starts_with("It is check, but not mate: the king gets away with 1… Kg8."));
}

#[test]
fn hints_go_from_the_idea_to_the_move() {
    let fork = puzzle(FORK, "d5c7 e8d7 c7a8");
    let hints = [1, 2, 3].map(|step| fork.hint(&[], step, EN).unwrap());
    let texts = ["Fork. Attack two pieces at once with one of yours.", "Move the piece on d5.", "Play Nc7+."];
    assert_eq!(hints.each_ref().map(|hint| hint.text.as_str()), texts);
    assert_eq!(
        hints.map(|hint| (hint.square.is_some(), hint.played.is_some())),
        [(false, false), (true, false), (true, true)]
    );
    assert_eq!(fork.hint(&moves("d5c7"), 1, EN), None);
    assert_eq!(fork.moral(EN).unwrap(), "Fork: 1. Nc7+ attacks the king on e8 and the rook on a8 at the same time.");
}

#[test]
fn what_is_said_of_a_wrong_chess_move_is_on_the_board() {
    let (all, mut dice) = (built_in(Game::Chess), fastrand::Rng::with_seed(1));
    let mut proofs = 0;
    for puzzle in (0..12).map(|_| dice.choice(&all).unwrap()).collect::<Vec<_>>() {
        let next = dice.choice(puzzle.position.legal_moves()).unwrap();
        let Ok(Answer::Wrong(refutation)) = puzzle.judge(&[], next, None) else { continue };
        let (us, played) = (puzzle.position.turn(), puzzle.after(&refutation.line));
        assert_eq!((refutation.line[0], played.plies()), (next, refutation.line.len()));
        let promotes = refutation.line.iter().any(|next| next.promotion().is_some());
        match refutation.proof() {
            Some(proof) if proof.kind == "allowed-mate" => {
                assert_eq!(played.outcome().unwrap().winner(), Some(us.opponent()))
            }
            Some(proof) if proof.kind == "lost-material" && !promotes => {
                assert_eq!(played.points(us.opponent()), played.points(us) + proof.points, "{}", puzzle.id);
                proofs += 1;
            }
            _ => {}
        }
        let answer = format!(". {}", puzzle.position.write_move(puzzle.solution[0], Letters::English).unwrap());
        assert!(!refutation.text(EN).contains(&format!("{}{answer}", puzzle.position.move_number())));
        assert!(Language::ALL.iter().all(|&language| refutation.text(language).ends_with('.')));
    }
    assert!(proofs > 0);
}

#[test]
fn in_cruzes_a_move_is_wrong_exactly_when_it_does_not_win() {
    for puzzle in built_in(Game::Cruzes).iter().step_by(15) {
        let so_far = &puzzle.solution[..puzzle.solution.len() - 1];
        for (next, value) in Solution::get(None).moves(puzzle.after(so_far).position()) {
            match puzzle.judge(so_far, next, None).unwrap() {
                Answer::Wrong(why) => {
                    let text = why.text(EN);
                    assert!(!matches!(value, Value::Win(_)) && !why.text(Language::Portuguese).is_empty());
                    assert!(value == Value::Draw || !text.contains("draw"), "{text}");
                    let counted = format!(" {} move", value.plies() / 2);
                    assert!(
                        !text.contains(" win") || text.contains("ends the game") || text.contains(&counted),
                        "{text}"
                    );
                }
                _ => assert!(matches!(value, Value::Win(_)), "{} {next}", puzzle.id),
            }
        }
    }
}
