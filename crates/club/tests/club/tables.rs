use super::*;

fn set_ties(night: &mut Night, ties: &[TieBreak]) {
    let event = Event::Amended(night.id, Format { ties: ties.into(), ..Format::default() });
    night.change(|draft| draft.push(event)).unwrap();
}

/// Ann and Bo have 10, and Cy and Di 8. Bo beat Ann, and Cy and Di drew.
fn level_night() -> Night {
    let mut night = Night::new("Ann,Bo,Cy,Di,Ed", 1);
    let results = [
        ("Ann", [("Bo", "L"), ("Cy", "W"), ("Di", "D"), ("Ed", "W")].as_slice()),
        ("Bo", &[("Cy", "D"), ("Di", "W"), ("Ed", "L")]),
        ("Cy", &[("Di", "D"), ("Ed", "W")]),
        ("Di", &[("Ed", "W")]),
    ];
    for (one, games) in results {
        games.iter().for_each(|(other, result)| night.play(one, other, result));
    }
    night
}

#[test]
fn the_table_says_which_tie_break_decided_and_shows_a_tie_that_remains() {
    let mut night = level_night();
    assert_eq!(
        night.table(),
        ["1 Bo 10 (own match)", "2 Ann 10 (own match)", "T3 Cy 8", "T3 Di 8", "5 Ed 4"]
    );
    let figures =
        night.tournament().standings(night.division()).into_iter().map(|row| row.sonneborn_berger);
    assert_eq!(Vec::from_iter(figures), [22.0, 16.0, 13.0, 13.0, 10.0]);

    set_ties(&mut night, &[TieBreak::Wins, TieBreak::SonnebornBerger]);
    assert_eq!(night.table()[..2], ["1 Bo 10 (Sonneborn-Berger)", "2 Ann 10 (Sonneborn-Berger)"]);
    set_ties(&mut night, &[]);
    assert_eq!(night.table()[..2], ["T1 Ann 10", "T1 Bo 10"]);
}

#[test]
fn wins_part_those_whom_nothing_else_does() {
    let mut night = Night::new("Ann,Bo,Cy", 2);
    for (one, other, results) in [("Ann", "Bo", "DD"), ("Ann", "Cy", "DD"), ("Bo", "Cy", "WL")] {
        night.play(one, other, results);
    }
    assert_eq!(night.table(), ["T1 Bo 8 (wins)", "T1 Cy 8 (wins)", "3 Ann 8 (wins)"]);
}

#[test]
fn their_own_match_counts_only_once_it_is_over() {
    let mut night = Night::new("Ann,Bo,Cy", 2);
    set_ties(&mut night, &[TieBreak::OwnMatch]);
    night.play("Ann", "Bo", "W");
    night.play("Bo", "Cy", "W");
    assert_eq!(night.table()[..2], ["T1 Ann 4", "T1 Bo 4"]);
}

#[test]
fn a_game_can_score_two_one_and_nothing() {
    let mut night = level_night();
    let event =
        Event::Amended(night.id, Format { scoring: 2.try_into().unwrap(), ..Format::default() });
    night.change(|draft| draft.push(event)).unwrap();
    assert_eq!(night.table()[0], "1 Bo 5 (own match)");
    assert_eq!(Scoring::try_from(3), Err(Refusal::Scoring));
    assert_eq!(MatchLength::try_from(3), Err(Refusal::MatchLength));
}
