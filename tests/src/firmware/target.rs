//! Finds a standard library for the RP2040's processor, or makes one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::{cargo, run};

pub(super) const TRIPLE: &str = "thumbv6m-none-eabi";

/// Where the compiler finds `core` for the handheld.
pub(super) enum Target {
    Installed,
    /// In a system root of our own, which leaves the toolchain alone.
    Built(PathBuf),
}

impl Target {
    /// Uses the installed target; else builds one in `cache` from conda-forge's copy of the
    /// library's source; else installs it with rustup. The caller must hold the build lock.
    pub(super) fn find(cache: &Path) -> Result<Self> {
        if has_core(Path::new(&rustc(&["--print", "sysroot"])?)) {
            return Ok(Self::Installed);
        }
        let version = rustc(&["--version"])?;
        let version = version.split(' ').nth(1).context("rustc has no version")?;
        let sysroot = cache.join(format!("sysroot-{version}"));
        if has_core(&sysroot) {
            return Ok(Self::Built(sysroot));
        }
        if Command::new("micromamba").arg("--version").output().is_ok() {
            eprintln!("{TRIPLE} is not installed: building its library once, with micromamba");
            match build_sysroot(version, &sysroot) {
                Ok(()) => return Ok(Self::Built(sysroot)),
                Err(error) => eprintln!("that failed: {error:#}"),
            }
        }
        eprintln!("{TRIPLE} is not installed: running `rustup target add {TRIPLE}`");
        run(Command::new("rustup").args(["target", "add", TRIPLE]))
            .with_context(|| format!("the firmware needs Rust's {TRIPLE} target"))?;
        Ok(Self::Installed)
    }

    pub(super) fn configure(&self, cargo: &mut Command) {
        // Flags meant for the host, such as `target-cpu`, must not reach the firmware.
        // This form of the variable overrides them, and allows spaces in the path.
        let flags = match self {
            Self::Installed => String::new(),
            Self::Built(sysroot) => format!("--sysroot={}", sysroot.display()),
        };
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags);
    }
}

fn rustc(arguments: &[&str]) -> Result<String> {
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    let output = Command::new(rustc).args(arguments).output();
    let output = output.context("cannot run rustc")?;
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn libraries(sysroot: &Path) -> PathBuf {
    sysroot.join("lib/rustlib").join(TRIPLE).join("lib")
}

fn has_core(sysroot: &Path) -> bool {
    find_library(&libraries(sysroot), "core").is_ok()
}

fn find_library(folder: &Path, name: &str) -> Result<PathBuf> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let file = entry.file_name().to_string_lossy().into_owned();
        if file.starts_with(&format!("lib{name}-")) && file.ends_with(".rlib") {
            return Ok(entry.path());
        }
    }
    bail!("{} has no library `{name}`", folder.display())
}

/// Works in a scratch folder and renames the result, so an interrupted build leaves nothing that
/// looks finished.
fn build_sysroot(version: &str, sysroot: &Path) -> Result<()> {
    let scratch = tempfile::tempdir_in(sysroot.parent().context("the cache has no folder")?)?;
    let [source, empty, staged] = ["source", "empty", "staged"].map(|n| scratch.path().join(n));

    run(Command::new("micromamba")
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(&source)
        .arg(format!("rust-src={version}")))?;

    fs::create_dir_all(empty.join("src"))?;
    fs::write(empty.join("src/lib.rs"), "#![no_std]\n")?;
    let manifest = "[package]\nname = \"empty\"\nedition = \"2024\"\n[workspace]\n";
    fs::write(empty.join("Cargo.toml"), manifest)?;
    run(cargo(&empty, &empty.join("target"))
        .args(["build", "--quiet", "--release", "-Zbuild-std=core"])
        .args(["--target", TRIPLE])
        .env("RUSTC_BOOTSTRAP", "1")
        .env(
            "__CARGO_TESTS_ONLY_SRC_ROOT",
            source.join("lib/rustlib/src/rust/library"),
        )
        .env(
            "CARGO_ENCODED_RUSTFLAGS",
            "-Zforce-unstable-if-unmarked\x1f-Cembed-bitcode=yes",
        ))?;

    let built = empty.join("target").join(TRIPLE).join("release/deps");
    fs::create_dir_all(libraries(&staged))?;
    for name in ["core", "compiler_builtins"] {
        let library = find_library(&built, name)?;
        let file = library.file_name().context("a library has no name")?;
        fs::copy(&library, libraries(&staged).join(file))?;
    }
    Ok(fs::rename(staged, sysroot)?)
}
