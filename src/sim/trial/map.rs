//! The three maps, each of seven zones and up to nine paths (T1, T35).

use super::Side;
use crate::sim::listed;

/// A place on the board: 0 to 5 around the ring, and then the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone(u8);

impl Zone {
    /// How many zones there are.
    pub const COUNT: usize = 7;
    /// The one inside the ring.
    pub const CENTRE: Self = Self(6);

    /// The zone with this number. Any byte names one.
    pub const fn new(number: u8) -> Self {
        if number < 6 {
            Self(number)
        } else {
            Self::CENTRE
        }
    }

    /// Every zone, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// This zone's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A way between two zones: 0 to 5 around the ring, and then a map's ways to the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path(u8);

impl Path {
    /// The most paths that a map has.
    pub const COUNT: usize = 9;

    /// Every number that a path can have, in order.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// This path's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

listed! {
    /// A kind of path.
    pub enum Way {
        /// Open to all.
        Road = "road",
        /// Open in the rounds in which the ferry serves it.
        Ferry = "ferry",
        /// Open to survivors only.
        Tunnel = "tunnel",
    }
}

listed! {
    /// What a match is played on: the option `board`.
    pub enum Map {
        /// Open ground, with a campfire that heals in a party.
        Woods = "woods",
        /// An island, and a ferry that changes sides.
        Lake = "lake",
        /// Two tunnels that the Trapper must go round.
        Mine = "mine",
    }
}

/// The paths around the ring.
const RING: usize = 6;
/// The most paths that meet in a zone.
const MOST_EXITS: usize = 3;
/// More paths than lie between any two zones.
const FAR: u8 = Zone::COUNT as u8;

type Distances = [[u8; Zone::COUNT]; Zone::COUNT];

/// What a map is.
struct MapRow {
    zones: [&'static str; Zone::COUNT],
    /// The zones of the ring that have a path to the centre.
    spokes: &'static [u8],
    /// The paths that are no plain road, and what they are.
    special: Option<(Way, [u8; 2])>,
    generators: [u8; 3],
    totem: u8,
    campfire: Option<u8>,
}

const ROWS: [MapRow; Map::COUNT] = [
    MapRow {
        zones: [
            "campfire",
            "mill",
            "pumpkins",
            "shack",
            "marsh",
            "greenhouse",
            "stones",
        ],
        spokes: &[0, 2, 4],
        special: None,
        generators: [1, 3, 5],
        totem: 6,
        campfire: Some(0),
    },
    MapRow {
        zones: [
            "jetty",
            "boathouse",
            "willow",
            "pier",
            "lighthouse",
            "reeds",
            "island",
        ],
        spokes: &[0, 3],
        special: Some((Way::Ferry, [6, 7])),
        generators: [1, 4, 6],
        totem: 2,
        campfire: None,
    },
    MapRow {
        zones: [
            "entrance",
            "carts",
            "crystals",
            "cavern",
            "pump",
            "mushrooms",
            "lift",
        ],
        spokes: &[1, 3, 5],
        special: Some((Way::Tunnel, [1, 4])),
        generators: [2, 4, 6],
        totem: 3,
        campfire: None,
    },
];

/// What follows from a row, worked out when compiling because bots ask so often.
struct Links {
    exits: [[(Path, Zone); MOST_EXITS]; Zone::COUNT],
    exit_counts: [usize; Zone::COUNT],
    /// For each side, in odd rounds and in even ones.
    distances: [[Distances; 2]; Side::COUNT],
}

static LINKS: [Links; Map::COUNT] = [Map::Woods.links(), Map::Lake.links(), Map::Mine.links()];

impl Map {
    const fn row(self) -> &'static MapRow {
        &ROWS[self as usize]
    }

    /// A zone's name in texts.
    pub fn zone_name(self, zone: Zone) -> &'static str {
        self.row().zones[zone.index()]
    }

    /// The zones that hold a generator.
    pub const fn generators(self) -> [Zone; 3] {
        let [a, b, c] = self.row().generators;
        [Zone(a), Zone(b), Zone(c)]
    }

    /// A zone's place in [`generators`](Self::generators), if it has one.
    pub fn generator(self, zone: Zone) -> Option<usize> {
        self.row().generators.iter().position(|&it| it == zone.0)
    }

