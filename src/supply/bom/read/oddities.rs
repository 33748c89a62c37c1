//! What was odd in a file. Rows that share an oddity are named together.

use indexmap::IndexMap;

const SHOWN_ROWS: usize = 10;
const SHOWN_ODDITIES: usize = 50;

/// What completes "Row 7", and the rows of which it holds.
#[derive(Default)]
pub(super) struct Oddities(IndexMap<String, Vec<u64>>);

impl Oddities {
    pub fn add(&mut self, row: u64, oddity: impl Into<String>) {
        self.0.entry(oddity.into()).or_default().push(row);
    }

    pub fn append(&mut self, other: Self) {
        for (oddity, rows) in other.0 {
            self.0.entry(oddity).or_default().extend(rows);
        }
    }

    pub fn sentences(mut self) -> Vec<String> {
        self.0.sort_by_cached_key(|_, rows| rows[0]);
        let sentence = |(oddity, rows): (&String, &Vec<u64>)| {
            let shown: Vec<_> = rows[1..].iter().take(SHOWN_ROWS - 1).map(u64::to_string).collect();
            let likewise = match rows.len() {
                1 => String::new(),
                2 => format!(" The same goes for row {}.", shown[0]),
                ..=SHOWN_ROWS => format!(" The same goes for rows {}.", shown.join(", ")),
                all => format!(" The same goes for rows {} and {} more.", shown.join(", "), all - SHOWN_ROWS),
            };
            format!("Row {} {oddity}.{likewise}", rows[0])
        };
        let mut sentences: Vec<_> = self.0.iter().take(SHOWN_ODDITIES).map(sentence).collect();
        if let Some((_, rows)) = self.0.get_index(SHOWN_ODDITIES) {
            sentences.push(format!(
                "From row {} on, there are {} more oddities.",
                rows[0],
                self.0.len() - SHOWN_ODDITIES
            ));
        }
        sentences
    }
}
