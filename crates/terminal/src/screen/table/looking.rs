//! Looking at other boards than the table's: earlier ones, variations, and moves that are tried.

use tabuleiro_console::front::{Notice, Table, Viewer};
use tabuleiro_host::protocol::{Status, View};
use tabuleiro_words::review::Reviewed;

use super::{page::TablePage, review::Reviewing};

impl TablePage {
    /// Whether moves are tried on the board on show, instead of being played.
    pub(super) fn may_try(&self) -> bool {
        self.state().status == Status::Over
    }

    /// Passes on a touch or a typed line.
    pub(super) fn tell(&mut self, deed: impl FnOnce(&mut Table) -> Option<Notice>) {
        let may_try = self.may_try();
        if may_try {
            self.make_viewer();
        }
        let Some(viewer) = self.viewer.as_mut().filter(|_| may_try) else {
            let notice = deed(&mut self.table);
            return self.show(notice);
        };
        let ply = viewer.view().ply;
        self.table.begin_trial(viewer);
        let notice = deed(&mut self.table);
        let answer = self.table.end_trial(viewer);
        if viewer.view().ply != ply {
            self.follow_last_move();
        }
        self.show(answer.or(notice));
    }

    pub(super) fn take_finished_review(&mut self) {
        let finished = self.review.as_ref().and_then(Reviewing::reviewed).cloned();
        if let (Some(reviewed), Some(viewer)) = (finished, &mut self.viewer) {
            viewer.add_review(reviewed);
            self.review = None;
        }
    }

    /// Shows the board after so many plies.
    pub(super) fn go_to(&mut self, ply: usize) {
        self.browse(|viewer| viewer.go_to(ply));
    }

    /// Puts any piece back, and goes to another board.
    pub(super) fn browse(&mut self, step: impl FnOnce(&mut Viewer)) {
        self.table.cancel();
        self.make_viewer();
        self.look(step);
    }

    /// Moves the viewer, if there is one, and brings the move on show into view.
    pub(super) fn look(&mut self, step: impl FnOnce(&mut Viewer)) {
        if let Some(viewer) = &mut self.viewer {
            step(viewer);
        }
        self.follow_last_move();
    }

    pub(super) fn make_viewer(&mut self) {
        if self.viewer.is_none() {
            self.viewer = Viewer::of_table(self.table.state());
        }
    }

    /// The viewer, if it shows any board but the game's last.
    pub(super) fn looking_back(&self) -> Option<&Viewer> {
        self.viewer.as_ref().filter(|viewer| !viewer.is_at_end())
    }

    pub(super) fn is_in_variation(&self) -> bool {
        self.viewer.as_ref().is_some_and(|viewer| !viewer.is_on_main_line())
    }

    pub(super) fn has_variations(&self) -> bool {
        self.viewer.as_ref().is_some_and(Viewer::has_variations)
    }

    /// The board on show.
    pub(super) fn view(&self) -> &View {
        self.looking_back().map_or(&self.state().view, Viewer::view)
    }

    /// The finished review. It is of the main line, so a variation has none.
    pub(super) fn reviewed(&self) -> Option<&Reviewed> {
        self.viewer.as_ref().filter(|viewer| viewer.is_on_main_line())?.review()
    }
}
