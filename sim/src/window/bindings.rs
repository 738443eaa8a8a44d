//! What each key does: the file `controls.conf`.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use brinebound_core::Buttons;
use brinebound_readers::controls::{self, Action, Controls, Fault};

use super::control::Control;
use crate::{console, files};

const DEFAULTS: &str = include_str!("controls.conf");

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Bindings(HashMap<Control, Action>);

impl Bindings {
    /// Reads the file. Without one, the defaults hold.
    pub(crate) fn load(path: &Path) -> Result<Self> {
        let name = path.display();
        match File::open(path).and_then(controls::read) {
            Ok(text) => {
                Self::parse(&text).map_err(|(line, cause)| anyhow!("{name}:{line}: {cause}"))
            }
            Err(error) if files::is_absent(&error) => Ok(Self::default()),
            Err(error) => Err(error).with_context(|| format!("cannot read {name}")),
        }
    }

    /// Writes the defaults for the player to edit, unless the file is there already.
    pub(crate) fn offer_defaults(path: &Path) {
        let write = || {
            fs::create_dir_all(files::folder_of(path))?;
            files::create(path, DEFAULTS.as_bytes())
        };
        // Another game that is starting may get there first.
        if !path.exists()
            && let Err(error) = write()
            && !path.exists()
        {
            console::warn(format_args!("cannot write {}: {error}", path.display()));
        }
    }

    pub(super) fn action(&self, control: Control) -> Option<Action> {
        self.0.get(&control).copied()
    }

    /// Names a key for each of the buttons that the game's hints speak of.
    pub(super) fn legend(&self) -> String {
        let buttons = [
            (Buttons::A, 'A'),
            (Buttons::B, 'B'),
            (Buttons::X, 'X'),
            (Buttons::Y, 'Y'),
        ];
        let entries = buttons.into_iter().filter_map(|(button, letter)| {
            let presses = |&(_, key): &_| self.action(key) == Some(Action::Button(button));
            let (key, _) = Control::keys().find(presses)?;
            Some(format!("{letter}: {key} key"))
        });
        entries.collect::<Vec<_>>().join(", ")
    }

    /// The defaults, with the actions and the controls that `text` names bound as it says.
    fn parse(text: &str) -> Result<Self, Fault> {
        let mut bindings = Self::default();
        let Controls { actions, bound } = controls::parse(text, Control::named)?;
        bindings.0.retain(|_, action| !actions.contains(action));
        bindings.0.extend(bound);
        Ok(bindings)
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let defaults = controls::parse(DEFAULTS, Control::named);
        Self(defaults.expect("the default controls are valid").bound)
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode::*;

    use super::*;

    fn button(bindings: &Bindings, key: winit::keyboard::KeyCode) -> Option<Buttons> {
        match bindings.action(Control::Key(key))? {
            Action::Button(button) => Some(button),
            other => panic!("{key:?} is bound to {other:?}"),
        }
    }

    #[test]
    fn the_legend_follows_the_bindings() {
        let legend = |text| Bindings::parse(text).unwrap().legend();
        assert_eq!(legend(""), "A: Z key, B: X key, X: C key, Y: B key");
        assert_eq!(
            legend("a = Enter\nx = PadNorth\ny ="),
            "A: Enter key, B: X key"
        );
    }

    #[test]
    fn the_default_keys_are_the_documented_ones() {
        let bindings = Bindings::default();
        for (expected, keys) in [
            (Buttons::UP, &[ArrowUp, KeyW][..]),
            (Buttons::DOWN, &[ArrowDown, KeyS]),
            (Buttons::LEFT, &[ArrowLeft, KeyA]),
            (Buttons::RIGHT, &[ArrowRight, KeyD]),
            (Buttons::A, &[KeyZ, Enter, Space]),
            (Buttons::B, &[KeyX, Escape, Backspace]),
            (Buttons::X, &[KeyC, Tab]),
            (Buttons::Y, &[KeyB]),
        ] {
            for &key in keys {
                assert_eq!(button(&bindings, key), Some(expected), "{key:?}");
            }
        }
    }

    #[test]
    fn every_name_in_the_default_file_is_known() {
        let lists = DEFAULTS
            .lines()
            .filter_map(|line| line.strip_prefix("#   "));
        let names: Vec<&str> = lists.flat_map(|list| list.split([',', ' '])).collect();
        assert!(names.contains(&"NumpadDecimal") && names.contains(&"PadSelect"));
        for name in names.into_iter().filter(|name| !["", "to"].contains(name)) {
            assert!(Control::named(name).is_some(), "{name}");
        }
    }

    #[test]
    fn a_file_changes_only_what_it_names() {
        let bindings = Bindings::parse("A = [\"x\", \"left shift\"] # mine\ny =\n").unwrap();
        assert_eq!(button(&bindings, KeyX), Some(Buttons::A));
        assert_eq!(button(&bindings, ShiftLeft), Some(Buttons::A));
        assert_eq!(button(&bindings, Escape), Some(Buttons::B));
        assert_eq!(
            (button(&bindings, KeyZ), button(&bindings, KeyB)),
            (None, None)
        );
    }

    /// The fixture stays for ever, and is never changed.
    #[test]
    fn a_file_of_the_first_release_binds_what_it_bound() {
        let file = include_str!("../../tests/fixtures/controls-1.conf");
        let bindings = Bindings::parse(file).unwrap();
        let keys = [KeyW, KeyS, KeyA, KeyD, KeyK, ShiftLeft, Tab, Numpad5];
        assert_eq!(
            keys.map(|key| button(&bindings, key)),
            Buttons::NAMED.map(|(button, _)| Some(button))
        );
        assert_eq!(bindings.action(Control::Key(F11)), Some(Action::Fullscreen));
        assert!(!bindings.0.values().any(|&it| it == Action::Screenshot));
        let on_y = (bindings.0.values()).filter(|&&it| it == Action::Button(Buttons::Y));
        assert_eq!(on_y.count(), 91);
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        for (text, line, cause) in [
            ("\njump = Z", 2, "unknown button `jump`"),
            ("a = Z\nb = Hyper", 2, "unknown key `Hyper`"),
            ("a Z", 1, "expected a button"),
            ("a = Z\n\nb = z", 3, "`z` is already bound on line 1"),
        ] {
            let fault = Bindings::parse(text).unwrap_err();
            assert!(fault.0 == line && fault.1.contains(cause), "{fault:?}");
        }
    }
}
