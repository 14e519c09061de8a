//! The web server: pages, API, live games and their database.
//!
//! A request passes the `guard`, becomes a call on a game's `room` or on a `party`, and is answered
//! once the `store` has made its event durable. The `protocol` is all that leaves.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod app;
mod config;
mod error;
mod gathering;
mod guard;
mod id;
mod limits;
mod listen;
mod live;
mod party;
mod protocol;
mod qr;
mod room;
mod run;
mod searches;
mod store;
mod study;
mod table;
mod uptime;
mod web;

pub use config::{Config, ConfigError, Proxy, PublicUrl};
pub use limits::{Limit, Limits};
pub use qr::qr_text;
pub use run::{Ready, ServeError, serve};
pub use store::{OpenError, backup};
