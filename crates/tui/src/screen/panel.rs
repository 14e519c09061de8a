//! What stands beside the board. It is filled from the bottom, most urgent first, and the move list
//! takes the room that is left.

use kingme_drinks::{Account, Amount};
use kingme_play::Game;
use kingme_rules::Color as Side;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::app::App;
use super::theme;
use super::view::{split_off, wrapped};
use crate::request::why_no_move;
use crate::wording;

const KEYS: [&[(char, &str)]; 2] = [
    &[('u', "undo"), ('i', "hint"), ('t', "flip"), ('o', "draw")],
    &[('r', "resign"), ('q', "quit"), ('?', "help")],
];
const IN_PLAY_ONLY: [char; 3] = ['i', 'o', 'r'];

/// Each of these draws at the bottom of `area`, and returns what is left above.
pub(super) fn draw_keys(app: &mut App, buffer: &mut Buffer, area: Rect) -> Rect {
    let (above, keys) = split_off(area, KEYS.len());
    let is_running = app.sitting.game().ending().is_none();
    for (row, y) in KEYS.into_iter().zip(keys.y..) {
        let mut at = Position::new(keys.x, y);
        for &(key, name) in row.iter().filter(|(key, _)| is_running || !IN_PLAY_ONLY.contains(key))
        {
            let label = Line::from_iter([key.bold(), format!(" {name}").dim()]);
            at.x = app.targets.button(buffer, at, &label, KeyCode::Char(key)) + 2;
        }
    }
    above
}

pub(super) fn draw_prompt(app: &App, buffer: &mut Buffer, area: Rect) -> Rect {
    let game = app.sitting.game();
    let notation = game.position().rules().notation();
    let path: Vec<String> = app.entry.path().iter().map(|&square| notation.name(square)).collect();
    let advice = match game.computer_to_act() {
        _ if !app.typed.is_empty() => String::new(),
        Some(side) => format!("{side} is thinking..."),
        None if app.thought.is_some() => "looking for a hint...".into(),
        None if why_no_move(game).is_some() => String::new(),
        None if path.is_empty() => "pick a piece, or type".into(),
        None => format!("{} to? Esc drops it", path.join("x")),
    };
    let hidden = app.typed.chars().count().saturating_sub(usize::from(area.width) - 3);
    let typed: String = app.typed.chars().skip(hidden).collect();
    let caret = if typed.is_empty() { "" } else { "_" };
    let prompt = Line::from_iter(["> ".bold(), typed.bold(), caret.into(), advice.dim()]);
    let above = draw_lines(vec![prompt, Line::default()], buffer, area);
    let above = match game.ending() {
        Some(_) => above,
        None => {
            let turn = if game.position().must_capture() {
                format!("{} must capture", app.sitting.name(game.position().turn()))
            } else {
                app.sitting.standing()
            };
            draw_lines(wrapped(&turn, area.width, Style::new().bold()), buffer, above)
        }
    };
    draw_news(app, buffer, above)
}

/// What has just happened, or been refused, and how the game stands.
pub(super) fn draw_news(app: &App, buffer: &mut Buffer, area: Rect) -> Rect {
    let (game, warning) = (app.sitting.game(), app.colors.text(theme::WARNING).bold());
    let accent = app.colors.text(theme::ACCENT);
    let mut texts: Vec<(String, Style)> = Vec::new();
    texts.extend(game.forecast().map(|forecast| (forecast, Style::new().dim())));
    texts.extend(app.sitting.counts().into_iter().map(|count| (count, accent)));
    match (&app.refusal, &app.hint) {
        (Some(refusal), _) => texts.push((format!("! {refusal}"), warning)),
        (_, Some(route)) => texts.push((wording::hint(game, route), accent.bold())),
        _ => texts.extend(app.news.iter().map(|news| (news.clone(), Style::new()))),
    }
    texts.extend(game.ending().map(|_| (app.sitting.standing(), accent.bold())));
    texts.extend(app.save_error.iter().map(|error| (format!("! {error}"), warning)));
    let lines = texts.iter().flat_map(|(text, style)| wrapped(text, area.width, *style));
    draw_lines(lines.collect(), buffer, area)
}

