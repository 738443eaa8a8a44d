//! One line of a script.

use std::fmt;
use std::path::PathBuf;

use brinebound_core::Buttons;

use crate::mash::Mash;
use crate::text::quote;

/// The most frames that one line may take: over nineteen days of play.
pub(crate) const MAX_FRAMES: u32 = 100_000_000;
/// How long `press` holds its buttons down, and then how long it leaves them up.
const PRESS_FRAMES: u32 = 4;

/// What a line of a script does. It displays as that line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// `press A`: four frames down, four frames up.
    Press(Buttons),
    /// `hold Right+B 30`, or with no buttons `wait 30`.
    Hold(Buttons, u32),
    /// `mash 10000 7`: random presses and holds.
    Mash {
        /// How long it goes on.
        frames: u32,
        /// What decides the buttons.
        seed: u64,
    },
    /// `shot FILE.png`: writes the screen.
    Shot(PathBuf),
    /// `save`: saves as the menu does.
    Save,
    /// `state`: prints a [`state_line`](crate::state_line).
    State,
}

impl Command {
    /// The buttons that are down in each of its frames. `shot`, `save` and `state` take none.
    pub(crate) fn frames(&self) -> impl Iterator<Item = Buttons> + use<> {
        let (held, down, up) = match *self {
            Self::Press(buttons) => (buttons, PRESS_FRAMES, PRESS_FRAMES),
            Self::Hold(buttons, frames) => (buttons, frames, 0),
            _ => (Buttons::NONE, 0, 0),
        };
        let mash = match *self {
            Self::Mash { frames, seed } => Some(Mash::new(seed).take(frames as usize)),
            _ => None,
        };
        let down = (0..down).map(move |_| held);
        let up = (0..up).map(|_| Buttons::NONE);
        down.chain(up).chain(mash.into_iter().flatten())
    }

    /// How many [`frames`](Self::frames) it takes.
    pub(crate) fn length(&self) -> u32 {
        match *self {
            Self::Press(_) => 2 * PRESS_FRAMES,
            Self::Hold(_, frames) | Self::Mash { frames, .. } => frames,
            Self::Shot(_) | Self::Save | Self::State => 0,
        }
    }

