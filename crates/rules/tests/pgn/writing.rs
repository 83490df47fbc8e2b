//! Export format.

use std::time::Duration;

use tabuleiro_rules::{Game, Letters, Match, Outcome, Reason, Setup, Side, pgn::Record};

use crate::{movetext, read};

#[test]
fn a_played_game() {
    let mut game = Match::new(Setup::new(Game::Cruzes).first(Side::Cross).start().unwrap());
    game.play("a5b4".parse().unwrap()).unwrap();
    let mut record = Record::from(&game);
    record.set_tag("White", "Ana \"]\n[FEN \\");
    record.set_tag("FEN", "ignored");
    record.set_tag("Date", "2024-3-9");
    record.main_line_mut().plies_mut().for_each(|ply| ply.set_clock(Duration::from_millis(3_723_400)));
    record.main_line_mut().add_comment("a } b");
    let outcome = Outcome::new(Some(Side::Cross), Reason::Timeout);
    record.set_outcome(outcome);
    let text = record.write(Letters::English);
    assert_eq!(
        text,
        r#"[Event "?"]
[Site "?"]
[Date "2024.03.09"]
[Round "?"]
[White "Ana \"] [FEN \\"]
[Black "?"]
[Result "0-1"]
[Ending "timeout"]
[FEN "x1x1x/5/5/5/+1+1+ x"]
[SetUp "1"]
[Termination "time forfeit"]
[Variant "Cruzes"]

1... a5b4 { [%clk 1:02:03.4] a ) b } 0-1

"#
    );
    let again = read(&text);
    assert_eq!((again.outcome(), again.to_match()), (Some(outcome), game));
    assert_eq!(again.main_line().plies()[0].clock(), Some(Duration::from_millis(3_723_400)));
}

#[test]
fn annotations_keep_their_places() {
    let text = "{ a } 1. e4 $1 { b } ({ c } 1. d4 d5 (1... f5 { d })) { e } (1. c4) 1... e5 *";
    assert_eq!(movetext(&read(text)), text);
}
