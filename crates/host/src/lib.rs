//! The one authority over every game, whether it is played at one keyboard or across a network.
//!
//! A front end opens a [`Connection`] to the [`Host`], sends [`protocol::Request`]s and hears
//! [`protocol::Update`]s or a [`Refusal`]. The host decides, commits to the [`store`], applies, and only then tells.
//! An [`Organiser`] opens tables for other players, and hears their results.

mod client;
mod computer_seat;
mod config;
pub mod fixture;
mod hall;
mod host;
mod learner;
pub mod limits;
mod metrics;
mod my_match;
mod names;
mod new_game;
mod played;
pub mod protocol;
mod referee;
mod refusal;
mod secrets;
pub mod store;
mod table;
mod thinkers;

pub use client::{Client, ClientId, Origin, Reply, Trust};
pub use config::{Config, Time};
pub use host::{Connection, Host, Organiser};
pub use metrics::Metrics;
pub use names::{clean_name, is_invisible};
pub use referee::Objection;
pub use refusal::Refusal;
pub use secrets::{Code, Token};
pub use thinkers::{Job, Turn};
