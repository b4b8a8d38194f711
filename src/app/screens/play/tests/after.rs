//! Results, rematches and cups.

use super::*;

#[test]
fn t31_each_person_is_new_to_a_game_until_they_have_finished_a_match_of_it() {
    let (mut app, play) = party_of(
        &[GameId::Trial],
        &[Device::Keys, Device::Mouse, BOT],
        Some(60),
    );
    let newcomers = |play: &Watched| {
        let play = play.borrow();
        let players = play.presenter.view().unwrap().players().iter();
        Vec::from_iter(players.map(|player| player.is_newcomer))
    };
    assert_eq!(app.tap(&[ENTER, ENTER]), "match");
    assert_eq!(newcomers(&play), [true, true, false]);
    assert_eq!(app.wait(50), "results");
    assert_eq!(app.tap(&[ENTER, ENTER]), "match");
    assert_eq!(newcomers(&play), [false; 3]);

    // After a restart, only the settings are left.
    let settings = app.shell.app.settings.clone();
    for (game, expected) in [
        (GameId::Trial, [false, true]),
        (GameId::GhostYard, [true; 2]),
    ] {
        let (mut app, play) = party_of(&[game], &DESK, None);
        app.shell.app.settings = settings.clone();
        assert_eq!(app.tap(&[ENTER, ENTER]), "match");
        assert_eq!(newcomers(&play), expected);
    }
}

#[test]
fn everyone_returns_to_the_party_and_a_rematch_needs_no_card() {
    let (mut app, _) = party_of(
        &[GameId::GhostYard],
        &[Device::Keys, BOT, BOT, BOT],
        Some(6),
    );
    app.tap(&[ENTER, ENTER]);
    assert_eq!(app.wait(40), "results");
    assert_eq!(app.tap(&[ENTER]), "seats");
    assert_eq!(app.tap(&[ENTER]), "match");
    assert_eq!(app.started(), [GameId::GhostYard; 2]);
}

#[test]
fn swapping_roles_shows_the_controls_again() {
    let (mut app, play) = party_of(&[GameId::Trial], &[Device::Keys, BOT], Some(6));
    let survivors = || {
        play.borrow()
            .party()
            .unwrap()
            .setup()
            .unwrap()
            .get("survivors")
    };
    app.tap(&[ENTER, ENTER]);
    assert_eq!((app.wait(40), survivors()), ("results", Some(0)));
    assert_eq!(app.tap(&[Key(KeyCode::Right), ENTER]), "controls");
    assert_eq!((app.tap(&[ENTER]), survivors()), ("match", Some(1)));
}

#[test]
fn t30_swapping_among_four_changes_the_sides_and_leaves_two_their_format() {
    let (mut app, play) = party_of(&[GameId::Trial], &[Device::Keys, BOT, BOT, BOT], Some(6));
    let party = || play.borrow().party().unwrap().clone();
    let sides = || Slot::ALL.map(|slot| games::side(&party().setup().unwrap(), slot));
    let before = sides();
    app.tap(&[ENTER, ENTER]);
    assert_eq!(app.wait(40), "results");
    assert_eq!(app.tap(&[Key(KeyCode::Right), ENTER]), "controls");
    assert_ne!(sides(), before);
    let listed = party().playlist.setups()[0].clone();
    assert_eq!((listed.players(), listed.get("format")), (2, Some(0)));
}

#[test]
fn a_cup_plays_each_game_and_then_offers_another() {
    let (mut app, _) = party_of(
        GameId::ALL,
        &[Device::Keys, Device::Bot(Level::Easy)],
        Some(6),
    );
    for _ in GameId::ALL {
        assert_eq!(app.wait(2), "seats");
        assert_eq!(app.tap(&[ENTER]), "controls");
        app.tap(&[ENTER]);
        assert_eq!(app.wait(40), "results");
        app.tap(&[ENTER]);
        assert_eq!(app.wait(15), "standings");
        app.tap(&[ENTER]);
    }
    assert_eq!(app.tap(&[ENTER, ENTER]), "match");
    assert_eq!(app.started(), [GameId::ALL, &GameId::ALL[..1]].concat());
}
