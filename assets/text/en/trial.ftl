## Names

trial-leader = Leader
trial-runner = Runner
trial-botanist = Botanist
trial-trapper = Trapper
trial-entity = Entity
trial-totem = Totem
trial-survivors = Survivors
trial-horrors = Horrors
trial-sprint = Sprint
trial-crouch = Crouch
trial-toolbox = Toolbox
trial-flashlight = Flashlight
trial-medkit = Medkit
trial-cleaver = Cleaver
trial-herbs = Herbs
trial-whisper = Whisper
trial-adrenaline = Adrenaline
trial-haemorrhage = Haemorrhage
trial-madness = Madness
trial-blinded = Blindness
trial-wary = Wariness
trial-ruin = Ruin
trial-dread = Dread
trial-repair = Repair
trial-cleanse = Cleanse
trial-trap = Trap
trial-block = Block
trial-wait = Wait
trial-explosion = Explosion
trial-collapse = Collapse
trial-campfire = Campfire
trial-mill = Mill
trial-pumpkins = Pumpkins
trial-shack = Shack
trial-marsh = Marsh
trial-greenhouse = Greenhouse
trial-stones = Stones
trial-failed = Boom!
trial-good = Progress
trial-great = Double!
trial-hit = Hit!
trial-evaded = Dodged!
trial-certain = No roll

## Options and controls

trial-option-survivors = Survivors led by
trial-option-survivors-first = Player 1
trial-option-survivors-second = Player 2
trial-option-timer = Turn timer
trial-option-timer-off = Off
trial-option-timer-on = On
trial-action-up = Up
trial-action-down = Down
trial-action-left = Left
trial-action-right = Right
trial-action-choose = Choose
trial-action-back = Take back
trial-hint-point = Point to see the odds
trial-hint-tap = Tap
trial-hint-look = Look through the choices

## The table

trial-round = Round { $n }
trial-before = Get ready
trial-hex-now = Hex: { $what }
trial-hex-none = No hex
trial-collapse-soon = Collapse: round { $n }
trial-collapse-now = Collapse: −{ $n } each
trial-ready = Ready
trial-playing = Playing
trial-acted = Has played
trial-sacrificed = Sacrificed
trial-cleansed = Cleansed
trial-next = Next: { $what }
trial-unhurtable = Can't be hurt
trial-log = What happened
trial-goal-survivors = Repair all three generators to escape.
trial-goal-horrors = Catch all three survivors first.
trial-goal = The goal
trial-items = The items
trial-explained = { $what }: { $text }
trial-goal-both = The survivors win by repairing all three generators. The horrors win by catching all three survivors. Each unit plays once a round.
trial-thinking = { $who } is choosing…
trial-begin = Begin
trial-go = Go!
trial-tagline-sprint = Far and strong, but exposed
trial-tagline-crouch = Near and weak, but careful
trial-stay = Stay here
trial-ask-share = { $who }: swap the items, or begin
trial-ask-unit = { $who }: pick who plays
trial-ask-card = Play a card
trial-ask-zone = Pick a glowing zone, or stay
trial-ask-action = Pick an action
trial-ask-target = On whom?
trial-ask-path = Pick a path on the board
trial-ask-confirm = Check the odds, and go

## Why a choice is refused

trial-refused-over = The match is over.
trial-refused-items-first = Share out the items first.
trial-refused-out-of-turn = It isn't that side's turn.
trial-refused-gone = That one has left the board.
trial-refused-acted = That one has played in this round.
trial-refused-too-far = Too far for this card.
trial-refused-no-path = No path leads there.
trial-refused-blocked = Something is in the way.
trial-refused-unable = That one can't do that.
trial-refused-no-generator = There is no generator to repair here.
trial-refused-no-totem = The Totem isn't here.
trial-refused-must-crouch = Traps are set crouching.
trial-refused-trapped = There is a trap here already.
trial-refused-must-alternate = The Entity must do the other thing this time.
trial-refused-no-charges = That item is used up.
trial-refused-out-of-reach = Out of reach from here.
trial-refused-blinded = The Trapper is blinded, and can't strike.
trial-refused-warded = He can't be blinded two turns running.
trial-refused-unhurt = There is nothing to heal.

## What each thing does. Any tuning field may be named.

