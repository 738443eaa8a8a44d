//! Each species' picture: from `sprites/<id>.png`, from `sprites/<id>.svg`, or made up.

mod anatomy;
mod brush;
mod fit;
mod plans;
mod png;
mod svg;

use std::num::NonZero;
use std::path::Path;
use std::{fs, panic, thread};

use brinebound_tables::picture::Sprite;

use super::folder::{self, Folder};
use super::species::Draft;
use super::words;
use crate::AssetError;
use crate::picture::{Drawing, Image, Palette, creature_pictures};

/// The side of a picture, in pixels.
const SIDE: usize = 64;
const BLANK: &str = "nothing is left to see: it is all background";
/// Each may hold a large picture in memory.
const MAX_WORKERS: usize = 4;

/// The `sprites` folder, if there is one.
pub(super) struct Gallery<'a> {
    tables: &'a Folder,
    sprites: Option<Folder>,
    /// The game's own drawings must keep to its palette. A player's need not.
    palette: Option<&'a Palette>,
}

impl<'a> Gallery<'a> {
    pub(super) fn open(
        tables: &'a Folder,
        palette: Option<&'a Palette>,
    ) -> Result<Self, AssetError> {
        Ok(Self {
            tables,
            sprites: tables.get("sprites").map(Folder::list).transpose()?,
            palette,
        })
    }

    /// The picture and the icon of each species.
    pub(super) fn pictures(
        &self,
        drafts: &[Draft],
        notes: &mut Vec<String>,
    ) -> Result<Vec<(Sprite, Sprite)>, AssetError> {
        let undrawn = drafts.iter().filter(|draft| self.file(draft).is_none());
        let undrawn: Vec<_> = undrawn.map(|draft| draft.name.to_owned()).collect();
        words::note(
            notes,
            "species with no file in `sprites`, whose pictures are generated",
            &undrawn,
        );

        // This is most of an import's work, so the cores share it.
        let cores = thread::available_parallelism()
            .map_or(1, NonZero::get)
            .min(MAX_WORKERS);
        thread::scope(|scope| {
            let draw =
                |share: &[Draft]| Vec::from_iter(share.iter().map(|it| self.picture(it, drafts)));
            let workers: Vec<_> = (drafts.chunks(drafts.len().div_ceil(cores)))
                .map(|share| scope.spawn(move || draw(share)))
                .collect();
            (workers.into_iter())
                .flat_map(|worker| worker.join().unwrap_or_else(|it| panic::resume_unwind(it)))
                .collect()
        })
    }

    fn file(&self, draft: &Draft) -> Option<&Path> {
        let sprites = self.sprites.as_ref()?;
        let named = |extension| sprites.get(&format!("{}.{extension}", draft.number));
        named("png").or_else(|| named("svg"))
    }

    fn picture(&self, draft: &Draft, drafts: &[Draft]) -> Result<(Sprite, Sprite), AssetError> {
        match (self.file(draft), self.palette) {
            (Some(file), Some(palette)) => sprites(file, &Drawing::read(file, palette)?.frames[0]),
            (Some(file), None) => {
                check_size(file, folder::file_size(file)?)?;
                let bytes = fs::read(file).map_err(|error| AssetError::new(file, error))?;
                picture(file, &bytes)
            }
            (None, _) => {
                let root = &drafts[usize::from(draft.root.0)];
                sprites(&self.tables.path, &plans::sketch(draft, root))
            }
        }
    }
}

/// The picture and the icon that an import makes of a player's file. Its name tells a PNG from an
/// SVG. They are leaked.
///
/// # Errors
/// If it is damaged or blank, or past one of the limits.
pub fn picture(file: &Path, bytes: &[u8]) -> Result<(Sprite, Sprite), AssetError> {
    check_size(file, bytes.len() as u64)?;
    let image = if is_png(file) {
        fit::placed(&png::read(bytes).map_err(|cause| AssetError::new(file, cause))?)
    } else {
        svg::read(file, bytes)?
    };
    if image.pixels.iter().all(Option::is_none) {
        return Err(AssetError::new(file, BLANK));
    }
    sprites(file, &fit::with_few_colours(image))
}

fn is_png(file: &Path) -> bool {
    (file.extension()).is_some_and(|it| it.eq_ignore_ascii_case("png"))
}

fn check_size(file: &Path, bytes: u64) -> Result<(), AssetError> {
    let limit = if is_png(file) {
        png::MAX_BYTES
    } else {
        svg::MAX_BYTES
    };
    if bytes > limit {
        let cause = format!("it is over the limit of {} MiB", limit >> 20);
        return Err(AssetError::new(file, cause));
    }
    Ok(())
}

fn sprites(blame: &Path, image: &Image) -> Result<(Sprite, Sprite), AssetError> {
    let (picture, icon) =
        creature_pictures(image).map_err(|cause| AssetError::new(blame, cause))?;
    if icon.lines().flatten().next().is_none() {
        let cause = "it is so slight that it would not show on a map";
        return Err(AssetError::new(blame, cause));
    }
    Ok((picture, icon))
}
