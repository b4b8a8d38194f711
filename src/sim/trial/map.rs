//! The seven zones and nine paths (T1).

/// A place on the board: 0 to 5 around the ring, and then the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone(u8);

impl Zone {
    /// How many zones there are.
    pub const COUNT: usize = 7;
    /// Where the Totem stands.
    pub const CENTRE: Self = Self(6);
    /// The zones that hold a generator.
    pub const GENERATORS: [Self; 3] = [Self(1), Self(3), Self(5)];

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

    /// The zone's name in texts.
    pub fn name(self) -> &'static str {
        [
            "campfire",
            "mill",
            "pumpkins",
            "shack",
            "marsh",
            "greenhouse",
            "stones",
        ][self.index()]
    }

    /// This zone's place in [`GENERATORS`](Self::GENERATORS), if it has one.
    pub fn generator(self) -> Option<usize> {
        (self.0 % 2 == 1).then_some(self.index() / 2)
    }

    /// The paths that leave this zone, and where each leads.
    pub fn exits(self) -> &'static [(Path, Self)] {
        const EXITS: [&[(Path, Zone)]; Zone::COUNT] = [
            &[(Path(0), Zone(1)), (Path(5), Zone(5)), (Path(6), Zone(6))],
            &[(Path(0), Zone(0)), (Path(1), Zone(2))],
            &[(Path(1), Zone(1)), (Path(2), Zone(3)), (Path(7), Zone(6))],
            &[(Path(2), Zone(2)), (Path(3), Zone(4))],
            &[(Path(3), Zone(3)), (Path(4), Zone(5)), (Path(8), Zone(6))],
            &[(Path(4), Zone(4)), (Path(5), Zone(0))],
            &[(Path(6), Zone(0)), (Path(7), Zone(2)), (Path(8), Zone(4))],
        ];
        EXITS[self.index()]
    }

    /// The path from here to `other`, if they are neighbours.
    pub fn path_to(self, other: Self) -> Option<Path> {
        let exit = self.exits().iter().find(|&&(_, zone)| zone == other);
        exit.map(|&(path, _)| path)
    }
}

/// A way between two zones: 0 to 5 around the ring, and then the three to the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path(u8);

impl Path {
    /// How many paths there are.
    pub const COUNT: usize = 9;

    /// Every path, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// This path's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The zones that it joins.
    pub fn ends(self) -> [Zone; 2] {
        match self.0 {
            ring @ 0..6 => [Zone(ring), Zone((ring + 1) % 6)],
            spoke => [Zone((spoke - 6) * 2), Zone::CENTRE],
        }
    }
}
