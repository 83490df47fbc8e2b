//! lichess's CSV, as it comes and as spreadsheets leave it.

use tabuleiro_puzzles::Filter;

use crate::{Desk, moves, read};

const HEADING: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
pub(crate) const ROWS: &str = "\
00008,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1,a2b2 d1d8,612,75,90,100,backRankMate mate mateIn1,https://example.org/1,
aB3xZ,r3k3/7p/8/1N6/8/8/6PP/6K1 b - - 0 1,h7h6 b5c7 e8d7 c7a8,1153,80,-5,12,endgame fork short,https://example.org/2,Some_Opening
zz9Qa,8/P6k/8/8/8/8/7K/8 b - - 0 1,h7g6 a7a8q,1500,75,90,100,promotion,https://example.org/3,
";

fn each_row(file: &str, change: impl Fn(&str) -> String) -> String {
    file.lines().map(|row| change(row) + "\r\n").collect()
}

#[test]
fn every_way_of_saving_the_file_gives_the_same_puzzles() {
    let clean = format!("{HEADING}{ROWS}");
    let wanted = read(&clean);
    assert_eq!((wanted.len(), wanted[1].id.as_str(), wanted[1].rating), (3, "aB3xZ", 1153));
    assert_eq!(
        (&wanted[1].solution, &wanted[1].themes.join(" ")[..]),
        (&moves("b5c7 e8d7 c7a8"), "endgame fork short")
    );
    assert_eq!(wanted[1].lead_in.as_ref().unwrap().played, moves("h7h6")[0]);

    let columns = |file: &str, order: &[usize]| {
        each_row(file, |row| order.iter().map(|&at| row.split(',').nth(at).unwrap()).collect::<Vec<_>>().join(","))
    };
    let semicolons = each_row(&clean, |row| row.replace(',', ";"));
    let texts = [
        ROWS.to_owned(),
        ROWS.trim_end().replace('\n', "\r"),
        format!("\u{feff}{}", semicolons.replace("00008", "8").replace("1153", "1.153")),
        format!("sep=;\nProblemas da turma;;;\n;;;\n{semicolons};;;\n\n"),
        each_row(&clean, |row| format!("\"{}\"", row.replace(',', "\",\""))).replace("1153", "1,153"),
        each_row(&clean, |row| format!("\"{row}\";;")),
        each_row(ROWS, |row| format!("{row};;")),
        each_row(&clean, |row| format!("7,{}", row.replace(',', ", "))).replace("1153", "1153.0"),
        format!("{}{ROWS}{HEADING}", HEADING.to_lowercase()),
        columns(&clean, &[7, 3, 2, 0, 1]),
        columns(ROWS, &[0, 1, 2, 3, 7]),
    ];
    let utf16 = format!("\u{feff}{}", clean.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in texts.map(String::into_bytes).into_iter().chain([utf16, zstd::encode_all(clean.as_bytes(), 1).unwrap()])
    {
        assert_eq!(read(&file), wanted, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_teachers_own_table_gets_a_rating_and_themes() {
    let [fork, named] = &read(
        "Posição;Solução;Tema\nr3k3/8/7p/1N6/8/8/6PP/6K1 w;1. Nc7+ Kd7 2. Nxa8\n7k/8/5K2/8/8/8/8/6Q1 w;Qg7#;Mate em 1, Final",
    )[..] else {
        panic!()
    };
    assert_eq!((&fork.solution, &fork.lead_in), (&moves("b5c7 e8d7 c7a8"), &None));
    assert!(fork.has_theme("fork") && (400..1500).contains(&fork.rating));
    assert_eq!(named.themes, ["endgame", "mateIn1"]);
}

#[test]
fn a_bad_row_is_named_and_the_others_are_kept() {
    let bad =
        ROWS.replace("e8d7", "e8e6").replace("8/P6k", "\"8/P6k") + "x,,e2e4\nabcde,8/8/8/8/8/8/8/8 w,e2e4\n" + ROWS;
    let imported = Desk::new().import(format!("{HEADING}{bad}").replace('\n', "\r\n"));
    assert_eq!((imported.added, imported.known, imported.faulty), (3, 1, 4));
    assert!(imported.problems[0].starts_with("file, line 3: e8e6 cannot be played. "), "{:?}", imported.problems);
    assert_eq!(imported.problems[2], "file, line 5: The FEN is missing.");
}

#[test]
fn what_is_no_file_of_puzzles_says_so() {
    let packed = zstd::encode_all(ROWS.as_bytes(), 1).unwrap();
    for (file, wanted) in
        [(&b""[..], "has no puzzles"), (b"%PDF-1.7", "save it as CSV"), (&packed[..packed.len() - 9], "incomplete")]
    {
        let imported = Desk::new().import(file);
        assert!(imported.added == 0 && imported.problems.concat().contains(wanted), "{imported:?}");
    }
    assert_eq!(Desk::new().import("name,age\nAna,7\n").added, 0);
}

#[test]
fn filters_choose_rows_and_an_import_can_be_repeated() {
    let desk = Desk::new();
    let counts = |filter: Filter| {
        let imported = desk.import_only(ROWS, &filter);
        [imported.added, imported.known, imported.filtered]
    };
    assert_eq!(counts(Filter { most: Some(1), ..Filter::default() }), [1, 0, 0]);
    assert_eq!(counts(Filter { most: Some(1), ..Filter::default() }), [0, 1, 0]);
    assert_eq!(
        counts(Filter { themes: vec!["fork".into(), "mate".into()], ratings: 700..=1500, most: None }),
        [1, 0, 2]
    );
    assert_eq!(counts(Filter::default()), [1, 2, 0]);
    assert_eq!(desk.library.imported(), Ok(3));
}

#[test]
fn two_puzzles_with_one_id_are_both_kept_once() {
    let (desk, same_ids) = (Desk::new(), ROWS.replace("aB3xZ", "00008"));
    assert_eq!([desk.import(&same_ids).added, desk.import(&same_ids).added], [3, 0]);
    assert!(desk.imported().iter().all(|puzzle| desk.library.get(&puzzle.id).as_ref() == Some(puzzle)));
}
