use super::*;

fn read(file: impl AsRef<[u8]>) -> String {
    Roster::read(file.as_ref())
        .map_or_else(|error| error.to_string(), |it| it.to_string().trim_end().replace('\n', "|"))
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    for file in [
        "Name,Phone\nJosé Peña,1\nAnn Lee,2\n",
        "\u{feff}PLAYER;Phone\r\nJosé Peña;1\r\n;\r\n\r\nAnn Lee;2",
        "Spring roster,,\n,,\n#,Full name,Phone\n1,José Peña,1\n2,\"Ann Lee\",2\n",
        "Members\n\nphone\tname\n1\t José  Peña \n2\tAnn Lee\r",
        "sep=|\nLast Name|First Name\nPeña|José\nLee|Ann\n",
        "Name\nJosé Peña\nName\nAnn Lee",
        "Members\nName\nJosé Peña\nAnn Lee",
        "Name,Role,\nJosé Peña,Member,paid\nAnn Lee,Player,",
        "1. José Peña\n\n2) Ann Lee\n",
        "1\tJosé Peña\t\n2\tAnn Lee\t",
        "José Peña, Ann Lee",
        "Name\n-----\nJosé Peña\nAnn Lee\n```",
    ] {
        assert_eq!(read(file), "José Peña|Ann Lee", "{file:?}");
    }
    assert_eq!(read(b"Name;Phone\nJos\xe9 Pe\xf1a;1\nAnn Lee;2\n"), "José Peña|Ann Lee");
    let utf_16 =
        "\u{feff}Name\tPhone\nJosé Peña\t1\nAnn Lee\t2\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(read(Vec::from_iter(utf_16)), "José Peña|Ann Lee");
}

#[test]
fn names_keep_their_commas_and_divisions_their_headings() {
    assert_eq!(read("Brown, James\nEarl Jones, Jr.\n007"), "Brown, James|Earl Jones, Jr.|007");
    assert_eq!(
        read("name,division\n\"Brown, James\",Masters\nAnn,Gold Bar\nBo,MASTERS."),
        "Masters:|Brown, James|Bo|Gold Bar:|Ann"
    );
    assert_eq!(read("Masters:\nAnn\n\nGold Bar:\nBo"), "Masters:|Ann|Gold Bar:|Bo");
}

#[test]
fn a_doubtful_roster_is_refused_with_its_line() {
    for (file, error) in [
        ("Ann,Masters\nBo,Masters", RosterError::NoHeader(1)),
        ("Name,Phone\nAnn,1\n\n,2", RosterError::NoName(4)),
        ("Name,Phone\nBrown, James,1", RosterError::TooWide(2)),
        ("Name,Phone\n\"Ann,1\nBo,2", RosterError::OpenQuote(2)),
        ("PK\u{3}\u{4}\0\0", RosterError::NotText),
        (" \n,\n", RosterError::Empty),
        (&"Ann\n".repeat(1001), RosterError::TooMany),
    ] {
        assert_eq!(file.parse::<Roster>(), Err(error), "{file:?}");
    }
    assert_eq!(
        read(format!("Ann\n{}", "W".repeat(41))),
        "Line 2: A name has at most 40 characters"
    );
}

#[test]
fn names_stay_text_in_spreadsheets_and_come_back_as_they_were() {
    let mut night = Night::new("=SUM(A1)\n007\nMay 5", 1);
    night.play("007", "May 5", "W");
    let (books, tournament) = (night.club.books(), night.tournament());
    let results = String::from_utf8(books.results_csv(tournament)).unwrap();
    assert_eq!(
        Vec::from_iter(results.lines())[1..3],
        [",1,1,1,'007,'May 5,4,0,'007 beat May 5", ",2,1,1,'=SUM(A1),'007,,,"]
    );
    assert_eq!(read(books.standings_csv(tournament)), "007|=SUM(A1)|May 5");
}

#[test]
fn a_game_with_moves_has_its_event_round_players_and_the_clubs_result() {
    let mut night = Night::new("Masters:\nAnn\nBo \"Ace\"\nCy", 2);
    night.play("Ann", "Bo \"Ace\"", "DW");
    let slot = night.games("Ann", "Bo \"Ace\"")[1].0;
    let moves =
        Moves::read("[Black \"Somebody\"] 1. 11-15 22-18 {risky} 2. 15x22 1-0", Some(Rules::Pool))
            .unwrap();
    night.change(|draft| draft.push(Event::Attached(slot, Some(moves)))).unwrap();
    let pdn = night.club.books().pdn(slot, |_| "2027.01.15".into()).unwrap();
    let record = kingme_pdn::Record::read(pdn.as_bytes()).unwrap();
    let tags =
        ["Event", "Round", "Date", "Black", "White"].map(|tag| record.tags().get(tag).unwrap());
    assert_eq!(tags, ["Club night, Masters", "2.2", "2027.01.15", "Bo \"Ace\"", "Ann"]);
    assert_eq!(
        (record.rules(), record.result(), record.comment(2)),
        (Rules::Pool, "0-1", Some("risky"))
    );

    for sheet in ["1. 11-15 22-18 2. 9-13", "hello", "11-15 * 9-13 *"] {
        assert!(
            matches!(Moves::read(sheet, Some(Rules::Pool)), Err(Refusal::BadMoves(_))),
            "{sheet}"
        );
    }
}

#[test]
fn moves_keep_their_rules() {
    for rules in Rules::ALL {
        let mut night = Night::new("Ann,Bo,Cy", 1);
        let start = kingme_rules::Position::start(rules);
        let sheet = rules.write(&start.routes()[0]);
        let players = [night.member("Ann"), night.member("Bo")];
        let slot = night.change(|draft| draft.record(players, Outcome::FirstWon)).unwrap();
        night
            .change(|draft| {
                draft.push(Event::Attached(slot, Some(Moves::read(&sheet, Some(rules))?)))
            })
            .unwrap();
        let pdn = night.club.books().pdn(slot, |_| "2027.01.15".into()).unwrap();
        let record = kingme_pdn::Record::read(pdn.as_bytes()).unwrap();
        assert_eq!((record.rules(), record.result()), (rules, "1-0"));
        assert_eq!(record.tags().get(&rules.first_mover().to_string()), Some("Ann"));
    }
}
