//! Reaching the desktop, and saying what is wrong when that fails.

use anyhow::{Result, anyhow};
use winit::event_loop::EventLoop;

const WITHOUT_A_WINDOW: &str = "To play without a window, use `brinebound script FILE`.";

pub(crate) struct Desktop(pub(super) EventLoop<()>);

impl Desktop {
    pub(crate) fn connect() -> Result<Self> {
        #[cfg(target_os = "linux")]
        linux::check()?;
        EventLoop::new().map(Self).map_err(no_window)
    }
}

pub(super) fn no_window(cause: impl std::fmt::Display) -> anyhow::Error {
    let cause = cause.to_string();
    // winit starts with a place in its own source, which means nothing to a player.
    let from_system = cause
        .strip_prefix("os error at ")
        .and_then(|rest| rest.split_once(": "));
    let cause = from_system
        .map_or(&*cause, |(_, cause)| cause)
        .trim_end_matches('.');
    anyhow!("cannot open a window on the display: {cause}. {WITHOUT_A_WINDOW}")
}

#[cfg(target_os = "linux")]
mod linux {
    use anyhow::{Result, ensure};

    use super::WITHOUT_A_WINDOW;

    /// Finds the faults on which winit would panic, or explain itself badly.
    pub(super) fn check() -> Result<()> {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
        ensure!(
            wayland || is_set("DISPLAY"),
            "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. {WITHOUT_A_WINDOW}"
        );
        ensure!(
            xkbcommon_dl::xkbcommon_option().is_some(),
            "the keyboard library is missing: install libxkbcommon0 (Debian, Ubuntu) or \
             libxkbcommon (Fedora, Arch)"
        );
        ensure!(
            wayland || xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
            "the keyboard library for X11 is missing: install libxkbcommon-x11-0 (Debian, Ubuntu) \
             or libxkbcommon-x11 (Fedora, Arch)"
        );
        Ok(())
    }
}
