//! Builds the schemes of `shared/schemes`, and tries each on its examples.

mod field;
mod schema;

pub(super) use self::schema::SchemeFile;
use super::{
    Family, FileKind,
    checker::Checker,
    source::SCHEMES,
    yaml::{self, Located, LocatedText, Named, Parsed},
};
use crate::{
    quantity::Quantity,
    scheme::{Entry, Field, Reading, Scheme, Value, Values, plain},
    spelling,
};

/// The file whose fields serve all files.
const COMMON: &str = "common";

type Fields = Named<Located<schema::Field>>;

/// The user's come first. A shipped scheme that does not suit the user's own model of its family is left out.
pub(super) fn load(families: &[Family], own_families: &[String], checker: &mut Checker) -> Vec<Scheme> {
    let mut files = Vec::new();
    for (key, source) in checker.sources {
        let conformed = Parsed::of(source, checker).conform(FileKind::Schemes, checker);
        files.push((key, source.is_built_in, yaml::typed::<SchemeFile>(conformed).value));
    }
    files.sort_by_key(|(_, is_built_in, _)| *is_built_in);
    let common = files.iter().find(|(key, ..)| key.strip_prefix(SCHEMES) == Some(COMMON));
    let mut schemes = Vec::new();
    for (_, is_built_in, file) in &files {
        for (name, written) in &file.schemes.0 {
            let mut scopes = vec![&written.value.fields, &file.fields];
            scopes.extend(common.map(|(.., common)| &common.fields));
            let earlier_mistakes = checker.mistakes.len();
            let scheme = check(name, written, &scopes, families, checker);
            let is_remodelled = written.value.family.as_ref().is_some_and(|it| own_families.contains(&it.value));
            if *is_built_in && is_remodelled && checker.mistakes.len() > earlier_mistakes {
                checker.mistakes.truncate(earlier_mistakes);
            } else {
                schemes.extend(scheme.map(|it| Scheme { maker: it.maker.or_else(|| file.maker.clone()), ..it }));
            }
        }
    }
    schemes
}

fn check(
    name: &LocatedText,
    Located { value: written, is_incomplete, .. }: &Located<schema::Scheme>,
    scopes: &[&Fields],
    families: &[Family],
    checker: &mut Checker,
) -> Option<Scheme> {
    let given = [("family", written.family.is_some()), ("code", !written.code.is_empty())];
    if let Some((key, _)) = given.iter().chain(&[("examples", !written.examples.0.is_empty())]).find(|(_, is)| !is) {
        if !is_incomplete {
            checker.report(name.location, format!("this scheme lacks the key `{key}`"));
        }
        return None;
    }
    let family = checker.check(written.family.as_ref()?, |name| Family::named(name, families))?;
    let earlier_mistakes = checker.mistakes.len();
    let layouts: Vec<_> = written.code.iter().map(|code| layout(code, scopes, family, checker)).collect();
    let scheme = Scheme {
        name: name.value.clone(),
        maker: written.maker.clone(),
        family: family.name.clone(),
        layouts: layouts.into_iter().collect::<Option<_>>()?,
        values: field::values(&written.values, family, checker),
    };
    if checker.mistakes.len() == earlier_mistakes {
        try_examples(&scheme, written, family, checker);
    }
    Some(scheme)
}

fn layout(code: &LocatedText, scopes: &[&Fields], family: &Family, checker: &mut Checker) -> Option<Vec<Field>> {
    let mut field = |word: &str| {
        let (word, is_optional) = word.strip_suffix('?').map_or((word, false), |word| (word, true));
        let reading = if word.starts_with(|c: char| c.is_ascii_lowercase()) {
            named_field(word, code, scopes, family, checker)?
        } else {
            Reading::Table(word.split('|').map(|fixed| Entry { code: plain(fixed), values: Values::new() }).collect())
        };
        Some(Field { reading, is_optional })
    };
    let fields: Vec<_> = code.value.split_whitespace().map(&mut field).collect();
    fields.into_iter().collect()
}

/// `word` is a field's name, and may go on with the entries to keep: `tolerance:F|J`.
fn named_field(
    word: &str,
    code: &LocatedText,
    scopes: &[&Fields],
    family: &Family,
    checker: &mut Checker,
) -> Option<Reading> {
    let (name, kept) = word.split_once(':').map_or((word, None), |(name, kept)| (name, Some(kept)));
    let all = || scopes.iter().flat_map(|fields| &fields.0);
    let Some((key, written)) = all().find(|(key, _)| key.value == name) else {
        let hint = spelling::hint(name, all().map(|(key, _)| key.value.as_str()));
        checker.report(code.location, format!("there is no field `{name}`, and fixed letters are capitals; {hint}"));
        return None;
    };
    match (field::check(key, written, family, checker)?, kept) {
        (reading, None) => Some(reading),
        (Reading::Table(entries), Some(kept)) => {
            let entry = |wanted: &str| entries.iter().find(|entry| entry.code == plain(wanted)).cloned();
            let kept: Option<_> = kept.split('|').map(entry).collect();
            checker
                .check(code, |_| kept.clone().ok_or_else(|| format!("`{word}` names a code that `{name}` lacks")))
                .map(Reading::Table)
        }
        (Reading::Number(_), Some(_)) => {
            checker.report(code.location, format!("`{name}` is no table, so no entries can follow its name"));
            None
        }
    }
}

fn try_examples(scheme: &Scheme, written: &schema::Scheme, family: &Family, checker: &mut Checker) {
    for (code, expected) in &written.examples.0 {
        let expected = field::values(expected, family, checker);
        let Some(values) = scheme.decode(&plain(&code.value)) else {
            checker.report(code.location, "this example does not fit the scheme in full, or fits it in two ways");
            continue;
        };
        for name in expected.keys().filter(|name| values.get(*name) != expected.get(*name)) {
            let dimension = family.characteristic(name).and_then(|own| own.dimension()).unwrap_or_default();
            let found = match values.get(name) {
                Some(&Value::Number(value)) => Quantity { value, dimension }.to_string(),
                Some(Value::Text(text)) => text.clone(),
                None => "no value".into(),
            };
            checker.report(code.location, format!("for this example, the scheme gives {found} as `{name}`"));
        }
    }
    for code in written.not_codes.iter().filter(|code| scheme.decode(&plain(&code.value)).is_some()) {
        checker.report(code.location, "this code fits the scheme, though it should not");
    }
}
