//! What a record's tags claim of its rules and notation. They are often wrong.

use kingme_rules::{Color, Rules};

use crate::text::{excerpt, plain};
use crate::{Cause, PdnError, Tags};

/// Names the rule set that has no GameType of its own.
pub(crate) const RULES_TAG: &str = "KingmeRules";

/// The games that kingme does not play: the number, a word for it in a `Variant` tag, and its name.
const OTHERS: [(u8, &str, &str); 11] = [
    (0, "chess", "chess"),
    (20, "international", INTERNATIONAL),
    (22, "italian", ITALIAN),
    (24, "spanish", "Spanish draughts"),
    (27, "canadian", "Canadian draughts (12x12)"),
    (28, "portuguese", "Portuguese draughts"),
    (29, "czech", "Czech draughts"),
    (30, "turkish", "Turkish draughts"),
    (31, "thai", "Thai draughts"),
    (40, "frisian", "Frisian draughts (10x10)"),
    (41, "spantsiretti", "Spantsiretti draughts (10x8)"),
];
pub(crate) const ITALIAN: &str = "Italian draughts";
pub(crate) const INTERNATIONAL: &str = "international draughts (10x10)";

#[derive(Clone, Debug)]
pub(crate) struct GameType {
    pub(crate) claim: Claim,
    /// The rules that the tags name, the likeliest first.
    pub(crate) named: Vec<Rules>,
    /// What the record calls the first mover, if it says.
    pub(crate) first_mover: Option<Color>,
    /// Whether it says that its squares are numbered as in English checkers.
    pub(crate) english_numbers: bool,
}

/// How far the tags are believed.
#[derive(Clone, Debug)]
pub(crate) enum Claim {
    /// They name no game, or one of ours. The moves have the last word.
    Open,
    /// kingme wrote them, so a move that does not fit is damage.
    Binding,
    /// They name something that is not supported. Only legal moves can show that to be a slip.
    Doubtful(PdnError),
    /// They name a game whose moves could pass for ours, and would be misread.
    Unsupported(PdnError),
}

impl GameType {
    pub(crate) const fn number(rules: Rules) -> u8 {
        match rules {
            Rules::English => 21,
            Rules::Russian => 25,
            Rules::Brazilian => 26,
            // Both kinds of pool.
            _ => 23,
        }
    }

    pub(crate) fn of(tags: &Tags) -> GameType {
        let mut found = GameType {
            claim: Claim::Open,
            named: Vec::new(),
            first_mover: None,
            english_numbers: false,
        };
        if let Some(value) = tags.get("GameType").filter(|value| !["", "?"].contains(value)) {
            found.read_game_type(tags, &plain(value).replace(' ', ""));
        }
        let stated = found.named.first().copied();
        if let Some(value) =
            tags.get("Variant").filter(|_| stated.is_none() || tags.ours().next().is_none())
        {
            found.read_variant(tags, &plain(value));
        }
        if tags.ours().next().is_some() {
            found.read_ours(tags);
        }
        found
    }

    fn read_game_type(&mut self, tags: &Tags, value: &str) {
        let fields: Vec<&str> = value.split(',').collect();
        let number = fields[0].parse().ok();
        if let [_, color, "8", "8", notation, ..] = fields[..] {
            self.first_mover = Some(if color == "w" { Color::White } else { Color::Black });
            self.english_numbers = notation == "n1";
        }
        let usual_squares = matches!(
            fields[1..],
            [] | [_, "8", "8", "n1" | "n2" | "a0" | "a1"]
                | [_, "8", "8", "n1" | "n2" | "a0" | "a1", _]
        );
        let ours = Rules::ALL.into_iter().find(|&rules| Some(GameType::number(rules)) == number);
        self.named.extend(ours.or_else(|| rules_named(value)));
        if let Some(&(number, _, game)) = OTHERS.iter().find(|other| Some(other.0) == number) {
            let error = unsupported(tags, "GameType", game);
            let mirrored = matches!(fields[..], [.., _, "1"]);
            // Programs label pool 24 or 27, and some label everything 20.
            self.claim = match number {
                24 | 27 if !mirrored => {
                    self.named.push(Rules::Pool);
                    Claim::Doubtful(error)
                }
                20 => Claim::Doubtful(error),
                _ => Claim::Unsupported(error),
            };
        } else if self.named.is_empty() || !usual_squares {
            let expected =
                "21 (English), 23 (pool), 25 (Russian) or 26 (Brazilian), on the usual board";
            self.claim = Claim::Doubtful(tags.fault("GameType", expected));
        }
    }

    fn read_variant(&mut self, tags: &Tags, value: &str) {
        let other = OTHERS.iter().find(|other| value.contains(other.1));
        if let Some(rules) = rules_named(value) {
            // Programs label English 23.
            let overrules = rules == Rules::English && self.named == [Rules::Pool];
            self.named.insert(if overrules { 0 } else { self.named.len() }, rules);
        } else if let Some(&(_, _, game)) = other.filter(|_| self.named.is_empty()) {
            self.claim = Claim::Unsupported(unsupported(tags, "Variant", game));
        }
    }

    fn read_ours(&mut self, tags: &Tags) {
        let stated = self.named.first().map(|&rules| GameType::number(rules));
        let fits = |&rules: &Rules| stated.is_none_or(|stated| stated == GameType::number(rules));
        let read = |name: &str| name.parse().ok().filter(fits);
        match tags.parse(RULES_TAG, "pool-forward, with GameType 23", read) {
            Ok(Some(rules)) => self.named.insert(0, rules),
            Ok(None) => {}
            Err(error) => self.claim = Claim::Unsupported(error),
        }
        if matches!(self.claim, Claim::Open) && !self.named.is_empty() {
            self.named.truncate(1);
            self.claim = Claim::Binding;
        }
    }
}

/// The longest name decides, so that `pool-forward` is not pool.
fn rules_named(value: &str) -> Option<Rules> {
    let named = Rules::ALL.into_iter().filter(|rules| value.contains(rules.name()));
    let english = ["american", "straight"].iter().any(|word| value.contains(word));
    named.max_by_key(|rules| rules.name().len()).or(english.then_some(Rules::English))
}

fn unsupported(tags: &Tags, name: &str, game: &'static str) -> PdnError {
    let evidence = format!("the tag {name} is \"{}\"", excerpt(tags.get(name).unwrap_or_default()));
    PdnError { place: tags.place(name), cause: Cause::Unsupported { evidence, game } }
}
