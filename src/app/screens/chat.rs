//! A conversation and the field to add to it, for the lobby and for a party.

use std::collections::HashMap;

use crate::app::prelude::*;
use crate::session::MAX_CHAT_CHARS;

const TEXT_SIZE: f32 = 21.0;
const LINE_HEIGHT: f32 = 32.0;
/// Wrapping puts this before each line that is read from the right.
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// One thing that was said.
#[derive(Clone, PartialEq)]
pub struct Remark {
    pub name: Phrase,
    pub text: String,
    pub is_ours: bool,
}

/// A line's text, after the number of the remark that it starts, if any.
type Line = (Option<usize>, String);

pub struct Chat {
    field: TextField,
    scroll: Scroll,
    /// The remarks that `lines` was made from.
    remarks: Vec<Remark>,
    lines: Vec<Line>,
    /// The width that they were wrapped to, and the state of the fonts then.
    wrapping: (f32, bool),
    /// Whether the player has scrolled back to the first line.
    pub shows_oldest: bool,
}

impl Default for Chat {
    fn default() -> Self {
        Self {
            field: TextField::new("", MAX_CHAT_CHARS)
                .prose()
                .hint(tr!("chat-hint")),
            scroll: Scroll::default(),
            remarks: Vec::new(),
            lines: Vec::new(),
            wrapping: (0.0, false),
            shows_oldest: false,
        }
    }
}

impl Chat {
    /// Gives back what couldn't be sent, unless something new has been typed.
    pub fn restore(&mut self, text: &str) {
        if self.field.text().is_empty() {
            self.field.set(text);
        }
    }

    /// What has been typed and not sent.
    pub fn draft(&self) -> String {
        self.field.text()
    }

    /// The field at the bottom of `rect`. Gives what the player sends.
    pub fn entry(&mut self, ui: &mut Ui, mut rect: Rect) -> Option<String> {
        let mut row = rect.cut_bottom(field_height(&ui.canvas), 0.0);
        let send = row.cut_right(126.0, 14.0);
        let submitted = ui.text_field(row, "", &mut self.field) == Edit::Submitted;
        let clicked = ui.button_in(
            Rect::new(send.x, send.y + 2.0, send.w, send.h - 8.0),
            tr!("chat-send"),
            DEEP_GREEN,
        );
        let text = Some(self.field.text())
            .filter(|text| (submitted || clicked) && !text.trim().is_empty())?;
        self.field.set("");
        self.scroll.show_end();
        Some(text)
    }

    /// The conversation above the field. Draw it after other widgets, since its rows come and go.
    pub fn history(&mut self, ui: &mut Ui, rect: Rect, remarks: &[Remark]) {
        let well = Rect {
            h: rect.h - field_height(&ui.canvas) - 12.0,
            ..rect
        };
        ui.canvas
            .rounded(well, 16.0, Paint::fill(NIGHT).outline(3.0, INK));
        let (name_width, margins) = ui.canvas.pick((150.0, 80.0), (136.0, 50.0));
        let width = well.w - name_width - margins;
        let wrapping = (width, ui.canvas.got_fonts_late());
        let wraps_alike = std::mem::replace(&mut self.wrapping, wrapping) == wrapping;
        if !wraps_alike || remarks != self.remarks {
            let lines = self.wrap(remarks, wraps_alike, |text| {
                ui.canvas.wrapped(text, width, TEXT_SIZE)
            });
            let added = lines_before(&self.remarks, remarks, &lines);
            let removed = lines_before(remarks, &self.remarks, &self.lines);
            let shift = added.or(removed.map(|lines| -lines)).unwrap_or(0);
            ui.shift_focus(shift);
            self.scroll.shift(shift, LINE_HEIGHT);
            // Someone who has scrolled back is reading.
            if self.scroll.is_at_end() {
                self.scroll.show_end();
            }
            (self.lines, self.remarks) = (lines, remarks.to_vec());
        }
        if remarks.is_empty() {
            ui.canvas.text(
                tr!("chat-empty"),
                well.inset(20.0),
                Style::new(24.0).color(PLUM),
            );
        }
        ui.list(
            well.inset(8.0),
            LINE_HEIGHT,
            self.lines.len(),
            &mut self.scroll,
            |ui, index, row| {
                let row = row.inset(-4.0);
                if index == 0 {
                    self.shows_oldest = row.overlaps(&well);
                }
                // Rows take the focus so that keys and pads can scroll.
                if ui.stop(row).focused {
                    ui.canvas.rounded(row, 8.0, DUSK);
                }
                if !row.overlaps(&well) {
                    return;
                }
                let (start, text) = &self.lines[index];
                let goes_on = self.lines.get(index + 1).is_some_and(|it| it.0.is_none());
                let is_wrapped = goes_on || start.is_none();
                let style = Style::new(TEXT_SIZE).one_line().elide();
                if let Some(remark) = start.map(|start| &remarks[start]) {
                    let color = if remark.is_ours { GOLD } else { SKY };
                    ui.canvas.text(
                        &remark.name,
                        Rect {
                            w: name_width,
                            ..row
                        },
                        style.color(color).right(),
                    );
                }
                ui.canvas.text(
                    text,
                    Rect::new(
                        row.x + name_width + 14.0,
                        row.y,
                        row.w - name_width - 14.0,
                        row.h,
                    ),
                    if is_wrapped && text.starts_with(RIGHT_TO_LEFT_MARK) {
                        style.right()
                    } else {
                        style.left()
                    },
                );
            },
        );
    }

