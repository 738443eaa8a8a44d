//! The box of words at the foot of the screen.

use core::fmt::{Display, Write};

use heapless::String;

use super::{BODY, Key, PANEL};
use crate::Buttons;
use crate::assets::art::sprites::ui::MORE;
use crate::assets::sound::effects;
use crate::assets::text::common;
use crate::gfx::{self, Frame, Pen, Point, Rect, SCREEN};
use crate::settings::TextSpeed;
use crate::shell::Shell;

pub(crate) const DIALOG: Rect = Rect::new(0, 172, SCREEN, 54);
/// What the box leaves of a page.
pub(crate) const ABOVE_DIALOG: Rect = BODY.part(0, 0, BODY.width, DIALOG.y - BODY.y - 1);
/// The bottom right corner of a popup that stands on the box.
pub(crate) const DIALOG_CORNER: Point = DIALOG.at(DIALOG.width, 1);
const WIDTH: i32 = DIALOG.width - 16;
const LINES: usize = 3;
const MAX_BYTES: usize = 200;
/// Words appear in halves of a letter, so that the slowest speed is a whole number.
const HALVES: u16 = 2;

/// Words that appear letter by letter, a page at a time.
#[derive(Clone, Debug, Default)]
pub(crate) struct Dialog {
    text: String<MAX_BYTES, u8>,
    page_start: u8,
    page_end: u8,
    shown_halves: u16,
    /// Ticks since the page was whole.
    dwelt: u16,
}

impl Dialog {
    pub(crate) fn new(words: impl Display) -> Self {
        Self::of(&words)
    }

    #[inline(never)]
    fn of(words: &dyn Display) -> Self {
        let mut dialog = Self::default();
        let written = write!(dialog.text, "{words}");
        debug_assert!(written.is_ok(), "too long for a dialog: {}", dialog.text);
        dialog.turn_page();
        dialog
    }

    /// Writes where the words begin.
    pub(crate) fn pen() -> Pen {
        Pen::new(DIALOG.at(8, 6), WIDTH)
    }

    /// Says why something cannot be done.
    pub(crate) fn refusal(shell: &mut Shell, words: impl Display) -> Self {
        shell.audio.effect(&effects::REFUSE);
        Self::new(words).shown_at_once()
    }

