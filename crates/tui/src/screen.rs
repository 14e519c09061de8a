//! The full-screen game.

mod app;
mod board;
mod card;
mod entry;
mod input;
mod panel;
mod piece;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod thought;
mod view;

use std::io::{self, Write};

use crate::wording::shown;
use crate::{Error, Sitting};
use app::App;
use terminal::Terminal;
pub use theme::Colors;

/// Takes over the terminal until the player leaves, then prints the result and the tally.
///
/// The terminal is restored however this ends. For that it installs a panic hook and, on Unix, signal
/// handlers, which last as long as the process: call it as the last thing that a program does.
pub fn full_screen(sitting: Sitting, colors: Colors) -> Result<(), Error> {
    let mut app = App::new(sitting, colors);
    let mut terminal = Terminal::open()?;
    let played = play(&mut app, &mut terminal);
    terminal.close();
    played?;

    let App { mut sitting, mut parting_note, .. } = app;
    for line in [sitting.standing()].into_iter().chain(sitting.tally()) {
        writeln!(io::stdout(), "{line}")?;
    }
    // One more try, for a file that could not be written during play.
    let saved = sitting.save();
    if saved.is_err() {
        write!(io::stdout(), "\nThe game could not be saved, so here it is:\n\n{}", sitting.pdn())?;
    }
    parting_note = saved?.or(parting_note);
    for note in sitting
        .path()
        .map(|path| format!("Saved in {}", shown(path)))
        .into_iter()
        .chain(parting_note)
    {
        writeln!(io::stderr(), "{note}")?;
    }
    Ok(())
}

fn play(app: &mut App, terminal: &mut Terminal) -> Result<(), Error> {
    let mut changed = true;
    while !app.leaving && !terminal.is_told_to_stop() {
        app.start_thinking();
        if changed {
            terminal.draw(|frame| app.draw(frame))?;
        }
        let event = terminal.next_event()?;
        changed = event.is_some();
        if let Some(event) = event {
            app.handle(&event);
        }
        if app.thought.as_ref().is_some_and(thought::Thought::is_ready) {
            app.finish_thinking()?;
            changed = true;
        }
    }
    Ok(())
}
