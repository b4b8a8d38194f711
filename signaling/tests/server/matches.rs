//! Challenges and quick matches.

use serde_json::json;
use verbena_signaling::protocol::lobby::{Challenge, ChallengeState, Pairing};

use crate::{
    harness::{Reply, TestServer, Visitor, race, wait_until},
    rooms::Table,
};

fn challenge(from: &Visitor, to: &Visitor) -> Reply {
    from.send(
        "POST /challenges",
        json!({"to": to.id(), "game": "ghost-yard"}),
    )
}

fn accept(user: &Visitor, challenge: &Challenge) -> Reply {
    user.call(&format!("POST /challenges/{}/accept", challenge.id))
}

fn decline(user: &Visitor, challenge: &Challenge) -> Reply {
    user.call(&format!("DELETE /challenges/{}", challenge.id))
}

fn search(user: &Visitor, games: &[&str], version: &str) -> Reply {
    user.send(
        "PUT /quick-match",
        json!({"games": games, "game_version": version}),
    )
}

fn outgoing(user: &Visitor) -> Option<ChallengeState> {
    user.updates("").outgoing.map(|challenge| challenge.state)
}

/// Checks that the two were sent to one room with one host, and gives the half of `a`.
fn pairing_of(a: &Visitor, b: &Visitor) -> Pairing {
    let [of_a, of_b] = [a, b].map(|user| user.updates("").pairing.unwrap());
    assert_eq!(
        (&of_a.game, of_a.code, of_a.host),
        (&of_b.game, of_b.code, !of_b.host)
    );
    assert_eq!((of_a.rival.id, of_b.rival.id), (b.login.id, a.login.id));
    of_a
}

#[test]
fn an_accepted_challenge_leads_to_a_room_and_back() {
    let server = TestServer::start("");
    let [ana, bea, cruz] = ["Ana", "Bea", "Cruz"].map(|name| server.visitor(name));
    let before = bea.updates("").revision;
    let sent: Challenge = challenge(&ana, &bea).json(201);
    let updates = bea.updates(&format!("?revision={before}"));
    assert_eq!(updates.incoming, std::slice::from_ref(&sent));
    for other in [&ana, &cruz] {
        accept(other, &sent).refused(404, "not-found");
    }
    decline(&cruz, &sent).refused(404, "not-found");

    let pairing: Pairing = accept(&bea, &sent).json(200);
    assert_eq!(pairing, pairing_of(&bea, &ana));
    assert_eq!(
        (pairing.game.as_str(), outgoing(&ana)),
        ("ghost-yard", None)
    );
    Table::new(&server, &pairing.code.to_string()).shake_hands();
    let busy = || Vec::from_iter(cruz.users("").connected.iter().map(|user| user.busy));
    assert_eq!(busy(), [true, true, false]);
    challenge(&cruz, &ana).refused(409, "unavailable");
    search(&ana, &["trial"], "").refused(409, "unavailable");

    ana.send("PUT /status", json!({"busy": false})).expect(204);
    assert_eq!(
        (ana.updates("").pairing, busy()),
        (None, vec![false, true, false])
    );
    challenge(&cruz, &ana).expect(201);
}

#[test]
fn a_challenge_can_be_declined_withdrawn_replaced_or_overtaken() {
    let server = TestServer::start("");
    let [ana, bea] = ["Ana", "Bea"].map(|name| server.visitor(name));
    let sent = challenge(&ana, &bea).json(201);
    decline(&bea, &sent).expect(204);
    assert_eq!(outgoing(&ana), Some(ChallengeState::Declined));
    accept(&bea, &sent).refused(404, "not-found");

    challenge(&ana, &bea).expect(201);
    let newer: Challenge = challenge(&ana, &bea).json(201);
    assert_eq!(bea.updates("").incoming, std::slice::from_ref(&newer));
    decline(&ana, &newer).expect(204);
    assert_eq!((outgoing(&ana), bea.updates("").incoming), (None, vec![]));

    challenge(&ana, &bea).expect(201);
    bea.send("PUT /status", json!({"busy": true})).expect(204);
    assert_eq!(outgoing(&ana), Some(ChallengeState::Expired));
    bea.call("POST /logout").expect(204);
    challenge(&ana, &bea).refused(409, "unavailable");
    challenge(&ana, &ana).refused(400, "bad-request");
    ana.send("POST /challenges", json!({"to": 99, "game": "trial"}))
        .refused(404, "not-found");
    ana.send("POST /challenges", json!({"to": 2, "game": "<b>"}))
        .refused(400, "bad-request");
}

#[test]
fn an_unanswered_challenge_expires() {
    let server = TestServer::start("--limit challenge-seconds=1 --limit challenges-per-minute=1");
    let [ana, bea] = ["Ana", "Bea"].map(|name| server.visitor(name));
    let sent = challenge(&ana, &bea).json(201);
    challenge(&ana, &bea).over(429, "challenges-per-minute");
    wait_until("it expires", || {
        outgoing(&ana) == Some(ChallengeState::Expired)
    });
    accept(&bea, &sent).refused(404, "not-found");
}

#[test]
fn crossed_challenges_accepted_at_once_make_one_match() {
    let server = TestServer::start("");
    let [ana, bea] = ["Ana", "Bea"].map(|name| server.visitor(name));
    let (to_bea, to_ana) = (
        challenge(&ana, &bea).json(201),
        challenge(&bea, &ana).json(201),
    );
    let answers = [(&ana, &to_ana), (&bea, &to_bea)];
    assert_eq!(race(2, |n| accept(answers[n].0, answers[n].1)), [200, 404]);
    pairing_of(&ana, &bea);
}

#[test]
fn a_quick_match_pairs_those_who_share_a_game_and_a_version() {
    let server = TestServer::start("");
    let [ana, bea, cruz] = ["Ana", "Bea", "Cruz"].map(|name| server.visitor(name));
    search(&ana, &[], "1").refused(400, "bad-request");
    for _ in 0..2 {
        search(&ana, &["molehole", "trial"], "1").expect(204);
    }
    search(&bea, &["ghost-yard"], "1").expect(204);
    search(&cruz, &["trial"], "2").expect(204);
    assert!(
        [&ana, &bea, &cruz]
            .iter()
            .all(|user| user.updates("").searching)
    );
    bea.call("DELETE /quick-match").expect(204);

    search(&cruz, &["ghost-yard", "trial"], "1").expect(204);
    assert_eq!(pairing_of(&ana, &cruz).game, "trial");
    assert!(
        [&ana, &bea, &cruz]
            .iter()
            .all(|user| !user.updates("").searching)
    );
}

#[test]
fn a_muted_user_can_neither_challenge_nor_be_matched() {
    let server = TestServer::start("");
    let [ana, bea] = ["Ana", "Bea"].map(|name| server.visitor(name));
    ana.call(&format!("PUT /mutes/{}", bea.id())).expect(204);
    challenge(&bea, &ana).expect(201);
    assert_eq!(ana.updates("").incoming, []);
    for user in [&ana, &bea, &ana] {
        search(user, &["trial"], "").expect(204);
        assert_eq!(user.updates("").pairing, None);
    }
}
