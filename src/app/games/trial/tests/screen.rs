//! What the screen shows.

use super::*;
use crate::app::gfx::Viewport;
use crate::app::text::{Language, Translator};
use crate::sim::trial::Cause;

const LANGUAGES: [Language; 2] = [Language::English, Language::Spanish];

#[test]
fn t22_a_card_is_explained_with_the_numbers_of_the_unit_that_plays_it() {
    let tuning = party(4, Map::Woods);
    let about = |unit, card| {
        let plan = Command {
            card,
            ..Command::in_place(unit, Deed::Wait)
        };
        let text = wording::about_card(&tuning, &Board::new(&tuning, Map::Woods), plan);
        Translator::new(Language::English).say(&text).unwrap()
    };
    assert!(about(Unit::Leader, Stance::Sprint).contains("2 paths"));
    assert!(about(Unit::Runner, Stance::Sprint).contains("3 paths"));
    assert!(about(Unit::Runner, Stance::Crouch).contains("dodge on 4+"));
    assert!(!about(Unit::Trapper, Stance::Crouch).contains("dodge"));
}

#[test]
fn t34_a_repair_fills_its_bar_and_reads_as_a_gain() {
    let figure = |event| fanfare::figure(event).unwrap().0;
    assert_eq!(figure(Event::Repaired(MILL, 5)), "+5");
    assert_eq!(figure(Event::Regained(MILL, 2, Cause::Ruin)), "−2");
    let tuning = Tuning::default();
    let mut board = Board::new(&tuning, Map::Woods);
    assert_eq!(playback::progress(&board, MILL), Some((0, 13)));
    board.apply(&tuning, Event::Repaired(MILL, 5));
    assert_eq!(playback::progress(&board, MILL), Some((5, 13)));
}

#[test]
fn t34_the_words_on_screen_are_gentle_in_both_languages() {
    let harsh = [
        "sacrific",
        "haemorrhage",
        "hemorragia",
        "cleaver",
        "hachuela",
        "madness",
        "locura",
        "horror",
        "damage",
        "daño",
        "explo",
        "blind",
        "ciega",
        "cegar",
        "cepo",
        "maleficio",
        "weapon",
        "golpe",
    ];
    let texts = [
        include_str!("../../../../../assets/text/en/trial.ftl"),
        include_str!("../../../../../assets/text/es/trial.ftl"),
        include_str!("../../../../../assets/text/en/games.ftl"),
        include_str!("../../../../../assets/text/es/games.ftl"),
    ];
    let lines = texts.into_iter().flat_map(str::lines).filter(|line| {
        ["trial-", "game-trial", " "]
            .iter()
            .any(|it| line.starts_with(it))
    });
    for line in lines {
        let (key, text) = line.split_once(" = ").unwrap_or((line, line));
        let words = text.split(' ').filter(|word| !word.starts_with('$'));
        for word in words.map(str::to_lowercase) {
            assert!(!harsh.iter().any(|it| word.contains(it)), "{key}: {word}");
        }
    }
}

#[test]
fn a_caption_is_never_left_under_the_next_speaker() {
    let mut table = Table::new(party(4, Map::Lake), &FAMILY);
    let (mut speaker, mut changes) = ((None, None), 0);
    let mut caption = None;
    while table.frame().confirmed.board().round() < 4 {
        if table.view.open_turn().is_some() {
            table.controls[0].queue(ControlEvent::Down(ENTER));
            table.controls[0].queue(ControlEvent::Up(ENTER));
        }
        table.step();
        let shown = &table.view.playback;
        if std::mem::replace(&mut speaker, (shown.mover, shown.actor)) != speaker {
            assert!(
                shown.caption.is_none() || shown.caption != caption,
                "{caption:?}"
            );
            changes += 1;
        }
        caption = shown.caption;
    }
    assert!(changes > 30);
}

#[test]
fn t30_the_screen_says_who_plays_and_who_is_next() {
    for tuning in &every_kind()[1..] {
        let mut table = Table::new(*tuning, &FAMILY);
        for _ in 0..8 {
            let (mover, next) = (table.view.playback.mover, table.view.playback.next);
            assert_eq!(mover, Some(table.turn().slot));
            table.play_by(ENTER);
            assert_eq!(next, Some(table.turn().slot));
        }
    }
}

