//! Times the import of a file as large as lichess's, made by repeating its rows under new ids, and choosing from it.

use std::{
    error::Error,
    fs::{self, File},
    io::{BufWriter, Write},
    ops::ControlFlow,
    time::Instant,
};

use fastrand::Rng;
use tabuleiro_puzzles::{Filter, Library, Wanted};
use tabuleiro_rules::Game;
use tabuleiro_words::Language;

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

pub(crate) fn run(sample: &str, rows: usize) -> Result<(), Box<dyn Error>> {
    let (folder, mut dice) = (tempfile::tempdir()?, Rng::with_seed(1));
    let path = folder.path().join("large.csv");
    write_large(&fs::read_to_string(sample)?, rows, &mut BufWriter::new(File::create(&path)?), &mut dice)?;

    let (library, began) = (Library::new(Some(folder.path())), Instant::now());
    let (all, language) = (Filter::default(), Language::English);
    let imported =
        library.import("large.csv", &mut File::open(&path)?, &all, language, &mut |_| ControlFlow::Continue(()));
    println!("{} in {:.0?}", imported.map_err(|error| error.explain(language))?.summary(language), began.elapsed());
    println!("on disk: {} MB", folder.path().join("puzzles.sqlite").metadata()?.len() >> 20);
    // Only Linux says.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());

    let themes = library.themes(Game::Chess);
    let choose = |_| {
        let theme = dice.choice(&themes).map(|(theme, _)| theme.code);
        let (wanted, began) = (Wanted { game: Game::Chess, theme, rating: dice.u16(400..2800) }, Instant::now());
        library.choose(&wanted, &|_| false, &mut dice).map(|_| began.elapsed())
    };
    let mut times: Vec<_> = (0..1000).map(choose).collect::<Option<_>>().ok_or("no puzzle was chosen")?;
    times.sort();
    println!("choosing: median {:.1?}, 99th percentile {:.1?}", times[500], times[990]);
    Ok(())
}

/// In the order of their ids, as lichess's are, and with ratings that are moved a little.
fn write_large(sample: &str, rows: usize, out: &mut impl Write, dice: &mut Rng) -> Result<(), Box<dyn Error>> {
    let (heading, sample) = sample.split_once('\n').ok_or("the sample is empty")?;
    writeln!(out, "{heading}")?;
    for (number, row) in sample.lines().cycle().take(rows).enumerate() {
        let [_, position, moves, rating, rest] = row.splitn(5, ',').collect::<Vec<_>>()[..] else { continue };
        let id: String =
            (0..5).rev().map(|place| char::from(DIGITS[number * 101 / 62_usize.pow(place) % 62])).collect();
        writeln!(out, "{id},{position},{moves},{},{rest}", rating.parse::<i32>()? + dice.i32(-200..200))?;
    }
    Ok(out.flush()?)
}
