## Names. Those on screen are gentler than those in the code, which files and JSON keep.

trial-leader = Leader
trial-runner = Runner
trial-botanist = Botanist
trial-trapper = Trapper
trial-entity = Entity
trial-totem = Totem
trial-ghost = Ghost
trial-wisp = Wisp
trial-survivors = Survivors
trial-horrors = Spooks
trial-sprint = Sprint
trial-crouch = Crouch
trial-toolbox = Toolbox
trial-flashlight = Flashlight
trial-medkit = Medkit
trial-cleaver = Net
trial-herbs = Herbs
trial-whisper = Whisper
trial-adrenaline = Lively
trial-haemorrhage = Hurt
trial-madness = Dizzy
trial-blinded = Dazzled
trial-wary = Wary
trial-ruin = Rust
trial-dread = Jitters
trial-repair = Repair
trial-cleanse = Cleanse
trial-trap = Trap
trial-block = Block
trial-wait = Wait
trial-walk = Move
trial-mend = Mend
trial-cheer = Cheer
trial-spook = Boo!
trial-drain = Drain
trial-beckon = Beckon
trial-explosion = Sparks
trial-collapse = Storm
trial-clover = Lucky clover
trial-stride = Giant stride
trial-might = Mighty swing
trial-failed = Zap!
trial-good = Well done!
trial-great = Double!
trial-hit = Tagged!
trial-evaded = Dodged!
trial-again = Roll again
trial-retried = Lucky! A second try
trial-certain = No roll

## Places

trial-woods = The woods
trial-campfire = Campfire
trial-mill = Mill
trial-pumpkins = Pumpkins
trial-shack = Shack
trial-marsh = Marsh
trial-greenhouse = Greenhouse
trial-stones = Stones
trial-lake = The lake
trial-jetty = Jetty
trial-boathouse = Boathouse
trial-willow = Willow
trial-pier = Pier
trial-lighthouse = Lighthouse
trial-reeds = Reeds
trial-island = Island
trial-mine = The mine
trial-entrance = Entrance
trial-carts = Carts
trial-crystals = Crystals
trial-cavern = Cavern
trial-pump = Pump
trial-mushrooms = Mushrooms
trial-lift = Lift

## Options and controls

trial-option-survivors = Survivors led by
trial-option-survivors-first = Player 1
trial-option-survivors-second = Player 2
trial-option-timer = Turn timer
trial-option-timer-off = Off
trial-option-timer-on = On
trial-option-format = Format
trial-option-format-classic = Classic duel
trial-option-format-party = Party
trial-option-length = Length
trial-option-length-full = Full
trial-option-length-short = Short
trial-option-board = Board
trial-option-board-woods = Woods
trial-option-board-lake = Lake
trial-option-board-mine = Mine
trial-option-board-random = Surprise
trial-option-teams = Teams
trial-option-teams-three-one = 3 against 1
trial-option-teams-two-two = 2 against 2
trial-option-teams-crossed = 1+3 against 2+4
trial-option-horrors = Spooks led by
trial-option-horrors-last = Last player
trial-option-horrors-first = Player 1
trial-option-horrors-second = Player 2
trial-option-horrors-third = Player 3
trial-action-up = Up
trial-action-down = Down
trial-action-left = Left
trial-action-right = Right
trial-action-choose = Choose
trial-action-back = Take back
trial-action-details = Odds and rules
trial-action-skip = Skip the guide
trial-hint-pick = Pick who, then what
trial-hint-go = Play it with Go!
trial-hint-tap = Tap
trial-hint-look = Look around
trial-role-pair = { $own } and { $shared }
trial-goal-survivors = Repair all three generators before you are caught.
trial-goal-horrors = Catch all three survivors before they repair the generators.

## The table

trial-round = Round { $n }
trial-round-of = Round { $n }/{ $last }
trial-before = Get ready
trial-hex-none = No spell
trial-collapse-in = Storm in { $n }
trial-collapse-now = −{ $n } each
trial-collapse-last = Last round!
trial-playing = Playing
trial-next = Next
trial-your-turn = Your turn!
trial-call = Your turn, { $who }!
trial-thinking = { $who } is choosing…
trial-explained = { $what }: { $text }
trial-items = Share out the items
trial-begin = Begin
trial-go = Go!
trial-suggestion = Idea
trial-ask-share = Swap the items, or just begin
trial-ask-unit = Who plays?
trial-ask-aim = What will { $unit } do?
trial-details-units = Everybody
trial-details-rules = Good to know
trial-log = What happened
trial-hearts = Hearts { $n }/{ $full }
trial-sacrificed = Caught
trial-cleansed = Cleansed
trial-unhurtable = Can't be caught

