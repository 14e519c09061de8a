//! The rules card. It describes the game as chosen, and says nothing of other ways to play.

use kingme_drinks::Variations;
use kingme_rules::DrawRule;

use crate::canvas::Canvas;
use crate::column::Column;
use crate::font::Font;
use crate::leaf::{self, AREA};
use crate::rect::Rect;
use crate::{Printout, art};

pub(crate) fn draw(printout: &Printout) -> Canvas {
    let palette = printout.palette();
    leaf::draw(printout, "Rules card", ["Shot Glass Checkers", &house_rules(printout)], |canvas| {
        glasses(canvas, printout);
        for (left, sections) in [(0.0, playing(printout)), (98.0, drinking(printout))] {
            let mut column = Column::new(canvas, palette, Rect::new(left, 34.0, 88.0, 143.0), 10.5);
            for (heading, paragraphs) in sections {
                column.heading(heading);
                for paragraph in paragraphs {
                    column.paragraph(&paragraph);
                }
            }
        }

        leaf::panel(canvas, printout, Rect::new(0.0, 180.0, AREA.width, 23.0));
        let middle = AREA.centre().0;
        let (large, small) =
            (Font::Display.at(20.0, palette.accent), Font::Text.at(10.5, palette.ink));
        canvas.centred((middle, 191.0), large, "Any drink can be passed");
        canvas.centred(
            (middle, 197.5),
            small,
            "It costs nothing and needs no reason. Only wins count.",
        );

        canvas.text((0.0, 214.0), Font::Display.at(15.2, palette.accent), "Table tips");
        for (left, (title, tip)) in [0.0, 48.0, 96.0, 144.0].into_iter().zip(tips(printout)) {
            let area = Rect::new(left, 216.0, 42.0, AREA.height - 216.0);
            Column::new(canvas, palette, area, 9.0).paragraph(&format!("*{title}*")).paragraph(tip);
        }
    })
}

fn house_rules(printout: &Printout) -> String {
    let Variations { costly_crown, flying_kings, split_the_rest } = printout.variations;
    let names = [
        (costly_crown, "Costly crown"),
        (flying_kings, "Flying kings"),
        (split_the_rest, "Split the rest"),
        (printout.alcohol_free, "Alcohol-free"),
    ];
    let chosen: Vec<&str> = names.into_iter().filter_map(|(on, name)| on.then_some(name)).collect();
    if chosen.is_empty() {
        "Ordinary English checkers, played with glasses.".into()
    } else {
        format!("House rules: {}", chosen.join(" · "))
    }
}

/// A man of each side, and a king.
fn glasses(canvas: &mut Canvas, printout: &Printout) {
    let palette = printout.palette();
    let (dark, light) = ([palette.black_mat, palette.ink], [palette.gold, palette.ink]);
    let king = if printout.variations.kings_are_full() { 1.0 } else { 0.5 };
    art::glass(canvas, (146.0, 19.0), 14.0, 0.5, dark);
    art::glass(canvas, (162.0, 19.0), 14.0, 0.5, light);
    art::glass(canvas, (178.0, 19.0), 14.0, king, dark);
    art::crown(canvas, (178.0, 5.0), 9.5, palette.gold, palette.ink);
}

type Section = (&'static str, Vec<String>);

fn playing(printout: &Printout) -> [Section; 3] {
    let drinks = if printout.alcohol_free {
        "cola against apple spritzer, orange juice against water, or any such pair"
    } else {
        "dark and light beer, red and white spritzer, or one drink in two kinds of glass"
    };
    let pour = vec![
        format!(
            "Each side has *twelve glasses, half full.* The sides must look different: {drinks}."
        ),
        "Sit with a dark corner on your left, and stand them on the dark squares of your three \
         rows. Toss for the square mats: that side starts."
            .into(),
    ];
    let play = vec![
        "A glass, or man, steps one square diagonally forward, and jumps forward only: over an enemy glass \
         on the next square, to the empty one behind it."
            .into(),
        "*If you can capture, you must,* and a glass that can jump again goes on. You choose \
         among captures."
            .into(),
    ];
    let moves = if printout.variations.flying_kings {
        "*Kings fly* along any diagonal, over empty squares. A king captures a single glass at \
         any distance, and must if it can. It lands on any empty square beyond: one from which it \
         can capture again, if there is one. Jumped glasses block until the turn ends."
    } else {
        "A king steps and jumps like a man, but backward as well as forward."
    };
    let kings = vec!["The far row crowns a man, and the turn ends.".into(), moves.into()];
    [("Pour", pour), ("Move and jump", play), ("Kings", kings)]
}

fn drinking(printout: &Printout) -> [Section; 3] {
    let Variations { flying_kings, split_the_rest, .. } = printout.variations;
    let crown = if printout.variations.kings_are_full() {
        "A new king is *filled to the brim* with its owner’s drink, so losing one costs double."
    } else {
        "A new king is not topped up, so mark it some other way. When you crown one, *your \
         opponent takes two sips* from a side drink of their own."
    };
    let lose = vec![
        "When your glass is captured, *you drink it* and set it beside the board. After a \
         multi-jump they are all due together. Drink first, then play on."
            .into(),
        crown.into(),
    ];
    let (after_loss, after_draw) = if split_the_rest {
        (
            "*The leftovers are shared* in whole glasses, as evenly as they allow, each taking \
             their own color first. The loser has the larger share.",
            "The leftovers are shared then too, the larger share going to the side with more left.",
        )
    } else {
        (
            "*The loser drinks all that is left* on the board, of both colors.",
            "After a draw, nothing more is due.",
        )
    };
    let mut end = vec![
        "You lose if you have no glass left, have no move on your turn, or resign.".into(),
        after_loss.into(),
    ];
    if !printout.alcohol_free {
        end.push(
            "A guest who drinks no alcohol swaps alcoholic leftovers for their own drink.".into(),
        );
    }
    let counts = if flying_kings {
        format!(
            "{} moves each pass with no capture, or a lone king makes {} moves against exactly \
             three kings and no men",
            DrawRule::FortyWithoutCapture.limit(),
            DrawRule::ThirteenCount.limit()
        )
    } else {
        let moves = DrawRule::FortyKingMoves.limit();
        format!("or {moves} moves each pass with no capture and no man moved")
    };
    let draws = vec![
        format!("It is a draw if you both agree, a position stands for the third time, {counts}."),
        after_draw.into(),
    ];
    [("Drink what you lose", lose), ("The end", end), ("Draws", draws)]
}

fn tips(printout: &Printout) -> [(&'static str, &'static str); 4] {
    [
        (
            "Give the glasses room",
            "They crowd a chessboard. Squares of 65 to 70 mm suit them, on cardboard or taped on \
             the table.",
        ),
        ("Pick heavy glasses", "A thick base keeps a glass upright when another jumps over it."),
        (
            "Clear as you go",
            "Take each empty off before the next move, or it will soon be played as a piece.",
        ),
        if printout.alcohol_free {
            ("Keep the jugs near", "Each game starts with six full glasses’ worth of each drink.")
        } else {
            (
                "Keep it to beer",
                "A loser can drink about 12 full glasses. At 44 ml, that is under two US drinks \
                 of beer. With spirits it is over eleven, which is dangerous.",
            )
        },
    ]
}
