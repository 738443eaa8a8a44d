//! What shows through a picture that says what it stands `on`.

use std::path::{Path, PathBuf};

use brinebound_tables::bestiary::Biome;
use brinebound_tables::picture::Colour;

use crate::AssetError;
use crate::picture::{Drawing, Image, Palette};
use crate::tiles::terrain_tile;

/// Straight stretches of the shallows' edge for a prop to stand on, named for where the sea lies.
const SHORES: [(&str, u8); 4] = [
    ("shore-north", 0b1100_0111),
    ("shore-east", 0b0001_1111),
    ("shore-south", 0b0111_1100),
    ("shore-west", 0b1111_0001),
];

pub(crate) enum Ground {
    /// Its frames. Under a prop, only its commonest colour shows.
    Stamp(Vec<Image>),
    /// One still tile of it, for so little shows that it is not worth animating.
    Terrain(Image),
}

/// What a drawing names to stand on. For a prop, that is the ground of a biome.
pub(crate) fn ground(
    art: &Path,
    path: &Path,
    drawing: &Drawing,
    biome: Option<Biome>,
    palette: &Palette,
) -> Result<Option<Ground>, AssetError> {
    let Some(name) = &drawing.ground else {
        return Ok(None);
    };
    let folder = biome.map_or("", Biome::identifier);
    let find = |kind: &str, name: &str| -> Option<PathBuf> {
        let stem = art.join(kind).join(folder).join(name);
        let files = ["pix", "svg"].map(|extension| stem.with_extension(extension));
        files.into_iter().find(|file| file.exists())
    };
    let shore = SHORES.iter().find(|shore| shore.0 == name);
    let (terrain, like) = shore.map_or((&**name, u8::MAX), |shore| ("shallows", shore.1));
    let ground = if let Some(stamp) = find("stamps", name) {
        Ground::Stamp(Drawing::read(&stamp, palette)?.frames)
    } else if let Some(sheet) = find("terrain", terrain) {
        Ground::Terrain(terrain_tile(
            &Drawing::read(&sheet, palette)?.frames[0],
            like,
        ))
    } else {
        let name = Path::new(folder).join(name);
        let cause = format!(
            "there is no stamp or terrain `{}` to stand on",
            name.display()
        );
        return Err(AssetError::new(path, cause));
    };
    Ok(Some(ground))
}

/// The frames of a drawing, over its ground.
pub(crate) fn standing(drawing: &Drawing, ground: Option<Ground>) -> Vec<Image> {
    let ground = match ground {
        None => return drawing.frames.clone(),
        Some(Ground::Stamp(frames)) => frames,
        Some(Ground::Terrain(tile)) => vec![tile],
    };
    let count = drawing.frames.len().max(ground.len());
    let pairs = drawing.frames.iter().cycle().zip(ground.iter().cycle());
    pairs
        .take(count)
        .map(|(frame, ground)| frame.over(ground))
        .collect()
}

/// The colour that most of a picture has.
pub(crate) fn commonest(image: &Image) -> Colour {
    let count = |colour: &Colour| {
        image
            .pixels
            .iter()
            .filter(|pixel| **pixel == Some(*colour))
            .count()
    };
    image
        .colours()
        .into_iter()
        .max_by_key(count)
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::file::TextFile;

    #[test]
    fn missing_ground_is_named_with_its_biome() {
        let palette = Palette::parse(&TextFile::new("palette.txt", "red e44")).unwrap();
        let drawing = Drawing {
            frames: Vec::new(),
            ground: Some("moss".into()),
        };
        let (art, path) = (Path::new("art"), Path::new("hut.pix"));
        let error = ground(art, path, &drawing, Some(Biome::Ice), &palette).err();
        let message = error.unwrap().to_string().replace('\\', "/");
        assert_eq!(
            message,
            "hut.pix: there is no stamp or terrain `ice/moss` to stand on"
        );
    }
}
