//! What a phone does, and what it alone shows.

use super::*;
use crate::app::games::AnyView;
use crate::app::games::any_view::TypedView;
use crate::session::Scene;

#[test]
fn in_a_duel_one_tap_on_a_phone_aims_and_swings() {
    for hole in Hole::ALL {
        let mut desk = Desk::new(POM, &[]);
        desk.tap(on_phone(hole));
        assert_eq!(desk.struck(), Some(hole));
    }
}

#[test]
fn m16_traps_show_on_their_moles_phone_though_the_screen_is_shared() {
    let mut simulation = Desk::new(PIN, &[]).simulation;
    let mut bots =
        [POM, PIN].map(|it| crate::bots::Bot::for_slot(GameId::MoleHole, Level::Normal, it, 1));
    let traps = |simulation: &Simulation| {
        let state = simulation.state::<MoleHole>().unwrap();
        state
            .moles()
            .map(|mole| (mole, state.traps(mole)))
            .next()
            .unwrap()
    };
    for seed in 2.. {
        if traps(&simulation).1.iter().count() > 0 {
            break;
        }
        if simulation.outcome().is_some() {
            simulation = Setup::new(GameId::MoleHole, seed).start();
        }
        let inputs = bots
            .each_mut()
            .map(|bot| bot.input(&simulation, &simulation));
        simulation.step(inputs);
    }
    let (mole, traps) = traps(&simulation);
    let shared = TypedView::<MoleHole>::new(&simulation, Viewer::Public);
    let trap = crate::app::phones::Art::new(layout::power_art(Power::Trap));
    for slot in [POM, PIN] {
        let holes = shared.panel(slot, Scene::still(&simulation)).main;
        for hole in Hole::ALL {
            let button = holes
                .iter()
                .find(|it| it.name == steering::HOLES[hole.index()]);
            let shows_trap = button.unwrap().badge.as_ref() == Some(&trap);
            assert_eq!(shows_trap, slot == mole && traps.contains(hole));
        }
    }
}

#[test]
fn a_hit_buzzes_the_mole_and_the_gavel() {
    let mut desk = Desk::new(POM, &[]);
    let hole = Hole::ALL[4];
    desk.rivals[PIN.index()].hole = Some(hole);
    let buzzes = |desk: &Desk| [POM, PIN].map(|slot| desk.view.panel(&desk.frame(), slot).buzz);
    let before = buzzes(&desk);
    desk.tap(on_phone(hole));
    desk.play(20);
    assert_eq!(buzzes(&desk), before.map(|count| count + 1));
}
