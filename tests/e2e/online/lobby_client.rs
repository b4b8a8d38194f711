//! The game's lobby client against the real server, over loopback.

use std::process::Command;
use std::time::{Duration, Instant};

use verbena::internals::net::{
    Action, ChallengeState, ErrorKind, Event, Lobby, LobbyError, Pairing, Server, Trust, Visit,
};
use verbena::internals::now;

use crate::lab::{PATIENCE, Program, SIGNALING};

struct Fair {
    program: Program,
    server: Server,
    _data: tempfile::TempDir,
}

impl Fair {
    fn open() -> Self {
        let data = tempfile::tempdir().unwrap();
        let mut command = Command::new(&*SIGNALING);
        command
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(data.path());
        let mut program = Program::start(command);
        let server = program.line().rsplit(' ').next().unwrap().parse().unwrap();
        Self {
            program,
            server,
            _data: data,
        }
    }

    fn stranger(&self) -> Client {
        Client(Lobby::new(&self.server, &Trust::default()))
    }

    fn member(&self, name: &str) -> Client {
        let mut client = self.stranger();
        client.0.ask(Action::Register {
            name: name.into(),
            password: "lanterns".into(),
        });
        assert!(matches!(client.event(), Event::Entered));
        client
    }
}

struct Client(Lobby);

