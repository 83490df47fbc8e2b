//! The alpha-beta window.

/// The scores that matter: we can already get `alpha`, and the opponent can hold us to `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// A null window, which asks only whether the score reaches this.
    #[inline]
    pub(super) fn at(beta: i32) -> Window {
        Window { alpha: beta - 1, beta }
    }

    #[inline]
    pub(super) fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    #[inline]
    pub(super) fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}
