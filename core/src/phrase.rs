//! Sentences with holes in them.

use core::fmt::{self, Display};

/// Words from the text files, with `N` holes. Each is stored as the character of its number.
pub(crate) struct Phrase<const N: usize>(pub(crate) &'static str);

impl<const N: usize> Phrase<N> {
    /// Fills the holes, in the order that they first appear.
    pub(crate) fn with<'a>(&self, fillings: [&'a dyn Display; N]) -> impl Display + use<'a, N> {
        let words = self.0;
        fmt::from_fn(move |f| fill(f, words, &fillings))
    }
}

#[inline(never)]
fn fill(f: &mut fmt::Formatter<'_>, mut words: &str, fillings: &[&dyn Display]) -> fmt::Result {
    while let Some(hole) = words
        .bytes()
        .position(|byte| usize::from(byte) < fillings.len())
    {
        f.write_str(&words[..hole])?;
        fillings[usize::from(words.as_bytes()[hole])].fmt(f)?;
        words = &words[hole + 1..];
    }
    f.write_str(words)
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn holes_are_filled_wherever_they_stand() {
        assert_eq!(
            Phrase::<2>("\u{1} of \0, \0!")
                .with([&"rum", &3])
                .to_string(),
            "3 of rum, rum!"
        );
    }
}
