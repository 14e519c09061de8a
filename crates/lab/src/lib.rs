//! Measurements of kingme. The server is met only as its clients meet it.

mod load;

pub use load::{Load, LoadError, LoadReport};
