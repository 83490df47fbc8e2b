use std::fs;

use tabuleiro_engine::{Solution, Value};

use super::played;

const TOTALS: [[u32; 3]; 2] = [[9_761_442, 684_590, 888_368], [3_239_300, 1_530_418, 6_564_682]];

#[test]
fn the_totals_are_the_known_ones_and_a_damaged_cache_is_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(Solution::load(Some(folder.path())).totals(), TOTALS);
    let path = folder.path().join("cruzes-5x5.cache");
    let whole = fs::read(&path).unwrap();
    let mut damaged = whole.clone();
    damaged[100_000] ^= 1;
    fs::write(&path, damaged).unwrap();
    assert_eq!(Solution::load(Some(folder.path())).totals(), TOTALS);
    assert!(fs::read(&path).unwrap() == whole);
}

#[test]
fn every_value_follows_from_the_rules_and_the_values_after_it() {
    let (solution, mut dice) = (Solution::get(None), fastrand::Rng::with_seed(9));
    for _ in 0..100 {
        let mut game = played("x1x1x/5/5/5/+1+1+ +", "");
        while let Some(next) = dice.choice(game.legal_moves()).filter(|_| game.plies() < 200) {
            let best = solution
                .moves(game.position())
                .into_iter()
                .map(|(_, value)| value)
                .max_by_key(|value| value.score().rank());
            assert_eq!(solution.value(game.position()), best);
            game.play(next).unwrap();
        }
        if let Some(outcome) = game.outcome() {
            let value = outcome.winner().map_or(Value::Draw, |winner| {
                if winner == game.position().turn() { Value::Win(0) } else { Value::Loss(0) }
            });
            assert_eq!(solution.value(game.position()), Some(value));
        }
    }
}
