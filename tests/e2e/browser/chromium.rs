//! A headless Chromium on one of a lab's machines, driven through its DevTools pipe.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use serde_json::{Value, json};

use crate::lab::{Machine, PATIENCE};

/// It listens on descriptor 3 and answers on 4. In a lab it is root, and so has no sandbox.
/// It drops every request when an address appears, so it waits for the machine's cable to be ready.
const COMMAND: &str = "while ip addr | grep -qE 'NO-CARRIER|tentative'; do sleep 0.05; done; \
    exec chromium --headless --remote-debugging-pipe --no-sandbox \
    --use-angle=swiftshader --enable-unsafe-swiftshader --disable-dev-shm-usage --disable-quic \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync \
    --disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup \
    --no-proxy-server --mute-audio --accept-lang=en --user-data-dir=\"$0\" 3<&0 4>&1 >&2";

/// The size of a page in CSS pixels, and the device's pixels to each.
#[derive(Clone, Copy)]
pub struct Device {
    pub size: [f32; 2],
    pub pixel_ratio: f32,
    pub touch: bool,
}

/// A tab that is not being driven: its target and its session.
pub struct Tab(Value, Value);

/// A browser, driven one tab at a time. It is killed when dropped.
pub struct Browser {
    child: Child,
    messages: Receiver<Value>,
    calls: u64,
    tab: Value,
    session: Value,
    device: Device,
    /// What the game has announced, and no test has passed over yet.
    events: VecDeque<Value>,
    console: Vec<String>,
    /// Its profile and its downloads.
    pub home: tempfile::TempDir,
}

