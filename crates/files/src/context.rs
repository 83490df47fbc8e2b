//! What every command is given: the language and the data folder.

use std::path::PathBuf;

use tabuleiro_host::{
    Config, Host,
    store::{Store, StoreError},
};
use tabuleiro_words::{Failure, Language, say};

#[derive(Clone, Debug)]
pub struct Context {
    pub language: Language,
    data: Option<PathBuf>,
}

impl Context {
    pub fn new(language: Language, data: Option<PathBuf>) -> Context {
        let from_environment = || std::env::var_os("TABULEIRO_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
        let of_platform = || Some(directories::ProjectDirs::from("", "", "tabuleiro")?.data_local_dir().to_owned());
        Context { language, data: data.or_else(from_environment).or_else(of_platform) }
    }

    pub fn folder(&self) -> Result<PathBuf, Failure> {
        self.data.clone().ok_or_else(|| Failure::Because(say!(self.language, "no-data-folder")))
    }

    /// The saved games. They can be read even in a folder that is read-only or full.
    pub fn store(&self) -> Result<Store, Failure> {
        Store::open_to_read(&self.folder()?).map_err(|error| self.store_failure(&error))
    }

    pub fn config(&self) -> Result<Config, Failure> {
        Ok(Config::new(Some(self.folder()?)))
    }

    pub fn host(&self, config: Config) -> Result<Host, Failure> {
        Host::start(config).map_err(|error| self.store_failure(&error))
    }

    /// Like [`Context::store_failure`], but a game that is missing is named by its id.
    pub fn game_failure(&self, error: &StoreError, id: i64) -> Failure {
        match error {
            StoreError::NoSuchGame => Failure::Because(say!(self.language, "games-no-such", id = id.to_string())),
            _ => self.store_failure(error),
        }
    }

    /// Explains an error of the store, and names the data folder when the trouble is there.
    pub fn store_failure(&self, error: &StoreError) -> Failure {
        let why = self.language.store_error(error);
        match (error, &self.data) {
            (StoreError::NoSuchGame | StoreError::InUse, _) | (_, None) => Failure::Because(why),
            (_, Some(folder)) => Failure::Because(say!(
                self.language,
                "store-failed-in",
                why = why,
                folder = folder.display().to_string()
            )),
        }
    }
}