/// Where room is short it is the first lines that go.
fn draw_lines(mut lines: Vec<Line<'_>>, buffer: &mut Buffer, area: Rect) -> Rect {
    let (above, used) = split_off(area, lines.len());
    lines.drain(..lines.len() - usize::from(used.height));
    Paragraph::new(lines).render(used, buffer);
    above
}

/// The title, the players, the tally and the moves, as far as they fit whole.
pub(super) fn draw(app: &mut App, buffer: &mut Buffer, area: Rect) {
    let game = app.sitting.game();
    let kind = game.settings().kind;
    let mut title = wrapped(kind.title(), area.width, Style::new().bold());
    if !kind.variations().is_empty() {
        title.extend(wrapped(&kind.variations().join(", "), area.width, Style::new().dim()));
    }
    if let Some(opening) = game.opening() {
        title.extend(wrapped(opening, area.width, Style::new().dim()));
    }
    let players = [!app.near, app.near].map(|side| player(app, side)).to_vec();
    let mut parts = vec![title, players, tally(game, area.width)];
    parts.retain(|part| !part.is_empty());
    let height = usize::from(area.height);
    while parts.iter().map(|part| part.len() + 1).sum::<usize>() > height + 1 {
        parts.remove(0);
    }
    let mut lines = parts.join(&Line::default());

    let (rows, room) = (move_rows(game, area.width), height.saturating_sub(lines.len() + 3));
    app.scroll = app.scroll.min(rows.len().saturating_sub(room));
    if room > 0 {
        lines.extend([Line::default(), heading("Moves", area.width)]);
        let first = rows.len().saturating_sub(room + app.scroll);
        lines.extend(rows.into_iter().skip(first).take(room));
    }
    Paragraph::new(lines).render(area, buffer);
}

fn heading(title: &str, width: u16) -> Line<'static> {
    let rule = "─".repeat(usize::from(width).saturating_sub(title.len() + 1));
    Line::from_iter([title.to_owned().bold(), format!(" {rule}").dim()])
}

fn player(app: &App, side: Side) -> Line<'static> {
    let game = app.sitting.game();
    let to_move = game.ending().is_none() && game.position().turn() == side;
    let name = Some(app.sitting.name(side)).filter(|name| *name != side.to_string());
    let who = name.unwrap_or_else(|| wording::player(game, side));
    let line = Line::from(format!("{} {side}  {who}", if to_move { '>' } else { ' ' }));
    if to_move { line.bold() } else { line }
}

fn tally(game: &Game, width: u16) -> Vec<Line<'static>> {
    let Some(ledger) = game.ledger() else { return Vec::new() };
    let row = |name: &str, [due, drunk, passed]: [String; 3]| {
        Line::from(format!("{name:<10}{due:>5}{drunk:>7}{passed:>8}"))
    };
    let glasses = |Amount { halves, .. }| match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    };
    let columns = row("glasses", ["due", "drunk", "passed"].map(String::from)).dim();
    let mut lines = vec![heading(wording::tally_title(game), width), columns];
    for side in Side::ALL {
        let Account { due, drunk, passed } = ledger.account(side);
        let amounts = [due, drunk, passed].map(|measure| measure.amount);
        lines.push(row(&side.to_string(), amounts.map(glasses)));
        if amounts.iter().any(|amount| amount.sips > 0) {
            lines.push(row("  and sips", amounts.map(|amount| amount.sips.to_string())));
        }
    }
    lines
}

/// A row for each pair of moves, or more where a long capture needs them.
fn move_rows(game: &Game, width: u16) -> Vec<Line<'static>> {
    let start = &game.line().positions()[0];
    let rules = start.rules();
    let skipped = (start.turn() != rules.first_mover() && game.plies() > 0).then(|| "...".into());
    let moves: Vec<String> = skipped
        .into_iter()
        .chain(game.line().routes().iter().map(|route| rules.write(route)))
        .collect();
    let row = |(pair, number): (&[String], usize)| {
        let reply = pair.get(1).map_or("", String::as_str);
        wrapped(&format!("{number:>3}. {:<11} {reply}", pair[0]), width, Style::new())
    };
    moves.chunks(2).zip(1..).flat_map(row).collect()
}
