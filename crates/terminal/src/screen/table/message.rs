//! What the panel says under the status line.

use tabuleiro_words::say;

use super::page::TablePage;

impl TablePage {
    pub(super) fn message(&self) -> String {
        let language = self.language;
        let text = match (&self.review, self.reviewed()) {
            (Some(review), _) => {
                say!(language, "screen-reviewing", done = review.judged(), all = self.state().view.ply)
            }
            (_, Some(reviewed)) if reviewed.at(self.view().ply).is_some_and(|judged| judged.explanation.is_some()) => {
                self.about_move(None)
            }
            (_, Some(reviewed)) if self.looking_back().is_none() || self.view().ply == 0 => {
                let is_clean = reviewed.moves.iter().all(|each| each.judgement.is_none());
                self.about_move(Some(if is_clean {
                    reviewed.praise(language)
                } else {
                    say!(language, "screen-review-keys")
                }))
            }
            _ if self.looking_back().is_some() => self.about_move(self.what_happened()),
            _ => self.about_move(Some(
                [Some(self.news.clone()), self.best_value()].into_iter().flatten().collect::<Vec<_>>().join("\n"),
            )),
        };
        text.trim().to_owned()
    }

    /// In play the last move is told in words. Afterwards the room is for the notes.
    fn what_happened(&self) -> Option<String> {
        let sentences = self.language.news_of_view(self.view(), &self.state().players);
        match self.view().ply {
            0 if self.may_try() => Some(say!(self.language, "screen-viewer-keys")),
            _ if self.viewer.as_ref().is_some_and(|viewer| !viewer.remarks(self.language).is_empty()) => None,
            _ => Some(sentences.join("\n")),
        }
    }

    /// The move on show with its signs, what the record says about it, and then any other news.
    fn about_move(&self, news: Option<String>) -> String {
        let Some(viewer) = self.viewer.as_ref().filter(|_| self.may_try()) else { return news.unwrap_or_default() };
        let written = viewer.last_move(self.language);
        written.into_iter().chain(viewer.remarks(self.language)).chain(news).collect::<Vec<_>>().join("\n")
    }

    fn best_value(&self) -> Option<String> {
        let best = self.table.values().values().max_by_key(|exact| exact.rank())?;
        Some(say!(self.language, "screen-best-value", value = self.language.exact_value(&best.value, best.plies)))
    }
}
