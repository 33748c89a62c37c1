//! Learns how a script makes its links of the JSON that it fetches, so that later nights need no browser.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use url::Url;

use super::{listing::FoundLink, relay::FetchedData};
use crate::{
    address::decode,
    http::{Request, SiteClient},
    text::has_part_number,
};

/// After so many days, the browser checks that the JSON is still all that the page shows.
const CHECK_AFTER_DAYS: i64 = 14;
/// With fewer rows, a rule may fit by chance.
const LEAST_ROWS: usize = 2;
/// The links of a row: to the part, its datasheet, and a few more.
const MOST_RULES: usize = 6;
/// So many values that are part of a link's address are tried as the one that it is made of.
const MOST_CANDIDATES: usize = 50;
/// So many short texts of an object stand for its row.
const MOST_ROW_TEXTS: usize = 6;
const LONGEST_ROW_TEXT: usize = 40;
/// Stands for the value in a label.
const VALUE_MARK: &str = "{}";

/// By the address of a page, the JSON that is enough to list it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct DataSources(pub(super) BTreeMap<String, DataSource>);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct DataSource {
    pub url: Url,
    paging: Option<Paging>,
    rules: Vec<LinkRule>,
    learned_on: i64,
}

/// The query key that counts pages or rows, with its value for the second request.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Paging {
    key: String,
    second: u64,
    step: u64,
}

/// Makes a link of each value at one place in the JSON.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct LinkRule {
    /// The keys that lead to it, as in `/rows/id`.
    path: String,
    before: String,
    after: String,
    label: String,
}

/// A text or a number in the JSON, with the others of its object.
struct Field {
    path: String,
    value: String,
    row: String,
}

impl DataSource {
    /// The JSON that gives each of the `needed` links, and none but the `drawn` ones.
    pub fn learn(data: &[FetchedData], needed: &[&FoundLink], drawn: &[FoundLink], today: i64) -> Option<Self> {
        let drawn: HashSet<_> = drawn.iter().map(|link| decode(&link.url).into_owned()).collect();
        let mut paths = HashSet::new();
        let mut addresses = data.iter().filter(|it| paths.insert(it.url.path()));
        addresses.find_map(|first| {
            let pages: Vec<_> = data.iter().filter(|it| it.url.path() == first.url.path()).collect();
            if needed.len() < LEAST_ROWS || !pages.iter().all(|page| page.is_get) {
                return None;
            }
            let paging = paging_of(&pages)?;
            let fields: Vec<_> = pages.iter().flat_map(|page| fields_of(&page.json)).collect();
            Some(Self { url: first.url.clone(), paging, rules: rules_for(needed, &fields, &drawn)?, learned_on: today })
        })
    }

    pub fn is_due_for_check(&self, today: i64) -> bool {
        today - self.learned_on >= CHECK_AFTER_DAYS
    }

    /// Today's links; `None` if the JSON has failed or changed its form. `requests` counts up to `max_requests`.
    pub async fn fetch(
        &self,
        page: &Url,
        client: &mut SiteClient,
        requests: &mut usize,
        max_requests: usize,
    ) -> Option<Vec<FoundLink>> {
        let (mut links, mut known) = (Vec::new(), HashSet::new());
        for index in 0.. {
            let Some(url) = self.page_address(index) else { break };
            if *requests >= max_requests {
                return None;
            }
            *requests += 1;
            let body = match client.fetch(&Request::linked(url, page)).await {
                Ok(response) => response.body,
                Err(error) if index > 0 && error.gone().is_some() => break,
                Err(_) => return None,
            };
            let fields = fields_of(&serde_json::from_slice(&body).ok()?);
            let count = links.len();
            links.extend(
                self.rules.iter().flat_map(|rule| rule.links(&fields)).filter(|link| known.insert(link.url.clone())),
            );
            if links.len() == count {
                break;
            }
        }
        (!links.is_empty()).then_some(links)
    }

    fn page_address(&self, index: u64) -> Option<Url> {
        let Some(later) = index.checked_sub(1) else { return Some(self.url.clone()) };
        let Paging { key, second, step } = self.paging.as_ref()?;
        let mut url = self.url.clone();
        let others = self.url.query_pairs().filter(|(name, _)| name != key);
        url.query_pairs_mut().clear().extend_pairs(others).append_pair(key, &(second + later * step).to_string());
        Some(url)
    }
}

/// `Some(None)` for JSON that comes in one piece, and `None` if it is not clear how to get all of it.
fn paging_of(pages: &[&FetchedData]) -> Option<Option<Paging>> {
    let query = |page: &FetchedData| page.url.query_pairs().into_owned().collect::<BTreeMap<_, _>>();
    let first = query(pages[0]);
    let mut later: Vec<_> = pages.iter().map(|page| query(page)).filter(|pairs| *pairs != first).collect();
    later.dedup();
    let Some(second) = later.first() else {
        // A list that fits one page today may not tomorrow.
        let may_have_pages = first.values().any(|value| ["0", "1"].contains(&value.as_str()));
        return (!may_have_pages).then_some(None);
    };
    let key = second.keys().find(|key| second.get(*key) != first.get(*key))?;
    let rest =
        |pairs: &BTreeMap<String, String>| Vec::from_iter(pairs.clone().into_iter().filter(|(name, _)| name != key));
    let number =
        |pairs: &BTreeMap<String, String>| pairs.get(key)?.parse::<u64>().ok().filter(|_| rest(pairs) == rest(&first));
    let numbers: Vec<_> =
        number(&first).map(Some).into_iter().chain(later.iter().map(number)).collect::<Option<_>>()?;
    let step = numbers.get(1)?.checked_sub(numbers[0]).filter(|step| *step > 0)?;
    // The request after the last rows may count only those.
    let is_even = numbers.windows(2).rev().skip(1).all(|pair| pair[0].checked_add(step) == Some(pair[1]));
    is_even.then_some(Some(Paging { key: key.clone(), second: number(second)?, step }))
}

