//! The drills. None has more pieces than the tables that a game builds by itself.

use kingme_rules::{Rules, SquareSet};

use crate::{Drill, Goal};

impl Drill {
    /// Every drill, with each rule set's together.
    pub const ALL: &[Drill] = &[
        Drill {
            name: "trap",
            title: "Spring the trap",
            advice: "Your kings are nearly in place. Find the quiet move that leaves the lone \
                     king no safe square, and be ready to give up a king, or even two.",
            rules: Rules::Pool,
            goal: Goal::Win,
            example: "B:WK12:BK1,K15,K22",
            king_squares: SquareSet::ALL,
            difficulty: 3..=4,
        },
        Drill {
            name: "three-kings",
            title: "Three kings against one",
            advice: "Keep a king on the long diagonal, and build a triangle with the other two \
                     that takes the lone king’s lines away. It draws by making 13 moves.",
            rules: Rules::Pool,
            goal: Goal::Win,
            example: "B:WK3:BK2,K7,K13",
            king_squares: SquareSet::ALL,
            difficulty: 8..=12,
        },
        Drill {
            name: "long-diagonal",
            title: "Hold the long diagonal",
            advice: "Three kings cannot force a wary king off the long diagonal. Stay on it, and \
                     before each move look for a king that they could give up to catch you.",
            rules: Rules::Pool,
            goal: Goal::Hold(13),
            example: "B:WK1,K12,K30:BK15",
            king_squares: SquareSet::LONG_DIAGONAL,
            difficulty: 3..=13,
        },
        Drill {
            name: "crown-your-men",
            title: "Crown your men",
            advice: "Two kings do not beat one, so you need all three pieces. Escort both men \
                     home, and see that the long diagonal is yours when the 13 count starts.",
            rules: Rules::Pool,
            goal: Goal::Win,
            example: "B:WK12:B5,9,K29",
            king_squares: SquareSet::ALL,
            difficulty: 14..=24,
        },
        Drill {
            name: "king-against-men",
            title: "A king against two men",
            advice: "One new king would draw. Cut both men off from their king row, then wait \
                     until they have to walk into you.",
            rules: Rules::Pool,
            goal: Goal::Win,
            example: "B:W21,28:BK15",
            king_squares: SquareSet::ALL,
            difficulty: 4..=9,
        },
        Drill {
            name: "two-men-each",
            title: "Two men each",
            advice: "The first king decides most of these. Count the race, and remember that men \
                     jump backward too.",
            rules: Rules::Pool,
            goal: Goal::Win,
            example: "B:W21,28:B10,15",
            king_squares: SquareSet::ALL,
            difficulty: 7..=14,
        },
        Drill {
            name: "the-move",
            title: "Having the move",
            advice: "One king beats another only by pinning it to the edge. Keep it away from the \
                     double corners, where it is safe for ever.",
            rules: Rules::English,
            goal: Goal::Win,
            example: "B:WK29:BK10",
            king_squares: SquareSet::ALL,
            difficulty: 3..=8,
        },
        Drill {
            name: "two-kings",
            title: "Two kings against one",
            advice: "The lone king will run to a double corner. Put one king into the corner to \
                     drive it out, and stand the other where it cuts off the way across.",
            rules: Rules::English,
            goal: Goal::Win,
            example: "B:WK32:BK10,K11",
            king_squares: SquareSet::ALL,
            difficulty: 9..=17,
        },
        Drill {
            name: "king-and-man",
            title: "Two kings against king and man",
            advice: "These are First Position and its relatives. Hem the king in, so that the man \
                     has to move and runs out of moves. Be patient: some take thirty moves.",
            rules: Rules::English,
            goal: Goal::Win,
            example: "B:W21,K5:BK10,K14",
            king_squares: SquareSet::ALL,
            difficulty: 15..=30,
        },
        Drill {
            name: "hold-two-kings",
            title: "Hold out against two kings",
            advice: "Your king and man can draw, but the way is narrow. Look for a safe road to a \
                     second crown, and do not let your king be pinned.",
            rules: Rules::English,
            goal: Goal::Hold(12),
            example: "B:WK10,K11:B13,K28",
            king_squares: SquareSet::ALL,
            difficulty: 3..=6,
        },
    ];
}
