//! The server of `gui`, over real connections. The page itself is tested in a browser.

use std::net::{Ipv4Addr, TcpListener};

use serde_json::{Value, json};

use crate::server::{JSON, Server, game};
use crate::support::*;

#[test]
fn it_serves_the_page_on_loopback_with_a_strict_policy() {
    let server = Server::start(&[]);
    assert!(server.host.starts_with("127.0.0.1:"));
    let page = server.send("GET /", &[], b"");
    assert!(page.code == 200 && page.body.contains("<title>ninefold</title>"));
    assert!(page.head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(!page.head.contains("unsafe") && !page.head.contains("access-control"));
    assert!(server.send("GET /js/main.js", &[], b"").head.contains("text/javascript"));
}

#[test]
fn its_json_is_that_of_the_command_line() {
    let server = Server::start(&[]);
    for (command, puzzle) in
        [("solve", HARD), ("rate", X_WING), ("hint", X_WING), ("explain", PUZZLE)]
    {
        let answer = server.answer(command, &json!({ "game": game(puzzle) }));
        let mut expected = object(&[command, puzzle]);
        // The page has words of its own.
        expected.as_object_mut().unwrap().remove("message");
        assert!(answer == expected, "{command}");
    }
    let answer = server.answer("check", &json!({ "game": game(TWO_SOLUTIONS) }));
    assert_eq!(answer["fixes"], object(&["check", TWO_SOLUTIONS])["fixes"]);
}

#[test]
fn another_host_or_origin_is_refused() {
    let server = Server::start(&[]);
    let code =
        |headers: &[&str]| server.send("POST /api/input", &[headers, &[JSON]].concat(), b"").code;
    for host in ["evil.example", "127.0.0.1.evil.example", "localhost:80@evil.example", ""] {
        let host = format!("Host: {host}");
        assert_eq!(
            (code(&[&host]), server.send("GET /", &[&host], b"").code),
            (403, 403),
            "{host}"
        );
    }
    for origin in ["http://evil.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"] {
        assert_eq!(code(&[&format!("Origin: {origin}")]), 403, "{origin}");
    }
    assert_eq!(code(&[&format!("Origin: http://{}", server.host)]), 200);
    assert_eq!(code(&["Host: localhost:8000", "Origin: http://localhost:8000"]), 200);
    assert_eq!(server.send("POST /api/input", &["Content-Type: text/plain"], b"").code, 415);
}

#[test]
fn it_reads_no_file() {
    let server = Server::start(&[]);
    for path in ["/../Cargo.toml", "/js/../../Cargo.toml", "/%2e%2e/Cargo.toml", "//Cargo.toml"] {
        assert_eq!(server.send(&format!("GET {path}"), &[], b"").code, 404, "{path}");
    }
    let folder = Folder::new().with("puzzle.txt", PUZZLE);
    let path = folder.path("puzzle.txt");
    let reply = server.send("POST /api/read", &[JSON], path.to_str().unwrap().as_bytes());
    assert!(reply.body.starts_with(r#"{"puzzles":[],"#), "{}", reply.body);
}

#[test]
fn a_request_is_bounded() {
    let server = Server::start(&[]);
    assert_eq!(server.send("POST /api/read", &[JSON], &vec![b'\n'; (8 << 20) + 1]).code, 413);
    let many = server.send("POST /api/read", &[JSON], lines(&[PUZZLE; 1500]).as_bytes());
    let many: Value = serde_json::from_str(&many.body).unwrap();
    assert_eq!((many["puzzles"].as_array().unwrap().len(), &many["more"]), (1000, &json!(true)));
    assert_eq!(server.call("solve", &json!({ "game": game(BLANK), "skip": u64::MAX })).code, 400);
}

#[test]
fn a_bad_request_is_told_why() {
    let server = Server::start(&[]);
    let with = |key: &str, value| {
        let mut game = game(PUZZLE);
        game[key] = value;
        json!({ "game": game })
    };
    for (call, request, cause) in [
        ("solve", json!([1]), "bad JSON"),
        ("solve", with("givens", json!([1, 2])), "givens has 2 cells, not 81"),
        ("solve", with("givens", json!(vec![10; 81])), "givens has 10 in r1c1"),
        ("solve", with("box", json!("6x6")), "up to 25×25"),
        ("hint", with("entries", json!(vec![1; 81])), "where the puzzle gives 5"),
        ("frame", json!({ "game": game(PUZZLE), "method": "luck" }), "backtrack, random"),
    ] {
        let reply = server.call(call, &request);
        assert!(reply.code == 400 && reply.body.contains(cause), "{cause}: {}", reply.body);
    }
    assert_eq!(server.call("nothing", &json!({})).code, 404);
    assert_eq!(server.send("GET /api/solve", &[], b"").code, 405);
}

#[test]
fn it_holds_its_input_for_the_page() {
    let input = Server::start(&[HARD]).answer("input", &json!({}));
    assert_eq!(input["puzzles"][0]["givens"], game(HARD)["givens"]);
    run(&["gui", "--no-open", "--port", "0", &HARD[1..]], "").failed("found 80");
}

#[test]
fn a_busy_port_gets_a_clear_message() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    run(&["gui", "--no-open", "--port", &port], "").failed(&format!("port {port} is in use"));
}
