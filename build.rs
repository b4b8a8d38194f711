//! Assets are embedded by a macro, so Cargo has to be told that they are sources too.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
