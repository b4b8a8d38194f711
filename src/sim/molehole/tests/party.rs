//! A party's rounds, treats and holes.

use std::collections::BTreeSet;

use super::Event::*;
use super::Treat::{Large, Medium, Small};
use super::*;
use crate::sim::{GameId, Setup};

/// Who had the gavel in each round of an idle match, and how many frames the match took.
fn course(tuning: Tuning, seed: u64) -> (Vec<Slot>, i32) {
    let (mut scene, mut poms) = (Scene::before_countdown(tuning, seed), Vec::new());
    for frame in 1.. {
        let events = scene.press(&[]);
        if events.contains(&RoundStarted) {
            poms.push(scene.state.pom());
        } else if events.contains(&MatchEnded) {
            return (poms, frame);
        }
    }
    unreachable!()
}

#[test]
fn m30_the_gavel_goes_round_once_or_twice_for_two_and_no_break_waits() {
    for (players, rounds) in [(2, 4), (3, 3), (4, 4)] {
        let tuning = Tuning {
            half_time_waits: 1,
            ..party(players)
        };
        let (poms, frames) = course(tuning, 1);
        let in_turn = (0..rounds).map(|round| (poms[0].index() + round) % players as usize);
        assert_eq!(poms, Vec::from_iter(in_turn.map(|index| Slot::ALL[index])));
        assert_eq!(frames, rounds as i32 * (240 + 2400 + 90) - 90);
    }
}

#[test]
fn m30_a_holes_key_aims_and_swings_from_anywhere_and_outranks_the_pointer() {
    for (from, to) in [(1, 9), (7, 3), (5, 5), (6, 4)] {
        let mut scene = Scene::party(quiet_party(3));
        scene.rest_mallet_at(hole(from).centre());
        scene.pin(key(to));
        let pointer = Some(hole(from).centre());
        assert_eq!(scene.pom(Controls { pointer, ..key(to) }), [Swung]);
        for _ in 0..6 {
            scene.pom(Controls { pointer, ..REST });
        }
        assert_eq!(scene.scores(), [3, 0], "{from} to {to}");
        scene.pom(Controls { pointer, ..REST });
        assert_eq!(Some(scene.state.mallet.target), pointer);
    }
    assert_eq!(Scene::quiet().pom(key(9)), [], "not in a duel");
}

#[test]
fn m30_a_key_or_a_click_late_in_the_recovery_is_kept() {
    for press in [key(5), CLICK] {
        let mut scene = Scene::party(quiet_party(2));
        scene.strike(5);
        scene.wait(37);
        scene.pom(press);
        assert_eq!(scene.wait(1), []);
        assert_eq!(scene.clone().wait(60), []);
        scene.pom(press);
        assert_eq!(scene.wait(12), [(10, Swung)]);
    }
}

#[test]
fn m31_a_mole_who_stays_up_eats_and_a_bigger_treat_takes_longer() {
    for (treat, frames, points) in [(Small, 32, 1), (Medium, 39, 2), (Large, 50, 4)] {
        let mut scene = Scene::party(quiet_party(4));
        scene.lay(7, treat);
        scene.press(&[(FOURTH, key(7))]);
        assert_eq!(
            (scene.state.eating(FOURTH), scene.lying(7)),
            (Some(treat), None)
        );
        let expected = [
            ate(FOURTH, 7, treat, points),
            scored(FOURTH, points),
            Sank(FOURTH, hole(7)),
        ];
        assert_eq!(scene.wait(100), expected.map(|event| (frames, event)));
        let record = scene.state.record(FOURTH);
        assert_eq!((record.treats, record.pin_points), (1, points));
    }
}

#[test]
fn m31_an_empty_hole_gives_nothing_however_often() {
    let mut scene = Scene::party(quiet_party(2));
    for _ in 0..4 {
        scene.pin(key(1));
        assert_eq!(scene.wait(40), [(32, Sank(PIN, hole(1)))]);
    }
}

