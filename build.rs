//! Rebuilds when a file under `rules/` is added, changed or removed, since they are embedded.

fn main() {
    println!("cargo::rerun-if-changed=rules");
}
