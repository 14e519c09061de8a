use kingme_drinks::{Pair, Variations};
use kingme_engine::Level;
use kingme_play::{DrawMode, Game, Heading, Kind, Players, Settings};
use kingme_rules::{ByColor, Rules, Square};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use ratatui::style::Color;

use super::{App, Colors};
use crate::Sitting;

/// The app on a terminal that can be read. Everything done to it is followed by a drawing.
struct Screen {
    app: App,
    terminal: Terminal<TestBackend>,
}

impl Screen {
    fn new(settings: Settings) -> Screen {
        let app =
            App::new(Sitting::new(Game::new(settings).unwrap(), Heading::default()), Colors::On);
        let mut screen = Screen { app, terminal: Terminal::new(TestBackend::new(80, 24)).unwrap() };
        screen.resize(80, 24);
        screen
    }

    fn at(rules: Rules, fen: &str) -> Screen {
        Screen::new(Settings {
            kind: Kind::Checkers(rules),
            fen: Some(fen.into()),
            ..Settings::default()
        })
    }

    fn send(&mut self, event: &Event) -> &mut Screen {
        self.app.handle(event);
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Screen {
        self.terminal.backend_mut().resize(width, height);
        self.send(&Event::Resize(width, height))
    }

    fn key(&mut self, key: KeyCode) -> &mut Screen {
        self.send(&Event::Key(key.into()))
    }

    fn keys(&mut self, keys: &str) -> &mut Screen {
        keys.chars().fold(self, |screen, c| {
            screen.key(if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) })
        })
    }

    fn mouse(&mut self, kind: MouseEventKind, Position { x, y }: Position) -> &mut Screen {
        self.send(&Event::Mouse(MouseEvent {
            kind,
            column: x,
            row: y,
            modifiers: KeyModifiers::NONE,
        }))
    }

    fn drag(&mut self, from: Position, to: Position) -> &mut Screen {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from)
            .mouse(MouseEventKind::Up(MouseButton::Left), to)
    }

    fn click(&mut self, squares: &[u8]) -> &mut Screen {
        squares.iter().fold(self, |screen, &number| {
            let at = screen.cells(number)[0];
            screen.drag(at, at)
        })
    }

    fn click_text(&mut self, text: &str) -> &mut Screen {
        let rows = self.rows();
        let (row, y) = rows.iter().zip(0..).find(|(row, _)| row.contains(text)).unwrap();
        let at = Position::new(row[..row.find(text).unwrap()].chars().count() as u16, y);
        self.drag(at, at)
    }

    fn think(&mut self) -> &mut Screen {
        self.app.start_thinking();
        self.app.finish_thinking().unwrap();
        self.send(&Event::FocusGained)
    }

    fn cells(&self, number: u8) -> Vec<Position> {
        let all = self.terminal.backend().buffer().area.positions();
        all.filter(|&at| self.app.targets.square_at(at) == Square::new(number)).collect()
    }

    fn square(&self, number: u8) -> String {
        self.cells(number)
            .into_iter()
            .map(|at| self.terminal.backend().buffer()[at].symbol())
            .collect()
    }

    fn marked(&self, mark: &str) -> Vec<u8> {
        (1..=32).filter(|&number| self.square(number).contains(mark)).collect()
    }

    fn rows(&self) -> Vec<String> {
        let buffer = self.terminal.backend().buffer();
        buffer
            .area
            .rows()
            .map(|row| row.positions().map(|at| buffer[at].symbol()).collect())
            .collect()
    }

    /// Looks beside the board, whatever the line breaks there.
    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Screen {
        let board_end = (1..=32).flat_map(|number| self.cells(number)).map(|at| at.x + 1).max();
        let skip = usize::from(board_end.unwrap_or(0));
        let beside: String =
            self.rows().iter().flat_map(|row| row.chars().skip(skip).chain([' '])).collect();
        let words = beside.replace('┃', " ").split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(text), "no \"{text}\" in\n{}", self.rows().join("\n"));
        self
    }

    fn moves(&self) -> Vec<String> {
        self.app.sitting.game().line().routes().iter().map(ToString::to_string).collect()
    }
}

fn shot_glass(variations: Variations, fen: Option<&str>) -> Settings {
    let kind = Kind::ShotGlass { variations, drinks: Pair::Beer };
    Settings { kind, fen: fen.map(String::from), ..Settings::default() }
}

fn against_the_computer() -> Settings {
    Settings {
        players: Players::Here(ByColor { black: None, white: Level::new(1) }),
        ..Settings::default()
    }
}

#[test]
fn movable_pieces_destinations_and_the_last_move_are_marked() {
    let mut screen = Screen::new(Settings::default());
    assert_eq!(screen.marked("*"), [9, 10, 11, 12]);
    assert_eq!(screen.marked("()"), Vec::from_iter(1..=12));
    assert_eq!(screen.click(&[11]).marked("<>"), [15, 16]);
    assert_eq!(screen.click(&[12]).marked("<>"), [16]);
    assert_eq!(screen.click(&[16]).says("1. 12-16").says("White to move").marked("~"), [12, 16]);
}

