//! The art folder: each picture becomes a static, and each folder a module.

use std::path::Path;

use brinebound_tables::bestiary::Biome;
use brinebound_tables::picture::{Colour, TILE_SIZE};

use crate::ground::{Ground, commonest, ground, standing};
use crate::picture::{Drawing, Image, Palette};
use crate::tiles::TileSet;
use crate::{AssetError, file, source};

/// What a folder's pictures become.
#[derive(Clone, Copy)]
enum Kind {
    Sprite,
    Stamp,
    /// Its transparent pixels show one colour.
    StampOn(Colour),
    Terrain,
}

struct Compiler<'a> {
    art: &'a Path,
    palette: &'a Palette,
    tiles: TileSet,
}

/// The modules `sprites`, `stamps`, `terrain` and `props`, and the tables of tiles.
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
        compiler.props()?,
    ];
    let tiles = compiler.tiles.source();
    Ok(modules.concat() + &tiles.map_err(|cause| AssetError::new(art, cause))?)
}

/// The frames of a picture, standing on their ground if they name one. A prop is in the tropics.
pub(crate) fn frames(art: &Path, path: &Path, palette: &Palette) -> Result<Vec<Image>, AssetError> {
    let is_prop = path
        .parent()
        .is_some_and(|folder| folder.ends_with("props"));
    let biome = is_prop.then_some(Biome::Tropic);
    let drawing = Drawing::read(path, palette)?;
    Ok(standing(
        &drawing,
        ground(art, path, &drawing, biome, palette)?,
    ))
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

    /// A module of stamps for each biome that has been drawn, on that biome's own ground.
    fn props(&mut self) -> Result<String, AssetError> {
        let folder = self.art.join("props");
        let module = |name, body: &str| {
            source::module(name, body).map_err(|cause| AssetError::new(&folder, cause))
        };
        let mut drawings = Vec::new();
        for path in file::entries(&folder)? {
            drawings.push((Drawing::read(&path, self.palette)?, path));
        }
        let mut modules = String::new();
        for biome in Biome::ALL {
            if !self.art.join("terrain").join(biome.identifier()).exists() {
                continue;
            }
            let mut body = String::new();
            for (drawing, path) in &drawings {
                let name = file::stem(path);
                let stamp = match ground(self.art, path, drawing, Some(biome), self.palette)? {
                    Some(Ground::Stamp(frames)) => {
                        self.picture(&name, &drawing.frames, Kind::StampOn(commonest(&frames[0])))
                    }
                    ground => self.picture(&name, &standing(drawing, ground), Kind::Stamp),
                };
                let in_biome = |cause| format!("in the {} biome, {cause}", biome.identifier());
                body +=
                    &stamp.map_err(|cause| AssetError::new(path, in_biome(cause)).at_line(1))?;
            }
            modules += &module(biome.identifier(), &body)?;
        }
        module("props", &modules)
    }

    fn picture(&mut self, name: &str, frames: &[Image], kind: Kind) -> Result<String, String> {
        let name = source::constant_name(name)?;
        let columns = frames[0].width / TILE_SIZE;
        let stamp = |tiles| format!("Stamp = Stamp {{ columns: {columns}, tiles: &{tiles:?} }}");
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
            (Kind::Stamp, _) => stamp(self.tiles.add_stamp(frames)?),
            (Kind::StampOn(ground), _) => stamp(self.tiles.add_on(frames, ground)?),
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
