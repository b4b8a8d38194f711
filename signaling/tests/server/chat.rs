//! The chat, its live updates, and muting.

use std::thread;

use verbena_signaling::protocol::lobby::{ChatMessage, ChatPage};

use crate::harness::{TestServer, wait_until};

#[test]
fn pages_go_oldest_first_in_both_directions() {
    let server = TestServer::start("");
    let ana = server.visitor("Ana");
    let ids = ["a", "b", "c", "d", "e"].map(|text| ana.say(text).json::<ChatMessage>(201).id);
    assert_eq!(ana.chat(""), ["a", "b", "c", "d", "e"]);
    assert_eq!(ana.chat("?limit=2"), ["d", "e"]);
    assert_eq!(ana.chat(&format!("?after={}&limit=2", ids[0])), ["b", "c"]);
    assert_eq!(ana.chat(&format!("?before={}&limit=2", ids[3])), ["b", "c"]);
    let more = |query| {
        ana.call(&format!("GET /chat?{query}"))
            .json::<ChatPage>(200)
            .more
    };
    assert!(more("after=0&limit=4") && !more("after=0&limit=5"));
    for query in ["after=x", "after=1&before=3", "limit=-1"] {
        ana.call(&format!("GET /chat?{query}"))
            .refused(400, "bad-request");
    }
}

#[test]
fn text_stays_text() {
    let server = TestServer::start("");
    let name = "x'); DROP TABLE users;--";
    let bobby = server.visitor(name);
    let longest = "ñ".repeat(500);
    let texts = [
        name,
        "<b>¡olé!</b> 🎪",
        "nul\0 escape\u{1b}[2J line\r\n",
        "007",
        &longest,
    ];
    for text in texts {
        assert_eq!(bobby.say(text).json::<ChatMessage>(201).name, name);
    }
    assert_eq!(bobby.chat(""), texts);
    bobby.say(&"ñ".repeat(501)).over(400, "chat-chars");
    bobby.say(" \n").refused(400, "bad-text");
}

#[test]
fn a_poll_waits_for_the_next_message() {
    let server = TestServer::start("");
    let (ana, bea) = (server.visitor("Ana"), server.visitor("Bea"));
    let first: ChatMessage = bea.say("hola").json(201);
    let mut updates = ana.updates("");
    assert_eq!(updates.messages, std::slice::from_ref(&first));
    let (second, polls) = thread::scope(|scope| {
        let second = scope.spawn(|| {
            // Time in which a poll that didn't wait would be answered many times over.
            thread::sleep(std::time::Duration::from_millis(500));
            bea.say("¿jugamos?").json::<ChatMessage>(201)
        });
        let polls = (1..20).find(|_| {
            updates = ana.updates(&format!(
                "?revision={}&after={}",
                updates.revision, first.id
            ));
            !updates.messages.is_empty()
        });
        (second.join().unwrap(), polls)
    });
    assert_eq!(updates.messages, [second]);
    assert!(polls.is_some_and(|polls| polls <= 5), "{polls:?}");
}

#[test]
fn updates_tell_when_the_list_of_users_has_changed() {
    let server = TestServer::start("");
    let (ana, bea) = (server.visitor("Ana"), server.visitor("Bea"));
    let before = ana.updates("");
    bea.call("POST /logout").expect(204);
    wait_until("Ana is told", || {
        let updates = ana.updates(&format!("?revision={}", before.revision));
        updates.users_revision != before.users_revision
    });
    assert_eq!(ana.users("").disconnected[0].name, "Bea");
}

#[test]
fn a_mute_hides_one_user_from_one_user() {
    let server = TestServer::start("--limit mutes=1");
    let (ana, bea) = (server.visitor("Ana"), server.visitor("Bea"));
    ana.say("mine").expect(201);
    bea.say("noise").expect(201);
    ana.call(&format!("PUT /mutes/{}", bea.id())).expect(204);
    assert_eq!(ana.chat(""), ["mine"]);
    assert_eq!(ana.updates("").messages.len(), 1);
    assert_eq!(bea.chat(""), ["mine", "noise"]);
    let muted: Vec<_> = ana
        .users("")
        .connected
        .iter()
        .map(|user| user.muted)
        .collect();
    assert_eq!(muted, [false, true]);

    ana.call("PUT /mutes/3").refused(404, "not-found");
    server.register("Cruz").expect(201);
    ana.call("PUT /mutes/3").over(429, "mutes");
    ana.call(&format!("PUT /mutes/{}", ana.id()))
        .refused(400, "bad-request");
    ana.call(&format!("DELETE /mutes/{}", bea.id())).expect(204);
    assert_eq!(ana.chat(""), ["mine", "noise"]);
}
