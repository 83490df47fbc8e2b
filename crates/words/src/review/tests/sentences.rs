//! Reads an English explanation as a pupil would, and holds each sentence against the board.

use tabuleiro_engine::{Solution, human};
use tabuleiro_rules::{Letters, Match, Move, Position, Reason, Role, Side, Square};

use super::board::{after, attackers, attacks, exchange, forces_win, material, winner, worth};
use crate::review::ReviewedMove;

/// A marked move, and the game before it.
pub(super) struct Case<'a> {
    pub(super) game: &'a Match,
    pub(super) judged: &'a ReviewedMove,
}

/// Is given the words that stand for each `{}`.
type Check = fn(&Case<'_>, &[&str]) -> bool;

/// Every sentence that a review can say. The first that fits is taken.
pub(super) const SENTENCES: &[(&str, Check)] = &[
    ("Inaccuracy", |case, _| case.judged.accuracy < 81.0),
    ("Mistake", |case, _| case.judged.accuracy < 65.0),
    ("Blunder", |case, _| case.judged.drop >= 15.0),
    ("Well found! Every other move was much worse", |case, _| case.judged.best == case.judged.played),
    ("Brilliant! It offers the {}, and every other move was much worse", |case, words| {
        let (played, then) = (case.judged.played, after(case.start(), &[case.judged.played]));
        let taken = material(&then, case.side()) - material(case.start(), case.side());
        case.start().piece_at(played.from()).unwrap().role() == words[0].parse().ok()
            && exchange(&then, played.to()) >= taken + 2
    }),
    ("Most players rated around {} would play this too", |case, words| {
        case.share(words[0], &[case.judged.played]) > 0.5
    }),
    ("Most players rated around {} would go wrong here too", |case, words| {
        let moves = &case.judged.peers.as_ref().unwrap().moves;
        case.share(words[0], moves) > 0.5 && moves.contains(&case.judged.played) && !moves.contains(&case.judged.best)
    }),
    ("Many players rated around {} would play this too", |case, words| {
        case.share(words[0], &[case.judged.played]) >= 0.25
    }),
    ("Few players rated around {} would find this move", |case, words| {
        case.share(words[0], &[case.judged.played]) < 0.15 && case.judged.played == case.judged.best
    }),
    ("Better was {}", |case, words| {
        let line = read(case.start(), words[0]);
        line[0] == case.judged.best && line[0] != case.judged.played && (line.len() == 1 || line == case.line())
    }),
    ("Best play from here: {}", |case, words| read(&case.board(1), words[0]) == case.line()[1..] && case.is_played()),
    ("The chances of winning fell from {}% to {}%", |_, words| number(words[0]) >= number(words[1]) + 4),
    ("The strongest answer is {}", |case, words| {
        read(&after(case.start(), &[case.judged.played]), words[0]).len() == 1
    }),
    ("This turned {} into {}", |case, words| {
        let value =
            |next| Solution::get(None).moves(case.start()).into_iter().find(|&(each, _)| each == next).unwrap().1;
        let name = |next| match (value(next).score().rank().signum(), value(next).plies()) {
            (0, _) => "a draw".to_owned(),
            (sign, plies) => format!("a {} in {plies}", if sign > 0 { "win" } else { "loss" }),
        };
        [name(case.judged.best), name(case.judged.played)] == words && words[0][..5] != words[1][..5]
    }),
    ("This allowed a mate in {}", allows_win),
    ("This lets the other team win in {} move{}", allows_win),
    ("This missed a mate in {}", misses_win),
    ("This missed a win in {} move{}", misses_win),
    ("It forces a mate in {}, counting this move", forces),
    ("It forces a win in {} move{}, counting this one", forces),
    ("This left the other side with no move: stalemate, a draw", |case, _| {
        case.game.outcome_after(case.judged.played).unwrap().unwrap().reason() == Reason::Stalemate
    }),
    ("This leads to a draw: {}", |case, words| {
        let mut game = case.game.clone();
        case.line().iter().for_each(|&next| _ = game.replay(next).unwrap());
        let reason = game.outcome().map(|outcome| outcome.reason()).or(game.claim()).unwrap();
        let said = match reason {
            Reason::Stalemate | Reason::NoMoves => "no move",
            Reason::DeadPosition => "mate any more",
            Reason::Repetition | Reason::Fivefold => "times",
            _ => "no progress",
        };
        words[0].ends_with(said) && winner(game.position()).is_none() && case.is_played()
    }),
    ("This loses {}", |case, words| case.is_played() && case.wins(case.side().opponent(), words[0])),
    ("It wins {}", |case, words| case.is_played() && case.wins(case.side(), words[0])),
    ("This missed a chance to win {}", misses_material),
    ("There was more to win: {}", misses_material),
    ("This missed the chance to take back on {}", |case, words| {
        let (last, at) = (case.game.changes().last().unwrap(), words[0].parse().unwrap());
        last.captured().is_some()
            && [last.played().to(), case.line()[0].to()] == [at; 2]
            && case.judged.played.to() != at
    }),
    ("Nothing defends {}, and {} takes it", |case, words| {
        let (before, key, then) = case.key(words[1]);
        piece(&before, words[0]) == key.to() && attackers(&then, then.turn(), key.to(), &[]).is_empty()
    }),
    ("Too few defenders: {} takes {}, which has {} attackers and only {} defender{}", |case, words| {
        let (before, key, _) = case.key(words[0]);
        let count = |side| (0..4).fold(Vec::new(), |found, _| attackers(&before, side, key.to(), &found)).len();
        let counts = [count(before.turn()), count(before.turn().opponent())];
        piece(&before, words[1]) == key.to() && counts == [number(words[2]), number(words[3])] && counts[0] > counts[1]
    }),
    ("Fork: {} attacks {} at the same time", |case, words| {
        let (_, key, then) = case.key(words[0]);
        let targets: Vec<_> = list(words[1]).map(|name| piece(&then, name)).collect();
        let is_hit =
            |&at: &Square| attacks(&then, key.to(), at, &[]) && then.piece_at(at).unwrap().side() == then.turn();
        targets.len() > 1 && targets.iter().all(is_hit) && targets.iter().any(|&at| case.is_captured(at))
    }),
    ("Pin: after {}, {} is stuck. If it stepped aside, {} would attack {}", |case, words| {
        let (_, _, then) = case.key(words[0]);
        let [front, attacker, behind] = [1, 2, 3].map(|at| piece(&then, words[at]));
        shields(&then, attacker, front, behind)
            && worth(&then, front) < worth(&then, behind)
            && (case.is_captured(front) || case.is_captured(behind))
    }),
    ("Pin: after {}, {} only seems to guard {}. If it went there, {} would attack {}", |case, words| {
        let (_, _, then) = case.key(words[0]);
        let ([front, attacker, behind], at) = ([1, 3, 4].map(|at| piece(&then, words[at])), words[2].parse().unwrap());
        let is_exposed = |(gone, _): (Position, _)| attacks(&gone, attacker, behind, &[]) && at != attacker;
        shields(&then, attacker, front, behind)
            && attacks(&then, front, at, &[])
            && then.play(Move::new(front, at)).map_or(true, is_exposed)
    }),
    ("Skewer: {} attacks {}. When that steps aside, {} takes {} behind it", |case, words| {
        let (_, key, then) = case.key(words[0]);
        let [front, attacker, behind] = [1, 2, 3].map(|at| piece(&then, words[at]));
        key.to() == attacker
            && shields(&then, attacker, front, behind)
            && case.line().contains(&Move::new(attacker, behind))
    }),
    ("Discovered attack: {} opens the way, and now {} attacks {}", discovers),
    ("Discovered check: {} opens the way, and now {} attacks {}", |case, words| {
        discovers(case, words) && words[2].contains("king")
    }),
    ("Trapped piece: after {}, {} attacks {}, which has no safe square to go to", |case, words| {
        let (_, _, then) = case.key(words[0]);
        let (attacker, target) = (piece(&then, words[1]), piece(&then, words[2]));
        let loses = |flight: Move| {
            let fled = after(&then, &[flight]);
            material(&fled, then.turn()) - exchange(&fled, flight.to()) < material(&then, then.turn())
        };
        attacks(&then, attacker, target, &[])
            && then.legal_moves().into_iter().filter(|next| next.from() == target).all(loses)
            && case.is_captured(target)
    }),
    ("Removing the defender: {} takes {}, which was guarding {}", |case, words| {
        let ((before, key, _), at) = (case.key(words[0]), words[2].parse().unwrap());
        piece(&before, words[1]) == key.to() && attacks(&before, key.to(), at, &[]) && case.after_key(2).to() == at
    }),
    ("Deflection: {} pulls {} away from guarding {}", |case, words| {
        let ((before, _, then), at, reply) = (case.key(words[0]), words[2].parse().unwrap(), case.after_key(1));
        piece(&before, words[1]) == reply.from()
            && attacks(&before, reply.from(), at, &[])
            && !attacks(&after(&then, &[reply]), reply.to(), at, &[])
            && case.after_key(2).to() == at
    }),
    ("Promotion: {} turns a pawn into a {}", |case, words| case.key(words[0]).1.promotion() == words[1].parse().ok()),
    ("Back-rank mate: after {}, the king cannot escape, because its own pieces are in the way", |case, words| {
        let (_, _, end) = case.key(words[0]);
        let king = end.checked_king().unwrap();
        let (home, ahead) = if end.turn() == Side::White { (0, 1) } else { (7, 6) };
        let is_own = |file| end.piece_at(Square::new(file, ahead)).is_some_and(|piece| piece.side() == end.turn());
        winner(&end).is_some()
            && king.rank() == home
            && (0..8).filter(|&file| king.file().abs_diff(file) <= 1).all(is_own)
    }),
    ("{} converts the piece{} on {}", |case, words| {
        let (before, _, then) = case.key(words[0]);
        let changed = before.pieces().into_iter().filter(|&(at, was)| then.piece_at(at).is_some_and(|is| is != was));
        let said: Vec<_> = list(words[2]).map(|name| name.parse().unwrap()).collect();
        changed.map(|(at, _)| said.contains(&at)).eq(said.iter().map(|_| true))
            && words[1].is_empty() == (said.len() == 1)
    }),
];

fn allows_win(case: &Case<'_>, words: &[&str]) -> bool {
    case.is_played() && case.ends_in_win(case.side().opponent(), 2 * number(words[0]))
}

fn misses_win(case: &Case<'_>, words: &[&str]) -> bool {
    let plies = 2 * number(words[0]) - 1;
    let was_kept = plies <= 3 && forces_win(&after(case.start(), &[case.judged.played]), case.side(), plies - 1);
    !case.is_played() && case.ends_in_win(case.side(), plies) && !was_kept
}

fn forces(case: &Case<'_>, words: &[&str]) -> bool {
    case.is_played() && case.ends_in_win(case.side(), 2 * number(words[0]) - 1)
}

fn misses_material(case: &Case<'_>, words: &[&str]) -> bool {
    // The move itself must not have won as much outright.
    let then = after(case.start(), &[case.judged.played]);
    let least = |reply| material(&after(&then, &[reply]), case.side()) - material(case.start(), case.side());
    let kept = then.legal_moves().into_iter().map(least).min().unwrap_or(0);
    !case.is_played() && case.wins(case.side(), words[0]) && kept < case.judged.cause.as_ref().unwrap().points as i32
}

fn discovers(case: &Case<'_>, words: &[&str]) -> bool {
    let (before, key, then) = case.key(words[0]);
    let (attacker, target) = (piece(&then, words[1]), piece(&then, words[2]));
    attacks(&then, attacker, target, &[]) && shields(&before, attacker, key.from(), target)
}

fn shields(board: &Position, attacker: Square, front: Square, behind: Square) -> bool {
    !attacks(board, attacker, behind, &[]) && attacks(board, attacker, behind, &[front])
}

impl Case<'_> {
    /// Checks each sentence, and returns the patterns that they fitted.
    pub(super) fn check(&self, text: &str) -> Vec<&'static str> {
        let (mut rest, mut fitted) = (text, Vec::new());
        while !rest.is_empty() {
            let fit = SENTENCES.iter().find_map(|&(pattern, check)| Some((pattern, check, fit(pattern, rest)?)));
            let (pattern, check, (words, next)) = fit.unwrap_or_else(|| panic!("an unknown sentence: {rest}"));
            assert!(check(self, &words), "{}, {}: \"{pattern}\" is false in: {text}", self.start(), self.judged.played);
            fitted.push(pattern);
            rest = next;
        }
        fitted
    }

    /// The model's chance that a player of this rating makes one of these moves.
    fn share(&self, rating: &str, moves: &[Move]) -> f32 {
        let chances = human::chances(self.game, rating.parse().unwrap());
        chances.iter().filter(|(next, _)| moves.contains(next)).map(|(_, chance)| chance).sum()
    }

    fn start(&self) -> &Position {
        self.game.position()
    }

    fn side(&self) -> Side {
        self.start().turn()
    }

    fn line(&self) -> &[Move] {
        &self.judged.cause.as_ref().unwrap().line
    }

    fn is_played(&self) -> bool {
        self.line()[0] == self.judged.played
    }

    fn board(&self, plies: usize) -> Position {
        after(self.start(), &self.line()[..plies])
    }

    fn key_ply(&self) -> usize {
        self.judged.cause.as_ref().unwrap().idea.as_ref().unwrap().key
    }

    fn after_key(&self, plies: usize) -> Move {
        self.line()[self.key_ply() + plies]
    }

    /// The idea's move, between its two boards.
    fn key(&self, written: &str) -> (Position, Move, Position) {
        let before = self.board(self.key_ply());
        assert_eq!(read(&before, written), [self.after_key(0)]);
        assert!(written.starts_with(&before.move_number().to_string()));
        (before, self.after_key(0), self.board(self.key_ply() + 1))
    }

    /// Whether the line captures the piece that stands on a square after the idea's move.
    fn is_captured(&self, mut at: Square) -> bool {
        self.line()[self.key_ply() + 1..].iter().any(|next| {
            let is_hit = next.to() == at;
            at = if next.from() == at { next.to() } else { at };
            is_hit
        })
    }

    /// A short win is proved against every defence.
    fn ends_in_win(&self, side: Side, plies: usize) -> bool {
        self.line().len() == plies
            && winner(&self.board(plies)) == Some(side)
            && (plies > 4 || forces_win(&self.board(1), side, plies - 1))
    }

    /// Whether the line leaves `side` with what the words say, and nothing to take back.
    fn wins(&self, side: Side, said: &str) -> bool {
        let (end, last) = (self.board(self.line().len()), self.line().last().unwrap());
        let has = |board: &Position, side, role| {
            board.pieces().iter().filter(|(_, piece)| (piece.side(), piece.role()) == (side, Some(role))).count()
        };
        let points = |words: &str, owner: Side| {
            let each = list(words).map(|name| {
                let (count, name) = name.split_once(' ').unwrap();
                let count = count.parse().unwrap_or(1);
                let Ok(role) = name.trim_end_matches('s').parse::<Role>() else { return count as i32 };
                assert!(has(self.start(), owner, role) >= has(&end, owner, role) + count, "{said}: {name}");
                count as i32 * role.points() as i32
            });
            each.sum::<i32>()
        };
        let (taken, given) = said.split_once(" for ").map_or((said, 0), |(taken, given)| (taken, points(given, side)));
        let gain = material(&end, side) - material(self.start(), side);
        let converts = |&next: &Move| !end.play(next).unwrap().1.converted().is_empty();
        gain == points(taken, side.opponent()) - given
            && gain == self.judged.cause.as_ref().unwrap().points as i32
            && exchange(&end, last.to()) == 0
            && !end.legal_moves().iter().any(converts)
    }
}

