//! Looking at tables without coming to them, as a projector does.

use std::sync::Arc;

use super::Hall;
use crate::{Code, protocol::TableState};

impl Hall {
    /// `None` for a table that is not in memory, which is one that nobody is at.
    pub(crate) fn peek(&mut self, code: Code) -> Option<Arc<TableState>> {
        let id = (*self.codes.get(&code)?)?;
        Some(self.tables.get_mut(&id)?.shared_state(self.now))
    }
}