#[test]
fn a_move_is_made_by_cursor_by_typing_or_by_dragging() {
    let mut screen = Screen::new(Settings::default());
    screen.keys("\n").key(KeyCode::Up).keys(" ");
    screen.keys("24-29").key(KeyCode::Backspace).keys("0\n");
    let (from, to) = (screen.cells(8)[0], screen.cells(11)[0]);
    screen.drag(from, to);
    screen.keys("28\n").key(KeyCode::Tab).keys("\n").keys("g3-h4\n");
    assert_eq!(screen.moves(), ["11-15", "24-20", "8-11", "28-24", "9-13"]);
}

#[test]
fn turning_the_board_turns_the_arrows_too() {
    let mut screen = Screen::new(Settings::default());
    assert!(screen.cells(1)[0].y > screen.cells(32)[0].y);
    assert_eq!(screen.key(KeyCode::Right).marked("["), [10]);
    assert_eq!(screen.keys("t").key(KeyCode::Right).key(KeyCode::Up).marked("["), [7]);
    assert!(screen.cells(1)[0].y < screen.cells(32)[0].y);
    assert!(screen.square(17).contains("17") && !screen.keys("n").square(17).contains("17"));
}

#[test]
fn an_ambiguous_end_square_is_never_guessed() {
    let mut screen = Screen::at(Rules::English, "B:W6,7,14,15:B2");
    screen.click(&[2, 18]).says("That fits more than one capture: 2x9x18 or 2x11x18");
    assert_eq!(screen.click(&[11]).marked("><"), [7]);
    assert_eq!(screen.marked("()"), [11]);
    assert_eq!(screen.key(KeyCode::Esc).marked("()"), [2]);
    assert!(screen.moves().is_empty());
    assert_eq!(screen.click(&[2, 9, 18]).moves(), ["2x9x18"]);
}

#[test]
fn a_unique_end_square_is_enough_and_a_route_is_kept_as_taken() {
    assert_eq!(Screen::at(Rules::Pool, "W:WK29:B19,22").click(&[29, 28]).moves(), ["29x15x28"]);
    let mut round = Screen::at(Rules::Pool, "W:W22:B9,10,17,18");
    assert!(round.click(&[22, 22]).moves().is_empty());
    assert_eq!(round.click(&[22, 15, 6, 13, 22]).moves(), ["22x15x6x13x22"]);
    assert_eq!(round.keys("u").click(&[22, 13, 6, 15, 22]).moves(), ["22x13x6x15x22"]);
}

#[test]
fn a_flying_king_may_land_anywhere_between_two_pieces() {
    let mut screen = Screen::at(Rules::Pool, "W:WK29:B11,25");
    assert_eq!(screen.click(&[29]).marked("<>"), [15, 18, 22]);
    assert_eq!(screen.click(&[15, 4]).moves(), ["29x22x4"]);
}

#[test]
fn refusals_are_in_a_players_words() {
    let mut screen = Screen::new(Settings::default());
    screen.click(&[1]).says("The piece on 1 cannot move").click(&[22]).says("is not yours");
    screen
        .click(&[11, 20])
        .says("Men step one square at a time")
        .keys("banana\n")
        .says("is not a move");
    screen.keys("11-15\n22-18\n").click(&[9]).says("You must capture: 15x22");
}

#[test]
fn the_computer_replies_and_undo_takes_back_both_moves() {
    let mut screen = Screen::new(against_the_computer());
    screen.keys("11-15\n").says("White is thinking").click(&[22]).says("It is not your turn");
    assert_eq!(screen.think().says("White plays").moves().len(), 2);
    assert!(screen.keys("u").moves().is_empty());
}

#[test]
fn a_reply_to_a_move_since_taken_back_is_dropped() {
    let mut screen = Screen::new(against_the_computer());
    screen.keys("11-15\n").app.start_thinking();
    assert!(screen.keys("u").think().says("Taken back").moves().is_empty());
}

#[test]
fn a_hint_is_shown_and_not_played() {
    let mut screen = Screen::at(Rules::Pool, "W:W15:B1,19");
    assert_eq!(screen.keys("i").think().says("Hint: 15x24").marked("?"), [15, 24]);
    assert!(screen.moves().is_empty());
}

#[test]
fn resigning_drawing_and_quitting_ask_first() {
    let mut screen = Screen::new(Settings::default());
    screen.keys("o").says("Does White agree?").keys("n").says("White declines");
    assert!(!screen.keys("11-15\nq").says("not saved").keys("n").app.leaving);
    screen.keys("rn").says("White to move").keys("ry").says("Black wins: White resigned");
    assert!(screen.keys("q").app.leaving);
    Screen::new(Settings::default()).keys("oy").says("Draw: both players agreed");
    let interrupt = Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
    assert!(Screen::new(Settings::default()).keys("11-15\n").send(&interrupt).app.leaving);
}

