//! The font file: `glyph A`, then its rows as `#` and `.`.

use std::collections::BTreeMap;

use brinebound_tables::picture::{GLYPH_HEIGHT, Glyph};

use crate::file::{Line, TextFile};
use crate::{AssetError, source};

/// The glyph of each character that the game can show.
pub(crate) struct Glyphs(BTreeMap<char, Glyph>);

impl Glyphs {
    pub(crate) fn parse(file: &TextFile) -> Result<Self, AssetError> {
        let mut glyphs = BTreeMap::new();
        // A lone `#` is a row here, not an empty comment.
        let mut lines = file
            .lines()
            .filter(|line| line.text == "#" || !line.is_remark());
        while let Some(heading) = lines.next() {
            let character = match heading.text.strip_prefix("glyph ") {
                Some("space") => Some(' '),
                name => name.and_then(|name| name.parse().ok()),
            }
            .ok_or_else(|| heading.error("expected `glyph` and one character"))?;
            let rows: Vec<Line> = lines.by_ref().take(GLYPH_HEIGHT).collect();
            if glyphs.insert(character, glyph(heading, &rows)?).is_some() {
                return Err(heading.error(format!("`{character}` is drawn twice")));
            }
        }
        match (' '..='~').find(|character| !glyphs.contains_key(character)) {
            Some(missing) => Err(file.error(format!("there is no glyph for `{missing}`"))),
            None => Ok(Self(glyphs)),
        }
    }

    pub(crate) fn covers(&self, character: char) -> bool {
        self.0.contains_key(&character)
    }

    /// The static `FONT`.
    pub(crate) fn source(&self) -> String {
        let ascii = self
            .0
            .range(' '..='~')
            .map(|(_, glyph)| format!("{glyph:?}"));
        let others = self.0.range('\u{7f}'..).map(|entry| format!("{entry:?}"));
        format!(
            "pub(crate) static FONT: Font = Font {{ ascii: {}, others: &{} }};\n",
            source::array(ascii),
            source::array(others)
        )
    }
}

fn glyph(heading: Line, lines: &[Line]) -> Result<Glyph, AssetError> {
    if lines.len() < GLYPH_HEIGHT {
        return Err(heading.error(format!("a glyph has {GLYPH_HEIGHT} rows")));
    }
    let width = lines[0].text.len();
    let mut rows = [0; GLYPH_HEIGHT];
    for (row, line) in rows.iter_mut().zip(lines) {
        if line.text.len() != width || width > 16 || line.text.contains(|c| c != '#' && c != '.') {
            return Err(line.error(format!(
                "a glyph is {GLYPH_HEIGHT} equal rows of up to 16 `#` and `.`"
            )));
        }
        *row = line
            .text
            .bytes()
            .rev()
            .fold(0, |bits, pixel| bits << 1 | u16::from(pixel == b'#'));
    }
    Ok(Glyph {
        width: width as u8,
        rows,
    })
}
