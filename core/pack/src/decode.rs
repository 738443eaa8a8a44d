//! From the bytes of a saved file to text whose lines end in `\n`.

use std::path::Path;

use crate::AssetError;

/// What Windows-1252 has from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

pub(crate) fn text(file: &Path, bytes: Vec<u8>) -> Result<String, AssetError> {
    let mut text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(file, &bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(file, &bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).or_else(|error| legacy(file, &error))?,
    };
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if let Some(at) = text.find('\0') {
        let error = AssetError::new(file, "it holds a zero byte, so it is not text");
        return Err(error.at_line(line_after(&text.as_bytes()[..at])));
    }
    // DOS ends a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    Ok(text)
}

fn utf16(file: &Path, bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, AssetError> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    let whole = char::decode_utf16(pairs.iter().copied().map(unit))
        .try_for_each(|character| character.map(|character| text.push(character)));
    if whole.is_err() || !odd.is_empty() {
        let error = AssetError::new(file, "it starts as UTF-16, but a character here is broken");
        return Err(error.at_line(line_after(text.as_bytes())));
    }
    Ok(text)
}

/// Text that is not UTF-8 is Windows-1252, unless it is mostly UTF-8 and so only damaged.
fn legacy(file: &Path, error: &std::string::FromUtf8Error) -> Result<String, AssetError> {
    let bytes = error.as_bytes();
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    if sound >= broken {
        let line = line_after(&bytes[..error.utf8_error().valid_up_to()]);
        let cause = "it is UTF-8 elsewhere, but a character here is not";
        return Err(AssetError::new(file, cause).at_line(line));
    }
    let character = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    Ok(bytes.iter().map(character).collect())
}

pub(crate) fn line_after(before: &[u8]) -> u64 {
    1 + before.iter().filter(|&&byte| byte == b'\n').count() as u64
}
