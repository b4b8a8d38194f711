//! Three phones and a keyboard play each game in a real window.

use std::time::Duration;

use serde_json::json;
use verbena::internals::games::{ghost_yard, molehole};
use verbena::replay::{MatchLog, Replay};
use verbena::sim::Input;

use super::controller::{Controller, button};
use super::in_turn;
use crate::display::{Display, Window, dump, until};
use crate::lab::Machine;

/// The last is text, and not markup.
const NAMES: [&str; 3] = ["Ana", "王明", "<img src=x>"];

/// The phones have the first three slots, and the keyboard the last.
struct Sofa<'a> {
    machine: &'a Machine<'a>,
    window: Window<'a>,
    phones: &'a mut [Controller; 3],
}

impl<'a> Sofa<'a> {
    fn new(
        machine: &'a Machine,
        display: &'a Display,
        phones: &'a mut [Controller; 3],
        (game, options): (&str, &str),
    ) -> Self {
        let options = options.replace(' ', " --option ");
        let _ = std::fs::remove_file(machine.path("match.replay"));
        let arguments = format!(
            "local --p1 phone --p2 phone --p3 phone --p4 keys --seed 2 --record match.replay \
             --game {game} --option {options}"
        );
        let mut program = display.verbena_on(machine, &arguments);
        let url = program.text("phone", "url");
        let mut window = display.window(program, "seats", [480, 270]);
        for (phone, name) in phones.iter_mut().zip(NAMES) {
            phone.join(&url, name);
        }
        window.shows("match");
        let mut sofa = Self {
            machine,
            window,
            phones,
        };
        sofa.play_on();
        assert_eq!(sofa.log().unwrap().slot_names().to_vec()[..3], NAMES);
        sofa
    }

    fn log(&self) -> Option<MatchLog> {
        let file = std::fs::read(self.machine.path("match.replay")).ok()?;
        Replay::from_bytes(&file).ok()?.logs().first().cloned()
    }

    /// Waits for the match to move, and ends any pause from a phone.
    fn play_on(&mut self) {
        let frames = |sofa: &Self| sofa.log().map_or(0, |log| log.frames());
        let mut before = frames(self);
        until("the match going on", || {
            if self.phones[0].place(&button("menu-ok")).is_some() {
                self.phones[0].tap("menu-ok");
                before = frames(self);
            }
            frames(self) > before + 60
        });
    }

    /// A slot's inputs so far, without repeats.
    fn inputs(&self, slot: usize) -> Vec<Input> {
        let log = self.log().unwrap();
        let mut inputs = Vec::from_iter(log.inputs_from(0).map(|inputs| inputs[slot]));
        inputs.dedup();
        inputs
    }

    fn state(&self) -> serde_json::Value {
        dump(&self.machine.path("match.replay"))["state"].take()
    }
}

/// `remote` is the machine of the third phone.
fn play_molehole(mut sofa: Sofa, remote: &Machine) {
    let mut tapped: [Vec<u32>; 4] = Default::default();
    let mut tap_holes = |sofa: &mut Sofa, holes: [u32; 4]| {
        for (slot, hole) in holes.into_iter().enumerate() {
            // Twice, as fast as can be.
            for _ in 0..2 {
                match sofa.phones.get_mut(slot) {
                    Some(phone) => phone.tap(&format!("hole-{hole}")),
                    None => sofa.window.send(&format!("key {hole}")),
                }
                tapped[slot].push(hole);
            }
        }
        sofa.play_on();
        for (slot, tapped) in tapped.iter().enumerate() {
            let inputs = sofa
                .inputs(slot)
                .into_iter()
                .map(molehole::Controls::decode);
            let holes = inputs.filter_map(|controls| Some(controls.hole?.number()));
            assert_eq!(&Vec::from_iter(holes), tapped, "slot {slot}");
        }
    };
    tap_holes(&mut sofa, [7, 8, 9, 1]);
    assert_eq!(sofa.state()["pom_slot"], 0);
    sofa.phones[0].photograph("gavel");
    // A mole who hides for too long is made to pop up.
    sofa.phones[1].wait_for("#main .marked");
    sofa.phones[1].photograph("mole");

    sofa.phones[1].browser.call("Page.reload", json!({}));
    sofa.window.shows("pause");
    sofa.phones[1].wait_for(&button("menu-ok"));
    sofa.phones[1].photograph("menu");
    sofa.play_on();
    tap_holes(&mut sofa, [4, 5, 6, 2]);

    remote.cut();
    sofa.window.shows("pause");
    sofa.phones[2].wait_for("#cover");
    remote.mend();
    sofa.phones[2].wait_for(&button("menu-ok"));
    sofa.play_on();
    tap_holes(&mut sofa, [1, 2, 3, 4]);
}

