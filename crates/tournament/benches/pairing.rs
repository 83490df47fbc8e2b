//! The seconds of processor time for each round of a Swiss: `cargo bench -p tabuleiro-tournament [-- PLAYERS…]`.

use cpu_time::ProcessTime;
use tabuleiro_tournament::{Apart, Leeway, Outcome, System, Tournament};

const ROUNDS: usize = 9;

fn main() {
    let asked: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    for players in if asked.is_empty() { vec![40, 200, 1000] } else { asked } {
        // Without draws the score groups are fewer and larger, which is the harder case.
        for (draws, games, classes) in [(0.25, 1, 0), (0.0, 1, 0), (0.0, 2, 0), (0.25, 1, 8)] {
            let times: Vec<_> =
                play(players, draws, games, classes).iter().map(|seconds| format!("{seconds:6.3}")).collect();
            println!(
                "{players:4} players, {:2}% draws, {games} to a pairing, {classes} classes apart: {}",
                draws * 100.0,
                times.join(" ")
            );
        }
    }
}

fn play(players: usize, draws: f64, games: usize, classes: usize) -> Vec<f64> {
    let (mut tournament, mut random) = (Tournament::new(System::Swiss, players), fastrand::Rng::with_seed(1));
    (tournament.planned_rounds, tournament.games_per_pairing) = (ROUNDS, games);
    let class_of: Vec<_> = (0..=players).map(|_| random.usize(..classes.max(1))).collect();
    tournament.apart.extend(
        (0..classes).map(|class| Apart::always((1..=players).filter(|&each| class_of[each] == class).collect())),
    );
    let play_round = |_| {
        let start = ProcessTime::now();
        let mut round = tournament.pair(&[], Leeway::None).expect("a large field can be paired");
        let seconds = start.elapsed().as_secs_f64();
        for board in &mut round.boards {
            let lead = (board.black as f64 - board.white as f64) / players as f64;
            board.games.fill_with(|| {
                Some(match (random.f64() < draws, random.f64() < 0.5 + lead / 2.0) {
                    (true, _) => Outcome::Draw,
                    (_, true) => Outcome::WhiteWins,
                    (_, false) => Outcome::BlackWins,
                })
            });
        }
        tournament.rounds.push(round);
        seconds
    };
    (0..ROUNDS).map(play_round).collect()
}
