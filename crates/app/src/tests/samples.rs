//! The games that the fixtures hold. Old fixtures cannot change, so neither may their games.

use std::time::Duration;

use jiff::Timestamp;
use kingme_play::{Event, Game};
use serde_json::json;

use super::Stores;
use crate::games::{Entry, NewGame, Seat, SeatedGame};
use crate::id::{CommandKey, GameId, PersonId, TokenHash, Transfer};
use crate::store::schema;

pub(super) const ANN: PersonId = PersonId([1; 32]);
const BOB: PersonId = PersonId([2; 32]);

/// A game as it was created, its events, and what they made of it.
pub(super) struct Sample {
    pub(super) start: SeatedGame,
    pub(super) steps: Vec<Step>,
    pub(super) end: SeatedGame,
    /// The event that agrees to a rematch stores that game, so it is not created again.
    is_rematch: bool,
}

pub(super) struct Step {
    pub(super) event: Event,
    game: Game,
    rematch: Option<SeatedGame>,
}

pub(super) fn samples() -> Vec<Sample> {
    samples_of(schema::VERSION)
}

pub(super) fn samples_of(version: usize) -> Vec<Sample> {
    let timed = json!({ "type": "invited", "clock": { "seconds": 60, "increment": 2 } });
    let glasses = json!({ "costly_crown": true, "flying_kings": true, "split_the_rest": true, "drinks": "cola-apple" });
    let computer = json!({ "type": "computer", "level": 3 });
    let shuffle = r#"{"moved":"1-5"} {"moved":"32-28"} {"moved":"5-1"} {"moved":"28-32"}"#;
    let games = [
        (
            json!({ "name": "Zoë", "opponent": timed }),
            r#"{"moved":"11-15"} {"moved":"23-19"} {"offered":{"by":"white","proposal":"takeback"}}
            {"went_back_to":1} {"moved":"22-18"} {"offered":{"by":"black","proposal":"draw"}} "declined"
            {"resigned":"white"} {"offered":{"by":"white","proposal":"rematch"}} "rematch_agreed""#,
        ),
        (
            json!({ "shot_glass": glasses, "opponent": { "type": "here", "name": "Bob" } }),
            r#"{"moved":"11-15"} {"moved":"22-18"} {"moved":"15-22"} {"answered":["white","done"]}
            {"moved":"25-18"} {"answered":["black","pass"]} "draw_agreed""#,
        ),
        (
            json!({ "rules": "english", "fen": "B:WK32:BK1", "claim_draws": true, "club_rules": false, "opponent": computer }),
            &format!(r#"{shuffle} {shuffle} "draw_claimed""#),
        ),
        (
            json!({ "rules": "russian", "opponent": timed }),
            r#"{"moved":"22-18"} {"moved":"12-16"} "time_ran_out""#,
        ),
        (json!({ "rules": "brazilian", "opponent": timed }), r#"{"left":"black"}"#),
        (
            json!({ "shot_glass": {}, "opponent": timed }),
            r#"{"moved":"11-15"} {"moved":"22-18"} {"moved":"15-22"}"#,
        ),
        (
            json!({ "rules": "pool-forward", "side": "white", "opponent": { "type": "invited" } }),
            "",
        ),
    ];
    let since_5 = (
        json!({ "shot_glass": {}, "opponent": { "type": "here" } }),
        r#"{"chose":{"side":"white","limit":{"milligrams":7700,"standard":"us"},"refills":true,
            "drink":{"name":"perry","color":[200,180,40],"strength":45,"coloured_glass":false}}}
        {"moved":"11-15"} {"moved":"22-18"} {"moved":"15-22"} {"answered":["white",{"pass_some":1}]}
        {"took_back":{"plies":2,"erases_answers":false}} "answered_at_party""#,
    );
    let since_6 = (
        json!({ "opponent": { "type": "invited", "days": 3 } }),
        r#""began" {"moved":"11-15"} {"said":["white","nice_shot"]}"#,
    );
    let mut samples = Vec::new();
    for (number, (settings, events)) in games
        .into_iter()
        .chain((version >= 5).then_some(since_5))
        .chain((version >= 6).then_some(since_6))
        .enumerate()
    {
        let mut seated = new_seated(id(number), settings);
        if let Some(free) = seated.free_seat().filter(|_| !events.is_empty()) {
            let transfer = Some(Transfer { key: TokenHash([3; 32]), expires: seated.created });
            seated.seats[free] = Some(Seat { transfer, ..Seat::new(BOB, "Bob".parse().ok()) });
        }
        let sample = Sample::new(seated, events);
        let rematch = sample.steps.last().and_then(|step| step.rematch.clone());
        samples.push(sample);
        samples.extend(rematch.map(|next| Sample { is_rematch: true, ..Sample::new(next, "") }));
    }
    samples
}

fn id(number: usize) -> GameId {
    format!("{number:016}").parse().unwrap()
}

fn new_seated(id: GameId, mut settings: serde_json::Value) -> SeatedGame {
    settings["seed"] = u64::MAX.into();
    // A real toss would differ from run to run.
    let tossed = settings.get("shot_glass").is_some();
    if tossed {
        settings["side"] = "white".into();
    }
    let seated = serde_json::from_value::<NewGame>(settings).unwrap().into_seated(ANN).unwrap();
    SeatedGame { id, tossed, created: Timestamp::from_second(1_800_000_000).unwrap(), ..seated }
}

/// Ten seconds apart.
fn time(version: usize) -> Duration {
    Duration::from_secs(10 * version as u64)
}

fn key(version: usize) -> CommandKey {
    CommandKey::new(TokenHash(ANN.0), &version.to_string())
}

impl Sample {
    /// A game that no fixture has.
    pub(super) fn another() -> Sample {
        Sample::new(new_seated(GameId::new(), json!({})), r#"{"moved":"11-15"}"#)
    }

    fn new(start: SeatedGame, events: &str) -> Sample {
        let (mut end, mut steps) = (start.clone(), Vec::new());
        for event in serde_json::Deserializer::from_str(events).into_iter::<Event>() {
            let (event, version) = (event.unwrap(), end.game.version() + 1);
            end.game.replay(&event, time(version)).unwrap();
            end.commands.insert(key(version));
            let rematch = (event == Event::RematchAgreed).then(|| {
                let game = Game::new(end.game.settings().swapped(7)).unwrap();
                SeatedGame { id: id(100), created: end.created, game, ..end.next(Duration::ZERO) }
            });
            end.rematch = rematch.as_ref().map(|next| next.id);
            steps.push(Step { event, game: end.game.clone(), rematch });
        }
        Sample { start, steps, end, is_rematch: false }
    }

    pub(super) async fn store(&self, store: &Stores) {
        if !self.is_rematch {
            store.games.create(self.start.clone()).await.unwrap();
        }
        for Step { event, game, rematch } in &self.steps {
            let (event, rematch, version) = (event.clone(), rematch.clone(), game.version());
            let entry = Entry { rematch, ..Entry::new(event, time(version), Some(key(version))) };
            store.games.append(self.start.id, game, entry).await.unwrap();
        }
    }
}
