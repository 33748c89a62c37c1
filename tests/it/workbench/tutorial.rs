//! Follows docs/tutorial.md word for word, from three sheets of pumps to a search.

use std::{collections::HashMap, fs};

use crate::{
    serve::Server,
    support::{Run, TestDatabase},
};

/// What is in single or double quotes is one word.
fn words(command: &str) -> Vec<&str> {
    let word = regex::Regex::new(r#""([^"]*)"|'([^']*)'|(\S+)"#).unwrap();
    word.captures_iter(command).map(|found| found.extract::<1>().1[0]).collect()
}

/// Puts a block into the file that the text before it names last.
fn edit(database: &TestDatabase, text: &str, block: &str) {
    let name = text.split('`').rfind(|quoted| quoted.contains('/') && !quoted.contains(' ')).unwrap();
    let old = || fs::read_to_string(database.sandbox.path().join(name)).unwrap();
    let new = if text.contains("change the line") {
        let start = block.split(',').next().unwrap();
        old().lines().map(|line| if line.starts_with(start) { block.into() } else { format!("{line}\n") }).collect()
    } else if text.contains("at the end of") {
        old() + block
    } else {
        block.to_owned()
    };
    database.sandbox.write(name, new);
}

#[tokio::test]
async fn the_tutorial_builds_a_family_of_pumps() {
    let database = TestDatabase::new();
    for sheet in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/samples/pumps")).unwrap().map(Result::unwrap) {
        database.sandbox.write(&format!("sheets/{}", sheet.file_name().display()), fs::read(sheet.path()).unwrap());
    }
    let mut runs: HashMap<&str, Vec<Run>> = HashMap::new();
    for pair in include_str!("../../../docs/tutorial.md").split("```").collect::<Vec<_>>().chunks_exact(2) {
        match pair[1].split_once('\n').unwrap() {
            ("sh", commands) => {
                for line in commands.lines().filter_map(|line| line.strip_prefix("advisor ")) {
                    let args: Vec<_> = words(line).into_iter().take_while(|word| !["#", ">"].contains(word)).collect();
                    let run = database.run(&args).exits(i32::from(line.ends_with("exits with 1")));
                    runs.entry(args[usize::from(args[0] == "model")]).or_default().push(run);
                }
            }
            (_, block) => edit(&database, pair[0], block),
        }
    }

    let shown = |command: &str, nth: usize| &runs[command][nth].stdout;
    let pumps = |text: &str| -> Vec<_> {
        ["BCP32-160", "QM 3-4", "QM 3-6", "QM 5-5", "QM 10-4", "TW750S"]
            .into_iter()
            .filter(|it| text.contains(it))
            .collect()
    };
    assert_eq!(pumps(shown("extract", 0)).len(), 6);
    assert_eq!(pumps(shown("test", 0)), ["TW750S"]);
    assert!(shown("explain", 0).contains("Max. capacity"), "{}", shown("explain", 0));
    assert_eq!(pumps(shown("search", 0)), ["BCP32-160", "QM 10-4"]);
    assert_eq!(pumps(shown("sql", 0)), ["QM 3-6", "QM 10-4"]);
    assert!(shown("suggest", 0).contains("plausible: 70 g .. 3000 kg") && shown("diff", 0).contains("7.4 kg"));
    assert_eq!(pumps(shown("search", 1)), ["TW750S"]);

    let server = Server::start(&database, &[]);
    assert_eq!(pumps(&server.text("/families/submersible").await), ["TW750S"]);
}
