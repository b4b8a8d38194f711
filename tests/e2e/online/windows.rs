//! Online play in real windows, from the title screen on, with real clicks and keys.

use std::time::Duration;

use serde_json::Value;

use crate::display::{Display, Window, dump, tally, until};
use crate::lab::{Lab, Machine, Program};

/// Small, since every pixel is drawn in software.
const SIZE: [u32; 2] = [480, 270];

/// Opens the game on `machine`, and goes to the online menu.
fn online_menu<'a>(machine: &Machine, display: &'a Display) -> Window<'a> {
    let mut window = display.window(display.verbena_on(machine, ""), "title", SIZE);
    press(&mut window, "Down Right Return", "online");
    window
}

#[track_caller]
fn press(window: &mut Window, keys: &str, screen: &str) {
    window.send(&format!("key {keys}"));
    window.shows(screen);
}

fn click(window: &Window, x: f32, y: f32) {
    window.point(x, y);
    window.send("click 1");
}

/// Both players go from the party to their ready cards, and press Ready.
fn start(mut windows: [&mut Window; 2]) -> [Value; 2] {
    for window in &mut windows {
        press(window, "Return", "controls");
    }
    confirm(windows)
}

/// Both players say that they are ready, and the match starts.
fn confirm(windows: [&mut Window; 2]) -> [Value; 2] {
    windows.iter().for_each(|window| window.send("key Return"));
    windows.map(|window| {
        let started = window.program.event("started");
        window.shows("match");
        started
    })
}

/// The first gives up by the pause menu, and both see the same result.
fn forfeit([loser, winner]: [&mut Window; 2]) -> Value {
    loser.send("key Escape");
    loser.shows("match-menu");
    loser.send("key Down Down Down Down Return Return");
    let [ours, theirs] = [loser, winner].map(|window| {
        let finished = window.program.event("finished");
        window.shows("results");
        finished
    });
    for field in ["checksum", "frames", "scores", "winner"] {
        assert_eq!(ours[field], theirs[field]);
    }
    ours
}

/// The end of the replay that the machine is recording, or null if there is none yet.
fn recording(machine: &Machine) -> Value {
    let files = machine.path("replays").read_dir().into_iter().flatten();
    let mut paths = files.map(|file| file.unwrap().path());
    let replay = paths.find(|path| path.extension().is_some_and(|end| end == "replay"));
    replay.map_or(Value::Null, |path| dump(&path))
}

#[test]
fn two_windows_meet_by_a_typed_code_score_a_hit_and_play_again() {
    let lab = Lab::new();
    let (machine, displays) = (lab.machine(), [Display::new(), Display::new()]);
    machine.prefer_duel();
    let [mut host, mut guest] = displays
        .each_ref()
        .map(|display| online_menu(&machine, display));
    host.send("key Return");
    let code = host.program.text("room", "code").to_lowercase();
    press(&mut guest, "Right Return", "join");
    guest.send(&format!("type {code}"));
    press(&mut guest, "Return", "party");
    host.shows("party");
    start([&mut host, &mut guest]);

    host.point(816.0, 252.0);
    until("a hit", || {
        guest.send("key 9");
        host.send("click 1");
        tally(&recording(&machine), 0, "hits") > 0
    });
    assert_eq!(forfeit([&mut guest, &mut host])["winner"], 0);

    // The results ignore the first moment's presses.
    std::thread::sleep(Duration::from_secs(3));
    press(&mut host, "Return", "party");
    press(&mut guest, "Return", "party");
    confirm([&mut host, &mut guest]);
    guest.program.signal("INT");
    assert_eq!(
        host.program.text("error", "message"),
        "the other player left"
    );
    // The room outlives its guest.
    host.shows("room");
}

#[test]
fn a_room_for_this_network_only_is_found_by_a_guest_whose_settings_name_a_server() {
    for server_runs in [true, false] {
        let lab = Lab::new();
        let (machine, displays) = (lab.machine(), [Display::new(), Display::new()]);
        let _server = server_runs.then(|| machine.signaling(""));
        machine.set_online("server", &machine.ip());
        let [mut host, mut guest] = displays
            .each_ref()
            .map(|display| online_menu(&machine, display));
        click(&host, 1000.0, 610.0);
        host.shows("other-ways");
        host.send("key Return");
        let code = host.program.text("room", "code").to_lowercase();
        assert_eq!(code.len(), 6);
        press(&mut guest, "Right Return", "join");
        guest.send(&format!("type {code}"));
        press(&mut guest, "Return", "party");
        host.shows("party");
    }
}

