//! Reading and changing the club on the page's connection to the store.

use tabuleiro_club::{Club, ClubError, now};
use tabuleiro_homework::Markbook;
use tabuleiro_host::store::Store;

use crate::page::{asker::Asker, complaint::Complaint, site::Site};

pub(super) async fn read<T: Send + 'static>(
    site: &Site,
    Asker { language, .. }: Asker,
    job: impl FnOnce(Club<'_>, &Store) -> Result<T, ClubError> + Send + 'static,
) -> Result<T, Complaint> {
    let job = move |store: &Store| job(Club::new(store.db()), store);
    site.library.run(language, move |store| job(store).map_err(|error| Complaint::of_club(&error, language))).await
}

/// Does a job in one transaction.
pub(super) async fn write<T: Send + 'static>(
    site: &Site,
    asker: Asker,
    job: impl FnOnce(Club<'_>, &Store) -> Result<T, ClubError> + Send + 'static,
) -> Result<T, Complaint> {
    read(site, asker, |club, store| {
        let transaction = store.begin()?;
        let done = job(club, store)?;
        transaction.commit()?;
        Ok(done)
    })
    .await
}

/// Like [`write`], with homework kept in step. It then has every page that shows the club ask again.
pub(super) async fn change<T: Send + 'static>(
    site: &Site,
    asker: Asker,
    job: impl FnOnce(Club<'_>, &Store) -> Result<T, ClubError> + Send + 'static,
) -> Result<T, Complaint> {
    let done = write(site, asker, |club, store| {
        let done = job(club, store)?;
        Markbook::new(store, now()).follow_club().map(|()| done)
    });
    done.await.inspect(|_| site.changed("club"))
}