#[test]
fn t30_each_slot_has_its_own_role_side_and_portrait() {
    let frame = Table::new(
        Tuning {
            teams: 1,
            ..party(4, Map::Woods)
        },
        &FAMILY,
    )
    .frame();
    let mut canvas = Canvas::dry(Language::English);
    let roles = Slot::ALL
        .map(|slot| canvas.say(&TrialView::card(&frame, slot, DeviceKind::Pad).role.unwrap()));
    assert_eq!(
        roles,
        [
            "Leader and Botanist",
            "Runner and Botanist",
            "Entity and Trapper",
            "Totem and Trapper"
        ]
    );
    let sides = Slot::ALL.map(|slot| canvas.say(&TrialView::side(&frame, slot).unwrap()));
    assert_eq!(sides, ["Survivors", "Survivors", "Spooks", "Spooks"]);
    assert_eq!(
        units_of(&frame.confirmed.board(), Slot::FOURTH),
        [Unit::Totem, Unit::Trapper]
    );
}

#[test]
fn each_slot_gets_its_own_sides_figures() {
    for tuning in every_kind() {
        let table = Table::at(turns(tuning, 2).pop().unwrap(), &FAMILY);
        let (frame, figures) = (table.frame(), table.view.figures(&table.frame()));
        assert!(
            figures
                .iter()
                .all(|figure| figure.values.len() == frame.players.len())
        );
        for (slot, value) in figures[0].values.by_slot() {
            let is_repaired = *value == frame.confirmed.tally().repaired.to_string();
            assert_eq!(is_repaired, tuning.side_of(slot) == Side::Survivors);
        }
    }
}

#[test]
fn nothing_touches_the_edge_and_a_sides_name_is_clear_of_its_score() {
    // The bar's halo and lip reach this far.
    let bar = layout::BAR.inset(-11.0);
    assert!(bar.bottom() <= HEIGHT - 8.0 && bar.x >= 8.0 && bar.right() <= WIDTH - 8.0);
    for (language, side) in LANGUAGES
        .into_iter()
        .flat_map(|it| Side::ALL.map(|side| (it, side)))
    {
        let [name, score] = layout::team_heading(side);
        let width = Canvas::dry(language).text_width(wording::name(side.name()), teams::SIDE_TYPE);
        assert!(name.x + width + 20.0 < score.x);
    }
}

#[test]
fn t23_the_clock_does_not_give_the_winning_turn_away() {
    let mut table = Table::new(Tuning::default(), &DESK);
    let clock = |table: &Table| teams::seconds_left(&table.frame(), &table.view.playback);
    while table.simulation.outcome().is_none() {
        assert_eq!(clock(&table), Some(20));
        while table.view.open_turn().is_some() {
            table.tap(ENTER);
        }
        assert_eq!(clock(&table), None);
        table.wait_for_a_turn();
    }
}

#[test]
fn after_a_seek_any_turn_draws_and_its_words_fit_in_both_languages() {
    let mut canvases = LANGUAGES.map(Canvas::dry);
    for simulation in every_kind().into_iter().flat_map(|tuning| turns(tuning, 5)) {
        let mut table = Table::at(simulation, &FAMILY);
        table.are_new = true;
        let unseen = TrialView::new(&table.frame().tuning);
        for press in [
            ENTER,
            Key(KeyCode::E),
            Key(KeyCode::E),
            ENTER,
            Key(KeyCode::Left),
        ] {
            for canvas in &mut canvases {
                canvas.begin(Viewport::default(), 0.0);
                unseen.draw(canvas, &table.frame());
                table.view.draw(canvas, &table.frame());
                assert_eq!(Vec::from_iter(canvas.take_faults()), []);
            }
            table.tap(press);
        }
    }
}

#[test]
fn a_damaged_state_is_still_planned_and_drawn() {
    let (mut canvas, sound) = (Canvas::dry(Language::English), Sound::new());
    let simulation = turns(party(2, Map::Lake), 1).swap_remove(7);
    let table = Table::at(simulation, &DESK);
    let mut planned = 0;
    for (byte, value) in (0..size_of::<State>()).flat_map(|byte| [0, 4, 255].map(|it| (byte, it))) {
        let mut frame = table.frame();
        bytemuck::bytes_of_mut(&mut frame.confirmed)[byte] = value;
        let mut view = TrialView::new(&frame.tuning);
        view.update(&frame, 0.1, &mut Effects::default(), &sound);
        if let Some(turn) = &mut view.turn {
            turn.choose(Pick::Suggestion);
            planned += 1;
        }
        for shows_details in [false, true] {
            view.shows_details = shows_details;
            canvas.begin(Viewport::default(), 0.0);
            view.draw(&mut canvas, &frame);
        }
        assert!(view.figures(&frame).iter().all(|it| it.values.len() == 2));
    }
    assert!(planned > size_of::<State>());
}