#[test]
fn a_direct_invite_is_made_under_other_ways() {
    let lab = Lab::new();
    let (machine, display) = (lab.machine(), Display::new());
    let mut host = online_menu(&machine, &display);
    click(&host, 1000.0, 610.0);
    host.shows("other-ways");
    host.send("key Down Return");
    let invite = host.program.text("invite", "text");
    let mut guest = machine.player(&format!("join {invite}"));
    host.shows("party");
    press(&mut host, "Return", "controls");
    host.send("key Return");
    guest.event("started");
}

#[test]
fn two_windows_register_chat_and_play_a_challenge_in_the_lobby() {
    let lab = Lab::new();
    let (machine, displays) = (lab.machine(), [Display::new(), Display::new()]);
    displays[1].run("setxkbmap", "es");
    let server = machine.signaling("");
    machine.set_online("server", &server.url);
    let enter = |display, name: &str| {
        let mut window = online_menu(&machine, display);
        press(&mut window, "Right Right Return", "lobby-door");
        window.send(&format!("type {name}"));
        window.send("key Return type open-sesame");
        // The server is on another address and has no TLS, so the game asks first.
        press(&mut window, "Tab Tab Return", "lobby-warning");
        press(&mut window, "Return", "lobby");
        window
    };
    let (mut pin, mut pom) = (enter(&displays[0], "Pin"), enter(&displays[1], "Pom"));

    // On a Spanish keyboard an accent is a dead key, pressed before its letter.
    pom.send("key exclamdown shift+o b j e c i dead_acute o n space ntilde");
    pom.send("key Return");
    let curl = |path: &str, arguments: &[&str]| -> Value {
        let mut curl = machine.command("curl");
        curl.args(["-s", "-H", "content-type: application/json"])
            .args(arguments);
        let answer = curl
            .arg(server.url.replace("ws:", "http:") + path)
            .output()
            .unwrap();
        serde_json::from_slice(&answer.stdout).unwrap()
    };
    let account = ["-d", r#"{"name": "Totem", "password": "open-sesame"}"#];
    curl("/users", &account);
    let bearer = format!(
        "authorization: Bearer {}",
        curl("/login", &account)["token"].as_str().unwrap()
    );
    until("the remark", || {
        curl("/chat", &["-H", &bearer])["messages"][0]["text"] == "¡Objeción ñ"
    });

    // The list is in order of name, so Pin is first.
    click(&pom, 200.0, 198.0);
    pom.shows("lobby-dialog");
    pom.send("key Return");
    pin.shows("lobby-challenged");
    press(&mut pin, "Down Return", "party");
    pom.shows("party");
    assert_eq!(start([&mut pin, &mut pom])[0]["game"], "molehole");
    forfeit([&mut pin, &mut pom]);
    pom.program.signal("INT");
    pin.program.event("error");
    std::thread::sleep(Duration::from_secs(3));
    press(&mut pin, "Return", "lobby");
}

#[test]
fn a_login_and_a_draft_outlast_escape_a_new_password_and_a_restart() {
    let lab = Lab::new();
    let (machine, display) = (lab.machine(), Display::new());
    let server = machine.signaling("");
    machine.set_online("server", &server.url);
    let saved = || std::fs::read_to_string(machine.path("lobby.json")).unwrap_or_default();

    let mut window = online_menu(&machine, &display);
    press(&mut window, "Right Right Return", "lobby-door");
    window.send("type Pin");
    window.send("key Return type open-sesame");
    press(&mut window, "Tab Tab Return", "lobby-warning");
    press(&mut window, "Return", "lobby");
    press(&mut window, "h o Escape", "online");
    press(&mut window, "Return", "lobby");
    window.send("key l");

    click(&window, 1160.0, 54.0);
    window.shows("lobby-dialog");
    press(&mut window, "Right Return", "lobby-password");
    for password in ["open-sesame", "shut-sesame", "shut-sesame"] {
        window.send(&format!("type {password}"));
        window.send("key Return");
    }
    window.shows("lobby");
    window.program.signal("INT");
    until("the game's end", || {
        !machine.path(".lobby.json.lock").exists()
    });
    drop(window);

    // The server is away for a moment, and no password is needed when it is back.
    drop(server);
    let mut window = online_menu(&machine, &display);
    press(&mut window, "Right Right Return", "lobby-door");
    std::thread::sleep(Duration::from_secs(1));
    let _server = machine.signaling("");
    window.shows("lobby");
    window.send("key a");
    until("the whole draft", || saved().contains(r#""draft":"hola""#));
    assert!(!saved().contains("sesame"));

    click(&window, 1160.0, 54.0);
    window.shows("lobby-dialog");
    press(&mut window, "Return", "lobby-door");
    assert_eq!(saved(), "");
    window.send("key Return type shut-sesame");
    press(&mut window, "Return", "lobby-warning");
    press(&mut window, "Return", "lobby");
}

#[test]
fn a_window_that_starts_watching_mid_match_sees_it_to_its_result() {
    let lab = Lab::new();
    let (machine, display) = (lab.machine(), Display::new());
    let mut host = machine.player("host --frames 900");
    let code = host.text("room", "code");
    let mut guest = machine.player(&format!("join {code}"));
    guest.event("started");
    let mut spectator = display.window(
        display.verbena_on(&machine, &format!("watch {code}")),
        "match",
        SIZE,
    );
    let seen = spectator.program.event("finished");
    assert_eq!(seen["checksum"], host.event("finished")["checksum"]);
    spectator.shows("results");
}

#[test]
fn a_window_that_was_to_play_some_frames_and_could_not_exits_with_the_cause() {
    let lab = Lab::new();
    let (machine, display) = (lab.machine(), Display::new());
    display
        .verbena_on(&machine, "join AAAAAA --frames 10")
        .fails("no-such-room");
}

#[test]
fn a_code_is_copied_on_one_screen_and_pasted_on_another() {
    let lab = Lab::new();
    let (machine, displays) = (lab.machine(), [Display::new(), Display::new()]);
    let [mut host, mut guest] = displays
        .each_ref()
        .map(|display| online_menu(&machine, display));
    host.send("key Return");
    let code = host.program.text("room", "code");
    host.shows("room");
    click(&host, 700.0, 570.0);
    let offers_code = |display: &Display| {
        let read = display.command("xclip", "-o -selection clipboard").output();
        read.unwrap().stdout == code.as_bytes()
    };
    until("the host's copy of the code", || offers_code(&displays[0]));

    // xclip holds the text for as long as it runs.
    std::fs::write(displays[1].home.path().join("code"), &code).unwrap();
    let holder = Program::start(displays[1].command("xclip", "-quiet -selection clipboard code"));
    until("the guest's copy of the code", || offers_code(&displays[1]));
    press(&mut guest, "Right Return", "join");

    // A key that comes while the paste is still on its way must not be lost.
    holder.signal("STOP");
    guest.send("key ctrl+v sleep 0.5 key Return");
    holder.signal("CONT");
    guest.shows("party");
}

#[test]
fn a_sofa_invites_a_friend_and_after_a_crash_the_title_leads_back_into_the_match() {
    let lab = Lab::new();
    let (machine, friend, display) = (lab.machine(), lab.machine(), Display::new());
    let server = machine.signaling("");
    machine.set_online("server", &server.url);
    machine.prefer_duel();
    let mut host = display.window(display.verbena_on(&machine, ""), "title", SIZE);
    press(&mut host, "Down Return", "fairground");
    press(&mut host, "Return", "seats");
    click(&host, 1020.0, 570.0);
    let code = host.program.text("room", "code");
    let mut guest = friend.player(&format!("join {code} --server {}", server.url));
    // A duel takes two, so the sofa's bot makes way.
    host.shows("party");
    click(&host, 640.0, 660.0);
    host.shows("controls");
    press(&mut host, "Return", "match");
    assert_eq!(guest.event("started")["players"], 2);
    until("two seconds of play", || {
        recording(&machine)["frame"].as_u64() >= Some(120)
    });
    drop(host);

    guest.event("interrupted");
    let mut host = display.window(display.verbena_on(&machine, ""), "title", SIZE);
    press(&mut host, "Return", "match");
    let resumed = guest.event("resumed")["frame"].as_u64().unwrap();
    until("play going on", || {
        recording(&machine)["frame"].as_u64() > Some(resumed + 120)
    });
    press(&mut host, "Escape", "match-menu");
    host.send("key Down Down Down Down Return Return");
    assert_eq!(
        host.program.event("finished")["checksum"],
        guest.event("finished")["checksum"]
    );
}
