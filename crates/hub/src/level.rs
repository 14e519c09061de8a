//! The `level` command, which in Hub means a search's limits.

use std::time::Duration;

use kingme_engine::Limits;

use crate::complaint::Complaint;
use crate::message::Message;

/// The moves over which a clock is spread, when no fewer are due before it is refilled.
const HORIZON: u64 = 25;
/// A move in doubt may take so many times its share.
const STRETCH: f64 = 4.0;
/// Kept back from a clock for the move to reach whoever reads it, in seconds.
const LAG: f64 = 0.02;

/// The command that sets these limits.
pub(crate) fn write_level(limits: Limits) -> Message {
    let mut level =
        Message::new(if limits == Limits::default() { "level infinite" } else { "level" });
    if let Some(depth) = limits.depth {
        level = level.with("depth", depth);
    }
    if let Some(nodes) = limits.nodes {
        level = level.with("nodes", nodes);
    }
    // Hub has no word for a usual time, so that is all the time that the engine gets.
    if let Some(time) = limits.time.into_iter().chain(limits.usual_time).min() {
        level = level.with("move-time", time.as_secs_f64());
    }
    level
}

/// The command that gives the time on a clock, and what the next move adds.
pub(crate) fn write_clock(left: Duration, increment: Duration) -> Message {
    Message::new("level").with("time", left.as_secs_f64()).with("inc", increment.as_secs_f64())
}

/// The limits that a command sets on top of `earlier` ones, or `None` if it names no limit.
pub(crate) fn read_level(message: &Message, earlier: Limits) -> Result<Option<Limits>, Complaint> {
    let (moves, inc) = (count(message, "moves")?, seconds(message, "inc")?);
    let share = seconds(message, "time")?.map(|time| share(time, inc.unwrap_or(0.0), moves));
    let time =
        seconds(message, "move-time")?.into_iter().chain(share.map(|it| it.most)).reduce(f64::min);
    let duration = |time: f64| Duration::try_from_secs_f64(time.max(0.0)).unwrap_or(Duration::MAX);
    let mut given = Limits::default();
    given.depth = count(message, "depth")?.map(|depth| u8::try_from(depth).unwrap_or(u8::MAX));
    given.nodes = count(message, "nodes")?;
    given.time = time.map(duration);
    given.usual_time = share.map(|share| duration(share.usual));
    Ok(if message.get("infinite").is_some() {
        Some(given)
    } else {
        (given != Limits::default()).then(|| given.or(earlier))
    })
}

/// One move's share of a clock, in seconds.
#[derive(Clone, Copy)]
struct Share {
    usual: f64,
    most: f64,
}

/// Hub adds the increment before the move.
fn share(time: f64, inc: f64, moves: Option<u64>) -> Share {
    let moves = moves.filter(|&moves| moves > 0).map_or(HORIZON, |moves| moves.min(HORIZON));
    let usual = time / moves as f64 + inc;
    let most = (STRETCH * usual).min(0.75 * (time + inc) - LAG);
    Share { usual: usual.min(most), most }
}

fn count(message: &Message, key: &'static str) -> Result<Option<u64>, Complaint> {
    let read = |text: &str| text.parse().map_err(|_| Complaint::value(key, "a whole number", text));
    message.get(key).map(read).transpose()
}

/// Only a clock may be below zero: pydraughts takes the increment off it first.
fn seconds(message: &Message, key: &'static str) -> Result<Option<f64>, Complaint> {
    let valid = |seconds: &f64| seconds.is_finite() && (*seconds >= 0.0 || key == "time");
    let read = |text: &str| {
        text.parse()
            .ok()
            .filter(valid)
            .ok_or_else(|| Complaint::value(key, "a time in seconds", text))
    };
    message.get(key).map(read).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Limits {
        let message = Message::read(&mut text.as_bytes()).unwrap().unwrap();
        read_level(&message, Limits::default()).unwrap().unwrap()
    }

    #[test]
    fn a_clock_is_shared_out_and_never_spent_whole() {
        for (fields, usual, most) in [
            ("move-time=0.1", None, 100),
            ("time=50", Some(2000), 8000),
            ("time=50 moves=0", Some(2000), 8000),
            ("time=50 moves=10", Some(5000), 20_000),
            ("time=50 inc=1", Some(3000), 12_000),
            ("time=50 move-time=0.5", Some(2000), 500),
            ("time=4 moves=1", Some(2980), 2980),
            ("time=-1.6 inc=2", Some(280), 280),
            ("time=0.01", Some(0), 0),
            ("time=-5", Some(0), 0),
        ] {
            let limits = read(&format!("level {fields}"));
            let ms = |time: Duration| (time.as_secs_f64() * 1000.0).round() as u32;
            assert_eq!(
                (limits.usual_time.map(ms), limits.time.map(ms)),
                (usual, Some(most)),
                "{fields}"
            );
        }
        assert_eq!(read("level move-time=1e300").time, Some(Duration::MAX));
    }

    #[test]
    fn limits_come_back_as_they_were_sent() {
        let two = Limits::nodes(7).or(Limits::time(Duration::from_millis(125)));
        for limits in [two.or(Limits::depth(9)), two, Limits::default()] {
            assert_eq!(read(&write_level(limits).to_string()), limits);
        }
    }
}
