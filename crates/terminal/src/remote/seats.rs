//! The seats that this machine holds on other servers: one small file each, in the data folder's `seats/`.
//!
//! A file is locked while its seat is in use, so two people who share a data folder never take the same seat.

use std::{
    cell::LazyCell,
    fs::{self, File},
    io::{self, Seek, Write},
    path::PathBuf,
};

use serde::{Deserialize, Serialize};
use tabuleiro_host::{
    Code, Token, clean_name,
    protocol::{Request, State},
};

use super::address::Address;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Seat {
    host: String,
    /// The server's TCP port.
    port: Option<u16>,
    code: String,
    token: Token,
    /// The player's name at the table.
    name: Option<String>,
    #[serde(default)]
    standing: Standing,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Standing {
    /// `join` was sent, and its answer has not been heard.
    Asked,
    #[default]
    Taken,
    /// The player walked away. Only the table's code leads back to it.
    Left,
}

struct InUse {
    /// Holds the lock.
    file: File,
    path: PathBuf,
    seat: Seat,
}

pub(crate) struct Seats {
    folder: Option<PathBuf>,
    address: Address,
    in_use: Option<InUse>,
    /// Set once a seat could not be written, so that the player is told only once.
    has_failed: bool,
}

impl Seats {
    pub(crate) fn new(data: Option<PathBuf>, address: &Address) -> Seats {
        Seats { folder: data.map(|data| data.join("seats")), address: address.clone(), in_use: None, has_failed: false }
    }

    /// The request that takes back the latest free seat on this server, at this table if one is named. Someone who
    /// gives a name gets the seat with that name, and never one with another.
    fn recall(&mut self, code: Option<&str>, name: Option<&str>) -> Option<Request> {
        let name = clean_name(name).ok().flatten().map(|name| name.to_lowercase());
        let wanted = code.map(str::parse::<Code>).transpose().ok()?;
        let mut entries: Vec<_> = fs::read_dir(self.folder.as_ref()?).ok()?.flatten().collect();
        entries.sort_by_key(|entry| entry.metadata().and_then(|about| about.modified()).ok());
        // The address may be the page's, so only the server can say which TCP port it means.
        let address = self.address.clone();
        let socket_port = LazyCell::new(|| Some(address.dial().ok()?.get_ref().peer_addr().ok()?.port()));
        let mut take = |is_own: &dyn Fn(Option<String>) -> bool| {
            entries.iter().rev().find_map(|entry| {
                let file = File::options().read(true).write(true).open(entry.path()).ok()?;
                let seat: Seat = serde_json::from_reader(&file).ok()?;
                let is_current =
                    || seat.standing != Standing::Left && seat.port.is_none_or(|port| *socket_port == Some(port));
                let fits = seat.host == self.address.host
                    && is_own(seat.name.as_deref().map(str::to_lowercase))
                    && wanted.map_or_else(is_current, |wanted| seat.code == wanted.to_string());
                (fits && file.try_lock().is_ok()).then(|| {
                    let Seat { code, name, token, standing, .. } = seat.clone();
                    self.in_use = Some(InUse { file, path: entry.path(), seat });
                    if standing == Standing::Asked {
                        Request::Join { code, name, token: Some(token) }
                    } else {
                        Request::Resume { code, token }
                    }
                })
            })
        };
        take(&|known| known == name).or_else(|| take(&|known| known.is_none() || name.is_none()))
    }

    /// Notes a seat that is about to be asked for.
    pub(super) fn expect(
        &mut self,
        port: Option<u16>,
        code: &str,
        name: Option<String>,
        token: &Token,
    ) -> io::Result<()> {
        let code = code.parse::<Code>().map_or_else(|_| code.to_owned(), |code| code.to_string());
        let name = clean_name(name.as_deref()).unwrap_or_default();
        let host = self.address.host.clone();
        self.write(Seat { host, port, code, token: token.clone(), name, standing: Standing::Asked })
    }

    /// Notes a seat that is taken. Only the first failure is returned.
    pub(super) fn remember(&mut self, port: Option<u16>, state: &State, token: &Token) -> io::Result<()> {
        let written = self.write(Seat {
            host: self.address.host.clone(),
            port,
            code: state.code.clone(),
            token: token.clone(),
            name: state.seats.first().and_then(|side| state.players.get(side)?.name.clone()),
            standing: Standing::Taken,
        });
        if std::mem::replace(&mut self.has_failed, written.is_err()) { Ok(()) } else { written }
    }

    pub(super) fn is_using(&self, token: &Token) -> bool {
        self.in_use.as_ref().is_some_and(|used| used.seat.token == *token)
    }

    /// Marks the seat in use as left, and lets go of it.
    pub(super) fn leave(&mut self) {
        if let Some(mut used) = self.in_use.take().filter(|used| used.seat.standing == Standing::Taken) {
            used.seat.standing = Standing::Left;
            let _ = used.save();
        }
    }

    /// Deletes the seat in use: its game is over, or the server does not know it.
    pub(super) fn forget(&mut self) {
        if let Some(path) = self.in_use.take().map(|used| used.path.clone()) {
            let _ = fs::remove_file(path);
        }
    }

    fn write(&mut self, seat: Seat) -> io::Result<()> {
        match &mut self.in_use {
            Some(used) if used.seat == seat => return Ok(()),
            Some(used) if used.seat.token == seat.token => {
                used.seat = seat;
                return used.save();
            }
            _ => self.leave(),
        }
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        // Named by a hash, so that nothing a server sends becomes part of a path.
        let path = folder.join(&seat.token.hash()[..16]).with_extension("json");
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.write(true).create(true).truncate(false).open(&path)?;
        let _ = file.try_lock();
        self.in_use.insert(InUse { file, path, seat }).save()
    }

    /// The first request to a server. A seat that this machine already holds comes before a new one.
    pub(crate) fn first_request(
        &mut self,
        code: Option<String>,
        watches: bool,
        name: Option<String>,
    ) -> Option<Request> {
        match code {
            Some(code) if watches => Some(Request::Watch { code }),
            Some(code) => self
                .recall(Some(&code), name.as_deref())
                .or_else(|| Some(Request::Join { code, name, token: Some(Token::random()) })),
            None => self.recall(None, name.as_deref()),
        }
    }
}

impl Drop for InUse {
    /// Closing is not enough: a program that another thread is starting holds a copy of the file for a moment.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}

impl InUse {
    fn save(&mut self) -> io::Result<()> {
        let text = serde_json::to_vec(&self.seat)?;
        self.file.rewind()?;
        self.file.write_all(&text)?;
        self.file.set_len(text.len() as u64)?;
        self.file.sync_all()
    }
}
