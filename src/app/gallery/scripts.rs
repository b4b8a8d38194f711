//! Names and chat in many scripts, which need the system's fonts.

use super::GalleryScene;
use crate::app::prelude::*;
use crate::app::screens::chat::{Chat, Remark};

/// A name, and what its owner says.
pub const SCRIPTS: [(&str, &str); 10] = [
    ("Đặng Thảo", "¡Qué puntería, Łukasz! Şimdi sıra bende."),
    ("Даша", "Ещё раз! Πάμε ξανά;"),
    (
        "张伟",
        "地鼠跑得太快了，我一次也没打中。我们再来一局，好不好？",
    ),
    ("さくら", "もう一回あそぼう！ 한 판 더 해요"),
    (
        "ليلى",
        "سجلت 25 نقطة في الجولة الأخيرة، من يلعب معي مرة أخرى؟",
    ),
    ("נועה", "עוד סיבוב (אחרון) של MoleHole?"),
    ("लक्ष्मी", "क्या बढ़िया खेल है, फिर से शुरू करें"),
    ("น้ำผึ้ง", "สนุกที่สุดเลย มาเล่นกันอีกรอบไหม เดี๋ยวเราจะเป็นตัวตุ่นเอง"),
    ("🎈Pin", "🎉 👋🏾 ☀️ 👩‍👩‍👦 🇲🇽 1️⃣"),
    ("Pom", "Well played, أحمد (3 hits)!"),
];

pub fn all() -> Vec<GalleryScene> {
    vec![GalleryScene::new("scripts", || {
        let mut chat = Chat::default();
        chat.restore("שלום 👋");
        Scripts(chat)
    })]
}

/// The chat, and beside it each name in a sentence.
struct Scripts(Chat);

impl Screen for Scripts {
    fn name(&self) -> &'static str {
        "scripts"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        ui.page(tr!("online-lobby"));
        let remarks = SCRIPTS.map(|(name, text)| Remark {
            name: name.into(),
            text: text.into(),
            is_ours: false,
        });
        let (sentences, rect, grid) = match ui.upright_page() {
            Some(mut page) => (page.cut_top(220.0, 10.0), page, [2, SCRIPTS.len() / 2]),
            None => (
                Rect::new(820.0, 120.0, 420.0, 570.0),
                Rect::new(40.0, 120.0, 740.0, 570.0),
                [1, SCRIPTS.len()],
            ),
        };
        self.0.entry(ui, rect);
        self.0.history(ui, rect, &remarks);
        for (index, (name, _)) in SCRIPTS.into_iter().enumerate() {
            let row = sentences.cell(index, grid, 0.0);
            let style = Style::title(ui.canvas.pick(38.0, 28.0)).one_line().elide();
            (ui.canvas).text(tr!("results-winner", name = name), row, style);
        }
        Go::Stay
    }
}
