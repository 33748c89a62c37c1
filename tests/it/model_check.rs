//! `advisor model check`: every mistake once, at its place, and nothing else.

use crate::support::Sandbox;

const FUSE: &str = "family: fuse\nterms: [fuse]\ncharacteristics:\n  current:\n    unit: A\n    labels: [current]\n";

fn sandbox_with(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, content) in files {
        sandbox.write(&format!("own/{name}"), content);
    }
    sandbox
}

/// Each expected mistake is a place and a piece of its message, in order.
#[track_caller]
fn assert_mistakes(sandbox: &Sandbox, expected: &[(&str, &str)]) {
    let report = sandbox.run(&["model", "check", "own"]).exits(1).stdout;
    let found: Vec<_> = report.lines().filter(|line| !line.starts_with(' ')).collect();
    assert_eq!(found.len(), expected.len(), "{report}");
    for (line, (place, words)) in found.iter().zip(expected) {
        assert!(line.contains(&format!("{place}: ")) && line.contains(words), "{place} {words}: {report}");
    }
}

#[test]
fn a_mistake_shows_its_line() {
    let sandbox = sandbox_with(&[("fuse/concept.yaml", &FUSE.replace("labels", "lables"))]);
    let expected = [
        "own/fuse/concept.yaml:6:5: a characteristic has no key `lables`; did you mean `labels`?",
        "    6 |     lables: [current]",
        "      |     ^^^^^^",
    ];
    assert_eq!(sandbox.run(&["model", "check", "own"]).exits(1).stdout.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn all_mistakes_of_all_files_are_named_at_once() {
    let concept = "\
family: pump
terms: gear pump, vane pump
include: [electronic, sections]
characteristics:
  pressure: {lables: [pressure], unit: Pq, plausible: 1 bar .. 9 bar}
  speed: {labels: speed, unit: rpm, plausible: 5000 .. 100 rpm, take: maximum, by_grade: maybe}
  when: {T: 25 degC}
  offset: {labels: offset, unit: V, plausible: 1 A .. 2 A, sections: [nowhere]}
  a: {derive: b * pressure}
  b: {derive: a * 2}
  size: {choices: [5, 12], unit: V, means: {5: five}}
  t: {unit: degC, labels: t, only_if: {size: 6}, needs_symbol: yes}
flow:
  labels: [flow]
types:
  gear: {types: {spur: {types: {gear: }}}}
  parts:
";
    let document = "include: sections\nsections:\n  electricl:\n    gives: [flow, presure, package]\n";
    let catalog = "vendor: acme\nhomme: https://example.com\nfamilies: [pump]\ndelay: [1]\n";
    let files = [
        ("models/pump/concept.yaml", concept),
        ("models/pump/document.yaml", document),
        ("vendors/acme.yaml", catalog),
    ];
    let expected = [
        ("concept.yaml:2:8", "put brackets"),
        (":3:11", "did you mean `electronics`?"),
        (":3:23", "include it in `document.yaml`"),
        (":5:14", "did you mean `labels`?"),
        (":5:40", "did you mean `Pa`?"),
        (":6:48", "`100 rpm .. 5000 rpm`"),
        (":6:71", "did you mean `max`?"),
        (":6:90", "`true` or `false`"),
        (":7:3", "indent it further"),
        (":8:3", "`rated_offset`"),
        (":8:48", "is in A, but `offset` is in V"),
        (":8:71", "no section `nowhere`"),
        (":9:15", "a -> b -> a"),
        (":11:28", "no effect beside `choices`"),
        (":12:46", "no choice `6`"),
        (":12:50", "no effect without `symbols`"),
        (":13:1", "below `characteristics:`"),
        (":16:33", "gear -> spur -> gear"),
        (":17:3", "such a view already"),
        ("document.yaml:3:3", "`electrical`"),
        (":4:19", "did you mean `pressure`?"),
        ("acme.yaml:2:1", "did you mean `home`?"),
        (":4:8", "one text"),
    ];
    assert_mistakes(&sandbox_with(&files), &expected);
}

#[test]
fn a_line_that_is_no_yaml_hides_nothing_else() {
    for (wrong, place, words) in [
        ("\tunit: A", ":5:1", "tab"),
        ("    unit A", ":5:5", "colon"),
        ("    unit:A", ":5:5", "colon"),
        ("    unit: %", ":5:11", "quotes"),
        ("    symbols: [In", ":5:14", "never closed"),
        ("    title: \"Current", ":5:12", "never closed"),
        ("    title: Current: rated", ":5:19", "quotes"),
    ] {
        let concept = FUSE.replace("    unit: A", wrong) + "  voltage:\n    unit: Vv\n    labels: [voltage]\n";
        let document = "sections: {data: {headings: data, gives: [current, voltge]}}";
        let sandbox = sandbox_with(&[("fuse/concept.yaml", &concept), ("fuse/document.yaml", document)]);
        assert_mistakes(&sandbox, &[(place, words), (":8:11", "`Vv`"), (":1:52", "`voltage`")]);
    }
}

#[test]
fn cycles_of_includes_and_aliases_are_named() {
    let (concept, looped) = (format!("{FUSE}include: a"), "types: &all {x: {types: *all}}");
    let files = [
        ("fuse/concept.yaml", concept.as_str()),
        ("shared/a.yaml", "include: b"),
        ("shared/b.yaml", "include: a"),
        ("shared/c.yaml", looped),
    ];
    assert_mistakes(&sandbox_with(&files), &[("b.yaml:1:10", "a -> b -> a"), ("c.yaml:1:25", "cycle")]);
}

#[test]
fn aliases_cannot_blow_a_file_up() {
    let level = |n: usize| format!("k{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(", "));
    let bomb = format!("k0: &a0 x\n{}", (1..12).map(level).collect::<String>());
    assert_mistakes(&sandbox_with(&[("fuse/concept.yaml", &bomb)]), &[("", "too large")]);
}

#[test]
fn misnamed_files_are_named() {
    let files =
        [("a/concept.yaml", FUSE), ("a/concept.yml", FUSE), ("a/documents.yaml", ""), ("b/concept.yaml.txt", FUSE)];
    let expected = [("concept.yml", "extension"), ("documents.yaml", "`document.yaml`"), (".txt", "remove it")];
    assert_mistakes(&sandbox_with(&files), &expected);
}

#[test]
fn notepad_s_encodings_are_read_or_named() {
    let (sandbox, concept) = (Sandbox::new(), FUSE.replace("unit: A", "unit: µA"));
    let utf16: Vec<_> = format!("\u{feff}{concept}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    sandbox.write("own/fuse/concept.yaml", utf16);
    sandbox.run(&["model", "check", "own"]).exits(0);
    sandbox.write("own/fuse/concept.yaml", concept.chars().map(|c| c as u8).collect::<Vec<_>>());
    assert_mistakes(&sandbox, &[(":5:11", "save the file as UTF-8")]);
}

#[test]
fn a_family_s_folder_or_one_file_can_be_checked() {
    // It replaces the shipped family, whose name would otherwise be taken.
    let concept = FUSE.replace("family: fuse", "family: regulator\ninclude: mine");
    let files = [("models/regulator/concept.yaml", concept.as_str()), ("models/shared/mine.yaml", "unlike: relay")];
    let sandbox = sandbox_with(&files);
    for path in ["own/models/regulator", "own/models/regulator/concept.yaml", "own/models/shared/mine.yaml"] {
        sandbox.run(&["model", "check", path]).exits(0);
    }
    sandbox.write("sites/acme.yaml", "vendor: acme");
    for path in ["sites", "sites/acme.yaml"] {
        assert!(sandbox.run(&["model", "check", path]).exits(1).stdout.contains("needs the key `home`"));
    }
    sandbox.write("empty/notes.txt", "");
    sandbox.run(&["model", "check", "empty"]).exits(2).says("found no `.yaml` file");
}

#[test]
fn secrets_are_not_shown() {
    let catalog = "vendor: acme\nhome: https://me:hunter2@example.com/\nheaders:\n  X-Key: hunter2$x\n";
    let report = sandbox_with(&[("vendors/acme.yaml", catalog)]).run(&["model", "check", "own"]).exits(1).stdout;
    assert!(report.contains(":2:7: ") && report.contains(":4:10: ") && !report.contains("hunter2"), "{report}");
}

#[test]
fn only_a_number_can_be_better() {
    for (better, message) in [("higher", "only a number"), ("bigger", "bigger")] {
        let sandbox = Sandbox::new();
        let seal = format!("seal: {{better: {better}, choices: [lip], means: {{lip: [lip seal]}}}}");
        sandbox.write("own/pump/concept.yaml", format!("family: pump\nterms: [pump]\ncharacteristics:\n  {seal}\n"));
        let report = sandbox.run(&["model", "check", "own"]).exits(1).stdout;
        assert!(report.contains("concept.yaml:4:") && report.contains(message), "{report}");
    }
}

#[test]
fn what_is_written_as_in_a_datasheet_gets_its_spelling() {
    let concept = format!("{FUSE}    plausible: ±1 .. ±20 A\n    take: [min, max]\n    when: IF = 10 mA\n");
    let expected = [(":7:16", "`1 .. 20 A`"), (":8:11", "a characteristic for each"), (":9:11", "{IF: 10 mA")];
    assert_mistakes(&sandbox_with(&[("fuse/concept.yaml", &concept)]), &expected);
}
