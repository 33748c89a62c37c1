//! Kinds as the `types` of a concept model.

use std::collections::HashSet;

use advisor_core::{
    model::{Family, Models, check_name},
    text::{Pattern, Text, squash},
};

use super::super::{Discovery, RankedName};
use crate::yaml::{list, scalar};

/// Leaves room for a prefix and a number within what SQL takes.
const LONGEST_NAME: usize = 53;

struct Writer<'a> {
    discovery: &'a Discovery,
    family: Option<&'a Family>,
    /// Each type is a view, so its name must be new in all families.
    taken: HashSet<String>,
    yaml: String,
}

/// `None` if the family has all the kinds.
pub fn types(discovery: &Discovery, family: Option<&Family>, models: &Models) -> Option<String> {
    let names = models.families.iter().flat_map(|it| it.types.iter().map(|kind| &kind.name).chain([&it.name]));
    let mut writer = Writer { discovery, family, taken: names.cloned().collect(), yaml: String::new() };
    writer.write(&discovery.rows, None);
    let product = Text::new(&discovery.keyword);
    let parent = family.and_then(|family| family.types.iter().rfind(|kind| product.has_any(&kind.phrases)));
    let place = match (family, parent) {
        (Some(family), Some(parent)) => format!("the type {} of the family {}", parent.name, family.name),
        (Some(family), None) => format!("the concept model of {}", family.name),
        (None, _) => "a concept model".into(),
    };
    let advice = "Delete what is no type. Where there is `types:` already, paste only the entries.";
    (!writer.yaml.is_empty()).then(|| format!("# A draft for {place}.\n# {advice}\n{}", writer.yaml))
}

impl Writer<'_> {
    fn write(&mut self, rows: &[RankedName], parent: Option<&str>) {
        let (product, indent) = (&self.discovery.keyword, if parent.is_some() { "    " } else { "" });
        let new: Vec<_> = rows.iter().filter(|row| !self.is_known(&row.name)).collect();
        if !new.is_empty() {
            self.yaml += &format!("{indent}types:\n");
        }
        for RankedName { name: kind, count, kinds, .. } in new {
            let title =
                [Some(kind.as_str()), parent, Some(product)].into_iter().flatten().collect::<Vec<_>>().join(" ");
            // A type's terms also tell its family, so none is a bare word such as `power`.
            let terms = match parent {
                None => vec![format!("{kind} ... {product}")],
                Some(parent) => {
                    vec![format!("{kind} ... {parent} ... {product}"), format!("{parent} ... {kind} ... {product}")]
                }
            };
            let lines = [
                format!("# In {count} of {} documents.", self.discovery.counted),
                format!("{}:", self.free_name(&title)),
                format!("  title: {}", scalar(&title)),
                format!("  terms: {}", list(&terms)),
            ];
            self.yaml.extend(lines.map(|line| format!("{indent}  {line}\n")));
            self.write(kinds, Some(kind));
        }
    }

    /// Whether the family has a type of that kind, or says that such products are not its own.
    fn is_known(&self, kind: &str) -> bool {
        let Some(family) = self.family else { return false };
        let product = Text::new(&self.discovery.keyword);
        let phrase = Text::join([kind, product.as_str()]);
        // A term that the product itself is called by would fit any kind.
        let fits = |terms: &[Pattern]| terms.iter().any(|term| term.is_in(&phrase) && !term.is_in(&product));
        let is_named = |name: &str| squash(name) == squash(kind) || squash(name) == phrase.squashed();
        fits(&family.phrases.unlike) || family.types.iter().any(|known| is_named(&known.name) || fits(&known.phrases))
    }

    fn free_name(&mut self, title: &str) -> String {
        let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut name = words.collect::<Vec<_>>().join("_").to_lowercase();
        name.truncate(LONGEST_NAME);
        if check_name(&name).is_err() {
            name.insert_str(0, "type_");
        }
        let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name}_{number}")));
        names.find(|name| self.taken.insert(name.clone())).expect("there are more numbers than names")
    }
}
