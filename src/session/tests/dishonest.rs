//! Peers whose messages are well formed, but that no honest game would send.

use super::*;
use crate::session::connection::{Connection, Greeter, Greeting};
use crate::session::desync_exchange::Evidence;
use crate::session::message::{Hello, MatchStart, PartyUpdate, ToGuest, ToHost};
use crate::session::rules::KnownRules;
use crate::session::seed::Commitment;

/// Takes the place of member `liar` on a fresh link between the host and `guest`.
fn impersonate(world: &mut World, guest: usize, liar: usize) -> Connection {
    let [honest_end, own_end] = simulated_link(&SimulatedPath::default(), 1);
    let [unused, _] = simulated_link(&SimulatedPath::default(), 1);
    let ends = if liar == 0 {
        [unused, honest_end]
    } else {
        [honest_end, unused]
    };
    world.network.link(guest, ends);
    world.members[liar].activity = Activity::Frozen;
    let mut greeter = Greeter::new(seconds(1));
    greeter.greet(world.now(), (), own_end, &Greeting::ours([9; 16], 0));
    world.wait(Duration::from_millis(100));
    let (greeting, link) = greeter.poll(world.now()).remove(0).1.unwrap();
    Connection::new(world.now(), greeting, link)
}

#[test]
fn a_host_cannot_start_a_match_of_its_own_seed_even_as_one_that_runs() {
    for announced in [None, Some(7)] {
        let mut world = World::hosting(molehole(60), 2);
        let guest = world.approach(someone("Bo"), None, |it| it);
        let mut host = impersonate(&mut world, guest, 0);
        let (mut party, member) = (world.members[0].party().clone(), MemberId(1));
        party
            .players
            .push(Player::new(member, person(0, "Bo", Device::Keys)));
        let update = PartyUpdate {
            party: party.clone(),
            commitment: Commitment::to(&[0; 16]),
        };
        let start = MatchStart {
            party,
            setup: (&Setup::new(GameId::MoleHole, 7)).into(),
            shares: Vec::new(),
        };
        host.send_message(world.now(), &ToGuest::Who);
        host.send_message(
            world.now(),
            &ToGuest::Welcome {
                member,
                seed: announced,
                update,
            },
        );
        host.send_message(
            world.now(),
            &ToGuest::Match {
                start,
                resumes: false,
            },
        );
        world.wait(seconds(1));
        assert!(
            world.members[guest].failed(NetError::BadPeer("it began a match out of turn".into()))
        );
    }
}

#[test]
fn someone_who_only_watches_cannot_hold_a_duel_up_by_claiming_a_desync() {
    let mut world = World::party(600, [lossy()]);
    let late = world.approach(someone("Cy"), None, |it| it);
    let mut liar = impersonate(&mut world, late, late);
    let hello = Hello {
        key: [1; 16],
        people: someone("Cy"),
        rules: KnownRules::ours(),
        unfinished: None,
        epoch: 0,
    };
    liar.send_message(world.now(), &ToHost::Hello(hello));
    world.wait(seconds(1));
    assert_eq!(world.members[0].party().newcomers.len(), 1);
    liar.send_message(world.now(), &ToHost::Desync(Evidence::State(Vec::new())));
    world.until(|world| world.both(Client::has_finished));
    assert!(!world.members[0].heard(|notice| matches!(notice, Notice::Desync { .. })));
}
