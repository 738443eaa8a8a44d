//! The change from one scene to the next.

use crate::gfx::{Frame, Tide};
use crate::scenes::Next;
use crate::shell::Shell;

/// How much of the screen the wave crosses in a tick, out of 255.
const SPEED: u16 = 20;

/// A wave that covers the old scene, and leaves the new one behind it.
#[derive(Debug, Default)]
pub(crate) struct Curtain {
    next: Option<Next>,
    cover: u8,
}

impl Curtain {
    pub(crate) fn close(&mut self, next: Next) {
        self.next = Some(next);
    }

    /// Where the game is going, while the old scene is being covered.
    pub(crate) fn heading(&self) -> Option<Next> {
        self.next
    }

    pub(crate) fn is_open(&self) -> bool {
        self.next.is_none() && self.cover == 0
    }

    /// Starts from a covered screen.
    pub(crate) fn cover(&mut self) {
        self.cover = u8::MAX;
    }

    /// Gives the next scene once the screen is covered.
    pub(crate) fn update(&mut self, shell: &Shell) -> Option<Next> {
        let step = u8::try_from(SPEED.saturating_mul(shell.animation_pace())).unwrap_or(u8::MAX);
        self.cover = if self.next.is_some() {
            self.cover.saturating_add(step)
        } else {
            self.cover.saturating_sub(step)
        };
        self.next.take_if(|_| self.cover == u8::MAX)
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        if self.cover > 0 {
            frame.tide(Tide {
                cover: self.cover,
                ebbing: self.next.is_none(),
            });
        }
    }
}
