//! The `verbena` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    verbena::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    verbena::app::start_in_page();
}
