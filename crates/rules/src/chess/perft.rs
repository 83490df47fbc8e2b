//! Counting moves, which is how a move generator is tested and timed.

use super::{Bitboard, Move, Position, Square, movegen::Sink};
use crate::Role;

struct Counter(u32);

impl Sink for Counter {
    #[inline(always)]
    fn piece(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, _: i8) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }
}

impl Position {
    #[inline(always)]
    pub fn count_moves(&self) -> u32 {
        let mut counter = Counter(0);
        self.generate(Bitboard::ALL, Bitboard::ALL, &mut counter);
        counter.0
    }

    pub(super) fn count_sequences(&self, depth: u32) -> u64 {
        let mut total = 0;
        match depth {
            0 => total = 1,
            1 => total = self.count_moves().into(),
            2 => self.each_move(Bitboard::ALL, Bitboard::ALL, |next| total += u64::from(self.count_replies(next))),
            _ => self
                .each_move(Bitboard::ALL, Bitboard::ALL, |next| total += self.after(next).count_sequences(depth - 1)),
        }
        total
    }

    /// Nearly all of perft's time goes here, so it gets the processor's bit instructions when there are any.
    #[inline(never)]
    fn count_replies(&self, next: Move) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
            #[target_feature(enable = "popcnt,bmi1,bmi2")]
            fn with_bit_instructions(position: &Position, next: Move) -> u32 {
                position.make_and_count(next)
            }
            // SAFETY: the processor has just reported these three features.
            #[allow(unsafe_code)]
            return unsafe { with_bit_instructions(self, next) };
        }
        self.make_and_count(next)
    }

    #[inline(always)]
    fn make_and_count(mut self, next: Move) -> u32 {
        self.make(next);
        self.count_moves()
    }
}
