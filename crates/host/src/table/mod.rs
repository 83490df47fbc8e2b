//! A table: a refereed game, who is at it, and what each of them is shown.

mod attendance;
mod intent;
mod scoresheet;
mod showing;
mod state;

pub(crate) use intent::Intent;
pub(crate) use state::{Guest, Table, TableId};
