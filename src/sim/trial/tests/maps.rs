//! The three maps, and what is special on each.

use super::*;

const ISLAND: Zone = Zone::CENTRE;

#[test]
fn p4_each_board_can_be_chosen_and_random_draws_them_all() {
    let drawn = |board, seed| {
        Trial::start(
            &Tuning {
                board,
                ..party(WOODS)
            },
            seed,
        )
        .board()
        .map()
    };
    for map in Map::ALL {
        assert!((0..20).all(|seed| drawn(map as i32, seed) == map));
        assert!((0..20).any(|seed| drawn(3, seed) == map));
    }
    let option = Trial::OPTIONS.iter().find(|option| option.field == "board");
    assert_eq!(option.unwrap().choices[..3], Map::ALL.map(Map::name));
}

#[test]
fn t35_each_map_has_its_own_paths_generators_and_totem() {
    for (map, spokes, generators, totem) in [
        (Map::Woods, &[0, 2, 4][..], [1, 3, 5], 6),
        (Map::Lake, &[0, 3], [1, 4, 6], 2),
        (Map::Mine, &[1, 3, 5], [2, 4, 6], 3),
    ] {
        let board = Scene::of(party(map)).board;
        let from_centre = map.exits(Zone::CENTRE).iter().map(|(_, to)| to.index());
        assert_eq!(Vec::from_iter(from_centre), spokes);
        let unfinished = Zone::all().filter(|&zone| board.points(zone) > 0);
        assert!(unfinished.map(Zone::index).eq(generators));
        assert_eq!(board[Totem].zone().index(), totem);
    }
}

#[test]
fn the_distances_are_those_of_the_open_paths() {
    for (map, round, unit) in Map::ALL.into_iter().flat_map(|map| {
        [(1, Leader), (2, Leader), (1, Trapper), (2, Trapper)]
            .map(|(round, unit)| (map, round, unit))
    }) {
        let mut scene = Scene::of(party(map));
        if round == 2 {
            scene.end_round();
        }
        let distance = |from, to| map.distance(unit.row().side, round, from, to);
        for (from, to) in Zone::all().flat_map(|from| Zone::all().map(move |to| (from, to))) {
            let open = map
                .exits(from)
                .iter()
                .filter(|(path, _)| is_open(&scene.board, unit, *path));
            let by_a_neighbour = open.map(|&(_, next)| 1 + distance(next, to)).min();
            assert_eq!(
                Some(distance(from, to)),
                if from == to { Some(0) } else { by_a_neighbour }
            );
        }
    }
}

#[test]
fn t35_the_campfire_heals_in_a_party_only() {
    let hurt = |scene: Scene| scene.health(Leader, 5).health(Runner, 5).at(Runner, MILL);
    assert_eq!(
        hurt(Scene::of(party(WOODS))).end_round(),
        [Healed(Leader, 2, Cause::Campfire), CountedDown]
    );
    assert_eq!(hurt(Scene::new()).end_round(), [CountedDown]);
    assert_eq!(hurt(Scene::of(party(Map::Mine))).end_round(), [CountedDown]);
}

#[test]
fn t35_the_ferry_serves_each_shore_in_turn_for_everybody() {
    let mut scene = Scene::of(party(Map::Lake));
    let crossings = |scene: &Scene| {
        [Leader, Trapper].map(|unit| scene.check(command(unit, Crouch, &[ISLAND], Action::Wait)))
    };
    assert_eq!(crossings(&scene), [Ok(()), Err(Refusal::NoFerry)]);
    let east = Map::Lake.path_between(Zone::new(3), ISLAND).unwrap();
    assert_eq!(scene.end_round().last(), Some(&FerryMoved(east)));
    assert_eq!(crossings(&scene), [Err(Refusal::NoFerry), Ok(())]);
    scene.end_round();
    assert_eq!(crossings(&scene), [Ok(()), Err(Refusal::NoFerry)]);

    let ninth = Action::Block(WOODS.paths().last().unwrap());
    assert_eq!(
        scene.check(Command::in_place(Entity, ninth)),
        Err(Refusal::NoPath)
    );
}

#[test]
fn t35_only_survivors_fit_through_a_tunnel() {
    let [carts, crystals] = [1, 2].map(Zone::new);
    let scene = Scene::of(party(Map::Mine))
        .at(Leader, carts)
        .at(Trapper, carts)
        .health(Runner, 0);
    let through = |unit| command(unit, Sprint, &[crystals], Action::Wait);
    assert_eq!(scene.check(through(Leader)), Ok(()));
    assert_eq!(scene.check(through(Trapper)), Err(Refusal::TooBig));
    let spook = Command::in_place(Runner, Action::Haunt(Haunt::Spook(crystals)));
    assert_eq!(scene.check(spook), Err(Refusal::TooBig));
    let tunnel = Map::Mine.path_between(carts, crystals).unwrap();
    let blocked = scene.with(Blocked(Entity, tunnel));
    assert_eq!(blocked.check(through(Leader)), Err(Refusal::Blocked));
}
