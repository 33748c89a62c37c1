//! The `advisor` program.

/// Extraction makes many small allocations, on which the system's allocator spends a fifth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    component_advisor::cli::main()
}
