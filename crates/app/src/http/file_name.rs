//! What a download is called.

use kingme_pdn::Record;

/// File systems take 255 bytes, and a browser adds to a name while it saves.
const LONGEST_STEM: usize = 200;
/// In characters, so that the date still fits after two names.
const LONGEST_PART: usize = 30;

/// A record's players, the first mover first, or else its event, and then its date.
pub(crate) fn name_of(record: &Record) -> String {
    let tag = |name: &str| {
        let known = record.tags().get(name).filter(|it| it.contains(char::is_alphanumeric));
        known.map(|it| String::from_iter(it.chars().take(LONGEST_PART)))
    };
    let first = record.rules().first_mover();
    let players = [first, !first].into_iter().filter_map(|side| tag(&side.to_string()));
    let title = players.reduce(|one, other| format!("{one} v {other}")).or_else(|| tag("Event"));
    format!("{} {}", title.as_deref().unwrap_or("kingme study"), tag("Date").unwrap_or_default())
}

/// The header that has a file saved under this name. Its plain `filename` is for programs that read only ASCII.
pub(super) fn disposition(name: &str) -> String {
    let name = tidy(name);
    if name.is_ascii() {
        return format!("attachment; filename=\"{name}\"");
    }
    let plain = name.replace(|c: char| !c.is_ascii(), "_");
    let escaped = String::from_iter(name.bytes().map(|byte| match byte {
        ..0x80 => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    }));
    format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{escaped}")
}

/// Leaves only letters and digits, in words joined by hyphens, and the last dot.
fn tidy(name: &str) -> String {
    let words = |text: &str| {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Vec::from_iter(words).join("-")
    };
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let mut stem = words(stem);
    while stem.len() > LONGEST_STEM {
        stem.pop();
    }
    let stem = if stem.is_empty() { "kingme" } else { &stem };
    format!("{stem}.{}", words(extension)).trim_end_matches('.').into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_is_safe_in_a_header_and_on_a_disk() {
        assert_eq!(tidy("../a\\b\"; c=\r\n\u{202e}%0A.exe.pdn"), "a-b-c-0A-exe.pdn");
        assert_eq!(tidy("?!.csv"), "kingme.csv");
        assert_eq!(tidy(""), "kingme");
        assert_eq!(tidy(&format!("{}.pdn", "я".repeat(500))), format!("{}.pdn", "я".repeat(100)));
        assert_eq!(
            disposition("Zoë v Bo.pdn"),
            "attachment; filename=\"Zo_-v-Bo.pdn\"; filename*=UTF-8''Zo%C3%AB-v-Bo.pdn"
        );
    }

    #[test]
    fn a_record_is_named_for_what_is_known_of_it() {
        for (tags, name) in [
            (r#"[White "Bo"] [Black "Ann"] [Date "1974.07.??"]"#, "Ann-v-Bo-1974-07.pdn"),
            (r#"[White "?"] [Black "Ann"] [Event "Open"]"#, "Ann.pdn"),
            (r#"[Event "Open"] [Date "????.??.??"]"#, "Open.pdn"),
            ("", "kingme-study.pdn"),
        ] {
            let record = Record::read(format!("[GameType \"23\"] {tags} 11-15 *").as_bytes());
            assert_eq!(tidy(&format!("{}.pdn", name_of(&record.unwrap()))), name);
        }
    }
}
