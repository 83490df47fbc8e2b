//! `pair` and `standings`, on a TRF file.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::Path,
};

use serde::{Serialize, Serializer};
use tabuleiro_rules::Game;
use tabuleiro_tournament::{
    Bye, Leeway, Number, PairingError, Round, System, TieBreak, Working,
    trf::{self, Trf},
};
use tabuleiro_words::{Failure, Language, fraction, note, quoted, say};
use textwrap::core::display_width;

use crate::{decode::text_of, error::FileError, lines::write_json};

/// What `--allow` takes.
pub const LEEWAYS: [(&str, Leeway); 3] =
    [("apart", Leeway::Apart), ("colours", Leeway::Colours), ("anything", Leeway::Anything)];
const MOST_WARNINGS: usize = 10;

fn open(path: &Path, language: Language) -> Result<Trf, Failure> {
    let name = if path == "-" { say!(language, "file-stdin") } else { quoted(&path.to_string_lossy()) };
    let (mut bytes, limit) = (Vec::new(), trf::MAX_BYTES as u64 + 1);
    let read = if path == "-" {
        io::stdin().take(limit).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes))
    };
    read.map_err(|error| {
        Failure::Because(if path.is_dir() { FileError::Folder } else { FileError::Io(error) }.explain(&name, language))
    })?;
    let read = if bytes.len() > trf::MAX_BYTES {
        Err(trf::Fault { line: 0, problem: trf::Problem::TooLarge })
    } else {
        trf::read(&text_of(&bytes))
    };
    let trf = read.map_err(|fault| Failure::Because(language.trf_fault(&name, &fault)))?;
    trf.warnings.iter().take(MOST_WARNINGS).for_each(|warning| note(&language.trf_fault(&name, warning)));
    Ok(trf)
}

fn name_in(trf: &Trf) -> impl Fn(Number) -> String {
    |player| {
        format!("{} ({})", quoted(&trf.players[player - 1].name), trf.players[player - 1].listed_as)
            .trim_start()
            .to_owned()
    }
}

/// Each board, and then the bye against 0, by our numbers.
fn pairs(round: &Round) -> Vec<[Number; 2]> {
    let byes = round.byes.iter().filter(|(_, bye)| matches!(bye, Bye::Pairing | Bye::Rest));
    round.boards.iter().map(|board| board.players()).chain(byes.map(|&(player, _)| [player, 0])).collect()
}

fn listed(trf: &Trf, pair: [Number; 2], between: &str) -> String {
    pair.map(|player| trf.players.get(player.wrapping_sub(1)).map_or(0, |player| player.listed_as).to_string())
        .join(between)
}

/// Prints the next round as other pairing engines do.
pub fn pair(path: &Path, leeway: Leeway, explains: bool, language: Language) -> Result<(), Failure> {
    let mut trf = open(path, language)?;
    let round = trf.tournament.pair(&trf.away(), leeway).map_err(|error| refusal(&trf, &error, language))?;
    let pairs = pairs(&round);
    trf.tournament.rounds.push(round);
    let (number, name) = (trf.tournament.rounds.len(), name_in(&trf));
    let reasons = if explains { trf.tournament.all_reasons(number) } else { Vec::new() };
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{}", pairs.len())?;
    for pair in pairs {
        writeln!(out, "{}", listed(&trf, pair, " "))?;
        for reason in reasons.get(pair[0] - 1).into_iter().flatten() {
            writeln!(out, "    {}", language.pairing_reason(reason, &name, Game::Chess.sides()))?;
        }
    }
    out.flush()?;
    if leeway != Leeway::None && !explains {
        trf.tournament.breaches(number).iter().for_each(|breach| note(&language.breach(breach, &name)));
    }
    Ok(())
}

fn refusal(trf: &Trf, error: &PairingError, language: Language) -> Failure {
    let mut lines = vec![language.pairing_error(error, &name_in(trf))];
    match error {
        PairingError::Over if !trf.states_rounds && trf.tournament.system == System::Swiss => {
            lines = vec![say!(language, "pair-no-rounds", rounds = trf.tournament.rounds.len() + 2)];
        }
        PairingError::Impossible { ways } => {
            let open = LEEWAYS.iter().filter(|(_, way)| ways.contains(way));
            lines.extend(open.map(|&(flag, way)| say!(language, "pair-way", flag = flag, way = language.leeway(way))));
        }
        _ => {}
    }
    Failure::Because(lines.join("\n  "))
}

