use kingme_drinks::{Pour, Standard, Variations};
use kingme_party::{Event, Refusal};
use kingme_rules::Color::{Black, White};

use crate::*;

const B: GuestId = GuestId(1);

fn card(party: &Party, side: Color) -> String {
    Pour::describe(&party.bouts().last().unwrap().ledger().card(side)).join(", ")
}

fn take(party: &mut Party, glasses: usize) {
    for _ in 0..glasses {
        host(party, tap(Tap::GlassTaken(White)));
    }
}

fn give_b(party: &mut Party, name: &str, limit: Option<f64>) {
    let limit = limit.map(|drinks| Limit::new(drinks, Standard::Who).unwrap());
    host(party, set_drink(B, drink(name)));
    host(party, set_limit(B, limit));
}

/// Due, drunk and passed, in halves.
fn halves(party: &Party) -> [u32; 3] {
    let evening = party.evening(B);
    [evening.due, evening.drunk, evening.passed].map(|measure| measure.amount.halves)
}

#[test]
fn a_leftover_with_alcohol_is_replaced_for_one_who_drinks_none() {
    let mut party = party(House::default(), &["dark beer", "orange juice"]);
    start(&mut party);
    host(&mut party, Command::End(Finish::Won(Black)));
    assert_eq!(card(&party, White), "24 half glasses of orange juice");
    give_b(&mut party, "light beer", None);
    assert_eq!(card(&party, White), "12 half glasses of light beer, 12 half glasses of dark beer");
    host(&mut party, Command::SetHouse(House { alcohol_free: true, ..House::default() }));
    assert_eq!(card(&party, White), "24 half glasses of apple spritzer");
}

#[test]
fn glasses_become_water_at_the_limit_which_counts_sips_but_not_passes() {
    let variations = Variations { costly_crown: true, ..Variations::default() };
    let mut party = party(House { variations, ..House::default() }, &["cola", "light beer"]);
    // 4 g. A half glass has 0.87 g, and a sip 0.79 g.
    give_b(&mut party, "light beer", Some(0.4));
    start(&mut party);
    take(&mut party, 3);
    answer_all(&mut party, PASS);
    host(&mut party, tap(Tap::Crowned(Black)));
    answer_all(&mut party, DONE);
    take(&mut party, 4);
    assert_eq!(card(&party, White), "2 half glasses of light beer, 2 half glasses of water");
    answer_all(&mut party, DONE);
    assert_eq!(format!("{:.2}", party.evening(B).drunk.grams()), "3.31");
    assert_eq!(party.evening(B).drunk.ml(), 4.0 * 22.0 + 2.0 * 20.0);
}

#[test]
fn undo_takes_back_what_is_due_and_passed_but_never_what_is_drunk() {
    let mut party = party(House::default(), &["cola", "light beer"]);
    start(&mut party);
    take(&mut party, 2);
    answer_all(&mut party, DONE);
    take(&mut party, 2);
    answer_all(&mut party, PASS);
    take(&mut party, 1);
    for expected in [[4, 2, 2], [3, 2, 1], [2, 2, 0], [1, 2, 0], [0, 2, 0]] {
        host(&mut party, UNDO);
        assert_eq!(halves(&party), expected);
    }
    assert_eq!(party.apply(HOST, UNDO), Err(Refusal::NothingToUndo));
}

#[test]
fn a_change_of_drink_leaves_what_was_drunk_alone() {
    let mut party = party(House::default(), &["cola", "light beer"]);
    start(&mut party);
    take(&mut party, 1);
    answer_all(&mut party, DONE);
    let before = party.evening(B);
    give_b(&mut party, "water", None);
    assert!(before.drunk.grams() > 0.0 && party.evening(B) == before);
}

