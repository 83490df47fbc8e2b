//! Which puzzles to list or to import.

use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Filter {
    pub ratings: RangeInclusive<u16>,
    /// Codes, of which a puzzle needs any one. With none, every puzzle passes.
    pub themes: Vec<String>,
    /// How many to take of those that pass.
    pub most: Option<u64>,
}

impl Default for Filter {
    fn default() -> Filter {
        Filter { ratings: 0..=u16::MAX, themes: Vec::new(), most: None }
    }
}

impl Filter {
    pub(crate) fn passes(&self, rating: u16, themes: &[String]) -> bool {
        self.ratings.contains(&rating) && self.passes_themes(themes)
    }

    pub(crate) fn passes_themes(&self, themes: &[String]) -> bool {
        self.themes.is_empty() || self.themes.iter().any(|wanted| themes.contains(wanted))
    }
}
