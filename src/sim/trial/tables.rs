//! Units, cards, tools and effects as rows of data (T24).
//!
//! `check`, `execute` and `round` read these rows, so a new unit, weapon or effect is a variant
//! and a row here.

use super::{Map, Tuning, Zone};
use crate::sim::listed;

/// A cell whose value comes from the tuning.
pub type Number = fn(&Tuning) -> i32;

const ZERO: Number = |_| 0;

/// A roll that no die reaches.
const NEVER: Number = |_| 7;

listed! {
    /// A team of three.
    pub enum Side {
        /// They repair the generators.
        Survivors = "survivors",
        /// They hunt the survivors.
        Horrors = "horrors",
    }
}

listed! {
    /// One of the six pieces.
    pub enum Unit {
        /// Repairs best, and takes the blasts.
        Leader = "leader",
        /// Goes furthest, and dodges.
        Runner = "runner",
        /// Heals.
        Botanist = "botanist",
        /// Strikes, and sets traps.
        Trapper = "trapper",
        /// The place itself.
        Entity = "entity",
        /// Casts a hex until it is cleansed.
        Totem = "totem",
    }
}

listed! {
    /// A movement card, and the stance that it leaves.
    pub enum Card {
        /// Far, strong and exposed.
        Sprint = "sprint",
        /// Near, weak and hard to hit.
        Crouch = "crouch",
    }
}

listed! {
    /// An item, a weapon or a unit's own talent.
    pub enum Tool {
        /// Helps with repairs.
        Toolbox = "toolbox",
        /// Blinds the Trapper.
        Flashlight = "flashlight",
        /// Is thrown, and heals.
        Medkit = "medkit",
        /// The Trapper's weapon.
        Cleaver = "cleaver",
        /// The Botanist's tending.
        Herbs = "herbs",
        /// The Entity's way to Madness.
        Whisper = "whisper",
    }
}

listed! {
    /// Something that lasts on a unit. A round's end processes them in this order.
    pub enum Effect {
        /// Heals each round.
        Adrenaline = "adrenaline",
        /// Hurts each round.
        Haemorrhage = "haemorrhage",
        /// Spoils repairs, healing and evasion.
        Madness = "madness",
        /// Can't strike.
        Blinded = "blinded",
        /// Was just blinded, so can't be again.
        Wary = "wary",
    }
}

listed! {
    /// The Totem's spell on the whole board.
    pub enum Hex {
        /// Unattended generators regain points.
        Ruin = "ruin",
        /// Skill checks also fail on a 2.
        Dread = "dread",
    }
}

listed! {
    /// A kind of action that needs no tool.
    pub enum Skill {
        /// Repairing and cleansing.
        Work,
        /// Setting traps.
        Trap,
        /// Blocking paths.
        Block,
        /// Choosing the hex.
        Hex,
        /// What a caught survivor does in a party.
        Ghost,
        /// What the cleansed Totem does in a party.
        Wisp,
    }
}

