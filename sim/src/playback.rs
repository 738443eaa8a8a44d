//! Playing a script, a frame at a time.

use anyhow::{Context, Result, anyhow, bail};
use brinebound_core::Buttons;
use brinebound_core::save::SaveError;
use brinebound_script::{Script, Step};

use crate::console;
use crate::host::Host;

pub(crate) struct Playback<'a> {
    /// What messages call the script.
    name: &'a str,
    steps: Box<dyn Iterator<Item = (usize, Step<'a>)> + 'a>,
    /// The first `save` that the disk refused. Play goes on, and the script fails at its end.
    unsaved: Option<anyhow::Error>,
}

impl<'a> Playback<'a> {
    pub(crate) fn new(name: &'a str, script: &'a Script) -> Self {
        Self {
            name,
            steps: Box::new(script.steps()),
            unsaved: None,
        }
    }

    /// Does all that comes before the next frame, and gives that frame's buttons.
    pub(crate) fn next_frame(&mut self, host: &mut Host) -> Result<Option<Buttons>> {
        for (line, step) in &mut self.steps {
            let place = || format!("{}: line {line}", self.name);
            match step {
                Step::Frame(buttons) => return Ok(Some(buttons)),
                Step::Shot(file) => host.picture().write_png(file).with_context(place)?,
                Step::State => console::print(host.state())?,
                Step::Save => {
                    let Err(failure) = host.save() else { continue };
                    let message = format!("{}: not saved: {}", place(), failure.message);
                    match failure.error {
                        SaveError::Write(_) if self.unsaved.is_some() => {}
                        SaveError::Write(_) => self.unsaved = Some(anyhow!(message)),
                        _ => bail!(message),
                    }
                }
            }
        }
        self.unsaved.take().map_or(Ok(None), Err)
    }
}
