//! Reads the two long commands, `position` and `go`, and writes the search's `info` lines.

use std::time::Duration;

use tabuleiro_rules::{
    Game, Setup,
    internals::{Color, Position},
};

use super::options::Options;
use crate::{
    Score,
    chess::{Limits, Report, Root},
    human::Scene,
};

/// The position, or a code for what is wrong with it.
pub(super) fn read_position(words: &[&str], chess960: bool) -> Result<(Root, Scene), String> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let setup = Setup::new(Game::Chess).chess960(chess960);
    let start = match start.iter().position(|&word| word == "fen").map(|at| &start[at + 1..]) {
        // Programs send en passant squares that no pawn has passed. Without one, the position is still good.
        Some(fields) => {
            let read = |fields: &[&str]| setup.clone().position(&fields.join(" ")).start().ok();
            let without_passant = fields.iter().enumerate().map(|(index, &field)| if index == 3 { "-" } else { field });
            read(fields).or_else(|| read(&without_passant.collect::<Vec<_>>()))
        }
        None => setup.start().ok().filter(|_| start.contains(&"startpos")),
    };
    let mut root = Root::new(start.as_ref().and_then(Position::of).ok_or("bad-position")?);
    let mut scene = Scene::new(root.position);
    for (number, &text) in moves.iter().enumerate().skip(1) {
        match text.parse().ok().and_then(|next| root.position.find(next).ok()) {
            Some(next) => {
                root.play(next);
                scene.play(next);
            }
            None if text == "0000" && root.position.checkers().is_empty() => {
                root = Root::new(root.position.after_pass());
                scene = Scene::new(root.position);
            }
            None => return Err(format!("illegal-move {number}")),
        }
    }
    Ok((root, scene))
}

pub(super) struct Go {
    pub(super) limits: Limits,
    pub(super) ponders: bool,
    /// It may not end by itself.
    pub(super) is_infinite: bool,
}

pub(super) fn read_go(words: &[&str], position: &Position, options: &Options) -> Go {
    let after = |name: &str| words.iter().skip_while(|&&word| word != name).skip(1).copied().collect::<Vec<_>>();
    let number = |name: &str| after(name).first()?.parse::<i128>().ok().map(|number| number.clamp(0, 1 << 40) as u64);
    let time = |name: &str| number(name).map(Duration::from_millis);

    let mut limits = Limits {
        depth: number("depth").map(|depth| depth.min(1000) as i32),
        nodes: number("nodes"),
        mate: number("mate").map(|moves| moves.clamp(1, 100) as u32),
        deadline: time("movetime"),
        lines: options.lines,
        only: after("searchmoves")
            .iter()
            .map_while(|text| text.parse().ok())
            .filter_map(|next| position.find(next).ok())
            .collect(),
        ..Limits::default()
    };
    let (clock, increment) = if position.turn() == Color::White { ("wtime", "winc") } else { ("btime", "binc") };
    if let Some(left) = time(clock) {
        let moves_to_go = number("movestogo").filter(|&moves| moves > 0).map(|moves| moves.min(1000) as u32);
        limits = limits.with_clock(
            left.saturating_sub(options.overhead()),
            time(increment).unwrap_or_default(),
            moves_to_go,
        );
    }
    Go { limits, ponders: words.contains(&"ponder"), is_infinite: words.contains(&"infinite") }
}

pub(super) fn info(report: &Report, position: &Position) -> Vec<String> {
    let Report { depth, seldepth, nodes, hashfull, time, .. } = *report;
    let speed = (nodes as f64 / time.as_secs_f64().max(1e-4)) as u64;
    let ms = time.as_millis();
    let lines = report.lines.iter().zip(1..).map(|(line, number)| {
        let score = match line.score {
            Score::Centipawns(value) => format!("cp {value}"),
            Score::WinIn(plies) => format!("mate {}", plies.div_ceil(2)),
            Score::LossIn(plies) => format!("mate -{}", plies / 2),
        };
        let moves: String = line.moves.iter().map(|&next| format!(" {}", position.coordinates(next))).collect();
        format!("info depth {depth} seldepth {seldepth} multipv {number} score {score} nodes {nodes} nps {speed} hashfull {hashfull} time {ms} pv{moves}")
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_impossible_right_costs_only_itself() {
        let words: Vec<_> = "fen r3k2r/8/8/8/8/8/8/4K2R w KQkq e6 0 1".split(' ').collect();
        assert_eq!(
            super::read_position(&words, false).unwrap().0.position.to_string(),
            "r3k2r/8/8/8/8/8/8/4K2R w Kkq - 0 1"
        );
    }
}
