mod client;
#[path = "../common/mod.rs"]
mod common;
mod crashes;
mod guards;
mod people;
mod scenarios;
mod time;
