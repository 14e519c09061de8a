use kingme_rules::{Color, Line, Notation, Position, Rules};

use crate::encoding::decode;
use crate::game_type::GameType;
use crate::record::label;
use crate::sheet::Sheet;
use crate::text::{excerpt, unwrapped};
use crate::verdict::Score;
use crate::{Cause, PdnError, Record, Tags};

impl Record {
    /// Reads a file of one game, in UTF-8, UTF-16 or Windows-1252.
    ///
    /// The rules are pool's unless a tag says otherwise. Variations and annotations are passed over.
    /// A game in unified notation comes back in the usual colours, its players' tags too.
    pub fn read(bytes: &[u8]) -> Result<Record, PdnError> {
        Record::read_under(bytes, |_, stated| Ok(stated.unwrap_or_default()))
    }

    /// Reads as [`read`](Record::read) does, under the rules that `choose` gives. It is shown the
    /// tags, and the rules that they state if they state any.
    pub fn read_under<E: From<PdnError>>(
        bytes: &[u8],
        choose: impl FnOnce(&Tags, Option<Rules>) -> Result<Rules, E>,
    ) -> Result<Record, E> {
        if bytes.len() > Record::MOST_BYTES {
            return Err(PdnError::from(Cause::TooLarge).into());
        }
        let text = decode(bytes)?;
        let sheet = Sheet::read(&text)?;
        let GameType { rules, first_mover } = GameType::of(&sheet.tags)?;
        let rules = choose(&sheet.tags, rules)?;
        let line = play(start(&sheet.tags, rules, first_mover)?, &sheet.moves)?;
        let mut record = Record::new(line, score(&sheet)?.verdict(rules));
        for &(plies, comment) in &sheet.comments {
            record.add_comment(plies, comment);
        }
        let unified = is_unified(&sheet, rules, first_mover);
        let tags = record.tags_mut();
        *tags = sheet.tags;
        tags.remove_derived();
        if unified {
            tags.swap_players();
        }
        Ok(record)
    }
}

fn start(tags: &Tags, rules: Rules, first_mover: Option<Color>) -> Result<Position, PdnError> {
    let Some(fen) = tags.get("FEN").filter(|fen| !fen.is_empty()) else {
        tags.parse("SetUp", "0, as there is no FEN tag", |set| (set != "1").then_some(()))?;
        return Ok(Position::start(rules));
    };
    let start = Position::from_fen(rules, fen)
        .map_err(|error| PdnError { line: tags.line("FEN"), cause: Cause::Fen(error) })?;
    // Numbers leave open whether the FEN's White is the usual one or this record's.
    if first_mover == Some(!rules.first_mover()) && !has_lettered_square(fen) {
        return Err(tags.fault("FEN", "in squares such as c3, as GameType says"));
    }
    Ok(start)
}

fn play(start: Position, moves: &[(usize, &str)]) -> Result<Line, PdnError> {
    let mut line = Line::new(start);
    for (plies, &(at, written)) in moves.iter().enumerate() {
        let route = line.position().parse_move(written).map_err(|error| {
            let (label, written) = (label(&line, plies), excerpt(&unwrapped(written)));
            Cause::Move { label, written, rules: start.rules(), error }.at(at)
        })?;
        line.play(route).expect("a position's own route is legal in it");
    }
    Ok(line)
}

/// PDN 3.0 ends every game with `*`, so that contradicts no Result tag.
fn score(sheet: &Sheet<'_>) -> Result<Score, PdnError> {
    let tagged = sheet.tags.parse("Result", "1-0, 0-1, 1/2-1/2 or *", Score::read)?;
    match (tagged.unwrap_or(Score::Unfinished), sheet.score) {
        (tagged, None | Some((_, Score::Unfinished))) => Ok(tagged),
        (tagged, Some((_, last))) if tagged == last || tagged == Score::Unfinished => Ok(last),
        (_, Some((line, _))) => Err(Cause::TwoResults.at(line)),
    }
}

/// Whether the record calls Black "White". kingme's own never do, however their moves are spelt.
fn is_unified(sheet: &Sheet<'_>, rules: Rules, first_mover: Option<Color>) -> bool {
    let lettered = sheet.tags.ours().next().is_none()
        && sheet.moves.first().is_some_and(|(_, written)| has_lettered_square(written));
    rules.lettering() == Notation::Unified
        && first_mover.map_or(lettered, |called| called == Color::White)
}

/// In a FEN, `:B1` is Black's list and no square.
fn has_lettered_square(text: &str) -> bool {
    let text = text.to_ascii_lowercase().replace(' ', "").replace(":b", ":");
    text.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
}
