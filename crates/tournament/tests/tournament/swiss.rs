use std::{collections::BTreeSet, fs};

use fastrand::Rng;
use tabuleiro_tournament::{
    Acceleration, Apart, Breach, Bye, Cell, Colour, Leeway, MAX_PLAYERS, Mark, Number, Outcome, PairingError, System,
    Tournament, trf,
};

use crate::events::{next, play, played_swiss, random_swiss, shown, written};

fn was_played(cell: &Cell) -> bool {
    cell.games().any(|(_, mark)| mark.is_played())
}

fn is_free_point(cell: &Cell) -> bool {
    matches!(cell, Cell::Bye(Bye::Pairing | Bye::Full))
        || !was_played(cell) && cell.games().any(|(_, mark)| mark == Mark::ForfeitWin)
}

/// The events are random ones of `scripts/compare_pairing.py`, in which gacrux 1.11.65 gave the same pairs.
#[test]
fn recorded_events_are_paired_the_same_again() {
    let mut rounds = 0;
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/events")).unwrap() {
        let path = file.unwrap().path();
        let tournament = trf::read(&fs::read_to_string(&path).unwrap()).unwrap().tournament;
        for (number, round) in (1..).zip(&tournament.rounds) {
            let pairs = |round| shown(round).split(' ').map(str::to_owned).collect::<BTreeSet<_>>();
            let again = tournament.pair_again(number, Leeway::None).unwrap();
            assert_eq!(pairs(&again), pairs(round), "{path:?}, round {number}");
            rounds += 1;
        }
    }
    assert!(rounds > 50);
}

#[test]
fn the_first_round_sets_the_top_half_against_the_bottom() {
    let mut tournament = Tournament::new(System::Swiss, 9);
    assert_eq!(next(&tournament), "1-5 6-2 3-7 8-4 9");
    (tournament.initial_colour, tournament.withdrawn) = (Colour::Black, vec![2]);
    assert_eq!(next(&tournament), "6-1 3-7 8-4 5-9");
    tournament.apart.push(Apart::always(vec![1, 6]));
    assert_eq!(next(&tournament), "7-1 3-6 8-4 5-9");
}

#[test]
fn nobody_meets_twice_or_has_two_byes_and_colours_stay_legal() {
    for tournament in (0..300).map(played_swiss) {
        assert!(tournament.rounds.iter().all(|round| round.misplaced(tournament.players).is_none()));
        for (player, card) in (1..).zip(tournament.cards()) {
            for (at, cell) in card.iter().enumerate() {
                let met =
                    |other| card[..at].iter().any(|earlier| earlier.opponent() == Some(other) && was_played(earlier));
                let apart = |other| {
                    tournament.apart.iter().any(|group| [player, other].iter().all(|one| group.players.contains(one)))
                };
                assert!(!cell.opponent().is_some_and(|other| met(other) || apart(other)));
                assert!(*cell != Cell::Bye(Bye::Pairing) || !card[..at].iter().any(is_free_point));
            }
            // In the last round the leaders' games may break the colour rules.
            let early = card.iter().take(tournament.planned_rounds - 1).filter(|cell| was_played(cell));
            let colours: Vec<_> =
                early.flat_map(Cell::games).map(|(colour, _)| if colour == Colour::White { 1 } else { -1 }).collect();
            assert!(colours.windows(3).all(|three| three.iter().sum::<i32>().abs() < 3));
            assert!((0..=colours.len()).all(|games| colours[..games].iter().sum::<i32>().abs() <= 2));
        }
    }
}

/// Over every way to pair some players: the fewest repeats, second byes and kept-apart pairs, then the lowest bye.
/// Player 0 is the bye.
fn least(players: &[Number], cost: &dyn Fn(Number, Number) -> [usize; 4]) -> [usize; 4] {
    let Some((&one, others)) = players.split_first() else { return [0; 4] };
    let with = |&other: &Number| {
        let rest = least(&others.iter().copied().filter(|&each| each != other).collect::<Vec<_>>(), cost);
        std::array::from_fn(|kind| rest[kind] + cost(one, other)[kind])
    };
    others.iter().map(with).min().unwrap()
}

