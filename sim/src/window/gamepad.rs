//! Gamepads, all of which play as one.

use super::control::Pad;

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
pub(super) use self::real::Gamepads;

/// This build has no gamepads.
#[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
pub(super) struct Gamepads;

#[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
impl Gamepads {
    pub(super) fn open() -> Option<Self> {
        None
    }

    pub(super) fn changes(&mut self) -> Vec<(Pad, bool)> {
        Vec::new()
    }
}

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod real {
    use std::collections::HashSet;

    use gilrs::{Axis, Button, Gilrs};

    use super::Pad;
    use crate::console;

    const BUTTONS: [(Pad, Button); 14] = [
        (Pad::Up, Button::DPadUp),
        (Pad::Down, Button::DPadDown),
        (Pad::Left, Button::DPadLeft),
        (Pad::Right, Button::DPadRight),
        (Pad::South, Button::South),
        (Pad::East, Button::East),
        (Pad::West, Button::West),
        (Pad::North, Button::North),
        (Pad::L1, Button::LeftTrigger),
        (Pad::R1, Button::RightTrigger),
        (Pad::L2, Button::LeftTrigger2),
        (Pad::R2, Button::RightTrigger2),
        (Pad::Start, Button::Start),
        (Pad::Select, Button::Select),
    ];
    const STICK: [(Pad, Axis, f32); 4] = [
        (Pad::StickUp, Axis::LeftStickY, 1.0),
        (Pad::StickDown, Axis::LeftStickY, -1.0),
        (Pad::StickLeft, Axis::LeftStickX, -1.0),
        (Pad::StickRight, Axis::LeftStickX, 1.0),
    ];
    /// A stick lets go nearer the middle than it takes hold, so that it does not chatter.
    const STICK_PRESSES: f32 = 0.5;
    const STICK_RELEASES: f32 = 0.35;

    pub(in crate::window) struct Gamepads {
        gilrs: Gilrs,
        down: HashSet<Pad>,
    }

    impl Gamepads {
        pub(in crate::window) fn open() -> Option<Self> {
            let opened =
                Gilrs::new().map_err(|error| console::warn(format!("no gamepads: {error}")));
            opened.ok().map(|gilrs| Self {
                gilrs,
                down: HashSet::new(),
            })
        }

        /// What has gone down (`true`) or up since the last call, in order.
        pub(in crate::window) fn changes(&mut self) -> Vec<(Pad, bool)> {
            let mut changes = Vec::new();
            // Looking afresh after every event also lets go of a gamepad that is unplugged.
            while self.gilrs.next_event().is_some() {
                let now = self.look();
                changes.extend(self.down.difference(&now).map(|&pad| (pad, false)));
                changes.extend(now.difference(&self.down).map(|&pad| (pad, true)));
                self.down = now;
            }
            changes
        }

        fn look(&self) -> HashSet<Pad> {
            let mut down = HashSet::new();
            for (_, gamepad) in self.gilrs.gamepads() {
                let pressed = BUTTONS
                    .iter()
                    .filter(|(_, button)| gamepad.is_pressed(*button));
                down.extend(pressed.map(|&(pad, _)| pad));
                for (pad, axis, sign) in STICK {
                    let was_down = self.down.contains(&pad);
                    let threshold = if was_down {
                        STICK_RELEASES
                    } else {
                        STICK_PRESSES
                    };
                    if gamepad.value(axis) * sign > threshold {
                        down.insert(pad);
                    }
                }
            }
            down
        }
    }
}