impl Side {
    /// The other side.
    #[must_use]
    pub fn rival(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    /// This side's units, in order.
    pub fn units(self) -> impl Iterator<Item = Unit> {
        Unit::ALL
            .into_iter()
            .filter(move |unit| unit.row().side == self)
    }
}

/// What a unit is.
pub struct UnitRow {
    /// Whose it is.
    pub side: Side,
    /// Its place in the order in which its side's units are dealt to people.
    pub dealt: usize,
    /// Its usual health. The Totem's is the points that cleanse it; nothing hurts other horrors.
    pub health: Number,
    /// Where it starts, if it is anywhere.
    pub start: Option<fn(Map) -> Zone>,
    /// Whether it plays a card and moves.
    pub walks: bool,
    /// The paths that it adds to either card.
    pub extra_paths: Number,
    /// The least roll that evades, for each [`Card`].
    pub evasion: [Number; Card::COUNT],
    /// What it adds to repairs.
    pub repair_bonus: Number,
    /// What it adds to healing with an item.
    pub item_heal_bonus: Number,
    /// Whether it takes the explosions in its zone, halved.
    pub shields: bool,
    /// The effect that its healing ends.
    pub cures: Option<Effect>,
    /// The item that it starts with.
    pub item: Option<Tool>,
    /// The tool that is part of it.
    pub talent: Option<Tool>,
    /// What it does without a tool.
    pub skill: Skill,
    /// What it does instead once it has left play, in a party.
    pub spirit: Skill,
    /// Whether it must take turns between its skill and its talent.
    pub alternates: bool,
}

const SURVIVOR: UnitRow = UnitRow {
    side: Side::Survivors,
    dealt: 0,
    health: |_| 1,
    start: Some(|_| Zone::new(0)),
    walks: true,
    extra_paths: ZERO,
    evasion: [NEVER, |t| t.crouch_evasion],
    repair_bonus: ZERO,
    item_heal_bonus: ZERO,
    shields: false,
    cures: None,
    item: None,
    talent: None,
    skill: Skill::Work,
    spirit: Skill::Ghost,
    alternates: false,
};

const HORROR: UnitRow = UnitRow {
    side: Side::Horrors,
    start: None,
    walks: false,
    spirit: Skill::Wisp,
    ..SURVIVOR
};

impl Unit {
    /// This unit's row.
    pub fn row(self) -> &'static UnitRow {
        match self {
            Self::Leader => &UnitRow {
                health: |t| t.leader_health,
                repair_bonus: |t| t.leader_repair,
                shields: true,
                ..SURVIVOR
            },
            Self::Runner => &UnitRow {
                dealt: 1,
                health: |t| t.runner_health,
                extra_paths: |t| t.runner_paths,
                evasion: [|t| t.runner_sprint_evasion, |t| t.runner_crouch_evasion],
                ..SURVIVOR
            },
            Self::Botanist => &UnitRow {
                dealt: 2,
                health: |t| t.botanist_health,
                item_heal_bonus: |t| t.botanist_medkit,
                cures: Some(Effect::Haemorrhage),
                talent: Some(Tool::Herbs),
                ..SURVIVOR
            },
            Self::Trapper => &UnitRow {
                // Last, so that two people take turns at the best piece.
                dealt: 2,
                start: Some(|_| Zone::new(3)),
                walks: true,
                item: Some(Tool::Cleaver),
                skill: Skill::Trap,
                ..HORROR
            },
            Self::Entity => &UnitRow {
                talent: Some(Tool::Whisper),
                skill: Skill::Block,
                alternates: true,
                ..HORROR
            },
            Self::Totem => &UnitRow {
                dealt: 1,
                health: |t| t.totem_points,
                start: Some(Map::totem),
                skill: Skill::Hex,
                ..HORROR
            },
        }
    }
}

/// What a card does.
pub struct CardRow {
    /// How far it moves.
    pub paths: Number,
    /// What it adds to attacks and repairs.
    pub effort: Number,
    /// What it adds to healing.
    pub care: Number,
    /// What it adds to the damage taken from weapons and traps.
    pub exposure: Number,
    /// Whether it steps over traps, and can set them.
    pub careful: bool,
}

impl Card {
    /// This card's row.
    pub fn row(self) -> &'static CardRow {
        match self {
            Self::Sprint => &CardRow {
                paths: |t| t.sprint_paths,
                effort: |t| t.sprint_bonus,
                care: ZERO,
                exposure: |t| t.sprint_exposure,
                careful: false,
            },
            Self::Crouch => &CardRow {
                paths: |t| t.crouch_paths,
                effort: |t| -t.crouch_penalty,
                care: |t| -t.crouch_penalty,
                exposure: ZERO,
                careful: true,
            },
        }
    }
}

/// How far a tool works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// In the same zone.
    Melee,
    /// In the same or the next zone, but not across a block.
    Ranged,
    /// Anywhere.
    Everywhere,
}

/// What a tool or an effect does to health.
#[derive(Clone, Copy)]
pub enum Impact {
    /// Nothing.
    None,
    /// This much damage.
    Harm(Number),
    /// This much healing.
    Heal(Number),
}

