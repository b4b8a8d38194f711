//! The `verbena` program.

fn main() -> std::process::ExitCode {
    verbena::cli::main()
}
