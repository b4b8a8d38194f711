//! Turns that are played on a phone.

use super::*;
use crate::app::devices::PhoneButton;
use crate::app::phones::{Button, Panel};

const PHONES: [DeviceKind; 4] = [DeviceKind::Phone; 4];

impl Table {
    fn panel(&self, slot: Slot) -> Panel {
        self.view.panel(&self.frame(), slot)
    }

    fn tap_button(&mut self, button: &Button) {
        self.tap(Control::Phone(PhoneButton::named(&button.name)));
    }
}

#[test]
fn every_offer_is_a_button_on_the_movers_phone_and_leads_to_its_plan() {
    let mut most = 0;
    for tuning in every_kind() {
        for turn in turns(tuning, 1).into_iter().skip(1).step_by(5) {
            let mut table = Table::at(turn, &PHONES);
            let Some(slot) = table.view.open_turn().map(|turn| turn.slot) else {
                continue;
            };
            table.hands = slot;
            for other in Slot::up_to(table.controls.len()).filter(|&it| it != slot) {
                let Panel { main, side, .. } = table.panel(other);
                assert_eq!(main.len() + side.len(), 0);
            }
            if table.planner().step() == Step::Unit {
                table.tap_button(&table.panel(slot).main.pop().unwrap());
            }
            let buttons = table.panel(slot).main;
            let aims = Vec::from_iter(table.planner().offers().iter().map(|it| it.aim));
            assert_eq!(buttons.len(), aims.len());
            for (button, aim) in buttons.iter().zip(aims) {
                table.tap_button(button);
                let planner = table.planner();
                assert_eq!(planner.offer_of(planner.plan()).map(|it| it.aim), Some(aim));
                assert_eq!(planner.step(), Step::Confirm);
                table.tap_button(&table.panel(slot).side[0]);
            }
            most = most.max(buttons.len());
        }
    }
    // The page has room for so many.
    assert!((5..=16).contains(&most), "{most}");
}

#[test]
fn a_late_tap_on_go_does_not_play_the_next_turn() {
    let mut table = Table::new(party(2, Map::Woods), &PHONES);
    let mut last_go: [Option<Button>; 2] = [None, None];
    for _ in 0..4 {
        table.wait_for_a_turn();
        let slot = table.turn().slot;
        table.hands = slot;
        table.tap_button(table.panel(slot).side.last().unwrap());
        if let Some(late) = &last_go[slot.index()] {
            table.tap_button(late);
        }
        assert!(table.view.open_turn().is_some());
        let go = table.panel(slot).side.pop().unwrap();
        table.tap_button(&go);
        assert!(table.view.open_turn().is_none());
        last_go[slot.index()] = Some(go);
    }
}