trial-about-leader = Health { $leader_health }. Repairs +{ $leader_repair }. Takes any explosion in his zone himself, at half damage.
trial-about-runner = Health { $runner_health }. Moves +{ $runner_paths }. Dodges on { $runner_crouch_evasion }+ when crouching, and on a { $runner_sprint_evasion } when sprinting.
trial-about-botanist = Health { $botanist_health }. Heals { $tend_heal } with herbs, and +{ $botanist_medkit } with the medkit. Her healing ends Haemorrhage.
trial-about-trapper = Strikes survivors in his zone with the cleaver. When he crouches he can set a trap instead.
trial-about-entity = The place itself. It blocks a path on one turn, and whispers Madness on the next.
trial-about-totem = Chooses next round's hex, Ruin or Dread, until survivors cleanse its { $totem_points } points.
trial-about-sprint = Move up to { $sprint_paths } { $sprint_paths ->
        [one] path
       *[other] paths
    }. Repairs and strikes get +{ $sprint_bonus }. Until your next turn, the cleaver and traps deal you +{ $sprint_exposure }.
trial-about-crouch = Move up to { $crouch_paths } { $crouch_paths ->
        [one] path
       *[other] paths
    }, over traps. Repairs, strikes and healing get −{ $crouch_penalty }. Until your next turn you dodge on { $crouch_evasion }+.
trial-about-toolbox = Whoever carries it repairs and cleanses +{ $toolbox_repair }.
trial-about-flashlight = Blinds the Trapper, here or one path away: he can't strike on his next turn. Uses: { $flashlight_charges }.
trial-about-medkit = Heals { $medkit_heal } and gives Adrenaline, here or one path away. Uses: { $medkit_charges }.
trial-about-cleaver = Deals { $cleaver_damage } to a survivor in this zone, and causes Haemorrhage.
trial-about-herbs = Heals { $tend_heal } for a survivor in this zone, and ends Haemorrhage.
trial-about-whisper = Gives any survivor Madness: repairs, healing and dodging −{ $madness_penalty } for { $madness_rounds } rounds.
trial-about-adrenaline = Heals { $adrenaline_heal } at the end of the round, for { $adrenaline_rounds } rounds.
trial-about-haemorrhage = Deals { $haemorrhage_damage } at the end of the round, for { $haemorrhage_rounds } rounds.
trial-about-madness = Repairs, healing and the roll to dodge are −{ $madness_penalty }, for { $madness_rounds } rounds.
trial-about-blinded = The Trapper can't strike on his next turn, nor be blinded for the one after.
trial-about-wary = The Trapper can't be blinded until he has had another turn.
trial-about-ruin = When a round ends, each unfinished generator with no survivor at it regains { $ruin_regain }.
trial-about-dread = Repairs explode on a 2 as well as a 1.
trial-about-repair = Roll the die at a generator. A 1 explodes for { $explosion_damage } damage and undoes { $explosion_regain } points. A middling roll repairs { $hands_repair }, plus bonuses. A 6 doubles that.
trial-about-cleanse = Wears the Totem down, like a repair with no roll. At 0 its hex ends for good.
trial-about-trap = A survivor who sprints into it stops, takes { $trap_damage } damage, { $sprint_exposure } more for sprinting, and suffers Haemorrhage. At most { $traps } at once.
trial-about-block = Closes a path to survivors and their items for { $block_rounds } rounds.
trial-about-wait = Take no action. The card still counts.
trial-about-collapse = From round { $collapse_round }, every survivor takes 1 damage at the end of the round, and 1 more with each round after.
trial-about-survivors = Three generators need { $generator_points } points of repair each. Finish them all, and the survivors win.
trial-about-horrors = A survivor with no health left is sacrificed. When all three are gone, the horrors win.
trial-about-turn = The sides take turns, one unit at a time: play a card, move, and take one action. You have { $turn_seconds } seconds, and can take it back until you confirm.
trial-zone-generator = A generator with { $n } points left to repair.
trial-zone-finished = This generator is running.
trial-zone-totem = The Totem stands here, with { $n } points left to cleanse.
trial-zone-empty = Nothing to repair here.
trial-zone-trap = A trap! Crouch to step over it.

## The manual and the results

trial-turn = A turn
trial-page-goal = Three against three
trial-page-cards = Cards and the die
trial-page-items = Items and weapons
trial-page-powers = Traps and hexes
trial-page-effects = Lasting effects
trial-figure-pair = { $left } · { $right }
trial-figure-repaired = Repaired
trial-figure-undone = Undone
trial-figure-healed = Healed
trial-figure-damage = Damage
trial-figure-sixes = Sixes
trial-figure-caught = Trapped
trial-figure-rounds = Rounds

## The log. `verbena replay log` fills in the English itself, so each is one line with plain gaps.

