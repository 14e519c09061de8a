//! The JSON that more than one feature speaks.

mod bar;
mod board;
mod choices;
mod link;
mod position;
mod side;

pub(crate) use bar::BarView;
pub use bar::DrinkView;
pub(crate) use board::{MoveView, labels, numbers};
pub use board::{RouteView, board};
pub(crate) use choices::{DrinkChoice, LimitChoice};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
pub(crate) use link::Link;
pub use link::qr_code;
pub(crate) use position::{EndingView, Play, PositionView, club_rules};
pub(crate) use side::{Side, Sides};

pub(crate) fn local_date(moment: Timestamp) -> Date {
    // The browser knows its zone's rules, which spares the site a copy of every zone's.
    #[cfg(target_family = "wasm")]
    let zone = {
        let moment = js_sys::Date::new(&(moment.as_millisecond() as f64).into());
        let offset = jiff::tz::Offset::from_seconds(-60 * moment.get_timezone_offset() as i32);
        offset.map_or(TimeZone::UTC, TimeZone::fixed)
    };
    #[cfg(not(target_family = "wasm"))]
    let zone = TimeZone::system();
    zone.to_datetime(moment).date()
}
