mod client;
mod club;
mod codes;
#[path = "../common/mod.rs"]
mod common;
mod crashes;
mod events;
mod guards;
mod openings;
mod organising;
mod people;
mod scenarios;
mod seats;
mod show;
mod store;
mod studies;
mod time;
mod visitor;
