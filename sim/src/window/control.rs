//! The keys and gamepad buttons that can be bound, and their names.

use winit::keyboard::KeyCode;

/// Something that a player can hold down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Control {
    Key(KeyCode),
    Pad(Pad),
}

/// A gamepad's button, or a way to push its left stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pad {
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
    South,
    East,
    West,
    North,
    L1,
    R1,
    L2,
    R2,
    Start,
    Select,
}

#[rustfmt::skip]
const PAD_NAMES: &[(&str, Pad)] = {
    use Pad::*;
    &[
        ("PadUp", Up), ("PadDown", Down), ("PadLeft", Left), ("PadRight", Right),
        ("StickUp", StickUp), ("StickDown", StickDown),
        ("StickLeft", StickLeft), ("StickRight", StickRight),
        ("PadSouth", South), ("PadEast", East), ("PadWest", West), ("PadNorth", North),
        ("PadL1", L1), ("PadR1", R1), ("PadL2", L2), ("PadR2", R2),
        ("PadStart", Start), ("PadSelect", Select),
    ]
};

#[rustfmt::skip]
const KEY_NAMES: &[(&str, KeyCode)] = {
    use KeyCode::*;
    &[
        ("A", KeyA), ("B", KeyB), ("C", KeyC), ("D", KeyD), ("E", KeyE), ("F", KeyF), ("G", KeyG),
        ("H", KeyH), ("I", KeyI), ("J", KeyJ), ("K", KeyK), ("L", KeyL), ("M", KeyM), ("N", KeyN),
        ("O", KeyO), ("P", KeyP), ("Q", KeyQ), ("R", KeyR), ("S", KeyS), ("T", KeyT), ("U", KeyU),
        ("V", KeyV), ("W", KeyW), ("X", KeyX), ("Y", KeyY), ("Z", KeyZ),
        ("0", Digit0), ("1", Digit1), ("2", Digit2), ("3", Digit3), ("4", Digit4),
        ("5", Digit5), ("6", Digit6), ("7", Digit7), ("8", Digit8), ("9", Digit9),
        ("F1", F1), ("F2", F2), ("F3", F3), ("F4", F4), ("F5", F5), ("F6", F6),
        ("F7", F7), ("F8", F8), ("F9", F9), ("F10", F10), ("F11", F11), ("F12", F12),
        ("Up", ArrowUp), ("Down", ArrowDown), ("Left", ArrowLeft), ("Right", ArrowRight),
        ("Enter", Enter), ("Return", Enter), ("Space", Space), ("Escape", Escape), ("Esc", Escape),
        ("Backspace", Backspace), ("Tab", Tab), ("CapsLock", CapsLock),
        ("LeftShift", ShiftLeft), ("RightShift", ShiftRight),
        ("LeftCtrl", ControlLeft), ("RightCtrl", ControlRight),
        ("LeftAlt", AltLeft), ("RightAlt", AltRight),
        ("Insert", Insert), ("Delete", Delete), ("Home", Home), ("End", End),
        ("PageUp", PageUp), ("PageDown", PageDown), ("PrintScreen", PrintScreen), ("Pause", Pause),
        ("Minus", Minus), ("Equal", Equal), ("LeftBracket", BracketLeft),
        ("RightBracket", BracketRight), ("Backslash", Backslash), ("Semicolon", Semicolon),
        ("Quote", Quote), ("Backquote", Backquote), ("Comma", Comma), ("Period", Period),
        ("Slash", Slash),
        ("Numpad0", Numpad0), ("Numpad1", Numpad1), ("Numpad2", Numpad2), ("Numpad3", Numpad3),
        ("Numpad4", Numpad4), ("Numpad5", Numpad5), ("Numpad6", Numpad6), ("Numpad7", Numpad7),
        ("Numpad8", Numpad8), ("Numpad9", Numpad9), ("NumpadEnter", NumpadEnter),
        ("NumpadAdd", NumpadAdd), ("NumpadSubtract", NumpadSubtract),
        ("NumpadMultiply", NumpadMultiply), ("NumpadDivide", NumpadDivide),
        ("NumpadDecimal", NumpadDecimal),
    ]
};

impl Control {
    /// Every key with its name, the letters first.
    pub(super) fn keys() -> impl Iterator<Item = (&'static str, Self)> {
        KEY_NAMES.iter().map(|&(name, key)| (name, Self::Key(key)))
    }

    /// Letter case and spaces do not matter, so `left shift` is `LeftShift`.
    pub(super) fn named(name: &str) -> Option<Self> {
        let name: String = name.split_whitespace().collect();
        let pads = PAD_NAMES
            .iter()
            .map(|&(known, pad)| (known, Self::Pad(pad)));
        let mut all = Self::keys().chain(pads);
        all.find_map(|(known, control)| known.eq_ignore_ascii_case(&name).then_some(control))
    }
}
