//! The JSON that more than one feature speaks.

mod bar;
mod board;
mod choices;
mod link;
mod position;
mod side;

pub(crate) use bar::BarView;
pub use bar::DrinkView;
pub(crate) use board::{MoveView, labels};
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
    TimeZone::system().to_datetime(moment).date()
}
