//! Tournaments to test on: random ones, and ones written out.

use fastrand::Rng;
use tabuleiro_tournament::{Apart, Board, Bye, Leeway, Number, Outcome, Round, System, Tournament};

/// A Swiss with no rounds yet, and often too many planned for its size.
pub(crate) fn random_swiss(random: &mut Rng, most: usize) -> Tournament {
    let players = random.usize(3..=most);
    let mut tournament = Tournament::new(System::Swiss, players);
    tournament.planned_rounds = random.usize(3..=9);
    tournament.games_per_pairing = [1, 1, 2][random.usize(..3)];
    for _ in 0..random.usize(..3) {
        tournament.apart.push(Apart::always((0..3).map(|_| random.usize(1..=players)).collect()));
    }
    tournament
}

pub(crate) fn random_away(random: &mut Rng, players: usize) -> Vec<(Number, Bye)> {
    let byes = [Bye::Zero, Bye::Zero, Bye::Half, Bye::Full];
    (1..=players).filter_map(|player| Some((player, *byes.get(random.usize(..50))?))).collect()
}

pub(crate) fn play(tournament: &mut Tournament, mut round: Round, random: &mut Rng) {
    use Outcome::*;
    for game in round.boards.iter_mut().flat_map(|board| &mut board.games).filter(|game| game.is_none()) {
        let rare = [WhiteWinsByForfeit, BlackWinsByForfeit, BothForfeit];
        *game = Some(*rare.get(random.usize(..50)).unwrap_or(&[WhiteWins, Draw, BlackWins][random.usize(..3)]));
    }
    tournament.rounds.push(round);
}

/// Played to its end, or until no legal pairing exists.
pub(crate) fn played_swiss(seed: u64) -> Tournament {
    let random = &mut Rng::with_seed(seed);
    let mut tournament = random_swiss(random, 30);
    while let Ok(round) = tournament.pair(&random_away(random, tournament.players), Leeway::None) {
        play(&mut tournament, round, random);
    }
    tournament
}

/// Rounds such as `1>2 3=4 5U`. White is first; `+` and `-` are forfeits won and lost, and `?` has no result yet.
pub(crate) fn written(system: System, players: usize, rounds: &[&str]) -> Tournament {
    let mut tournament = Tournament::new(system, players);
    tournament.planned_rounds = 9;
    for text in rounds {
        let mut round = Round::default();
        for word in text.split(' ') {
            let (white, rest) = word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap());
            let (white, (sign, black)) = (white.parse().unwrap(), rest.split_at(1));
            let outcome = match sign {
                "U" | "H" => {
                    round.byes.push((white, if sign == "U" { Bye::Pairing } else { Bye::Half }));
                    continue;
                }
                ">" => Some(Outcome::WhiteWins),
                "=" => Some(Outcome::Draw),
                "<" => Some(Outcome::BlackWins),
                "+" => Some(Outcome::WhiteWinsByForfeit),
                "-" => Some(Outcome::BlackWinsByForfeit),
                _ => None,
            };
            round.boards.push(Board { white, black: black.parse().unwrap(), games: vec![outcome], decider: None });
        }
        tournament.rounds.push(round);
    }
    tournament
}

/// `1-5 6-2 9`, with the bye or the rest last.
pub(crate) fn shown(round: &Round) -> String {
    let byes = round.byes.iter().filter(|(_, bye)| matches!(bye, Bye::Pairing | Bye::Rest));
    let boards = round.boards.iter().map(|board| format!("{}-{}", board.white, board.black));
    boards.chain(byes.map(|(player, _)| player.to_string())).collect::<Vec<_>>().join(" ")
}

pub(crate) fn next(tournament: &Tournament) -> String {
    shown(&tournament.pair(&[], Leeway::None).unwrap())
}
