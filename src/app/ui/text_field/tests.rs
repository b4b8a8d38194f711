use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::app::test_app::TestApp;

const FIELD: Rect = Rect::new(300.0, 100.0, 600.0, 60.0);
const BUTTON: Rect = Rect::new(300.0, 300.0, 600.0, 60.0);

/// A field, and all that has happened to it.
struct Form(TextField, Vec<Edit>);

impl Screen for Form {
    fn name(&self) -> &'static str {
        "form"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        let edit = ui.text_field(FIELD, "", &mut self.0);
        self.1.extend((edit != Edit::None).then_some(edit));
        ui.button(BUTTON, "OK");
        Go::Stay
    }
}

/// Stands in for a page's input.
#[derive(Default)]
struct Input {
    is_open: bool,
    is_offered: bool,
    typed: Option<Typed>,
}

impl SystemEditor for Rc<RefCell<Input>> {
    fn offer(&mut self, field: Offer<'_>) -> Option<Typed> {
        let input = &mut *self.borrow_mut();
        (input.is_open, input.is_offered) = (input.is_open || field.opens, true);
        let untouched = Typed {
            text: field.text.to_owned(),
            is_submitted: false,
        };
        (input.is_open).then(|| input.typed.take().unwrap_or(untouched))
    }

    fn end_frame(&mut self) {
        let input = &mut *self.borrow_mut();
        input.is_open &= std::mem::take(&mut input.is_offered);
    }
}

#[test]
fn the_arrows_go_the_way_that_they_point_in_right_to_left_text() {
    let (mut app, form) = TestApp::watching(Form(TextField::new("אבג", 9), Vec::new()));
    app.tap(
        &[
            KeyCode::Right,
            KeyCode::Right,
            KeyCode::Left,
            KeyCode::Backspace,
        ]
        .map(Key),
    );
    assert_eq!(form.borrow().0.text(), "אג");
}

#[test]
fn a_finger_gets_the_systems_keyboard_and_a_pad_the_drawn_one() {
    let (mut app, form) = TestApp::watching(Form(TextField::new("", 2), Vec::new()));
    let input = Rc::new(RefCell::new(Input::default()));
    app.shell.ui.system_editor = Some(Box::new(input.clone()));
    let open = |app: &TestApp| (input.borrow().is_open, app.shell.ui.keyboard.is_some());
    app.touch(BUTTON.center());
    assert_eq!(open(&app), (false, false));
    app.touch(FIELD.center());
    assert_eq!(open(&app), (true, false));

    input.borrow_mut().typed = Some(Typed {
        text: "王明明".into(),
        is_submitted: true,
    });
    app.wait(3);
    assert_eq!(form.borrow().0.text(), "王明");
    assert_eq!(form.borrow().1, [Edit::Changed, Edit::Submitted]);

    app.tap(&[Pad(PadButton::South)]);
    assert_eq!(open(&app), (false, true));
}
