//! Any bytes as a game file, and the move tree that they give.
#![no_main]

use tabuleiro_rules::pgn::Path;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for record in tabuleiro_fuzz::read_games(text).iter().flatten() {
        let tree = record.main_line();
        let mut paths = vec![Path::default()];
        for (plies, node) in tree.root().walk().skip(1).take(50) {
            paths.truncate(plies);
            paths.push(paths[plies - 1].clone().join(node));
            let found = tree.node(&paths[plies].to_string().parse().unwrap()).unwrap();
            assert_eq!((found.position(), found.notes()), (node.position(), node.notes()));
        }
    }
});
