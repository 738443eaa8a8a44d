//! The art folder: each picture becomes a static, and each folder a module.

use std::path::Path;

use brinebound_tables::picture::TILE_SIZE;

use crate::picture::{Drawing, Image, Palette};
use crate::tiles::TileSet;
use crate::{AssetError, file, source};

/// What a folder's pictures become.
#[derive(Clone, Copy)]
enum Kind {
    Sprite,
    Stamp,
    Terrain,
}

struct Compiler<'a> {
    art: &'a Path,
    palette: &'a Palette,
    tiles: TileSet,
}

/// The modules `sprites`, `stamps` and `terrain`, and the table `TILES`.
pub(crate) fn source(art: &Path, palette: &Palette) -> Result<String, AssetError> {
    let mut compiler = Compiler {
        art,
        palette,
        tiles: TileSet::default(),
    };
    let modules = [
        compiler.folder(&art.join("sprites"), Kind::Sprite)?,
        compiler.folder(&art.join("stamps"), Kind::Stamp)?,
        compiler.folder(&art.join("terrain"), Kind::Terrain)?,
    ];
    Ok(modules.concat() + &compiler.tiles.source())
}

/// The frames of a picture, standing on their ground if they name one.
pub(crate) fn frames(art: &Path, path: &Path, palette: &Palette) -> Result<Vec<Image>, AssetError> {
    let drawing = Drawing::read(path, Some(palette))?;
    let Some(name) = drawing.ground else {
        return Ok(drawing.frames);
    };
    let ground = ["pix", "svg"]
        .map(|extension| art.join("stamps").join(&name).with_extension(extension))
        .into_iter()
        .find(|ground| ground.exists())
        .ok_or_else(|| AssetError::new(path, format!("there is no stamp `{name}` to stand on")))?;
    let ground = Drawing::read(&ground, Some(palette))?.frames;
    let count = drawing.frames.len().max(ground.len());
    let pairs = drawing.frames.iter().cycle().zip(ground.iter().cycle());
    Ok(pairs
        .take(count)
        .map(|(frame, ground)| frame.over(ground))
        .collect())
}

impl Compiler<'_> {
    fn folder(&mut self, folder: &Path, kind: Kind) -> Result<String, AssetError> {
        let mut body = String::new();
        for path in file::entries(folder)? {
            body += &if path.is_dir() {
                self.folder(&path, kind)?
            } else {
                let frames = frames(self.art, &path, self.palette)?;
                self.picture(&file::stem(&path), &frames, kind)
                    .map_err(|cause| AssetError::new(&path, cause).at_line(1))?
            };
        }
        source::module(&file::stem(folder), &body).map_err(|cause| AssetError::new(folder, cause))
    }

    fn picture(&mut self, name: &str, frames: &[Image], kind: Kind) -> Result<String, String> {
        let name = source::constant_name(name)?;
        let definition = match (kind, frames) {
            (Kind::Sprite, [only]) => format!("Sprite = {}", source::sprite(&only.to_sprite()?)),
            (Kind::Sprite, _) => {
                let sprites = frames
                    .iter()
                    .map(Image::to_sprite)
                    .collect::<Result<Vec<_>, _>>()?;
                let array = source::array(sprites.iter().map(source::sprite));
                format!("[Sprite; {}] = {array}", frames.len())
            }
            (Kind::Stamp, _) => format!(
                "Stamp = Stamp {{ columns: {}, tiles: &{:?} }}",
                frames[0].width / TILE_SIZE,
                self.tiles.add_stamp(frames)?
            ),
            (Kind::Terrain, _) => {
                format!(
                    "Terrain = Terrain {{ tiles: {:?} }}",
                    self.tiles.add_terrain(frames)?
                )
            }
        };
        Ok(format!("pub(crate) static {name}: {definition};\n"))
    }
}
