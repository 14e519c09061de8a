//! The pages: templates, styles and scripts. A [`Page`] holds the fixed parts, and its script fills in
//! the rest from the API.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod diagram;
mod page;
mod practice;
mod site;

pub use page::{Page, Preview};
pub use site::site_pages;

/// The scripts, style sheets and pictures, by their paths under `/assets/`.
#[derive(rust_embed::Embed)]
#[folder = "web"]
pub struct Assets;
