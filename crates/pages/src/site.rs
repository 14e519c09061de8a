//! The pages as files, for a host that rewrites no address and sets no header.

use crate::Page;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'";

/// Each page's folder, with a final slash unless it is the site's own, and its HTML. `assets` is the
/// folder that stands for `/assets`. Every address is relative, so the site works under any path.
///
/// `web/js/device/addresses.js` leads to the same folders.
pub fn site_pages(assets: &str) -> askama::Result<Vec<(String, String)>> {
    let pages = [
        ("", Page::Home),
        ("rules/", Page::Rules),
        ("study/", Page::Library),
        ("analysis/", Page::Study),
        ("game/", Page::Game { title: "Checkers", preview: None }),
        ("party/", Page::Party),
        ("party/tv/", Page::Tv),
        ("clubs/", Page::Clubs),
        ("club/", Page::Club),
        ("print/", Page::Print),
        ("practice/", Page::Practice),
        ("practice/today/", Page::Today),
        ("practice/mistakes/", Page::Mistakes),
        ("practice/cards/", Page::Cards),
        ("practice/openings/", Page::Openings),
        ("practice/puzzles/", Page::Puzzle),
        ("practice/drills/", Page::Drill),
        ("practice/lesson/", Page::Step),
        ("missing/", Page::Problem("There is nothing at this address")),
    ];
    let file = |(folder, page): (&str, Page<'_>)| {
        Ok((folder.into(), for_site(&page.render()?, folder, assets)))
    };
    pages.into_iter().map(file).collect()
}

fn for_site(html: &str, folder: &str, assets: &str) -> String {
    let up =
        if folder.is_empty() { "./".into() } else { "../".repeat(folder.matches('/').count()) };
    // No visitor's text is in a page, so whatever begins with a slash in an attribute is an address.
    let mut parts = html.split("=\"/");
    let mut html = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (path, rest) = part.split_at(part.find(['"', '#', '?']).unwrap_or(part.len()));
        html += &format!("=\"{up}{}{rest}", in_site(path, assets));
    }
    let policy = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">");
    let script =
        format!("<script type=\"module\" src=\"{up}{assets}/js/device/main.js\"></script>");
    html.replacen("<html ", "<html data-platform=\"device\" ", 1)
        .replacen("<title>", &format!("{policy}\n<title>"), 1)
        .replacen("</head>", &format!("{script}\n</head>"), 1)
}

fn in_site(path: &str, assets: &str) -> String {
    if let Some(file) = path.strip_prefix("assets/") {
        format!("{assets}/{file}")
    } else if let Some((kind, id)) =
        path.strip_prefix("practice/").and_then(|it| it.split_once('/'))
    {
        format!("practice/{kind}/?id={id}")
    } else if path.is_empty() || path.contains('.') {
        path.into()
    } else {
        format!("{path}/")
    }
}