fn play_ghost_yard(sofa: Sofa) {
    const WAYS: [(&str, [i8; 2]); 3] = [("left", [-31, 0]), ("right", [31, 0]), ("down", [0, 31])];
    for (phone, (way, _)) in sofa.phones.iter_mut().zip(WAYS) {
        phone.tap(way);
        phone.wait_for(&format!("{}.marked", button(way)));
    }
    sofa.phones[0].photograph("choosing");
    sofa.phones.iter_mut().for_each(|phone| phone.tap("shove"));
    sofa.window.send("key space");

    for (phone, (way, _)) in sofa.phones.iter_mut().zip(WAYS) {
        phone.wait_for("[data-layout=cross] main:has(#side:empty)");
        phone.tap(way);
        phone.wait_for(&format!("{}.marked", button(way)));
        assert!(phone.browser.evaluate("buzzes.some((ms) => ms > 100)") == true);
    }
    sofa.phones[0].photograph("hunch");
    sofa.window.send("key w");

    // One thumb on the stick, and one on each button.
    for (phone, (_, stick)) in sofa.phones.iter_mut().zip(WAYS) {
        let [x, y] = phone.wait_for("[data-layout=stick] #area");
        phone.press([x, y]);
        phone.slide_to([x + 3.0 * f64::from(stick[0]), y + 3.0 * f64::from(stick[1])]);
        for name in ["shove", "ability"] {
            let place = phone.wait_for(&button(name));
            phone.press(place);
        }
    }
    sofa.window.send("keydown w keydown space keydown e");
    let sticks = WAYS.map(|(_, stick)| stick).into_iter().chain([[0, -31]]);
    for (slot, stick) in sticks.enumerate() {
        until("the stick and both buttons at once", || {
            let mut inputs = sofa
                .inputs(slot)
                .into_iter()
                .map(ghost_yard::Controls::from);
            inputs.any(|it| it.stick == stick && it.shove && it.ability)
        });
    }
    sofa.window.send("keyup w keyup space keyup e");
    sofa.phones[0].browser.photograph("controller-hunter-held");
    for phone in sofa.phones.iter_mut() {
        phone.lift();
        let moved = "[scrollX, scrollY, visualViewport.scale, String(getSelection())]";
        assert_eq!(phone.browser.evaluate(moved), json!([0, 0, 1, ""]));
    }
    sofa.phones[0].photograph("hunter");
    let state = sofa.state();
    let player =
        |slot: usize| [&state["players"], &state["party"]["players"]][slot / 2][slot % 2].clone();
    for field in ["hunter", "hunch"] {
        let chosen = [0, 1, 2, 3].map(|slot| player(slot)[field].take());
        assert_eq!(chosen[..3], [1, 2, 3], "{field} in {state}");
    }
}

