use crate::Score;

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const WIDEST: Window = Window { alpha: Score::LOWEST, beta: Score::HIGHEST };

    /// The null window that asks only whether a score reaches this one.
    #[inline(always)]
    pub fn reaching(beta: Score) -> Window {
        Window { alpha: beta.plus(-1), beta }
    }

    #[inline(always)]
    pub fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// The null window, which asks only whether a score is above `alpha`.
    #[inline(always)]
    pub fn closed(self) -> Window {
        Window { beta: self.alpha.plus(1), ..self }
    }

    #[inline(always)]
    pub fn is_closed(self) -> bool {
        self.beta == self.alpha.plus(1)
    }
}
