//! The library is embedded, so a change to it must rebuild the crate.

#[expect(clippy::print_stdout, reason = "this is how a build script speaks to cargo")]
fn main() {
    println!("cargo::rerun-if-changed=prelude");
}
