//! Finds the legal move that the next entries of a branch stand for.

use kingme_rules::{Illegal, MoveError, MoveText, Notation, Position, Route};

use crate::syntax::{Deed, Entry};

/// No capture takes more pieces.
const MOST_HOPS: usize = 12;
/// How many readings of a game are followed at once before a capture is left undecided.
const MOST_READINGS: usize = 64;

/// A move or the reason that there is none, and the number of entries that it takes up.
pub(super) type Matched = (Result<Route, MoveError>, usize);

/// The next move, or `None` if a set-up or nothing is next. A capture that fits several routes is
/// the one after which the record goes on furthest.
pub(super) fn next_move(
    position: &Position,
    entries: &[Entry<'_>],
    lettering: Notation,
) -> Option<Matched> {
    let (found, used) = as_written(position, entries, lettering)?;
    let settled =
        ambiguous(&found).and_then(|routes| settle(position, routes, &entries[used..], lettering));
    Some((settled.map_or(found, Ok), used))
}

/// No reply can start where the last move ended, so an entry that does is a further hop.
fn as_written(position: &Position, entries: &[Entry<'_>], lettering: Notation) -> Option<Matched> {
    let first = match &entries.first()?.deed {
        Deed::SetUp => return None,
        Deed::Move(Ok(first)) => first,
        Deed::Move(Err(error)) => return Some((Err(error.clone()), 1)),
        Deed::Short(readings) => return Some((one_of(position, readings, lettering)?, 1)),
    };
    let (mut joined, mut used) = (None, 1);
    while used < MOST_HOPS
        && let Some(hop) = entries.get(used).and_then(Entry::squares)
        && let Some(longer) = joined.as_ref().unwrap_or(first).followed_by(hop)
    {
        (joined, used) = (Some(longer), used + 1);
    }
    let whole = joined.map(|joined| position.resolve_in(&joined, lettering));
    Some(match whole.filter(|whole| whole.is_ok() || ambiguous(whole).is_some()) {
        Some(whole) => (whole, used),
        None => (position.resolve_in(first, lettering), 1),
    })
}

/// The only reading that is legal. If none is, the refusal of one that starts with a piece of the mover's, if any does.
fn one_of(
    position: &Position,
    readings: &[MoveText],
    lettering: Notation,
) -> Option<Result<Route, MoveError>> {
    let found =
        Vec::from_iter(readings.iter().map(|reading| position.resolve_in(reading, lettering)));
    let mut routes = Vec::from_iter(
        found.iter().flat_map(|it| it.iter().chain(ambiguous(it).unwrap_or_default())).cloned(),
    );
    if routes.len() > 1 {
        return Some(Err(MoveError::Illegal(Illegal::Ambiguous(routes), lettering)));
    }
    let lacks_piece = |it: &Result<_, _>| {
        matches!(it, Err(MoveError::Illegal(Illegal::NoPiece(_) | Illegal::NotYours(_), _)))
    };
    routes.pop().map(Ok).or_else(|| found.into_iter().min_by_key(lacks_piece))
}

fn ambiguous(found: &Result<Route, MoveError>) -> Option<&[Route]> {
    match found {
        Err(MoveError::Illegal(Illegal::Ambiguous(routes), _)) => Some(routes),
        _ => None,
    }
}

/// The game as it stands if the doubtful capture took one of its routes.
#[derive(Clone, Copy, PartialEq)]
struct Reading<'a> {
    route: &'a Route,
    position: Position,
    next_entry: usize,
}

/// Plays the later moves after each route in step, until only one route still allows them.
fn settle(
    position: &Position,
    routes: &[Route],
    later: &[Entry<'_>],
    lettering: Notation,
) -> Option<Route> {
    let after = |route| Reading {
        route,
        position: position.play_unchecked(route.as_move()),
        next_entry: 0,
    };
    let mut readings: Vec<Reading<'_>> = routes.iter().map(after).collect();
    for entry in 0..later.len() {
        let (due, mut alive): (Vec<_>, _) =
            readings.into_iter().partition(|each| each.next_entry == entry);
        for reading in due {
            let (found, used) = as_written(&reading.position, &later[entry..], lettering)?;
            for route in found.iter().chain(ambiguous(&found).unwrap_or_default()) {
                let position = reading.position.play_unchecked(route.as_move());
                let next = Reading { position, next_entry: entry + used, ..reading };
                if !alive.contains(&next) {
                    alive.push(next);
                }
            }
        }
        let route = alive.first().filter(|_| alive.len() <= MOST_READINGS)?.route;
        if alive.iter().all(|reading| reading.route == route) {
            return Some(route.clone());
        }
        readings = alive;
    }
    None
}
