//! Whether other devices may reach a server that was started for this computer alone, and which ones have.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{self, Write},
    net::IpAddr,
    path::{Path, PathBuf},
    pin::Pin,
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use tokio::sync::watch;

use crate::address::{self, Interface};

const FILE: &str = "network.json";

/// What the owner has chosen on the page. It is stored, so it may only gain optional fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub(crate) open: bool,
    /// The interface whose address is shown. Its name lasts, where its address may change from day to day.
    pub(crate) interface: Option<String>,
}

/// A connection's address, and the member who has entered there.
type Visitor = (IpAddr, Option<String>);

pub(crate) struct Network {
    /// What the server was started on. On any but loopback it is always open.
    bound: IpAddr,
    /// Where the choice is remembered, if it is.
    folder: Option<PathBuf>,
    pub(crate) choice: watch::Sender<Choice>,
    /// The addresses at which another program has our ports.
    pub(crate) taken: watch::Sender<Vec<IpAddr>>,
    /// How many connections each has.
    visitors: Mutex<BTreeMap<Visitor, usize>>,
}

impl Network {
    pub(crate) fn new(bound: IpAddr, folder: Option<PathBuf>) -> Network {
        // A file that cannot be read leaves the server closed, which is the safe side.
        let read = |folder: &Path| serde_json::from_slice(&fs::read(folder.join(FILE)).ok()?).ok();
        let choice = watch::Sender::new(folder.as_deref().and_then(read).unwrap_or_default());
        Network { bound, folder, choice, taken: Default::default(), visitors: Default::default() }
    }

    pub(crate) fn can_close(&self) -> bool {
        self.bound.is_loopback()
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.can_close() || self.choice.borrow().open
    }

    /// Takes effect once it is on disk.
    pub(crate) fn choose(&self, choice: Choice) -> io::Result<()> {
        if let Some(folder) = &self.folder {
            let mut draft = NamedTempFile::new_in(folder)?;
            draft.write_all(&serde_json::to_vec(&choice)?)?;
            draft.as_file().sync_all()?;
            draft.persist(folder.join(FILE))?;
        }
        self.choice.send_replace(choice);
        Ok(())
    }

    /// Where other devices can reach the server now, the chosen or the likeliest first.
    pub(crate) fn interfaces(&self) -> Vec<Interface> {
        if !self.is_open() {
            return Vec::new();
        } else if !self.bound.is_unspecified() && !self.can_close() {
            return vec![Interface { name: String::new(), ip: self.bound }];
        }
        let mut found = address::interfaces();
        found.retain(|interface| !self.taken.borrow().contains(&interface.ip));
        found.sort_by_key(|interface| self.choice.borrow().interface.as_ref() != Some(&interface.name));
        found
    }

    /// Serves a connection until it ends or its device is shut out, and lists it meanwhile.
    pub(crate) async fn attend(
        &self,
        from: IpAddr,
        member: Option<String>,
        serving: Pin<&mut impl Future<Output = ()>>,
    ) {
        if from.is_loopback() {
            return serving.await;
        }
        let _visit = Visit::begin(self, (from, member));
        let mut choice = self.choice.subscribe();
        tokio::select! {
            biased;
            _ = choice.wait_for(|choice| !choice.open), if self.can_close() => {}
            () = serving => {}
        }
    }

    /// Each connected device, with the members who have entered on it.
    pub(crate) fn devices(&self) -> BTreeMap<IpAddr, BTreeSet<String>> {
        let mut devices = BTreeMap::<_, BTreeSet<_>>::new();
        for (ip, member) in self.visitors().keys() {
            devices.entry(*ip).or_default().extend(member.clone());
        }
        devices
    }

    fn visitors(&self) -> MutexGuard<'_, BTreeMap<Visitor, usize>> {
        self.visitors.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Visit<'a>(&'a Network, Visitor);

impl Visit<'_> {
    fn begin(network: &Network, visitor: Visitor) -> Visit<'_> {
        *network.visitors().entry(visitor.clone()).or_default() += 1;
        Visit(network, visitor)
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        let mut visitors = self.0.visitors();
        match visitors.get_mut(&self.1) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(visitors.remove(&self.1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{future::pending, net::Ipv4Addr, pin::pin};

    use super::*;

    const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

    #[test]
    fn it_is_closed_until_the_owner_asks_and_then_remembers() {
        let folder = tempfile::tempdir().unwrap();
        let start = || Network::new(HERE, Some(folder.path().to_owned()));
        assert!(!start().is_open() && start().interfaces().is_empty());
        let choice = Choice { open: true, interface: Some("Wi-Fi".to_owned()) };
        start().choose(choice.clone()).unwrap();
        assert_eq!(*start().choice.borrow(), choice);
        // Format 1 of the file.
        assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), r#"{"open":true,"interface":"Wi-Fi"}"#);
        fs::write(folder.path().join(FILE), "{\"open\":tr").unwrap();
        assert!(!start().is_open());
    }

    #[tokio::test]
    async fn closing_cuts_other_devices_off_and_not_this_computer() {
        let (network, tablet) = (Network::new(HERE, None), IpAddr::from([192, 168, 0, 7]));
        network.choose(Choice { open: true, interface: None }).unwrap();
        let close = async {
            assert_eq!(network.devices(), [(tablet, ["Ana".to_owned()].into())].into());
            network.choose(Choice::default()).unwrap();
            pending().await
        };
        let (own, other) = (pin!(pending()), pin!(pending()));
        tokio::select! {
            biased;
            () = network.attend(HERE, None, own) => panic!("this computer was cut off"),
            () = network.attend(tablet, Some("Ana".to_owned()), other) => assert!(!network.is_open()),
            () = close => {}
        }
        assert!(network.devices().is_empty());
    }
}
