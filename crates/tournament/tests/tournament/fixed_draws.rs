//! Round robins and knock-outs.

use fastrand::Rng;
use tabuleiro_tournament::{Bye, Cell, Colour, DrawRule, Leeway, Outcome, PairingError, System, Tournament};

use crate::events::{next, play, shown, written};

fn whole(system: System, players: usize, finish: impl Fn(&mut Tournament)) -> Tournament {
    let mut tournament = Tournament::new(system, players);
    while let Ok(round) = tournament.pair(&[], Leeway::None) {
        tournament.rounds.push(round);
        finish(&mut tournament);
    }
    assert_eq!(tournament.pair(&[], Leeway::None), Err(PairingError::Over));
    assert_eq!(tournament.rounds.len(), system.rounds_for(players));
    tournament
}

fn better_seeds_win(tournament: &mut Tournament) {
    for board in &mut tournament.rounds.last_mut().unwrap().boards {
        board.games[0] = Some(if board.white < board.black { Outcome::WhiteWins } else { Outcome::BlackWins });
    }
}

fn rounds(system: System, players: usize) -> String {
    whole(system, players, better_seeds_win).rounds.iter().map(shown).collect::<Vec<_>>().join(" | ")
}

#[test]
fn bergers_tables() {
    assert_eq!(rounds(System::RoundRobin, 6), "1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1");
    assert_eq!(rounds(System::RoundRobin, 3), "2-3 1 | 1-2 3 | 3-1 2");
}

#[test]
fn everyone_meets_everyone_with_each_colour_and_never_has_one_three_times_running() {
    for players in 2..=20 {
        for (player, card) in (1..).zip(whole(System::DoubleRoundRobin, players, better_seeds_win).cards()) {
            let games: Vec<_> =
                card.iter().filter_map(|cell| Some((cell.opponent()?, cell.games().next()?.0))).collect();
            assert_eq!(games.len(), 2 * (players - 1));
            for other in (1..=players).filter(|&other| other != player) {
                assert!(games.contains(&(other, Colour::White)) && games.contains(&(other, Colour::Black)));
            }
            let is_run = |three: &[Cell]| {
                three
                    .iter()
                    .all(|cell| cell.games().next().map(|game| game.0) == three[0].games().next().map(|game| game.0))
            };
            assert!(!card.windows(3).any(is_run), "{player} of {players}");
        }
    }
}

#[test]
fn whoever_is_away_forfeits() {
    let tournament = Tournament { withdrawn: vec![4], ..Tournament::new(System::RoundRobin, 4) };
    let round = tournament.pair(&[(2, Bye::Half)], Leeway::None).unwrap();
    let games: Vec<_> = round.boards.iter().map(|board| board.games[0].unwrap()).collect();
    assert_eq!(games, [Outcome::WhiteWinsByForfeit, Outcome::BlackWinsByForfeit]);
}

#[test]
fn top_seeds_have_the_byes_and_meet_last() {
    assert_eq!(rounds(System::KnockOut, 6), "3-6 5-4 1 2 | 4-1 2-3 | 1-2");
    let places: Vec<_> =
        whole(System::KnockOut, 8, better_seeds_win).standings(&[]).iter().map(|row| (row.number, row.place)).collect();
    assert_eq!(places, [(1, 1), (2, 2), (3, 3), (4, 3), (5, 5), (6, 5), (7, 5), (8, 5)]);
}

#[test]
fn a_winner_takes_the_losers_place_in_the_draw() {
    assert_eq!(next(&written(System::KnockOut, 8, &["1<8 7<2 3>6 5<4"])), "4-8 2-3");
    // Changed by hand, so that two winners have a claim to the top seed.
    assert_eq!(next(&written(System::KnockOut, 4, &["1>2 3<4"])), "4-1");
}

#[test]
fn a_drawn_match_follows_the_events_rule() {
    let mut tournament = written(System::KnockOut, 4, &["1=4 3<2"]);
    assert_eq!(tournament.pair(&[], Leeway::None), Err(PairingError::Undecided { round: 1, players: [1, 4] }));
    for (draw_rule, last) in [(DrawRule::HigherSeed, "2-1"), (DrawRule::Black, "2-4")] {
        assert_eq!(next(&Tournament { draw_rule, ..tournament.clone() }), last);
    }
    tournament.rounds[0].boards[0].decider = Some(4);
    assert_eq!(next(&tournament), "2-4");
}

#[test]
fn no_loser_plays_on() {
    for players in 2..=40 {
        let mut tournament = Tournament {
            games_per_pairing: 2,
            draw_rule: DrawRule::Black,
            ..Tournament::new(System::KnockOut, players)
        };
        let (mut left, random): (Vec<_>, _) = ((1..=players).collect(), &mut Rng::with_seed(players as u64));
        while let Ok(round) = tournament.pair(&[], Leeway::None) {
            let mut present: Vec<_> = round.players().collect();
            present.sort_unstable();
            assert_eq!(present, left);
            play(&mut tournament, round, random);
            for board in &tournament.rounds.last().unwrap().boards {
                left.retain(|&player| !board.players().contains(&player) || tournament.winner(board) == Some(player));
            }
        }
        assert!(left.len() <= 1);
    }
}

#[test]
fn the_suggestion_follows_the_size() {
    let suggested = [3, 6, 8, 9, 30, 60, 200].map(System::suggested);
    let swiss = |rounds| (System::Swiss, rounds);
    let small = [(System::DoubleRoundRobin, 6), (System::RoundRobin, 5), (System::RoundRobin, 7)];
    assert_eq!(suggested[..], [&small[..], &[5, 6, 7, 9].map(swiss)].concat());
}
