//! The one authority over every game, whether it is played at one keyboard or across a network.
//!
//! A front end opens a [`Connection`] to the [`Host`], sends [`protocol::Request`]s and hears
//! [`protocol::Update`]s or a [`Refusal`]. The host decides, commits to the [`store`], applies, and only then tells.

mod bout;
mod clock;
mod config;
mod event;
mod hall;
mod host;
mod intent;
pub mod limits;
mod names;
mod opening;
mod pool;
pub mod protocol;
mod referee;
mod refusal;
mod secrets;
pub mod store;
mod table;

pub use bout::Bout;
pub use config::{Config, Figures};
pub use host::{Client, Connection, Host, Reply, Trust};
pub use names::{clean_name, is_invisible};
pub use refusal::Refusal;
pub use secrets::{Code, Token};
