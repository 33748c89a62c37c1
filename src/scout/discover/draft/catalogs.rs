//! Suppliers as vendor catalogs.

use advisor_core::{
    model::{Family, Vendor},
    text::squash,
};
use url::Url;

use super::super::{Discovery, RankedName};
use crate::{
    db::DbError,
    scout::{company_name::NameRules, home, pages::Fetcher},
    yaml::{list, scalar},
};

const LONGEST_NAME: usize = 50;
/// What a front page with the name in its title or its host earns. A page that merely names the firm earns less.
const LEAST_POINTS: u32 = 20;

pub enum Catalog {
    /// A vendor of this name has one.
    Known(String),
    /// Without a home page, all its lines are comments.
    Draft { file_name: String, yaml: String, has_home: bool },
}

/// One for each row.
pub async fn catalogs(
    discovery: &Discovery,
    family: Option<&Family>,
    vendors: &[&Vendor],
    fetcher: &mut Fetcher<'_>,
) -> Result<Vec<Catalog>, DbError> {
    let rules = NameRules(&fetcher.words.companies);
    let mut catalogs = Vec::new();
    for row in &discovery.rows {
        let name = short_name(&row.name, rules);
        let is_called = |vendor: &&&Vendor| {
            let is_same = |text: &String| row.firm.keys.contains(&rules.core(text).concat());
            squash(&vendor.name) == squash(&name) || is_same(&vendor.title) || is_same(&vendor.name)
        };
        let namesake = vendors.iter().find(is_called);
        let home = if namesake.is_none() { home_of(row, fetcher).await? } else { None };
        catalogs.push(match namesake.or_else(|| vendors.iter().find(|it| home.iter().any(|url| it.owns(url)))) {
            Some(vendor) => Catalog::Known(vendor.name.clone()),
            None => Catalog::Draft {
                yaml: yaml(&name, row, home.as_ref(), family, discovery),
                file_name: format!("{name}.yaml"),
                has_home: home.is_some(),
            },
        });
    }
    Ok(catalogs)
}

/// Only letters, digits and hyphens, since it is also the file's name.
fn short_name(firm: &str, rules: NameRules) -> String {
    let name: String = rules.plain_words(firm).join("-").chars().take(LONGEST_NAME).collect();
    name.to_lowercase()
}

async fn home_of(row: &RankedName, fetcher: &mut Fetcher<'_>) -> Result<Option<Url>, DbError> {
    let address = match &row.firm.host {
        Some(host) => Some(format!("https://{host}/")),
        None => {
            let best = home::rank(&row.name, fetcher, false).await?.into_iter().next();
            best.filter(|best| best.points >= LEAST_POINTS).and_then(|best| best.url)
        }
    };
    Ok(address.and_then(|address| Vendor::parse_address(&address).ok()))
}

fn yaml(name: &str, row: &RankedName, home: Option<&Url>, family: Option<&Family>, discovery: &Discovery) -> String {
    let mut keys = vec![
        format!("vendor: {}", scalar(name)),
        format!("title: {}", scalar(&row.name)),
        format!("home: {}", scalar(home.map_or("https://www.example.com/", Url::as_str))),
    ];
    keys.extend(family.map(|family| format!("families: {}", list(std::slice::from_ref(&family.name)))));
    let (advice, mark) = match home {
        Some(_) => ("Check the home page and the site's terms of use before you mine it.", ""),
        None => ("No home page was found. Fill it in, and take the marks off the keys.", "# "),
    };
    let keys: String = keys.iter().map(|key| format!("{mark}{key}\n")).collect();
    format!(
        "# A draft. {advice}\n# Named with {} in {} of {} documents, such as {}\n{keys}",
        scalar(&discovery.keyword),
        row.count,
        discovery.counted,
        scalar(&row.example)
    )
}
