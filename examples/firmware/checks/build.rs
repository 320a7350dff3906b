//! Links with the template's memory maps.

use std::env;

fn main() -> Result<(), env::VarError> {
    println!("cargo::rerun-if-changed=build.rs");
    let arguments: &[&str] = match env::var("TARGET")?.as_str() {
        // The largest inputs lie on the stack, of a micro:bit to which QEMU gives 4 MiB of RAM.
        "thumbv6m-none-eabi" => &["--defsym=_stack_start=0x20400000", "-Tlink.x"],
        "thumbv7em-none-eabihf" => &["-Tlink.x"],
        "riscv32imac-unknown-none-elf" => &["-Tmemory.x", "-Tlink.x"],
        _ => &[],
    };
    for argument in arguments {
        println!("cargo::rustc-link-arg={argument}");
    }
    Ok(())
}
