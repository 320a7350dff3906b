//! Links with the template's memory maps.

use std::env;

fn main() -> Result<(), env::VarError> {
    println!("cargo::rerun-if-changed=build.rs");
    let arguments: &[&str] = match env::var("TARGET")?.as_str() {
        "thumbv6m-none-eabi" | "thumbv7em-none-eabihf" => &["-Tlink.x"],
        "riscv32imac-unknown-none-elf" => &["-Tmemory.x", "-Tlink.x"],
        // The proof has its own start, and takes only `memcpy` and its kin from the C library.
        "x86_64-unknown-linux-gnu" => &["-nostartfiles", "-lc"],
        _ => &[],
    };
    for argument in arguments {
        println!("cargo::rustc-link-arg={argument}");
    }
    Ok(())
}
