//! Keeps the pages' `protocol.d.ts` equal to the Rust types.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use crate::clubs::protocol::*;
use crate::explorer::Exploration;
use crate::forecast::{ForecastLine, ForecastRequest};
use crate::games::{GameList, NewGame, TakeSeat, YourMove};
use crate::parties::{FoundParty, Invitation, PartyList};
use crate::people::protocol::{DeviceCode, Linked, Me, NewPhrase};
use crate::practice::cards::{CardList, CardNote};
use crate::practice::protocol::*;
use crate::practice::today::{Shots, Today};
use crate::socket::{ClientMessage, ServerMessage};
use crate::studies::protocol::*;
use crate::views::{Link, Play, PositionView};

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            self.1.insert(T::ident(&self.0), T::decl(&self.0));
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

#[test]
fn the_pages_types_are_current() {
    let mut found = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    found.visit::<(NewGame, TakeSeat, GameList, PartyList, Link, ClientMessage, ServerMessage)>();
    found.visit::<(DrillPlay, ExercisePlay, QuestionPlay, OpeningPlay, ExerciseState)>();
    found.visit::<(CardList, CardNote, Today, Shots, Exploration)>();
    found.visit::<(Play, PositionView, AnalysisRequest, AnalysisView, ReviewState)>();
    found.visit::<(NewStudy, EditRequest, StudyState, LibraryPage, ImportReport, Deleted)>();
    found.visit::<(crate::practice::Progress, crate::everything::LoadReport)>();
    found.visit::<(ForecastRequest, ForecastLine, Invitation, FoundParty)>();
    found.visit::<(YourMove, Me, DeviceCode, NewPhrase, Linked)>();
    found.visit::<(NewClub, ClubList, ChangeList, MemberRecord, ClubInvitation, FoundClub, RosterView)>();
    let mut expected = String::from(
        "// Generated from the protocol types by `UPDATE=1 cargo test -p kingme-app`.\n",
    );
    for declaration in found.1.values() {
        let lines: Vec<&str> = declaration.lines().map(str::trim_end).collect();
        expected += &format!("\nexport {}\n", lines.join("\n"));
    }

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../pages/web/js/protocol.d.ts");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, &expected).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(written == expected, "protocol.d.ts is stale: run `UPDATE=1 cargo test -p kingme-app`");
}
