//! The embedded SVG art: found by path, parsed on first use, rasterised at any scale.

use std::collections::HashMap;
use std::rc::Rc;

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::atlas::Raster;
use super::{Color, Rect, Vec2, vec2};

static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// Art that would be longer than this is rasterised smaller, so that with its margins it fits the
/// 4096 pixels that modest graphics cards allow.
pub const MAX_DRAWN_PIXELS: f32 = 4092.0;

/// A file of art, or one element of it.
pub struct Art {
    /// Names it in the atlas.
    pub number: usize,
    /// The size of the file's frame.
    pub size: Vec2,
    /// The part of the frame that has anything in it. The rest costs no fill rate.
    pub inked: Rect,
    tree: Rc<Tree>,
    element: Option<String>,
}

type Rgba = [u8; 4];

/// The art that has been asked for, by `currentColor` and path.
#[derive(Default)]
pub struct Library {
    trees: HashMap<(String, Option<Rgba>), Rc<Tree>>,
    art: HashMap<Option<Rgba>, HashMap<String, Option<Rc<Art>>>>,
    count: usize,
}

impl Library {
    /// The art at `folder/name` or `folder/name#element`, if there is such and it parses.
    pub fn get(&mut self, path: &str, paint: Option<Color>) -> Option<Rc<Art>> {
        let paint = paint.map(Rgba::from);
        if let Some(known) = self.art.get(&paint).and_then(|art| art.get(path)) {
            return known.clone();
        }
        let art = self.load(path, paint).map(Rc::new);
        self.art
            .entry(paint)
            .or_default()
            .insert(path.to_owned(), art.clone());
        art
    }

    fn load(&mut self, path: &str, paint: Option<Rgba>) -> Option<Art> {
        let (file, element) = path
            .split_once('#')
            .map_or((path, None), |(file, id)| (file, Some(id)));
        let key = (file.to_owned(), paint);
        let tree = match self.trees.get(&key) {
            Some(tree) => tree.clone(),
            None => Rc::new(parse(file, paint)?),
        };
        self.trees.insert(key, tree.clone());
        let size = vec2(tree.size().width(), tree.size().height());
        let inked = match element {
            Some(id) => tree.node_by_id(id)?.abs_stroke_bounding_box(),
            None => tree.root().abs_stroke_bounding_box(),
        };
        let inked = inked.map_or_else(Rect::default, |r| {
            Rect::new(r.x(), r.y(), r.width(), r.height())
        });
        self.count += 1;
        Some(Art {
            number: self.count,
            size,
            inked: inked
                .intersect(Rect::new(0.0, 0.0, size.x, size.y))
                .unwrap_or_default(),
            element: element.map(str::to_owned),
            tree,
        })
    }
}

fn parse(file: &str, paint: Option<Rgba>) -> Option<Tree> {
    let source = ART.get_file(format!("{file}.svg"))?.contents_utf8()?;
    let painted = paint
        .map(|[r, g, b, _]| source.replace("currentColor", &format!("#{r:02x}{g:02x}{b:02x}")));
    Tree::from_str(
        painted.as_deref().unwrap_or(source),
        &Options::default(),
        &Default::default(),
    )
    .ok()
}

impl Art {
    /// The pixels of `region`, and `margin` more around it, at `scale` pixels to a unit.
    pub fn rasterise(&self, region: Rect, scale: f32, margin: f32) -> Option<Raster> {
        let scale = scale.min(MAX_DRAWN_PIXELS / region.size().max_element());
        // The slack keeps a rounding error from adding an empty row.
        let corner = (region.point() * scale + 0.01).floor() - margin;
        let size = ((region.point() + region.size()) * scale - 0.01).ceil() + margin - corner;
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, -corner.x, -corner.y);
        match &self.element {
            None => resvg::render(&self.tree, transform, &mut pixmap.as_mut()),
            Some(id) => self.render_element(id, transform, &mut pixmap)?,
        }
        let (corner, size) = (corner / scale, size / scale);
        Some(Raster {
            pixmap,
            bounds: Rect::new(corner.x, corner.y, size.x, size.y),
        })
    }

    fn render_element(&self, id: &str, transform: Transform, pixmap: &mut Pixmap) -> Option<()> {
        let node = self.tree.node_by_id(id)?;
        // resvg draws a lone node without its ancestors' transforms and moved to the origin.
        let ancestors = match node {
            resvg::usvg::Node::Group(group) => group
                .abs_transform()
                .pre_concat(group.transform().invert()?),
            _ => node.abs_transform(),
        };
        let moved = node.abs_layer_bounding_box()?;
        let transform = transform
            .pre_concat(ancestors)
            .pre_translate(moved.x(), moved.y());
        resvg::render_node(node, transform, &mut pixmap.as_mut())
    }
}

/// The source of `folder/name.svg`.
pub fn art_file(path: &str) -> Option<&'static [u8]> {
    Some(ART.get_file(path)?.contents())
}

/// Square art as straight RGBA with this many bytes, for the window's icon.
pub fn square_pixels<const BYTES: usize>(path: &str) -> Option<[u8; BYTES]> {
    let art = Library::default().get(path, None)?;
    let scale = (BYTES / 4).isqrt() as f32 / art.size.x;
    let raster = art.rasterise(Rect::new(0.0, 0.0, art.size.x, art.size.x), scale, 0.0)?;
    raster.pixmap.take_demultiplied().try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_of_art_parses() {
        let files: Vec<_> = ART.dirs().flat_map(Dir::files).collect();
        assert!(!files.is_empty());
        for file in files {
            let path = file.path().with_extension("");
            assert!(parse(path.to_str().unwrap(), None).is_some(), "{path:?}");
        }
    }

    #[test]
    fn an_element_is_drawn_alone_in_its_place_and_colour() {
        let red = Color::from_hex(0xff0000);
        let dot = Library::default().get("ui/bits#dot", Some(red)).unwrap();
        let pixmap = dot
            .rasterise(Rect::new(0.0, 0.0, 32.0, 32.0), 2.0, 0.0)
            .unwrap()
            .pixmap;
        let pixel = |x, y| {
            pixmap
                .pixel(x, y)
                .map(|pixel| (pixel.green(), pixel.alpha()))
        };
        assert_eq!(pixel(32, 32), Some((255, 255)));
        assert_eq!(pixel(2, 2), Some((0, 0)));
        assert!(Library::default().get("ui/bits#nothing", None).is_none());
    }
}