fn play_trial(sofa: Sofa) {
    let mut has_played = [false; 4];
    while has_played.contains(&false) {
        let turn = sofa.state()["turn"].take();
        let mut mover = None;
        until("somebody's turn", || {
            let mut phones = sofa.phones.iter_mut();
            mover = phones.position(|phone| phone.place(&button("Suggestion")).is_some());
            if mover.is_none() {
                sofa.window.send("key Return");
            }
            mover.is_some() || sofa.state()["turn"] != turn
        });
        let is_first = !std::mem::replace(&mut has_played[mover.unwrap_or(3)], true);
        let Some(slot) = mover else { continue };
        let phone = &mut sofa.phones[slot];
        while phone.place(&button("Confirm")).is_none() {
            if is_first && phone.place("[data-name*=':Aim']").is_some() {
                phone.photograph(&format!("trial-{slot}"));
            }
            phone.tap_on("#main .marked");
            std::thread::sleep(Duration::from_millis(500));
        }
        if is_first && slot == 0 {
            phone.photograph("trial-plan");
        }
        phone.tap("Confirm");
        until("the turn in the replay", || sofa.state()["turn"] != turn);
    }
    for name in NAMES.into_iter().chain(["Player 4"]) {
        let is_theirs = |line: &serde_json::Value| {
            line["frame"] != 0 && line["text"].as_str().unwrap().contains(name)
        };
        until(&format!("a turn of {name} in the replay"), || {
            let mut log = sofa.machine.verbena("replay log match.replay");
            log.exits(0, "log").iter().any(is_theirs)
        });
    }
}

#[test]
fn three_phones_and_a_keyboard_play_each_game_through_a_reload_and_a_lost_network() {
    const YARD: &str = "party_choose_frames=3600 party_title_frames=10 normal_parade_frames=300 \
        clear_view_frames=20 party_read_frames=900 party_arena_frames=1800";
    in_turn(|lab, machine| {
        let (display, near, remote) = (Display::new(), lab.machine(), lab.machine());
        let mut phones = [&near, &near, &remote].map(Controller::new);
        let mut downloaded = 0;
        let mut count = |phone: &mut Controller| {
            let files =
                "['navigation', 'resource'].flatMap((it) => performance.getEntriesByType(it))";
            let bytes = phone.browser.evaluate(&format!(
                "{files}.reduce((sum, it) => sum + it.transferSize, 0)"
            ));
            downloaded = downloaded.max(bytes.as_u64().unwrap());
        };
        let game = ("molehole", "party_round_frames=36000");
        play_molehole(Sofa::new(machine, &display, &mut phones, game), &remote);
        count(&mut phones[0]);
        play_ghost_yard(Sofa::new(
            machine,
            &display,
            &mut phones,
            ("ghost-yard", YARD),
        ));
        count(&mut phones[0]);
        play_trial(Sofa::new(
            machine,
            &display,
            &mut phones,
            ("trial", "timer=off"),
        ));
        count(&mut phones[0]);
        println!("The page and one game's art took at most {downloaded} bytes.");
        assert!((10_000..100_000).contains(&downloaded));

        // That game has closed, and another has its port.
        let _next = display.verbena_on(machine, "local --p2 phone");
        until("word of the old address", || {
            phones[0].text("#cover p").contains("Scan its code again")
        });
    });
}

#[test]
fn a_name_that_is_sent_while_the_network_is_lost_arrives_when_it_is_back() {
    in_turn(|lab, machine| {
        let (display, remote) = (Display::new(), lab.machine());
        let mut phone = Controller::new(&remote);
        let mut program = display.verbena_on(machine, "local --p1 phone --p2 phone");
        let url = program.text("phone", "url");
        let _window = display.window(program, "seats", [480, 270]);
        phone.type_name(&url, "Ana");
        remote.cut();
        phone.wait_for("#cover");
        let enter = json!({"type": "keyDown", "key": "Enter", "text": "\r"});
        phone.browser.call("Input.dispatchKeyEvent", enter);
        assert_eq!(phone.browser.evaluate("localStorage.name"), "Ana");
        remote.mend();
        until("a slot", || phone.text("#name") == "Ana");
    });
}
