//! Writing any game and reading it gives the same game.

use std::time::Duration;

use fastrand::Rng;
use tabuleiro_rules::{
    Game, Letters, Outcome, Reason, Setup,
    pgn::{Line, Record},
};

use crate::read_all;

fn words(rng: &mut Rng) -> String {
    let words = ["a", "é", "{", "}", "\"", "\\", "]", "[Event", "%", ";", "1-0", "(", "\n", " ", " ", "”", "e4", "♞"];
    (0..rng.usize(..12)).map(|_| words[rng.usize(..words.len())]).collect()
}

fn grow(line: &mut Line, rng: &mut Rng, depth: u32) {
    for _ in 0..rng.usize(..120 >> (2 * depth)) {
        let moves = line.end().legal_moves();
        let Some(&next) = rng.choice(&moves) else { return };
        let ply = line.push(next).unwrap();
        match rng.u8(..16) {
            0 => ply.add_nag(rng.u8(..)),
            1 => ply.add_comment(&words(rng)),
            2 => ply.set_clock(Duration::from_millis(rng.u64(..10_000_000))),
            3 if depth < 3 => grow(ply.add_variation(*rng.choice(&moves).unwrap()).unwrap(), rng, depth + 1),
            _ => {}
        }
        if rng.u8(..20) == 0 {
            line.add_comment(&words(rng));
        }
    }
}

pub(crate) fn random_record(seed: u64) -> Record {
    let rng = &mut Rng::with_seed(seed);
    let setup = match seed % 4 {
        0 => Setup::new(Game::Cruzes).size([5, 7, 29][rng.usize(..3)]),
        1 => Setup::new(Game::Chess).chess960(true),
        2 => Setup::new(Game::Chess).position("r3k3/1P6/8/8/8/8/6p1/R3K3 b Qq - 3 40"),
        _ => Setup::new(Game::Chess),
    };
    let mut record = Record::new(setup.lot(rng.u64(..)).start().unwrap());
    for name in ["White", "Annotator"] {
        record.set_tag(name, &words(rng));
    }
    record.main_line_mut().add_comment(&words(rng));
    grow(record.main_line_mut(), rng, 0);
    let agreed = rng.bool().then_some(Outcome::new(None, Reason::Agreement));
    record.to_match().outcome().or(agreed).into_iter().for_each(|outcome| record.set_outcome(outcome));
    record
}

#[test]
fn write_then_read_gives_the_same_game() {
    for seed in 0..600 {
        let record = random_record(seed);
        for letters in [Letters::English, Letters::Portuguese, Letters::Spanish] {
            let text = record.write(letters);
            assert!(read_all(&text) == (vec![Ok(record.clone())], vec![]), "seed {seed}:\n{text}");
            let mut moves = text.lines().skip_while(|line| !line.is_empty());
            assert!(
                moves.all(|line| line.chars().count() < 80 && line.trim() == line && !line.starts_with('%')),
                "{text}"
            );
        }
    }
}

#[test]
fn games_in_one_stream_stay_apart() {
    let records: Vec<_> = (1000..1600).map(random_record).collect();
    let text: String = records.iter().map(|record| record.write(Letters::English)).collect();
    assert!(read_all(&text).0.into_iter().eq(records.into_iter().map(Ok)));
}