## A plan in a line

trial-plan-repair = Repair the { $zone } generator
trial-plan-cleanse = Cleanse the Totem
trial-plan-walk = Go to the { $zone }
trial-plan-wait = Wait at the { $zone }
trial-plan-trap = Set a trap at the { $zone }
trial-plan-block = Block the path from { $zone } to { $other }
trial-plan-ruin = Cast Rust: lonely generators lose repairs
trial-plan-dread = Cast Jitters: repairs go wrong more often
trial-plan-flashlight = Dazzle { $target } with the flashlight
trial-plan-medkit = Heal { $target } with the medkit
trial-plan-herbs = Heal { $target } with herbs
trial-plan-cleaver = Swing the net at { $target }
trial-plan-whisper = Make { $target } dizzy
trial-plan-mend = Mend the { $zone } generator
trial-plan-cheer = Cheer { $target } on
trial-plan-spook = Boo! Scare the Trapper off to the { $zone }
trial-plan-drain = Drain the { $zone } generator
trial-plan-beckon = Beckon the Trapper to the { $zone }

## The guide

trial-guide-goal-survivors = Fill the 3 repair bars!
trial-guide-goal-horrors = Catch all 3 survivors!
trial-guide-goal-ghost = You are a ghost now!
trial-guide-goal-wisp = You are a wisp now!
trial-guide-unit = First, pick who plays.
trial-guide-aim = Pick a bubble. The star is a good idea.
trial-guide-confirm = { $device ->
    [touch] That's your plan. Now tap Go!
   *[other] That's your plan. Now press Go!
}
trial-guide-ghost = Mend a generator, cheer a friend, or say boo!
trial-guide-wisp = Drain a generator, or beckon the Trapper.
trial-guide-click = Click where I point
trial-guide-tap = Tap where I point
trial-guide-phone = Tap the star on your phone
trial-phone-confirm = Tap a part to change it, or go!
trial-phone-watch = Watch the big screen.
trial-phone-swap = Swap their items
trial-phone-pair = { $one } · { $other }

## Why a choice is refused

trial-refused-over = The match is over.
trial-refused-items-first = Share out the items first.
trial-refused-out-of-turn = That one is on the other team.
trial-refused-not-yours = That one is a teammate's.
trial-refused-gone = That one has left the board.
trial-refused-acted = That one has played in this round.
trial-refused-too-far = Too far for one turn.
trial-refused-no-path = No path leads there.
trial-refused-blocked = Something is in the way.
trial-refused-no-ferry = The ferry is on the other side.
trial-refused-too-big = The Trapper doesn't fit in the tunnel.
trial-refused-unable = There is nothing to do there. Pick a bubble.
trial-refused-no-generator = There is no generator to repair here.
trial-refused-no-totem = The Totem isn't here.
trial-refused-must-crouch = Traps are set crouching.
trial-refused-trapped = There is a trap here already.
trial-refused-must-alternate = The Entity must do the other thing this time.
trial-refused-no-charges = That item is used up.
trial-refused-out-of-reach = Out of reach in this turn.
trial-refused-blinded = The Trapper is dazzled, and can't swing his net.
trial-refused-warded = He can't be dazzled two turns running.
trial-refused-unhurt = There is nothing to heal.
trial-refused-spooked = He has had his fright for this round.
trial-refused-unrepaired = There are no repairs to undo.

## What each thing does. Any tuning field may be named.

trial-about-leader = Has the most hearts, and repairs +{ $leader_repair }. He takes any sparks in his zone himself, at half the cost.
trial-about-runner = Moves +{ $runner_paths }. Dodges the net on { $runner_crouch_evasion }+ when crouching, and on a { $runner_sprint_evasion } when sprinting.
trial-about-botanist = Heals { $tend_heal } with herbs, and +{ $botanist_medkit } with the medkit. Whoever she heals is no longer Hurt.
trial-about-trapper = Swings his net at survivors in his zone. When he crouches he can set a trap instead.
trial-about-entity = The place itself. It blocks a path on one turn, and makes somebody Dizzy on the next.
trial-about-totem = Chooses next round's spell, Rust or Jitters, until the survivors fill its bar.
trial-about-ghost = In a party, a caught survivor plays on as a friendly ghost, who floats anywhere to mend, cheer or say boo.
trial-about-wisp = In a party, a cleansed Totem plays on as a wisp. It drains { $wisp_drain } from a generator, or beckons the Trapper one path.
trial-about-sprint = Go up to { $sprint_paths } { $sprint_paths ->
        [one] path
       *[other] paths
    }. Repairs and the net get +{ $sprint_bonus }. Until your next turn, the net and traps cost you { $sprint_exposure } more.