    /// Shaping is slow, so if `reuses`, only remarks that are new are given to `wrapped`.
    fn wrap(
        &self,
        remarks: &[Remark],
        reuses: bool,
        mut wrapped: impl FnMut(&str) -> Vec<String>,
    ) -> Vec<Line> {
        let old = self.lines.chunk_by(|_, next| next.0.is_none());
        let old = old.filter_map(|lines| Some((&self.remarks[lines[0].0?].text, lines)));
        let old: HashMap<_, _> = old.filter(|_| reuses).collect();
        let mut lines = Vec::new();
        for (index, remark) in remarks.iter().enumerate() {
            let texts = match old.get(&remark.text) {
                Some(lines) => lines.iter().map(|(_, text)| text.clone()).collect(),
                None => wrapped(&remark.text),
            };
            let starts = std::iter::once(Some(index)).chain(std::iter::repeat(None));
            lines.extend(starts.zip(texts));
        }
        lines
    }
}

fn field_height(canvas: &Canvas) -> f32 {
    canvas.pick(58.0, 72.0)
}

/// How many of `earlier`'s `lines` come before the point from which it runs together with `later`.
fn lines_before(later: &[Remark], earlier: &[Remark], lines: &[Line]) -> Option<isize> {
    let agree = |&start: &usize| earlier[start..].iter().zip(later).all(|(a, b)| a == b);
    let start = (0..earlier.len()).find(agree)?;
    let line = lines
        .iter()
        .position(|(remark, _)| *remark == Some(start))?;
    Some(line as isize)
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use macroquad::miniquad::EventHandler;

    use super::*;
    use crate::app::test_app::TestApp;

    /// A chat of the remarks with these numbers.
    struct Numbers(Chat, Range<u32>);

    impl Screen for Numbers {
        fn name(&self) -> &'static str {
            "chat"
        }

        fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
            let remarks = self.1.clone().map(|number| Remark {
                name: "Pom".into(),
                text: number.to_string(),
                is_ours: false,
            });
            self.0.entry(ui, SCREEN);
            self.0.history(ui, SCREEN, &remarks.collect::<Vec<_>>());
            Go::Stay
        }
    }

    #[test]
    fn only_a_new_remark_is_wrapped() {
        let remarks = ["a b", "c", "d e"].map(|text| Remark {
            name: "Pom".into(),
            text: text.into(),
            is_ours: false,
        });
        let (mut chat, mut asked) = (Chat::default(), Vec::new());
        for remarks in [&remarks[..2], &remarks[1..], &remarks] {
            chat.lines = chat.wrap(remarks, true, |text| {
                asked.push(text.to_owned());
                text.split(' ').map(String::from).collect()
            });
            chat.remarks = remarks.to_vec();
        }
        assert_eq!(asked, ["a b", "c", "d e", "a b"]);
        let starts = Vec::from_iter(chat.lines.iter().map(|line| line.0));
        assert_eq!(starts, [Some(0), None, Some(1), Some(2), None]);
    }

    #[test]
    fn the_chat_follows_new_remarks_unless_it_has_been_scrolled_back() {
        let (mut app, screen) = TestApp::watching(Numbers(Chat::default(), 100..200));
        let top_line_of = |app: &mut TestApp, numbers| {
            screen.borrow_mut().1 = numbers;
            app.wait(10);
            let chat = &screen.borrow().0;
            let line = &chat.lines[(chat.scroll.top() / LINE_HEIGHT) as usize];
            line.1.parse::<u32>().unwrap()
        };
        let at_first = top_line_of(&mut app, 100..200);
        assert_eq!(top_line_of(&mut app, 100..201), at_first + 1);

        app.devices().mouse_motion_event(CENTRE.x, CENTRE.y);
        (0..11).for_each(|_| app.devices().mouse_wheel_event(0.0, 120.0));
        // As it is, with a new remark, with an older page, and with the oldest forgotten.
        for numbers in [100..201, 100..202, 50..202, 60..203] {
            assert_eq!(top_line_of(&mut app, numbers), at_first - 10);
        }

        app.click(vec2(300.0, HEIGHT - 30.0));
        app.write("hi");
        app.tap(&[Key(KeyCode::Enter)]);
        assert_eq!(top_line_of(&mut app, 60..204), at_first + 4);
    }
}