#[test]
fn a_draw_is_counted_and_claimed() {
    let fen = Some("B:WK32:BK4".into());
    let mut screen = Screen::new(Settings { fen, draws: DrawMode::Claimed, ..Settings::default() });
    let round = "4-8\n32-28\n8-4\n28-32\n";
    screen.keys(round).says("stood 2 of 3 times").keys(round).says("A draw may be claimed");
    screen.keys("o").says("Draw: the same position stood three times");
}

#[test]
fn the_card_takes_done_or_pass_and_the_tally_keeps_them_apart() {
    let mut screen = Screen::new(shot_glass(Variations::default(), None));
    screen.says("A loser drinks about 11½ glasses");
    screen.keys("11-15\n22-18\n15x22\n").says("White drinks 1 half glass of light beer");
    screen.click(&[25]).says("Drink or pass first").click_text("Done").says("White ½ ½ 0");
    screen.keys("25x18\np").says("Black ½ 0 ½").keys("ry").says("White wins: Black resigned");
    screen.says("11 half glasses of dark beer 11 half glasses of light beer").keys("\n");
    screen.says("Final reckoning").says("Black 11½ 11 ½");
}

#[test]
fn without_colour_the_four_pieces_still_differ() {
    let mut screen = Screen::at(Rules::Pool, "B:W21,K22:B1,K2");
    screen.app.colors = Colors::Off;
    screen.click(&[1]).click(&[32]);
    assert_eq!(
        ["bb", "BK", "ww", "WK"].map(|letters| screen.marked(letters)),
        [[1], [2], [21], [22]]
    );
    let cells = &screen.terminal.backend().buffer().content;
    assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
}

#[test]
fn the_board_grows_and_a_small_window_is_told_so() {
    let mut screen = Screen::new(Settings::default());
    assert_eq!(screen.cells(1).len(), 6 * 3);
    assert_eq!(screen.resize(140, 40).cells(1).len(), 10 * 5);
    assert_eq!(screen.resize(64, 20).cells(1).len(), 4 * 2);
    screen.resize(40, 10).says("too small: kingme needs 64x20 and has 40x10");
}

#[test]
fn no_input_at_any_size_breaks_the_screen() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(3);
    let all = Variations { costly_crown: true, flying_kings: true, split_the_rest: true };
    for colors in [Colors::On, Colors::Off].repeat(3) {
        let mut screen =
            Screen::new(shot_glass(all, Some("B:WK5,K6,7,18,19,K26,27:BK1,11,14,K21,K29,23")));
        screen.app.colors = colors;
        for _ in 0..300 {
            let routes = screen.app.sitting.game().playable_routes();
            let at = Position::new(rng.random_range(0..90), rng.random_range(0..30));
            match (rng.random_range(0..8), routes.choose(&mut rng)) {
                (0, _) => screen.resize(rng.random_range(0..130), rng.random_range(0..45)),
                (1, _) => screen.resize(64, 20).drag(at, at),
                (2 | 3, Some(route)) => screen.key(KeyCode::Esc).keys(&format!("{route}\n")),
                _ => screen.keys(
                    ["\n", "p", "u", "t", "o", "n", "r", "?", "1界\u{1b}"]
                        .choose(&mut rng)
                        .unwrap(),
                ),
            };
            assert!(!screen.rows().concat().contains(char::is_control));
        }
    }
}

#[test]
fn a_multi_jump_is_dragged_hop_by_hop() {
    let mut screen = Screen::at(Rules::English, "B:W6,7,14,15,32:B2");
    for (from, to) in [(2, 9), (9, 18)] {
        let (from, to) = (screen.cells(from)[0], screen.cells(to)[0]);
        screen.drag(from, to);
    }
    screen.says("2x9x18");
}

#[test]
fn a_stray_key_offers_the_computer_no_draw() {
    let players = Players::Here(ByColor { black: None, white: Some(Level::default()) });
    let fen = Some("B:W32:B1,2,3".into());
    let mut screen = Screen::new(Settings { players, fen, ..Settings::default() });
    assert_eq!(screen.keys("o").says("A draw?").keys("n").app.sitting.game().offer(), None);
    screen.keys("oy").think().says("both players agreed");
}

#[test]
fn a_toss_is_announced() {
    let sitting = Sitting::new(Game::new(against_the_computer()).unwrap(), Heading::default());
    let mut screen = Screen::new(Settings::default());
    screen.app = App::new(sitting.after_a_toss(), Colors::On);
    screen.resize(80, 24).says("The toss: you start");
}

#[test]
fn some_of_a_cards_glasses_can_be_passed() {
    let mut screen = Screen::new(shot_glass(Variations::default(), Some("B:W14,K23,29:B9")));
    screen.keys("9x18x27\n").says("2 glasses, one of them full:");
    screen.keys("+++-").says("Passing the last 1");
    screen.keys("\n").says("White passes 1, and has drunk the rest");
}
