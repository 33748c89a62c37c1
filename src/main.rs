//! The `advisor` program.

fn main() -> std::process::ExitCode {
    component_advisor::cli::main()
}
