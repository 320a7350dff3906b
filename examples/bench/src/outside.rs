//! What comes from outside this package: files, and peers that run in a process of their own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use image::GrayImage;
use tempfile::{TempDir, TempPath};

use crate::Bench;
use crate::timing::{Timed, time};

impl Bench {
    /// One of the files under `--peers`, if that was given.
    pub fn peer_file(&self, name: &str) -> Option<PathBuf> {
        self.options.peers.as_ref().map(|folder| folder.join(name))
    }

    /// `pictures/NAME.pbm` under `--peers`, if that was given. A painted cell is 1, and any other 0.
    pub fn picture(&self, name: &str) -> Result<Option<GrayImage>> {
        let Some(path) = self.peer_file(&format!("pictures/{name}.pbm")) else { return Ok(None) };
        let image =
            image::open(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut picture = image.into_luma8();
        picture.iter_mut().for_each(|cell| *cell = u8::from(*cell == 0));
        Ok(Some(picture))
    }

    /// Runs `peers.py`, which times the peer's call alone. `None` if `module` is not installed.
    pub fn python_peer(
        &self,
        module: &str,
        arguments: [&str; 2],
        inputs: impl Iterator<Item = Vec<u8>>,
    ) -> Result<Option<Timed<Vec<u32>>>> {
        // The script runs in another folder, where a relative path would mean something else.
        let named = &self.options.python;
        let program = if named.is_file() { std::path::absolute(named)? } else { named.clone() };
        let python = || Command::new(&program);
        if output(python().args(["-c", &format!("import {module}")])).is_err() {
            return Ok(None);
        }
        let files = inputs.map(|bytes| save(&bytes)).collect::<Result<Vec<_>>>()?;
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers.py");
        // Desbordante leaves a log in the working folder.
        let folder = TempDir::new()?;
        let printed =
            output(python().arg(script).args(arguments).args(&files).current_dir(&folder))?;
        let mut timed = Timed { seconds: 0.0, answers: Vec::new() };
        for line in printed.lines() {
            let (seconds, answer) = line.split_once(' ').context("peers.py printed no answer")?;
            timed.seconds += seconds.parse::<f64>()? / files.len() as f64;
            timed.answers.push(answer.split(' ').map(str::parse).collect::<Result<_, _>>()?);
        }
        Ok(Some(timed))
    }
}

/// Compiles one source file into a temporary program.
pub fn compile(compiler: &str, flags: &[&str], source: &Path) -> Result<TempPath> {
    let program = save(&[])?;
    output(Command::new(compiler).args(flags).arg(source).arg("-o").arg(&program))?;
    Ok(program)
}

/// Times whole runs of a program that reads each input on its standard input.
pub fn time_process(
    program: &Path,
    arguments: &[&str],
    inputs: &[String],
) -> Result<Timed<String>> {
    let files = inputs.iter().map(|text| save(text.as_bytes())).collect::<Result<Vec<_>>>()?;
    let run =
        |file: &TempPath| output(Command::new(program).args(arguments).stdin(File::open(file)?));
    let Timed { seconds, answers } = time(&files, run);
    Ok(Timed { seconds, answers: answers.into_iter().collect::<Result<_>>()? })
}

/// The most bytes that one run holds in memory, if GNU `time` is there to tell.
pub fn peak_memory(program: &Path, argument: &str, input: &str) -> Option<u64> {
    let file = save(input.as_bytes()).ok()?;
    let mut command = Command::new("time");
    command.args(["-f", "%M"]).arg(program).arg(argument).stdin(File::open(&file).ok()?);
    let kibibytes = String::from_utf8(command.output().ok()?.stderr).ok()?;
    Some(kibibytes.trim().parse::<u64>().ok()? * 1024)
}

/// What a command prints, without the last line break.
pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let done = command.output().with_context(|| format!("cannot start {name}"))?;
    ensure!(done.status.success(), "{name} failed: {}", String::from_utf8_lossy(&done.stderr));
    let mut text = String::from_utf8(done.stdout)?;
    text.truncate(text.trim_end().len());
    Ok(text)
}

pub fn save(bytes: &[u8]) -> Result<TempPath> {
    let path = tempfile::NamedTempFile::new()?.into_temp_path();
    fs::write(&path, bytes)?;
    Ok(path)
}
