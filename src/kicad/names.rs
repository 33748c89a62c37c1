//! Keeps the names in one library apart.

use std::collections::HashMap;

use super::{Symbol, file};

/// Each name in lower case, with the digest of the symbol that asked for it.
#[derive(Default)]
pub struct Names(HashMap<String, String>);

impl Names {
    /// The symbol's text for the file, under a name that no other has. `None` if the same symbol is there already.
    pub fn entry(&mut self, mut symbol: Symbol) -> Option<String> {
        let (wanted, entry) = (symbol.name.clone(), file::entry(&symbol));
        let digest = advisor_core::sha256(entry.as_bytes());
        let mut copies = 1;
        while let Some(holder) = self.0.get(&symbol.name.to_lowercase()) {
            if *holder == digest {
                return None;
            }
            copies += 1;
            symbol.name = format!("{wanted}_{copies}");
        }
        self.0.insert(symbol.name.to_lowercase(), digest);
        Some(if copies == 1 { entry } else { file::entry(&symbol) })
    }
}
