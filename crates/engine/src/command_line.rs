//! A program and its arguments, as someone typed them after `uci:` or `run:`.

use std::{
    fmt,
    path::{self, Path},
};

/// It is split into words as a shell would, but no shell runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine(String);

impl CommandLine {
    /// Returns `None` for a blank text.
    pub fn new(text: &str) -> Option<CommandLine> {
        (!text.trim().is_empty()).then(|| CommandLine(text.to_owned()))
    }

    /// The program, then its arguments. The path of a file is one word, whatever spaces or quotes it has.
    pub fn words(&self) -> Vec<String> {
        let escaped = if cfg!(windows) { self.0.replace('\\', "\\\\") } else { self.0.clone() };
        let split = shlex::split(&escaped).filter(|words| !words.is_empty() && !Path::new(&self.0).is_file());
        split.unwrap_or_else(|| vec![self.0.clone()])
    }

    /// The name of the program's file, without its folder.
    pub fn name(&self) -> String {
        self.words()[0].rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
    }

    /// Whether the program is a file, at its path or on `PATH`.
    pub fn exists(&self) -> bool {
        let program = self.words().swap_remove(0);
        let is_file = |path: &Path| path.is_file() || path.with_extension(std::env::consts::EXE_EXTENSION).is_file();
        if program.contains(path::is_separator) {
            return is_file(Path::new(&program));
        }
        let folders = std::env::var_os("PATH").unwrap_or_default();
        std::env::split_paths(&folders).any(|folder| is_file(&folder.join(&program)))
    }

    /// The same command with the program's full path, so that a saved game finds it again from any folder.
    pub fn absolute(self) -> CommandLine {
        let mut words = self.words();
        let Some(full) = path::absolute(&words[0]).ok().filter(|_| words[0].contains(path::is_separator)) else {
            return self;
        };
        words[0] = full.display().to_string();
        if words.len() == 1 {
            return CommandLine(words.swap_remove(0));
        }
        let quoted: Vec<_> = words.iter().map(|word| format!("\"{}\"", word.replace('"', "\"'\"'\""))).collect();
        CommandLine(quoted.join(" "))
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_with_spaces_is_one_word_and_arguments_are_more() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Ana's engine");
        std::fs::write(&path, "").unwrap();
        let line = CommandLine::new(path.to_str().unwrap()).unwrap().absolute();
        assert_eq!((line.words().len(), line.name().as_str(), line.exists()), (1, "Ana's engine", true));

        let line = CommandLine::new("bin/lc0 --weights 'my \"net\"'").unwrap().absolute();
        assert_eq!(line.words()[1..], ["--weights", "my \"net\""]);
        assert!(Path::new(&line.words()[0]).is_absolute() && line.name() == "lc0" && !line.exists());
    }
}
