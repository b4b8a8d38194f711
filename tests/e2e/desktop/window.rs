//! Local play in a real window, with real clicks and keys.

use crate::display::{Display, Window, tally, until};
use crate::lab::Program;

const HOLE_9: (f32, f32) = (816.0, 252.0);

/// Pin pops up in the top right hole by `key`, and Pom clicks there.
fn lands_a_hit<'a>(display: &'a Display, size: [u32; 2], key: &str) -> Window<'a> {
    let program =
        display.verbena("local --game molehole --p1 mouse --p2 keys --record match.replay");
    let mut window = display.window(program, "controls", size);
    window.shows("match");
    until("a hit", || {
        window.point(HOLE_9.0, HOLE_9.1);
        window.send(&format!("key {key} click 1"));
        tally(&display.recording(), 0, "hits") > 0
    });
    window
}

#[test]
fn a_click_scores_a_hit_in_a_small_square_window() {
    lands_a_hit(&Display::new(), [800, 600], "9");
}

#[test]
fn a_click_scores_a_hit_in_a_wide_window_with_an_azerty_keyboard() {
    let display = Display::new();
    display.run("setxkbmap", "fr");
    lands_a_hit(&display, [1400, 500], "ccedilla");
}

#[test]
fn a_click_scores_a_hit_on_a_dense_screen_and_the_pointer_stays_in_the_window() {
    let display = Display::new();
    display.run(
        "xprop",
        "-root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:192",
    );
    let window = lands_a_hit(&display, [800, 450], "9");
    window.send("mousemove_relative 900 600");
    let pointer = display.run("xdotool", "getmouselocation");
    assert!(pointer.starts_with("x:799 y:449"), "{pointer}");
}

#[test]
fn keys_alone_lead_from_the_title_into_a_match_and_out_again() {
    let display = Display::new();
    let mut window = display.window(display.verbena(""), "title", [640, 360]);
    window.send("key Down");
    for screen in ["fairground", "seats", "controls", "match"] {
        window.send("key Return");
        window.shows(screen);
    }
    window.send("key Escape");
    window.shows("pause");
    window.send("key Down Down Down Return Return");
    window.shows("seats");
}

#[test]
fn practising_on_the_ready_card_records_nothing_and_a_held_enter_starts_the_match() {
    let display = Display::new();
    let mut window = display.window(display.verbena(""), "title", [640, 360]);
    window.send("key Down");
    for screen in ["fairground", "seats", "controls"] {
        window.send("key Return");
        window.shows(screen);
    }
    window.send("key s Tab s Return space");
    window.point(420.0, 380.0);
    window.send("click 1 click 3 sleep 2");
    assert!(window.program.events_so_far("started").is_empty());
    assert!(!display.home.path().join("replays").exists());
    window.send("keydown Return");
    window.shows("match");
    window.send("keyup Return");
}

#[test]
fn the_gallery_writes_every_picture_with_no_fault() {
    let display = Display::new();
    let summary = display
        .verbena("gallery pictures --size 480x360")
        .exits(0, "gallery")
        .remove(0);
    let count = |language| {
        display
            .home
            .path()
            .join("pictures")
            .join(language)
            .read_dir()
            .unwrap()
            .count()
    };
    assert!(count("en") > 40 && count("es") == count("en"));
    assert_eq!(summary["pictures"], 2 * count("en"));
}

#[test]
fn a_display_that_is_not_there_is_explained() {
    let display = Display::new();
    for name in ["", "/no/such/display"] {
        let mut command = display.command(env!("CARGO_BIN_EXE_verbena"), "--json");
        command.env("DISPLAY", name).env_remove("WAYLAND_DISPLAY");
        assert!(
            Program::start(command)
                .fails("no-display")
                .contains("--headless")
        );
    }
}
