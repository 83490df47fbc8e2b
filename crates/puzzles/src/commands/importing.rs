//! `puzzles import` and `puzzles clear`.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use tabuleiro_files::{Context, Input, Progress, lines::write_json, on_stop_signal, texts::Origin};
use tabuleiro_words::{Failure, note, quoted, say};

use crate::library::{Filter, Library};

static IS_STOPPED: AtomicBool = AtomicBool::new(false);

/// The filter's `most` counts for each file by itself.
pub fn import(input: &Input, filter: &Filter, json: bool, context: &Context) -> Result<(), Failure> {
    let (language, library) = (context.language, Library::new(Some(&context.folder()?)));
    // A second signal ends even a read that is waiting for a pipe.
    on_stop_signal(|| {
        if IS_STOPPED.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
    });
    let mut is_sound = true;
    for path in &input.files {
        let name = if path == "-" { say!(language, "file-stdin") } else { quoted(&path.to_string_lossy()) };
        let origin = Origin::File(path, Progress::new(&label_of(path), true));
        let mut go_on =
            |_: &_| if IS_STOPPED.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let imported = library.import_from(origin, &name, &input.reading, filter, language, &mut go_on);
        let imported = imported.map_err(|error| Failure::Because(error.explain(language)))?;
        imported.problems.iter().for_each(|problem| note(problem));
        is_sound &= imported.faulty == 0;
        if json {
            write_json(&mut io::stdout(), &imported)?;
        } else if imported.added + imported.known + imported.filtered > 0 {
            writeln!(io::stdout(), "{name}: {}", imported.summary(language))?;
        }
        if IS_STOPPED.load(Ordering::Relaxed) {
            return Err(Failure::Because(say!(language, "puzzle-import-stopped")));
        }
    }
    if is_sound { Ok(()) } else { Err(Failure::AlreadySaid) }
}

fn label_of(path: &Path) -> String {
    quoted(&path.file_name().unwrap_or_default().to_string_lossy())
}

pub fn clear(context: &Context) -> Result<(), Failure> {
    let library = Library::new(Some(&context.folder()?));
    library.clear().map_err(|error| Failure::Because(error.explain(context.language)))?;
    Ok(writeln!(io::stdout(), "{}", say!(context.language, "puzzle-cleared"))?)
}