#[test]
fn m31_a_hit_scores_for_the_gavel_dazes_the_mole_and_leaves_the_treat() {
    let mut scene = Scene::party(quiet_party(3));
    scene.lay(1, Large);
    scene.pin(key(1));
    assert_eq!(scene.strike(1), blow(1, Verdict::Hit, &[scored(POM, 3)]));
    assert_eq!(
        (scene.state.pin(PIN).daze_frames, scene.lying(1)),
        (45, Some(Large))
    );
    assert_eq!(scene.state.record(PIN).times_hit, 1);
    assert_eq!(scene.state.record(POM).pom_points, 3);
    scene.press(&[(THIRD, key(1))]);
    assert_eq!(scene.wait(50)[0], (50, ate(THIRD, 1, Large, 4)));
}

#[test]
fn m31_a_miss_costs_time_and_no_points() {
    let mut scene = Scene::party(quiet_party(2));
    scene.pin(key(1));
    scene.strike(1);
    assert_eq!(scene.state.mallet.recovery_frames, 28);
    assert_eq!(scene.strike(2), blow(2, Verdict::Miss, &[]));
    assert_eq!(
        (
            scene.state.mallet.recovery_frames,
            scene.state.recovery_total()
        ),
        (50, 50)
    );
}

#[test]
fn m31_a_treat_is_announced_lands_and_goes_if_nobody_eats_it() {
    let mut scene = Scene::playing(quiet_party(2), 1);
    let [TreatComing(place)] = scene.press(&[])[..] else {
        panic!("no treat");
    };
    let treat = scene.state.spot(place).coming().unwrap();
    let own = [TreatLanded(place, treat), TreatVanished(place)];
    let mut timeline = scene.wait(360);
    timeline.retain(|(_, event)| own.contains(event));
    assert_eq!(timeline, [(60, own[0]), (360, own[1])]);
}

#[test]
fn m31_a_mole_who_comes_early_starts_to_eat_when_the_treat_lands() {
    for (coming_frames, expected) in [
        (21, (20 + 39, ate(PIN, 3, Medium, 2))),
        (34, (32, Sank(PIN, hole(3)))),
    ] {
        let mut scene = Scene::party(quiet_party(2));
        scene.lay(3, Medium);
        scene.state.spot_mut(hole(3)).coming_frames = coming_frames;
        scene.pin(key(3));
        let mut timeline = scene.wait(100);
        timeline.retain(|(_, event)| !matches!(event, TreatLanded(..)));
        assert_eq!(timeline[0], expected);
    }
}

#[test]
fn m32_a_hole_holds_one_mole_until_the_frame_in_which_he_leaves() {
    for (holder, rival) in [(PIN, FOURTH), (FOURTH, PIN)] {
        let mut scene = Scene::party(quiet_party(4));
        scene.press(&[(holder, key(8))]);
        assert_eq!(scene.press(&[(rival, key(8))]), [Barred(rival, hole(8))]);
        assert_eq!(scene.wait(30), []);
        let expected = [Sank(holder, hole(8)), Popped(rival, hole(8))];
        assert_eq!(scene.press(&[(rival, key(8))]), expected);
    }
}

#[test]
fn m32_moles_who_come_up_together_bump_heads_and_none_gets_the_treat_or_the_box() {
    for moles in [&[PIN, FOURTH][..], &[PIN, THIRD, FOURTH]] {
        let mut scene = Scene::party(quiet_party(4));
        scene.lay(8, Large);
        scene.put_box(8);
        let events = scene.press(&Vec::from_iter(moles.iter().map(|&mole| (mole, key(8)))));
        assert_eq!(
            events,
            Vec::from_iter(moles.iter().map(|&mole| Bumped(mole, hole(8))))
        );
        assert_eq!(
            (scene.state.mole_in(hole(8)), scene.lying(8)),
            (None, Some(Large))
        );
        assert!(
            moles
                .iter()
                .all(|&mole| scene.state.pin(mole).held_frames() == 30)
        );
    }
}

