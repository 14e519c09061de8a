//! A tournament as spreadsheets, and games as PDN.

use kingme_pdn::Verdict;
use kingme_play::spreadsheet::{as_text, to_csv};
use kingme_rules::Color;

use crate::{Books, Division, Fixture, Outcome, Slot, TieBreak, Tournament, Withdrawal};

impl Tournament {
    /// Every game in the order of play, with its division, round and board. Those two count from 1.
    pub fn schedule(&self) -> impl Iterator<Item = (&Division, usize, usize, Fixture)> {
        self.divisions().iter().flat_map(move |division| {
            (1..).zip(division.rounds()).flat_map(move |(round, matches)| {
                let games = move |(board, &pair)| {
                    self.fixtures(pair).map(move |it| (division, round, board, it))
                };
                (1..).zip(matches).flat_map(games)
            })
        })
    }
}

impl Books {
    /// One row a game.
    pub fn results_csv(&self, tournament: &Tournament) -> Vec<u8> {
        let header = [
            "division",
            "round",
            "board",
            "game",
            "first_mover",
            "second_mover",
            "first_points",
            "second_points",
            "result",
        ];
        let rows = tournament.schedule().map(|(division, round, board, fixture)| {
            let (outcome, names) =
                (tournament.outcome(fixture), fixture.players.map(|it| self.name_of(it)));
            let points = |it: Outcome| {
                it.halves().map(|it| tournament.format.scoring.points(it).to_string())
            };
            let mut row = vec![title(division)];
            row.extend([round, board, fixture.number.into()].map(|number| number.to_string()));
            row.extend(names.map(as_text));
            row.extend(outcome.map(points).unwrap_or_default());
            row.push(outcome.map(|it| as_text(&it.describe(names))).unwrap_or_default());
            row
        });
        to_csv(header.map(String::from).into(), rows)
    }

    /// One row a player.
    pub fn standings_csv(&self, tournament: &Tournament) -> Vec<u8> {
        let header = [
            "division",
            "place",
            "player",
            "points",
            "games",
            "wins",
            "sonneborn_berger",
            "decided_by",
            "note",
        ];
        let rows = tournament.divisions().iter().flat_map(|division| {
            tournament.standings(division).into_iter().map(move |row| {
                let note = match (row.withdrawal, row.is_tied) {
                    (Some(Withdrawal::Struck), _) => "withdrew: games struck",
                    (Some(Withdrawal::Forfeits), _) => "withdrew: rest forfeited",
                    (None, true) => "tied",
                    (None, false) => "",
                };
                let place = row.place.map(|place| place.to_string()).unwrap_or_default();
                let mut cells = vec![title(division), place, as_text(self.name_of(row.member))];
                cells.extend([row.points, row.games, row.wins].map(|count| count.to_string()));
                cells.push(row.sonneborn_berger.to_string());
                cells.extend([row.decided_by.map_or("", TieBreak::title), note].map(String::from));
                cells
            })
        });
        to_csv(header.map(String::from).into(), rows)
    }

    /// A game as PDN, if it has moves. `day` writes a date as PDN does. A tournament's `Round` is the round, a point,
    /// and the game's number in its match.
    pub fn pdn(&self, slot: Slot, day: impl Fn(i64) -> String) -> Option<String> {
        let game = self.game(slot).ok()?;
        let mut record = game.moves.as_ref()?.record()?;
        let first = record.rules().first_mover();
        record.set_verdict(match game.outcome().map(Outcome::halves) {
            Some([2, _]) => Some(Verdict::Win(first)),
            Some([_, 2]) => Some(Verdict::Win(!first)),
            Some([1, _]) => Some(Verdict::Draw),
            _ => None,
        });
        let (event, round) = match slot {
            Slot::Casual(_) => ("Casual game".into(), "-".into()),
            Slot::Tournament(id, fixture) => {
                let tournament = self.tournament(id).ok()?;
                let (division, round, _) = tournament.place_of(fixture)?;
                let section =
                    division.name.as_ref().map(|name| format!(", {name}")).unwrap_or_default();
                (
                    format!("{}{section}", tournament.format.name),
                    format!("{}.{}", round + 1, fixture.number),
                )
            }
        };
        let name = |color| self.name_of(game.players[usize::from(color != first)]);
        let date = game.result.map_or("????.??.??".into(), |(_, date)| day(date));
        let tags = [
            ("Event", event.as_str()),
            ("Site", self.name.as_str()),
            ("Date", &date),
            ("Round", &round),
            ("Black", name(Color::Black)),
            ("White", name(Color::White)),
        ];
        tags.into_iter().try_for_each(|(tag, value)| record.tags_mut().set(tag, value)).ok()?;
        Some(record.to_string())
    }
}

fn title(division: &Division) -> String {
    division.name.as_ref().map(|name| as_text(name.as_str())).unwrap_or_default()
}
