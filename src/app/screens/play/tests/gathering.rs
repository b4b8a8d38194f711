//! Joining, choosing and getting ready.

use super::*;

#[test]
fn a_new_device_joins_with_its_button_only_once_and_a_bot_makes_room() {
    let (mut app, play) = party_of(&[GameId::MoleHole], &[Device::Mouse, BOT], None);
    app.click(vec2(5.0, 700.0));
    app.tap(&[DOWN]);
    assert_eq!(devices(&play), [Device::Mouse, BOT]);
    assert_eq!(press(&mut app, 1, PadButton::South), "seats");
    assert_eq!(devices(&play), [Device::Mouse, Device::Pad]);
    assert_eq!(press(&mut app, 1, PadButton::South), "controls");
    assert_eq!(devices(&play), [Device::Mouse, Device::Pad]);
}

#[test]
fn the_right_button_joins_and_leaves_the_keyboard_to_someone_who_came_by_mouse() {
    let (mut app, play) = party_of(&[GameId::MoleHole], &[Device::Mouse, BOT], None);
    assert_eq!(app.tap(&[Mouse(MouseButton::Right)]), "seats");
    assert_eq!(devices(&play), [Device::Keys, Device::Mouse]);
    let waits = |play: &Watched| {
        play.borrow()
            .party()
            .unwrap()
            .setup()
            .unwrap()
            .get("half_time_waits")
    };
    assert_eq!(waits(&play), Some(1));
}

#[test]
fn four_join_and_the_match_waits_until_each_is_ready() {
    let (mut app, play) = party_of(&[GameId::GhostYard], &[Device::Mouse, BOT], None);
    app.tap(&[Key(KeyCode::Space)]);
    press(&mut app, 0, PadButton::Start);
    press(&mut app, 1, PadButton::Start);
    assert_eq!(
        devices(&play),
        [Device::Mouse, Device::Keys, Device::Pad, Device::Pad]
    );
    assert_eq!(app.tap(&[ENTER]), "controls");
    assert_eq!(press(&mut app, 0, PadButton::Start), "controls");
    assert_eq!(press(&mut app, 1, PadButton::Start), "controls");
    assert_eq!(app.tap(&[ENTER]), "match");

    let inputs = || {
        play.borrow()
            .session
            .scene()
            .unwrap()
            .predicted
            .slot_inputs()
    };
    let at_rest = inputs();
    app.devices().pad_stick(PadId(1), Vec2::X);
    app.wait(2);
    let moved: Vec<_> = inputs()
        .iter()
        .zip(at_rest.iter())
        .map(|(now, before)| now != before)
        .collect();
    assert_eq!(moved, [false, false, false, true]);
}

#[test]
fn three_or_four_can_start_any_game_and_the_cup() {
    let singles = GameId::ALL.chunks(1);
    for (games, bots) in singles
        .chain([GameId::ALL])
        .flat_map(|it| [(it, 1), (it, 2)])
    {
        let (mut app, play) = party_of(games, &[Device::Touch, BOT], None);
        for bot in 0..bots {
            app.touch(vec2(800.0 + 300.0 * bot as f32, 308.0));
        }
        assert_eq!([app.touch(GO), app.touch(GO)], ["controls", "match"]);
        let players = play.borrow().session.scene().unwrap().predicted.players();
        assert_eq!((app.started(), players), (vec![games[0]], 2 + bots));
    }
}

#[test]
fn only_the_options_of_the_format_and_the_number_of_players_are_offered() {
    let offered = |setup: &Setup, players| {
        let options = crate::app::screens::options::of(setup, players).into_iter();
        Vec::from_iter(options.map(|option| option.field))
    };
    for &game in GameId::ALL {
        let (for_two, usual) = (
            Setup::new(game, 0),
            App::default().settings.setup(game).clone(),
        );
        for (setup, players, expected) in [
            (&for_two, 2, [true, false, false, false]),
            (&usual, 2, [true, true, true, false]),
            (&for_two, 3, [false, true, true, false]),
            (&usual, 4, [false, true, true, game == GameId::Trial]),
        ] {
            let fields = offered(setup, players);
            let has = ["format", "length", "board", "teams"].map(|it| fields.contains(&it));
            assert_eq!(has, expected, "{game} for {players}: {fields:?}");
        }
    }
}

#[test]
fn p4_a_board_that_is_chosen_on_the_page_is_played_and_kept() {
    for &game in GameId::ALL {
        let (mut app, play) = usual_party(game, &[Device::Keys, BOT, BOT]);
        let setup = || play.borrow().party().unwrap().setup().unwrap();
        let options = crate::app::screens::options::of(&setup(), 3);
        let row = options.iter().position(|it| it.field == "board").unwrap();
        let before = setup().get("board");
        app.click(vec2(500.0, 475.0 + 50.0 * row as f32));
        assert_ne!(setup().get("board"), before, "{game}");
        assert_eq!(
            app.shell.app.settings.setup(game).get("board"),
            setup().get("board")
        );
    }
}

