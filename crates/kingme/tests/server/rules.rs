//! What the rules page tells a player.

use crate::harness::*;

#[test]
fn the_rules_page_has_every_rule_variation_and_tip() {
    let server = Server::start();
    let page = server.stranger().get("/rules").body;
    for words in [
        "a dark corner on their left",
        "The darker side moves first",
        "If you can capture, you must",
        "Clubs let men jump backward",
        "it need not be the longest",
        "it leaves without a crown",
        "it must use such a square",
        "it means occupied ones",
        "you cannot jump one twice",
        "no move on their turn",
        "A move that wins beats a count",
        "Moving a man does not restart the count",
        "even if it would be taken next",
        "one switch turns both off",
        "carry no federation",
        "twelve glasses, half full",
        "the toss says who starts",
        "Drink first, then play on",
        "filled to the brim",
        "The loser drinks all that is left",
        "on a third repetition",
        "After a draw, nothing more is due",
        "Any drink can be passed",
        "does not undrink a glass",
        "is never given any",
        "Only wins are ranked",
        "your opponent takes two sips",
        "Kings fly as in pool",
        "their own color first",
        "Cola against apple spritzer",
        "about 50 mm across",
        "Squares of 65 to 70 mm",
        "A thick base keeps a glass upright",
        "Take each empty off before the next move",
        "over eleven, which is dangerous",
        "crowned at once",
        "takes the most pieces",
        "have not beaten a lone king in 15 moves",
    ] {
        assert!(page.contains(words), "{words}");
    }
    assert!(server.stranger().get("/").body.contains("keep it to beer or spritzer"));
}
