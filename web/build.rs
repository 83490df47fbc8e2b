//! Draws the page's chess pieces from the DejaVu Sans font, whose notice is `dejavu-licence.txt`.

use std::{env, fmt::Write, fs, path::Path};

use ttf_parser::{Face, OutlineBuilder};

/// In Unicode's order, from U+2654.
const SIDES: [&str; 2] = ["white", "black"];
const ROLES: [&str; 6] = ["king", "queen", "rook", "bishop", "knight", "pawn"];
/// The side of a square, in the font's units.
const SQUARE: i16 = 1880;

fn main() {
    // A release must notice files that are added to the folder which it embeds.
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    println!("cargo::rerun-if-changed={}", if is_release { "." } else { "build.rs" });

    let font = Face::parse(dejavu::sans::regular(), 0).expect("the font is valid");
    let mut css = "/* Drawn from the DejaVu fonts: see dejavu-licence.txt. */\n".to_owned();
    let pieces = SIDES.iter().flat_map(|side| ROLES.map(|role| format!("{side}-{role}")));
    for (piece, symbol) in pieces.zip('\u{2654}'..) {
        writeln!(
            css,
            "[data-symbol=\"{symbol}\"] {{ --art: url(\"data:image/svg+xml,{}\"); }}",
            picture(&font, symbol, &piece)
        )
        .unwrap();
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("pieces.css"), css).unwrap();
}

/// A glyph is only ink. Each contour is filled white beneath it, so that the square does not show through.
fn picture(font: &Face<'_>, symbol: char, piece: &str) -> String {
    let mut contours = Contours::default();
    let bounds = font.glyph_index(symbol).and_then(|glyph| font.outline_glyph(glyph, &mut contours));
    let bounds = bounds.expect("the font has every piece");
    // The font's pawns are as tall as its kings, and some of its outlines are thinner than others.
    let square = if piece.ends_with("pawn") { SQUARE + SQUARE / 6 } else { SQUARE };
    let stroke = match piece {
        "white-knight" | "white-queen" => 26,
        "white-rook" | "white-bishop" => 12,
        _ => 0,
    };
    let left = (bounds.x_min + bounds.x_max - square) / 2;
    let top = -bounds.y_min - square + square / 10;
    let paper: String = contours.0.iter().map(|contour| format!("<path d='{contour}'/>")).collect();
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{left} {top} {square} {square}'>\
         <g fill='white'>{paper}</g><path stroke='black' stroke-width='{stroke}' stroke-linejoin='round' d='{}'/></svg>",
        contours.0.concat()
    );
    svg.replace('<', "%3C").replace('>', "%3E")
}

/// SVG paths. A font's y axis points up, and SVG's down.
#[derive(Default)]
struct Contours(Vec<String>);

impl Contours {
    fn draw(&mut self, command: char, points: &[(f32, f32)]) {
        let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.0} {:.0}", 0.0 - y)).collect();
        write!(self.0.last_mut().expect("a contour starts with a move"), "{command}{}", points.join(" ")).unwrap();
    }
}

impl OutlineBuilder for Contours {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(String::new());
        self.draw('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.draw('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.draw('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.draw('Z', &[]);
    }
}
