//! Any text as a TRF file. What is read can be ranked, paired and explained, and is written and read again unchanged.
#![no_main]

use tabuleiro_tournament::{Leeway, TieBreak, trf};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(file) = trf::read(text) else { return };
    let mut tournament = file.tournament.clone();
    assert_eq!(tournament.standings(&TieBreak::all().collect::<Vec<_>>()).len(), file.players.len());

    let written = trf::write(&file);
    assert!(written.is_ascii());
    let again = trf::read(&written).unwrap_or_else(|fault| panic!("{fault:?}\n{written}"));
    let names = |file: &trf::Trf| file.players.iter().map(|player| player.name.clone()).collect::<Vec<_>>();
    assert_eq!(names(&again), names(&file));
    // A last round of byes alone cannot be told from byes that are planned.
    assert!(tournament.cards().iter().zip(again.tournament.cards()).all(|(card, again)| card.starts_with(&again)));

    if let Ok(round) = tournament.pair(&file.away(), Leeway::Anything) {
        assert_eq!(round.misplaced(tournament.players), None);
        tournament.rounds.push(round);
    }
    tournament.all_reasons(tournament.rounds.len());
});
