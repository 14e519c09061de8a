//! Evenings that go wrong.

use super::*;

#[test]
fn one_who_withdraws_before_half_of_their_games_is_struck_but_still_rated() {
    let mut night = Night::new("Ann,Bo,Cy,Di", 2);
    night.play("Di", "Ann", "WW");
    night.withdraw("Di");
    assert_eq!(night.table(), ["T1 Ann 0", "T1 Bo 0", "T1 Cy 0", "- Di 0"]);
    assert_eq!(night.tournament().games_left(), 6);
    assert!(Ratings::of(night.club.books()).on(night.member("Di"), night.now).value() > 1500.0);
}

#[test]
fn one_who_withdraws_at_half_keeps_their_games_and_forfeits_the_rest() {
    let mut night = Night::new("Ann,Bo,Cy,Di", 2);
    night.play("Di", "Ann", "WW");
    night.play("Di", "Bo", "W");
    night.withdraw("Di");
    assert_eq!(night.table(), ["1 Di 12", "2 Cy 8", "3 Bo 4", "4 Ann 0"]);
    night.undo(night.club.log().len() - 1).unwrap();
    assert_eq!(night.table(), ["1 Di 12", "T2 Ann 0", "T2 Bo 0", "T2 Cy 0"]);
}

#[test]
fn a_forfeit_of_the_match_follows_the_player_through_the_colors() {
    let mut night = Night::new("Ann,Bo,Cy,Di", 4);
    night.play("Ann", "Di", "L");
    let (second_game, both) = (night.games("Ann", "Di")[1].0, night.games("Bo", "Cy")[0].0);
    night.change(|draft| draft.score_match(second_game, Outcome::FirstForfeited)).unwrap();
    night.change(|draft| draft.score_match(both, Outcome::BothForfeited)).unwrap();
    assert_eq!(night.table(), ["1 Ann 12", "2 Di 4", "T3 Bo 0", "T3 Cy 0"]);
    assert_eq!(Ratings::of(night.club.books()).history(night.member("Bo")), []);
}

#[test]
fn the_round_moves_on_past_a_match_that_is_put_off_and_comes_back_for_it() {
    let mut night = Night::of(4, 1);
    let current = |night: &Night| night.tournament().current_round(night.division());
    for (one, other, expected) in
        [("P2", "P3", 0), ("P4", "P3", 0), ("P1", "P2", 2), ("P2", "P4", 2), ("P3", "P1", 0)]
    {
        night.play(one, other, "D");
        assert_eq!(current(&night), Some(expected), "{one} {other}");
    }
    night.play("P1", "P4", "D");
    assert_eq!(current(&night), None);
}

#[test]
fn two_of_one_name_are_two_members_and_the_same_two_next_week() {
    let mut night = Night::new("James Brown\nAnn\njames brown", 2);
    let entrants = night.division().entrants().to_vec();
    assert_eq!(night.club.books().name_of(entrants[2]), "james brown (2)");
    let roster: Roster = "JAMES BROWN\nAnn\nJames Brown".parse().unwrap();
    assert_eq!(night.change(|draft| draft.enroll(roster.names())), Ok(entrants));
    assert_eq!(night.admit("ann"), Err(Refusal::EnteredTwice("Ann".parse().unwrap())));

    let night = Night::new("José Jr.\nJose\u{301} Jr\nAnn", 1);
    assert!(night.club.books().name_of(night.division().entrants()[1]).ends_with("(2)"));

    let long = "W".repeat(40);
    let night = Night::new(&format!("{long}\n{long}\nAnn"), 1);
    assert_eq!(
        night.club.books().name_of(night.division().entrants()[1]),
        format!("{} (2)", &long[..36])
    );
}

#[test]
fn any_change_can_be_undone_unless_a_later_one_rests_on_it() {
    let mut night = Night::new("Ann,Bo,Cy", 1);
    night.play("Ann", "Bo", "W"); // 2
    night.admit("Di").unwrap(); // 3
    night.play("Di", "Cy", "W"); // 4
    night.now += WEEK;
    night.play("Ann", "Bo", "L"); // 5
    let refusals = [0, 1, 2, 3, 6].map(|index| night.undo(index).unwrap_err());
    use Refusal::*;
    assert_eq!(refusals, [Founding, Depended, Replaced, Depended, NoSuchChange]);

    for index in [5, 4, 3] {
        night.undo(index).unwrap();
    }
    assert_eq!(night.table(), ["1 Ann 4", "T2 Bo 0", "T2 Cy 0"]);
    assert_eq!(night.undo(3), Err(AlreadyUndone));
    night.undo(8).unwrap();
    assert_eq!(night.table().len(), 4);
    let told = Vec::from_iter(night.club.history(0).map(|it| (it.text, it.is_undone)));
    assert_eq!(told[0], ("Put back: Di came late to Club night".into(), false));
    assert_eq!(
        told[4],
        ("Corrected game 1 at Club night: Bo beat Ann. It said that Ann beat Bo".into(), true)
    );
}

#[test]
fn only_directors_change_things_and_none_can_put_themselves_out() {
    let mut night = Night::new("Ann,Bo,Cy", 1);
    let ann = night.member("Ann");
    assert_eq!(night.club.draft(ann, 0).unwrap_err(), Refusal::DirectorsOnly);
    assert_eq!(night.club.undo(1, ann, 0).unwrap_err(), Refusal::DirectorsOnly);
    assert_eq!(
        night.change(|it| it.push(Event::Made(Club::FOUNDER, Role::Member))),
        Err(Refusal::DirectorStays)
    );
    night.change(|it| it.push(Event::Made(ann, Role::Director))).unwrap();
    assert_eq!(night.club.undo(2, ann, 0).unwrap_err(), Refusal::DirectorStays);
}

#[test]
fn a_director_who_has_taken_the_wrong_name_can_take_another() {
    let mut night = Night::new("Ann,Bo,Cy", 1);
    let [ann, bo] = ["Ann", "Bo"].map(|name| night.member(name));
    for (by, member) in [(Club::FOUNDER, ann), (ann, bo)] {
        let mut draft = night.club.draft(by, 0).unwrap();
        draft.become_member(member).unwrap();
        night.club.take(draft.finish().unwrap());
    }
    let roles = [Club::FOUNDER, ann, bo].map(|it| night.club.books().role_of(it));
    assert_eq!(roles, [None, Some(Role::Member), Some(Role::Director)]);
    assert_eq!(night.club.history(0).next().unwrap().text, "Took the name Bo");
}

#[test]
fn a_log_with_numbers_that_no_club_gives_out_is_refused() {
    for number in [0, u32::MAX] {
        let added = Deed::Did(vec![Event::Added(MemberId(number), "Ann".parse().unwrap())]);
        assert_eq!(
            Club::from_log(vec![Change { at: 0, by: None, deed: added }]),
            Err(Refusal::BadNumber)
        );
    }
}