trial-about-crouch = Go up to { $crouch_paths } { $crouch_paths ->
        [one] path
       *[other] paths
    }, over traps. Repairs, the net and healing get −{ $crouch_penalty }. Until your next turn you dodge on { $crouch_evasion }+.
trial-about-trapper-sprint = Go up to { $sprint_paths } { $sprint_paths ->
        [one] path
       *[other] paths
    }. The net gets +{ $sprint_bonus }.
trial-about-trapper-crouch = Go up to { $crouch_paths } { $crouch_paths ->
        [one] path
       *[other] paths
    }. He can set a trap, but the net gets −{ $crouch_penalty }.
trial-about-place = Where this turn ends.
trial-about-toolbox = Whoever carries it repairs and cleanses +{ $toolbox_repair }.
trial-about-flashlight = Dazzles the Trapper, here or one path away: no net on his next turn. Uses: { $flashlight_charges }.
trial-about-medkit = Heals { $medkit_heal } and makes a survivor Lively, here or one path away. Uses: { $medkit_charges }.
trial-about-cleaver = Takes { $cleaver_damage } hearts from a survivor in this zone, who is then Hurt.
trial-about-herbs = Heals { $tend_heal } for a survivor in this zone, who is no longer Hurt.
trial-about-whisper = Makes any survivor Dizzy: repairs, healing and dodging −{ $madness_penalty } for { $madness_rounds } rounds.
trial-about-adrenaline = Heals { $adrenaline_heal } at the end of the round, for { $adrenaline_rounds } rounds.
trial-about-haemorrhage = Loses { $haemorrhage_damage } of their hearts at the end of the round, for { $haemorrhage_rounds } rounds.
trial-about-madness = Repairs, healing and the roll to dodge are −{ $madness_penalty }, for { $madness_rounds } rounds.
trial-about-blinded = The Trapper can't swing his net on his next turn, nor be dazzled for the one after.
trial-about-wary = The Trapper can't be dazzled until he has had another turn.
trial-about-ruin = When a round ends, each unfinished generator with no survivor at it loses { $ruin_regain }.
trial-about-dread = Repairs throw sparks on a 2 as well as a 1.
trial-about-repair = Roll the die to fill a generator's bar by { $hands_repair }, plus bonuses. A 6 doubles it. A 1 throws sparks: hearts −{ $explosion_damage }, bar −{ $explosion_regain }.
trial-about-cleanse = Fills the Totem's bar, like a repair with no roll. Once it is full, the spells end for good.
trial-about-trap = Sticky goo. A survivor who sprints into it stops, loses { $trap_damage } hearts and { $sprint_exposure } more for sprinting, and is Hurt. At most { $traps } at once.
trial-about-block = Closes a path to survivors and their items for { $block_rounds } rounds.
trial-about-wait = Take no action. The card still counts.
trial-about-walk = Go there, and take no action. The card still counts.
trial-about-mend = A ghost repairs { $ghost_mend } at any generator, or double on a 6. There are never sparks.
trial-about-cheer = A ghost makes any survivor Lively, and no longer Dizzy.
trial-about-spook = A ghost scares the Trapper one path away, once a round.
trial-about-drain = The wisp takes { $wisp_drain } off any unfinished generator's bar.
trial-about-beckon = The wisp draws the Trapper one path, without using his turn.
trial-about-collapse = From round { $first_collapse }, every survivor loses 1 heart at the end of the round, and 1 more with each round after.
trial-about-short = Shorter bars and fewer hearts. When round { $short_rounds } ends the storm catches everybody.
trial-about-woods = End a round at the campfire to get { $campfire_heal } hearts back.
trial-about-lake = Only the ferry reaches the island. It changes sides every round.
trial-about-mine = Survivors fit through the two tunnels. The Trapper has to go round.
trial-about-help = It gives you more time, lucky clovers and wiser ideas. With two hearts on it, your survivors get a heart too.
trial-about-clover = When a roll goes against you, a clover is spent and the die is rolled again.
trial-about-stride = With two hearts on your helping hand, your Trapper goes { $stride_paths } path further.
trial-about-might = With three hearts on your helping hand, his net takes up to { $might } more.
trial-about-survivors = Each of the three generators has a repair bar. Fill them all, and the survivors win.
trial-about-horrors = A survivor with no hearts left is caught. Catch all three, and the spooks win.
trial-about-goal = The survivors win by filling three repair bars. The spooks win by catching all three survivors first.
trial-about-turn = { $device ->
    [touch] Tap who plays, tap a bubble, and tap Go! The star marks a good idea. If time runs out, the plan on screen is played.
   *[other] Pick who plays, pick a bubble, and press Go! The star marks a good idea. If time runs out, the plan on screen is played.
}
trial-about-teams = Each unit wears its player's sign and name. Teammates take their side's turns in order, and win together.