    /// Where the Totem stands.
    pub const fn totem(self) -> Zone {
        Zone(self.row().totem)
    }

    /// Where survivors warm themselves in a party, if anywhere.
    pub fn campfire(self) -> Option<Zone> {
        self.row().campfire.map(Zone)
    }

    /// Every path, in order.
    pub fn paths(self) -> impl Iterator<Item = Path> {
        Path::all().take(RING + self.row().spokes.len())
    }

    /// The zones that a path joins. A path that this map lacks is taken for one that it has.
    pub const fn ends(self, path: Path) -> [Zone; 2] {
        let spokes = self.row().spokes;
        match path.index().checked_sub(RING) {
            None => [Zone(path.0), Zone((path.0 + 1) % RING as u8)],
            Some(spoke) => [Zone(spokes[spoke % spokes.len()]), Zone::CENTRE],
        }
    }

    /// What kind of path this is.
    pub const fn way(self, path: Path) -> Way {
        match self.row().special {
            Some((way, [one, other])) if path.0 == one || path.0 == other => way,
            _ => Way::Road,
        }
    }

    /// The crossing that the ferry serves in a round, if there is a ferry.
    pub const fn ferry(self, round: i32) -> Option<Path> {
        match self.row().special {
            Some((Way::Ferry, crossings)) => Some(Path(crossings[(round % 2 == 0) as usize])),
            _ => None,
        }
    }

    /// The paths that leave a zone, and where each leads.
    pub fn exits(self, zone: Zone) -> &'static [(Path, Zone)] {
        let links = &LINKS[self as usize];
        &links.exits[zone.index()][..links.exit_counts[zone.index()]]
    }

    /// The path between two zones, if they are neighbours.
    pub fn path_between(self, from: Zone, to: Zone) -> Option<Path> {
        let exit = self.exits(from).iter().find(|&&(_, zone)| zone == to);
        exit.map(|&(path, _)| path)
    }

    /// The fewest paths by which a side goes between two zones in a round, if none is blocked.
    pub fn distance(self, side: Side, round: i32, from: Zone, to: Zone) -> i32 {
        let distances = &LINKS[self as usize].distances[side as usize];
        distances[usize::from(round % 2 == 0)][from.index()][to.index()].into()
    }

    const fn links(self) -> Links {
        let (survivors, horrors) = (Side::Survivors, Side::Horrors);
        let mut links = Links {
            exits: [[(Path(0), Zone(0)); MOST_EXITS]; Zone::COUNT],
            exit_counts: [0; Zone::COUNT],
            distances: [
                [self.distances(survivors, 1), self.distances(survivors, 2)],
                [self.distances(horrors, 1), self.distances(horrors, 2)],
            ],
        };
        let mut end = 0;
        while end < 2 * (RING + self.row().spokes.len()) {
            let path = Path(end as u8 / 2);
            let (from, to) = (self.ends(path)[end % 2], self.ends(path)[1 - end % 2]);
            links.exits[from.index()][links.exit_counts[from.index()]] = (path, to);
            links.exit_counts[from.index()] += 1;
            end += 1;
        }
        links
    }

    const fn distances(self, side: Side, round: i32) -> Distances {
        const ZONES: usize = Zone::COUNT;
        let mut distances = [[FAR; ZONES]; ZONES];
        let mut number = 0;
        while number < RING + self.row().spokes.len() {
            let path = Path(number as u8);
            let is_open = match (self.way(path), self.ferry(round)) {
                (Way::Ferry, Some(served)) => served.0 == path.0,
                (Way::Tunnel, _) => matches!(side, Side::Survivors),
                _ => true,
            };
            if is_open {
                let [Zone(a), Zone(b)] = self.ends(path);
                distances[a as usize][b as usize] = 1;
                distances[b as usize][a as usize] = 1;
            }
            number += 1;
        }
        // Floyd and Warshall's three loops, as one.
        let mut step = 0;
        while step < ZONES * ZONES * ZONES {
            let (via, from, to) = (step / ZONES / ZONES, step / ZONES % ZONES, step % ZONES);
            let length = distances[from][via] + distances[via][to];
            if from == to {
                distances[from][to] = 0;
            } else if length < distances[from][to] {
                distances[from][to] = length;
            }
            step += 1;
        }
        distances
    }
}
