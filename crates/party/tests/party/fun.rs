use kingme_party::{Feat, Honor, Refusal};
use kingme_rules::Color::{Black, White};

use crate::*;

fn jump(party: &mut Party, from: Color, glasses: usize) {
    for taken in 0..glasses {
        host(party, Command::Tap { tap: Tap::GlassTaken(from), same_jump: taken > 0 });
    }
}

fn feats(party: &Party) -> Vec<(usize, Feat)> {
    party.moments().iter().map(|moment| (moment.guest.0, moment.feat)).collect()
}

fn honor(guests: &[usize], count: u32) -> Option<Honor> {
    Some(Honor { guests: guests.iter().copied().map(GuestId).collect(), count })
}

#[test]
fn those_who_wait_call_early_and_the_best_caller_is_right_most_often() {
    let mut party = party(House::default(), &["cola"; 4]);
    start(&mut party);
    assert_eq!(party.apply(guest(0), Command::Call(GuestId(0), Black)), Err(Refusal::OwnGame));
    for (id, side) in [(2, White), (2, Black), (3, White)] {
        party.apply(guest(id), Command::Call(GuestId(id), side)).unwrap();
    }
    assert_eq!([Black, White].map(|side| party.bouts()[0].calls_for(side)), [1, 1]);
    jump(&mut party, White, 5);
    assert_eq!(party.apply(guest(3), Command::Call(GuestId(3), Black)), Err(Refusal::CallsClosed));
    host(&mut party, Command::End(Finish::Won(Black)));
    assert_eq!(party.recap().caller, honor(&[2], 1));
    host(&mut party, UNDO);
    host(&mut party, Command::End(Finish::Abandoned));
    assert_eq!(party.callers(), []);
}

#[test]
fn jumps_crowns_wins_and_streaks_are_marked_and_the_recap_follows_the_record() {
    let mut party = party(House::default(), &["cola"; 3]);
    play(&mut party, Finish::Won(Black));
    start(&mut party);
    jump(&mut party, White, 1);
    jump(&mut party, Black, 3);
    host(&mut party, UNDO);
    host(&mut party, tap(Tap::Crowned(White)));
    host(&mut party, Command::End(Finish::Won(Black)));
    assert_eq!(
        feats(&party),
        [(2, Feat::Jump(3)), (2, Feat::Crown), (0, Feat::Win), (0, Feat::Streak(2))]
    );
    answer_all(&mut party, DONE);

    host(&mut party, Command::WrapUp);
    let recap = party.recap();
    assert_eq!(
        [recap.champion, recap.jump, recap.streak],
        [honor(&[0], 2), honor(&[2], 2), honor(&[0], 2)]
    );
    assert!(party.is_over());
    start(&mut party);
    assert!(!party.is_over());
}
