//! A real `<input>` over the field that has the focus. Its script is `web/page/editor.js`.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::ui::{Content, Offer, SystemEditor, Typed};

#[wasm_bindgen(raw_module = "./editor.js")]
extern "C" {
    fn describe(id: u32, content: &str, label: &str, hint: &str);
    fn place(x: f32, y: f32, width: f32, height: f32, size: f32);
    fn exchange(text: &str, caret: usize, opens: bool) -> Option<String>;
    #[wasm_bindgen(js_name = takeEnter)]
    fn take_enter() -> bool;
    #[wasm_bindgen(js_name = endFrame)]
    fn end_frame();
}

pub struct PageEditor;

impl SystemEditor for PageEditor {
    fn offer(&mut self, field: Offer<'_>) -> Option<Typed> {
        let content = match field.content {
            Content::Exact => "exact",
            Content::Prose => "prose",
            Content::Secret => "secret",
        };
        describe(field.id, content, &field.label, &field.hint);
        let well = field.well;
        place(well.x, well.y, well.w, well.h, field.size);
        let caret = field.text[..field.caret].encode_utf16().count();
        Some(Typed {
            text: exchange(field.text, caret, field.opens)?,
            is_submitted: take_enter(),
        })
    }

    fn end_frame(&mut self) {
        end_frame();
    }
}