/// The words for each `{}` if the text starts with this sentence, and the text after it.
fn fit<'a>(pattern: &str, text: &'a str) -> Option<(Vec<&'a str>, &'a str)> {
    // A full stop after a move's number ends no sentence.
    let is_move =
        |word: &str| word.starts_with(char::is_alphabetic) && word.contains(|c: char| c.is_numeric() || c == 'O');
    let stops =
        text.match_indices(". ").map(|(at, _)| at).filter(|&at| !is_move(text[at + 2..].split(' ').next().unwrap()));
    let end = stops.chain([text.len() - 1]).nth(pattern.matches(". ").count())?;
    let mut literals = pattern.split("{}");
    let mut rest = text[..end].strip_prefix(literals.next()?)?;
    let mut words = Vec::new();
    for literal in literals {
        let (word, next) = if literal.is_empty() { (rest, "") } else { rest.split_once(literal)? };
        words.push(word);
        rest = next;
    }
    rest.is_empty().then(|| (words, text[end + 1..].trim_start()))
}

fn list(words: &str) -> impl Iterator<Item = &str> {
    words.split(", ").flat_map(|part| part.split(" and "))
}

fn number(word: &str) -> usize {
    word.parse().unwrap()
}

/// The square of "the knight on f3", which must be there.
fn piece(board: &Position, name: &str) -> Square {
    let (role, at) = name.strip_prefix("the ").unwrap().split_once(" on ").unwrap();
    assert_eq!(board.piece_at(at.parse().unwrap()).and_then(|piece| piece.role()), role.parse().ok(), "{name}");
    at.parse().unwrap()
}

fn read(start: &Position, text: &str) -> Vec<Move> {
    let mut line = Vec::new();
    for word in text.split(' ').filter(|word| word.starts_with(char::is_alphabetic)) {
        line.push(after(start, &line).read_move(word, Letters::English).unwrap());
    }
    line
}
