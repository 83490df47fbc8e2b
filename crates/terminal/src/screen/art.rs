//! Pieces for large squares, in dots that are half a character tall.

use tabuleiro_rules::{Piece, Role};

/// The pawn, knight, bishop, rook, queen and king, side by side.
const SMALL: [&str; 7] = [
    "....... ...#... ...#... ....... #..#..# ...#...",
    "....... ..###.. ..#.#.. .#.#.#. #..#..# ..###..",
    "...#... .#.###. .##.##. .#####. .#####. ...#...",
    "..###.. ######. .#####. ..###.. .#####. ###.###",
    "...#... ...###. ..###.. ..###.. ..###.. #######",
    "..###.. ..####. ...#... ..###.. ..###.. .#####.",
    ".#####. .#####. .#####. .#####. .#####. .#####.",
];
const LARGE: [&str; 9] = [
    "......... ....#.#.. ....#.... ......... ..#...#.. ....#....",
    "......... ...####.. ...###... .##.#.##. #.#.#.#.# ...###...",
    "....#.... ..#.####. ..###.#.. .#######. #.#####.# ....#....",
    "...###... .#######. ..##.##.. ..#####.. ######### .###.###.",
    "...###... ###.####. ..#####.. ..#####.. .#######. #########",
    "....#.... ...#####. ...###... ..#####.. ..#####.. #########",
    "...###... ..#####.. ....#.... ..#####.. ...###... .#######.",
    "...###... ..#####.. ..#####.. .#######. ..#####.. ..#####..",
    "..#####.. .#######. .#######. .#######. .#######. .#######.",
];

/// The least height of a square that has room for a drawing.
pub(super) const LEAST: u16 = 8;

/// Whether a piece covers the dot at `[x, y]` of a square that is `[width, height]` dots.
pub(super) fn covers(piece: Piece, [x, y]: [u16; 2], [width, height]: [u16; 2]) -> bool {
    let Some(role) = piece.role() else { return is_in_sign(piece.symbol(), [x, y], [width, height]) };
    let (sheet, zoom): (&[&str], u16) = match height {
        ..10 => (&SMALL, 1),
        10..16 => (&LARGE, 1),
        16..20 => (&SMALL, 2),
        _ => (&LARGE, 2),
    };
    let side = sheet.len() as u16 * zoom;
    let within = |at: u16, room: u16| Some(usize::from(at.checked_sub((room - side) / 2)? / zoom));
    let column = Role::ALL.iter().position(|&each| each == role);
    let dot = || sheet.get(within(y, height)?)?.split(' ').nth(column?)?.chars().nth(within(x, width)?);
    dot() == Some('#')
}

/// Whether a dot is part of the spot that marks an empty destination.
pub(super) fn is_in_spot(dot: [u16; 2], square: [u16; 2]) -> bool {
    from_centre(dot, square).into_iter().all(|distance| distance <= 2)
}

/// `+` is drawn upright, and any other sign as a diagonal cross.
fn is_in_sign(sign: char, dot: [u16; 2], square: [u16; 2]) -> bool {
    let [across, down] = from_centre(dot, square);
    let height = square[1];
    let off_line = if sign == '+' { across.min(down) } else { across.abs_diff(down) };
    across.max(down) < height * 4 / 5 && off_line <= height / 5
}

/// In half dots.
fn from_centre(dot: [u16; 2], square: [u16; 2]) -> [u16; 2] {
    [0, 1].map(|axis| (2 * dot[axis] + 1).abs_diff(square[axis]))
}