    pub(crate) fn shown_at_once(self) -> Self {
        Self {
            shown_halves: u16::MAX,
            ..self
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    fn page(&self) -> &str {
        self.text[self.page_start.into()..self.page_end.into()].trim_end()
    }

    #[inline(never)]
    fn turn_page(&mut self) {
        let rest = &self.text[self.page_end.into()..];
        let length = page_length(rest);
        (self.page_start, self.page_end) = (self.page_end, self.page_end + length as u8);
        (self.shown_halves, self.dwelt) = (0, 0);
    }

    fn is_page_whole(&self) -> bool {
        usize::from(self.shown_halves / HALVES) >= self.page().len()
    }

    /// Whether the last page shows in full.
    pub(crate) fn is_whole(&self) -> bool {
        self.is_page_whole() && usize::from(self.page_end) == self.text.len()
    }

    /// Waits for A or B after each page. Returns whether it is over.
    pub(crate) fn update(&mut self, shell: &mut Shell) -> bool {
        self.advance(shell, None)
    }

    /// Like [`update`](Self::update), but goes on by itself when there has been time to read.
    pub(crate) fn play(&mut self, shell: &mut Shell) -> bool {
        let patience = match shell.settings.text {
            _ if shell.is_hurried() => 6,
            TextSpeed::Slow => 70,
            TextSpeed::Normal => 42,
            TextSpeed::Fast | TextSpeed::Instant => 28,
        };
        self.advance(shell, Some(patience))
    }

    #[inline(never)]
    fn advance(&mut self, shell: &mut Shell, patience: Option<u16>) -> bool {
        let pressed = shell.pad.pressed(Buttons::A | Buttons::B);
        if !self.is_page_whole() {
            self.shown_halves = self.shown_halves.saturating_add(match shell.settings.text {
                _ if pressed => u16::MAX,
                TextSpeed::Instant => u16::MAX,
                _ if shell.is_hurried() => 8,
                TextSpeed::Slow => 1,
                TextSpeed::Normal => 3,
                TextSpeed::Fast => 6,
            });
            return false;
        }
        self.dwelt = self.dwelt.saturating_add(1);
        if pressed && patience.is_none() {
            shell.audio.effect(&effects::CURSOR);
        }
        let done = pressed || patience.is_some_and(|patience| self.dwelt >= patience);
        if done && !self.is_whole() {
            self.turn_page();
            return false;
        }
        done
    }

    /// Draws the box and its words, and nothing that asks for a button.
    #[inline(never)]
    pub(crate) fn draw_words(&self, frame: &mut Frame) {
        frame.plate(DIALOG, PANEL);
        let shown = (self.shown_halves / HALVES).into();
        frame.part_of_paragraph(Self::pen(), LINES, &self.page(), shown);
    }

    /// Draws it as waiting for a button, with the hint line.
    #[inline(never)]
    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell) {
        self.draw_words(frame);
        if self.is_page_whole() {
            frame.sprite(
                &MORE,
                DIALOG.at(DIALOG.width - 15, 46 + shell.phase(16, 2) as i32),
            );
        }
        frame.hints(&[(Key::A, common::NEXT)]);
    }
}

/// The bytes of the first page. It ends with a sentence if the next page then holds all the rest,
/// and a word or two are never left over for a page of their own.
fn page_length(text: &str) -> usize {
    let mut starts = [text.len(); LINES + 1];
    for (start, line) in starts.iter_mut().zip(gfx::wrap(text, WIDTH)) {
        *start = line.start;
    }
    let [_, second, last, end] = starts;
    if end == text.len() {
        return end;
    }
    let starts_sentence = |&at: &usize| {
        let before = &text.as_bytes()[..at];
        matches!(
            before,
            [.., b'.' | b'!' | b'?', b' '] | [.., b'.' | b'!' | b'?', b'"', b' ']
        )
    };
    match (second..=end).rfind(starts_sentence) {
        Some(at) if gfx::wrap(&text[at..], WIDTH).nth(LINES).is_none() => at,
        _ if gfx::text_width(&text[end..]) > WIDTH / 2 => end,
        _ => last,
    }
}

impl Frame {
    /// Words that stand in the dialog box while something else is chosen.
    pub(crate) fn caption(&mut self, words: impl Display) {
        self.plate(DIALOG, PANEL);
        self.paragraph(Dialog::pen(), LINES, words);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_line() -> std::vec::Vec<std::string::String> {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text");
        let mut lines = std::vec::Vec::new();
        for file in std::fs::read_dir(folder).unwrap() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            lines.extend(
                text.lines()
                    .filter_map(|line| Some(line.split_once(" = ")?.1.into())),
            );
        }
        assert!(lines.len() > 1000);
        for file in std::fs::read_dir(std::format!("{folder}/../events")).unwrap() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            for (key, words) in text.lines().filter_map(|line| line.trim().split_once(' ')) {
                if ["say", "result", "win", "lose"].contains(&key) {
                    lines.push(words.replace(['[', ']'], "\""));
                }
            }
        }
        lines
    }

    fn filled(words: &str, name: &str) -> std::string::String {
        std::vec::Vec::from_iter(words.split(['{', '}']).step_by(2)).join(name)
    }

    #[test]
    fn every_line_of_the_game_fits_with_a_long_name_in_each_hole() {
        for words in every_line() {
            assert!(
                filled(&words, "Whalebone Skerries").len() <= MAX_BYTES,
                "{words}"
            );
        }
    }

    #[test]
    fn no_line_of_the_game_turns_its_page_in_the_middle_of_a_sentence() {
        let mut broken = std::vec::Vec::new();
        for words in every_line() {
            let mut dialog = Dialog::new(filled(&words, "Cinderclaw").replace("\\n", "\n"));
            while usize::from(dialog.page_end) < dialog.text.len() {
                if !dialog
                    .page()
                    .trim_end_matches('"')
                    .ends_with(['.', '!', '?'])
                {
                    broken.push(words.clone());
                }
                dialog.turn_page();
            }
        }
        assert!(broken.is_empty(), "{broken:#?}");
    }

    #[test]
    fn a_page_ends_with_a_sentence_when_that_costs_no_page() {
        let dialog = Dialog::new(crate::assets::text::front::WAKING);
        assert!(dialog.page().ends_with("hat box."), "{}", dialog.page());
    }

    #[test]
    fn a_word_is_not_left_for_a_page_of_its_own() {
        let story = "The talk stops when you come near. Gull Bait is rolling a cannonball about \
                     the deck, which means mutiny in two days.";
        let mut dialog = Dialog::new(story);
        assert_eq!(dialog.page(), "The talk stops when you come near.");
        dialog.turn_page();
        assert!(dialog.page().starts_with("Gull") && dialog.page().ends_with("days."));
    }
}
