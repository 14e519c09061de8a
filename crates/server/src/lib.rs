//! The web server: one of the two platforms that the application runs on.
//!
//! A request passes the `guard`, and is answered with a page, an asset or by [`kingme_app`]'s router.
//! The application is given threads by `platform`, and its files by `database`.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod assets;
mod capacity;
mod config;
mod database;
mod guard;
mod limits;
mod listen;
mod pages;
mod platform;
mod pool;
mod preview;
mod qr;
mod routes;
mod run;
mod socket;

pub use config::{Config, ConfigError, Proxy, PublicUrl};
pub use database::{OpenError, backup, restore};
pub use limits::{Limit, Limits};
pub use qr::qr_text;
pub use run::{Ready, ServeError, serve};
