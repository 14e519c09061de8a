use crate::Score;

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const WIDEST: Window = Window { alpha: Score::LOWEST, beta: Score::HIGHEST };

    pub fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// The null window, which asks only whether a score is above `alpha`.
    pub fn closed(self) -> Window {
        Window { beta: self.alpha.next(), ..self }
    }

    pub fn is_closed(self) -> bool {
        self.beta == self.alpha.next()
    }
}