/// What a tool does.
pub struct ToolRow {
    /// What carrying it adds to repairs.
    pub repair_bonus: Number,
    /// The side on whose walking units it is used, if it is used on anybody.
    pub targets: Option<Side>,
    /// How far it works.
    pub reach: Reach,
    /// Its uses, if they run out.
    pub charges: Option<Number>,
    /// What it does to health. Only harm can be evaded.
    pub impact: Impact,
    /// The effect that it leaves.
    pub gives: Option<Effect>,
}

const ON_A_SURVIVOR: ToolRow = ToolRow {
    repair_bonus: ZERO,
    targets: Some(Side::Survivors),
    reach: Reach::Melee,
    charges: None,
    impact: Impact::None,
    gives: None,
};

impl Tool {
    /// This tool's row.
    pub fn row(self) -> &'static ToolRow {
        match self {
            Self::Toolbox => &ToolRow {
                repair_bonus: |t| t.toolbox_repair,
                targets: None,
                ..ON_A_SURVIVOR
            },
            Self::Flashlight => &ToolRow {
                targets: Some(Side::Horrors),
                reach: Reach::Ranged,
                charges: Some(|t| t.flashlight_charges),
                gives: Some(Effect::Blinded),
                ..ON_A_SURVIVOR
            },
            Self::Medkit => &ToolRow {
                reach: Reach::Ranged,
                charges: Some(|t| t.medkit_charges),
                impact: Impact::Heal(|t| t.medkit_heal),
                gives: Some(Effect::Adrenaline),
                ..ON_A_SURVIVOR
            },
            Self::Cleaver => &ToolRow {
                impact: Impact::Harm(|t| t.cleaver_damage),
                gives: Some(Effect::Haemorrhage),
                ..ON_A_SURVIVOR
            },
            Self::Herbs => &ToolRow {
                impact: Impact::Heal(|t| t.tend_heal),
                ..ON_A_SURVIVOR
            },
            Self::Whisper => &ToolRow {
                reach: Reach::Everywhere,
                gives: Some(Effect::Madness),
                ..ON_A_SURVIVOR
            },
        }
    }
}

/// What an effect does.
pub struct EffectRow {
    /// The rounds that it lasts; with `None`, until the end of its bearer's next turn.
    pub rounds: Option<Number>,
    /// What it does to health at the end of each round.
    pub each_round: Impact,
    /// What it takes from repairs, healing and the evasion die.
    pub penalty: Number,
    /// Whether it stops its bearer from doing harm.
    pub disarms: bool,
    /// The effect that can't be given while it lasts.
    pub wards: Option<Effect>,
    /// The effect that follows it.
    pub leaves: Option<Effect>,
}

const FOR_A_TURN: EffectRow = EffectRow {
    rounds: None,
    each_round: Impact::None,
    penalty: ZERO,
    disarms: false,
    wards: None,
    leaves: None,
};

impl Effect {
    /// This effect's row.
    pub fn row(self) -> &'static EffectRow {
        match self {
            Self::Adrenaline => &EffectRow {
                rounds: Some(|t| t.adrenaline_rounds),
                each_round: Impact::Heal(|t| t.adrenaline_heal),
                ..FOR_A_TURN
            },
            Self::Haemorrhage => &EffectRow {
                rounds: Some(|t| t.haemorrhage_rounds),
                each_round: Impact::Harm(|t| t.haemorrhage_damage),
                ..FOR_A_TURN
            },
            Self::Madness => &EffectRow {
                rounds: Some(|t| t.madness_rounds),
                penalty: |t| t.madness_penalty,
                ..FOR_A_TURN
            },
            Self::Blinded => &EffectRow {
                disarms: true,
                wards: Some(Self::Blinded),
                leaves: Some(Self::Wary),
                ..FOR_A_TURN
            },
            Self::Wary => &EffectRow {
                wards: Some(Self::Blinded),
                ..FOR_A_TURN
            },
        }
    }
}
