use kingme_engine::Book;
use kingme_rules::{Line, Route};

/// Where a game leaves the opening book.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The index of its first move that the book does not have.
    pub ply: usize,
    /// The book's best move there. There is none if the book had come to its end.
    pub instead: Option<Route>,
}

impl Departure {
    /// Nothing, if the game was never in a book, or is still in it.
    pub fn of(line: &Line) -> Option<Departure> {
        let book = Book::of(line.position().rules())?;
        let mut steps = line.positions().iter().zip(line.routes()).enumerate();
        let departure = steps.find_map(|(ply, (position, route))| {
            let moves = book.moves(position);
            let instead = moves.first().and_then(|&(best, _)| position.route(best));
            moves.iter().all(|&(mv, _)| mv != route.as_move()).then_some(Departure { ply, instead })
        });
        departure.filter(|it| it.ply > 0 || it.instead.is_some())
    }
}
