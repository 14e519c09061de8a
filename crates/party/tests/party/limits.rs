//! Each stated limit, at its number and one past it.

use kingme_party::{Event, Refusal};

use super::*;

#[test]
fn a_party_has_100_guests_and_300_games() {
    let mut party = party(House::default(), &[]);
    let add = |number: usize| Command::Add(format!("G{number}").parse().unwrap(), drink("cola"));
    (0..100).for_each(|number| host(&mut party, add(number)));
    assert_eq!(party.apply(HOST, add(100)), Err(Refusal::TooMany(100, "guests")));
    for _ in 0..300 {
        start(&mut party);
        host(&mut party, Command::End(Finish::Abandoned));
    }
    assert_eq!(
        party.apply(HOST, next_game(&party, Way::RealBoard)),
        Err(Refusal::TooMany(300, "games"))
    );
}

#[test]
fn after_its_last_action_its_game_and_its_evening_can_still_end() {
    let mut party = party(House::default(), &["cola", "water"]);
    start(&mut party);
    let mut act_at = |version: usize, by| {
        while party.version() < version {
            party.replay(&Event::DoorSet { open: true }).unwrap();
        }
        party
            .apply(by, set_drink(GuestId(0), drink(["water", "cola"][usize::from(by == HOST)])))
            .is_ok()
    };
    assert!(act_at(19_999, guest(0)) && !act_at(20_000, guest(0)));
    assert!(act_at(24_999, HOST) && !act_at(25_000, HOST));
    host(&mut party, Command::End(Finish::Drawn));
    host(&mut party, Command::WrapUp);
}