trial-log-shared = Leader takes the { $a }, Runner the { $b }, Botanist the { $c }.
trial-log-round = Round { $n }
trial-log-round-ended = Round { $n } ends.
trial-log-hex-began = The hex is now { $what }.
trial-log-hex-chosen = Totem chooses { $what } for next round.
trial-log-timed-out = { $what } run out of time.
trial-log-sprint = { $unit } sprints.
trial-log-crouch = { $unit } crouches.
trial-log-moved = { $unit } reaches the { $zone }.
trial-log-waited = { $unit } waits.
trial-log-failed = { $unit } rolls { $n }: the generator explodes!
trial-log-good = { $unit } rolls { $n }: progress.
trial-log-great = { $unit } rolls { $n }: double progress!
trial-log-repaired = The { $zone } generator is repaired by { $n }.
trial-log-finished = The { $zone } generator is running!
trial-log-regained = The { $zone } generator regains { $n } ({ $what }).
trial-log-shielded = { $unit } takes the blast for { $target }.
trial-log-cleansed = { $unit } cleanses the Totem by { $n }.
trial-log-totem-fell = The Totem falls, and its hex is over!
trial-log-flashlight = { $unit } shines the flashlight at { $target }.
trial-log-medkit = { $unit } uses the medkit on { $target }.
trial-log-cleaver = { $unit } swings at { $target }.
trial-log-herbs = { $unit } tends { $target }.
trial-log-whisper = { $unit } whispers to { $target }.
trial-log-evaded = { $unit } rolls { $n }, needing { $needed }: dodged!
trial-log-not-evaded = { $unit } rolls { $n }, needing { $needed }: hit.
trial-log-hurt = { $unit } loses { $n } health ({ $what }).
trial-log-healed = { $unit } heals { $n } ({ $what }).
trial-log-sacrificed = { $unit } is sacrificed!
trial-log-gained = { $unit } now has { $what }.
trial-log-lost = { $unit } no longer has { $what }.
trial-log-trap-set = A trap is set at the { $zone }.
trial-log-trap-lifted = The old trap at the { $zone } is lifted.
trial-log-trap-sprung = { $unit } sprints into a trap!
trial-log-blocked = Entity blocks the path from { $zone } to { $other }.
trial-log-unblocked = The path from { $zone } to { $other } opens.
trial-log-collapsed = The ground collapses!
trial-log-won = { $what } win!

## The party format and the helping hand

trial-option-format = Format
trial-option-format-classic = Classic duel
trial-option-format-party = Party
trial-option-length = Party length
trial-option-length-full = Full
trial-option-length-short = Short
trial-option-board = Party board
trial-option-board-woods = Woods
trial-option-board-lake = Lake
trial-option-board-mine = Mine
trial-option-board-random = Surprise
trial-option-teams = Teams of four
trial-option-teams-three-one = 3 against 1
trial-option-teams-two-two = 2 against 2
trial-option-teams-crossed = 1+3 against 2+4
trial-option-horrors = Horrors led by
trial-option-horrors-last = Last player
trial-option-horrors-first = Player 1
trial-option-horrors-second = Player 2
trial-option-horrors-third = Player 3
trial-woods = Woods
trial-lake = Lake
trial-mine = Mine
trial-jetty = Jetty
trial-boathouse = Boathouse
trial-willow = Willow
trial-pier = Pier
trial-lighthouse = Lighthouse
trial-reeds = Reeds
trial-island = Island
trial-entrance = Entrance
trial-carts = Carts
trial-crystals = Crystals
trial-cavern = Cavern
trial-pump = Pump
trial-mushrooms = Mushrooms
trial-lift = Lift
trial-wisp = Wisp
trial-mend = Mend
trial-cheer = Cheer
trial-spook = Boo!
trial-drain = Drain
trial-beckon = Beckon
trial-refused-not-yours = That one is a teammate's.
trial-refused-no-ferry = The ferry is on the other side.
trial-refused-too-big = The Trapper doesn't fit in the tunnel.
trial-refused-spooked = He has had his fright for this round.
trial-refused-unrepaired = There are no repairs to undo.
trial-log-ferry-moved = The ferry now runs from { $zone } to { $other }.
trial-log-floated = { $unit } floats to the { $zone }.
trial-log-cheered = { $unit } cheers { $target } on.
trial-log-spooked = { $unit } spooks the Trapper: boo!
trial-log-beckoned = The wisp beckons the Trapper.
trial-log-retried = A { $n }, but { $unit }'s lucky clover gives a second try!
trial-log-stride = { $unit } takes a giant stride.
trial-log-might = { $unit } swings with all his might.
