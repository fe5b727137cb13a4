//! Links the two multiplication routines.

fn main() {
    println!("cargo::rerun-if-changed=multiply.S");
    println!("cargo::rustc-link-arg={}/multiply.S", env!("CARGO_MANIFEST_DIR"));
    // Shortens calls and jumps where the target is near.
    println!("cargo::rustc-link-arg=-mrelax");
}
