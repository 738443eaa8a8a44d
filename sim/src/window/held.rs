//! Turns presses and releases, which come at any time, into the buttons of each frame.

use std::collections::{HashMap, VecDeque};

use brinebound_core::Buttons;

use super::control::Control;

/// A stalled window must not wake to a long queue of stale taps.
const MAX_WAITING_PRESSES: usize = 8;

#[derive(Default)]
pub(super) struct Held {
    /// Several controls may hold one button.
    controls: HashMap<Control, Buttons>,
    /// Presses that no frame has seen yet, oldest first.
    waiting: VecDeque<Buttons>,
    last_frame: Buttons,
}

impl Held {
    pub(super) fn press(&mut self, control: Control, button: Buttons) {
        if !self.down().contains(button) && self.waiting.len() < MAX_WAITING_PRESSES {
            self.waiting.push_back(button);
        }
        self.controls.insert(control, button);
    }

    pub(super) fn release(&mut self, control: Control) {
        self.controls.remove(&control);
    }

    pub(super) fn release_all(&mut self) {
        self.controls.clear();
    }

    /// The buttons for the next frame. Every press shows as a frame up and then a frame down,
    /// however short it or the gap before it was, and presses keep their order.
    pub(super) fn next_frame(&mut self) -> Buttons {
        let mut fresh = Buttons::NONE;
        while let Some(button) = self
            .waiting
            .pop_front_if(|next| !(self.last_frame | fresh).contains(*next))
        {
            fresh |= button;
        }
        let settled = self
            .controls
            .values()
            .filter(|button| !self.waiting.contains(button));
        self.last_frame = settled.fold(fresh, |all, &button| all | button);
        self.last_frame
    }

    fn down(&self) -> Buttons {
        self.controls
            .values()
            .fold(Buttons::NONE, |all, &button| all | button)
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    const Z: Control = Control::Key(KeyCode::KeyZ);
    const ENTER: Control = Control::Key(KeyCode::Enter);
    const A: Buttons = Buttons::A;
    const NONE: Buttons = Buttons::NONE;

    fn frames<const N: usize>(held: &mut Held) -> [Buttons; N] {
        std::array::from_fn(|_| held.next_frame())
    }

    #[test]
    fn taps_shorter_than_a_frame_all_count() {
        let mut held = Held::default();
        for _ in 0..2 {
            held.press(Z, A);
            held.release(Z);
        }
        assert_eq!(frames(&mut held), [A, NONE, A, NONE, NONE]);
    }

    #[test]
    fn a_gap_shorter_than_a_frame_counts() {
        let mut held = Held::default();
        held.press(Z, A);
        assert_eq!(frames(&mut held), [A, A]);
        held.release(Z);
        held.press(Z, A);
        assert_eq!(frames(&mut held), [NONE, A, A]);
    }

    #[test]
    fn a_button_is_down_until_its_last_key_is_up() {
        let mut held = Held::default();
        held.press(Z, A);
        held.press(ENTER, A);
        held.release(Z);
        assert_eq!(frames(&mut held), [A, A, A]);
        held.release(ENTER);
        assert_eq!(frames(&mut held), [NONE]);
    }

    #[test]
    fn everything_can_be_let_go_at_once() {
        let mut held = Held::default();
        held.press(Z, A);
        held.press(ENTER, Buttons::UP);
        assert_eq!(frames(&mut held), [A | Buttons::UP]);
        held.release_all();
        assert_eq!(frames(&mut held), [NONE]);
    }
}
