//! A page's room, through a reload, a freeze and its server's restart.

use serde_json::json;

use super::{Browser, LAPTOP, LEFTMOST, ONLINE, SITE, in_turn, open, with_site};
use crate::display::until;

#[test]
fn a_waiting_page_keeps_its_code_and_is_waited_for_while_it_is_frozen() {
    in_turn(|lab, cloud| {
        std::os::unix::fs::symlink(&*SITE, cloud.path("site")).unwrap();
        let server = cloud.signaling("--web site");
        let (laptop, desktop) = (lab.machine(), lab.machine());
        let mut host = open(
            &laptop,
            LAPTOP,
            &server.url.replace("ws:", "http:"),
            "title",
        );
        host.click(ONLINE);
        host.shows("online");
        host.click(LEFTMOST);
        let room = host.event("room");
        host.shows("room");
        host.next_frame();
        host.call("Page.reload", json!({}));
        assert_eq!(host.event("room")["code"], room["code"]);

        drop(server);
        let _server = cloud.signaling("--web site");
        until("the room", || cloud.rooms() == 1);

        host.hide();
        host.call("Page.setWebLifecycleState", json!({"state": "frozen"}));
        let mut guest = desktop.player(&format!("join {}", room["url"].as_str().unwrap()));
        assert_eq!(guest.event("waiting")["for"], "host");
        std::thread::sleep(std::time::Duration::from_secs(20));
        host.call("Page.setWebLifecycleState", json!({"state": "active"}));
        host.reveal();
        host.shows("party");
        assert!(guest.events_so_far("error").is_empty());
    });
}

#[test]
fn a_page_on_a_slow_line_still_finds_its_own_server() {
    with_site(|_, machine, url| {
        let mut browser = Browser::new(machine, LAPTOP);
        browser.prepare(
            "const ask = fetch;
            window.fetch = async (name, options) => {
                if (name === 'health') await new Promise((done) => setTimeout(done, 6000));
                return ask(name, options);
            };",
        );
        browser.visit(url);
        for (screen, button) in [("title", ONLINE), ("online", LEFTMOST)] {
            browser.shows(screen);
            browser.click(button);
        }
        let link = browser.event("room")["url"].take();
        assert!(link.as_str().unwrap().contains("/r/"), "{link}");
    });
}
