//! The build script, which refuses the AVR set-ups under which Rust miscompiles the library. For any
//! other target it does nothing.

use std::env;
use std::process::{Command, Stdio};

const NEEDS_FLAG: &str = "Rust miscompiles snailgrid for AVR unless one optimisation is off. \
    Add \"-Cllvm-args=-disable-machine-sink\" to `rustflags` under `[target.avr-none]` in \
    .cargo/config.toml, or to RUSTFLAGS if that is set.";

const NEEDS_SMALLER_CHIP: &str = "Rust miscompiles snailgrid for AVR chips that have the feature \
    `eijmpcall`, such as the ATmega2560 (rust-lang/rust#149223). Choose an ATmega with at most \
    128 KiB of flash, such as \"-Ctarget-cpu=atmega1284p\".";

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    if variable("CARGO_CFG_TARGET_ARCH") != "avr" {
        return;
    }
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    let flags: Vec<_> = flags.split_terminator('\x1f').collect();
    if !disables_machine_sink(&flags) {
        println!("cargo::error={NEEDS_FLAG}");
    }
    match has_eijmpcall(&flags) {
        Some(false) => {}
        Some(true) => println!("cargo::error={NEEDS_SMALLER_CHIP}"),
        None => println!("cargo::warning=The chip could not be identified. {NEEDS_SMALLER_CHIP}"),
    }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// LLVM takes an option with one dash or two, with or without a value, and the last one counts.
fn disables_machine_sink(flags: &[&str]) -> bool {
    let last_value = flags
        .iter()
        .filter_map(|flag| flag.split_once("llvm-args=").or(flag.split_once("llvm_args=")))
        .flat_map(|(_, options)| options.split_whitespace())
        .filter_map(|option| option.trim_start_matches('-').strip_prefix("disable-machine-sink"))
        .next_back();
    matches!(last_value, Some("" | "=1" | "=true" | "=True" | "=TRUE"))
}

/// `None` if the compiler will not tell.
///
/// Cargo lists the feature only under an unstable and recent Rust. But in the assembly for such a
/// chip, every version names the register that `eijmp` uses, so this compiles an empty crate.
fn has_eijmpcall(flags: &[&str]) -> Option<bool> {
    if variable("CARGO_CFG_TARGET_FEATURE").split(',').any(|feature| feature == "eijmpcall") {
        return Some(true);
    }
    let compiled = Command::new(variable("RUSTC"))
        // `core` may not be built yet, and doing without it is unstable.
        .env("RUSTC_BOOTSTRAP", "1")
        .args(["-Zcrate-attr=feature(no_core)", "-Zcrate-attr=no_core", "--crate-type=lib"])
        .args(["--target", &variable("TARGET"), "--emit=asm=-", "--out-dir", &variable("OUT_DIR")])
        .args(flags)
        .arg("-")
        .stdin(Stdio::null())
        .output()
        .ok()
        .filter(|compiled| compiled.status.success())?;
    Some(String::from_utf8_lossy(&compiled.stdout).contains("__EIND__"))
}
