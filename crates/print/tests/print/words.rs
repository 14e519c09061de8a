//! What the pages say.

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::content::ops::TypedInstruction;
use kingme_drinks::Variations;
use kingme_print::{Paper, Printout};

/// Each page's text, with one space between words.
fn pages(printout: &Printout) -> Vec<String> {
    let pdf = Pdf::new(printout.pdf()).unwrap();
    let pages = pdf.pages().iter().map(|page| {
        let (mut text, mut operations) = (String::new(), page.typed_operations());
        while let Some(operation) = operations.next() {
            if let TypedInstruction::ShowText(shown) = operation {
                text.extend(shown.0.as_bytes().iter().copied().map(char::from).chain([' ']));
            }
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    });
    pages.collect()
}

/// A column that runs out of room fails an assertion of its own, so this checks the fit too.
#[test]
fn the_card_has_the_chosen_rules_and_no_others() {
    for mix in 0..16 {
        let [costly_crown, flying_kings, split_the_rest, alcohol_free] =
            [1, 2, 4, 8].map(|bit| mix & bit != 0);
        let variations = Variations { costly_crown, flying_kings, split_the_rest };
        let card = &pages(&Printout { variations, alcohol_free, ..Printout::default() })[1];
        for (chosen, name, with, without) in [
            (costly_crown, "Costly crown", "two sips", "filled to the brim"),
            (flying_kings, "Flying kings", "13 moves", "no man moved"),
            (split_the_rest, "Split the rest", "leftovers are shared", "drinks all that is left"),
            (alcohol_free, "Alcohol-free", "cola", "beer"),
        ] {
            let found = [name, with, without].map(|words| card.contains(words));
            assert_eq!(found, [chosen, chosen, !chosen], "{name}: {card}");
        }
        for words in [
            "twelve glasses, half full",
            "dark corner on your left",
            "jumps forward only",
            "If you can capture, you must",
            "Drink first, then play on",
            "stands for the third time",
            "Any drink can be passed",
            "Only wins count",
            "Squares of 65 to 70 mm",
            "A thick base",
            "Take each empty off",
        ] {
            assert!(card.contains(words), "{words}: {card}");
        }
        for words in ["which is dangerous", "drinks no alcohol"] {
            assert_eq!(card.contains(words), !alcohol_free, "{words}: {card}");
        }
    }
}

#[test]
fn each_sheet_names_its_neighbours_and_numbers_its_squares() {
    let pages = pages(&Printout::default());
    let expected = [
        "kingme 1 5 6 9 13 14 Do not cut. Glue B1 here Do not cut. Glue A2 here Sheet A1",
        "2 7 10 15 Cut here, and lay on A1 Do not cut. Glue B2 here Do not cut. Glue A3 here Sheet A2",
        "3 4 8 11 12 16 Cut here, and lay on A2 Do not cut. Glue B3 here Sheet A3",
        "17 21 22 25 29 30 Cut here, and lay on A1 Do not cut. Glue B2 here Sheet B1",
        "18 23 26 31 Cut here, and lay on A2 Cut here, and lay on B1 Do not cut. Glue B3 here Sheet B2",
        "19 20 24 27 28 32 kingme Cut here, and lay on A3 Cut here, and lay on B2 Sheet B3",
    ];
    let caption = "65 mm squares Print at 100%. This bar is 100 mm:";
    assert_eq!(pages[2..], expected.map(|sheet| format!("{sheet} {caption}")));
}

#[test]
fn the_guide_gives_the_measurements_for_tape() {
    let square = "63.5".parse().unwrap();
    let guide = &pages(&Printout { square, paper: Paper::Letter, ..Printout::default() })[0];
    for words in [
        "on 6 sheets of US Letter",
        "sides of 508 mm (20 in)",
        "diagonals measure 718.4 mm (28 5/16 in)",
        "9.2 m of tape",
        "0 0 63.5 2 1/2 127 5 190.5 7 1/2 254 10 317.5 12 1/2 381 15 444.5 17 1/2 508 20",
    ] {
        assert!(guide.contains(words), "{words}: {guide}");
    }
}

#[test]
fn a_board_of_one_sheet_needs_no_glue() {
    let pages = pages(&Printout { square: "20".parse().unwrap(), ..Printout::default() });
    assert_eq!(pages.len(), 3);
    assert!(pages.iter().all(|page| !page.contains("Glue") && !page.contains("Cut")));
}

#[test]
fn the_reader_is_asked_not_to_scale() {
    assert!(String::from_utf8_lossy(&Printout::default().pdf()).contains("/PrintScaling /None"));
}
