//! Names and events as searches compare them: in lower case and plain letters, word by word.

use icu_normalizer::DecomposingNormalizerBorrowed;

/// A search's further words are passed over: they could hardly narrow it.
const MOST_WORDS: usize = 8;
/// Letters that Unicode does not take apart into a plain one and an accent.
const PLAIN: [(char, &str); 10] = [
    ('ł', "l"),
    ('ø', "o"),
    ('đ', "d"),
    ('ð', "d"),
    ('ħ', "h"),
    ('ı', "i"),
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('þ', "th"),
];
const APOSTROPHES: [char; 4] = ['\'', '’', '`', 'ʼ'];

/// What is stored of a text. `O'Hara` is there both joined and in its parts.
pub(crate) fn search_key(text: &str) -> String {
    let (plain, mut key) = (plain(text), Vec::new());
    for word in plain.split([' ', ',']) {
        let parts = Vec::from_iter(word.split(is_punctuation).filter(|part| !part.is_empty()));
        key.extend((parts.len() > 1).then(|| parts.concat()));
        key.extend(parts.into_iter().map(String::from));
    }
    key.join(" ")
}

/// What a search looks for at the starts of a key's words.
pub(crate) fn search_words(text: &str) -> Vec<String> {
    let joined = plain(text).replace(APOSTROPHES, "");
    joined
        .split(is_punctuation)
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS)
        .map(String::from)
        .collect()
}

pub(crate) fn fits(words: &[String], text: &str) -> bool {
    let key = search_key(text);
    !words.is_empty()
        && words.iter().all(|word| key.split(' ').any(|other| other.starts_with(word.as_str())))
}

fn plain(text: &str) -> String {
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36f}');
    let mut plain = String::with_capacity(text.len());
    for c in DecomposingNormalizerBorrowed::new_nfkd()
        .normalize(text)
        .chars()
        .filter(|c| !is_accent(c))
        .flat_map(char::to_lowercase)
    {
        match PLAIN.iter().find(|pair| pair.0 == c) {
            Some((_, letters)) => plain += letters,
            None => plain.push(c),
        }
    }
    plain
}

fn is_punctuation(c: char) -> bool {
    c.is_whitespace()
        || c.is_ascii_punctuation()
        || APOSTROPHES.contains(&c)
        || "“”«»–—".contains(c)
}
