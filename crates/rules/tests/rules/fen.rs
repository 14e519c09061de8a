use kingme_rules::Rules::{Pool, Russian};
use kingme_rules::{Notation, Position};

use crate::position;

#[test]
fn typed_forms_read_like_the_clean_one() {
    for fen in [
        "W:WK3,15:B19,20,21",
        "w:wk3,15:b19,20,21",
        "W:B19,20,21:WK3,15",
        "W:W15,K3:B21,19,20.",
        " W : W K 3 , 15 : B 19 - 21 . ",
        "W:WK03,015,:B19\u{2013}21\r\n",
    ] {
        assert_eq!(position(Pool, fen).fen(), "W:WK3,15:B19,20,21", "{fen}");
    }
    assert_eq!(position(Pool, "B:W21-32:B1-12"), Position::start(Pool));
    assert_eq!(position(Pool, "B:WK1-4:B").fen(), "B:WK1,K2,K3,K4:B");
}

#[test]
fn lettered_squares_put_the_first_mover_on_a1() {
    assert_eq!(position(Russian, "W:Wa1,Kc3:Bb8").fen(), "W:WK22,29:B1");
    assert_eq!(position(Pool, "w:wA1,kc3:bb8").fen(), "B:W32:B4,K11");
    assert_eq!(position(Pool, "B:W32:B4,K11").fen_in(Notation::Unified), "W:WKc3,a1:Bb8");
}

#[test]
fn refusals_name_the_cause() {
    for (fen, message) in [
        ("W:W15,15:B1", "square 15 is listed twice"),
        ("W:W15:B15", "square 15 is listed twice"),
        ("W:W33:B1", "square 33 is off the board"),
        ("W:W0:B1", "square 0 is off the board"),
        ("W:W99999999999999999999:B1", "square 99999999999999999999 is off the board"),
        ("W:W21-40:B1", "square 40 is off the board"),
        ("W:Wi9:Bb8", "square i9 is off the board"),
        ("W:Wa2:Bb8", "square a2 is a light square"),
        ("W:W3:B9", "White's man on square 3 is on its own crowning row"),
        ("W:W9:B30", "Black's man on square 30 is on its own crowning row"),
        ("W:Wb8:Bc3", "White's man on square b8 is on its own crowning row"),
        ("W:W32:B1-13", "Black has more than 12 pieces: square 13"),
        ("W:W1 2:B9", "\"1 2\" is not a square"),
        ("W:WK:B9", "\"K\" is not a square"),
        ("W:W-5:B9", "\"-5\" is not a square"),
        ("W:W\u{1b}[2J:B9", "\"\\u{1b}[2J\" is not a square"),
        ("W:W24-21:B9", "the range 24-21 must run"),
        ("W:Wc3:B9", "partly numbers and partly letters"),
        ("X:W15:B9", "the side to move is W or B, not \"X\""),
        ("W:W15:W9", "one list of squares must begin with W"),
        ("W:W15", "a FEN has the side to move"),
        ("", "a FEN has the side to move"),
        (&"W".repeat(1001), "at most 1000 bytes"),
    ] {
        let error = Position::from_fen(Pool, fen).unwrap_err().to_string();
        assert!(error.contains(message), "{fen}: {error}");
    }
}
