use std::collections::HashSet;

use kingme_party::{Refusal, Rotation};
use kingme_rules::Color::{Black, White};

use crate::*;

fn queue(party: &Party) -> String {
    party.queue().iter().map(|&id| party.guest(id).unwrap().name.to_string()).collect()
}

#[test]
fn the_winner_stays_a_draw_sends_both_back_and_an_abandoned_game_neither() {
    let mut party = party(House::default(), &["cola"; 5]);
    play(&mut party, Finish::Won(White));
    assert_eq!(queue(&party), "BCDEA");
    play(&mut party, Finish::Abandoned);
    assert_eq!(queue(&party), "BCDEA");
    play(&mut party, Finish::Drawn);
    assert_eq!(queue(&party), "DEACB");
    assert_eq!(party.standings(), [(1, GuestId(1)), (2, GuestId(2)), (2, GuestId(0))]);
}

#[test]
fn in_turn_everybody_plays_equally_often_and_meets_new_opponents() {
    for guests in 3..=12 {
        let mut party =
            party(House { rotation: Rotation::InTurn, ..House::default() }, &vec!["cola"; guests]);
        for game in 0..3 * guests {
            play(&mut party, Finish::Won(if game % 3 == 0 { White } else { Black }));
            let games: Vec<u32> = party.guests().map(|(id, _)| party.record(id).games()).collect();
            assert!(games.iter().max().unwrap() - games.iter().min().unwrap() <= 1, "{games:?}");
        }
        let opponents: HashSet<_> = (party.bouts().iter())
            .filter_map(|bout| Some(bout.lineup.players[!bout.side_of(GuestId(0))?]))
            .collect();
        assert!(opponents.len() >= 2, "{guests} guests");
    }
}

#[test]
fn late_arrivals_skips_reordering_and_departures() {
    let mut party = party(House::default(), &["cola"; 4]);
    host(&mut party, Command::Skip(GuestId(0)));
    host(&mut party, Command::Add("E".parse().unwrap(), drink("water")));
    assert_eq!(queue(&party), "BCDAE");
    host(&mut party, Command::Place(GuestId(4), 1));
    host(&mut party, Command::Leave(GuestId(2)));
    assert_eq!(queue(&party), "BEDA");
    host(&mut party, Command::Return(GuestId(2)));
    assert_eq!(queue(&party), "BEDAC");
}

#[test]
fn a_player_who_leaves_abandons_the_game_for_good() {
    let mut party = party(House::default(), &["cola"; 3]);
    start(&mut party);
    host(&mut party, Command::Leave(GuestId(0)));
    assert_eq!((queue(&party), party.bouts()[0].finish()), ("BC".into(), Some(Finish::Abandoned)));
    assert!(!party.allows(HOST, UNDO));
    assert_eq!(party.apply(HOST, UNDO), Err(Refusal::NotHere));
}

#[test]
fn undoing_an_ending_takes_the_players_out_of_the_queue_again() {
    let mut party = party(House::default(), &["cola"; 3]);
    play(&mut party, Finish::Won(Black));
    host(&mut party, UNDO);
    assert_eq!((queue(&party), party.record(GuestId(0)).wins), ("C".into(), 0));
    host(&mut party, Command::End(Finish::Won(White)));
    assert_eq!(queue(&party), "BCA");
}