#[test]
fn a_dead_end_is_real_and_the_way_on_breaks_the_fewest_rules() {
    let mut dead_ends = 0;
    for random in &mut (0..200).map(Rng::with_seed).collect::<Vec<_>>() {
        let mut tournament = Tournament { games_per_pairing: 2, ..random_swiss(random, 8) };
        while let Ok(round) = tournament.pair(&[], Leeway::Anything) {
            let cards = tournament.cards();
            let cost = |one: Number, other: Number| {
                let (card, other) = (&cards[one.max(other) - 1], one.min(other));
                let repeats = card.iter().filter(|cell| cell.opponent() == Some(other) && was_played(cell)).count();
                let halves = card.iter().map(|cell| 2.0 * tournament.points(cell)).sum::<f64>() as usize;
                if other == 0 { [0, card.iter().any(is_free_point).into(), 0, halves] } else { [repeats, 0, 0, 0] }
            };
            let cost = |one, other| {
                let apart =
                    tournament.apart.iter().any(|group| [one, other].iter().all(|one| group.players.contains(one)));
                let [repeats, bye, _, halves] = cost(one, other);
                [repeats, bye, apart.into(), halves]
            };
            let best = least(&(1 - tournament.players % 2..=tournament.players).collect::<Vec<_>>(), &cost);
            let pairs = round
                .boards
                .iter()
                .map(|board| board.players())
                .chain(round.byes.iter().map(|&(player, _)| [player, 0]));
            let made =
                pairs.fold([0; 4], |sum, [one, other]| std::array::from_fn(|kind| sum[kind] + cost(one, other)[kind]));
            assert_eq!(made, best);
            match tournament.pair(&[], Leeway::None) {
                Ok(strict) => assert_eq!((&best[..3], &strict), (&[0; 3][..], &round)),
                Err(PairingError::Impossible { ways }) => {
                    assert_ne!(best[..3], [0; 3]);
                    assert_eq!(ways.contains(&Leeway::Apart), best[..2] == [0; 2]);
                    dead_ends += 1;
                }
                Err(other) => panic!("{other:?}"),
            }
            play(&mut tournament, round, random);
        }
        assert_eq!(tournament.rounds.len(), tournament.planned_rounds);
    }
    assert!(dead_ends > 100);
}

#[test]
fn colours_alone_can_be_the_dead_end() {
    let mut tournament = written(System::Swiss, 4, &["1=3 2=4", "1=4 2=3"]);
    let ways = vec![Leeway::Colours, Leeway::Anything];
    assert_eq!(tournament.pair(&[], Leeway::Apart), Err(PairingError::Impossible { ways }));
    tournament.rounds.push(tournament.pair(&[], Leeway::Colours).unwrap());
    assert_eq!(shown(&tournament.rounds[2]), "2-1 3-4");
    assert_eq!(tournament.breaches(3), [Breach::Colour { player: 2 }, Breach::Colour { player: 4 }]);
}

#[test]
fn a_forfeit_is_no_meeting_and_an_adjourned_game_is_a_draw() {
    assert_eq!(next(&written(System::Swiss, 2, &["1+2"])), "1-2");
    let mut tournament = written(System::Swiss, 6, &["1?4 5<2 3=6"]);
    assert_eq!(tournament.pair(&[], Leeway::None), Err(PairingError::Unfinished { round: 1, players: [1, 4] }));
    tournament.rounds[0].boards[0].games[0] = Some(Outcome::Adjourned);
    assert_eq!(next(&tournament), next(&written(System::Swiss, 6, &["1=4 5<2 3=6"])));
}

#[test]
fn what_cannot_be_paired_is_refused() {
    let refusal = |tournament: Tournament, away: &[_]| tournament.pair(away, Leeway::Anything).unwrap_err();
    assert_eq!(refusal(Tournament::new(System::Swiss, 2), &[(1, Bye::Half)]), PairingError::TooFewPlayers);
    assert_eq!(refusal(Tournament::new(System::KnockOut, 0), &[]), PairingError::TooFewPlayers);
    assert_eq!(refusal(Tournament::new(System::Swiss, MAX_PLAYERS + 1), &[]), PairingError::TooLarge);
    for (round, player) in [("1>2 2>3", 2), ("1>9", 9), ("0U", 0)] {
        let tournament = written(System::Swiss, 4, &[round]);
        assert_eq!((tournament.standings(&[]).len(), tournament.reasons(1, 1)), (4, vec![]));
        assert_eq!(refusal(tournament, &[]), PairingError::Misplaced { round: 1, player });
    }
}

/// Nearly every player has a score of their own, and the top half must wait for the bottom.
#[test]
fn many_movers_of_different_scores_are_paired_from_the_top() {
    let mut tournament = Tournament::new(System::Swiss, 120);
    let start = |player| Acceleration { players: player..=player, rounds: 1..=1, halves: 120 - player as u16 };
    tournament.acceleration = (1..=110).map(start).collect();
    tournament.apart.push(Apart::always((1..=60).collect()));
    let round = tournament.pair(&[], Leeway::None).unwrap();
    assert!(round.boards.iter().all(|board| board.white.abs_diff(board.black) == 60), "{}", shown(&round));
}
