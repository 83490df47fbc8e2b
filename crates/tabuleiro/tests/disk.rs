//! What a kill cannot show: that a move is synced before anyone hears of it, and what a full disk does to a game.
//!
//! SQLite's calls to its log file are watched, and failed on demand. That holds for the whole process, so this file
//! has one test.
#![allow(unsafe_code)]

#[allow(dead_code)]
#[path = "server/client.rs"]
mod client;
mod common;

use std::{
    ffi::{c_int, c_void},
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
        mpsc,
    },
    time::Duration,
};

use client::{Client, Table};
use rusqlite::ffi;
use serde_json::json;
use tabuleiro_host::{Config, Host, Time, Trust};

static IS_FULL: AtomicBool = AtomicBool::new(false);
static HAS_UNSYNCED: AtomicBool = AtomicBool::new(false);
static SYNCS: AtomicUsize = AtomicUsize::new(0);
static SYSTEM_VFS: AtomicUsize = AtomicUsize::new(0);
static SYSTEM_FILE: OnceLock<ffi::sqlite3_io_methods> = OnceLock::new();

unsafe extern "C" fn write(file: *mut ffi::sqlite3_file, bytes: *const c_void, length: c_int, at: i64) -> c_int {
    if IS_FULL.load(SeqCst) {
        return ffi::SQLITE_FULL;
    }
    HAS_UNSYNCED.store(true, SeqCst);
    unsafe { SYSTEM_FILE.get().unwrap().xWrite.unwrap()(file, bytes, length, at) }
}

unsafe extern "C" fn sync(file: *mut ffi::sqlite3_file, flags: c_int) -> c_int {
    let status = unsafe { SYSTEM_FILE.get().unwrap().xSync.unwrap()(file, flags) };
    HAS_UNSYNCED.store(false, SeqCst);
    SYNCS.fetch_add(1, SeqCst);
    status
}

unsafe extern "C" fn open(
    _: *mut ffi::sqlite3_vfs,
    name: ffi::sqlite3_filename,
    file: *mut ffi::sqlite3_file,
    flags: c_int,
    opened: *mut c_int,
) -> c_int {
    let system = SYSTEM_VFS.load(SeqCst) as *mut ffi::sqlite3_vfs;
    unsafe {
        let status = (*system).xOpen.unwrap()(system, name, file, flags, opened);
        if status == ffi::SQLITE_OK && flags & ffi::SQLITE_OPEN_WAL != 0 {
            let methods = *SYSTEM_FILE.get_or_init(|| *(*file).pMethods);
            (*file).pMethods =
                Box::leak(Box::new(ffi::sqlite3_io_methods { xWrite: Some(write), xSync: Some(sync), ..methods }));
        }
        status
    }
}

fn watch_the_log() {
    unsafe {
        let system = ffi::sqlite3_vfs_find(std::ptr::null());
        SYSTEM_VFS.store(system as usize, SeqCst);
        let ours = Box::leak(Box::new(ffi::sqlite3_vfs { zName: c"watched".as_ptr(), xOpen: Some(open), ..*system }));
        assert_eq!(ffi::sqlite3_vfs_register(ours, 1), ffi::SQLITE_OK);
    }
}

#[test]
fn a_move_is_synced_before_it_is_told_and_a_full_disk_costs_nobody_time() {
    watch_the_log();
    let (home, time) = (common::Home::new(), Time::manual());
    let config =
        Config { time: time.clone(), frozen_after: Duration::from_secs(1000), ..Config::new(Some(home.path().into())) };
    let host = Host::start(config).unwrap();
    let health = || {
        let (tell, told) = mpsc::channel();
        host.check_health(move |found| tell.send(found).unwrap());
        told.recv().unwrap()
    };
    let timed = json!({"game": "chess", "clock": {"initial_ms": 60_000}});
    let [mut table, mut other] = [(); 2].map(|()| Table::new(&|| Client::in_process(&host), timed.clone()));

    // This listener runs at the very moment at which the host tells.
    let (tell, told) = mpsc::channel();
    let visitor = tabuleiro_host::Client { trust: Trust::Visitor, is_person: false };
    let witness =
        host.connect(visitor, move |_| tell.send((SYNCS.load(SeqCst), HAS_UNSYNCED.load(SeqCst))).unwrap_or(()));
    witness.send(serde_json::from_value(json!({"type": "watch", "code": table.seats[0]["code"]})).unwrap());
    let (mut before, _) = told.recv().unwrap();
    for next in ["e2e4", "e7e5", "g1f3", "b8c6"] {
        table.play(next);
        let (syncs, has_unsynced) = told.recv().unwrap();
        assert!(syncs > before && !has_unsynced, "{next} was told before it was synced");
        before = syncs;
    }

    time.advance(Duration::from_secs(10));
    IS_FULL.store(true, SeqCst);
    assert_eq!(table.mover().send(json!({"type": "move", "move": "f1b5"})).refusal(), "not-saved");
    other.players[0].until(json!({"clock_running": false}));
    time.advance(Duration::from_secs(200));
    assert!(health().is_err());

    IS_FULL.store(false, SeqCst);
    time.advance(Duration::from_secs(1));
    let state = other.players[0].until(json!({"clock_running": true}));
    assert_eq!((&state["clock"]["white"], health()), (&json!(50_000), Ok(())));
    table.play("f1b5");
    assert_eq!((&table.state["status"], &table.state["clock"]["white"]), (&json!("playing"), &json!(50_000)));
}
