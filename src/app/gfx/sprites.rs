//! Draws pieces of art.

use std::rc::Rc;

use super::art::Art;
use super::atlas::Key;
use super::palette::WHITE;
use super::{Canvas, Color, Fault, Pose, Rect, Vec2, at};

impl Canvas {
    /// Draws `assets/art/PATH.svg`, or with `PATH#ID` one element of it.
    pub fn sprite(&mut self, path: &str, pose: Pose) {
        let Some(art) = self.art(path, pose.paint) else {
            return;
        };
        self.group(pose, |canvas| {
            if canvas.is_unseen() {
                return;
            }
            let scale = canvas.raster_scale();
            let key = Key::Sprite {
                art: art.number,
                scale_bits: scale.to_bits(),
            };
            if let Some(slot) = canvas
                .atlas
                .slot(key, || art.rasterise(art.inked, scale, 1.0))
            {
                canvas.stamp(slot, slot.bounds.offset(-art.size * pose.anchor), WHITE);
            }
        });
    }

    /// Draws art as large as fits in `rect`.
    pub fn icon(&mut self, path: &str, rect: Rect) {
        self.icon_with(path, rect, |pose| pose);
    }

    /// The same, with changes to the pose that fits.
    pub fn icon_with(&mut self, path: &str, rect: Rect, change: impl FnOnce(Pose) -> Pose) {
        let fit = (rect.size() / self.art_size(path)).min_element();
        self.sprite(path, change(at(rect.center()).scale(fit)));
    }

    /// The size of a piece of art's frame.
    pub fn art_size(&mut self, path: &str) -> Vec2 {
        self.art(path, None).map_or(Vec2::ONE, |art| art.size)
    }

    pub(super) fn art(&mut self, path: &str, paint: Option<Color>) -> Option<Rc<Art>> {
        #[cfg(test)]
        self.shown.insert(path.to_owned());
        let art = self.library.get(path, paint);
        if art.is_none() {
            self.fault(Fault::MissingArt(path.to_owned()));
        }
        art
    }
}
