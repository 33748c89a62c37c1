//! The words of links, forms and addresses on any site.

use schemars::JsonSchema;
use serde::Deserialize;

use super::list::{PhraseList, WordSet};

/// The words of links, forms and addresses on any site.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of navigation")]
pub struct NavigationWords {
    /// What the text, the headings and the address of a link say about where it leads.
    pub links: LinkWords,
    /// The query keys and file extensions of addresses.
    pub addresses: AddressWords,
    /// What tells a search form from one that must not be sent, and how to fill it.
    pub forms: FormWords,
    /// What a site says when it refuses a request.
    pub block_pages: BlockPageWords,
}

/// The words of links. Write them in the singular: an English plural is found too.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of links")]
pub struct LinkWords {
    /// Products or documents in general, such as `portfolio`.
    pub catalog: PhraseList,
    /// A datasheet.
    pub datasheet: PhraseList,
    /// A file of any kind, such as `download`.
    pub file: PhraseList,
    /// Documents that are not datasheets, such as `application note`.
    pub other_documents: PhraseList,
    /// The parts of a site that are not about products, such as `career`.
    pub off_topic: PhraseList,
    /// Links that do something, such as `add to`. They are not followed.
    pub actions: PhraseList,
    /// The words of a link to the next page of a list. All of the link's words must be among them.
    pub next_page: WordSet,
    /// Buttons that make a script show more of a list.
    pub more: PhraseList,
    /// Filters that may show parts which the whole list leaves out, such as `obsolete`. They are always tried.
    pub retired: PhraseList,
    /// Links by which a page goes on to the file that was asked for, such as `click here`.
    pub onward: PhraseList,
    /// What sites call the places that pages are moved to. Each form of a word must be listed.
    pub archives: WordSet,
}

/// The words of addresses. In a query key, a `*` at either end stands for any text.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of addresses")]
pub struct AddressWords {
    /// Query keys that track the session or its source, and do not change the page.
    pub session_keys: KeyList,
    /// Query keys that show the same items in another order or layout.
    pub view_keys: KeyList,
    /// Query keys that hold the page number of a list.
    pub page_keys: KeyList,
    /// The extensions of files that are neither pages nor datasheets.
    pub skipped_extensions: WordSet,
}

/// The words of forms. A `*` at either end of a phrase stands for more letters of the same word.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of forms")]
pub struct FormWords {
    /// What a search form, its fields or its buttons are called.
    pub search: PhraseList,
    /// What a form or a button does besides searching, such as `subscribe`. It is never sent.
    pub side_effects: PhraseList,
    /// What a form says that asks for an opinion, such as `helpful`. It is never sent.
    pub opinions: PhraseList,
    /// Fields that ask about a person or an order. A form that has one is never sent.
    pub personal: PhraseList,
    /// The choice in a list that leaves nothing out.
    pub all: PhraseList,
    /// Lists that change how results are shown, and not which, such as `sort*`.
    pub view: PhraseList,
    /// The text box that takes a search term.
    pub keyword: PhraseList,
    /// The names of hidden fields whose values may be good for one request only.
    pub token_fields: KeyList,
    /// The names of fields whose values say what the form does.
    pub command_fields: KeyList,
    /// The names of hidden fields that make a form an order.
    pub quantity_fields: KeyList,
}

/// The words of refusals. A `*` at either end of a phrase stands for more letters of the same word.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of block pages")]
pub struct BlockPageWords {
    /// A link, a token or a session has expired.
    pub expired: PhraseList,
    /// The site blocks robots.
    pub challenge: PhraseList,
    /// Words in the addresses of scripts that test for robots. The browser never loads those.
    pub challenge_addresses: PhraseList,
}

/// Names of query keys or form fields. Punctuation counts, letter case does not, and a `*` at either end is any text.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(from = "Vec<String>")]
#[schemars(with = "Vec<String>", inline, description = "")]
pub struct KeyList(Vec<String>);

impl From<Vec<String>> for KeyList {
    fn from(keys: Vec<String>) -> Self {
        Self(keys.iter().map(|key| key.to_lowercase()).collect())
    }
}

impl KeyList {
    pub fn contains(&self, key: &str) -> bool {
        let key = key.to_lowercase();
        self.0.iter().any(|listed| {
            let text = listed.trim_matches('*');
            match (listed.starts_with('*'), listed.ends_with('*')) {
                (true, true) => key.contains(text),
                (true, false) => key.ends_with(text),
                (false, true) => key.starts_with(text),
                (false, false) => key == text,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_matches_whole_unless_it_has_a_star() {
        let keys = KeyList::from(["Page", "utm_*", "*_id", "*sort*"].map(String::from).to_vec());
        for key in ["PAGE", "utm_source", "part_id", "listSortOrder"] {
            assert!(keys.contains(key), "{key}");
        }
        for key in ["pages", "utmost", "part_id2"] {
            assert!(!keys.contains(key), "{key}");
        }
    }
}
