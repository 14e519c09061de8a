//! A game saved as PDN and restored.

use std::collections::HashSet;
use std::time::Duration;

use kingme_drinks::{Account, Drink, Limit, Pair, Standard, Variations};
use kingme_engine::Level;
use kingme_play::{
    Action, Answer, Command, Draw, DrawMode, Ending, Event, Game, Heading, Kind, Loss, Players,
    Settings, TimeControl,
};
use kingme_rules::{ByColor, ClubRules, Color, MoveText, Rules};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn pick<T: Clone>(rng: &mut Pcg64, choices: &[T]) -> T {
    choices.choose(rng).unwrap().clone()
}

fn random_settings(rng: &mut Pcg64) -> Settings {
    let variations = Variations {
        costly_crown: rng.random(),
        flying_kings: rng.random(),
        split_the_rest: rng.random(),
    };
    let glasses = Kind::ShotGlass { variations, drinks: pick(rng, &Pair::ALL) };
    let checkers = Kind::Checkers(pick(rng, &Rules::ALL));
    let here = Players::Here(ByColor::from_fn(|_| Level::new(rng.random_range(0..12))));
    let timed = Players::Apart(TimeControl::new(300, 5).ok());
    let fens =
        [None, None, Some("W:WK29,K30:BK1,K4"), Some("B:W7,18,19:B11,14,27"), Some("B:W18:B")];
    Settings {
        kind: pick(rng, &[glasses, glasses, checkers]),
        fen: pick(rng, &fens).map(String::from),
        players: pick(
            rng,
            &[
                here,
                here,
                here,
                timed,
                Players::Apart(None),
                Players::Apart(TimeControl::over_days(7).ok()),
            ],
        ),
        club_rules: pick(rng, &[ClubRules::On, ClubRules::Off]),
        draws: pick(rng, &[DrawMode::Automatic, DrawMode::Claimed]),
        seed: rng.random(),
        drinkers: ByColor::default(),
    }
}

fn act_at_random(game: &mut Game, rng: &mut Pcg64) {
    let action = match (rng.random_range(0..400), game.playable_routes().choose(rng)) {
        (0, _) => Action::Resign,
        (1, _) => Action::ClaimAbsence,
        (2, _) => return drop(game.tick(Duration::from_secs(99_999))),
        (3, _) => Action::OfferDraw,
        (4..40, _) => Action::Undo,
        (40..44, _) => {
            let drink = rng.random_bool(0.5).then(|| pick(rng, &Drink::presets()));
            Action::Choose(drink, Limit::new(rng.random_range(0.0..0.5), Standard::Uk).ok())
        }
        (44..100, _) => pick(rng, &[Action::Accept, Action::ClaimDraw]),
        (_, Some(route)) => Action::Move(MoveText::from(route)),
        (_, None) => Action::Drink(pick(rng, &[Answer::Done, Answer::Pass, Answer::PassSome(1)])),
    };
    let _refused = game.apply(&Command { by: pick(rng, &Color::ALL), action }, Duration::ZERO);
}

fn assert_same(game: &Game, back: &Game, text: &str) {
    // A record begins with the drinks and limits that the game has by now.
    let settings =
        |game: &Game| Settings { drinkers: ByColor::default(), ..game.settings().clone() };
    assert_eq!(settings(back), settings(game), "{text}");
    assert_eq!(back.line(), game.line(), "{text}");
    assert_eq!(back.ending(), game.ending(), "{text}");
    let drinks = |game: &Game| {
        let ledger = game.ledger()?;
        Some(Color::ALL.map(|side| {
            let Account { due, drunk, passed } = ledger.account(side);
            let figures = [due, drunk, passed].map(|it| (it.amount, format!("{:.3}", it.grams())));
            (
                figures,
                ledger.card(side),
                ledger.answered(side),
                ledger.drinker(side).limit,
                ledger.own_drink(side),
            )
        }))
    };
    assert_eq!(drinks(back), drinks(game), "{text}");
}

fn restore(text: &str) -> (Game, Heading) {
    Game::from_pdn(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text}"))
}

#[test]
fn random_games_with_undos_come_back_whole() {
    let mut rng = Pcg64::seed_from_u64(7);
    let mut seen = HashSet::new();
    for _ in 0..300 {
        let mut game = Game::new(random_settings(&mut rng)).unwrap();
        for _ in 0..400 {
            let version = game.version();
            act_at_random(&mut game, &mut rng);
            if game.version() > version && (game.ending().is_some() || rng.random_ratio(1, 20)) {
                let text = game.to_pdn(&Heading::default());
                let (back, heading) = restore(&text);
                assert_same(&game, &back, &text);
                assert_eq!(heading, Heading::default());
                seen.extend(
                    text.lines().filter(|row| row.starts_with("[Kingme")).map(String::from),
                );
            }
        }
    }
    for wanted in [
        "defeat",
        "resignation",
        "\"time",
        "\"left",
        "agreement",
        "draw-rule",
        "Undone",
        "pass, White",
    ] {
        assert!(seen.iter().any(|tag| tag.contains(wanted)), "no game had {wanted}");
    }
}

