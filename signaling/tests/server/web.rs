//! The browser client's files, and the front page without them.

use std::{
    fs::{self, File},
    io::Read,
    os::unix::fs::symlink,
    time::SystemTime,
};

use tempfile::TempDir;

use crate::harness::TestServer;

const PAGE: &str = "<!doctype html><title>the game</title>";

fn site() -> TestServer {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("web/art")).unwrap();
    for (name, text) in [
        ("web/index.html", PAGE),
        ("web/game.wasm", &"\0asm".repeat(1000)),
        ("web/game-0123456789abcdef.js", "start()"),
        ("web/art/big top.svg", "<svg/>"),
        ("web/.hidden", "private"),
        ("outside.txt", "private"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    TestServer::start_in(folder, "--no-lobby --web web")
}

#[test]
fn files_come_with_their_types_and_a_link_gives_the_page() {
    let server = site();
    for path in ["/", "/index.html", "/r/BCD234", "/r/bcd-234/?from=qr"] {
        assert_eq!(server.call(&format!("GET {path}")).expect(200).text(), PAGE);
    }
    for (path, content_type, cache) in [
        ("/r/BCD234", "text/html; charset=utf-8", "no-cache"),
        ("/game.wasm", "application/wasm", "no-cache"),
        ("/art/big%20top.svg", "image/svg+xml", "no-cache"),
        (
            "/game-0123456789abcdef.js",
            "text/javascript; charset=utf-8",
            "public, max-age=31536000, immutable",
        ),
    ] {
        let reply = server.call(&format!("GET {path}"));
        assert_eq!(reply.header("content-type"), Some(content_type));
        assert_eq!(reply.header("cache-control"), Some(cache));
    }
    assert!(server.host("BCD234").web);
}

#[test]
fn a_mistyped_link_leads_a_person_to_the_game_and_a_program_to_json() {
    let server = site();
    let browser = server.with_header("Accept", "text/html,*/*;q=0.8");
    for (path, meant) in [
        ("/r/BCD234.", "./../r/BCD234"),
        ("/r/(bcd-234),", "./../r/bcd-234"),
        ("/R/BCD234%E2%80%A6", "./../r/BCD234"),
        ("/r/BCD%20234/more", "./../../r/BCD-234"),
        ("/r/K7MQ2XBCD4!", "./../r/K7MQ2XBCD4"),
        ("/BCD234", "./r/BCD234"),
        ("/r/", "./../"),
        ("/).", "./"),
    ] {
        let get = format!("GET {path}");
        let reply = browser.call(&get);
        assert_eq!(reply.expect(307).header("location"), Some(meant));
        server.call(&get).refused(404, "not-found");
    }
    for path in ["/r/BCD234", "/r/BCD23", "/r/K7MQ2XBCD4", "/index.html"] {
        assert_eq!(browser.call(&format!("GET {path}")).text(), PAGE);
    }
    (browser.call("GET /rooms/BCD234/seat")).refused(401, "unauthorized");

    let bare = TestServer::start("--no-lobby");
    let browser = bare.with_header("Accept", "text/html");
    let complains = |get| {
        browser
            .call(get)
            .expect(200)
            .text()
            .contains("no room code")
    };
    assert!(complains("GET /r/BCD23") && !complains("GET /r/BCD234") && !complains("GET /"));
}

#[test]
fn nothing_outside_the_folder_is_served() {
    let server = site();
    symlink("../outside.txt", server.path("web/link.txt")).unwrap();
    symlink("../outside.txt", server.path("web/index.html.gz")).unwrap();
    let absolute = format!("/{}", server.path("outside.txt").display());
    let paths = "/../outside.txt /art/../../outside.txt /%2e%2e/outside.txt /..%2foutside.txt \
                 /..%5coutside.txt /link.txt /.hidden /art /art/ /index.html%00 /%ff /r/BCD";
    for path in paths.split(' ').chain([absolute.as_str()]) {
        server
            .call(&format!("GET {path}"))
            .refused(404, "not-found");
    }
    assert_eq!(
        server
            .with_header("Accept-Encoding", "gzip")
            .call("GET /")
            .text(),
        PAGE
    );
    server.call("PUT /index.html").refused(404, "not-found");
}

#[test]
fn a_file_is_compressed_as_the_browser_accepts() {
    let server = site();
    let fetch = |accepted| {
        server
            .with_header("Accept-Encoding", accepted)
            .call("GET /game.wasm")
    };
    let plain = fs::read(server.path("web/game.wasm")).unwrap();
    assert_eq!(fetch("gzip;q=0").body, plain);

    let reply = fetch("br, gzip");
    assert_eq!(reply.header("content-encoding"), Some("gzip"));
    assert_eq!(reply.header("x-uncompressed-length"), Some("4000"));
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&reply.body[..])
        .read_to_end(&mut unpacked)
        .unwrap();
    assert!(unpacked == plain && reply.body.len() < 400);

    fs::write(server.path("web/game.wasm.br"), "ready-made br").unwrap();
    fs::write(server.path("web/game.wasm.gz"), "ready-made gz").unwrap();
    assert_eq!(fetch("gzip, br").text(), "ready-made br");
    let stale = File::open(server.path("web/game.wasm.br")).unwrap();
    stale.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert_eq!(fetch("gzip, br").text(), "ready-made gz");
}

#[test]
fn a_cached_file_is_sent_again_only_once_it_has_changed() {
    let server = site();
    let first = server.call("GET /game.wasm");
    let browser = server.with_header("If-None-Match", first.header("etag").unwrap());
    browser.call("GET /game.wasm").expect(304);
    fs::write(server.path("web/game.wasm"), "a new build").unwrap();
    assert_eq!(
        browser.call("GET /game.wasm").expect(200).text(),
        "a new build"
    );
}

#[test]
fn without_a_client_the_front_page_says_how_to_connect() {
    let server = TestServer::start("--no-lobby");
    let address = format!("--server http://{}", server.address);
    assert!(
        server
            .call("GET /")
            .text()
            .contains(&format!("verbena host {address}"))
    );
    assert!(
        server
            .call("GET /r/bcd234")
            .text()
            .contains(&format!("join BCD234 {address}"))
    );
    let odd = server
        .raw("GET / HTTP/1.1\r\nHost: <script>\r\n\r\n")
        .unwrap();
    assert!(!odd.expect(200).text().contains("<script>"));
}
