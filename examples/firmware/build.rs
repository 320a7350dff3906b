//! Picks the board that goes with the target, and gives the linker its memory map.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=memory");
    println!(r#"cargo::rustc-check-cfg=cfg(board, values("microbit", "mps2", "virt"))"#);
    let board = match env::var("TARGET")?.as_str() {
        "thumbv6m-none-eabi" => "microbit",
        "thumbv7em-none-eabihf" => "mps2",
        "riscv32imac-unknown-none-elf" => "virt",
        other if other.contains("-none-e") => {
            return Err(format!("no board is known for {other}: add it to build.rs").into());
        }
        // `avr-gcc` and the host's linker know their own memory.
        _ => return Ok(()),
    };
    println!(r#"cargo::rustc-cfg=board="{board}""#);

    let out = env::var("OUT_DIR")?;
    fs::copy(format!("memory/{board}.x"), Path::new(&out).join("memory.x"))?;
    println!("cargo::rustc-link-search={out}");
    // `cortex-m-rt` includes `memory.x` by itself, and `riscv-rt` does not.
    if board == "virt" {
        println!("cargo::rustc-link-arg=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg=-Tlink.x");
    Ok(())
}
