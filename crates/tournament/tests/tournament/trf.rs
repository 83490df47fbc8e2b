use fastrand::Rng;
use tabuleiro_tournament::{
    Bye, Colour, DrawRule, Leeway, Scoring, System, TieBreak, Tournament,
    trf::{Player, Problem, Trf, read, write},
};

use crate::events::{played_swiss, shown, written};

const FILE: &str = "\
012 Copa da Escola
XXR 5
001    1 wWFM Conceicao, Ana                    1850 BRA    12345678 2014/03/12  1.5    1     3 w 1     2 b =
001    2 m    Bento                             1200                 2015        1.5    2  0000 - U     1 w =
001    3      Caio                                                               0.5    3     1 b 0  0000 - H
";

fn with(line: &str) -> Trf {
    read(&format!("{FILE}{line}\n")).unwrap()
}

#[test]
fn a_plain_file_is_read() {
    let trf = with("");
    assert_eq!(trf.tournament.cards(), written(System::Swiss, 3, &["1>3 2U", "2=1 3H"]).cards());
    let ana = &trf.players[0];
    assert_eq!(
        (&*trf.name, &*ana.name, &*ana.title, &*ana.id),
        ("Copa da Escola", "Conceicao, Ana", "WFM", "12345678")
    );
    assert_eq!(
        (ana.is_female, ana.rating, ana.birth_year, ana.birthday),
        (Some(true), Some(1850), Some(2014), Some((3, 12)))
    );
    assert_eq!(
        (trf.players[1].birth_year, trf.players[2].rating, trf.tournament.planned_rounds),
        (Some(2015), None, 5)
    );
    assert_eq!(trf.warnings, []);
}

#[test]
fn a_file_that_strays_is_read_the_same() {
    let (text, clean) = (FILE, with(""));
    let lines = |change: &dyn Fn(&str) -> String| text.lines().map(|line| change(line) + "\n").collect::<String>();
    let between = |gap| lines(&|line| line.split_whitespace().collect::<Vec<_>>().join(gap));
    for strayed in [
        text.replace('\n', "\r"),
        text.replace('\n', "   \r\n\r\n"),
        format!("\u{feff}Torneio de março\nDDD SSSS sTTT NNNN\n{text}\x1a"),
        lines(&|line| format!("  {line}")),
        text.replace(' ', "\u{a0}"),
        between(" "),
        between("\t"),
        text.replace("Ana  ", "Ana"),
        text.replace("Ana ", "Ana          "),
        text.replace("Caio ", "Caio"),
        text.replace(".5", ",5").replace(" w ", " W ").replace("- U", "- u").replace("XXR", "xxr"),
        text.replace("0000 - U", "     - +").replace(" =", " ½").replace("w 1", "w W").replace("b 0", "b  "),
        text.replace("1.5    1", "        ").replace("1.5    2", "1.5     "),
        text.lines().rev().collect::<Vec<_>>().join("\n"),
    ] {
        let trf = read(&strayed).unwrap_or_else(|fault| panic!("{fault:?} in\n{strayed}"));
        let facts = |trf: &Trf| {
            trf.players.iter().map(|each| (each.name.clone(), each.rating, each.is_female)).collect::<Vec<_>>()
        };
        assert_eq!(
            (&trf.tournament, facts(&trf), &trf.warnings),
            (&clean.tournament, facts(&clean), &vec![]),
            "{strayed}"
        );
    }
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let value = |record: &str, text: &str| Problem::Value { record: record.into(), text: text.into() };
    for (old, new, line, problem) in [
        ("001", "002", 0, Problem::NoPlayers),
        ("001    2", "001    x", 4, Problem::NoNumber),
        ("001    2", "001    1", 4, Problem::NumberTwice(1)),
        ("3 w 1", "7 w 1", 3, Problem::NoSuchPlayer(7)),
        ("3 w 1", "2 w 1", 3, Problem::OneSided { round: 1, opponent: 2 }),
        ("3 w 1", "3 b 1", 3, Problem::Colours { round: 1, opponent: 3 }),
        ("1 b 0", "1 b 1", 3, Problem::Results { round: 1, opponent: 3 }),
        ("1 w =", "1 w x", 4, Problem::Cell { round: 2, text: "1 w x".into() }),
        ("XXR 5", "XXR five", 2, value("XXR", "five")),
        ("XXR 5", "XXR 5000", 2, Problem::TooLarge),
        ("XXR 5", "XXC red", 2, value("XXC", "red")),
        ("XXR 5", "XXP 1 4", 2, Problem::NoSuchPlayer(4)),
        ("XXR 5", "XXS WW=3 BW=4", 2, Problem::Scoring),
        ("XXR 5", "### tabuleiro games 2", 0, Problem::SecondGame { round: 2 }),
    ] {
        let fault = read(&FILE.replace(old, new)).unwrap_err();
        assert_eq!((fault.line, fault.problem), (line, problem));
    }
}

