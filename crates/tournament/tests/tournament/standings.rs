use tabuleiro_tournament::{Number, Outcome, Source, System, TieBreak, Tournament, among, group_table, is_under};

use crate::events::{played_swiss, written};

fn order(codes: &str) -> Vec<TieBreak> {
    codes.split_whitespace().map(|code| TieBreak::of_code(code).unwrap()).collect()
}

fn values(tournament: &Tournament, player: Number, codes: &str) -> Vec<f64> {
    let row = tournament.standings(&order(codes)).into_iter().find(|row| row.number == player).unwrap();
    row.tie_breaks.iter().map(|working| working.value).collect()
}

fn places(tournament: &Tournament, codes: &str) -> Vec<(usize, Number)> {
    tournament.standings(&order(codes)).iter().map(|row| (row.place, row.number)).collect()
}

#[test]
fn unplayed_rounds_count_by_the_rules_of_2026() {
    // Number 5 stops after a round, and so is worth 1 as an opponent. Points: 2½, 1½, 2, 1½, 0.
    let tournament = written(System::Swiss, 5, &["1>5 2=3 4U", "3=1 2+4", "2<1 3U 4H"]);
    assert_eq!(values(&tournament, 1, "BH BH/C1 BH/C2 BH/M1 SB SB/C1"), [4.5, 3.5, 2.0, 1.5, 3.5, 2.5]);
    assert_eq!(values(&tournament, 1, "WIN WON BPG BWG PS PS/C1"), [2.0, 2.0, 2.0, 1.0, 5.0, 4.0]);
    assert_eq!(values(&tournament, 4, "BH BH/C1 SB WIN WON"), [4.5, 3.0, 2.25, 1.0, 0.0]);
    let table = tournament.standings(&order("BH/C1"));
    let working = |place: usize| {
        table[place].tie_breaks[0].terms.iter().map(|term| (term.source, term.base, term.cut)).collect::<Vec<_>>()
    };
    assert_eq!(
        working(0),
        [(Source::AdjustedOpponent, 1.0, true), (Source::Opponent, 2.0, false), (Source::Opponent, 1.5, false)]
    );
    assert_eq!(
        working(1),
        [(Source::Opponent, 1.5, true), (Source::Opponent, 2.5, false), (Source::CappedDummy, 1.5, false)]
    );
}

#[test]
fn the_working_adds_up_and_the_places_follow_it() {
    let sums = order("BH/C1 BH/C2 BH/M1 SB/C1 BH SB WIN WON BPG BWG PS PS/C1");
    for (seed, tournament) in (0..60).map(played_swiss).enumerate() {
        let table = tournament.standings(&sums[seed % sums.len()..]);
        for working in table.iter().flat_map(|row| &row.tie_breaks) {
            assert_eq!(
                working.terms.iter().filter(|term| !term.cut).map(|term| term.value()).sum::<f64>(),
                working.value
            );
        }
        let keys: Vec<_> = table
            .iter()
            .map(|row| (row.points, row.tie_breaks.iter().map(|each| each.value).collect::<Vec<_>>()))
            .collect();
        for (row, key) in table.iter().zip(&keys) {
            assert_eq!(row.place, 1 + keys.iter().filter(|&other| other > key).count());
        }
    }
}

#[test]
fn a_direct_encounter_decides_only_what_is_sure() {
    let circle = written(System::Swiss, 3, &["1>2", "2>3", "3>1"]);
    assert_eq!(places(&circle, "DE"), [(1, 1), (1, 2), (1, 3)]);
    // 1, 2 and 3 are level, and 2 and 3 have not met.
    let beat_both = written(System::Swiss, 5, &["3>1 2>4", "3>2 1>5", "1>4 2>5"]);
    assert_eq!(places(&beat_both, "DE")[..3], [(1, 3), (2, 1), (2, 2)]);
    let beat_one = written(System::Swiss, 5, &["3>1 2>4", "1>5"]);
    assert_eq!(places(&beat_one, "DE")[..3], [(1, 1), (1, 2), (1, 3)]);
    // A forfeit counts in a round robin alone.
    let forfeit = |system| places(&written(system, 3, &["2+1", "1>3"]), "DE")[..2].to_vec();
    assert_eq!([System::Swiss, System::RoundRobin].map(forfeit), [[(1, 1), (1, 2)], [(1, 2), (2, 1)]]);
}

#[test]
fn a_round_robin_has_koya_and_annuls_an_early_leaver() {
    let mut tournament = written(System::RoundRobin, 4, &["1>4 2=3", "4-3 1=2", "2+4 3>1"]);
    assert_eq!(values(&tournament, 3, "SB KS"), [2.5, 1.5]);
    tournament.withdrawn.push(4);
    let rows: Vec<_> = tournament.standings(&[]).iter().map(|row| (row.number, row.points, row.annulled)).collect();
    assert_eq!(rows, [(3, 1.5, false), (2, 1.0, false), (1, 0.5, false), (4, 0.0, true)]);
}

#[test]
fn both_games_of_a_pairing_score() {
    let mut tournament = Tournament { games_per_pairing: 2, ..written(System::Swiss, 3, &["1>2 3U"]) };
    tournament.rounds[0].boards[0].games.push(Some(Outcome::WhiteWins));
    assert_eq!(tournament.standings(&[]).iter().map(|row| row.points).collect::<Vec<_>>(), [2.0, 2.0, 0.0]);
    assert_eq!(
        [1, 3].map(|player| values(&tournament, player, "WIN WON BPG BWG")),
        [[2.0, 2.0, 1.0, 1.0], [2.0, 0.0, 0.0, 0.0]]
    );
}

#[test]
fn a_lot_separates_everyone_and_follows_the_seed() {
    let drawn = |seed| places(&Tournament { seed, ..Tournament::new(System::Swiss, 8) }, "LOT");
    assert!(drawn(1).iter().map(|&(place, _)| place).eq(1..=8));
    assert_ne!(drawn(1), drawn(2));
}

#[test]
fn categories_and_groups_come_from_the_whole_table() {
    let table = written(System::Swiss, 6, &["1>4 2=5 3=6"]).standings(&[]);
    let even: Vec<_> = among(&table, |player| player % 2 == 0).iter().map(|row| (row.place, row.number)).collect();
    assert_eq!(even, [(1, 2), (1, 6), (3, 4)]);
    let groups = group_table(&table, |player| [Some("A"), Some("B"), Some("C"), Some("A"), None, None][player - 1]);
    let groups: Vec<_> = groups.iter().map(|row| (row.place, row.group, row.points)).collect();
    assert_eq!(groups, [(1, "A", 20), (2, "B", 12), (2, "C", 12)]);
    assert_eq!([2015, 2016].map(|born| is_under(10, 2026, born)), [false, true]);
}