#[test]
fn the_last_glass_ends_the_game_one_undo_takes_back_both_and_the_next_game_waits_for_the_drinks() {
    let mut party = party(House::default(), &["cola", "water"]);
    start(&mut party);
    take(&mut party, 12);
    assert_eq!(party.bouts()[0].finish(), Some(Finish::Won(Black)));
    assert_eq!(party.apply(HOST, Command::End(Finish::Drawn)), Err(Refusal::NoGame));
    assert_eq!(party.apply(HOST, next_game(&party, Way::RealBoard)), Err(Refusal::DrinkFirst));
    host(&mut party, UNDO);
    assert_eq!(
        (party.running().unwrap().tally().pieces(White).men, halves(&party)),
        (1, [11, 0, 0])
    );
}

#[test]
fn the_export_has_each_guests_figures_and_keeps_names_as_text() {
    let mut party = party(House::default(), &["cola", "light beer"]);
    start(&mut party);
    take(&mut party, 3);
    answer_all(&mut party, DONE);
    for name in ["=1+1", "007", "Zoë, \"Z\"", "x;@SUM(A1)", "May 5", "Marco", "TRUE"] {
        host(&mut party, Command::Add(name.parse().unwrap(), drink("cola")));
    }
    let csv = String::from_utf8(party.to_csv()).unwrap();
    let lines: Vec<&str> = csv.split("\r\n").collect();
    assert!(
        lines[0].starts_with(
            "\u{feff}guest,drink,games,wins,draws,losses,due_glasses,due_sips,due_ml,"
        )
    );
    let three_halves = "1.5,0,66,2.60,0.19,0.33,0.26";
    assert_eq!(
        lines[2],
        format!("B,light beer,0,0,0,0,{three_halves},{three_halves},0,0,0,0.00,0.00,0.00,0.00")
    );
    let names: Vec<&str> =
        lines[3..10].iter().map(|line| line.split(",cola").next().unwrap()).collect();
    assert_eq!(
        names,
        ["'=1+1", "'007", "\"Zoë, \"\"Z\"\"\"", "x;'@SUM(A1)", "'May 5", "Marco", "'TRUE"]
    );
}

#[test]
fn real_glasses_that_hold_another_drink_are_named_for_swapping() {
    let mut party = party(House::default(), &["dark beer", "light beer"]);
    let swaps = |party: &Party| {
        party.bouts()[0]
            .ledger()
            .swaps(White)
            .iter()
            .map(|(held, due)| format!("{held}>{due}"))
            .collect::<Vec<_>>()
    };
    start(&mut party);
    host(&mut party, Command::End(Finish::Won(Black)));
    assert!(swaps(&party).is_empty());
    give_b(&mut party, "light beer", Some(1.5));
    assert_eq!(swaps(&party), ["dark beer>water"]);
    give_b(&mut party, "cola", None);
    host(&mut party, set_drink(GuestId(0), drink("cola")));
    assert_eq!(swaps(&party), ["light beer>cola", "dark beer>cola"]);
}

#[test]
fn leftovers_drunk_before_an_undone_ending_count_once_or_go_with_it() {
    let mut party = party(House::default(), &["dark beer", "light beer"]);
    let (ending, had_before) =
        (Command::End(Finish::Won(Black)), Command::Answer(White, Response::HadBefore));
    start(&mut party);
    host(&mut party, ending.clone());
    assert_eq!(party.apply(HOST, had_before.clone()), Err(Refusal::NotHadBefore));
    answer_all(&mut party, DONE);
    let once = party.evening(B);
    host(&mut party, UNDO);
    host(&mut party, ending);
    assert_eq!((party.evening(B), party.drinks_wait()), (once, false));
    host(&mut party, had_before);
    assert_eq!(party.evening(B), once);
    host(&mut party, Command::Undo { with_answers: true });
    assert_eq!(halves(&party), [0; 3]);
}

