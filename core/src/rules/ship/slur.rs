//! What drink does to speech.

use core::fmt::{self, Display, Write};

use super::Drink;

/// Words as a pirate this far gone would say them.
///
/// The merry drop the g of *-ing* and soften a last *s*. The drunk soften every *s*, and hiccup at
/// the first pause. The legless also drag out a vowel in every third word.
pub(crate) fn slurred(words: &str, drink: Drink) -> impl Display {
    fmt::from_fn(move |f| {
        let mut hiccup = drink >= Drink::Drunk;
        for (index, word) in words.split_inclusive(' ').enumerate() {
            slur_word(f, word, drink, drink == Drink::Legless && index % 3 == 1)?;
            if hiccup && word.ends_with(' ') && word.trim_end().ends_with([',', '.', '!', '?']) {
                f.write_str("*hic* ")?;
                hiccup = false;
            }
        }
        if hiccup {
            f.write_str(" *hic*")
        } else {
            Ok(())
        }
    })
}

fn slur_word(f: &mut fmt::Formatter<'_>, word: &str, drink: Drink, mut drawl: bool) -> fmt::Result {
    for (at, letter) in word.char_indices() {
        let (before, after) = (&word[..at], &word[at + letter.len_utf8()..]);
        let is_last = !after.starts_with(char::is_alphabetic);
        // A short word such as "king" keeps its g.
        let ends_in_ing = letter == 'g' && is_last && before.ends_with("in") && before.len() > 3;
        f.write_char(if ends_in_ing && drink >= Drink::Merry {
            '\''
        } else {
            letter
        })?;
        let softens = drink >= if is_last { Drink::Merry } else { Drink::Drunk };
        if matches!(letter, 's' | 'S') && softens && !after.starts_with(['s', 'h']) {
            f.write_char('h')?;
        } else if drawl && "aeiou".contains(letter) {
            write!(f, "{letter}{letter}")?;
            drawl = false;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn speech_worsens_with_each_drink() {
        let said = Drink::ALL
            .map(|drink| slurred("She is sinking, so pass the king's rum!", drink).to_string());
        assert_eq!(
            said,
            [
                "She is sinking, so pass the king's rum!",
                "She ish sinkin', so passh the king'sh rum!",
                "She ish shinkin', *hic* sho passh the king'sh rum!",
                "She iiish shinkin', *hic* sho paaassh the king'sh ruuum!",
            ]
        );
    }

    #[test]
    fn a_drunk_with_no_pause_hiccups_at_the_end() {
        assert_eq!(slurred("Olé.", Drink::Drunk).to_string(), "Olé. *hic*");
    }
}
