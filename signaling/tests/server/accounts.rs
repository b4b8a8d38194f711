//! Registering, logging in and presence.

use serde_json::{Value, json};
use verbena_signaling::protocol::{
    Secret,
    lobby::{Login, User},
};

use crate::harness::{PASSWORD, TestServer, race, wait_until};

fn names(users: &[User]) -> Vec<&str> {
    users.iter().map(|user| user.name.as_str()).collect()
}

#[test]
fn a_name_is_taken_whatever_its_case_spaces_or_normal_form() {
    let server = TestServer::start("");
    let account: Value = server.register(" Jose\u{301} ").json(201);
    assert_eq!(account, json!({"id": 1, "name": "José"}));
    for same in ["José", "JOSÉ", "  jose\u{301}"] {
        server.register(same).refused(409, "name-taken");
    }
    server.register("Jose").expect(201);
    assert_eq!(
        server
            .log_in("JOSE\u{301}", PASSWORD)
            .json::<Login>(200)
            .name,
        "José"
    );
}

#[test]
fn a_look_alike_is_refused_until_the_account_that_it_resembles_is_deleted() {
    let server = TestServer::start("");
    let ana = server.visitor("Ana");
    for (name, status, kind, cause) in [
        ("ΑΝΑ", 409, "name-taken", "look-alike"),
        ("ανα", 409, "name-taken", "look-alike"),
        ("\u{410}na", 400, "bad-name", "mixed-scripts"),
        ("\u{301}", 400, "bad-name", "accent"),
    ] {
        let refusal = server.register(name).refused(status, kind);
        assert_eq!(refusal.cause.unwrap(), cause);
    }
    server.register("❤️Ana").expect(201);
    let login: Login = server.log_in("❤ana", PASSWORD).json(200);
    assert_eq!(login.name, "❤️Ana");
    ana.call(&format!("DELETE /users/{}", ana.id())).expect(204);
    server.register("ΑΝΑ").expect(201);
}

#[test]
fn bad_names_passwords_and_bodies_are_refused() {
    let server = TestServer::start("");
    server.register(&"ñ".repeat(25)).over(400, "name-chars");
    for name in ["", "   ", "bell\u{7}", "new\nline", "zero\u{200b}width"] {
        server.register(name).refused(400, "bad-name");
    }
    for password in ["short".into(), "x".repeat(257)] {
        let body = json!({"name": "Ana", "password": password});
        server
            .send("POST /users", body)
            .refused(400, "bad-password");
    }
    for body in ["", "{", "[]", r#"{"name": "Ana"}"#, &"[".repeat(10_000)] {
        server
            .try_send("POST /users", body)
            .unwrap()
            .refused(400, "bad-request");
    }
    server
        .call("PATCH /users")
        .refused(405, "method-not-allowed");
}

#[test]
fn a_login_needs_the_password_and_lasts_until_its_logout() {
    let server = TestServer::start("");
    server.register("Ana").expect(201);
    server
        .log_in("Ana", "not the password")
        .refused(401, "wrong-credentials");
    server
        .log_in("Nobody", PASSWORD)
        .refused(401, "wrong-credentials");
    let credentials = json!({"name": "Ana", "password": PASSWORD});
    let ana = server.resume(server.send("LOGIN /users", credentials).json(200));
    server
        .log_in("Ana", PASSWORD)
        .refused(409, "already-connected");
    ana.beat().expect(200);

    ana.call("POST /logout").expect(204);
    ana.beat().refused(401, "unauthorized");
    server.log_in("Ana", PASSWORD).expect(200);
}

#[test]
fn of_racing_registrations_and_racing_logins_one_wins() {
    let server = TestServer::start("");
    let spellings = ["Ana", "ANA", " ana"];
    assert_eq!(race(3, |n| server.register(spellings[n])), [201, 409, 409]);
    assert_eq!(
        race(3, |n| server.log_in(spellings[n], PASSWORD)),
        [200, 409, 409]
    );
}

#[test]
fn every_private_route_needs_a_real_token() {
    let server = TestServer::start("");
    server.visitor("Ana");
    let forger = server.with_token(&Secret::new("0".repeat(48)));
    let routes = "POST /logout, GET /users, GET /users/1, DELETE /users/1, GET /chat, POST /chat, \
        PUT /mutes/1, DELETE /mutes/1, PUT /status, GET /updates, POST /challenges, \
        POST /challenges/1/accept, DELETE /challenges/1, PUT /quick-match, DELETE /quick-match, \
        DELETE /status, PUT /users/1/password";
    for route in routes.split(", ") {
        server.call(route).refused(401, "unauthorized");
        forger.call(route).refused(401, "unauthorized");
    }
}

