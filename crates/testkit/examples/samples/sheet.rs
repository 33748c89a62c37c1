//! The frame that the sample datasheets share: running head and foot, title block and pinout.

use advisor_testkit::pdf::{MARGIN, PAGE_HEIGHT, PAGE_WIDTH, Pdf, Style};

const RIGHT: f32 = PAGE_WIDTH - MARGIN;
const FULL_WIDTH: f32 = RIGHT - MARGIN;

pub struct Sheet {
    pub maker: &'static str,
    pub name: &'static str,
    pub subject: &'static str,
    pub revision: &'static str,
}

impl Sheet {
    /// The first page down to its title.
    pub fn start(&self) -> Pdf {
        self.frame(Pdf::new(), 1).title(self.name).paragraph(Style::bold(13.0), self.subject)
    }

    /// The first page with features on the left and the package on the right.
    pub fn front(&self, features: &[&str], package: &str, pins: &[&str]) -> Pdf {
        let pdf = self.start().column(MARGIN, 125.0, 300.0).heading("Features").bullets(features);
        pinout(pdf, package, pins).column(MARGIN, 160.0 + Style::BODY.line_height() * features.len() as f32, FULL_WIDTH)
    }

    pub fn next_page(&self, pdf: Pdf, number: usize) -> Pdf {
        flush_right(self.frame(pdf.page(), number), 50.0, Style::bold(10.0), self.name)
    }

    fn frame(&self, pdf: Pdf, number: usize) -> Pdf {
        let (foot, small) = (PAGE_HEIGHT - 40.0, Style::regular(7.5));
        flush_right(pdf, foot, small, &format!("Page {number}"))
            .text(MARGIN, 50.0, Style::bold(11.0), self.maker)
            .rule((MARGIN, 56.0), (RIGHT, 56.0))
            .rule((MARGIN, foot - 12.0), (RIGHT, foot - 12.0))
            .text(MARGIN, foot, small, self.revision)
            .text(215.0, foot, small, "A sample: this manufacturer and its products are invented.")
            .column(MARGIN, 66.0, FULL_WIDTH)
    }
}

fn flush_right(pdf: Pdf, baseline: f32, style: Style, text: &str) -> Pdf {
    pdf.text(RIGHT - style.width(text), baseline, style, text)
}

/// A package from above, with its pins counted down the left side and up the right.
fn pinout(pdf: Pdf, package: &str, pins: &[&str]) -> Pdf {
    let (left, right, top, pitch) = (440.0, 490.0, 152.0, 14.0);
    let (label, per_side) = (Style::regular(7.0), pins.len().div_ceil(2));
    let height = pitch * (per_side + 1) as f32;
    let caption = Style::bold(8.0);
    let mut pdf =
        pdf.text((left + right - caption.width(package)) / 2.0, top - 7.0, caption, package).draw(|content| {
            content.set_line_width(1.0).rect(left, PAGE_HEIGHT - top - height, right - left, height).stroke();
        });
    for (index, name) in pins.iter().enumerate() {
        let (row, lead, text) = match index.checked_sub(per_side) {
            None => (index + 1, left - 8.0, left - 11.0 - label.width(name)),
            Some(from_bottom) => (per_side - from_bottom, right, right + 11.0),
        };
        let y = top + pitch * row as f32;
        pdf = pdf.rule((lead, y), (lead + 8.0, y)).text(text, y + 2.5, label, name);
    }
    pdf
}
