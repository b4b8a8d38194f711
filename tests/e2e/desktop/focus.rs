//! A window that loses the focus during a match that doesn't pause.

use crate::display::{Display, until};
use crate::lab::{Lab, Program};

#[test]
fn the_pointer_is_held_only_while_the_window_has_the_focus() {
    let (lab, display) = (Lab::new(), Display::new());
    let machine = lab.machine();
    let server = machine.signaling("");
    let mut host = display.verbena_on(
        &machine,
        &format!("host --stun none --server {}", server.url),
    );
    let code = host.text("room", "code");
    let _guest = machine.player(&format!("join {code} --server {}", server.url));
    let mut window = display.window(host, "party", [480, 270]);
    window.send("key Return");
    window.shows("controls");
    window.send("key Return");
    window.shows("match");

    let is_held = || {
        window.send("mousemove 100 100 sleep 0.2 mousemove_relative 900 600");
        display
            .run("xdotool", "getmouselocation")
            .starts_with("x:479 y:269")
    };
    until("the pointer held", is_held);
    let mut other = display.command("xlogo", "-geometry +1500+0");
    other.args(["-title", "Other"]);
    let _other = Program::start(other);
    for _ in 0..2 {
        window.send("search --sync --onlyvisible --name Other windowfocus --sync");
        until("the pointer free", || !is_held());
        window.send("search --name Verbena windowfocus --sync");
        until("the pointer held again", is_held);
    }
    // The end of the match would have freed it too.
    window.send("key Escape");
    window.shows("match-menu");
    assert!(!window.program.transcript().contains("finished"));
}
