//! The lobby's screens with no server behind them.

use super::*;
use crate::app::screens::title::Title;
use crate::app::test_app::TestApp;
use crate::app::text::Language;
use crate::net::lobby::{Account, Challenge, ChallengeState, UserId};

const ENTER: Control = Key(KeyCode::Enter);

/// An empty matchmaking, perhaps under the form for a password, and what was asked for in it.
#[derive(Default)]
struct Posed {
    matchmaking: Matchmaking,
    challenge: Option<Challenge>,
    form: Option<PasswordForm>,
    asked: Vec<Action>,
}

impl Screen for Posed {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        ui.page("");
        let sights = LobbyView {
            me: UserId(0),
            connected: &[],
            disconnected: &[],
            chat: &[],
            incoming: self.challenge.as_ref(),
            outgoing: None,
            is_searching: false,
            is_reachable: true,
        };
        self.asked.extend(self.matchmaking.frame(ui, &sights));
        if let Some(Answer::Send(action)) = self.form.as_mut().and_then(|it| it.frame(ui, false)) {
            self.asked.push(action);
        }
        Go::Stay
    }
}

fn challenge() -> Option<Challenge> {
    let account = |id| Account {
        id: UserId(id),
        name: "Pom".into(),
    };
    Some(Challenge {
        id: 5,
        from: account(1),
        to: account(0),
        game: "trial".into(),
        state: ChallengeState::Open,
    })
}

#[test]
fn a_challenge_leaves_typing_alone_and_waits_for_an_answer() {
    let (mut app, posed) = TestApp::watching(Posed::default());
    app.write("who is ");
    posed.borrow_mut().challenge = challenge();
    app.write("up for a game of it");
    app.tap(&[ENTER]);
    let said = Action::Say("who is up for a game of it".into());
    assert!(posed.borrow().asked == [said.clone()] && posed.borrow().matchmaking.awaits_answer());

    // Both in one slow frame, so that Enter is next in line while the field is still drawn focused.
    app.devices().tap(Key(KeyCode::Down));
    app.tap(&[ENTER]);
    app.wait(4);
    app.write("ok");
    assert!(posed.borrow().asked == [said, Action::Accept(5)]);
    assert_eq!(posed.borrow().matchmaking.chat.draft(), "ok");

    assert!(!posed.borrow().matchmaking.awaits_answer());
    posed.borrow_mut().matchmaking.give_back(&Action::Accept(5));
    app.wait(1);
    assert!(posed.borrow().matchmaking.awaits_answer());
}

#[test]
fn a_press_that_was_meant_for_quick_match_does_not_answer_a_challenge() {
    let (mut app, posed) = TestApp::watching(Posed::default());
    app.tap(&[Key(KeyCode::Tab); 3]);
    posed.borrow_mut().challenge = challenge();
    app.tap(&[ENTER]);
    app.click(vec2(485.0, 660.0));
    assert!(posed.borrow().asked.is_empty());
    app.tap(&[
        Key(KeyCode::Tab),
        Key(KeyCode::Tab),
        Key(KeyCode::Tab),
        ENTER,
    ]);
    assert!(posed.borrow().asked == [Action::Decline(5)]);
}

#[test]
fn typing_does_not_press_the_buttons_of_a_screen_that_comes_unasked() {
    let mut app = TestApp::new(Posed::default());
    app.write("any");
    app.open(Title::default());
    assert_eq!(app.write("one up for a game"), "title");
    app.wait(10);
    assert_eq!(app.tap(&[Key(KeyCode::Space)]), "seats");
}

#[test]
fn a_new_password_is_sent_once_it_has_been_typed_twice_alike() {
    for &language in Language::ALL {
        let (mut app, posed) = TestApp::watching(Posed::default());
        app.shell.app.settings.language = Some(language);
        posed.borrow_mut().form = Some(PasswordForm::new(true));
        app.wait(2);
        for text in ["lanterns", "fireworks", "firework"] {
            app.write(text);
            app.tap(&[ENTER]);
        }
        assert!(posed.borrow().asked.is_empty());
        app.write("s");
        app.tap(&[ENTER]);
        let (old, new) = ("lanterns".into(), "fireworks".into());
        assert!(posed.borrow().asked == [Action::ChangePassword { old, new }]);
        assert_eq!(app.shell.ui.canvas.take_faults(), [].into());
    }
}
