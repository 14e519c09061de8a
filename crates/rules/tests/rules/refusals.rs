use kingme_rules::Rules::{Brazilian, English, Pool, Russian};

use crate::position;

#[test]
fn a_refused_move_says_why() {
    for (rules, fen, text, reason) in [
        (Pool, "W:W15:B19", "15-10", "You must capture: 15x24"),
        (Russian, "W:W15:B19", "e5-d6", "You must capture: e5xg3"),
        (Pool, "W:W9,30:B6,18,26", "30-25", "You must capture: 9x2 or 30x23x14"),
        (Pool, "W:W11:B6,7", "11x3x9", "You must capture: 11x2x9"),
        (Pool, "W:W11:B6,7", "11x2", "That jump is not finished: 11x2x9"),
        (
            Pool,
            "W:WK29:B19,22",
            "29x18",
            "The king must land where it can jump again: 29x15x24 or 29x15x28",
        ),
        (Brazilian, "W:W9,30:B6,18,26", "9x2", "You must take the most pieces: 30x23x14"),
        (English, "B:W6,7,14,15:B2", "2x18", "That fits more than one capture: 2x9x18 or 2x11x18"),
        (Pool, "W:W15:B1", "15-19", "Men step forward only"),
        (English, "W:W15:B19", "15x24", "Men jump forward only in this game"),
        (Pool, "W:W15:B1", "15-8", "Men step one square at a time"),
        (English, "W:WK15:B1", "15-24", "Kings step one square at a time in this game"),
        (Pool, "W:W15:B1", "15-14", "Pieces move along the diagonals"),
        (Pool, "W:W15,11:B1", "15-11", "There is a piece on 11"),
        (Pool, "W:WK29,22:B1", "29-15", "The piece on 22 is in the way"),
        (Pool, "W:W15:B1", "15-11-8", "Only a capture goes on after its first hop"),
        (Pool, "W:WK15:B1", "15-8-4", "Only a capture goes on after its first hop"),
        (English, "W:WK15:B1", "15-11-8", "Only a capture goes on after its first hop"),
        (Pool, "W:WK29,K32:B19,22", "32-18", "You must capture: 29x15x24 or 29x15x28"),
        (
            Brazilian,
            "W:W21,28:B8,10,16,17,24",
            "21x14",
            "You must take the most pieces: 28x19x12x3",
        ),
        (Pool, "W:WK15:B1", "15-2", "Pieces move along the diagonals"),
        (Pool, "W:W15:B1", "14-10", "There is no piece on 14"),
        (Pool, "W:W15:B1", "1-5", "The piece on 1 is not yours"),
        (Pool, "W:WK4:B8,11", "4-8", "The game is over: White has no move"),
        (Pool, "W:W15:B1", "15-33", "That is not a move: square 33 is off the board"),
    ] {
        assert_eq!(position(rules, fen).parse_move(text).unwrap_err().to_string(), reason);
    }
}

#[test]
fn text_that_is_no_move_is_quoted_safely() {
    let position = position(Pool, "W:W15:B1");
    let padded = format!("15-11{}", " ".repeat(999));
    for text in
        [&padded, "", "15", "15-", "15-11-", "hello", "15-c3", "é", "\u{1b}[2J", &"1-".repeat(9999)]
    {
        let message = position.parse_move(text).unwrap_err().to_string();
        assert!(message.contains("is not a move: write one like"), "{message}");
        assert!(message.len() < 120 && !message.contains('\u{1b}'), "{message}");
    }
}
