//! The art folder: each picture becomes a static, and each folder a module.

use std::path::{Path, PathBuf};

use brinebound_tables::bestiary::Biome;
use brinebound_tables::picture::TILE_SIZE;

use crate::picture::{Drawing, Image, Palette};
use crate::tiles::{TileSet, terrain_tile};
use crate::{AssetError, file, source};

/// Straight stretches of the shallows' edge for a prop to stand on, named for where the sea lies.
const SHORES: [(&str, u8); 4] = [
    ("shore-north", 0b1100_0111),
    ("shore-east", 0b0001_1111),
    ("shore-south", 0b0111_1100),
    ("shore-west", 0b1111_0001),
];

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
    grounded(
        art,
        path,
        &Drawing::read(path, Some(palette))?,
        biome,
        palette,
    )
}

fn grounded(
    art: &Path,
    path: &Path,
    drawing: &Drawing,
    biome: Option<Biome>,
    palette: &Palette,
) -> Result<Vec<Image>, AssetError> {
    let Some(name) = &drawing.ground else {
        return Ok(drawing.frames.clone());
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
        Drawing::read(&stamp, Some(palette))?.frames
    } else if let Some(sheet) = find("terrain", terrain) {
        // So little of it shows that it is not worth animating.
        vec![terrain_tile(
            &Drawing::read(&sheet, Some(palette))?.frames[0],
            like,
        )]
    } else {
        let name = Path::new(folder).join(name);
        let cause = format!(
            "there is no stamp or terrain `{}` to stand on",
            name.display()
        );
        return Err(AssetError::new(path, cause));
    };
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

    /// A module of stamps for each biome that has been drawn, on that biome's own ground.
    fn props(&mut self) -> Result<String, AssetError> {
        let folder = self.art.join("props");
        let module = |name, body: &str| {
            source::module(name, body).map_err(|cause| AssetError::new(&folder, cause))
        };
        let mut drawings = Vec::new();
        for path in file::entries(&folder)? {
            drawings.push((Drawing::read(&path, Some(self.palette))?, path));
        }
        let mut modules = String::new();
        for biome in Biome::ALL {
            if !self.art.join("terrain").join(biome.identifier()).exists() {
                continue;
            }
            let mut body = String::new();
            for (drawing, path) in &drawings {
                let frames = grounded(self.art, path, drawing, Some(biome), self.palette)?;
                let stamp = self.picture(&file::stem(path), &frames, Kind::Stamp);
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