/// Pairs every past round again, and fails if any differs.
pub fn check_pairings(path: &Path, leeway: Leeway, language: Language) -> Result<(), Failure> {
    let (trf, mut out, mut agree) = (open(path, language)?, io::stdout().lock(), true);
    if trf.tournament.rounds.is_empty() {
        note(&say!(language, "pair-nothing-to-check"));
    }
    for (number, round) in (1..).zip(&trf.tournament.rounds) {
        // A file need not give the colours of a game that was forfeited.
        let unplayed: Vec<_> =
            round.boards.iter().filter(|board| board.is_forfeited()).map(|board| [board.black, board.white]).collect();
        let fault = match trf.tournament.pair_again(number, leeway) {
            Err(error) => Some(say!(
                language,
                "pair-round-fails",
                round = number,
                why = language.pairing_error(&error, &name_in(&trf))
            )),
            Ok(again) => {
                let turned = |pair: [Number; 2]| if unplayed.contains(&pair) { [pair[1], pair[0]] } else { pair };
                let (found, wanted): (_, Vec<_>) = (pairs(round), pairs(&again).into_iter().map(turned).collect());
                let [found, wanted] = [(&found, &wanted), (&wanted, &found)].map(|(these, those)| {
                    language.list(
                        "list-and",
                        these.iter().filter(|pair| !those.contains(pair)).map(|&pair| listed(&trf, pair, "-")),
                    )
                });
                (found != wanted)
                    .then(|| say!(language, "pair-round-differs", round = number, found = found, wanted = wanted))
            }
        };
        agree &= fault.is_none();
        writeln!(out, "{}", fault.unwrap_or_else(|| say!(language, "pair-round-agrees", round = number)))?;
    }
    if agree { Ok(()) } else { Err(Failure::AlreadySaid) }
}

#[derive(Serialize)]
struct Line<'a> {
    number: usize,
    name: &'a str,
    place: usize,
    points: f64,
    #[serde(serialize_with = "by_code")]
    tiebreaks: &'a [Working],
}

fn by_code<S: Serializer>(workings: &[Working], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(workings.iter().map(|working| (working.tie_break, working.value)))
}

fn tie_breaks(codes: &[String], language: Language) -> Result<Vec<TieBreak>, Failure> {
    let mut order = Vec::new();
    for code in codes
        .iter()
        .flat_map(|codes| codes.split([',', ';', ' ']))
        .filter(|code| !["", "PTS"].contains(&&*code.to_uppercase()))
    {
        let known = || language.list("list-or", TieBreak::all().map(TieBreak::code));
        let unknown =
            || Failure::Usage(say!(language, "standings-unknown-tie-break", text = quoted(code), codes = known()));
        let tie_break = TieBreak::of_code(code).ok_or_else(unknown)?;
        order.extend((!order.contains(&tie_break)).then_some(tie_break));
    }
    Ok(order)
}

/// With no `codes`, the tie-breaks are the file's, or else the system's usual ones.
pub fn standings(path: &Path, codes: &[String], is_json: bool, language: Language) -> Result<(), Failure> {
    let (asked, trf) = (tie_breaks(codes, language)?, open(path, language)?);
    let system = trf.tournament.system;
    if let Some(unfit) = asked.iter().find(|each| system.is_round_robin() && !each.suits(system)) {
        note(&say!(language, "standings-no-buchholz", code = unfit.code()));
    }
    let order = match trf.tie_breaks[..] {
        _ if !codes.is_empty() => asked,
        [] => TieBreak::usual(system),
        _ => trf.tie_breaks.clone(),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let headings = ["place", "number", "name", "points"].map(|key| say!(language, &format!("standings-heading-{key}")));
    let mut rows: Vec<Vec<_>> =
        vec![headings.into_iter().chain(order.iter().map(|each| each.code().to_owned())).collect()];
    for row in trf.tournament.standings(&order) {
        let (number, name) = (trf.players[row.number - 1].listed_as, &trf.players[row.number - 1].name);
        if is_json {
            write_json(
                &mut out,
                &Line { number, name, place: row.place, points: row.points, tiebreaks: &row.tie_breaks },
            )?;
        }
        let values = [row.points].into_iter().chain(row.tie_breaks.iter().map(|working| working.value)).map(fraction);
        // A space where the fraction would be keeps the units in line.
        let values = values.map(|text| if text.is_ascii() { text + " " } else { text });
        rows.push([row.place.to_string(), number.to_string(), quoted(name)].into_iter().chain(values).collect());
    }
    if !is_json {
        write_table(&mut out, &rows)?;
    }
    Ok(out.flush()?)
}

/// The third column has the names, and is the only one set to the left.
fn write_table(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    let widths: Vec<_> = (0..rows[0].len())
        .map(|column| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0))
        .collect();
    rows.iter().try_for_each(|row| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (text, width))| {
            let gap = " ".repeat(width - display_width(text));
            if column == 2 { format!("{text}{gap}") } else { gap + text }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())
    })
}
