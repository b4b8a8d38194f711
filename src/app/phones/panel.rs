//! What a phone shows. The page knows these layouts, and nothing of any game.

use serde::Serialize;
use serde_json::{Value, json};

use crate::app::devices::{Control, PadButton, PhoneButton};
use crate::app::gfx::palette::{DEEP_GREEN, DUSK, PLUM};
use crate::app::gfx::{Canvas, Color};
use crate::app::text::{Phrase, tr};
use crate::sim::Slot;

/// The buttons that work the menus, which take them for a gamepad's.
const MENU_BUTTONS: [(&str, PadButton); 9] = [
    ("menu-up", PadButton::Up),
    ("menu-left", PadButton::Left),
    ("menu-right", PadButton::Right),
    ("menu-down", PadButton::Down),
    ("menu-ok", PadButton::South),
    ("menu-back", PadButton::East),
    ("menu-start", PadButton::Start),
    ("menu-leave", PadButton::Select),
    ("menu-other", PadButton::North),
];

/// The control that the button of this name is.
pub(super) fn control_named(name: &str) -> Control {
    let in_menus = MENU_BUTTONS.iter().find(|(known, _)| *known == name);
    in_menus.map_or(Control::Phone(PhoneButton::named(name)), |&(_, button)| {
        Control::Pad(button)
    })
}

/// What fills most of a phone's screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    /// Only the panel's picture.
    #[default]
    Picture,
    /// A field for a name, and a button that sends it.
    Name,
    /// Nine buttons, row by row from the top.
    Holes,
    /// Four buttons: up, left, right and down.
    Cross,
    /// A stick, which is wherever a thumb comes down.
    Stick,
    /// Any number of buttons.
    List,
}

/// A piece of the game's art. Several of one frame can be laid over each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Art {
    path: String,
    is_painted: bool,
    degrees: i16,
}

impl Art {
    /// As [`Canvas::sprite`] names it.
    pub fn new(path: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            is_painted: false,
            degrees: 0,
        }
    }

    /// An arrow that points up, left, right or down, by its place in a [`Layout::Cross`].
    pub fn arrow(place: usize) -> Self {
        Self {
            degrees: [270, 180, 0, 90][place % 4],
            ..Self::new("ghost-yard/icons#arrow")
        }
    }

    /// In the colour of the phone's player.
    #[must_use]
    pub fn painted(self) -> Self {
        Self {
            is_painted: true,
            ..self
        }
    }

    fn to_json(&self, canvas: &mut Canvas, paint: Option<Color>) -> Value {
        // So that art which is missing is a fault, as it is on the screen.
        canvas.art_size(&self.path);
        json!({"path": self.path, "paint": paint.filter(|_| self.is_painted).map(css), "degrees": self.degrees})
    }
}

/// Something to tap.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// What the phone says when it is pressed: the name of an action, or any other that the view
    /// asks [`Controls`](crate::app::devices::Controls) for. It must never come to mean something
    /// else, since a tap may cross a change of panel.
    pub name: String,
    /// Its words.
    pub label: Option<Phrase>,
    /// Smaller words under those.
    pub detail: Option<Phrase>,
    /// Its picture, from the back.
    pub art: Vec<Art>,
    /// A small picture in its corner.
    pub badge: Option<Art>,
    /// Its colour.
    pub color: Color,
    /// Whether it is ringed, as the one that is chosen.
    pub is_marked: bool,
    /// How ready it is, in tenths, so that the panel needn't be sent in every frame.
    pub tenths: u8,
}

impl Button {
    /// With only a picture.
    pub fn new(name: impl Into<String>, art: impl IntoIterator<Item = Art>) -> Self {
        Self {
            name: name.into(),
            label: None,
            detail: None,
            art: art.into_iter().collect(),
            badge: None,
            color: PLUM,
            is_marked: false,
            tenths: 10,
        }
    }

    /// With only words.
    pub fn worded(name: impl Into<String>, label: Phrase, color: Color) -> Self {
        Self::new(name, []).label(label).color(color)
    }