#[test]
fn the_records_of_engines_and_of_2026_mean_the_same() {
    for (old, new) in [
        ("XXR 7", "142 7"),
        ("XXC black1", "152 B"),
        ("XXP 1 3", "260   1 999    1    3"),
        ("XXZ 2", "240 Z   3    2"),
        ("XXS W=3 D=1", "162  W 3.0    D 1.0    L 0.0"),
        ("XXA    1       0.5", "250       0.5   2   2    1    1"),
    ] {
        let [old, new] = [old, new].map(|line| (with(line).tournament, with(line).away()));
        assert_eq!(old, new);
        assert_ne!(old, (with("").tournament, vec![]));
    }
    let trf = with("212 PTS,de,ARO,BH/C1");
    assert_eq!(trf.tie_breaks, [TieBreak::DirectEncounter, TieBreak::BuchholzCut1]);
    assert_eq!(trf.warnings[0].problem, Problem::UnknownTieBreak("ARO".into()));
    assert_eq!(with("092 Individual: Round-Robin").tournament.system, System::RoundRobin);
    assert_eq!(with(&format!("013 {:32}   1    3", "5º A")).players[2].group.as_deref(), Some("5º A"));
    let baku: Vec<_> = with("192 FIDE_DUTCH_BAKU")
        .tournament
        .acceleration
        .into_iter()
        .map(|each| (each.players, each.rounds, each.halves))
        .collect();
    assert_eq!(baku, [(1..=2, 1..=2, 2), (1..=2, 3..=3, 1)]);
}

#[test]
fn a_cell_of_the_coming_round_leaves_a_player_out() {
    let trf = read(&FILE.replace("2 b =", "2 b =  0000 - H")).unwrap();
    assert_eq!((trf.away(), &trf.warnings), (vec![(1, Bye::Half)], &vec![]));
    assert_eq!(shown(&trf.tournament.pair(&trf.away(), Leeway::None).unwrap()), "3-2");
}

#[test]
fn points_that_disagree_are_a_warning_or_show_the_scoring() {
    let wrong = read(&FILE.replace("0.5    3", "2.0    3")).unwrap();
    assert_eq!((wrong.warnings[0].line, &wrong.warnings[0].problem), (5, &Problem::Points { counted: 1 }));
    let football = read(&FILE.replace("1.5", "4.0").replace("0.5", "1.0")).unwrap();
    assert_eq!(football.tournament.scoring, Scoring { win: 6, draw: 2, loss: 0, pairing_bye: 6 });
}

#[test]
fn a_bye_without_a_result_takes_its_value_from_the_points() {
    let trf = read(&FILE.replace("- U", "-  ").replace("- H", "-")).unwrap();
    assert_eq!(
        [&trf.tournament.rounds[0].byes[..], &trf.tournament.rounds[1].byes],
        [[(2, Bye::Full)], [(3, Bye::Half)]]
    );
    assert!(trf.warnings.iter().map(|warning| &warning.problem).eq(&[Problem::UnmarkedByes, Problem::UnmarkedByes]));
}

fn named(tournament: Tournament, name: &str) -> Trf {
    let player = |listed_as| Player {
        listed_as,
        name: format!("{name} {listed_as}"),
        group: Some(name.into()),
        ..Player::default()
    };
    Trf::new(name.to_owned(), (1..=tournament.players).map(player).collect(), tournament)
}

#[test]
fn what_is_written_is_read_again() {
    let mut knock_out =
        Tournament { draw_rule: DrawRule::Black, seed: 7, ..written(System::KnockOut, 3, &["2=3 1U", "3?1"]) };
    (knock_out.rounds[0].boards[0].decider, knock_out.planned_rounds, knock_out.initial_colour) =
        (Some(3), 2, Colour::Black);
    for tournament in (0..40).map(played_swiss).chain([knock_out]) {
        let mut trf = named(tournament, "João Gonçalves de Albuquerque, 100% 4.5; 王");
        trf.tie_breaks = vec![TieBreak::BuchholzCut1, TieBreak::Lot];
        trf.tournament.withdrawn = vec![2];
        let text = write(&trf);
        let again = read(&text).unwrap();
        assert!(text.is_ascii());
        assert_eq!(
            (&again.name, &again.players, &again.tie_breaks, &again.warnings),
            (&trf.name, &trf.players, &trf.tie_breaks, &vec![])
        );
        assert_eq!(again.tournament.cards(), trf.tournament.cards());
        assert_eq!(again.tournament.before(1), trf.tournament.before(1));
        assert_eq!(write(&again), text);
    }
}

#[test]
fn a_name_cannot_break_a_line() {
    let text = write(&named(written(System::Swiss, 2, &["1>2"]), "A\r\nXXR 1\u{2028}001    9\u{85}\x1b[2J"));
    assert!(text.split("\r\n").all(|line| !line.contains(char::is_control)));
    let again = read(&text).unwrap();
    assert_eq!((again.players.len(), again.tournament.planned_rounds), (2, 9));
}

#[test]
fn no_damage_makes_it_panic() {
    let mut trf = named(played_swiss(3), "Zé");
    trf.tournament.scoring.win = 6;
    let text: Vec<_> =
        format!("{}240 H 9 1\nXXA    1  1.0\n260   1   2    1    2\n250  1 1 2 1 2\n", write(&trf)).chars().collect();
    let (random, mut accepted) = (&mut Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let mut damaged = text.clone();
        let at = random.usize(..text.len());
        let letters: Vec<_> = (0..random.usize(..3))
            .map(|_| random.choice("0129 .-+wbUé\n".chars().collect::<Vec<_>>()).unwrap())
            .collect();
        damaged.splice(at..(at + random.usize(..4).pow(3)).min(text.len()), letters);
        if let Ok(trf) = read(&String::from_iter(damaged)) {
            let _ = trf.tournament.pair(&trf.away(), Leeway::Anything);
            assert_eq!(read(&write(&trf)).unwrap().tournament.cards(), trf.tournament.cards());
            accepted += 1;
        }
    }
    assert!(accepted > 300);
}
