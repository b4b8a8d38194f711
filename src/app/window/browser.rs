//! What a window needs of a page, whose script is `web/page/canvas.js`.

use std::time::Duration;

use macroquad::conf::Conf;
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::{Launch, NoDisplay};
use crate::app::devices::Devices;
use crate::app::screens::online::join::Linked;
use crate::app::screens::play::Play;
use crate::app::settings::SettingsFile;
use crate::app::ui::{Clipboard, Handover};
use crate::app::{App, Go, Language, Report};
use crate::session::Notice;

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    fn attach(exports: JsValue);
    fn locales() -> Vec<String>;
    fn paste() -> Option<String>;
    fn copy(text: &str);
    fn share(url: &str);
    #[wasm_bindgen(js_name = canShare)]
    fn can_share() -> bool;
    #[wasm_bindgen(js_name = takeHandover)]
    fn take_handover() -> Option<String>;
    #[wasm_bindgen(js_name = expectsFingers)]
    fn expects_fingers() -> bool;
    #[wasm_bindgen(js_name = skipFrames)]
    fn skip_frames(for_ms: f64);
    fn announce(json: &str);
    fn fail(why: &str);
    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(wanted: bool);
    #[wasm_bindgen(js_name = setScreen)]
    fn set_screen(name: &str);

    /// Whether there has been a click or a key, before which a page must be silent.
    #[wasm_bindgen(js_name = maySound)]
    pub fn may_sound() -> bool;
    /// Whether the browser has ended or refused full screen since the last call.
    #[wasm_bindgen(js_name = hasLeftFullScreen)]
    pub fn has_left_full_screen() -> bool;
    /// Whether the browser lets a page fill the screen, as an iPhone's doesn't.
    #[wasm_bindgen(js_name = hasFullScreen)]
    pub fn has_full_screen() -> bool;
    /// Whether the page is going away.
    #[wasm_bindgen(js_name = isClosing)]
    pub fn is_closing() -> bool;
    /// Whether its tab is out of sight.
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
}

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseLanguage)]
    fn choose_language(code: Option<&str>);
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    /// While this is on, the only locks to be had are those that the tab held before a reload.
    #[wasm_bindgen(js_name = setReclaiming)]
    fn set_reclaiming(is_reclaiming: bool);
}

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    #[wasm_bindgen(js_name = linkedCode)]
    fn linked_code() -> Option<String>;
    #[wasm_bindgen(js_name = siteSettings)]
    fn site_settings() -> Option<Vec<u8>>;
}

/// Starts the game in the page's canvas, and leaves it to the browser to ask for frames.
pub fn start_in_page() {
    attach(wasm_bindgen::exports());
    let launch = Launch {
        settings: SettingsFile::open_over(&site_settings().unwrap_or_default()),
        first: Box::new(first_screen),
        report: Box::new(report),
    };
    super::run(launch).unwrap_or_else(|error| fail(&error.to_string()));
}

/// A reloaded page goes back to its room, and any other follows its link. A night with no room
/// waits on the title screen.
fn first_screen(app: &mut App) -> Go {
    set_reclaiming(true);
    let ticket = app.latest_ticket();
    set_reclaiming(false);
    match ticket.filter(|it| it.room_key().is_some()) {
        Some(ticket) => Go::push(Play::back_to(ticket, app)),
        None => linked_code().map_or(Go::Stay, |code| Go::push(Linked(code))),
    }
}

/// Sets `main` going in the canvas.
pub fn open(
    conf: Conf,
    main: impl Future<Output = Result<(), NoDisplay>> + 'static,
) -> Result<(), NoDisplay> {
    set_full_screen(conf.miniquad_conf.fullscreen);
    macroquad::Window::from_config(conf, async {
        main.await.unwrap_or_else(|error| fail(&error.to_string()));
    });
    // After macroquad has set its own hook, which would leave a frozen picture.
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
    Ok(())
}

fn report(report: Report<'_>) {
    let event = match report {
        Report::Screen(name) => {
            set_screen(name);
            Some(json!({"event": "screen", "name": name}))
        }
        Report::Notice(notice) => event(notice),
        Report::PhoneAddress(_) => None,
    };
    if let Some(event) = event {
        announce(&event.to_string());
    }
}

/// The main events of `--json`, for the console.
fn event(notice: &Notice) -> Option<Value> {
    Some(match notice {
        Notice::RoomOpened { code, url } => json!({"event": "room", "code": code, "url": url}),
        Notice::Started { game, players, own } => {
            let seats = own.map(|own| own.iter().map(|slot| slot.index()).collect::<Vec<_>>());
            json!({"event": "started", "game": game.name(), "players": players, "seats": seats})
        }
        Notice::Departed { name } => json!({"event": "departed", "name": name}),
        Notice::Finished(result) => json!({
            "event": "finished", "game": result.game.name(), "frames": result.frames,
            "scores": result.scores, "ranks": result.ranks, "checksum": result.checksum.to_string(),
        }),
        Notice::NightEnded(night) => {
            json!({"event": "night", "tickets": night.tickets(), "ranks": night.ranks()})
        }
        Notice::Desync { frame, fields, .. } => {
            json!({"event": "desync", "frame": frame, "fields": fields})
        }
        Notice::Failed(error) | Notice::RoomFailed(error) | Notice::Abandoned(error) => {
            json!({"event": "error", "kind": error.kind(), "message": error.to_string()})
        }
        Notice::Warning(error) => {
            json!({"event": "warning", "kind": error.kind(), "message": error.to_string()})
        }
        _ => return None,
    })
}

/// A browser reports keys by their position.
pub fn devices() -> Devices {
    let mut devices = Devices::default();
    devices.points_by_touch = expects_fingers();
    devices
}

/// The first of the browser's languages that the game speaks, or else English.
pub fn language() -> Language {
    let spoken = locales().iter().find_map(|tag| Language::of_locale(tag));
    spoken.unwrap_or(Language::English)
}

/// Puts the page's own words into the language of the settings, or else the browser's.
pub fn follow_language(chosen: Option<Language>) {
    choose_language(chosen.map(Language::code));
}

/// The clipboard, as far as a page may use it.
pub fn clipboard() -> Box<dyn Clipboard> {
    Box::new(PageClipboard)
}

struct PageClipboard;

impl Clipboard for PageClipboard {
    fn get(&mut self) -> Option<String> {
        paste()
    }

    fn set(&mut self, text: &str) -> Option<Handover> {
        copy(text);
        None
    }

    fn can_share(&self) -> bool {
        can_share()
    }

    fn share(&mut self, url: &str) {
        share(url);
    }

    fn late(&mut self) -> Option<Handover> {
        Some(match take_handover()?.as_str() {
            "not-shared" => Handover::NotShared,
            other => Handover::of_copy(other == "copied"),
        })
    }
}

/// Leaves the pointer free: a page can hold it only by giving up its position.
pub fn hold_pointer() {}

/// Returns at once, since a page may not wait.
pub fn rest(_began: Duration, _shortest: Duration) {}

/// Has the page ask for no frame until the one that began at `began` has lasted `shortest`.
pub fn skip_frames_for(began: Duration, shortest: Duration) {
    let left = (began + shortest).saturating_sub(crate::platform::now());
    skip_frames(left.as_secs_f64() * 1000.0);
}
