//! Where the player's files live.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use directories::ProjectDirs;

/// Names one folder that takes the place of the system's own, as for a game on a memory stick.
const HOME_VARIABLE: &str = "BRINEBOUND_HOME";

pub(crate) struct Folders {
    /// Saves and settings.
    pub(crate) data: PathBuf,
    config: PathBuf,
}

impl Folders {
    pub(crate) fn find() -> Result<Self> {
        if let Some(home) = env::var_os(HOME_VARIABLE).filter(|home| !home.is_empty()) {
            return Ok(Self {
                data: home.clone().into(),
                config: home.into(),
            });
        }
        let system = ProjectDirs::from("", "", "Brinebound")
            .with_context(|| format!("no home folder was found: set {HOME_VARIABLE} to one"))?;
        Ok(Self {
            data: system.data_dir().to_owned(),
            config: system.config_dir().to_owned(),
        })
    }

    pub(crate) fn controls(&self) -> PathBuf {
        self.config.join("controls.conf")
    }

    pub(crate) fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }
}
