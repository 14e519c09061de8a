use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const HOUR: Duration = Duration::from_secs(3600);

/// Limits wrong guesses at short codes. A rate limiter would not do: right guesses must be free, for a room
/// of guests behind one address, and yet be refused while it is over its limit.
pub(super) struct Guesses {
    /// What one wrong guess takes out of the hour.
    cost: Duration,
    /// When each address has paid for its wrong guesses.
    paid_off: Mutex<HashMap<IpAddr, Instant>>,
}

impl Guesses {
    pub(super) fn per_hour(most: NonZeroU32) -> Guesses {
        Guesses { cost: HOUR / most.get(), paid_off: Mutex::default() }
    }

    /// Whether a guess may be answered.
    pub(super) fn admit(&self, ip: IpAddr, is_right: bool, now: Instant) -> bool {
        let mut paid_off = self.paid_off.lock().unwrap_or_else(PoisonError::into_inner);
        let next = paid_off.get(&ip).map_or(now, |&then| then.max(now)) + self.cost;
        let is_admitted = next <= now + HOUR;
        if is_admitted && !is_right {
            paid_off.insert(ip, next);
        }
        is_admitted
    }

    pub(super) fn forget_the_paid(&self, now: Instant) {
        self.paid_off.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, then| *then > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_guesses_shut_out_right_ones_until_they_are_paid_for() {
        let (guesses, now) = (Guesses::per_hour(3.try_into().unwrap()), Instant::now());
        let [ip, other] = ["192.0.2.1", "192.0.2.2"].map(|ip| ip.parse().unwrap());
        assert!((0..99).all(|_| guesses.admit(ip, true, now)));
        assert_eq!(
            [false, false, false, false, true].map(|it| guesses.admit(ip, it, now)),
            [true, true, true, false, false]
        );
        assert!(guesses.admit(other, false, now));
        assert_eq!([false; 2].map(|it| guesses.admit(ip, it, now + HOUR / 3)), [true, false]);
    }
}