#[test]
fn a_password_is_changed_with_the_old_one_which_ends_with_its_token() {
    let server = TestServer::start("");
    let (ana, bea) = (server.visitor("Ana"), server.visitor("Bea"));
    let route = format!("PUT /users/{}/password", ana.id());
    let change = |old, new| json!({"password": old, "new_password": new});
    bea.send(&route, change(PASSWORD, "fireworks"))
        .refused(403, "forbidden");
    ana.send(&route, change("a guess", "fireworks"))
        .refused(401, "wrong-credentials");
    ana.send(&route, change(PASSWORD, "short"))
        .refused(400, "bad-password");
    ana.call(&route).refused(400, "bad-request");

    let renewed = server.resume(ana.send(&route, change(PASSWORD, "fireworks")).json(200));
    ana.beat().refused(401, "unauthorized");
    renewed.call("POST /logout").expect(204);
    server
        .log_in("Ana", PASSWORD)
        .refused(401, "wrong-credentials");
    server.log_in("Ana", "fireworks").expect(200);
}

#[test]
fn a_token_buys_no_more_guesses_at_the_password() {
    let server = TestServer::start("--limit wrong-passwords-per-minute=1");
    let ana = server.visitor("Ana");
    let route = format!("PUT /users/{}/password", ana.id());
    let guess = || {
        ana.send(
            &route,
            json!({"password": "a guess", "new_password": "fireworks"}),
        )
    };
    guess().refused(401, "wrong-credentials");
    guess().over(429, "wrong-passwords-per-minute");
}

#[test]
fn leaving_disconnects_at_once_and_keeps_the_login() {
    let server = TestServer::start("");
    let (ana, bea) = (server.visitor("Ana"), server.visitor("Bea"));
    ana.call("DELETE /status").expect(204);
    assert_eq!(names(&bea.users("").disconnected), ["Ana"]);
    ana.beat().expect(200);
    assert_eq!(names(&bea.users("").connected), ["Ana", "Bea"]);
}

#[test]
fn a_token_expires() {
    let server = TestServer::start("--limit login-seconds=1");
    let ana = server.visitor("Ana");
    wait_until("the token expires", || ana.beat().status == 401);
    server.log_in("Ana", PASSWORD).expect(200);
}

#[test]
fn a_silent_user_is_disconnected_and_can_log_in_again() {
    let server = TestServer::start("--limit presence-seconds=2");
    let (ana, bea) = (server.visitor("Ana"), server.visitor("Bea"));
    let last_beat: User = ana.beat().json(200);
    bea.call(&format!("GET /users/{}", ana.id()))
        .refused(403, "forbidden");
    wait_until("only Ana is disconnected", || {
        bea.beat().expect(200);
        let page = bea.users("");
        names(&page.connected) == ["Bea"] && page.disconnected == [last_beat.clone()]
    });
    assert!(bea.beat().json::<User>(200).last_seen > last_beat.last_seen);
    server.log_in("Ana", PASSWORD).expect(200);
    ana.beat().refused(401, "unauthorized");
}

#[test]
fn pages_list_each_user_once_and_the_connected_first() {
    let server = TestServer::start("");
    let ana = server.visitor("Ana");
    for name in ["Bea", "Cruz", "Dani", "Eva"] {
        server.register(name).expect(201);
    }
    server.log_in("Dani", PASSWORD).expect(200);
    for limit in 1..=6 {
        let mut page = ana.users(&format!("?limit={limit}"));
        let mut all = page.clone();
        while let Some(after) = page.next {
            assert_eq!(page.connected.len() + page.disconnected.len(), limit);
            page = ana.users(&format!("?limit={limit}&after={after}"));
            all.connected.extend(page.connected.clone());
            all.disconnected.extend(page.disconnected.clone());
        }
        assert_eq!(names(&all.connected), ["Ana", "Dani"]);
        assert_eq!(names(&all.disconnected), ["Eva", "Cruz", "Bea"]);
    }
    ana.call("GET /users?after=x").refused(400, "bad-request");
    ana.call("GET /users/x").refused(400, "bad-request");
}

#[test]
fn deleting_an_account_takes_its_chat_and_frees_its_name() {
    let server = TestServer::start("");
    let (ana, bea) = (server.visitor("Ana"), server.visitor("Bea"));
    ana.say("I stay").expect(201);
    bea.say("I go").expect(201);
    let delete = format!("DELETE /users/{}", bea.id());
    ana.call(&delete).refused(403, "forbidden");
    bea.call(&delete).expect(204);

    bea.beat().refused(401, "unauthorized");
    assert_eq!(ana.chat(""), ["I stay"]);
    let page = ana.users("");
    assert_eq!(
        (names(&page.connected), page.disconnected.len()),
        (vec!["Ana"], 0)
    );
    assert_ne!(server.visitor("Bea").id(), bea.id());
}

#[test]
fn without_a_lobby_rooms_work_and_nothing_is_stored() {
    let server = TestServer::start("--no-lobby");
    server.register("Ana").refused(404, "no-lobby");
    server.call("GET /chat").refused(404, "no-lobby");
    server.host("BCD234");
    assert!(!server.path("data").exists());
}
