//! Prints each part and value that two builds read differently in a folder: `corpus_diff OLD NEW FOLDER`.
//!
//! `OLD` and `NEW` are programs that answer `extract --format jsonl`, or `.jsonl` files that one has written.
//! Options after the folder, such as `--no-ocr`, go to the programs. The exit status is 1 if anything differs.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fs,
    process::{Command, ExitCode},
};

use serde_json::Value;

const USAGE: &str = "usage: corpus_diff OLD NEW FOLDER [--no-ocr]";

/// The records of a folder, by `FILE: PART GRADE`.
type Records = BTreeMap<String, Value>;

fn main() -> ExitCode {
    let args: Vec<_> = env::args().skip(1).collect();
    let compared = match &args[..] {
        [old, new, inputs @ ..] if !inputs.is_empty() => compare(old, new, inputs),
        _ => Err(USAGE.into()),
    };
    compared.unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::from(2)
    })
}

fn compare(old: &str, new: &str, inputs: &[String]) -> Result<ExitCode, Box<dyn Error>> {
    let (old, new) = (parse(&output_of(old, inputs)?)?, parse(&output_of(new, inputs)?)?);
    let differences = differences(&old, &new);
    for line in &differences {
        println!("{line}");
    }
    println!("{} differences; {} records before, {} after", differences.len(), old.len(), new.len());
    Ok(ExitCode::from(u8::from(!differences.is_empty())))
}

fn output_of(build: &str, inputs: &[String]) -> Result<String, Box<dyn Error>> {
    if build.ends_with(".jsonl") {
        return Ok(fs::read_to_string(build).map_err(|error| format!("{build}: {error}"))?);
    }
    let run = Command::new(build).args(["extract", "--format", "jsonl"]).args(inputs).output();
    let run = run.map_err(|error| format!("{build}: {error}"))?;
    // Status 1 says only that some file was no datasheet.
    if !matches!(run.status.code(), Some(0 | 1)) {
        return Err(format!("{build} failed: {}", String::from_utf8_lossy(&run.stderr)).into());
    }
    Ok(String::from_utf8(run.stdout)?)
}

fn parse(lines: &str) -> serde_json::Result<Records> {
    let named = |line| {
        let record: Value = serde_json::from_str(line)?;
        let [file, part, grade] = ["file", "part", "grade"].map(|key| record[key].as_str().unwrap_or_default());
        Ok((format!("{file}: {part} {grade}").trim_end().to_owned(), record))
    };
    lines.lines().map(named).collect()
}

fn differences(old: &Records, new: &Records) -> Vec<String> {
    let mut lines = Vec::new();
    for name in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        let (old_fields, new_fields) = (old.get(name).map(fields), new.get(name).map(fields));
        match (&old_fields, &new_fields) {
            (None, _) => lines.push(format!("gained   {name}")),
            (_, None) => lines.push(format!("lost     {name}")),
            _ => {}
        }
        let (old_fields, new_fields) = (old_fields.unwrap_or_default(), new_fields.unwrap_or_default());
        for key in old_fields.keys().chain(new_fields.keys()).collect::<BTreeSet<_>>() {
            lines.extend(match (old_fields.get(key), new_fields.get(key)) {
                (Some(old), Some(new)) if shown(old) != shown(new) => {
                    Some(format!("changed  {name}: {key} {} -> {}", shown(old), shown(new)))
                }
                (Some(old), Some(new)) => (old != new).then(|| format!("evidence {name}: {key} {old} -> {new}")),
                (Some(old), None) => Some(format!("lost     {name}: {key} {}", shown(old))),
                (None, new) => new.map(|new| format!("gained   {name}: {key} {}", shown(new))),
            });
        }
    }
    lines
}

/// All that a record says besides its name: its values, its doubts and the facts of its sheet.
fn fields(record: &Value) -> BTreeMap<String, &Value> {
    let mut fields = BTreeMap::new();
    for (key, value) in entries(record) {
        match key.as_str() {
            "file" | "part" | "grade" => {}
            "values" => fields.extend(entries(value).map(|(name, found)| (name.clone(), found))),
            "withheld" => fields.extend(entries(value).map(|(name, doubt)| (format!("withheld {name}"), doubt))),
            _ if value.is_null() || value.as_array().is_some_and(Vec::is_empty) => {}
            _ => drop(fields.insert(key.clone(), value)),
        }
    }
    fields
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// A field without its evidence.
fn shown(field: &Value) -> &Value {
    field.get("value").or(field.get("reason")).unwrap_or(field)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_values_and_evidence_are_compared() {
        let old = r#"{"file":"a","part":"X1","values":{"v":{"value":1},"i":{"value":2},"p":{"value":3,"page":1}}}
                     {"file":"a","part":"X2","maker":"Acme"}"#;
        let new = r#"{"file":"a","part":"X1","values":{"v":{"value":5},"r":{"value":4},"p":{"value":3,"page":2}}}
                     {"file":"a","part":"X1","grade":"-70"}"#;
        let (old, new) = (parse(old).unwrap(), parse(new).unwrap());
        assert_eq!(differences(&old, &old), [""; 0]);
        assert_eq!(
            differences(&old, &new),
            [
                "lost     a: X1: i 2",
                r#"evidence a: X1: p {"value":3,"page":1} -> {"value":3,"page":2}"#,
                "gained   a: X1: r 4",
                "changed  a: X1: v 1 -> 5",
                "gained   a: X1 -70",
                "lost     a: X2",
                r#"lost     a: X2: maker "Acme""#,
            ]
        );
    }
}
