use kingme_drinks::Pour;
use kingme_rules::Color;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget};

use super::app::{App, Dialog};
use super::view::{split_off, wrapped};
use super::{panel, theme};
use crate::request::{answerer, card, drinker};

const YES_OR_NO: [(&str, KeyCode); 2] =
    [("y Yes", KeyCode::Char('y')), ("n No", KeyCode::Char('n'))];

/// A question with two answers. It stands beside the board, so that the move behind it stays in view.
pub(super) struct Card {
    title: String,
    body: Vec<String>,
    answers: [(&'static str, KeyCode); 2],
}

impl Card {
    /// The question that comes first, if any is open.
    pub(super) fn of(app: &App) -> Option<Card> {
        let (sitting, game) = (&app.sitting, app.sitting.game());
        let ask = |title, body: String| Some(Card { title, body: vec![body], answers: YES_OR_NO });
        match (app.dialog, drinker(game), answerer(game)) {
            (Some(Dialog::Resign(side)), ..) => {
                ask("Resign?".into(), format!("{} will lose the game.", sitting.name(side)))
            }
            (Some(Dialog::Draw), ..) => ask("A draw?".into(), "It cannot be taken back.".into()),
            (Some(Dialog::Quit), ..) => ask(
                "Quit?".into(),
                "This game is not saved. Start with --save FILE to keep one.".into(),
            ),
            (_, Some(side), _) => Some(Card {
                title: format!("{} drinks", sitting.name(side)),
                body: drinks(app, side),
                answers: [("Enter Done", KeyCode::Enter), ("p Pass", KeyCode::Char('p'))],
            }),
            (_, _, Some(side)) => {
                ask(sitting.offer(game.offer()?), format!("Does {} agree?", sitting.name(side)))
            }
            _ => None,
        }
    }

    /// Draws it at the bottom of `area`, under the latest news, and returns what is left above.
    pub(super) fn draw(&self, app: &mut App, buffer: &mut Buffer, area: Rect) -> Rect {
        let accent = app.colors.text(theme::ACCENT);
        let border = Block::bordered()
            .border_type(BorderType::Thick)
            .border_style(accent)
            .padding(Padding::horizontal(1));
        let width = border.inner(area).width;
        let mut lines = wrapped(&self.title, width, accent.bold());
        lines.extend(self.body.iter().flat_map(|text| wrapped(text, width, Style::new())));
        let (above, card) = split_off(area, lines.len() + 4);
        let (text, buttons) = split_off(border.inner(card), 1);
        border.render(card, buffer);
        Paragraph::new(lines).render(text, buffer);

        let mut at = Position::new(buttons.x, buttons.y);
        for (label, key) in self.answers {
            let label = Line::styled(format!("[{label}]"), Style::new().reversed());
            at.x = app.targets.button(buffer, at, &label, key) + 2;
        }
        panel::draw_news(app, buffer, above)
    }
}

/// The glasses on the table, what they hold, and how many of them are to be passed.
fn drinks(app: &App, side: Color) -> Vec<String> {
    let card = card(app.sitting.game(), side);
    let items = Pour::describe(&card);
    let count = (items.len() > 1).then(|| format!("{}:", Pour::count(&card)));
    let passing = match app.passing {
        0 => (card.len() > 1).then(|| "+ passes one of them".into()),
        passing => Some(format!("Passing the last {passing} (+ or -)")),
    };
    count.into_iter().chain(items).chain(passing).collect()
}
