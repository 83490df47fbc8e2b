//! `manual` and `completions`: the help, in the forms that `man` and shells read.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;
use roff::{Roff, roman};
use tabuleiro_words::{Failure, Language, say};

#[derive(Args)]
pub(crate) struct Completions {
    #[arg(value_name = "SHELL")]
    shell: Shell,
}

pub(super) fn completions(flags: &Completions, mut program: Command) -> Result<(), Failure> {
    // Into memory first, because the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(flags.shell, &mut program, "tabuleiro", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page with every command's help. `clap_mangen` would add English headings and make a page for each.
pub(super) fn man_page(program: Command, language: Language) -> Result<(), Failure> {
    let mut page = Roff::new();
    page.control("TH", ["TABULEIRO", "1", env!("CARGO_PKG_VERSION")]);
    page.control("SH", [say!(language, "help-value-name").as_str()]);
    page.text([roman(format!("tabuleiro - {}", say!(language, "help-program")))]);
    add_command(&mut page, program, "tabuleiro");
    Ok(page.to_writer(&mut io::stdout())?)
}

fn add_command(page: &mut Roff, command: Command, path: &str) {
    page.control("SH", [path.to_uppercase().as_str()]).control("nf", []);
    for line in command.clone().term_width(72).render_help().to_string().lines() {
        page.text([roman(line)]);
    }
    page.control("fi", []);
    for inner in command.get_subcommands().filter(|inner| inner.get_name() != "help") {
        add_command(page, inner.clone(), &format!("{path} {}", inner.get_name()));
    }
}