impl Client {
    #[track_caller]
    fn wait<T>(&mut self, mut found: impl FnMut(&mut Lobby, Option<Event>) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            let event = self.0.poll(now());
            if let Some(found) = found(&mut self.0, event) {
                return found;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("it never happened");
    }

    #[track_caller]
    fn event(&mut self) -> Event {
        self.wait(|_, event| event)
    }

    #[track_caller]
    fn sees<T>(&mut self, found: impl Fn(&Visit) -> Option<T>) -> T {
        self.wait(|lobby, _| found(lobby.visit()?))
    }

    #[track_caller]
    fn sees_chat(&mut self, lines: &[&str]) {
        self.sees(|visit| {
            visit
                .chat()
                .iter()
                .map(|message| &message.text)
                .eq(lines)
                .then_some(())
        });
    }

    #[track_caller]
    fn does(&mut self, action: Action) {
        self.0.ask(action);
        self.wait(|lobby, event| match event {
            Some(Event::Failed(_, error)) => panic!("{error}"),
            _ => (!lobby.is_working()).then_some(()),
        });
    }

    #[track_caller]
    fn is_refused(&mut self, action: Action) -> Option<ErrorKind> {
        self.0.ask(action.clone());
        match self.event() {
            Event::Failed(given_back, LobbyError { kind, .. }) if given_back == action => kind,
            _ => panic!("it wasn't refused"),
        }
    }

    #[track_caller]
    fn pairing(&mut self) -> Pairing {
        match self.event() {
            Event::Paired(pairing) => pairing,
            _ => panic!("no pairing came"),
        }
    }
}

fn log_in(name: &str, password: &str) -> Action {
    Action::LogIn {
        name: name.into(),
        password: password.into(),
    }
}

#[test]
fn an_account_is_made_left_entered_and_deleted() {
    let fair = Fair::open();
    let (pin, mut again) = (fair.member("Pin"), fair.stranger());
    assert_eq!(
        again.is_refused(Action::Say("hi".into())),
        Some(ErrorKind::Unauthorized)
    );
    assert_eq!(
        again.is_refused(log_in("pin", "candles")),
        Some(ErrorKind::WrongCredentials)
    );
    assert_eq!(
        again.is_refused(log_in("pin", "lanterns")),
        Some(ErrorKind::AlreadyConnected)
    );

    let mut pom = fair.member("Pom");
    pom.sees(|visit| (visit.connected().len() == 2).then_some(()));
    drop(pin);
    assert_eq!(
        pom.sees(|visit| Some(visit.disconnected().first()?.name.clone())),
        "Pin"
    );

    again.does(log_in("pin", "lanterns"));
    again.0.ask(Action::DeleteAccount);
    assert!(matches!(again.event(), Event::Left(None)));
    assert_eq!(
        again.is_refused(log_in("pin", "lanterns")),
        Some(ErrorKind::WrongCredentials)
    );
}

#[test]
fn a_login_is_resumed_until_its_password_is_changed() {
    let fair = Fair::open();
    let login = fair.member("Pin").sees(|visit| Some(visit.login().clone()));
    let mut pin = fair.stranger();
    pin.does(Action::Resume(login.clone()));
    let change = |old: &str| Action::ChangePassword {
        old: old.into(),
        new: "fireworks".into(),
    };
    assert_eq!(
        pin.is_refused(change("candles")),
        Some(ErrorKind::WrongCredentials)
    );
    pin.0.ask(change("lanterns"));
    assert!(matches!(pin.event(), Event::PasswordChanged));
    pin.does(Action::Say("still here".into()));
    pin.sees_chat(&["still here"]);
    assert_eq!(
        fair.stranger().is_refused(Action::Resume(login)),
        Some(ErrorKind::Unauthorized)
    );
    pin.does(Action::LogOut);
    pin.does(log_in("pin", "fireworks"));
}

#[test]
fn chat_comes_in_order_as_plain_text_and_can_be_muted() {
    let fair = Fair::open();
    let (mut pin, mut pom) = (fair.member("Pin"), fair.member("Pom"));
    pin.0.ask(Action::Say("¡hola!".into()));
    pin.does(Action::Say("one\nPom: two".into()));
    pom.does(Action::Say("adiós".into()));
    let all = ["¡hola!", "one Pom: two", "adiós"];
    pom.sees_chat(&all);

    let pin_id = pin.sees(|visit| Some(visit.me().id));
    pom.does(Action::Mute(pin_id, true));
    pom.sees_chat(&["adiós"]);
    pom.does(Action::Mute(pin_id, false));
    pom.sees_chat(&all);
    assert_eq!(
        pom.is_refused(Action::Say("x".repeat(501))),
        Some(ErrorKind::BadText)
    );
}

#[test]
fn a_challenge_and_a_quick_match_each_pair_once() {
    let fair = Fair::open();
    let (mut pin, mut pom) = (fair.member("Pin"), fair.member("Pom"));
    let challenge = Action::Challenge(pom.sees(|visit| Some(visit.me().id)), "trial".into());
    pin.does(challenge.clone());
    let first = pom.sees(|visit| Some(visit.incoming().first()?.id));
    pom.does(Action::Decline(first));
    pin.sees(|visit| (visit.outgoing()?.state == ChallengeState::Declined).then_some(()));

    pin.does(challenge);
    let second = pom.sees(|visit| Some(visit.incoming().first()?.id).filter(|&id| id != first));
    pom.0.ask(Action::Accept(second));
    let (guest, host) = (pom.pairing(), pin.pairing());
    assert!(guest.code == host.code && guest.host != host.host && host.game == "trial");

    for client in [&mut pin, &mut pom] {
        client.does(Action::SetBusy(false));
    }
    pin.does(Action::QuickMatch(vec!["molehole".into()]));
    pin.sees(|visit| visit.is_searching().then_some(()));
    pom.0
        .ask(Action::QuickMatch(vec!["trial".into(), "molehole".into()]));
    let (guest, quick) = (pom.pairing(), pin.pairing());
    assert!(guest.code == quick.code && quick.code != host.code && quick.game == "molehole");
}

#[test]
fn a_server_that_dies_is_out_of_reach_and_the_login_stays_until_it_is_given_up() {
    let fair = Fair::open();
    let mut pin = fair.member("Pin");
    fair.program.signal("KILL");
    pin.sees(|visit| (!visit.is_reachable()).then_some(()));
    assert_eq!(pin.is_refused(Action::Say("anyone?".into())), None);

    pin.0.ask(Action::LogOut);
    assert!(matches!(pin.event(), Event::Left(None)) && pin.0.visit().is_none());
}
