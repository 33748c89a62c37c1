//! Headless Chromium, driven through `chromedriver`. It can reach no address but 127.0.0.1.

use std::{
    io::{BufRead, BufReader},
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use reqwest::Client;
use serde_json::{Value, json};
use tempfile::TempDir;

pub const ENTER: &str = "\u{e007}";
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";
const SWITCHES: [&str; 10] = [
    "--headless",
    // The sandbox cannot start under root or in most containers.
    "--no-sandbox",
    "--disable-dev-shm-usage",
    "--window-size=1280,800",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

pub struct Browser {
    driver: Child,
    session: String,
    client: Client,
    _home: TempDir,
}

fn start_driver(home: &Path) -> Option<(Child, String)> {
    let mut command = Command::new("chromedriver");
    command.arg("--port=0").envs(["HOME", "TMPDIR"].map(|name| (name, home)));
    let mut driver = command.process_group(0).stdout(Stdio::piped()).spawn().expect("chromedriver is installed");
    let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
    let Some(port) = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', ""))) else {
        driver.wait().unwrap();
        return None;
    };
    thread::spawn(move || lines.count());
    Some((driver, port))
}

impl Browser {
    pub async fn start() -> Self {
        let home = TempDir::new().unwrap();
        // It takes a port that is free for IPv6, and gives up if that one is in use for IPv4.
        let (driver, port) = (0..5).find_map(|_| start_driver(home.path())).expect("chromedriver finds a port");
        let session = format!("http://127.0.0.1:{port}/session");
        let mut browser = Self { driver, session, client: super::client(), _home: home };
        let wishes = json!({"goog:chromeOptions": {"args": SWITCHES}, "timeouts": {"implicit": 60_000}});
        let started = browser.order("", json!({"capabilities": {"alwaysMatch": wishes}})).await;
        browser.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser
    }

    async fn order(&self, path: &str, body: Value) -> Value {
        let request = self.client.post(format!("{}{path}", self.session)).timeout(Duration::from_secs(180));
        let (status, text) = super::answer(request.body(body.to_string())).await;
        assert_eq!(status, 200, "{path} {body}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }

    pub async fn open(&self, url: &str) {
        self.order("/url", json!({"url": url})).await;
    }

    /// Waits until the page has such an element, and gives its path in the session.
    pub async fn find(&self, selector: &str) -> String {
        let found = self.order("/element", json!({"using": "css selector", "value": selector})).await;
        format!("/element/{}", found[ELEMENT].as_str().unwrap())
    }

    pub async fn click(&self, selector: &str) {
        self.order(&format!("{}/click", self.find(selector).await), json!({})).await;
    }

    /// Gives the pages that are opened from now on a screen of 390 by 750.
    pub async fn emulate_phone(&self) {
        let screen = json!({"width": 390, "height": 750, "deviceScaleFactor": 1, "mobile": true});
        self.order("/goog/cdp/execute", json!({"cmd": "Emulation.setDeviceMetricsOverride", "params": screen})).await;
    }

    pub async fn choose_file(&self, selector: &str, file: &Path) {
        self.order(&format!("{}/value", self.find(selector).await), json!({"text": file})).await;
    }

    /// Presses keys, wherever the focus is.
    pub async fn press(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|key| ["keyDown", "keyUp"].map(|way| json!({"type": way, "value": key})));
        let keyboard = json!({"type": "key", "id": "keyboard", "actions": Vec::from_iter(strokes)});
        self.order("/actions", json!({"actions": [keyboard]})).await;
    }

    /// The value of a JavaScript expression, once it is settled.
    pub async fn evaluate(&self, expression: &str) -> Value {
        self.order("/execute/sync", json!({"script": format!("return {expression}"), "args": []})).await
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // The group holds the browser too.
        unsafe { libc::killpg(self.driver.id() as i32, libc::SIGKILL) };
        _ = self.driver.wait();
    }
}
