//! Generates `docs/commands.md` from the commands' definitions, and fails if the page is stale.

use std::{env, fs};

use clap::{Arg, Command, CommandFactory};

use super::{Cli, EXIT_STATUS};

const REGENERATE: &str = "UPDATE_DOCS=1 cargo test --lib command_reference";

fn page() -> String {
    let mut cli = Cli::command();
    cli.build();
    let commands = leaves(&cli);
    let mut lines = vec![
        format!("<!-- Generated from the definitions in src/cli by `{REGENERATE}`. -->"),
        "# Commands\n".into(),
        "`advisor COMMAND --help` prints the same. Results go to standard output, and all else to standard error."
            .into(),
        format!("{EXIT_STATUS}\n"),
        "| Command | Does |\n| --- | --- |".into(),
    ];
    for command in &commands {
        let name = full_name(command);
        lines.push(format!("| [`{name}`](#{}) | {} |", name.replace(' ', "-"), about(command)));
    }
    lines.push("\n## Global options\n\nThese work before or after the command's name.".into());
    lines.extend(table(cli.get_arguments()));
    for command in commands {
        let usage = command.clone().render_usage().to_string();
        let usage = usage.trim_start_matches("Usage: ");
        lines.push(format!("\n## {}\n\n{}.\n\n```text\n{usage}\n```", full_name(command), about(command)));
        lines.extend(table(command.get_arguments().filter(|arg| !arg.is_global_set() && arg.get_id() != "help")));
        lines.extend(command.get_after_help().map(|notes| format!("\n```text\n{notes}\n```")));
    }
    lines.join("\n") + "\n"
}

/// The commands that users can run, in the order of `--help`.
fn leaves(command: &Command) -> Vec<&Command> {
    if !command.has_subcommands() {
        return vec![command];
    }
    let shown = command.get_subcommands().filter(|own| !own.is_hide_set() && own.get_name() != "help");
    shown.flat_map(leaves).collect()
}

fn full_name(command: &Command) -> &str {
    command.get_bin_name().unwrap().trim_start_matches("advisor ")
}

fn about(command: &Command) -> String {
    command.get_about().unwrap_or_else(|| panic!("`{}` has no description", full_name(command))).to_string()
}

fn table<'a>(args: impl Iterator<Item = &'a Arg>) -> Option<String> {
    let row = |arg: &Arg| format!("| `{}` | {} | {} |", spelling(arg), meaning(arg), default(arg));
    let rows: Vec<_> = args.filter(|arg| !arg.is_hide_set()).map(row).collect();
    (!rows.is_empty()).then(|| format!("\n| Argument | Meaning | Default |\n| --- | --- | --- |\n{}", rows.join("\n")))
}

fn spelling(arg: &Arg) -> String {
    arg.get_short().map_or_else(|| arg.to_string(), |short| format!("-{short}, {arg}"))
}

/// The help text, and the default that it ends with if that is no plain value.
fn help(arg: &Arg) -> (String, Option<String>) {
    let help = arg.get_help().unwrap_or_else(|| panic!("`{arg}` has no description")).to_string().replace('|', r"\|");
    match help.split_once(" [default: ") {
        Some((meaning, default)) => (meaning.into(), Some(default.trim_end_matches(']').into())),
        None => (help, None),
    }
}

fn meaning(arg: &Arg) -> String {
    let (meaning, _) = help(arg);
    let choices = arg.get_possible_values().into_iter().map(|choice| match choice.get_help() {
        Some(help) => format!("`{}` ({help})", choice.get_name()),
        None => format!("`{}`", choice.get_name()),
    });
    let choices = choices.collect::<Vec<_>>().join(", ");
    if choices.is_empty() { meaning } else { format!("{meaning}: {choices}") }
}

fn default(arg: &Arg) -> String {
    if !arg.get_action().takes_values() {
        return String::new();
    }
    let variable = arg.get_env().map(|name| format!("`${}`", name.display()));
    let values = arg.get_default_values().iter().map(|value| format!("`{}`", value.display()));
    let (_, described) = help(arg);
    variable.into_iter().chain(values).chain(described).collect::<Vec<_>>().join(", else ")
}

#[test]
fn the_command_reference_is_current() {
    let (path, page) = (advisor_testkit::checkout().join("docs/commands.md"), page());
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page, "docs/commands.md is stale; run `{REGENERATE}`");
}