impl Browser {
    pub fn new(machine: &Machine, device: Device) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command = machine.command("sh");
        command
            .args(["-c", COMMAND])
            .arg(home.path().join("profile"));
        command.env("HOME", home.path()).stderr(Stdio::null());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (answers, (sender, messages)) =
            (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            for message in answers.split(0).map_while(Result::ok) {
                let _ = sender.send(serde_json::from_slice(&message).unwrap_or_default());
            }
        });
        let mut browser = Self {
            child,
            messages,
            calls: 0,
            tab: Value::Null,
            session: Value::Null,
            device,
            events: VecDeque::new(),
            console: Vec::new(),
            home,
        };
        browser.open_tab();
        browser
    }

    /// Drives a new tab from now on, and gives the one that it leaves open.
    pub fn open_tab(&mut self) -> Tab {
        let left = Tab(self.tab.take(), self.session.take());
        let downloads = json!({"behavior": "allow", "downloadPath": self.home.path()});
        self.call("Browser.setDownloadBehavior", downloads);
        self.tab = self.call("Target.createTarget", json!({"url": "about:blank"}));
        let tab = json!({"targetId": self.tab["targetId"], "flatten": true});
        self.session = self.call("Target.attachToTarget", tab)["sessionId"].take();
        self.call("Runtime.enable", json!({}));
        self.call("Page.enable", json!({}));
        self.call("Log.enable", json!({}));
        self.emulate_device();
        left
    }

    /// Brings a tab to the front and drives it from now on. Gives the one that it leaves.
    pub fn switch_to(&mut self, Tab(tab, session): Tab) -> Tab {
        let left = Tab(self.tab.take(), self.session.take());
        (self.tab, self.session) = (tab, session);
        self.reveal();
        self.next_frame();
        self.forget_events();
        left
    }

    /// Turns the device by a quarter.
    pub fn turn(&mut self) {
        self.device.size.reverse();
        self.emulate_device();
        self.next_frame();
    }

    fn emulate_device(&mut self) {
        let Device {
            size: [width, height],
            pixel_ratio,
            touch,
        } = self.device;
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width as u32, "height": height as u32, "deviceScaleFactor": pixel_ratio, "mobile": touch}),
        );
        self.call(
            "Emulation.setTouchEmulationEnabled",
            json!({"enabled": touch}),
        );
    }

    /// Calls a method of the DevTools protocol, and waits for its result.
    #[track_caller]
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": params});
        if !self.session.is_null() {
            call["sessionId"] = self.session.clone();
        }
        let pipe = self.child.stdin.as_mut().unwrap();
        pipe.write_all(format!("{call}\0").as_bytes())
            .expect("Chromium runs");
        let deadline = Instant::now() + PATIENCE;
        loop {
            let mut message = self.next_message(deadline, method);
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
        }
    }

    /// Any error on the page fails the test.
    #[track_caller]
    fn next_message(&mut self, deadline: Instant, awaited: &str) -> Value {
        let patience = deadline.saturating_duration_since(Instant::now());
        let Ok(message) = self.messages.recv_timeout(patience) else {
            panic!("Chromium never gave {awaited}");
        };
        assert_ne!(message["method"], "Runtime.exceptionThrown", "{message}");
        if message["method"] == "Runtime.consoleAPICalled" {
            assert_ne!(message["params"]["type"], "error", "{message}");
            let line = message["params"]["args"][0]["value"]
                .as_str()
                .unwrap_or_default();
            self.events.extend(serde_json::from_str::<Value>(line));
            self.console.push(line.to_owned());
        }
        // Such as a file that could not be loaded.
        if message["method"] == "Log.entryAdded" {
            let entry = &message["params"]["entry"];
            (self.console).push(format!("{} {}", entry["text"], entry["url"]));
        }
        message
    }

    /// Runs `script` in every page from now on, before the page's own.
    pub fn prepare(&mut self, script: &str) {
        self.call(
            "Page.addScriptToEvaluateOnNewDocument",
            json!({"source": script}),
        );
    }

    pub fn visit(&mut self, url: &str) {
        self.call("Page.navigate", json!({"url": url}));
    }

    /// The value of a JavaScript expression, or of the promise that it is.
    #[track_caller]
    pub fn evaluate(&mut self, script: &str) -> Value {
        let params = json!({"expression": script, "awaitPromise": true, "returnByValue": true});
        let mut answer = self.call("Runtime.evaluate", params);
        assert!(answer["exceptionDetails"].is_null(), "{script}: {answer}");
        answer["result"]["value"].take()
    }

    /// Waits for the game's next event of this name, passing over any others.
    #[track_caller]
    pub fn event(&mut self, name: &str) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.events.pop_front() {
                Some(event) if event["event"] == name => return event,
                Some(_) => {}
                None => drop(self.next_message(deadline, name)),
            }
        }
    }

    /// Passes over all events so far.
    pub fn forget_events(&mut self) {
        self.events.clear();
    }

    /// Whether an event of this name is waiting.
    pub fn has_event(&self, name: &str) -> bool {
        self.events.iter().any(|event| event["event"] == name)
    }

    #[track_caller]
    pub fn shows(&mut self, screen: &str) {
        while self.event("screen")["name"] != screen {}
    }

    /// Waits until the game has seen what was just done.
    pub fn next_frame(&mut self) {
        self.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    }

    /// Presses keys by their codes, such as `Enter Digit9 Control+KeyV`.
    pub fn press(&mut self, codes: &str) {
        for code in codes.split(' ') {
            let bare = code.trim_start_matches("Control+");
            let key = bare.trim_start_matches("Digit").trim_start_matches("Key");
            let modifiers = if bare == code { 0 } else { 2 };
            // Shortcuts go by the Windows code, which for a letter is its ASCII.
            let number = if key.len() == 1 { key.as_bytes()[0] } else { 0 };
            let text = if number > 0 && bare == code { key } else { "" };
            for (kind, text) in [("keyDown", text), ("keyUp", "")] {
                let event = json!({"type": kind, "code": bare, "key": key, "text": text, "modifiers": modifiers, "windowsVirtualKeyCode": number});
                self.call("Input.dispatchKeyEvent", event);
            }
            self.next_frame();
        }
    }

    /// Clicks or taps a point of the 1280×720 canvas.
    pub fn click(&mut self, (x, y): (f32, f32)) {
        let [width, height] = self.device.size;
        let scale = (width / 1280.0).min(height / 720.0);
        let (x, y) = (
            width / 2.0 + (x - 640.0) * scale,
            height / 2.0 + (y - 360.0) * scale,
        );
        if self.device.touch {
            return self.touch(&[(x, y)]);
        }
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
        self.next_frame();
    }

    /// Puts a finger down, moves it through the rest of these CSS pixels, and lifts it.
    pub fn touch(&mut self, path: &[(f32, f32)]) {
        let kinds = std::iter::once("touchStart").chain(std::iter::repeat("touchMove"));
        let points = path.iter().map(|(x, y)| json!([{"x": x, "y": y}]));
        for (kind, points) in kinds.zip(points).chain([("touchEnd", json!([]))]) {
            self.call(
                "Input.dispatchTouchEvent",
                json!({"type": kind, "touchPoints": points}),
            );
        }
        self.next_frame();
    }

    /// Puts a new tab in front.
    pub fn hide(&mut self) {
        self.call("Target.createTarget", json!({"url": "about:blank"}));
        crate::display::until("the tab hidden", || {
            self.evaluate("document.hidden") == true
        });
    }

    pub fn reveal(&mut self) {
        self.call("Target.activateTarget", self.tab.clone());
    }

    /// Leaves a picture in `target/tmp`, for people to look at.
    pub fn photograph(&mut self, name: &str) {
        let picture = self.call("Page.captureScreenshot", json!({}));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("browser-{name}.png"));
        std::fs::write(path, from_base64(&picture["data"])).unwrap();
    }

    /// A copy of the first file that the page has stored on a shelf. It is empty if there is none.
    pub fn stored(&mut self, shelf: &str) -> PathBuf {
        self.stored_under(&format!("{shelf}/"))
    }

    /// The same for the first whose shelf and name start with `prefix`.
    pub fn stored_under(&mut self, prefix: &str) -> PathBuf {
        let contents = self.evaluate(&format!(
            "new Promise((done) => indexedDB.open('verbena').onsuccess = ({{ target }}) => {{
                const files = target.result.transaction('files').objectStore('files');
                files.get(IDBKeyRange.bound('{prefix}', '{prefix}~')).onsuccess = ({{ target }}) =>
                    done(btoa(String.fromCharCode(...target.result ?? [])));
            }})"
        ));
        let path = self.home.path().join(prefix.replace('/', "-"));
        std::fs::write(&path, from_base64(&contents)).unwrap();
        path
    }
}

fn from_base64(text: &Value) -> Vec<u8> {
    use base64::prelude::{BASE64_STANDARD, Engine};
    BASE64_STANDARD.decode(text.as_str().unwrap()).unwrap()
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("--- the page said:\n{}", self.console.join("\n"));
        }
    }
}
