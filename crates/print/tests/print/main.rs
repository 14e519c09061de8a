//! The printout, from outside.

mod options;
mod pixels;
mod words;
