//! Every effect and tune that the game can ask for. The names are those in `assets/sound/`.

use crate::sim::listed;

listed! {
    /// A piece of music. Those up to `Awards` loop, and the rest are stings that play once.
    pub enum Tune {
        /// The menus' pasodoble.
        Fair = "fair",
        /// MoleHole's arcade tune.
        MoleHole = "molehole",
        /// Ghost Yard's waltz.
        GhostYard = "ghost-yard",
        /// The Trial's ostinato.
        Trial = "trial",
        /// The galop while a night's wheel turns.
        Wheel = "wheel",
        /// The same in the minor, before a night's last match.
        Finale = "finale",
        /// A slow waltz for a night's awards.
        Awards = "awards",
        /// The roll before a night's winner is told.
        DrumRoll = "drum-roll",
        /// A match is won.
        Win = "win",
        /// A match is lost.
        Lose = "lose",
        /// A match is drawn.
        Draw = "draw",
        /// The Fair Cup or a night is won.
        Trophy = "trophy",
    }
}

listed! {
    /// A sound effect.
    pub enum Sfx {
        /// The focus moves.
        UiMove = "ui-move",
        /// A button is pressed.
        UiConfirm = "ui-confirm",
        /// A screen is left.
        UiBack = "ui-back",
        /// A switch flips or a choice turns.
        UiToggle = "ui-toggle",
        /// A slider moves one step.
        UiSlide = "ui-slide",
        /// A letter is typed.
        UiType = "ui-type",
        /// A letter is deleted.
        UiErase = "ui-erase",
        /// Something is refused.
        UiError = "ui-error",
        /// A page turns.
        UiPage = "ui-page",
        /// One screen gives way to another.
        UiWhoosh = "ui-whoosh",
        /// The pause menu opens.
        UiPause = "ui-pause",
        /// A player or device arrives.
        UiJoin = "ui-join",
        /// A player, device or link is lost.
        UiLeave = "ui-leave",
        /// A message or invitation arrives.
        UiChat = "ui-chat",
        /// A player is ready.
        UiReady = "ui-ready",
        /// One number of a countdown.
        Count = "count",
        /// A countdown ends.
        Go = "go",
        /// One of the clock's last seconds.
        ClockTick = "clock-tick",
        /// A round ends.
        Bell = "bell",
        /// A point is won.
        ScoreUp = "score-up",
        /// A popper bursts.
        Confetti = "confetti",
        /// The crowd cheers.
        Cheer = "cheer",
        /// A ticket is counted in.
        Ticket = "ticket",
        /// A wedge of the wheel passes its pointer.
        WheelTick = "wheel-tick",
        /// The wheel stops.
        WheelStop = "wheel-stop",
        /// An award or a hat is won.
        Award = "award",
        /// Pin pops out.
        MolePop = "mole-pop",
        /// Pin goes underground.
        MoleSink = "mole-sink",
        /// The mallet starts its swing.
        MoleSwing = "mole-swing",
        /// A blow lands, on whatever is there.
        MoleThud = "mole-thud",
        /// The blow was a hit.
        MoleHit = "mole-hit",
        /// The blow was a miss.
        MoleMiss = "mole-miss",
        /// Pin scores for dodging.
        MoleDodge = "mole-dodge",
        /// A mystery box appears.
        MoleBoxAppear = "mole-box-appear",
        /// A box is taken.
        MoleBoxTake = "mole-box-take",
        /// A box goes untaken.
        MoleBoxVanish = "mole-box-vanish",
        /// Pin starts to set traps.
        MoleTrapSet = "mole-trap-set",
        /// Pin marks a hole. Never pan it, which would give the place away.
        MoleTrapMark = "mole-trap-mark",
        /// A trap goes off.
        MoleExplosion = "mole-explosion",
        /// The holes shut.
        MoleBlock = "mole-block",
        /// Slam begins.
        MoleSlam = "mole-slam",
        /// The mallet is upgraded.
        MoleUpgrade = "mole-upgrade",
        /// The clock gains time.
        MoleExtraTime = "mole-extra-time",
        /// A power-up runs out.
        MolePowerEnd = "mole-power-end",
        /// The players trade roles.
        MoleSwap = "mole-swap",
        /// A treat lands.
        MoleTreat = "mole-treat",
        /// A mole finishes a treat.
        MoleEat = "mole-eat",
        /// Moles bump heads.
        MoleBump = "mole-bump",
        /// A mole's hole is taken or flooded.
        MoleBarred = "mole-barred",
        /// A hard hat takes a blow.
        MoleHatOff = "mole-hat-off",
        /// A hard hat comes back.
        MoleHatBack = "mole-hat-back",
        /// A lid is smashed.
        MoleSmash = "mole-smash",
        /// The frenzy begins.
        MoleFrenzy = "mole-frenzy",
        /// A wave is coming.
        MoleTideWarning = "mole-tide-warning",
        /// It floods a row.
        MoleWave = "mole-wave",
        /// The belt moves.
        MoleBelt = "mole-belt",
        /// A machine makes a treat bigger.
        MoleIcing = "mole-icing",
        /// A hunter or ability is chosen.
        GhostPick = "ghost-pick",
        /// The film starts.
        GhostFilm = "ghost-film",
        /// A ghost floats in.
        GhostPass = "ghost-pass",
        /// A question appears.
        GhostQuestion = "ghost-question",
        /// A hunch is locked in.
        GhostHunch = "ghost-hunch",
        /// A footstep.
        GhostStep = "ghost-step",
        /// A stride on ice.
        GhostSkate = "ghost-skate",
        /// A hunter steps onto a platform.
        GhostPlatform = "ghost-platform",
        /// A sweet falls.
        GhostSweetDrop = "ghost-sweet-drop",
        /// A sweet is taken.
        GhostSweet = "ghost-sweet",
        /// A lunge.
        GhostShove = "ghost-shove",
        /// A body is knocked.
        GhostBump = "ghost-bump",
        /// Two shoves meet.
        GhostClash = "ghost-clash",
        /// An ability charges.
        GhostWindUp = "ghost-wind-up",
        /// Blast fires.
        GhostBlast = "ghost-blast",
        /// A snare is thrown.
        GhostSnareThrow = "ghost-snare-throw",
        /// A snare roots someone.
        GhostSnareCatch = "ghost-snare-catch",
        /// An ecto-wall rises.
        GhostWall = "ghost-wall",
        /// An ecto-wall melts.
        GhostWallFall = "ghost-wall-fall",
        /// An ability is ready again.
        GhostRecharged = "ghost-recharged",
        /// The bell may now come at any moment.
        GhostWarning = "ghost-warning",
        /// The bell tolls.
        GhostBell = "ghost-bell",
        /// A right answer.
        GhostRight = "ghost-right",
        /// A wrong answer.
        GhostWrong = "ghost-wrong",
        /// It is your turn.
        TrialTurn = "trial-turn",
        /// A round begins.
        TrialRound = "trial-round",
        /// A unit or item is picked.
        TrialSelect = "trial-select",
        /// A card is played.
        TrialCard = "trial-card",
        /// A unit sprints.
        TrialSprint = "trial-sprint",
        /// A unit creeps.
        TrialCrouch = "trial-crouch",
        /// A unit waits.
        TrialWait = "trial-wait",
        /// The die tumbles, for about 0.6 s.
        TrialDiceRoll = "trial-dice-roll",
        /// The die settles.
        TrialDiceLand = "trial-dice-land",
        /// A repair.
        TrialRepair = "trial-repair",
        /// A great success.
        TrialGreat = "trial-great",
        /// A generator explodes.
        TrialExplosion = "trial-explosion",
        /// A generator starts up.
        TrialGeneratorDone = "trial-generator-done",
        /// The Trapper swings his net.
        TrialCleaver = "trial-cleaver",
        /// An attack misses.
        TrialEvade = "trial-evade",
        /// A survivor takes damage.
        TrialHurt = "trial-hurt",
        /// A trap is set.
        TrialTrapSet = "trial-trap-set",
        /// A trap snaps shut.
        TrialTrapSnap = "trial-trap-snap",
        /// A survivor is healed.
        TrialHeal = "trial-heal",
        /// The flashlight blinds.
        TrialFlashlight = "trial-flashlight",
        /// A path is blocked.
        TrialBlock = "trial-block",
        /// Madness strikes.
        TrialMadness = "trial-madness",
        /// A hex is chosen or acts.
        TrialHex = "trial-hex",
        /// The Totem is cleansed a little.
        TrialCleanse = "trial-cleanse",
        /// The ferry changes sides.
        TrialFerry = "trial-ferry",
        /// A spirit floats.
        TrialFloat = "trial-float",
        /// A ghost spooks the Trapper.
        TrialBoo = "trial-boo",
        /// The helping hand makes a difference.
        TrialLucky = "trial-lucky",
        /// The Totem falls.
        TrialTotemBreak = "trial-totem-break",
        /// A survivor is sacrificed.
        TrialSacrifice = "trial-sacrifice",
        /// The ground collapses.
        TrialCollapse = "trial-collapse",
    }
}
