use kingme_party::{Presence, Refusal};
use kingme_rules::Color::{Black, White};

use crate::*;

#[test]
fn only_the_host_changes_the_rules_or_other_people() {
    let mut party = party(House::default(), &["cola"; 3]);
    start(&mut party);
    for command in [
        Command::SetHouse(House::default()),
        Command::Add("Z".parse().unwrap(), drink("cola")),
        Command::Edit(GuestId(2), Edit { name: "Cy".parse().ok(), ..Edit::default() }),
        Command::Call(GuestId(2), Black),
        Command::SetDoor { open: false },
        Command::ReplaceCode,
        set_drink(GuestId(2), drink("dark beer")),
        set_limit(GuestId(2), None),
        Command::Skip(GuestId(2)),
        Command::Place(GuestId(2), 0),
        Command::Leave(GuestId(2)),
        Command::Return(GuestId(2)),
        Command::Remove(GuestId(2)),
    ] {
        for actor in [guest(0), Actor::default()] {
            assert_eq!(party.apply(actor, command.clone()), Err(Refusal::HostOnly), "{command:?}");
        }
        host(&mut party, command);
    }
}

#[test]
fn the_players_run_their_own_game() {
    let mut party = party(House::default(), &["cola"; 3]);
    let start = next_game(&party, Way::RealBoard);
    for command in [start, tap(Tap::Crowned(Black)), UNDO, Command::End(Finish::Won(White))] {
        assert_eq!(party.apply(guest(2), command.clone()), Err(Refusal::PlayersOnly));
        party.apply(guest(1), command).unwrap();
    }
}

#[test]
fn a_name_is_one_guests_and_a_phone_joins_once() {
    let mut party = party(House::default(), &["cola"]);
    let join = |name: &str| Command::Join(name.parse().unwrap(), drink("cola"));
    assert_eq!(
        party.apply(Actor::default(), join("a")),
        Err(Refusal::NameTaken("A".parse().unwrap()))
    );
    assert_eq!(party.apply(guest(0), join("B")), Err(Refusal::AlreadyJoined));
}

#[test]
fn a_game_on_a_screen_takes_no_taps_but_can_be_abandoned() {
    let mut party = party(House::default(), &["cola"; 2]);
    let start = next_game(&party, Way::TwoPhones);
    host(&mut party, start);
    for command in [tap(Tap::GlassTaken(White)), Command::End(Finish::Drawn)] {
        assert_eq!(party.apply(HOST, command), Err(Refusal::OnScreen));
    }
    host(&mut party, Command::End(Finish::Abandoned));
    assert!(!party.is_open(0));
    host(&mut party, UNDO);
    assert!(party.is_open(0));
}

#[test]
fn a_player_answers_for_their_opponent_only_if_that_one_has_no_phone() {
    let mut party = party(House::default(), &["cola"; 3]);
    start(&mut party);
    host(&mut party, Command::End(Finish::Won(Black)));
    let helper = Actor { shared_with: ByColor { black: false, white: true }, ..guest(0) };
    for command in [Command::Answer(White, DONE), Command::Reopen(White)] {
        for actor in [guest(0), guest(2)] {
            assert_eq!(party.apply(actor, command.clone()), Err(Refusal::HostOnly));
        }
        assert!(party.allows(guest(1), command.clone()));
        party.apply(helper, command).unwrap();
    }
}

#[test]
fn a_guest_cannot_use_up_the_hosts_actions() {
    let mut party = party(House::default(), &["cola"]);
    while party.apply(guest(0), Command::Skip(GuestId(0))).is_ok() {}
    assert_eq!(party.version(), 20_000);
    host(&mut party, Command::Leave(GuestId(0)));
}

#[test]
fn a_closed_door_keeps_newcomers_out_and_a_removed_guest_needs_the_host_to_come_back() {
    let mut party = party(House::default(), &["cola"; 2]);
    play(&mut party, Finish::Won(Black));
    host(&mut party, Command::SetDoor { open: false });
    let join = Command::Join("Cy".parse().unwrap(), drink("cola"));
    assert_eq!(party.apply(Actor::default(), join), Err(Refusal::DoorClosed));

    host(&mut party, Command::Remove(GuestId(0)));
    assert_eq!((party.queue(), party.recap().champion), (&[GuestId(1)][..], None));
    assert_eq!(party.apply(guest(0), Command::Return(GuestId(0))), Err(Refusal::Removed));
    host(&mut party, Command::Return(GuestId(0)));
    assert_eq!(
        (party.guest(GuestId(0)).unwrap().presence, party.standings()[0].1),
        (Presence::Here, GuestId(0))
    );
}