    /// Reads a trimmed line that is neither blank nor all comment.
    pub(crate) fn parse(line: &str) -> Result<Self, String> {
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if name.eq_ignore_ascii_case("shot") {
            return file_name(rest.trim()).map(Self::Shot);
        }
        let code = line.split('#').next().unwrap_or_default();
        let code = code.split('+').map(str::trim).collect::<Vec<_>>().join("+");
        let words: Vec<&str> = code.split_whitespace().collect();
        let (name, arguments) = words.split_first().unwrap_or((&"", &[]));
        let usage = |needs: &str, example: &str| {
            let name = name.to_lowercase();
            Err(format!("`{name}` takes {needs}, as in `{example}`"))
        };
        match (name.to_ascii_lowercase().as_str(), arguments) {
            ("press", [names]) => Ok(Self::Press(buttons(names)?)),
            ("hold", [names, count]) => Ok(Self::Hold(buttons(names)?, frames(count)?)),
            ("wait", [count]) => Ok(Self::Hold(Buttons::NONE, frames(count)?)),
            ("mash", [count, seed]) => Ok(Self::Mash {
                frames: frames(count)?,
                seed: number(seed, "a seed", u64::MAX)?,
            }),
            ("save", []) => Ok(Self::Save),
            ("state", []) => Ok(Self::State),
            ("press", _) => usage("buttons joined with +", "press Right+B"),
            ("hold", _) => usage("buttons and a number of frames", "hold Right+B 30"),
            ("wait", _) => usage("a number of frames", "wait 60"),
            ("mash", _) => usage("a number of frames and a seed", "mash 10000 7"),
            (name @ ("save" | "state"), _) => Err(format!("`{name}` takes nothing after it")),
            _ => Err(format!(
                "unknown command {}: the commands are press, hold, wait, mash, shot, save and state",
                quote(name)
            )),
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |buttons: Buttons| {
            let down = Buttons::NAMED
                .iter()
                .filter(|(one, _)| buttons.contains(*one));
            down.map(|(_, name)| *name).collect::<Vec<_>>().join("+")
        };
        match *self {
            Self::Press(buttons) => write!(f, "press {}", names(buttons)),
            Self::Hold(Buttons::NONE, frames) => write!(f, "wait {frames}"),
            Self::Hold(buttons, frames) => write!(f, "hold {} {frames}", names(buttons)),
            Self::Mash { frames, seed } => write!(f, "mash {frames} {seed}"),
            Self::Shot(ref file) => write!(f, "shot \"{}\"", file.display()),
            Self::Save => f.write_str("save"),
            Self::State => f.write_str("state"),
        }
    }
}

fn buttons(names: &str) -> Result<Buttons, String> {
    names.split('+').try_fold(Buttons::NONE, |down, name| {
        let known = Buttons::NAMED
            .iter()
            .find(|(_, known)| known.eq_ignore_ascii_case(name));
        match known {
            Some(&(button, _)) => Ok(down | button),
            None if name.is_empty() => Err(format!("{} lacks a button beside a +", quote(names))),
            None => Err(format!(
                "unknown button {}: the buttons are Up, Down, Left, Right, A, B, X and Y",
                quote(name)
            )),
        }
    })
}

fn frames(word: &str) -> Result<u32, String> {
    number(word, "a number of frames", MAX_FRAMES.into()).map(|count| count as u32)
}

/// A whole number, whose thousands may be set off as in `10,000` or `10_000`.
pub(crate) fn number(word: &str, what: &str, most: u64) -> Result<u64, String> {
    let groups: Vec<&str> = word.split([',', '_']).collect();
    let well_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let parsed = groups.concat().parse().ok();
    parsed
        .filter(|&number| well_grouped && number <= most)
        .ok_or_else(|| {
            format!(
                "{} is not {what}: give a whole number from 0 to {most}",
                quote(word)
            )
        })
}

/// The rest of a `shot` line. A `#` starts a comment only after a space and outside quotes.
fn file_name(rest: &str) -> Result<PathBuf, String> {
    const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let quoted = QUOTES
        .iter()
        .find_map(|&(open, close)| Some((rest.strip_prefix(open)?, close)));
    let name = match quoted {
        Some((inside, close)) => match inside.split_once(close) {
            Some((name, after)) if after.is_empty() || after.trim().starts_with('#') => name,
            Some(_) => return Err("`shot` takes one file name".to_owned()),
            None => return Err("the file name lacks its closing quote".to_owned()),
        },
        None => {
            let starts_word = |at: usize| at == 0 || rest[..at].ends_with(char::is_whitespace);
            let comment = rest
                .match_indices('#')
                .map(|(at, _)| at)
                .find(|&at| starts_word(at));
            rest[..comment.unwrap_or(rest.len())].trim_end()
        }
    };
    if name.is_empty() || name == "-" {
        Err("`shot` takes a file name, as in `shot title.png`".to_owned())
    } else if name.contains(char::REPLACEMENT_CHARACTER) {
        Err("the file name is not UTF-8: save the script as UTF-8".to_owned())
    } else {
        Ok(name.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(line: &str) -> Vec<Buttons> {
        let command = Command::parse(line).unwrap();
        assert_eq!(command.length() as usize, command.frames().count());
        command.frames().collect()
    }

    #[test]
    fn each_command_takes_its_frames() {
        assert_eq!(
            played("press A"),
            [[Buttons::A; 4], [Buttons::NONE; 4]].concat()
        );
        assert_eq!(played("hold Right+B 30"), [Buttons::RIGHT | Buttons::B; 30]);
        assert_eq!(played("wait 60"), [Buttons::NONE; 60]);
        assert_eq!(played("mash 10000 7").len(), 10_000);
        for instant in ["wait 0", "shot a.png", "save", "state"] {
            assert_eq!(played(instant), []);
        }
    }

    #[test]
    fn lines_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("HOLD\tb + RIGHT\u{a0} 030 # run", "hold Right+B 30"),
            ("Press a#go", "press A"),
            ("mash 10,000 1_000", "mash 10000 1000"),
            ("state#now", "state"),
            (
                "SHOT My Shots/#1.PNG  # the title",
                "shot \"My Shots/#1.PNG\"",
            ),
            ("shot “a #2.png” # quoted", "shot \"a #2.png\""),
        ] {
            let command = Command::parse(typed).unwrap();
            assert_eq!(command.to_string(), meant);
            assert_eq!(Command::parse(meant), Ok(command));
        }
    }

    #[test]
    fn a_bad_line_names_its_cause() {
        for (line, cause) in [
            ("jump", "unknown command `jump`"),
            ("press Start", "unknown button `Start`"),
            ("press A+", "lacks a button"),
            ("press A B", "joined with +"),
            ("hold A", "buttons and a number of frames"),
            ("wait -1", "`-1` is not a number of frames"),
            ("wait 1,5", "`1,5` is not a number of frames"),
            ("wait 1.000", "`1.000` is not a number of frames"),
            ("wait 100000001", "from 0 to 100000000"),
            ("mash 10", "and a seed"),
            ("mash 10 18446744073709551616", "is not a seed"),
            ("save now", "takes nothing"),
            ("shot # nothing", "takes a file name"),
            ("shot \"a.png", "closing quote"),
            ("shot caf\u{fffd}.png", "not UTF-8"),
        ] {
            let error = Command::parse(line).unwrap_err();
            assert!(error.contains(cause), "{line}: {error}");
        }
    }
}
