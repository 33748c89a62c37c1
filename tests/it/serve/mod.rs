//! `advisor serve`, over HTTP and in a browser.

mod agreement;
mod auth;
mod browser;
mod grades;
mod pages;
mod pinouts;
mod problems;
mod review;
mod reviewers;
pub mod webdriver;

use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
};

use advisor_testkit::Pdf;
use reqwest::{Client, RequestBuilder, redirect::Policy};
use scraper::{ElementRef, Html, Selector};
use serde_json::Value;

use crate::support::TestDatabase;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/samples");

/// A sheet of XY60N06. Each of the `milliohms` is a row, and two that are a thousand times apart are withheld.
fn datasheet(revision: &str, milliohms: &[&str]) -> Vec<u8> {
    let row = |max| format!("Drain-source on-resistance | RDS(on) | VGS = 10 V | - | - | {max} | mOhm\n");
    let characteristics = format!(
        "Parameter | Symbol | Conditions | Min | Typ | Max | Unit
         {}Total gate charge | Qg | VGS = 10 V | - | 20 | - | nC",
        milliohms.iter().map(row).collect::<String>()
    );
    let front = Pdf::new().title("XY60N06").line("N-channel power MOSFET").line(&format!("Rev. {revision}"));
    let ratings = front.heading("Absolute Maximum Ratings").table(
        "Parameter | Symbol | Value | Unit
         Drain-source voltage | VDS | 60 | V
         Continuous drain current | ID | 12 | A",
    );
    ratings.heading("Electrical Characteristics").table(&characteristics).finish()
}

fn load(database: &TestDatabase, document: impl AsRef<[u8]>) {
    database.sandbox.write("sheet", document);
    database.run(&["load", "--vendor", "acme", "sheet"]).exits(0);
}

fn with_samples(paths: &[&str]) -> TestDatabase {
    let database = TestDatabase::new();
    let paths: Vec<_> = paths.iter().map(|path| format!("{SAMPLES}/{path}")).collect();
    let mut args = vec!["load", "--vendor", "fenwold"];
    args.extend(paths.iter().map(String::as_str));
    database.run(&args).exits(0);
    database
}

fn client() -> Client {
    #[expect(deprecated, reason = "it is the only provider that the program is built with")]
    rustls::crypto::ring::default_provider().install_default().ok();
    Client::builder().no_proxy().redirect(Policy::none()).build().unwrap()
}

struct Form {
    path: String,
    fields: Vec<(String, String)>,
}

pub struct Server {
    process: Child,
    /// With no slash at its end.
    pub root: String,
    client: Client,
}

impl Server {
    pub fn start(database: &TestDatabase, options: &[&str]) -> Self {
        let mut command = database.command();
        command.args(["serve", "--quiet", "--listen", "127.0.0.1:0"]).args(options).env_remove("ADVISOR_TOKEN");
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let root = address.and_then(Result::ok).unwrap_or_default().trim_end_matches('/').to_owned();
        let server = Self { process, root, client: client() };
        assert!(!server.root.is_empty(), "the server did not start");
        server
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("{}{path}", self.root))
    }

    pub fn post(&self, path: &str, form: &[(&str, &str)]) -> RequestBuilder {
        self.client.post(format!("{}{path}", self.root)).form(form)
    }

    pub async fn text(&self, path: &str) -> String {
        let (status, text) = answer(self.get(path)).await;
        assert_eq!(status, 200, "{path}: {text}");
        text
    }

    pub async fn json(&self, path: &str) -> Value {
        serde_json::from_str(&self.text(path).await).unwrap()
    }

    /// A characteristic of the first part.
    async fn entry(&self, name: &str) -> Value {
        let part = self.json("/api/parts/1").await;
        part["entries"].as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap().clone()
    }

    /// The hidden fields of the form on a value's page, as it is now.
    async fn open_form(&self, path: &str) -> Form {
        let page = self.text(path).await;
        let [names, values] = ["name", "value"].map(|key| select(&page, ".decision [type=hidden]", key));
        Form { path: path.into(), fields: names.into_iter().zip(values).collect() }
    }

    /// Gives the complaint, if the decision is refused.
    async fn send(&self, form: &Form, author: &str, action: &str, value: &str) -> Result<(), String> {
        let hidden = form.fields.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let fields: Vec<_> = hidden.chain([("author", author), ("action", action), ("value", value)]).collect();
        match answer(self.post(&form.path, &fields)).await {
            (303, _) => Ok(()),
            (422, page) => Err(select(&page, "[role=alert]", "").concat()),
            (status, page) => panic!("{status}: {page}"),
        }
    }

    async fn decide_on(&self, path: &str, action: &str, value: &str) -> Result<(), String> {
        self.send(&self.open_form(path).await, "ann", action, value).await
    }

    pub fn stop(mut self, signal: i32) {
        assert_eq!(unsafe { libc::kill(self.process.id() as i32, signal) }, 0);
        assert_eq!(self.process.wait().unwrap().code(), Some(0));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub async fn answer(request: RequestBuilder) -> (u16, String) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

/// An attribute of each element that matches, or with no name its text.
pub fn select(page: &str, selector: &str, name: &str) -> Vec<String> {
    let (page, selector) = (Html::parse_document(page), Selector::parse(selector).unwrap());
    let read = |it: ElementRef| if name.is_empty() { it.text().collect() } else { it.attr(name).unwrap().to_owned() };
    page.select(&selector).map(read).collect()
}
