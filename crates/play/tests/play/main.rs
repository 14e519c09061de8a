//! The game state machine, through its public commands.

mod challenge;
mod clocks;
mod computer;
mod drinks;
mod names;
mod offers;
mod random;
mod staleness;
mod turns;
mod undo;

use std::time::Duration;

use kingme_drinks::{Amount, Pair, Variations};
use kingme_engine::Level;
use kingme_play::{Action, Command, DrawMode, Event, Game, Kind, Players, Refusal, Settings};
use kingme_rules::{ByColor, Color, Rules};

const HERE: Players = Players::Here(ByColor { black: None, white: None });
const APART: Players = Players::Apart(None);

/// After 1-5 18-15, Black must take two men with 10x19x28, and the game goes on with 29-25.
const DOUBLE_JUMP: &str = "B:W18,24,29:B1,10";
/// Black wins with 14x23.
const LAST_MAN: &str = "B:W18:B14";
/// From two lone kings, these moves bring the start round for the third time.
const SHUFFLE: &str = "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32";

fn computer_as(color: Color) -> Players {
    Players::Here(ByColor::from_fn(|side| (side == color).then_some(Level::ALL[4])))
}

fn pool(players: Players) -> Game {
    Game::new(Settings { players, ..Settings::default() }).unwrap()
}

fn pool_from(fen: &str, players: Players) -> Game {
    Game::new(Settings { players, fen: Some(fen.into()), ..Settings::default() }).unwrap()
}

fn shot_glass(fen: &str, players: Players, variations: Variations) -> Game {
    let kind = Kind::ShotGlass { variations, drinks: Pair::Beer };
    Game::new(Settings { kind, players, fen: Some(fen.into()), ..Settings::default() }).unwrap()
}

fn lone_kings(players: Players, draws: DrawMode) -> Game {
    let (kind, fen) = (Kind::Checkers(Rules::English), Some("B:WK32:BK1".into()));
    Game::new(Settings { kind, fen, players, draws, ..Settings::default() }).unwrap()
}

fn waiting(game: &Game, side: Color) -> Amount {
    game.ledger().unwrap().card(side).iter().map(|pour| pour.size.amount()).sum()
}

fn route(text: &str) -> Action {
    Action::Move(text.parse().unwrap())
}

fn act_at(game: &mut Game, second: u64, by: Color, action: Action) -> Result<Event, Refusal> {
    game.apply(&Command { by, action }, Duration::from_secs(second))
}

fn act(game: &mut Game, by: Color, action: Action) -> Result<Event, Refusal> {
    act_at(game, 0, by, action)
}

#[track_caller]
fn play_at(game: &mut Game, second: u64, moves: &str) {
    for text in moves.split(' ') {
        act_at(game, second, game.position().turn(), route(text)).expect(text);
    }
}

#[track_caller]
fn play(game: &mut Game, moves: &str) {
    play_at(game, 0, moves);
}
