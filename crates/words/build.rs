//! Makes a release notice catalogue files that are added to the folder which it embeds.

fn main() {
    let is_release = std::env::var("PROFILE").is_ok_and(|profile| profile == "release");
    println!("cargo::rerun-if-changed={}", if is_release { "." } else { "build.rs" });
}