fn rules_for(needed: &[&FoundLink], fields: &[Field], drawn: &HashSet<String>) -> Option<Vec<LinkRule>> {
    let (mut rules, mut made) = (Vec::new(), HashSet::new());
    for link in needed {
        let url = decode(&link.url);
        if made.contains(url.as_ref()) {
            continue;
        }
        let mut candidates: Vec<_> = fields.iter().filter_map(|field| LinkRule::making(link, &url, field)).collect();
        candidates.sort_by_key(|rule| rule.before.len() + rule.after.len());
        let candidates = candidates.into_iter();
        let with_links = candidates
            .map(|rule| (rule.links(fields).map(|it| decode(&it.url).into_owned()).collect::<HashSet<_>>(), rule));
        let (links, rule) =
            with_links.take(MOST_CANDIDATES).find(|(links, _)| links.len() >= LEAST_ROWS && links.is_subset(drawn))?;
        made.extend(links);
        rules.push(rule);
        if rules.len() > MOST_RULES {
            return None;
        }
    }
    Some(rules)
}

impl LinkRule {
    fn making(link: &FoundLink, url: &str, field: &Field) -> Option<Self> {
        let (before, after) = url.rsplit_once(decode(&field.value).as_ref())?;
        // A label that tells one row from another cannot be kept, but the row's own values stand in for it.
        let label = link.label.replace(&field.value, VALUE_MARK);
        let words = label.split(' ').filter(|word| !word.contains(char::is_numeric)).collect::<Vec<_>>().join(" ");
        Some(Self { path: field.path.clone(), before: before.into(), after: after.into(), label: words })
    }

    fn links<'f>(&'f self, fields: &'f [Field]) -> impl Iterator<Item = FoundLink> + 'f {
        fields.iter().filter(|field| field.path == self.path).map(|Field { value, row, .. }| FoundLink {
            url: format!("{}{value}{}", self.before, self.after),
            label: self.label.replace(VALUE_MARK, value),
            row: row.clone(),
        })
    }
}

fn fields_of(json: &Json) -> Vec<Field> {
    let mut fields = Vec::new();
    add_fields(json, "", "", &mut fields);
    fields
}

fn add_fields(json: &Json, path: &str, row: &str, fields: &mut Vec<Field>) {
    match json {
        Json::Object(members) => {
            let texts = members
                .values()
                .filter_map(Json::as_str)
                .filter(|text| text.len() <= LONGEST_ROW_TEXT && !text.contains('/'));
            let own = texts.take(MOST_ROW_TEXTS).collect::<Vec<_>>().join(" | ");
            let row = if has_part_number(&own) || row.is_empty() { &own } else { row };
            members.iter().for_each(|(key, member)| add_fields(member, &format!("{path}/{key}"), row, fields));
        }
        Json::Array(items) => items.iter().for_each(|item| add_fields(item, path, row, fields)),
        Json::String(text) if !text.is_empty() => {
            fields.push(Field { path: path.into(), value: text.clone(), row: row.into() })
        }
        Json::Number(number) => fields.push(Field { path: path.into(), value: number.to_string(), row: row.into() }),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn learn(pages: &[(&str, Json)], drawn: &[&str]) -> Option<DataSource> {
        let address = |path: &str| format!("https://example.com{path}");
        let page = |(path, json): &(&str, Json)| FetchedData {
            url: address(path).parse().unwrap(),
            is_get: true,
            json: json.clone(),
        };
        let link = |path: &&str| FoundLink { url: address(path), label: "Datasheet".into(), row: String::new() };
        let links: Vec<_> = drawn.iter().map(link).collect();
        DataSource::learn(&pages.iter().map(page).collect::<Vec<_>>(), &links.iter().collect::<Vec<_>>(), &links, 0)
    }

    #[test]
    fn learns_the_address_of_a_row_and_the_counting_of_pages() {
        let rows = |a: u32, b: u32| json!({"total": 4, "rows": [{"id": a, "kind": 1}, {"id": b, "kind": 1}]});
        let pages = [("/rows?at=0&n=2", rows(11, 12)), ("/rows?at=2&n=2", rows(13, 14))];
        let source = learn(&pages, &["/d/11.pdf", "/d/12.pdf", "/d/13.pdf", "/d/14.pdf"]).unwrap();
        assert_eq!(source.page_address(2).unwrap().query(), Some("n=2&at=4"));
        let later: Vec<_> = source.rules[0].links(&fields_of(&rows(7, 8))).map(|link| link.url).collect();
        assert_eq!(later, ["https://example.com/d/7.pdf", "https://example.com/d/8.pdf"]);
    }

    #[test]
    fn json_is_not_enough_if_the_script_chooses_adds_or_pages_in_its_own_way() {
        let ids = || json!(["a1", "b2", "c3"]);
        assert!(learn(&[("/rows", ids())], &["/a1", "/b2", "/c3"]).is_some());
        assert!(learn(&[("/rows", ids())], &["/a1", "/b2"]).is_none());
        assert!(learn(&[("/rows", ids())], &["/a1", "/b2", "/c3", "/d4"]).is_none());
        assert!(learn(&[("/rows?page=1", ids())], &["/a1", "/b2", "/c3"]).is_none());
        assert!(learn(&[("/rows", ids()), ("/rows?after=c3", json!([]))], &["/a1", "/b2", "/c3"]).is_none());
    }
}
