//! Any bytes as a class list.
#![no_main]

use tabuleiro_club::{
    Club,
    list::{Answers, ClassList, Verdict},
};
use tabuleiro_host::store::Store;
use tabuleiro_words::Language;

thread_local!(static STORE: Store = Store::in_memory().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let answers = Answers::default();
    let Ok(list) = ClassList::read(bytes, &answers, Language::Portuguese) else { return };
    STORE.with(|store| {
        let (_undone, club) = (store.begin().unwrap(), Club::new(store.db()));
        club.import(&list, &club.plan(&list, &answers).unwrap()).unwrap();
        assert!(club.plan(&list, &answers).unwrap().iter().all(|step| step.verdict != Verdict::New));
    });
});
