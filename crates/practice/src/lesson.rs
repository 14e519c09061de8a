//! Checkers from nothing, and then pool.

use kingme_rules::{Position, Route, Rules};

use crate::attempt::{follow, replay};
use crate::{Attempt, Error, Judgement, Stage};

/// A few steps that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// What pool and Shot Glass share, for somebody who has never played.
    Basics,
    /// Pool, for somebody who knows that.
    Pool,
}

impl Lesson {
    /// Its name for people.
    pub const fn title(self) -> &'static str {
        match self {
            Lesson::Basics => "Checkers from zero",
            Lesson::Pool => "Pool in five minutes",
        }
    }

    /// Its steps, in order.
    pub fn steps(self) -> impl Iterator<Item = &'static Step> {
        Step::ALL.iter().filter(move |step| step.lesson == self)
    }

    const fn rules(self) -> Rules {
        match self {
            Lesson::Basics => Rules::English,
            Lesson::Pool => Rules::Pool,
        }
    }
}

/// One step of a lesson: a rule, and a position in which to use it.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The lesson that it is a step of.
    pub lesson: Lesson,
    /// Its name in addresses, such as `backward-jump`.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// The rule that it teaches.
    pub text: &'static str,
    /// Its position.
    pub fen: &'static str,
    task: &'static str,
    /// Each way to do it, with the opponent's replies.
    solutions: &'static [&'static str],
    /// What to take away from it.
    moral: &'static str,
}

