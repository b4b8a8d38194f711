//! The browser client on a plain static host, with no server of ours anywhere.

use serde_json::json;

use super::party::{plays_on, reload};
use super::{Browser, LAPTOP, LEFTMOST, ONLINE, SITE, assert_same_match, in_turn, open, start};
use crate::lab::Nat::{Cone, Symmetric};
use crate::lab::{BrokerKind, Machine, Service};

/// Puts the client in a sub-folder of `nginx` on `cloud`, and gives the page's address. The page and
/// the `desktop` get the same settings.
fn publish(cloud: &Machine, nginx: &Service, desktop: &Machine) -> String {
    let folder = cloud.path("www/r/fair");
    std::fs::create_dir_all(&folder).unwrap();
    for file in SITE.read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    let page = format!("{}/r/fair/", nginx.url);
    desktop.set_online("page", &page);
    std::fs::copy(desktop.path("settings.toml"), folder.join("settings.toml")).unwrap();
    page
}

/// Runs `test` with a desktop and a laptop in two homes, and the address of a page in a sub-folder.
/// The page's own settings and the desktop's name one `living` broker among dead ones.
fn with_static_page(living: BrokerKind, test: impl FnOnce([&Machine; 2], &str)) {
    in_turn(|lab, cloud| {
        let [desktop, laptop] = [Cone; 2].map(|nat| lab.home(nat));
        let (broker, _stun) = (cloud.broker(living), cloud.coturn("unused"));
        let dead = BrokerKind::BOTH.map(|kind| kind.at(&format!("ws://{}:7000", cloud.ip())));
        let brokers = format!("{}, {}", dead.join(", "), broker.url);
        desktop.set_online("brokers", &brokers);
        desktop.set_online("stun", &cloud.ip());
        let nginx = cloud.static_host();
        let page = publish(cloud, &nginx, &desktop);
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
            // As a chat may leave it.
            let link = format!("{}).%E2%80%A6", link.to_lowercase());
            let mut browser = open(laptop, LAPTOP, &link, "party");
            start(&mut [&mut browser]);
            assert_same_match(&browser.event("finished"), &host.event("finished"));
        });
    }
}

#[test]
fn a_guests_page_that_is_reloaded_plays_on_under_a_long_code() {
    with_static_page(BrokerKind::Tracker, |[desktop, laptop], _| {
        let mut host = desktop.verbena("host --internet --headless --bot normal --frames 900");
        let mut browser = open(laptop, LAPTOP, &host.text("room", "url"), "party");
        start(&mut [&mut browser]);
        assert_eq!(reload(&mut browser)["seats"], json!([1]));
        assert_same_match(&browser.event("finished"), &host.event("finished"));
    });
}

#[test]
fn a_hosts_page_that_is_reloaded_plays_on_under_a_long_code() {
    with_static_page(BrokerKind::Mqtt, |[desktop, laptop], page| {
        let mut browser = open(laptop, LAPTOP, page, "title");
        browser.click(ONLINE);
        browser.shows("online");
        browser.click(LEFTMOST);
        let code = browser.event("room")["code"].take();
        let code = code.as_str().unwrap();
        let mut guest = desktop.verbena(&format!("join {code} --headless --bot easy"));
        browser.shows("party");
        start(&mut [&mut browser]);
        assert_eq!(reload(&mut browser)["seats"], json!([0]));
        guest.event("started");
        plays_on(&mut browser);
    });
}

#[test]
fn an_https_page_behind_a_strict_router_plays_by_wss_brokers_and_the_hosts_relay() {
    for kind in BrokerKind::BOTH {
        in_turn(|lab, cloud| {
            let [desktop, laptop] = [Symmetric; 2].map(|nat| lab.home(nat));
            let helper = lab.machine();
            let (_plain, broker) = (helper.broker(kind), helper.secure_broker(kind));
            let (turn, nginx) = (helper.coturn_account(), cloud.secure_static_host());
            desktop.set_online("brokers", &broker.url);
            publish(cloud, &nginx, &desktop);
            let mut host = desktop.player(&format!(
                "host --internet --frames 120 --turn {} --ca {}",
                turn.url,
                helper.path("ca.pem").display()
            ));
            let mut browser = Browser::new(&laptop, LAPTOP);
            // It doesn't know the lab's authorities.
            browser.call(
                "Security.setIgnoreCertificateErrors",
                json!({"ignore": true}),
            );
            browser.visit(&host.text("room", "url"));
            browser.shows("party");
            start(&mut [&mut browser]);
            let finished = host.event("finished");
            assert_same_match(&browser.event("finished"), &finished);
            assert_eq!(finished["path"], "relay");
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
        browser.shows("party");
        start(&mut [&mut browser]);
        guest.event("started");
        browser.press("Escape");
        browser.shows("match-menu");
        browser.press("ArrowDown ArrowDown ArrowDown ArrowDown Enter Enter");
        assert_same_match(&browser.event("finished"), &guest.event("finished"));
    });
}
