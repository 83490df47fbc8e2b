//! A review for the terminal: each side's accuracy, a small graph, and the turning points.

use tabuleiro_rules::Side;

use super::reviewed::{Reviewed, ReviewedMove};
use crate::{Language, say};

const GRAPH_COLUMNS: usize = 64;
const GRAPH_ROWS: usize = 4;
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const TURNING_POINTS: usize = 8;
const BEST_MOVES: usize = 4;

pub fn as_text(reviewed: &Reviewed, player: impl Fn(Side) -> String, language: Language) -> String {
    let Some(first) = reviewed.moves.first() else { return reviewed.praise(language) };
    let mut lines: Vec<_> = reviewed.opening.iter().map(ToString::to_string).collect();
    for (&side, accuracy) in &reviewed.accuracy {
        let count =
            |kind| reviewed.moves.iter().filter(|each| each.side == side && each.judgement == Some(kind)).count();
        lines.push(say!(
            language,
            "review-summary",
            player = player(side),
            accuracy = accuracy.round(),
            inaccuracies = count("inaccuracy"),
            mistakes = count("mistake"),
            blunders = count("blunder")
        ));
    }
    let bottom = if first.side.index() == 0 { first.side } else { first.side.opponent() };
    lines.extend([String::new(), say!(language, "review-graph", side = bottom.code())]);
    lines.extend(graph(&reviewed.moves));

    let mut worst: Vec<_> = reviewed.moves.iter().filter(|each| each.judgement.is_some()).collect();
    worst.sort_by(|a, b| a.accuracy.total_cmp(&b.accuracy));
    worst.truncate(TURNING_POINTS);
    worst.sort_by_key(|each| each.ply);
    lines.extend([
        String::new(),
        if worst.is_empty() { reviewed.praise(language) } else { say!(language, "review-turning-points") },
    ]);
    let explain =
        |each: &ReviewedMove| format!("{}  {}", each.label(language), each.explanation.as_deref().unwrap_or_default());
    lines.extend(worst.into_iter().map(explain));

    let mut praised: Vec<_> =
        reviewed.moves.iter().filter(|each| each.judgement.is_none() && each.explanation.is_some()).collect();
    praised.sort_by_key(|each| each.praise.is_none());
    praised.truncate(BEST_MOVES);
    praised.sort_by_key(|each| each.ply);
    if !praised.is_empty() {
        lines.extend([String::new(), say!(language, "review-best-moves")]);
        lines.extend(praised.into_iter().map(explain));
    }
    lines.join("\n")
}

fn graph(moves: &[ReviewedMove]) -> Vec<String> {
    // A short game gets wider columns, and a long one several moves in each.
    let each = moves.len().div_ceil(GRAPH_COLUMNS);
    let width = (GRAPH_COLUMNS / moves.len()).clamp(1, 3);
    let columns: Vec<_> = moves.chunks(each).filter_map(<[_]>::last).collect();
    let row = |row: usize| {
        let bar = |column: &&ReviewedMove| {
            let eighths = (column.chances / 100.0 * (8 * GRAPH_ROWS) as f64).round() as usize;
            BARS[eighths.saturating_sub(8 * row).min(8)].to_string().repeat(width)
        };
        format!("{:>3}% │{}", 100 * (row + 1) / GRAPH_ROWS, columns.iter().map(bar).collect::<String>())
            .trim_end()
            .to_owned()
    };
    let (first, last) = (moves[0].number.to_string(), moves[moves.len() - 1].number);
    let axis = format!("      {first}{last:>room$}", room = (columns.len() * width).saturating_sub(first.len()).max(4));
    (0..GRAPH_ROWS).rev().map(row).chain([axis]).collect()
}
