//! The events of a voyage, in the format that docs/crew.md describes.

mod draft;
mod terms;
#[cfg(test)]
mod tests;

use std::fmt::Write;
use std::path::Path;

use self::draft::{Draft, MAX_CHANGES};
use self::terms::Known;
use crate::file::{self, Line, TextFile};
use crate::{AssetError, source};

/// The game keeps a bit for each number.
const MAX_NUMBER: u8 = 127;

/// An `event NUMBER NAME` line, and the lines under it.
struct Block<'a> {
    module: String,
    number: u8,
    name: &'a str,
    head: Line<'a>,
    body: Vec<Line<'a>>,
}

/// A module of statics for each file of the folder, and `ALL`. `is_item` knows the items' constants.
pub(crate) fn source(
    folder: &Path,
    covers: &dyn Fn(char) -> bool,
    is_item: &dyn Fn(&str) -> bool,
) -> Result<String, AssetError> {
    let files: Result<Vec<_>, _> = file::entries(folder)?
        .iter()
        .map(|path| TextFile::read(path))
        .collect();
    compile(&files?, covers, is_item)
}

fn compile(
    files: &[TextFile],
    covers: &dyn Fn(char) -> bool,
    is_item: &dyn Fn(&str) -> bool,
) -> Result<String, AssetError> {
    let mut blocks = Vec::new();
    for file in files {
        split(file, &mut blocks)?;
    }
    let number_of = |name: &str| {
        blocks
            .iter()
            .find(|block| block.name == name)
            .map(|block| block.number)
    };
    let known = Known {
        covers,
        is_item,
        number_of: &number_of,
    };

    let mut out = format!("const _: () = assert!(MAX_CHANGES == {MAX_CHANGES});\n");
    let mut paths = Vec::new();
    for of_file in blocks.chunk_by(|one, other| one.module == other.module) {
        let mut statics = String::new();
        for block in of_file {
            let constant =
                source::constant_name(block.name).map_err(|cause| block.head.error(cause))?;
            let event = Draft::read(block.head, &block.body, &known)?.source(block.number);
            let _ = writeln!(statics, "pub(crate) static {constant}: Event = {event};");
            paths.push(format!("&{}::{constant}", block.module.replace('-', "_")));
        }
        out += &source::module(&of_file[0].module, &statics)
            .map_err(|cause| of_file[0].head.error(cause))?;
    }
    let _ = writeln!(
        out,
        "pub(crate) static ALL: [&Event; {}] = {};",
        paths.len(),
        source::array(paths)
    );
    Ok(out)
}

fn split<'a>(file: &'a TextFile, blocks: &mut Vec<Block<'a>>) -> Result<(), AssetError> {
    let earlier = blocks.len();
    for line in file.statements() {
        match line.text.split_whitespace().collect::<Vec<_>>()[..] {
            ["event", number, name] => {
                let number = terms::number(number, 0..=MAX_NUMBER.into())
                    .map_err(|cause| line.error(cause))? as u8;
                if blocks
                    .iter()
                    .any(|block| block.number == number || block.name == name)
                {
                    return Err(line.error("an earlier event has this number or this name"));
                }
                blocks.push(Block {
                    module: file::stem(&file.path),
                    number,
                    name,
                    head: line,
                    body: Vec::new(),
                });
            }
            _ => match blocks[earlier..].last_mut() {
                Some(block) if !line.text.starts_with("event") => block.body.push(line),
                _ => return Err(line.error("expected `event NUMBER NAME`")),
            },
        }
    }
    Ok(())
}
