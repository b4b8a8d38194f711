//! The `verbena` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    verbena::internals::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    verbena::internals::start_in_page();
}
