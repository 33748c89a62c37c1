//! A report as one HTML file that loads nothing else. The template escapes all text.

use askama::Template;

use super::Outline;

#[derive(Template)]
#[template(path = "report.html")]
struct ReportPage<'a> {
    outline: &'a Outline,
}

impl Outline {
    pub fn to_html(&self) -> String {
        ReportPage { outline: self }.render().expect("text can always be written to a string")
    }
}
