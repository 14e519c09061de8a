//! The party, tested through its public interface.

mod drinks;
mod fun;
mod limits;
mod queue;
mod random;
mod rights;

use kingme_drinks::{Answer, Drink, Limit, Tap};
use kingme_party::{Actor, Command, Edit, Finish, GuestId, House, Lineup, Party, Response, Way};
use kingme_rules::{ByColor, Color};

const HOST: Actor =
    Actor { host: true, guest: None, shared_with: ByColor { black: false, white: false } };
const DONE: Response = Response::Answer(Answer::Done);
const PASS: Response = Response::Answer(Answer::Pass);
const UNDO: Command = Command::Undo { with_answers: false };

fn guest(id: usize) -> Actor {
    Actor { guest: Some(GuestId(id)), ..Actor::default() }
}

fn tap(tap: Tap) -> Command {
    Command::Tap { tap, same_jump: false }
}

fn set_drink(guest: GuestId, drink: Drink) -> Command {
    Command::Edit(guest, Edit { drink: Some(drink), ..Edit::default() })
}

fn set_limit(guest: GuestId, limit: Option<Limit>) -> Command {
    Command::Edit(guest, Edit { limit: Some(limit), ..Edit::default() })
}

fn drink(name: &str) -> Drink {
    Drink::presets().into_iter().find(|drink| drink.name == name).unwrap()
}

/// A party whose guests are named A, B, C and so on, and have these drinks.
fn party(house: House, drinks: &[&str]) -> Party {
    let mut party = Party::default();
    host(&mut party, Command::SetHouse(house));
    for (name, each) in ('A'..).zip(drinks) {
        host(&mut party, Command::Add(name.to_string().parse().unwrap(), drink(each)));
    }
    party
}

fn host(party: &mut Party, command: Command) {
    party.apply(HOST, command).unwrap();
}

/// The first in the queue plays Black.
fn next_game(party: &Party, way: Way) -> Command {
    let [black, white] = party.next_pair().unwrap_or([GuestId(0), GuestId(1)]);
    Command::Start(Lineup {
        players: ByColor { black, white },
        way,
        tossed: false,
        coloured_glasses: None,
    })
}

fn start(party: &mut Party) {
    host(party, next_game(party, Way::RealBoard));
}

fn answer_all(party: &mut Party, answer: Response) {
    for side in Color::ALL {
        if party.waits_for(side) {
            host(party, Command::Answer(side, answer));
        }
    }
}

fn play(party: &mut Party, finish: Finish) {
    start(party);
    host(party, Command::End(finish));
    answer_all(party, DONE);
}