impl Step {
    /// Both lessons, in order.
    pub const ALL: &[Step] = &[
        Step {
            lesson: Lesson::Basics,
            name: "move",
            title: "Move",
            text: "The pieces stay on the dark squares, and move one step forward at a slant. Tap a piece, then tap where it goes.",
            fen: "B:W21-32:B1-12",
            task: "Move any piece in your front row",
            solutions: &["9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"],
            moral: "That is a turn. Then the other side has one",
        },
        Step {
            lesson: Lesson::Basics,
            name: "jump",
            title: "Jump",
            text: "Take a piece by jumping over it, onto the empty square just beyond. Take them all, and you win.",
            fen: "B:W15,30:B3,11",
            task: "Jump over the piece in front of you",
            solutions: &["11x18"],
            moral: "A piece that is jumped leaves the board",
        },
        Step {
            lesson: Lesson::Basics,
            name: "must-jump",
            title: "You must jump",
            text: "If you can jump, you must, and so must your opponent. Try another move first, and see what happens.",
            fen: "B:W14,28,30:B3,10,12",
            task: "Find the jump",
            solutions: &["10x17"],
            moral: "Before you move, check what could jump you",
        },
        Step {
            lesson: Lesson::Basics,
            name: "jump-twice",
            title: "Jump twice",
            text: "If the same piece can jump again, it keeps going. Tap each square that it lands on.",
            fen: "B:W10,19,32:B4,6",
            task: "Take two pieces in one turn",
            solutions: &["6x15x24"],
            moral: "Gaps between your pieces invite a double jump",
        },
        Step {
            lesson: Lesson::Basics,
            name: "crown",
            title: "Get a king",
            text: "A piece that reaches the far row is crowned. A king moves and jumps backward as well as forward.",
            fen: "B:W20,21:B3,26",
            task: "Step onto the far row",
            solutions: &["26-30", "26-31"],
            moral: "You now know how to play checkers",
        },
        Step {
            lesson: Lesson::Pool,
            name: "backward-jump",
            title: "Men jump backward",
            text: "A man still steps forward only, but it captures in all four directions. As in ordinary checkers, if you can capture you must.",
            fen: "W:W15,30:B3,19",
            task: "Take the man behind you",
            solutions: &["15x24"],
            moral: "A man is never safe just because it has got past you",
        },
        Step {
            lesson: Lesson::Pool,
            name: "there-and-back",
            title: "Forward, then back",
            text: "One move can mix forward and backward jumps, and you must go on for as long as you can. Pick each landing square in turn.",
            fen: "W:W27,32:B3,22,23",
            task: "Take two men in one move",
            solutions: &["27x18x25"],
            moral: "Look behind every square that you land on",
        },
        Step {
            lesson: Lesson::Pool,
            name: "flying-king",
            title: "Kings fly",
            text: "A king slides along a diagonal, forward or back, over as many empty squares as it likes. The longest diagonal runs from 29 to 4.",
            fen: "W:WK29,32:B5,12",
            task: "Fly your king to square 4",
            solutions: &["29-4"],
            moral: "A king is worth about three men here",
        },
        Step {
            lesson: Lesson::Pool,
            name: "long-capture",
            title: "Kings capture from afar",
            text: "A king takes a lone piece at any distance, and lands on any empty square beyond it. These captures are compulsory too.",
            fen: "W:WK29,32:B5,15",
            task: "Take the man on 15",
            solutions: &["29x11", "29x8", "29x4"],
            moral: "Here 11, 8 and 4 were all open to you",
        },
        Step {
            lesson: Lesson::Pool,
            name: "landing-square",
            title: "The compulsory landing square",
            text: "If one of the squares beyond lets the king capture again, it must land there. Try stopping on 18 first, and see what happens.",
            fen: "W:WK29,32:B5,19,22",
            task: "Take both 22 and 19",
            solutions: &["29x15x24", "29x15x28"],
            moral: "It had to be 15: that is how a king is lured into a trap",
        },
        Step {
            lesson: Lesson::Pool,
            name: "through-the-king-row",
            title: "Through the king row",
            text: "A man that jumps onto the far row must jump on if it can. It is crowned only if its move ends there.",
            fen: "W:W11,32:B4,6,7",
            task: "Jump into the king row, and out again",
            solutions: &["11x2x9"],
            moral: "It only passed through, so it is still a man",
        },
        Step {
            lesson: Lesson::Pool,
            name: "crowned",
            title: "Crowned at last",
            text: "This time no jump as a man leads out of the king row, so the move ends there. The new king must wait a turn before it flies.",
            fen: "W:W11,32:B7,9",
            task: "Jump into the king row, and stay",
            solutions: &["11x2"],
            moral: "A king now, but too late to take 9 on this move",
        },
        Step {
            lesson: Lesson::Pool,
            name: "first-shot",
            title: "Your first shot",
            text: "Your opponent must capture too, backward as well. Give a man away so that the capture lands where you want it, and take two.",
            fen: "W:W17,21,22,30:B7,12,23",
            task: "Win two men for one",
            solutions: &["22-18 23x14 17x10x3"],
            moral: "That is a shot, and pool is full of them",
        },
    ];

    /// The step with this name.
    pub fn named(name: &str) -> Option<&'static Step> {
        Step::ALL.iter().find(|step| step.name == name)
    }

    /// Plays both sides' moves, and then the opponent's reply if one is due.
    pub fn attempt(&self, moves: &[impl AsRef<str>]) -> Result<Attempt, Error> {
        let start =
            Position::from_fen(self.lesson.rules(), self.fen).expect("a test plays every step");
        let mut line = replay(start, moves)?;
        let routes = |solution: &str| -> Vec<Route> {
            let moves: Vec<&str> = solution.split(' ').collect();
            replay(start, &moves).expect("a test plays every step").routes().into()
        };
        let followed = self.solutions.iter().find_map(|it| follow(&mut line, &routes(it)));
        let judgement = if followed.is_some() { Judgement::Right } else { Judgement::NotAsked };
        let stage = followed.unwrap_or(Stage::Failed);
        let task = if stage == Stage::Solved { self.moral } else { self.task }.into();
        Ok(Attempt {
            line,
            judgement: (!moves.is_empty()).then_some(judgement),
            stage,
            task,
            explanation: None,
        })
    }
}
