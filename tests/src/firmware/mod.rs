//! Builds the firmware, which is a workspace of its own for another processor.

mod target;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use brinebound_flash::{Board, uf2};

use self::target::{TRIPLE, Target};
use crate::emulator::Image;

/// Names the folder of CSV files that the core's build imports as its bestiary. If the user has
/// set it, the host's core was built with it too, so it is passed on.
const POKEDEX: &str = "BRINEBOUND_POKEDEX";

/// Builds the shipped firmware for a board, with an imported bestiary if one is given.
pub fn build(board: Board, pokedex: Option<&Path>) -> Result<Image> {
    let workshop = Workshop::enter()?;
    let mut cargo = workshop.cargo("build", board);
    if let Some(folder) = pokedex {
        let found = folder.canonicalize();
        cargo.env(
            POKEDEX,
            found.with_context(|| format!("cannot open {}", folder.display()))?,
        );
    }
    run(&mut cargo).context("the firmware did not build")?;
    workshop.image("brinebound-firmware")
}

/// Builds the firmware that draws one scene in two ways, for comparing their cost.
pub fn build_benchmark(board: Board) -> Result<Image> {
    let workshop = Workshop::enter()?;
    let example = ["--example", "blitter"];
    run(workshop.cargo("build", board).args(example)).context("the benchmark did not build")?;
    workshop.image("examples/blitter")
}

/// Runs clippy on the firmware and its benchmark, with warnings denied.
pub fn clippy(board: Board) -> Result<()> {
    run(Workshop::enter()?
        .cargo("clippy", board)
        .args(["--lib", "--bins", "--examples"])
        .args(["--", "-D", "warnings"]))
}

/// The file to drop on a board.
pub fn to_uf2(image: &Image) -> Vec<u8> {
    uf2::encode(0, image.bytes())
}

/// The flash of a new board, after the image's UF2 file has been dropped on it.
pub fn new_flash(board: Board, image: &Image) -> Result<Vec<u8>> {
    let mut flash = vec![0xFF; board.flash_bytes() as usize];
    uf2::install(&to_uf2(image), &mut flash)?;
    Ok(flash)
}

/// The folder in which the firmware is built.
pub fn build_folder() -> PathBuf {
    let target = std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    repository().join(target).join("firmware")
}

fn repository() -> &'static Path {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR"));
    tests.parent().expect("this crate is inside the repository")
}

/// The build folder, locked against other threads and processes: every board's image is linked
/// to the same path.
struct Workshop {
    folder: PathBuf,
    target: Target,
    _lock: File,
}

impl Workshop {
    fn enter() -> Result<Self> {
        let folder = build_folder();
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| File::create(folder.join("lock")))
            .and_then(|file| file.lock().map(|()| file))
            .with_context(|| format!("cannot build in {}", folder.display()))?;
        Ok(Self {
            target: Target::find(&folder)?,
            folder,
            _lock: lock,
        })
    }

    fn cargo(&self, subcommand: &str, board: Board) -> Command {
        let mut cargo = cargo(&repository().join("firmware"), &self.folder);
        cargo
            .args([subcommand, "--quiet", "--release", "--target", TRIPLE])
            .args(["--no-default-features", "--features", board.name()]);
        self.target.configure(&mut cargo);
        cargo
    }

    fn image(&self, name: &str) -> Result<Image> {
        let path = self.folder.join(TRIPLE).join("release").join(name);
        Image::parse(&fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?)
    }
}

fn cargo(package: &Path, target_folder: &Path) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .current_dir(package)
        .env("CARGO_TARGET_DIR", target_folder);
    cargo
}

/// Standard output is for results, so whatever a tool prints goes to standard error.
fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.stdout(io::stderr()).status();
    let status = status.with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
