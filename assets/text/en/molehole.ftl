## Options

molehole-option-format = Format
molehole-option-format-duel = Duel: two rounds
molehole-option-format-classic = Classic: one round
molehole-option-first-pom = Starts as Pom
molehole-option-first-pom-first = Player 1
molehole-option-first-pom-second = Player 2
molehole-option-pace-first = Player 1's pace
molehole-option-pace-first-relaxed = Relaxed
molehole-option-pace-first-normal = Normal
molehole-option-pace-first-frantic = Frantic
molehole-option-pace-second = Player 2's pace
molehole-option-pace-second-relaxed = Relaxed
molehole-option-pace-second-normal = Normal
molehole-option-pace-second-frantic = Frantic

## Controls

molehole-action-swing = Swing
molehole-action-pop = Pop up
molehole-action-power = Take or use a power-up
molehole-action-hole-1 = Hole 1
molehole-action-hole-2 = Hole 2
molehole-action-hole-3 = Hole 3
molehole-action-hole-4 = Hole 4
molehole-action-hole-5 = Hole 5
molehole-action-hole-6 = Hole 6
molehole-action-hole-7 = Hole 7
molehole-action-hole-8 = Hole 8
molehole-action-hole-9 = Hole 9
molehole-action-up = Up
molehole-action-left = Left
molehole-action-down = Down
molehole-action-right = Right
molehole-aim = Aim
molehole-choose-hole = Choose a hole
molehole-or-keys = or with these
molehole-tap-hole = Tap a hole
molehole-take-box = Take a box
molehole-tap-box = Tap the box
molehole-use-power = Use a power-up
molehole-tap-bar = Tap your bar

## The match

molehole-pin = Pin
molehole-pom = Pom
molehole-round-of = Round { $round } of { $rounds }
molehole-get-ready = Order in the court!
molehole-you-are-pin = You are Pin: keep moving!
molehole-you-are-pom = You are Pom: whack the mole!
molehole-go = Go!
molehole-half-time = Half time
molehole-swap-roles = The gavel changes hands!
molehole-trade-places = Trade places! Pom takes the mouse, and Pin the keyboard.
molehole-now-plays = Now plays { $role }
molehole-ready = Ready!
molehole-ready-with = { $control } when ready
molehole-time-up = Time's up!
molehole-hit = Bonk!
molehole-heavy-hit = Ka-bonk!
molehole-miss = Miss!
molehole-dodged = Dodge!
molehole-trapped = Boom!
molehole-disarmed = Defused!
molehole-blocked = Clang!
molehole-overruled = Overruled!
molehole-traps-cleared = Traps cleared!
molehole-coin = Coin toss!

## Power-ups

molehole-power-trap = Trap
molehole-power-block = Block
molehole-power-slam = Slam
molehole-power-upgrade = Upgrade
molehole-power-extra-time = Extra Time
molehole-empty-hand = No power-up
molehole-take-with = Take the box: { $control }
molehole-in-hand = In hand
molehole-use-with = Use: { $control }
molehole-cooldown = Cooling down
molehole-mark-holes = Pin: pick up to { $traps } holes to trap
molehole-setting-traps = Pin is setting traps…

## Results

molehole-hits = Hits
molehole-misses = Misses
molehole-best-streak = Longest run unhit
molehole-boxes = Boxes taken
molehole-traps-sprung = Traps that worked

## The manual

molehole-manual-rules = The duel
molehole-manual-match = Two rounds, one gavel
molehole-manual-match-text = Each round lasts { $round } seconds, and you swap roles at half time. The higher score at the last bell wins. Classic is one round of { $classic } seconds, with no swap.
molehole-manual-pom = Pom, the judge
molehole-manual-pom-text = Aim at Pin and swing. The gavel takes a blink to fall and { $rest } seconds to lift again, so swing only when you can still catch him.
molehole-manual-pin = Pin, the lawyer
molehole-manual-pin-text = Pop out of any hole. You are stuck there for { $held } seconds, until the ring runs out: then move! Hide for { $hidden } seconds and you come up by yourself.
molehole-manual-scoring = Scoring
molehole-manual-hit = Hit
molehole-manual-hit-text = Pom gains { $points } and Pin loses { $points }. Pin is dazed for { $daze } seconds.
molehole-manual-miss = Miss
molehole-manual-miss-text = Any other blow: Pom loses { $points } and Pin gains { $points }. Scores can go below zero.
molehole-manual-dodge = Dodge
molehole-manual-dodge-text = Pin gains a point for every { $dodges } times running that he pops up and isn't hit.
molehole-manual-pace = Pace
molehole-manual-pace-text = Your pace is how long Pin is stuck while you are Pom: { $relaxed } seconds relaxed, { $normal } normal or { $frantic } frantic. Give a beginner the relaxed one.
molehole-manual-controls = Controls
molehole-manual-mouse = Mouse
molehole-manual-mouse-text = Pom points, and swings with a left click. Pin clicks the hole that he wants. A right click takes a box or uses a power-up.
molehole-manual-keys = Keyboard
molehole-manual-keys-text = Press a hole's number, or its place among the nine letters at the keyboard's left. Pin pops up there; Pom aims there and swings with Enter. Space takes a box or uses a power-up.
molehole-manual-pad = Gamepad
molehole-manual-pad-text = Tilt the stick towards a hole, or leave it for the middle one. The bottom button swings or pops up, and the right one takes a box or uses a power-up.
molehole-manual-boxes = Mystery boxes
molehole-manual-box = Get there first
molehole-manual-box-text = A box appears every { $min } to { $max } seconds and stays for { $stay }. Pom takes it by pointing at its hole, and Pin by being up in it, with the power-up button.
molehole-manual-hand = One at a time
molehole-manual-hand-text = The same button uses what you hold. You can take another box { $cooldown } seconds after its effect ends. Half time empties your hand.
molehole-manual-extra-time = Rare, and for either player. Adds { $seconds } seconds to the clock, at most { $times } times a match.
molehole-manual-powers = Power-ups
molehole-manual-trap = Pin has { $seconds } seconds to trap up to { $traps } holes in secret. Striking one gives Pin { $points } of Pom's points, or { $occupied } if Pin is in it.
molehole-manual-block = Pin shuts every hole for { $seconds } seconds. Pom can't swing, and Pin gains { $points } points.
molehole-manual-slam = For { $seconds } seconds, every blow on any hole gives Pom { $points }. It ends Block and clears all traps.
molehole-manual-upgrade = For { $seconds } seconds, Pom's hits are worth { $points } and traps can't hurt him. A miss still costs.
