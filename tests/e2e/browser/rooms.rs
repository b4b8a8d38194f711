//! A page's room, through a reload, a freeze and its server's restart.

use serde_json::json;

use super::{LAPTOP, LEFTMOST, ONLINE, SITE, in_lab, open};
use crate::display::until;

#[test]
fn a_waiting_page_keeps_its_code_and_is_waited_for_while_it_is_frozen() {
    in_lab(|lab, cloud| {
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
