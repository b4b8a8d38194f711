//! Tells Cargo and the linker what they can't see for themselves.

fn main() {
    // Assets are embedded by a macro, but they are sources too.
    println!("cargo::rerun-if-changed=assets");

    // MinGW's linker keeps winsafe's wrappers of these functions, which nothing calls and which
    // its libraries may lack.
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("-windows-gnu")) {
        for function in ["GetThread", "SetThread", "GetWindow"] {
            println!("cargo::rustc-link-arg=-Wl,--defsym,{function}DpiHostingBehavior=abort");
        }
    }
}
