//! `kingme tablebase stats`

use std::io::{self, Write};

use kingme_rules::Position;
use kingme_tablebase::{Material, Stats, Tablebase};
use serde::Serialize;

#[derive(Serialize)]
struct Report {
    rules: String,
    tables: Vec<Row>,
    positions: u64,
    bytes: u64,
}

#[derive(Serialize)]
struct Row {
    material: String,
    pieces: u32,
    positions: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    bytes: u64,
    longest_win: Option<Longest>,
    longest_loss: Option<Longest>,
}

#[derive(Serialize)]
struct Longest {
    plies: u16,
    fen: String,
}

impl Row {
    fn new(material: Material, stats: &Stats) -> Row {
        let longest = |(plies, position): (u16, Position)| Longest { plies, fen: position.fen() };
        Row {
            material: material.to_string(),
            pieces: material.pieces(),
            positions: material.positions(),
            wins: stats.wins,
            draws: stats.draws,
            losses: stats.losses,
            bytes: stats.bytes,
            longest_win: stats.longest_win.map(longest),
            longest_loss: stats.longest_loss.map(longest),
        }
    }
}

/// A table that proves to be damaged is left out, and joins the tablebase's problems.
pub fn print(tables: &Tablebase, json: bool) -> anyhow::Result<()> {
    let row = |material| Some(Row::new(material, &tables.stats(material).ok()?));
    let rows: Vec<Row> = tables.materials().into_iter().filter_map(row).collect();
    let report = Report {
        rules: tables.rules().to_string(),
        positions: rows.iter().map(|row| row.positions).sum(),
        bytes: rows.iter().map(|row| row.bytes).sum(),
        tables: rows,
    };
    let mut out = io::stdout().lock();
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
    }

    writeln!(out, "Table        Wins      Draws     Losses      Bytes  Longest win")?;
    for Row { material, wins, draws, losses, bytes, longest_win, .. } in &report.tables {
        let longest = longest_win.as_ref().map(|win| format!("  {:>3} {}", win.plies, win.fen));
        let longest = longest.unwrap_or_default();
        writeln!(out, "{material:7}{wins:10} {draws:10} {losses:10} {bytes:10}{longest}")?;
    }
    let Report { tables, positions, bytes, .. } = report;
    Ok(writeln!(out, "{} tables, {positions} positions, {bytes} bytes", tables.len())?)
}
