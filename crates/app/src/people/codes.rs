//! The codes that link a device. They are kept in memory only.

use std::collections::HashMap;
use std::time::Duration;

use web_time::Instant;

use crate::code::LinkCode;
use crate::id::{PersonId, TokenHash};

const LASTS: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(super) struct Codes(HashMap<LinkCode, Offer>);

struct Offer {
    person: PersonId,
    made: Instant,
    /// That device may ask again, as it does after a lost answer.
    used_by: Option<TokenHash>,
}

impl Codes {
    /// A person has one at a time.
    pub(super) fn issue(&mut self, person: PersonId, now: Instant) -> LinkCode {
        self.0.retain(|_, offer| offer.person != person && now - offer.made < LASTS);
        let code = std::iter::repeat_with(LinkCode::new).find(|code| !self.0.contains_key(code));
        let code = code.expect("the codes never end");
        self.0.insert(code, Offer { person, made: now, used_by: None });
        code
    }

    /// Whose code it is, if this device may use it now.
    pub(super) fn person(
        &self,
        code: LinkCode,
        device: TokenHash,
        now: Instant,
    ) -> Option<PersonId> {
        let offer = self.0.get(&code).filter(|offer| now - offer.made < LASTS)?;
        offer.used_by.is_none_or(|user| user == device).then_some(offer.person)
    }

    pub(super) fn spend(&mut self, code: LinkCode, device: TokenHash) {
        self.0.entry(code).and_modify(|offer| offer.used_by = Some(device));
    }

    /// A device that is signed out may have made a code, or used one.
    pub(super) fn withdraw(&mut self, person: PersonId) {
        self.0.retain(|_, offer| offer.person != person);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_works_for_ten_minutes_and_until_the_next() {
        let (mut codes, now, person, device) =
            (Codes::default(), Instant::now(), PersonId::new(), TokenHash([1; 32]));
        let [old, new] = [(); 2].map(|()| codes.issue(person, now));
        let after = |code, seconds| codes.person(code, device, now + Duration::from_secs(seconds));
        assert_eq!([after(old, 0), after(new, 599), after(new, 600)], [None, Some(person), None]);
    }
}
