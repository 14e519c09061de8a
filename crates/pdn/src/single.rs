//! A file of one game that is to be played on or counted, where nothing may be guessed.

use kingme_rules::Rules;

use crate::game_type::{Claim, GameType};
use crate::input::Window;
use crate::meaning::Attempt;
use crate::syntax::{Sheet, scan};
use crate::verdict::Score;
use crate::{Cause, PdnError, Record, Tags};

impl Record {
    /// Reads a file of one game, played through from one position.
    ///
    /// The rules are pool's unless a tag says otherwise: a [`Reader`](crate::Reader) infers them,
    /// and this does not. A game in unified notation comes back in the usual colours, its players'
    /// tags too.
    pub fn read(bytes: &[u8]) -> Result<Record, PdnError> {
        Record::read_under(bytes, |_, stated| Ok(stated.unwrap_or_default()))
    }

    /// Reads as [`read`](Record::read) does, under the rules that `choose` gives. It is shown the
    /// tags, and the rules that they state if they state any.
    pub fn read_under<E: From<PdnError>>(
        bytes: &[u8],
        choose: impl FnOnce(&Tags, Option<Rules>) -> Result<Rules, E>,
    ) -> Result<Record, E> {
        let window = whole_file(bytes).map_err(PdnError::from)?;
        let sheet = only_game(&window)?;
        let game_type = GameType::of(&sheet.tags);
        if let Claim::Doubtful(error) | Claim::Unsupported(error) = game_type.claim {
            return Err(error.into());
        }
        let rules = choose(&sheet.tags, game_type.named.first().copied())?;
        let attempt = Attempt::under(rules, &sheet, &game_type);
        Ok(attempt.finish(sheet).map_err(|failure| failure.0)?)
    }
}

fn whole_file(bytes: &[u8]) -> Result<Window<&[u8]>, Cause> {
    if bytes.len() > Record::MOST_BYTES {
        return Err(Cause::TooLarge);
    }
    let mut window = Window::new(bytes);
    // Bytes in memory fail in no other way.
    window.fill().map_err(|_| Cause::NotText)?;
    if window.has_more() { Err(Cause::TooLarge) } else { Ok(window) }
}

fn only_game<'a>(window: &'a Window<&[u8]>) -> Result<Sheet<'a>, PdnError> {
    let (text, origin) = window.ahead();
    let (sheet, used) = scan(text, origin);
    let sheet = sheet.ok_or(Cause::NoGame)?;
    if let (Some(second), _) = scan(&text[used..], sheet.place(used)) {
        return Err(sheet.fault.unwrap_or(Cause::SecondGame.at(second.place(second.start))));
    }
    let moves = sheet.after_start();
    if let Some(set_up) = moves.iter().find(|entry| entry.is_set_up()) {
        return Err(Cause::SetUpAnew.at(sheet.place(set_up.offset)));
    }
    sheet.tags.parse("Result", "1-0, 0-1, 1/2-1/2 or *", Score::read)?;
    Ok(sheet)
}
