//! A club with every kind of event, as fixtures from version 10 have it.

use kingme_club::{
    Club, Event, Format, MatchLength, MemberId, Moves, Notice, Outcome, Role, Slot, TournamentId,
};
use kingme_rules::Rules;

use super::Stores;
use super::samples::ANN;
use crate::clubs::store;

const ID: &str = "c0c0c0c0c0c0c0c0";

pub(super) fn sample_club() -> Club {
    let (at, name) = (1_800_000_000_000, |text: &str| text.parse().unwrap());
    let mut club = Club::found(Some(name("Capital")), Some(name("Ann")), at);
    let mut draft = club.draft(Club::FOUNDER, at + 1).unwrap();
    let roster = "Masters:\nAnn\nBo\nCy".parse().unwrap();
    let id = draft.begin(&roster, Format::default(), Rules::Pool, MatchLength::default()).unwrap();
    let (bo, cy, game) = (MemberId(2), MemberId(3), "4-2-3-1".parse::<Slot>().unwrap());
    draft.score(game, Some(Outcome::FirstWon)).unwrap();
    draft.admit(id, 0, &name("Di")).unwrap();
    draft.record([bo, cy], Outcome::Draw).unwrap();
    let typo = draft.add(name("Typo")).unwrap();
    let moves: Moves = serde_json::from_str(r#""[GameType \"23\"]\n1. 11-15 22-18 *\n""#).unwrap();
    for event in [
        Event::Dropped(typo),
        Event::Announced(Some(Notice { at, text: name("Tuesday") })),
        Event::Renamed(bo, name("Bob")),
        Event::Made(bo, Role::Director),
        Event::Amended(id, Format { name: name("Spring"), ..Format::default() }),
        Event::Withdrew(id, cy),
        Event::Returned(id, cy),
        Event::Attached(game, Some(moves)),
    ] {
        draft.push(event).unwrap();
    }
    club.take(draft.finish().unwrap());
    let mut draft = club.draft(bo, at + 2).unwrap();
    draft.push(Event::Deleted(TournamentId(4))).unwrap();
    club.take(draft.finish().unwrap());
    club.take(club.undo(2, Club::FOUNDER, at + 3).unwrap());
    club
}

pub(super) async fn store_sample_club(store: &Stores) {
    store
        .all
        .write(|db| store::insert(db, ID, &sample_club(), (Club::FOUNDER, ANN)))
        .await
        .unwrap();
}

pub(super) async fn stored_club(store: &Stores) -> Club {
    store.all.read(|db| store::load(db, ID)).await.unwrap().0
}
