//! A known game, typed in a style that the input chooses. It must be read whole or refused.
#![no_main]

use tabuleiro_rules::Letters;

const MOVES: [&str; 11] = ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6", "dxc6", "O-O", "Qd6", "Re1"];
const AFTER_NUMBER: [&str; 8] = [". ", ".", " - ", ") ", " ", ".\n", ";", "º "];
const AROUND_MOVE: [(&str, &str); 8] = [
    ("", ""),
    ("", "!"),
    ("*", "*"),
    ("_", "_"),
    ("**", "**"),
    ("<span class=\"m\">", "</span>"),
    ("\"", "\""),
    ("", "(?)"),
];
const AFTER_MOVE: [&str; 16] = [
    " ",
    "\n",
    "\r\n\r\n",
    ", ",
    " – ",
    "\t",
    " | ",
    "<br>",
    " 0.4s ",
    " +0.25\n",
    " (0:05) ",
    " {boa} ",
    " [boa] ",
    " 👍 ",
    "\nUm bom lance.\n",
    " ± ",
];

libfuzzer_sys::fuzz_target!(|choices: &[u8]| {
    let mut choices = choices.iter().map(|&choice| usize::from(choice));
    let mut choose = |count: usize| choices.next().unwrap_or(0) % count;
    let moves = &MOVES[..MOVES.len() - choose(MOVES.len())];
    let letters = [Letters::English, Letters::Portuguese, Letters::Spanish][choose(3)];
    let after_number = AFTER_NUMBER[choose(AFTER_NUMBER.len())];
    let mut text = String::new();
    for (ply, next) in moves.iter().enumerate() {
        if ply % 2 == 0 {
            text += &format!("{}{after_number}", ply / 2 + 1);
        }
        let (open, close) = AROUND_MOVE[choose(AROUND_MOVE.len())];
        text += &format!("{open}{}{close}{}", letters.translate(next), AFTER_MOVE[choose(AFTER_MOVE.len())]);
    }

    let games = tabuleiro_fuzz::read_games(text.as_bytes());
    if let Ok(games) = games.into_iter().collect::<Result<Vec<_>, _>>() {
        let read: Vec<Vec<_>> = games
            .iter()
            .map(|game| game.main_line().plies().iter().map(|ply| ply.write(Letters::English)).collect())
            .collect();
        assert_eq!(read, [moves], "{text}");
    }
});
