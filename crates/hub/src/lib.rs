//! The Hub protocol, version 2, on the 8x8 board. `docs/hub.md` has the commands and the numbering.
//!
//! [`serve`] is the engine's end:
//!
//! ```
//! let input = "pos pos=Weeeeeeeeeeeeebeeeweeeeeeeeeeeeee\nlevel depth=1\ngo think\n";
//! let mut output = Vec::new();
//! kingme_hub::serve(input.as_bytes(), &mut output, kingme_engine::TableStore::default())?;
//! assert!(output.ends_with(b"done move=15x24x19\n"));
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! A [`Client`] is the other end. It starts any Hub engine's [`Program`], and trusts nothing that
//! it says: an answer is a legal move, given in time, or else a [`Fault`].

mod client;
mod complaint;
mod level;
mod message;
mod numbering;
mod process;
mod program;
mod search;
mod session;
mod settings;

pub use client::{Client, Fault};
pub use program::{Param, Program, ProgramError};
pub use session::serve;
pub use settings::read_evaluation;
