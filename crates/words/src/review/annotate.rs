//! Writes a review into a game's record, keeping whatever annotations it had.

use tabuleiro_engine::Score;
use tabuleiro_rules::{Ability, pgn::Record};

use super::reviewed::Reviewed;

pub fn annotate(record: &mut Record, reviewed: &Reviewed) {
    for (side, tag) in reviewed.accuracy.values().zip(["WhiteAccuracy", "BlackAccuracy"]) {
        record.set_tag(tag, &side.to_string());
    }
    if record.tag("Annotator").is_none() {
        record.set_tag("Annotator", "Tabuleiro");
    }
    // From the end, since a review starts after the last null move.
    for (ply, judged) in record.main_line_mut().plies_mut().rev().zip(reviewed.moves.iter().rev()) {
        // The score counts the move itself, and `%eval` is for the position after it.
        let eval = match judged.score {
            Score::Centipawns(value) => Some(format!("{:.2}", f64::from(value) / 100.0)),
            Score::WinIn(plies) => (plies > 1).then(|| format!("#{}", plies / 2)),
            Score::LossIn(plies) => (plies > 1).then(|| format!("#-{}", plies / 2)),
        };
        if let Some(eval) =
            eval.filter(|_| judged.side.game().description().has(Ability::Uci) && !ply.comment().contains("[%eval"))
        {
            ply.add_comment(&format!("[%eval {eval}]"));
        }
        let (Some(nag), Some(explanation)) = (judged.nag, &judged.explanation) else { continue };
        if !ply.nags().iter().any(|known| (1..=6).contains(known)) {
            ply.add_nag(nag);
        }
        if !ply.comment().contains(explanation) {
            ply.add_comment(explanation);
            if let Ok(line) = ply.add_variation(judged.best) {
                let _ = judged.line.iter().skip(1).try_for_each(|&next| line.push(next).map(drop));
            }
        }
    }
}
