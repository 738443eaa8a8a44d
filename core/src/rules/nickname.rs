//! A name of the player's choosing.

/// The most bytes in a nickname.
pub(crate) const NICKNAME_BYTES: usize = 12;

/// UTF-8, padded with zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Nickname([u8; NICKNAME_BYTES]);

impl Nickname {
    /// The name, trimmed. `None` if it is blank, too long, or holds a control character.
    pub(crate) fn new(name: &str) -> Option<Self> {
        let name = name.trim();
        if name.is_empty() || name.contains(char::is_control) {
            return None;
        }
        let mut bytes = [0; NICKNAME_BYTES];
        bytes
            .get_mut(..name.len())?
            .copy_from_slice(name.as_bytes());
        Some(Self(bytes))
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0)
            .unwrap_or_default()
            .trim_end_matches('\0')
    }
}
