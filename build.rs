//! Builds the program again when the page gains or loses a file, which the compiler cannot see.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