#[test]
fn a_beer_drunk_near_the_limit_stays_a_beer_through_an_undo() {
    let mut party = party(House::default(), &["cola", "light beer"]);
    give_b(&mut party, "light beer", Some(0.1));
    start(&mut party);
    take(&mut party, 1);
    answer_all(&mut party, DONE);
    host(&mut party, UNDO);
    take(&mut party, 1);
    let evening = party.evening(B);
    assert_eq!([evening.due, evening.drunk].map(|it| format!("{:.2}", it.grams())), ["0.87"; 2]);
}

#[test]
fn a_released_undo_serves_its_glasses_again_until_they_are_said_to_have_been_had() {
    let mut party = party(House::default(), &["cola", "light beer"]);
    start(&mut party);
    take(&mut party, 1);
    answer_all(&mut party, DONE);
    party.replay(&Event::WentBack { steps: 0 }).unwrap();
    take(&mut party, 2);
    assert_eq!(card(&party, White), "2 half glasses of light beer");
    answer_all(&mut party, Response::HadBefore);
    assert_eq!(halves(&party), [2, 2, 0]);
}

#[test]
fn a_limit_counts_the_earlier_games_and_an_edit_is_saved_whole_or_not_at_all() {
    let mut party = party(House::default(), &["dark beer", "light beer"]);
    play(&mut party, Finish::Won(Black));
    let limit = Some(Limit::new(2.1, Standard::Who).ok());
    let edit = |name: &str| Command::Edit(B, Edit { name: name.parse().ok(), drink: None, limit });
    let before = party.clone();
    assert!(party.apply(HOST, edit("a")).is_err() && party == before);
    host(&mut party, edit("Bo"));
    start(&mut party);
    take(&mut party, 1);
    assert_eq!(card(&party, White), "1 half glass of water");
}

#[test]
fn a_wrong_answer_can_be_corrected_and_leaves_the_earlier_ones() {
    let mut party = party(House::default(), &["cola", "light beer"]);
    start(&mut party);
    for glasses in [1, 2] {
        take(&mut party, glasses);
        answer_all(&mut party, DONE);
    }
    host(&mut party, Command::Reopen(White));
    assert_eq!(
        (halves(&party), card(&party, White)),
        ([3, 1, 0], "2 half glasses of light beer".into())
    );
    assert_eq!(party.apply(HOST, Command::Reopen(White)), Err(Refusal::NothingToUndo));
    answer_all(&mut party, PASS);
    assert_eq!(halves(&party), [3, 1, 2]);
}

#[test]
fn a_king_first_tapped_as_a_glass_counts_as_one_full_glass() {
    let mut party = party(House::default(), &["cola", "light beer"]);
    start(&mut party);
    host(&mut party, tap(Tap::Crowned(White)));
    take(&mut party, 1);
    answer_all(&mut party, DONE);
    host(&mut party, UNDO);
    host(&mut party, tap(Tap::KingTaken(White)));
    answer_all(&mut party, Response::HadBefore);
    assert_eq!(halves(&party), [2, 2, 0]);
    take(&mut party, 1);
    assert!(!party.allows(HOST, Command::Answer(White, Response::HadBefore)));
}

#[test]
fn a_last_jump_can_crown_too_and_a_program_may_answer_it_before_it_ends_the_game() {
    let mut party = party(House::default(), &["cola", "water"]);
    start(&mut party);
    take(&mut party, 12);
    answer_all(&mut party, DONE);
    host(&mut party, tap(Tap::Crowned(Black)));
    assert_eq!(
        (halves(&party), party.allows(HOST, tap(Tap::Crowned(Black)))),
        ([25, 24, 0], false)
    );
    host(&mut party, Command::End(Finish::Won(Black)));
    answer_all(&mut party, PASS);
    assert_eq!(
        (halves(&party), party.allows(HOST, Command::End(Finish::Won(Black)))),
        ([25, 12, 13], false)
    );
    host(&mut party, UNDO);
    assert_eq!(party.running().unwrap().tally().pieces(White).men, 1);
}
