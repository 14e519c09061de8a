//! The game for scripts: one move or word per line in, plain text out.

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::AtomicBool;

use kingme_play::{Answer, Command};
use kingme_rules::{Color, Piece, Position, Square};

use crate::request::{Request, drinker, person};
use crate::{Error, Sitting, wording};

const LONGEST_LINE: usize = 1000;
const HELP: &str = "Write a move, such as 11-15, 15x24 or c3-d4, or one of: \
    undo, hint, resign, draw, accept, decline, done, pass, pass N, board, moves, help, quit";

/// Plays until the input ends or says `quit`, and returns how many lines were refused. Each of those
/// is reported to `errors` with its reason.
pub fn plain(
    sitting: Sitting,
    mut input: impl BufRead,
    mut output: impl Write,
    mut errors: impl Write,
) -> Result<usize, Error> {
    let first_version = sitting.game().version();
    let mut play = Plain { sitting, first_version, output: &mut output, errors: &mut errors };
    let (mut number, mut refused) = (0, 0);
    play.introduce()?;
    play.let_computer_act()?;
    while person(play.sitting.game()).is_some()
        && let Some(line) = read_line(&mut input)?
    {
        number += 1;
        match line.and_then(|line| play.obey(&line)) {
            Ok(()) => play.let_computer_act()?,
            Err(Stop::Quit) => break,
            Err(Stop::Failed(error)) => return Err(error),
            Err(Stop::Refused(reason)) => {
                refused += 1;
                // Nobody may be reading the errors, and that is no reason to stop playing.
                let _ = writeln!(play.errors, "line {number}: {reason}");
            }
        }
    }
    play.show()?;
    Ok(refused)
}

struct Plain<'a> {
    sitting: Sitting,
    first_version: usize,
    output: &'a mut dyn Write,
    errors: &'a mut dyn Write,
}

/// Why a line was not carried out.
enum Stop {
    Quit,
    Refused(String),
    Failed(Error),
}

fn refuse(reason: impl std::fmt::Display) -> Stop {
    Stop::Refused(reason.to_string())
}

