//! Reaching a rival through home routers, relays and proxies.

use super::{LONG, Match, SHORT};
use crate::lab::Nat::{Cone, Symmetric};
use crate::lab::{Lab, Machine, Nat, Service};

/// The server forwards nothing, so that even a short match is played over WebRTC.
#[track_caller]
fn assert_path(lab: &Lab, [host, guest]: [Nat; 2], server: &Service, path: &str) {
    let (here, there) = (lab.home(host), lab.home(guest));
    Match::start(&here, &there, SHORT, &format!("--server {}", server.url))
        .ends_by(SHORT, path, "udp");
}

#[test]
fn cone_to_cone_is_direct() {
    let lab = Lab::new();
    let cloud = lab.machine();
    assert_path(
        &lab,
        [Cone, Cone],
        &cloud.signaling_with_relay_only(),
        "direct",
    );
}

#[test]
fn a_symmetric_router_on_either_side_or_both_is_relayed() {
    let lab = Lab::new();
    let cloud = lab.machine();
    let server = cloud.signaling_with_relay_only();
    for (host, guest) in [(Symmetric, Cone), (Cone, Symmetric), (Symmetric, Symmetric)] {
        assert_path(&lab, [host, guest], &server, "relay");
    }
}

#[test]
fn coturn_relays_in_place_of_ours() {
    let lab = Lab::new();
    let (cloud, outside) = (lab.machine(), lab.machine());
    let coturn = outside.coturn("lanterns");
    std::fs::write(cloud.path("secret"), "lanterns\n").unwrap();
    let server = cloud.signaling(&format!(
        "--turn {} --turn-secret-file secret --no-forwarding --stun stun:{}",
        coturn.url,
        outside.ip()
    ));
    for (host, guest, path) in [
        (Symmetric, Symmetric, "relay"),
        (Cone, Symmetric, "relay"),
        (Cone, Cone, "direct"),
    ] {
        assert_path(&lab, [host, guest], &server, path);
    }
}

#[test]
fn wss_works_behind_nginx_once_its_private_authority_is_trusted() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.machine(), lab.machine(), lab.machine());
    let (_server, proxy) = (cloud.signaling(""), cloud.nginx(true));
    let options = format!("--server {}", proxy.url);
    let complaint = here
        .player(&format!("host {options}"))
        .fails("server-unreachable");
    assert!(
        complaint.contains("certificate") && complaint.contains("--ca"),
        "{complaint}"
    );

    let options = format!("{options} --ca {}", cloud.path("ca.pem").display());
    Match::start(&here, &there, SHORT, &options).result(SHORT);
}

#[test]
fn a_forwarded_port_and_stun_need_no_signaling_server() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    let _stun = cloud.coturn("unused");
    here.forward(9000);
    let mut host = here.player(&format!(
        "host --listen 9000 --frames {LONG} --stun {}",
        cloud.ip()
    ));
    let code = host.text("room", "code");
    let guest = there.player(&format!(
        "join {}:9000/{code} --stun {}",
        here.ip(),
        cloud.ip()
    ));
    Match { host, guest, code }.ends_by(LONG, "direct", "udp");
}

/// Passes an invite and its reply between two players, as a chat program would.
pub fn invite(host: &Machine, guest: &Machine, frames: u32, stun: &str) -> Match {
    let mut host = host.player(&format!("host --invite --frames {frames} --stun {stun}"));
    let invite = host.text("invite", "text");
    let (start, end) = invite.split_at(30);
    let mut guest = guest.player(&format!(
        "join try this: `{start} {end}` see you --stun {stun}"
    ));
    let reply = guest.text("reply", "text");
    assert!(invite.len() < 600 && reply.len() < 600);
    let (start, end) = reply.split_at(40);
    host.type_line(&format!("here it is\n> \"{start}\n> {end}\" ready?"));
    Match {
        host,
        guest,
        code: String::new(),
    }
}

#[test]
fn an_invite_works_through_cone_routers() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    let _stun = cloud.coturn("unused");
    assert_eq!(
        invite(&here, &there, SHORT, &cloud.ip()).result(SHORT)["path"],
        "direct"
    );
}

#[test]
fn an_invite_works_on_a_lan_with_no_stun_server() {
    let lab = Lab::new();
    invite(&lab.machine(), &lab.machine(), SHORT, "none").result(SHORT);
}

#[test]
fn an_invite_between_strict_routers_points_to_the_relay() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Symmetric), lab.home(Symmetric), lab.machine());
    let _stun = cloud.coturn("unused");
    assert!(
        invite(&here, &there, SHORT, &cloud.ip())
            .host
            .fails("no-route")
            .contains("relay")
    );
}
