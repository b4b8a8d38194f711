//! Direct invites, between homes whose routers let nothing in unasked.

use serde_json::json;

use super::probe::{Probe, lab};
use crate::lab::Nat::Cone;

#[test]
fn each_end_of_an_invite_comes_back_and_a_second_guest_is_told_that_it_is_taken() {
    let lab = lab();
    let [here, there, elsewhere] = [(); 3].map(|()| lab.home(Cone));
    let cloud = lab.machine();
    let (_stun, way) = (cloud.coturn("unused"), json!({"stun": cloud.ip()}));
    let mut host = Probe::start(&here, "host", &way, json!({"invite": null}));
    let invite = host.code();
    host.program.event("key");
    let mut host = host.restart(&here);
    assert_eq!(host.code(), invite);
    let answer = |host: &mut Probe, machine, name| {
        let mut guest = Probe::start(machine, name, &way, json!({"join": invite}));
        host.does(json!({"reply": guest.code()}));
        guest
    };

    let mut guest = answer(&mut host, &there, "guest");
    let place = host.meets(&mut guest);
    assert_eq!(
        answer(&mut host, &elsewhere, "second").failure(),
        "InviteTaken"
    );

    let orders = json!({"rejoin": [invite, guest.key()]});
    drop(guest);
    let mut guest = Probe::start(&there, "guest again", &way, orders);
    assert_eq!(host.meets(&mut guest), place);
    let mut host = host.restart(&here);
    let place = host.meets(&mut guest);

    drop(guest);
    host.does(json!({"dismiss": place}));
    let mut next = answer(&mut host, &elsewhere, "next");
    assert_ne!(host.meets(&mut next), place);
}

#[test]
fn an_invite_outlives_a_guest_who_dies_in_the_handshake() {
    let lab = lab();
    let (here, there, way) = (lab.machine(), lab.machine(), json!({}));
    let mut host = Probe::start(&here, "host", &way, json!({"invite": null}));
    let join = json!({"join": host.code()});
    host.program.event("key");
    host.program.signal("STOP");
    let mut doomed = Probe::start(&there, "doomed", &way, join.clone());
    // It knocks as soon as it has given its key.
    doomed.program.event("key");
    doomed.outlasts(1);
    drop(doomed);
    host.program.signal("CONT");
    host.program.event("key");
    host.outlasts(8);
    host.meets(&mut Probe::start(&there, "guest", &way, join));
}
