//! The seats that this machine holds on other servers: one small file each, in the data folder's `seats/`.
//!
//! A file is locked while its seat is in use, so two people who share a data folder never take the same seat.

use std::{
    cell::LazyCell,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use serde::{Deserialize, Serialize};
use tabuleiro_host::{
    Code, Token, clean_name,
    protocol::{Request, State},
};

use super::Address;

#[derive(Serialize, Deserialize)]
struct Seat {
    host: String,
    /// The server's TCP port.
    port: Option<u16>,
    code: String,
    token: Token,
    /// The player's name at the table.
    name: Option<String>,
}

pub struct Seats {
    folder: Option<PathBuf>,
    address: Address,
    in_use: Option<(File, PathBuf)>,
}

impl Seats {
    pub fn new(data: Option<PathBuf>, address: &Address) -> Seats {
        Seats { folder: data.map(|data| data.join("seats")), address: address.clone(), in_use: None }
    }

    /// The request that takes back the latest free seat on this server, at this table if one is named. Someone who
    /// gives a name gets the seat with that name, and never one with another.
    pub fn recall(&mut self, code: Option<&str>, name: Option<&str>) -> Option<Request> {
        let name = clean_name(name).ok().flatten().map(|name| name.to_lowercase());
        let wanted = code.map(str::parse::<Code>).transpose().ok()?;
        let mut entries: Vec<_> = fs::read_dir(self.folder.as_ref()?).ok()?.flatten().collect();
        entries.sort_by_key(|entry| entry.metadata().and_then(|about| about.modified()).ok());
        // The address may be the page's, so only the server can say which TCP port it means.
        let address = self.address.clone();
        let socket_port = LazyCell::new(|| Some(address.dial().ok()?.get_ref().peer_addr().ok()?.port()));
        let mut take = |is_own: &dyn Fn(Option<String>) -> bool| {
            entries.iter().rev().find_map(|entry| {
                let file = File::open(entry.path()).ok()?;
                let seat: Seat = serde_json::from_reader(&file).ok()?;
                let is_this_server = || seat.port.is_none_or(|port| *socket_port == Some(port));
                let fits = seat.host == self.address.host
                    && is_own(seat.name.as_deref().map(str::to_lowercase))
                    && wanted.map_or_else(is_this_server, |wanted| seat.code == wanted.to_string());
                (fits && file.try_lock().is_ok()).then(|| {
                    self.in_use = Some((file, entry.path()));
                    Request::Resume { code: seat.code, token: seat.token }
                })
            })
        };
        take(&|known| known == name).or_else(|| take(&|known| known.is_none() || name.is_none()))
    }

    pub(super) fn remember(&mut self, port: Option<u16>, state: &State, token: &Token) -> io::Result<()> {
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        // Named by a hash, so that nothing a server sends becomes part of a path.
        let path = folder.join(&token.hash()[..16]).with_extension("json");
        if self.in_use.as_ref().is_some_and(|(_, known)| *known == path) {
            return Ok(());
        }
        fs::create_dir_all(folder)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(true).open(&path)?;
        let _ = file.try_lock();
        file.write_all(&serde_json::to_vec(&Seat {
            host: self.address.host.clone(),
            port,
            code: state.code.clone(),
            token: token.clone(),
            name: state.seats.first().and_then(|side| state.players.get(side)?.name.clone()),
        })?)?;
        file.sync_all()?;
        self.in_use = Some((file, path));
        Ok(())
    }

    /// The game is over, or the server no longer knows the seat.
    pub(super) fn forget(&mut self) {
        if let Some((file, path)) = self.in_use.take() {
            drop(file);
            let _ = fs::remove_file(path);
        }
    }
}

/// The first request to a server. A seat that this machine already holds comes before a new one.
pub fn way_in(seats: &mut Seats, code: Option<String>, watches: bool, name: Option<String>) -> Option<Request> {
    match code {
        Some(code) if watches => Some(Request::Watch { code }),
        Some(code) => seats.recall(Some(&code), name.as_deref()).or(Some(Request::Join { code, name, token: None })),
        None => seats.recall(None, name.as_deref()),
    }
}