#[test]
fn the_stored_format_stays_as_it_is() {
    let variations = Variations { costly_crown: true, ..Variations::default() };
    let mut game = Game::new(Settings {
        kind: Kind::ShotGlass { variations, drinks: Pair::Beer },
        players: Players::Here(ByColor { black: None, white: Level::new(3) }),
        seed: 42,
        ..Settings::default()
    })
    .unwrap();
    let moved = |text: &str| Event::Moved(text.parse().unwrap());
    for event in [
        moved("11-15"),
        moved("22-18"),
        moved("15x22"),
        Event::Answered(Color::White, Answer::Done),
        Event::WentBackTo(2),
        moved("15x22"),
        Event::Answered(Color::White, Answer::Done),
        moved("25x18"),
        Event::Answered(Color::Black, Answer::Pass),
        Event::Resigned(Color::Black),
        Event::Answered(Color::Black, Answer::Pass),
    ] {
        game.replay(&event, Duration::ZERO).unwrap();
    }
    let names = ByColor { black: "Zoë".parse().ok(), white: None };
    let heading = Heading { names, date: Some((2026, 3, 9)) };
    let text = r#"[Event "Shot Glass Checkers"]
[Date "2026.03.09"]
[White "kingme level 3"]
[Black "Zoë"]
[Result "0-1"]
[GameType "21"]
[KingmeShotGlass "beer"]
[KingmeVariations "costly-crown"]
[KingmeWhiteLevel "3"]
[KingmeDraws "automatic"]
[KingmeSeed "42"]
[KingmeEnding "resignation"]
[KingmeLastRound "Black pass"]
[KingmeWhiteUndone "1 halves, 0 sips"]

1. 11-15 22-18 2. 15x22 {[%drink done]} 2... 25x18 {[%drink pass]} 0-1
"#;
    assert_eq!(game.to_pdn(&heading), text);
    for text in [text, &text.replace('-', "–").replace(' ', "\r\n")] {
        let (back, back_heading) = restore(text);
        assert_same(&game, &back, text);
        assert_eq!(back_heading, heading);
    }
}

#[test]
fn another_programs_record_is_a_game_of_two_people() {
    let (game, heading) = restore("[White \"Al\"][Date \"1841-??-??\"] 1. 11-15 22-18 1-0");
    assert_eq!(game.settings(), &Settings::default());
    assert_eq!(game.ending(), Some(Ending::Lost(Color::White, Loss::Resigned)));
    assert_eq!((heading.names.white.unwrap().as_str(), heading.date), ("Al", None));
    assert_eq!(restore("11-15 1/2-1/2").0.ending(), Some(Ending::Drawn(Draw::Agreed)));
}

#[test]
fn a_record_that_plays_through_a_draw_has_claimed_draws() {
    let text = format!("[FEN \"B:WK32:BK1\"] {} *", "1-5 32-28 5-1 28-32 ".repeat(3));
    let (game, _) = restore(&text);
    assert_eq!((game.settings().draws, game.plies()), (DrawMode::Claimed, 12));
    let error =
        Game::from_pdn(format!("[KingmeDraws \"automatic\"]{text}").as_bytes()).unwrap_err();
    assert!(
        error.to_string().contains("go on after the game has ended, with move 5. 1-5"),
        "{error}"
    );
}

#[test]
fn a_record_that_contradicts_itself_is_refused() {
    let glasses = "[GameType \"21\"][KingmeShotGlass \"beer\"]";
    for (text, message) in [
        ("[FEN \"W:W15:B19\"] 15x24 1-0", "White wins: Black had no pieces left"),
        ("\n[KingmeWhiteLevel \"9\"] *", "line 2, column 1: the tag KingmeWhiteLevel is \"9\""),
        ("[KingmeSead \"1\"] *", "no such tag"),
        ("[KingmeShotGlass \"beer\"] *", "in an English game"),
        ("[KingmeVariations \"costly-crown\"] *", "given with KingmeShotGlass"),
        ("[KingmeEnding \"time\"] 11-15 0-1", "a reason that fits"),
        ("[KingmeEnding \"resignation\"] 11-15 *", "a reason that fits"),
        ("[KingmeApart \"untimed\"][KingmeBlackLevel \"1\"] *", "where the computer plays"),
        ("[Black \"\u{1b}[2J\"] *", "visible text"),
        (&format!("{glasses} 11-15 {{[%drink done]}} *"), "drink note after move 1. 11-15"),
        (&format!("{glasses}[KingmeLastRound \"Black done\"] *"), "drinks that are due"),
    ] {
        let error = Game::from_pdn(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}
