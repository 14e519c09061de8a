use kingme_rules::Rules::{Brazilian, English, Pool, Russian};
use kingme_rules::{MoveText, Notation, Position, Rules, Square, SquareSet};

use crate::position;

fn read(position: &Position, text: &str) -> String {
    position.parse_move(text).unwrap().to_string()
}

#[test]
fn typed_forms_read_like_the_clean_one() {
    let start = Position::start(Pool);
    for text in ["11-15", " 11 - 15 ", "011-15", "11\u{2013}15", "11 15", "c3-d4", "C3-D4", "c3d4"]
    {
        assert_eq!(read(&start, text), "11-15", "{text}");
    }
    let double = position(English, "B:W6,14:B2");
    for text in ["2x9x18", "2x18", "02X18", "2:9:18", "2-18", "2 × 9 × 18"] {
        assert_eq!(read(&double, text), "2x9x18", "{text}");
    }
}

#[test]
fn each_rule_set_writes_moves_as_its_players_do() {
    let written = |rules: Rules| rules.write(&position(rules, "W:W15:B19").routes()[0]);
    assert_eq!([Pool, Russian, Brazilian].map(written), ["15x24", "e5:g3", "e5xg3"]);
    assert_eq!(read(&Position::start(Russian), "c3-d4"), "22-18");
}

#[test]
fn corners_have_their_names() {
    let name = |notation: Notation, number| notation.name(Square::new(number).unwrap());
    assert_eq!([29, 1].map(|n| name(Notation::Algebraic, n)), ["a1", "b8"]);
    assert_eq!([4, 1, 29].map(|n| name(Notation::Unified, n)), ["a1", "g1", "h8"]);
    for square in SquareSet::ALL {
        assert_eq!(Square::at(square.row(), square.column()), Some(square));
        assert_eq!(square.turned().number(), 33 - square.number());
    }
}

#[test]
fn a_complete_route_wins_over_the_ends_of_a_longer_one() {
    let position = position(Pool, "W:WK3:B8,14,15,16");
    let to_17 = |route: &&kingme_rules::Route| route.as_move().to().number() == 17;
    assert!(position.routes().iter().filter(to_17).count() > 1);
    assert_eq!(read(&position, "3x17"), "3x17");
}

#[test]
fn the_route_taken_is_kept() {
    let position = position(Pool, "W:W22:B9,10,17,18");
    for text in ["22x13x6x15x22", "22x15x6x13x22"] {
        assert_eq!(read(&position, text), text);
    }
}

#[test]
fn rule_sets_are_read_by_name() {
    assert_eq!(Rules::ALL.map(|rules| rules.name().to_uppercase().parse()), Rules::ALL.map(Ok));
    assert_eq!(
        "chess".parse::<Rules>().unwrap_err().to_string(),
        "there are no rules called \"chess\": choose from pool, pool-forward, english, russian, brazilian"
    );
}

#[test]
fn hops_join_where_one_ends_and_the_next_begins() {
    let text = |text: &str| text.parse::<MoveText>().unwrap();
    let joined = |hop| text("2x9").followed_by(&text(hop)).map(String::from);
    assert_eq!(joined("9x18").as_deref(), Some("2-9-18"));
    assert_eq!([joined("10x19"), joined("b6:d4")], [None, None]);
}

#[test]
fn a_short_capture_does_not_name_its_end_twice() {
    assert!(position(English, "B:W6,14:B2").parse_move("2x9x18x18").is_err());
}

#[test]
fn nothing_lies_past_the_edge() {
    assert_eq!([Square::at(8, 1), Square::at(1, 8)], [None, None]);
}

#[test]
fn rules_and_positions_print_as_people_know_them() {
    assert_eq!((Pool.to_string(), Pool.title()), ("pool".into(), "Pool Checkers"));
    let three = position(English, "B:W18,K30:B1");
    assert_eq!((format!("{three:?}"), three.piece_count()), ("english B:W18,K30:B1".into(), 3));
    assert_eq!(format!("{:?}", three.pieces(!three.turn())), "{18, 30}");
}
