//! Host, Origin, and the headers of every response.

use crate::harness::*;

const PUBLIC: &str = "--public-url https://checkers.example.org";

fn answers_to(server: &Server, host: &str) -> bool {
    let reply = server.stranger().with("host", host).get("/healthz");
    if reply.status != 200 {
        reply.refused(421, "wrong_host");
    }
    reply.status == 200
}

fn own_name() -> String {
    gethostname::gethostname().into_string().unwrap()
}

#[test]
fn only_loopback_names_are_answered_by_default() {
    let server = Server::start();
    for host in ["localhost", "LOCALHOST:80", "localhost.", "a.localhost", "127.0.0.2:1", "[::1]:1"]
    {
        assert!(answers_to(&server, host), "{host}");
    }
    let local = format!("{}.local", own_name());
    for host in
        ["other.test", "localhost.other.test", "127.0.0.1.other.test", "a@localhost", &local]
    {
        assert!(!answers_to(&server, host), "{host}");
    }
    let id = server.visitor().create(&invited()).id;
    assert_eq!(Socket::open(&server.visitor().with("host", "other.test").at(&id)).err(), Some(421));
}

#[test]
fn lan_adds_the_machines_own_name_and_addresses() {
    let (server, name) = (Server::with("--lan"), own_name());
    let local = format!("{}.local:5464", name.split('.').next().unwrap());
    let addresses = if_addrs::get_if_addrs().unwrap().into_iter();
    let addresses = addresses.map(|own| std::net::SocketAddr::new(own.ip(), 5464).to_string());
    for host in addresses.chain([name.to_uppercase(), local.clone()]) {
        assert!(answers_to(&server, &host), "{host}");
    }
    for host in ["other.test", "203.0.113.77", &format!("{name}.other.test")] {
        assert!(!answers_to(&server, host), "{host}");
    }

    let origin = format!("http://{local}");
    let phone = server.visitor().with("host", &local).with("origin", &origin).create(&invited());
    let link = phone.get("/invitation").ok();
    assert_eq!(link["url"], format!("{origin}/game/{}", phone.id));
    assert_eq!(link["reachable"], true);
    phone.socket().game();
}

#[test]
fn a_public_url_adds_its_name_to_hosts_and_links_and_makes_the_cookie_secure() {
    let server = Server::with(PUBLIC);
    assert!(answers_to(&server, "checkers.example.org") && answers_to(&server, "localhost"));
    assert!(!answers_to(&server, "example.org") && !answers_to(&server, "a.checkers.example.org"));

    let public = server.visitor().with("host", "checkers.example.org");
    assert!(public.get("/").header("set-cookie").contains("; Secure"));
    assert!(!server.stranger().get("/").header("set-cookie").contains("; Secure"));
    let player = public.with("origin", "https://checkers.example.org").create(&invited());
    let link = player.get("/invitation").ok();
    assert_eq!(link["url"], format!("https://checkers.example.org/game/{}", player.id));
    public.with("origin", "http://checkers.example.org").get("/").refused(403, "wrong_origin");
}

#[test]
fn other_sites_pages_are_refused() {
    let server = Server::start();
    let player = server.visitor().with("origin", &server.url()).create(&at_one_screen());
    let (longer, secure) = (server.url() + ".other.test", server.url().replace("http", "https"));
    for origin in ["http://other.test", "null", "http://127.0.0.1:1", &longer, &secure] {
        let other = player.visitor.with("origin", origin).at(&player.id);
        let command = Player::command(&player.game(), "resign");
        other.post("/commands", &command).refused(403, "wrong_origin");
        assert_eq!(Socket::open(&other).err(), Some(403));
    }
    assert_eq!(player.socket().game()["version"], 0);
}

#[test]
fn every_response_has_a_strict_content_security_policy() {
    let server = Server::start();
    let visitor = server.visitor();
    let game = format!("/game/{}", visitor.create(&invited()).id);
    let paths = ["/", "/rules", &game, "/game/x", "/nowhere", "/assets/icon.svg", "/api/games"];
    let refused = visitor.with("host", "other.test").get("/");
    for reply in paths.map(|path| visitor.get(path)).into_iter().chain([refused]) {
        let policy = reply.header("content-security-policy");
        for part in ["default-src 'none'", "script-src 'self';", "frame-ancestors 'none'"] {
            assert!(policy.contains(part), "{policy}");
        }
        assert!(!policy.contains("unsafe") && !policy.contains('*'), "{policy}");
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
    }
}

#[test]
fn assets_are_revalidated_and_come_from_their_folder_alone() {
    let server = Server::start();
    let tag = server.stranger().get("/assets/icon.svg").header("etag").to_owned();
    assert_eq!(server.stranger().with("if-none-match", &tag).get("/assets/icon.svg").status, 304);
    for path in ["/assets/../Cargo.toml", "/assets/%2e%2e%2fCargo.toml", "/assets/css"] {
        assert_eq!(server.stranger().get(path).status, 404, "{path}");
    }
}
