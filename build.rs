//! `assets/` is embedded whole, so a changed or added file must rebuild the program.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
