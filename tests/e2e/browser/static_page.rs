//! The browser client on a plain static host, with no server of ours anywhere.

use super::{Browser, LAPTOP, LEFTMOST, ONLINE, SITE, assert_same_match, in_turn, open, start};
use crate::lab::Nat::Cone;
use crate::lab::{BrokerKind, Machine};

/// Runs `test` with a desktop and a laptop in two homes, and the address of a page in a sub-folder.
/// The page's own settings and the desktop's name one `living` broker among dead ones.
fn with_static_page(living: BrokerKind, test: impl FnOnce([&Machine; 2], &str)) {
    in_turn(|lab, cloud| {
        let [desktop, laptop] = [Cone; 2].map(|nat| lab.home(nat));
        let (broker, _stun) = (cloud.broker(living), cloud.coturn("unused"));
        let dead = BrokerKind::BOTH.map(|kind| kind.at(&format!("ws://{}:7000", cloud.ip())));
        let brokers = format!("{}, {}", dead.join(", "), broker.url);
        let folder = cloud.path("www/games/fair");
        std::fs::create_dir_all(&folder).unwrap();
        for file in SITE.read_dir().unwrap().map(Result::unwrap) {
            std::fs::copy(file.path(), folder.join(file.file_name())).unwrap();
        }
        let nginx = cloud.static_host();
        let page = format!("{}/games/fair/", nginx.url);
        for (key, value) in [
            ("brokers", &brokers),
            ("stun", &cloud.ip()),
            ("page", &page),
        ] {
            desktop.set_online(key, value);
        }
        std::fs::copy(desktop.path("settings.toml"), folder.join("settings.toml")).unwrap();
        test([&desktop, &laptop], &page);
    });
}

#[test]
fn a_link_leads_into_a_desktops_room_through_each_kind_of_broker() {
    for kind in BrokerKind::BOTH {
        with_static_page(kind, |[desktop, laptop], page| {
            let mut host = desktop.verbena("host --internet --headless --bot normal --frames 120");
            let link = host.text("room", "url");
            assert!(link.starts_with(&format!("{page}#")), "{link}");
            let mut browser = open(laptop, LAPTOP, &link, "controls");
            start(&mut [&mut browser]);
            assert_same_match(&browser.event("finished"), &host.event("finished"));
        });
    }
}

#[test]
fn a_page_hosts_under_its_own_link_and_a_desktop_follows_it() {
    with_static_page(BrokerKind::Tracker, |[desktop, laptop], page| {
        let mut browser = Browser::new(laptop, LAPTOP);
        browser.visit(&format!("{page}#BCDFGH"));
        assert_eq!(browser.event("error")["kind"], "no-such-room");
        browser.visit(page);
        for (screen, button) in [("title", ONLINE), ("online", LEFTMOST)] {
            browser.shows(screen);
            browser.click(button);
        }
        let link = browser.event("room")["url"].take();
        browser.shows("room");
        browser.photograph("long-code");
        let mut guest = desktop.verbena(&format!(
            "join {} --headless --bot easy",
            link.as_str().unwrap()
        ));
        browser.shows("controls");
        start(&mut [&mut browser]);
        guest.event("started");
        browser.press("Escape");
        browser.shows("match-menu");
        browser.press("ArrowDown ArrowDown ArrowDown ArrowDown Enter Enter");
        assert_same_match(&browser.event("finished"), &guest.event("finished"));
    });
}