    /// With these words.
    #[must_use]
    pub fn label(self, label: Phrase) -> Self {
        Self {
            label: Some(label),
            ..self
        }
    }

    /// In this colour.
    #[must_use]
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Ready by this much, from 0 to 1.
    #[must_use]
    pub fn charged(self, fraction: f32) -> Self {
        Self {
            tenths: (fraction.clamp(0.0, 1.0) * 10.0) as u8,
            ..self
        }
    }

    fn to_json(&self, canvas: &mut Canvas, paint: Option<Color>) -> Value {
        json!({
            "name": self.name,
            "label": words(&self.label, canvas),
            "detail": words(&self.detail, canvas),
            "art": pictures(&self.art, canvas, paint),
            "badge": pictures(self.badge.as_slice(), canvas, paint),
            "color": css(self.color),
            "marked": self.is_marked,
            "tenths": self.tenths,
        })
    }
}

/// All that one phone shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    /// Whose it is, if they have a slot, with what to call them and their colour.
    pub player: Option<(Slot, Phrase, Color)>,
    /// Whom or what they play.
    pub role: Option<Phrase>,
    /// Their score.
    pub score: Option<i32>,
    /// What to do now.
    pub note: Option<Phrase>,
    /// How the main buttons are laid out.
    pub layout: Layout,
    /// Those buttons.
    pub main: Vec<Button>,
    /// What shows in their place, from the back.
    pub picture: Vec<Art>,
    /// Large buttons for the other thumb.
    pub side: Vec<Button>,
    /// Small ones, out of a thumb's way.
    pub top: Vec<Button>,
    /// The phone buzzes whenever this changes, unless to zero.
    pub buzz: u32,
}

impl Panel {
    /// Four arrows, OK and Back.
    pub fn menu() -> Self {
        let arrows = MENU_BUTTONS[..4].iter().enumerate();
        let arrows = arrows.map(|(place, &(name, _))| Button::new(name, [Art::arrow(place)]));
        Self {
            note: Some(tr!("phone-menu")),
            layout: Layout::Cross,
            main: arrows.collect(),
            side: vec![
                Button::worded("menu-back", tr!("ui-back"), DUSK),
                Button::worded("menu-ok", tr!("ui-ok"), DEEP_GREEN),
            ],
            ..Self::default()
        }
    }

    /// Asks for a name, with this on the button that sends it.
    pub fn name(label: Phrase) -> Self {
        Self {
            note: Some(tr!("phone-name")),
            layout: Layout::Name,
            picture: vec![Art::new("fair/logo")],
            main: vec![Button::worded("name", label, DEEP_GREEN)],
            ..Self::default()
        }
    }

    /// As the page takes it, in the canvas's language.
    pub fn to_json(&self, canvas: &mut Canvas) -> Value {
        let paint = self.player.as_ref().map(|&(.., color)| color);
        let [main, side, top] = [&self.main, &self.side, &self.top]
            .map(|buttons| Vec::from_iter(buttons.iter().map(|it| it.to_json(canvas, paint))));
        let player = self.player.as_ref().map(|(slot, name, color)| {
            json!({"slot": slot.index(), "color": css(*color), "name": canvas.say(name)})
        });
        json!({
            "language": canvas.language().code(),
            "player": player,
            "role": words(&self.role, canvas),
            "score": self.score,
            "note": words(&self.note, canvas),
            "layout": self.layout,
            "picture": pictures(&self.picture, canvas, paint),
            "main": main,
            "side": side,
            "top": top,
            "buzz": self.buzz,
        })
    }
}

fn words(phrase: &Option<Phrase>, canvas: &mut Canvas) -> String {
    phrase.as_ref().map_or(String::new(), |it| canvas.say(it))
}

fn pictures(art: &[Art], canvas: &mut Canvas, paint: Option<Color>) -> Vec<Value> {
    art.iter().map(|it| it.to_json(canvas, paint)).collect()
}

fn css(color: Color) -> String {
    let [red, green, blue, _]: [u8; 4] = color.into();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
