//! A slow generator on an 8x8 array, written straight from the rules, that shares nothing with the
//! real one.

use kingme_rules::{Color, Piece, Position, Rules, Square};

type Cell = (i8, i8);
const DIAGONALS: [Cell; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// Every square touched, the squares taken in order, and whether the piece ends as a king.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Walk {
    pub squares: Vec<u8>,
    pub taken: Vec<u8>,
    pub king: bool,
}

struct Board {
    cells: [[Option<Piece>; 8]; 8],
    rules: Rules,
    us: Color,
}

pub fn walks(position: &Position) -> Vec<Walk> {
    let mut board = Board { cells: [[None; 8]; 8], rules: position.rules(), us: position.turn() };
    let dark =
        || (0..8).flat_map(|r| (0..8).map(move |c| (r, c))).filter(|(r, c)| (r + c) % 2 == 1);
    for cell in dark() {
        *board.cell(cell) = position.piece_at(Square::new(number(cell)).unwrap());
    }
    let (mut captures, mut steps) = (Vec::new(), Vec::new());
    for from in dark() {
        let Some(piece) = board.cell(from).take_if(|piece| piece.color == position.turn()) else {
            continue;
        };
        let walk = Walk { squares: vec![number(from)], taken: Vec::new(), king: piece.king };
        captures.extend(board.captures(from, &walk));
        steps.extend(board.steps(from, &walk));
        *board.cell(from) = Some(piece);
    }
    if board.rules == Rules::Brazilian {
        let most = captures.iter().map(|walk| walk.taken.len()).max();
        captures.retain(|walk| Some(walk.taken.len()) == most);
    }
    if captures.is_empty() { steps } else { captures }
}

fn number((row, column): Cell) -> u8 {
    (row * 4 + column / 2 + 1) as u8
}

fn diagonal(from: Cell, way: Cell) -> Vec<Cell> {
    (1..8)
        .map(|n| (from.0 + n * way.0, from.1 + n * way.1))
        .filter(|(row, column)| (0..8).contains(row) && (0..8).contains(column))
        .collect()
}

impl Board {
    fn cell(&mut self, (row, column): Cell) -> &mut Option<Piece> {
        &mut self.cells[row as usize][column as usize]
    }

    fn at(&self, (row, column): Cell) -> Option<Piece> {
        self.cells[row as usize][column as usize]
    }

    fn is_forward(&self, way: Cell) -> bool {
        (way.0 == 1) == (self.us == Color::Black)
    }

    fn is_far_row(&self, cell: Cell) -> bool {
        cell.0 == if self.us == Color::Black { 7 } else { 0 }
    }

    fn range(&self, king: bool) -> usize {
        if king && self.rules != Rules::English { 7 } else { 1 }
    }

    fn open(&self, from: Cell, way: Cell, range: usize) -> Vec<Cell> {
        diagonal(from, way).into_iter().take(range).take_while(|&c| self.at(c).is_none()).collect()
    }

    fn steps(&self, from: Cell, walk: &Walk) -> Vec<Walk> {
        let ways = DIAGONALS.into_iter().filter(|&way| walk.king || self.is_forward(way));
        ways.flat_map(|way| self.open(from, way, self.range(walk.king)))
            .map(|to| Walk {
                squares: vec![number(from), number(to)],
                taken: Vec::new(),
                king: walk.king || self.is_far_row(to),
            })
            .collect()
    }

    fn captures(&self, from: Cell, walk: &Walk) -> Vec<Walk> {
        let forward_only = matches!(self.rules, Rules::English | Rules::PoolForward);
        let range = self.range(walk.king);
        let mut found = Vec::new();
        for way in DIAGONALS {
            let seen = diagonal(from, way).into_iter().take(range).find(|&c| self.at(c).is_some());
            let Some(victim) = seen else { continue };
            if (forward_only && !walk.king && !self.is_forward(way))
                || self.at(victim).unwrap().color == self.us
                || walk.taken.contains(&number(victim))
            {
                continue;
            }
            let (mut going_on, mut stopping) = (Vec::new(), Vec::new());
            for to in self.open(victim, way, range) {
                let mut next = walk.clone();
                next.squares.push(number(to));
                next.taken.push(number(victim));
                next.king |= self.rules == Rules::Russian && self.is_far_row(to);
                going_on.extend(self.captures(to, &next));
                next.king |= self.is_far_row(to);
                stopping.push(next);
            }
            found.extend(if going_on.is_empty() { stopping } else { going_on });
        }
        found
    }
}