#[test]
fn m33_the_last_eight_seconds_have_more_treats() {
    for (players, usual) in [(2, 3), (3, 5), (4, 6)] {
        let (mut scene, mut most) = (Scene::playing(quiet_party(players), 1), [0; 2]);
        for frames_left in (2..=2400).rev() {
            assert_eq!(scene.press(&[]).contains(&Frenzy), frames_left == 480);
            let treats = Hole::ALL.map(|hole| scene.state.spot(hole).treat());
            let most = &mut most[usize::from(scene.state.is_frenzy())];
            *most = treats.iter().flatten().count().max(*most);
        }
        assert_eq!(most, [usual, usual + 2]);
        assert!(scene.press(&[]).contains(&HalfTime) && !scene.state.is_frenzy());
    }
}

#[test]
fn m33_treats_and_hits_then_count_double_even_after_extra_time() {
    let mut scene = Scene::party(quiet_party(3));
    scene.state.clock_frames = 480;
    scene.wait(1);
    scene.activate(Role::Pom, Power::ExtraTime);
    scene.lay(1, Medium);
    scene.press(&[(PIN, key(2)), (THIRD, key(1))]);
    scene.strike(2);
    scene.wait(40);
    assert_eq!(MoleHole::scores(&scene.state), [6, 0, 4]);
}

#[test]
fn m6_in_a_party_each_mole_comes_up_in_a_hole_of_his_own_after_three_seconds() {
    let mut timeline = Scene::party(party(4)).wait(180);
    timeline.retain(|(_, event)| matches!(event, Popped(..)));
    let expected = [(PIN, 4), (THIRD, 6), (FOURTH, 2)];
    assert_eq!(
        timeline,
        expected.map(|(mole, number)| (180, Popped(mole, hole(number))))
    );
}

#[test]
fn p2_any_slot_may_start_with_the_gavel_and_the_ranking_has_ties() {
    let mut firsts = [0; 4];
    for seed in 0..1000 {
        firsts[MoleHole::start(&party(4), seed).pom().index()] += 1;
    }
    assert!(
        firsts.iter().all(|count| (210..290).contains(count)),
        "{firsts:?}"
    );

    let mut scene = Scene::party(quiet_party(4));
    for (slot, score) in Slot::ALL.into_iter().zip([3, 9, 9, 0]) {
        scene.state.player_mut(slot).score = score;
    }
    (scene.state.round, scene.state.clock_frames) = (4, 1);
    assert_eq!(MoleHole::ranks(&scene.state), None);
    scene.wait(1);
    assert_eq!(MoleHole::ranks(&scene.state).unwrap(), [3, 1, 1, 4]);
}

#[test]
fn p3_a_short_match_takes_one_to_two_minutes_with_or_without_extra_time() {
    for players in 2..=4 {
        let tuning = Tuning {
            length: 1,
            ..party(players)
        };
        let (_, frames) = course(tuning, 1);
        let most = frames + tuning.max_extra_times * tuning.pace().extra_time_frames;
        assert!(60 * 60 <= frames && most <= 120 * 60, "{frames} to {most}");
    }
}

#[test]
fn a_party_takes_the_second_rules_even_for_two_and_only_a_party_takes_three() {
    let mut setup = Setup::new(GameId::MoleHole, 1);
    assert!(setup.set("players", 3).is_err());
    let mut old_tuning = setup.tuning().to_vec();
    setup.choose("format", "party").unwrap();
    assert_eq!(setup.rules_version(), 2);
    old_tuning[0] = 2;
    assert!(Setup::from_parts("molehole", 1, old_tuning, 1).is_err());
}

#[test]
fn each_moles_motion_has_its_own_identity_and_what_a_rollback_may_undo_waits() {
    let motions = Slot::ALL.into_iter().flat_map(|slot| {
        let of_hole = move |hole| {
            [
                Popped(slot, hole),
                Sank(slot, hole),
                Barred(slot, hole),
                Marked { slot, hole },
            ]
        };
        Hole::ALL.into_iter().flat_map(of_hole)
    });
    let identities = motions.map(|event| match event.cue() {
        Cue::Motion { identity } => identity,
        Cue::Verdict => panic!("{event:?}"),
    });
    assert_eq!(BTreeSet::from_iter(identities).len(), 4 * 9 * 4);
    for event in [
        ate(PIN, 1, Small, 1),
        Bumped(PIN, hole(1)),
        LidSmashed(PIN, hole(1)),
    ] {
        assert_eq!(event.cue(), Cue::Verdict);
    }
}
