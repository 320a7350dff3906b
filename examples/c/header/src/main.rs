//! Writes `include/snailgrid.h`: the type of each storage, and then cbindgen's declarations.
//!
//! ```text
//! cargo run -p header                         for this computer and a Cortex-M4
//! cargo run -p header -- TARGET...            for these, one to a width of pointer
//! cargo run -p header -- --into FILE ...      into another file
//! ```
//! Only the compiler knows a storage's size, so the library is built for each target and the sizes
//! are read from it.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Error, Result, ensure};

/// The start and the length of a `Layout` of `src/storage.rs`.
const MARKER: &[u8] = b"SNAILGRID LAYOUT";
const RECORD: usize = 72;

/// Each storage's size and alignment, by its name.
type Layouts = BTreeMap<String, [u32; 2]>;

fn main() -> Result<()> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no package above")?;
    let mut targets: Vec<_> = env::args().skip(1).collect();
    let path = match &targets[..] {
        [flag, _, ..] if flag == "--into" => targets.drain(..2).skip(1).collect(),
        _ => package.join("include/snailgrid.h"),
    };
    if targets.is_empty() {
        let host = output(Command::new("rustc").args(["--print", "host-tuple"]))?;
        targets = vec![host.trim().to_owned(), "thumbv7em-none-eabihf".to_owned()];
    }
    let mut by_width = BTreeMap::new();
    for target in &targets {
        let earlier = by_width.insert(pointer_width(target)?, layouts(package, target)?);
        ensure!(earlier.is_none(), "{target} has the same width of pointer as another target");
    }

    let config = cbindgen::Config::from_file(package.join("header/cbindgen.toml"));
    let builder = cbindgen::Builder::new().with_config(config.map_err(Error::msg)?);
    let builder = builder.with_after_include(storage_types(&by_width)?);
    builder.with_src(package.join("src/lib.rs")).generate()?.write_to_file(path);
    Ok(())
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn pointer_width(target: &str) -> Result<u32> {
    let settings = output(Command::new("rustc").args(["--print", "cfg", "--target", target]))?;
    let width = settings.lines().find_map(|line| line.strip_prefix("target_pointer_width="));
    Ok(width.context("rustc gives no width of pointer")?.trim_matches('"').parse()?)
}

fn layouts(package: &Path, target: &str) -> Result<Layouts> {
    let folder = env::var_os("CARGO_TARGET_DIR").map_or(package.join("target"), PathBuf::from);
    let mut cargo = Command::new(env!("CARGO"));
    output(cargo.current_dir(package).args(["build", "--release", "--target", target]))?;
    let file = if target.ends_with("msvc") { "snailgrid.lib" } else { "libsnailgrid.a" };
    let library = fs::read(package.join(folder).join(target).join("release").join(file))?;

    let mut layouts = Layouts::new();
    for record in library.windows(RECORD).filter(|record| record.starts_with(MARKER)) {
        let (name, numbers) = record[MARKER.len()..].split_at(RECORD - MARKER.len() - 8);
        let name = str::from_utf8(name)?.trim_end_matches('\0');
        let (size, align) = (numbers[..4].try_into()?, numbers[4..].try_into()?);
        layouts.insert(name.to_owned(), [size, align].map(u32::from_le_bytes));
    }
    ensure!(!layouts.is_empty(), "the library for {target} states no sizes");
    Ok(layouts)
}

fn storage_types(by_width: &BTreeMap<u32, Layouts>) -> Result<String> {
    let mut text = "\n// The size and the alignment of each storage, in bytes.\n".to_owned();
    for (index, (width, layouts)) in by_width.iter().enumerate() {
        let directive = if index == 0 { "if" } else { "elif" };
        writeln!(text, "#{directive} SIZE_MAX == UINT{width}_MAX")?;
        for (name, [size, align]) in layouts {
            let name = name.to_uppercase();
            writeln!(text, "#define {name}_SIZE {size}\n#define {name}_ALIGN {align}")?;
        }
    }
    text += "#else\n#error \"generate this header for your target: cargo run -p header -- TARGET\"\n\
             #endif\n\n#ifdef __cplusplus\n#define SNAILGRID_ALIGNAS alignas\n\
             #else\n#define SNAILGRID_ALIGNAS _Alignas\n#endif\n";
    for name in by_width.values().take(1).flat_map(Layouts::keys) {
        let upper = name.to_uppercase();
        let member = format!("SNAILGRID_ALIGNAS({upper}_ALIGN) unsigned char bytes[{upper}_SIZE]");
        writeln!(text, "\ntypedef struct {name} {{\n  {member};\n}} {name};")?;
    }
    Ok(text)
}
