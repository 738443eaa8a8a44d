//! Brinebound on the desktop: a window, sound, files and a command line around the core.

mod autoplay;
mod cli;
mod console;
mod files;
mod folders;
mod host;
mod lab;
mod play;
mod playback;
mod saves;
mod screen;
mod transfer;
mod wav;
mod window;

use std::process::ExitCode;

use anyhow::Result;

use self::cli::{Cli, Command};

fn main() -> ExitCode {
    match run(Cli::from_arguments()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    match cli.command {
        None => play::in_window(&cli.play, &cli.world),
        Some(Command::Script(options)) => play::script(&options, &cli.world),
        Some(Command::Autoplay(options)) => autoplay::run(&options, &cli.world),
        Some(Command::Save(command)) => transfer::run(&command, &cli.world),
        Some(Command::Lab(command)) => lab::run(&command, &cli.world),
    }
}
