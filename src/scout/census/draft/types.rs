//! Kinds as the `types` of a concept model.

use std::collections::HashSet;

use super::super::{Census, Row};
use crate::{
    model::{Family, Models, check_name},
    text::{Text, squash},
    workbench::draft::yaml::{list, scalar},
};

/// Leaves room for a number within what SQL takes.
const LONGEST_NAME: usize = 58;

struct Writer<'a> {
    census: &'a Census,
    family: Option<&'a Family>,
    /// Each type is a view, so its name must be new in all families.
    taken: HashSet<String>,
    yaml: String,
}

/// `None` if the family has all the kinds.
pub fn types(census: &Census, family: Option<&Family>, models: &Models) -> Option<String> {
    let names = models.families.iter().flat_map(|it| it.types.iter().map(|kind| &kind.name).chain([&it.name]));
    let mut writer = Writer { census, family, taken: names.cloned().collect(), yaml: String::new() };
    writer.write(&census.rows, None);
    let model = family.map_or("a concept model".into(), |family| format!("the concept model of {}", family.name));
    (!writer.yaml.is_empty()).then(|| {
        format!(
            "# A draft for {model}. Delete what is no type. Where there is `types:` already, paste only the entries.\n{}",
            writer.yaml
        )
    })
}

impl Writer<'_> {
    fn write(&mut self, rows: &[Row], parent: Option<&str>) {
        let (product, indent) = (&self.census.keyword, if parent.is_some() { "    " } else { "" });
        let new: Vec<_> = rows.iter().filter(|row| !self.is_known(&row.name)).collect();
        if !new.is_empty() {
            self.yaml += &format!("{indent}types:\n");
        }
        for Row { name: kind, count, kinds, .. } in new {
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
                format!("# In {count} of {} documents.", self.census.counted),
                format!("{}:", self.free_name(&title)),
                format!("  title: {}", scalar(&title)),
                format!("  terms: {}", list(&terms)),
            ];
            self.yaml.extend(lines.map(|line| format!("{indent}  {line}\n")));
            self.write(kinds, Some(kind));
        }
    }

    /// Whether a type goes by that word. One that the product itself is called by would fit any.
    fn is_known(&self, kind: &str) -> bool {
        let product = Text::new(&self.census.keyword);
        let phrase = Text::join([kind, product.as_str()]);
        self.family.iter().flat_map(|family| &family.types).any(|known| {
            [&known.name, &known.title]
                .into_iter()
                .any(|name| [&squash(kind), phrase.squashed()].contains(&&*squash(name)))
                || phrase.has_any(&known.phrases) && !product.has_any(&known.phrases)
        })
    }

    fn free_name(&mut self, title: &str) -> String {
        let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut name = words.collect::<Vec<_>>().join("_").to_lowercase();
        name.truncate(LONGEST_NAME - "type_".len());
        if check_name(&name).is_err() {
            name.insert_str(0, "type_");
        }
        let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name}_{number}")));
        names.find(|name| self.taken.insert(name.clone())).expect("there are more numbers than names")
    }
}
