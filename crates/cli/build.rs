//! The catalogue is built in, and Cargo cannot see that a file has been added to it.

fn main() {
    println!("cargo::rerun-if-changed=../../static/challenges");
}
