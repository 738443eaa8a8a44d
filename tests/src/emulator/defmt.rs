//! Turns defmt's frames back into text.
//!
//! This knows strings, numbers and `Display2Format`, and leaves any other placeholder as it was
//! written. The `defmt-decoder` crate knows them all, but would add dozens of crates to every
//! `cargo test`.

use std::collections::HashMap;

use serde_json::Value;

/// The format strings, which stay in the ELF file. A frame names one by its address there.
#[derive(Default)]
pub(super) struct Strings(HashMap<u16, Entry>);

struct Entry {
    tag: String,
    format: String,
}

impl Strings {
    /// Takes note of a symbol, if it is one of defmt's. Their names are JSON.
    pub(super) fn learn(&mut self, name: &str, address: u64) -> Option<()> {
        let json: Value = serde_json::from_str(name).ok()?;
        let entry = Entry {
            tag: json["tag"].as_str()?.strip_prefix("defmt_")?.to_uppercase(),
            format: json["data"].as_str()?.to_owned(),
        };
        self.0.insert(address.try_into().ok()?, entry);
        Some(())
    }

    /// The level and text of one frame, without the zero that ends it.
    pub(super) fn decode(&self, frame: &[u8]) -> Option<String> {
        let bytes = &mut &unpack(frame)?[..];
        let entry = self.entry(bytes)?;
        Some(format!("{} {}", entry.tag, self.fill(&entry.format, bytes)))
    }

    fn entry(&self, bytes: &mut &[u8]) -> Option<&Entry> {
        self.0.get(&(number(bytes, 2)? as u16))
    }

    fn fill(&self, mut format: &str, bytes: &mut &[u8]) -> String {
        let mut text = String::new();
        while let Some((before, rest)) = format.split_once('{')
            && let Some((placeholder, after)) = rest.split_once('}')
            && let Some(value) = self.value(placeholder, bytes)
        {
            text = text + before + &value;
            format = after;
        }
        text + format
    }

    fn value(&self, placeholder: &str, bytes: &mut &[u8]) -> Option<String> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Some(match placeholder {
            "" | "=?" => {
                let entry = self.entry(bytes).filter(|entry| entry.tag == "PRIM")?;
                self.fill(&entry.format, bytes)
            }
            "=str" => {
                let length = number(bytes, 4)? as usize;
                text(bytes.split_off(..length)?)
            }
            "=__internal_Display" | "=__internal_Debug" => {
                let length = bytes.iter().position(|&byte| byte == 0xFF)?;
                text(&bytes.split_off(..=length)?[..length])
            }
            "=bool" => (number(bytes, 1)? != 0).to_string(),
            "=u8" => number(bytes, 1)?.to_string(),
            "=u16" => number(bytes, 2)?.to_string(),
            "=u32" | "=usize" => number(bytes, 4)?.to_string(),
            "=i32" => (number(bytes, 4)? as i32).to_string(),
            _ => return None,
        })
    }
}

fn number(bytes: &mut &[u8], length: usize) -> Option<u32> {
    let digits = bytes.split_off(..length)?.iter();
    Some(digits.rfold(0, |sum, &byte| sum << 8 | u32::from(byte)))
}

/// Undoes rzCOBS, which is read from its end. A code byte is either a map of the zeros among
/// seven bytes, or the length of a run with no zero in it.
fn unpack(frame: &[u8]) -> Option<Vec<u8>> {
    let (mut packed, mut bytes) = (frame.iter().rev().copied(), Vec::new());
    while let Some(code) = packed.next() {
        if code < 0x80 {
            for bit in (0..7).rev() {
                bytes.push(if code >> bit & 1 == 0 {
                    packed.next()?
                } else {
                    0
                });
            }
        } else {
            bytes.extend((code != 0xFF).then_some(0));
            for _ in 0..(code & 0x7F) + 7 {
                bytes.push(packed.next()?);
            }
        }
    }
    bytes.reverse();
    Some(bytes)
}
