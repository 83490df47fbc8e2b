use tabuleiro_tournament::{Apart, Breach, Bye, Cell, Claim, Colour, Float, Number, Reason, System, Tournament};

use crate::events::{played_swiss, written};

/// Checks a reason against the cards, and names its kind.
fn verify(tournament: &Tournament, round: usize, player: Number, reason: Reason) -> String {
    let cards = tournament.cards();
    let past = |player: Number| &cards[player - 1][..round - 1];
    let now = |player: Number| &cards[player - 1][round - 1];
    let score = |player| past(player).iter().map(|cell| tournament.points(cell)).sum::<f64>();
    let played = |player| past(player).iter().filter(|cell| cell.games().any(|(_, mark)| mark.is_played()));
    let colours = |player| played(player).map(|cell| cell.games().next().unwrap().0).collect::<Vec<_>>();
    let lead = |player, colour| colours(player).iter().map(|&each| if each == colour { 1 } else { -1 }).sum::<i32>();
    let needs = |player, colour: Colour| lead(player, colour) <= -2 || colours(player).ends_with(&[colour.other(); 2]);
    let present =
        (1..=tournament.players).filter(|&each| matches!(now(each), Cell::Paired { .. } | Cell::Bye(Bye::Pairing)));
    let opponent = now(player).opponent().unwrap_or(0);
    let holds = match reason {
        Reason::Halves { top, bottom } => {
            round == 1
                && present.clone().take(present.count() / 2).last().is_some_and(|last| top <= last && last < bottom)
        }
        Reason::SameScore { points } => [score(player), score(opponent)] == [points; 2],
        Reason::Floated { players: [down, up], points, cause } => {
            let mut peers = present.filter(|&peer| peer != down && score(peer) == points[0]);
            let is_barred = |peer| {
                played(down).any(|cell| cell.opponent() == Some(peer))
                    || tournament
                        .apart
                        .iter()
                        .any(|group| group.players.contains(&down) && group.players.contains(&peer))
                    || [Colour::White, Colour::Black].iter().any(|&colour| needs(down, colour) && needs(peer, colour))
            };
            let goes_down = |peer| now(peer).opponent().is_none_or(|other| score(other) < points[0]);
            let is_true = match cause {
                Float::Alone => peers.count() == 0,
                Float::NoOpponent => peers.all(is_barred),
                Float::Odd => !peers.any(goes_down),
                Float::Stuck => peers.any(goes_down),
            };
            assert!(is_true && points == [score(down), score(up)] && points[0] > points[1], "{reason:?}");
            return format!("{cause:?}");
        }
        Reason::Colour { player, colour, claim } => {
            let other = now(player).opponent().unwrap();
            let last_difference =
                colours(player).into_iter().rev().zip(colours(other).into_iter().rev()).find(|(a, b)| a != b);
            let is_true = match claim {
                Claim::Lot => colours(player).is_empty() && colours(other).is_empty(),
                Claim::Alternates => colours(player).last() == Some(&colour.other()),
                Claim::Balances => lead(player, colour) < 0,
                Claim::Stronger => {
                    lead(player, colour) < lead(other, colour) || needs(player, colour) && !needs(other, colour)
                }
                Claim::LastDifference => last_difference == Some((colour.other(), colour)),
                Claim::Rank => last_difference.is_none() && (score(player), other) > (score(other), player),
            };
            assert!(is_true && now(player).games().next().unwrap().0 == colour, "{reason:?}");
            return format!("{claim:?}");
        }
        Reason::BothColours => now(player).games().count() == 2,
        Reason::LeftOver { points, .. } => *now(player) == Cell::Bye(Bye::Pairing) && points == score(player),
        Reason::Away { bye, .. } => *now(player) == Cell::Bye(bye),
        _ => false,
    };
    assert!(holds, "{reason:?} in round {round}");
    format!("{reason:?}").split(' ').next().unwrap().to_owned()
}

#[test]
fn every_reason_is_true() {
    let mut kinds = std::collections::BTreeSet::new();
    for tournament in (0..80).map(played_swiss) {
        for round in 1..=tournament.rounds.len() {
            for (player, reasons) in (1..).zip(tournament.all_reasons(round)) {
                assert!(!reasons.is_empty());
                kinds.extend(reasons.into_iter().map(|reason| verify(&tournament, round, player, reason)));
            }
        }
    }
    assert_eq!(kinds.len(), 15, "{kinds:?}");
}

#[test]
fn a_change_by_hand_is_not_passed_off_as_the_rules() {
    let mut tournament = written(System::Swiss, 5, &["1>3 4<2 5U", "3?1 2?4 5U"]);
    tournament.apart.push(Apart { players: vec![2, 4], rounds: 2..=2 });
    let players = [2, 4];
    let breaches = [Breach::MetBefore { players, round: 1 }, Breach::KeptApart { players }].map(Reason::Breach);
    assert_eq!(tournament.reasons(2, 4), [&[Reason::Changed], &breaches[..]].concat());
    assert_eq!(tournament.reasons(2, 5), [Reason::Changed, Reason::Breach(Breach::SecondBye { player: 5 })]);
    let swapped = written(System::Swiss, 4, &["3?1 4?2"]);
    assert_eq!(swapped.reasons(1, 1), [Reason::Halves { top: 1, bottom: 3 }, Reason::Changed]);
}

#[test]
fn the_other_systems_have_their_own_reasons() {
    let tournament = written(System::KnockOut, 3, &["3>2 1U", "1?3"]);
    let lot = Reason::Colour { player: 3, colour: Colour::White, claim: Claim::Lot };
    assert_eq!(
        tournament.all_reasons(1)[..2],
        [vec![Reason::Through { player: 1 }], vec![Reason::Seeds { players: [2, 3] }, lot]]
    );
    assert_eq!((tournament.reasons(2, 1)[0], tournament.reasons(2, 2)), (Reason::Survivors, vec![]));
    assert_eq!(written(System::RoundRobin, 4, &["1?4 2?3"]).reasons(1, 3), [Reason::Berger]);
}
