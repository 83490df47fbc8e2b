//! `pair` and `standings`.

use tabuleiro_tournament::{Leeway, Outcome, System, TieBreak, Tournament};
use tabuleiro_words::Language;

use crate::common::{Home, Ran};

const CUP: &str = "\
XXR 3
001    1      João                                                               1.0    1     3 w 1
001    2      Bia                                                                0.5    3     4 b =
001    3      Caio                                                               0.0    5     1 b 0
001    4      Duda                                                               0.5    3     2 w =
001    9      Eva                                                                1.0    1  0000 - U
";

fn run(arguments: &str, file: impl AsRef<[u8]>) -> Ran {
    Home::new().run(&arguments.split(' ').collect::<Vec<_>>(), file)
}

#[test]
fn the_next_round_is_printed_by_the_files_numbers() {
    // 1 and 9 do not meet, since 2 and 4 already have, and the bye must go to the lowest score.
    assert_eq!(run("pair -", CUP).out, "3\n2 1\n9 4\n3 0\n");
    let explained = run("pair - --explain --lang pt", CUP).out;
    assert!(explained.contains("Por isso João (1) enfrenta Bia (2), que tinha ½ ponto."), "{explained}");
    assert!(explained.contains("João (1) joga de Pretas porque jogou de Brancas da última vez."), "{explained}");
}

#[test]
fn a_check_names_the_round_that_differs() {
    assert_eq!(run("pair - --check", CUP).status, Some(0));
    let ran = run("pair - --check", CUP.replace("4 b =", "4 w =").replace("2 w =", "2 b ="));
    assert_eq!((ran.status, &*ran.out), (Some(1), "Round 1 differs. The file has 2-4; the rules give 4-2.\n"));
}

#[test]
fn a_dead_end_offers_a_way_on() {
    let file = format!("{CUP}XXP 1 2 3 4\n");
    let refused = run("pair -", &file);
    assert_eq!((refused.status, &*refused.out), (Some(1), ""));
    assert!(refused.err.contains("--allow apart") && !refused.err.contains("--allow colours"), "{}", refused.err);
    let allowed = run("pair - --allow apart", &file);
    assert_eq!((allowed.status, allowed.err.trim()), (Some(0), "Bia (2) and João (1) were meant not to meet."));
}

#[test]
fn the_table_is_the_same_in_any_encoding() {
    let windows: Vec<_> = CUP.replace('\n', "\r\n").chars().map(|c| c as u8).collect();
    let utf16: Vec<_> = format!("\u{feff}{CUP}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [CUP.into(), windows, utf16] {
        let table = run("standings - --tiebreaks bh,won", bytes).out;
        let top =
            "Place  No.  Name  Points  BH  WON\n    1    9  Eva       1    ½   0\n    2    1  João      1   0    1\n";
        assert!(table.starts_with(top), "{table}");
    }
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, file, status, cause) in [
        ("pair -", CUP.replace("1 b 0", "1 b 1"), 1, "line 2: In round 1, the result does not fit"),
        ("pair -", CUP.replace("XXR 3", ""), 1, "XXR 3"),
        ("pair -", CUP.replace('=', " "), 1, "The result of Duda (4) against Bia (2) in round 1 is missing."),
        ("standings - --lang pt", "1. e4 e5".to_owned(), 1, "não é um arquivo TRF"),
        ("standings - --tiebreaks BH,XYZ", CUP.to_owned(), 2, "“XYZ” is not a tie-break"),
        ("standings nowhere.trf", String::new(), 1, "nowhere.trf"),
    ] {
        let ran = run(arguments, file);
        assert!(ran.status == Some(status) && ran.err.contains(cause) && ran.out.is_empty(), "{}", ran.err);
    }
}

/// A missing message or argument fails an assertion in `say!`.
#[test]
fn reasons_and_workings_have_words_in_both_languages() {
    use Outcome::*;
    let (mut random, name) = (fastrand::Rng::with_seed(1), |player| format!("P{player}"));
    for (system, players) in
        (5..14).flat_map(|size| [System::Swiss, System::RoundRobin, System::KnockOut].map(|each| (each, size)))
    {
        let mut tournament = Tournament { planned_rounds: 7, withdrawn: vec![2], ..Tournament::new(system, players) };
        while let Ok(mut round) = tournament.pair(&[], Leeway::Anything) {
            let outcomes = [WhiteWins, BlackWins, WhiteWins, BlackWins, Draw, WhiteWinsByForfeit];
            round.boards.iter_mut().for_each(|board| board.games[0] = random.choice(outcomes));
            tournament.rounds.push(round);
        }
        let reasons = (1..=tournament.rounds.len()).flat_map(|round| tournament.all_reasons(round).concat());
        let (reasons, table): (Vec<_>, _) =
            (reasons.collect(), tournament.standings(&TieBreak::all().collect::<Vec<_>>()));
        for language in Language::ALL {
            let sides = tabuleiro_rules::Game::Cruzes.sides();
            assert!(reasons.iter().all(|reason| language.pairing_reason(reason, &name, sides).ends_with('.')));
            for working in table.iter().flat_map(|row| &row.tie_breaks) {
                assert!(
                    language.tie_break_about(working.tie_break).len()
                        > language.tie_break_name(working.tie_break).len()
                );
                assert!(
                    working
                        .terms
                        .iter()
                        .all(|term| language.tie_break_term(term, &name).contains(&format!(" {}: ", term.round)))
                );
            }
        }
    }
}
