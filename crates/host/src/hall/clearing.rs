//! Taking tables out of memory, for when the store is about to change under them.

use super::Hall;
use crate::{Code, protocol::Update, store::Write};

impl Hall {
    /// Closes the saved tables that are `wanted`, unless a change is on its way to the disk. Whoever was at one is told
    /// that they have left, and a page then comes back by itself.
    pub(crate) fn clear_tables(&mut self, wanted: impl Fn(Code) -> bool, will_return: bool) -> bool {
        if !self.pending.is_empty() {
            return false;
        }
        let saved = self.codes.iter().filter(|&(&code, _)| wanted(code));
        for id in saved.filter_map(|(_, &id)| id).collect::<Vec<_>>() {
            let guests = if will_return {
                let table = &self.tables[&id];
                let pause = table.referee.pause(self.now).map(|pause| vec![pause]);
                if let Some(Ok(write)) = pause.map(|pause| Write::append(table.game_id, &table.referee, pause)) {
                    self.write_unheard(write);
                }
                self.close_table(id)
            } else {
                self.remove_table(id).iter().flat_map(|table| &table.guests).map(|guest| guest.client).collect()
            };
            guests.into_iter().for_each(|client| self.tell(client, Ok(Update::Left)));
        }
        true
    }
}
