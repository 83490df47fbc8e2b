//! Bounds what people other than the owner can store by importing.
//!
//! A school, or everyone behind a proxy, shares one address, so there is one allowance for the whole server. It
//! refills steadily, and no import may take more than a part of what is left: when someone has used up most of it,
//! large imports wait and single games still fit.

use std::time::Instant;

use crate::limits::{IMPORT_ALLOWANCE, IMPORT_REFILL, IMPORT_SHARES};

pub(super) struct Allowance {
    /// Bytes, as of `since`.
    left: usize,
    since: Instant,
}

impl Allowance {
    pub(super) fn new(now: Instant) -> Allowance {
        Allowance { left: IMPORT_ALLOWANCE, since: now }
    }

    /// Takes so many bytes, or returns false and takes none.
    pub(super) fn take(&mut self, bytes: usize, now: Instant) -> bool {
        let refilled = IMPORT_ALLOWANCE as f64 * now.duration_since(self.since).div_duration_f64(IMPORT_REFILL);
        let left = self.left.saturating_add(refilled as usize).min(IMPORT_ALLOWANCE);
        let fits = bytes <= left / IMPORT_SHARES;
        if fits {
            *self = Allowance { left: left - bytes, since: now };
        }
        fits
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::IMPORT_BYTES;

    #[test]
    fn a_class_of_full_imports_fits_and_a_flood_leaves_room_for_single_games() {
        let now = Instant::now();
        let mut allowance = Allowance::new(now);
        let admitted = (0..1000).filter(|_| allowance.take(IMPORT_BYTES, now)).count();
        assert!(admitted >= 80 && admitted * IMPORT_BYTES <= IMPORT_ALLOWANCE, "{admitted}");
        assert!((0..1000).all(|_| allowance.take(3000, now)));
        assert!(!allowance.take(IMPORT_BYTES, now));
        assert!(allowance.take(IMPORT_BYTES, now + IMPORT_REFILL / 24));
    }
}
