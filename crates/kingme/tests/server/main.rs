//! The real binary, served on loopback and met as its clients meet it.
//!
//! No test asserts on speed. Each waits for a condition, so a busy machine only makes it slower.
#![cfg(unix)]

mod api;
mod backup;
mod ballots;
mod bulk;
mod clocks;
mod clubs;
mod coach;
mod commands;
mod crashes;
mod days;
mod folder;
mod harness;
mod library;
mod limits;
mod load;
mod long_games;
mod offers;
mod parties;
mod people;
mod positions;
mod practice;
mod privacy;
mod rules;
mod seats;
mod site;
mod starting;
mod studies;
