//! Puzzles from the command line: importing, listing and solving.

use crate::common::Home;

const FORK: &str =
    "[FEN \"r3k3/pp5p/8/3N4/8/8/PP2B1PP/6K1 b - - 0 1\"]\n[Rating \"900\"]\n\n1... h6? 2. Nc7+ Kd7 3. Nxa8 *\n";

fn with_the_fork() -> Home {
    let home = Home::new();
    assert_eq!(home.run(&["puzzles", "import", "-"], FORK).out, "standard input: 1 puzzle was added.\n");
    home
}

#[test]
fn a_puzzle_is_solved_with_a_wrong_move_a_hint_and_a_break() {
    let home = with_the_fork();
    let first = home.play("puzzles solve --theme imported", "Nb6,why,Nd9,Ke3,hint,hint,Nc7");
    for said in [
        "Find the best move for White.",
        "This loses a knight.",
        "Fork. Attack two",
        "piece on d5.",
        "The reply is 2… Kd7.",
    ] {
        assert!(first.out.contains(said), "{said}\n{}", first.out);
    }
    let second = home.play("puzzles solve --theme importados --lang pt", "Cxa8,sair");
    for said in ["A solução: 2. Cc7+ Rd7 3. Cxa8.", "Problema de rating 900: Garfo, Final.", "Seu rating: "] {
        assert!(second.out.contains(said), "{said}\n{}", second.out);
    }
    assert_eq!([first.status, second.status], [Some(0); 2]);
}

#[test]
fn the_list_takes_filters_and_wrong_ones_are_explained() {
    let home = with_the_fork();
    let lines = |arguments: &str| home.play(&format!("puzzles list {arguments}"), "").out.lines().count();
    assert_eq!(["--themes imported", "--themes imported --ratings -899", "cruzes --count 7"].map(lines), [1, 0, 7]);
    for (arguments, said) in [("list --themes forks", "such as fork"), ("list --ratings 900-600", "such as 600-1200")] {
        let ran = home.play(&format!("puzzles {arguments}"), "");
        assert!(ran.status == Some(2) && ran.err.contains(said), "{}", ran.err);
    }
    home.play("puzzles clear", "");
    assert!(home.play("puzzles solve --theme imported", "").err.starts_with("There are no such puzzles."));
}