impl Plain<'_> {
    fn obey(&mut self, line: &str) -> Result<(), Stop> {
        let game = self.sitting.game();
        let said = match line.to_lowercase().as_str() {
            "" => Ok(()),
            "quit" | "exit" => return Err(Stop::Quit),
            "help" => self.say([HELP.into()]),
            "board" => self.show(),
            "moves" => {
                let routes = game.ending().map_or(game.position().routes(), |_| Vec::new());
                let rules = game.position().rules();
                self.say([routes
                    .iter()
                    .map(|route| rules.write(route))
                    .collect::<Vec<_>>()
                    .join(" ")])
            }
            "hint" => {
                let route = game.hint(self.sitting.tablebases(), &AtomicBool::new(false));
                let route = route.ok_or_else(|| refuse(wording::why_no_hint(game)))?;
                self.say([wording::hint(game, &route)])
            }
            _ => return self.request(line.parse().map_err(refuse)?),
        };
        said.map_err(Stop::Failed)
    }

    fn request(&mut self, request: Request) -> Result<(), Stop> {
        let game = self.sitting.game();
        if matches!(request, Request::Drink(_)) && self.was_answered_unasked() {
            return Ok(());
        }
        // Playing on says that the drink was taken. A move that is refused says nothing.
        if let Request::Move(text) = &request
            && game.ending().is_none()
            && drinker(game).is_some()
        {
            game.position().resolve(text).map_err(refuse)?;
            self.request(Request::Drink(Answer::Done))?;
        }
        let command = request.command(self.sitting.game()).map_err(refuse)?;
        self.carry_out(&command).map_err(Stop::Failed)?.map_err(refuse)
    }

    /// A script may answer a drink that was not served again, since it was answered before an undo. A resumed
    /// record does not say whether its last drink was such a one.
    fn was_answered_unasked(&self) -> bool {
        let game = self.sitting.game();
        let Some(ledger) = game.ledger().filter(|_| drinker(game).is_none()) else { return false };
        let is_just_resumed = game.version() == self.first_version;
        Color::ALL.into_iter().any(|side| {
            ledger.just_recalled(side).is_some()
                || (is_just_resumed
                    && ledger.has_answered_since(side, ledger.steps().saturating_sub(1)))
        })
    }

    fn let_computer_act(&mut self) -> Result<(), Error> {
        while let Some(command) =
            self.sitting.game().computer_command(self.sitting.tablebases(), &AtomicBool::new(false))
        {
            self.carry_out(&command)?.map_err(Error::Computer)?;
        }
        Ok(())
    }

    fn carry_out(&mut self, command: &Command) -> Result<Result<(), kingme_play::Refusal>, Error> {
        let before = self.situation();
        let told = match self.sitting.apply(command) {
            Ok(told) => told,
            Err(refusal) => return Ok(Err(refusal)),
        };
        if let Some(note) = self.sitting.save()? {
            let _ = writeln!(self.errors, "{note}");
        }
        let news = self.situation().into_iter().filter(|line| !before.contains(line));
        self.say([told].into_iter().chain(news)).map(Ok)
    }

    /// What players should know before they go on: the result, the draw counts, the drinks that wait.
    fn situation(&self) -> Vec<String> {
        let (sitting, game) = (&self.sitting, self.sitting.game());
        let drinks = game.drinks_waiting().map(|side| {
            format!("For {} to drink: {}", sitting.name(side), sitting.serving(side).join(", "))
        });
        game.ending()
            .map(|_| sitting.standing())
            .into_iter()
            .chain(sitting.counts())
            .chain(drinks)
            .collect()
    }

    fn introduce(&mut self) -> Result<(), Error> {
        let game = self.sitting.game();
        let (kind, players) = (game.settings().kind, game.settings().players);
        let title = [kind.title()].into_iter().chain(kind.variations()).collect::<Vec<_>>();
        let mut lines = vec![title.join(", ")];
        lines.extend(game.opening().map(String::from));
        lines.extend(Color::ALL.map(|color| format!("{color}: {}", wording::player(game, color))));
        if Color::ALL.into_iter().any(|color| players.computer(color).is_some()) {
            lines.push(format!("Seed: {}", game.settings().seed));
        }
        lines.extend(game.forecast());
        lines.extend(self.situation());
        self.say(lines)
    }

    fn show(&mut self) -> Result<(), Error> {
        let position = self.sitting.game().position();
        let mut lines = diagram(position);
        lines.extend([format!("FEN: {}", position.fen()), self.sitting.standing()]);
        lines.extend(self.sitting.tally());
        self.say(lines)
    }

    fn say(&mut self, lines: impl IntoIterator<Item = String>) -> Result<(), Error> {
        for line in lines {
            writeln!(self.output, "{line}")?;
        }
        Ok(self.output.flush()?)
    }
}

/// The pieces, with capitals for kings, and beside them the squares' names.
fn diagram(position: &Position) -> Vec<String> {
    let piece = |square| match position.piece_at(square) {
        None => ".",
        Some(Piece { color: Color::Black, king }) => ["b", "B"][usize::from(king)],
        Some(Piece { color: Color::White, king }) => ["w", "W"][usize::from(king)],
    };
    let row = |row| {
        let squares = || (0..8).map(move |column| Square::at(row, column));
        let name = |square| position.rules().notation().name(square);
        let pieces = squares().map(|square| format!("{:>2}", square.map_or("", piece)));
        let names = squares().map(|square| format!("{:>2}", square.map(name).unwrap_or_default()));
        pieces.chain(["    ".into()]).chain(names).collect::<String>().trim_end().to_owned()
    };
    (0..8).map(row).collect()
}

/// The next line, trimmed. No more than [`LONGEST_LINE`] of it is ever held.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Stop>>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(refuse(format!("A line has at most {LONGEST_LINE} bytes")))));
    }
    let text = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0'));
    let line = text.map(|text| text.trim_start_matches('\u{feff}').trim().to_owned());
    Ok(Some(line.ok_or_else(|| refuse("That line is not UTF-8 text"))))
}