## The manual and the results

trial-goal = The goal
trial-turn = A turn
trial-teams = Teams
trial-short = A short party
trial-help = The helping hand
trial-page-goal = Three against three
trial-page-party = A party: two teams
trial-page-boards = A party's boards
trial-page-cards = Cards and the die
trial-page-survivors = The survivors
trial-page-horrors = The spooks
trial-page-items = Items and the net
trial-page-powers = Traps and spells
trial-page-effects = Lasting effects
trial-page-spirits = Nobody is out
trial-page-help = A little help
trial-figure-pair = { $left } · { $right }
trial-figure-repaired = Repaired
trial-figure-undone = Undone
trial-figure-healed = Healed
trial-figure-damage = Hearts taken
trial-figure-sixes = Sixes
trial-figure-caught = Trapped
trial-figure-rounds = Rounds

## The log. `verbena replay log` fills in the English itself, so each is one line with plain gaps.

trial-log-shared = Leader takes the { $a }, Runner the { $b }, Botanist the { $c }.
trial-log-round = Round { $n }
trial-log-round-ended = Round { $n } ends.
trial-log-hex-began = The spell is now { $what }.
trial-log-hex-chosen = Totem chooses { $what } for next round.
trial-log-timed-out = Time's up!
trial-log-sprint = { $unit } sprints.
trial-log-crouch = { $unit } crouches.
trial-log-moved = { $unit } reaches the { $zone }.
trial-log-waited = { $unit } waits.
trial-log-failed = { $unit } rolls { $n }: sparks fly!
trial-log-good = { $unit } rolls { $n }: progress.
trial-log-great = { $unit } rolls { $n }: double progress!
trial-log-repaired = The { $zone } generator is repaired by { $n }.
trial-log-finished = The { $zone } generator is running!
trial-log-regained = The { $zone } generator loses { $n } ({ $what }).
trial-log-shielded = { $unit } shields { $target } from the sparks.
trial-log-cleansed = { $unit } cleanses the Totem by { $n }.
trial-log-totem-fell = The Totem is cleansed, and its spell is over!
trial-log-flashlight = { $unit } shines the flashlight at { $target }.
trial-log-medkit = { $unit } uses the medkit on { $target }.
trial-log-cleaver = { $unit } swings his net at { $target }.
trial-log-herbs = { $unit } tends { $target }.
trial-log-whisper = { $unit } whispers to { $target }.
trial-log-evaded = { $unit } rolls { $n }, needing { $needed }: dodged!
trial-log-not-evaded = { $unit } rolls { $n }, needing { $needed }: tagged.
trial-log-hurt = { $unit } loses { $n } of their hearts ({ $what }).
trial-log-healed = { $unit } heals { $n } ({ $what }).
trial-log-sacrificed = { $unit } is caught!
trial-log-gained = { $unit } is now { $what }.
trial-log-lost = { $unit } is no longer { $what }.
trial-log-trap-set = A trap is set at the { $zone }.
trial-log-trap-lifted = The old trap at the { $zone } is lifted.
trial-log-trap-sprung = { $unit } sprints into a trap!
trial-log-blocked = Entity blocks the path from { $zone } to { $other }.
trial-log-unblocked = The path from { $zone } to { $other } opens.
trial-log-collapsed = The storm breaks!
trial-log-won = { $what } win!
trial-log-ferry-moved = The ferry now runs from { $zone } to { $other }.
trial-log-floated = { $unit } floats to the { $zone }.
trial-log-cheered = { $unit } cheers { $target } on.
trial-log-spooked = { $unit } scares the Trapper: boo!
trial-log-beckoned = The wisp beckons the Trapper.
trial-log-retried = A { $n }, but { $unit }'s lucky clover gives a second try!
trial-log-stride = { $unit } takes a giant stride.
trial-log-might = { $unit } swings with all his might.