#[test]
fn a_toast_leaves_the_tiles_and_the_practice_in_view() {
    let (mut app, _) = party_of(&[GameId::MoleHole], &DESK, None);
    for screen in ["seats", "controls"] {
        assert_eq!(app.wait(1), screen);
        assert!(
            app.shell
                .app
                .toast_place
                .room(&app.shell.ui.canvas)
                .bottom()
                < 92.0
        );
        app.tap(&[ENTER]);
    }
}

#[test]
fn a_pad_alone_changes_the_game_and_adds_a_bot() {
    use PadButton::{Down, Right, South, Up};
    let (mut app, play) = party_of(&[GameId::MoleHole], &[Device::Pad, BOT], None);
    app.devices().pad_plugged(PadId(0), true);
    app.tap(&[Up, Up, Up, Up, Right].map(Pad));
    assert_eq!(play.borrow().party().unwrap().game(), GameId::GhostYard);
    app.tap(&[Up, Right, Down, South].map(Pad));
    assert_eq!(devices(&play), [Device::Pad, BOT, BOT]);
}

#[test]
fn a_player_gets_a_name_and_a_helping_hand() {
    let (mut app, play) = party_of(&[GameId::GhostYard], &[Device::Keys, BOT], None);
    app.tap(&[TAB, TAB, ENTER]);
    app.write("Pam 2");
    app.tap(&[DOWN, DOWN, Key(KeyCode::Left)]);
    app.tap(&[ESCAPE]);
    assert_eq!(
        (people(&play)[0].name.as_str(), people(&play).len()),
        ("Pam 2", 2)
    );
    assert_eq!(
        play.borrow()
            .party()
            .unwrap()
            .setup()
            .unwrap()
            .help(Slot::FIRST),
        Help::High
    );
}

#[test]
fn seats_and_bots_are_kept_for_the_next_party() {
    let hard = Device::Bot(Level::Hard);
    let after = |last: &[Device]| {
        let (mut app, _) = party_of(&[GameId::MoleHole], last, None);
        assert_eq!(app.tap(&[ESCAPE]), "title");
        assert_eq!(app.tap(&[DOWN, ENTER, ENTER]), "seats");
        let (people, seating) = app.shell.app.last_sofa.clone().unwrap();
        let device = |(slot, person): (_, Person)| {
            seating
                .holding_at(slot)
                .map_or(person.device, |it| it.device())
        };
        Slot::ALL
            .into_iter()
            .zip(people)
            .map(device)
            .collect::<Vec<_>>()
    };
    assert_eq!(after(&DESK), DESK);
    assert_eq!(after(&[hard, Device::Mouse]), [hard, Device::Keys]);
    assert_eq!(after(&[hard, hard]), [Device::Keys, BOT]);
}

#[test]
fn the_menus_offer_the_party_format_and_the_command_line_does_not() {
    let settings = App::default().settings;
    for &game in GameId::ALL {
        let mut party = Setup::new(game, 0);
        party.choose("format", "party").unwrap();
        assert_eq!(*settings.setup(game), party);
        assert_eq!(settings.command_setup(game), Setup::new(game, 0));
    }
}

#[test]
fn a_double_click_on_play_does_not_also_press_ready() {
    // Both halves within one slow frame, and then frames apart.
    for frames_between in [0, 3] {
        let (mut app, _) = party_of(&[GameId::MoleHole], &[Device::Mouse, BOT], None);
        assert_eq!(app.double_click(GO, frames_between), "controls");
        assert_eq!(app.click(GO), "match");
    }
}

#[test]
fn a_pad_alone_gets_from_the_title_into_a_match() {
    use PadButton::{Down, South, Start};
    let mut app = TestApp::new(Title::default());
    app.tap(&[Pad(Down)]);
    let screens = [South, South, South, Start].map(|button| app.tap(&[Pad(button)]));
    assert_eq!(screens, ["fairground", "seats", "controls", "match"]);
}

#[test]
fn a_pad_that_is_plugged_in_at_the_card_can_start_the_match() {
    let (mut app, _) = party_of(&[GameId::MoleHole], &[Device::Keys, Device::Pad], None);
    assert_eq!(app.tap(&[ENTER, ENTER]), "controls");
    app.devices().pad_plugged(PadId(0), true);
    assert_eq!(app.tap(&[ENTER]), "controls");
    assert_eq!(app.tap(&[Pad(PadButton::Start)]), "match");
}
