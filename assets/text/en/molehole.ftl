## Options

molehole-option-format = Format
molehole-option-format-duel = Duel: two rounds
molehole-option-format-classic = Classic: one round
molehole-option-format-party = Party
molehole-option-length = Length
molehole-option-length-full = Full
molehole-option-length-short = Short
molehole-option-board = Board
molehole-option-board-meadow = Meadow
molehole-option-board-beach = Beach
molehole-option-board-factory = Sweet factory
molehole-option-board-random = Surprise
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
molehole-how-pin-mouse = Click a hole to pop up
molehole-how-pin-keys = Press a hole's key to pop up
molehole-how-pin-desk = Press a hole's key, or click it
molehole-how-pin-pad = Tilt to a hole, press { $control }
molehole-how-pin-touch = Tap a hole to pop up
molehole-how-pin-phone = Tap a hole on your phone
molehole-how-pom-mouse = Point at a mole and click
molehole-how-pom-keys = Press a hole's key to swing
molehole-how-pom-desk = Press a hole's key, or click it
molehole-how-pom-two-keys = A hole's key aims, { $control } swings
molehole-how-pom-pad = Tilt to a mole, press { $control }
molehole-how-pom-touch = Tap a mole to swing
molehole-how-pom-phone = Tap a mole's hole on your phone

## The match

molehole-pin = Pin
molehole-pom = Pom
molehole-round-of = Round { $round } of { $rounds }
molehole-get-ready = Order in the court!
molehole-you-have-gavel = You have the gavel!
molehole-has-gavel = { $name } has the gavel!
molehole-you-are-pin = You are Pin: keep moving!
molehole-you-are-pom = You are Pom: whack the mole!
molehole-go = Go!
molehole-half-time = Half time
molehole-swap-roles = The gavel changes hands!
molehole-trade-places = { $device ->
    [touch] Trade places! Pom takes the screen, and Pin the other controls.
   *[other] Trade places! Pom takes the mouse, and Pin the keyboard.
}
molehole-now-plays = Now plays { $role }
molehole-ready = Ready!
molehole-ready-with = { $control } when ready
molehole-ready-by-touch = Tap when ready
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
molehole-saved = Hard hat!

## The party

molehole-party-goal = Eat treats as a mole. When the gavel is yours, bonk the moles!
molehole-mole = Mole
molehole-gavel = Gavel
molehole-gavel-next = Gavel next
molehole-you = You
molehole-party-you-are-pin = Mole: eat the treats!
molehole-party-you-are-pom = Gavel: bonk the moles!
molehole-tip-meadow = Big treats pay more, but take longer to eat.
molehole-tip-beach = Keep out of the wave. It leaves big treats behind!
molehole-tip-factory = Treats ride the belt, and grow under the machines.
molehole-swap = Swap!
molehole-frenzy = Frenzy!
molehole-frenzy-sign = Frenzy ×{ $factor }
molehole-bump = Bump!
molehole-splash = Splash!
molehole-smashed = Smash!

## Power-ups

molehole-power-trap = Trap
molehole-power-block = Block
molehole-power-slam = Slam
molehole-power-upgrade = Upgrade
molehole-power-extra-time = Extra Time
molehole-empty-hand = No power-up
molehole-take-pom = Aim at the box, then { $control }
molehole-take-pin = Pop up at the box, then { $control }
molehole-take-pom-touch = Tap the box to take it
molehole-take-pin-touch = Pop up at the box, then tap it
molehole-take-pom-phone = Tap the box's hole to take it
molehole-take-pin-phone = Pop up at the box, then its button
molehole-party-take-pom = Hit the box to take it
molehole-party-take-pin = Pop up at the box to take it
molehole-use-by-touch = Tap here to use
molehole-use-by-phone = Use it on your phone
molehole-phone-traps = Tap up to { $traps } holes. Only you see your traps!
molehole-in-hand = In hand
molehole-use-with = Use: { $control }
molehole-cooldown = Cooling down
molehole-mark-holes = { $name }: pick up to { $traps } holes to trap
molehole-setting-traps = { $name } is setting traps…

## Results

molehole-hits = Hits
molehole-misses = Misses
molehole-best-streak = Longest run unhit
molehole-boxes = Boxes taken
molehole-traps-sprung = Traps that worked
molehole-pom-points = Points with the gavel
molehole-pin-points = Points as a mole
molehole-treats = Treats eaten
molehole-times-hit = Times bonked

## The manual

molehole-manual-rules = The duel
molehole-manual-match = Two rounds, one gavel
molehole-manual-match-text = Each round lasts { $round } seconds, and you swap roles at half time. The higher score at the last bell wins. Classic is one round of { $classic } seconds, with no swap.
molehole-manual-pom = Pom, the judge
molehole-manual-pom-text = Aim at Pin and swing. The gavel takes a blink to fall and { $rest } seconds to lift again, so swing only when you can still catch him.
molehole-manual-pin = Pin, the lawyer
molehole-manual-pin-text = Pop out of any hole. You are stuck there for { $held } seconds, until the ring runs out: then move! Hide for { $hidden } seconds and you come up by yourself.
molehole-manual-scoring = Scoring a duel
molehole-manual-hit = Hit
molehole-manual-hit-text = Pom gains { $points } and Pin loses { $points }. Pin is dazed for { $daze } seconds.
molehole-manual-miss = Miss
molehole-manual-miss-text = Any other blow: Pom loses { $points } and Pin gains { $points }. Scores can go below zero.
molehole-manual-dodge = Dodge
molehole-manual-dodge-text = Pin gains a point for every { $dodges } times running that he pops up and isn't hit.
molehole-manual-pace = Pace
molehole-manual-pace-text = Your pace is how long Pin is stuck while you are Pom: { $relaxed } seconds relaxed, { $normal } normal or { $frantic } frantic. Give a beginner the relaxed one.
molehole-manual-controls = The duel's controls
molehole-manual-touch = Touch screen
molehole-manual-touch-text = Tap a hole: Pom swings at it, and Pin pops up in it. Tap a box to take it, and your bar to use a power-up.
molehole-manual-mouse = Mouse
molehole-manual-mouse-text = Pom points, and swings with a left click. Pin clicks the hole that he wants. A right click takes a box or uses a power-up.
molehole-manual-keys = Keyboard
molehole-manual-keys-text = Press a hole's number, or its place among the nine letters at the keyboard's left. Pin pops up there; Pom aims there and swings with Enter. Space takes a box or uses a power-up.
molehole-manual-pad = Gamepad
molehole-manual-pad-text = Tilt the stick towards a hole, or leave it for the middle one. The bottom button swings or pops up, and the right one takes a box or uses a power-up.
molehole-manual-duel-boxes = The duel's mystery boxes
molehole-manual-boxes = Mystery boxes
molehole-manual-box = Get there first
molehole-manual-box-text = { $device ->
    [touch] A box appears every { $min } to { $max } seconds and stays for { $stay }. Tap it to take it. Pin must be up in its hole first.
   *[other] A box appears every { $min } to { $max } seconds and stays for { $stay }. Pom takes it by pointing at its hole, and Pin by being up in it, with the power-up button.
}
molehole-manual-hand = One at a time
molehole-manual-hand-text = { $device ->
    [touch] Tap your bar to use what you hold. You can take another box { $cooldown } seconds after its effect ends. Half time empties your hand.
   *[other] The same button uses what you hold. You can take another box { $cooldown } seconds after its effect ends. Half time empties your hand.
}
molehole-manual-extra-time = Rare, and for either player. Adds { $seconds } seconds to the clock, at most { $times } times a match.
molehole-manual-powers = The duel's power-ups
molehole-manual-trap = Pin has { $seconds } seconds to trap up to { $traps } holes in secret. Striking one gives Pin { $points } of Pom's points, or { $occupied } if Pin is in it.
molehole-manual-block = Pin shuts every hole for { $seconds } seconds. Pom can't swing, and Pin gains { $points } points.
molehole-manual-slam = For { $seconds } seconds, every blow on any hole gives Pom { $points }. It ends Block and clears all traps.
molehole-manual-upgrade = For { $seconds } seconds, Pom's hits are worth { $points } and traps can't hurt him. A miss still costs.
molehole-manual-party = The party
molehole-manual-turns = Everyone gets the gavel
molehole-manual-turns-text = Each of you has it for { $full } seconds, or { $short } in a short party; two players have it twice. The rest are moles. Most points wins.
molehole-manual-eat = Moles eat treats
molehole-manual-eat-text = Pop up at a treat and last until the ring is full: { $small }, { $medium } or { $large } points. A bigger one takes longer.
molehole-manual-bonk = The gavel bonks moles
molehole-manual-bonk-text = A hit is worth { $points }, and the mole drops his treat. A miss only costs time. Nobody ever loses points.
molehole-manual-bump = One mole to a hole
molehole-manual-bump-text = Get there first. Two who come up together bump heads, and neither eats.
molehole-manual-party-more = More about the party
molehole-manual-one-way = Always choose a hole
molehole-manual-one-way-text = { $device ->
    [touch] Just tap it. A mole pops up there, and the gavel strikes there.
    [phone] Just tap it. A mole pops up there, and the gavel strikes there.
   *[other] Click it, tap it, press its key, or tilt to it and press the bottom button. A mole pops up there, and the gavel strikes there.
}
molehole-manual-frenzy = Frenzy
molehole-manual-frenzy-text = The last { $seconds } seconds of a round have more treats, and treats and hits are worth { $factor } times as much.
molehole-manual-party-box-text = { $device ->
    [touch] Pop up at a box, or hit it, to take it. Tap your bar to use it. Extra Time adds { $seconds } seconds.
   *[other] Pop up at a box, or hit it, to take it. The power-up button uses it. Extra Time adds { $seconds } seconds.
}
molehole-manual-help-text = In any format: a hard hat that takes a blow and comes back, a bigger gavel, and moles who stay up longer for it.
molehole-manual-boards = Party boards
molehole-manual-meadow = Nine holes and no surprises. A gold ring shows where the next treat will land.
molehole-manual-beach = A row turns blue, and then a wave floods it and washes its moles down. It leaves big treats behind, and the gavel knows it.
molehole-manual-factory = A belt carries the treats round the outer holes, and two machines make them bigger. Eat one now, or let it grow?
molehole-manual-party-powers = Party power-ups
molehole-manual-party-trap = A mole traps up to { $traps } holes in secret. Striking one gives him { $points } points and stuns the gavel.
molehole-manual-party-block = For { $seconds } seconds lids shut out everyone else, while you eat in safety. A blow or another mole's head smashes a lid.
molehole-manual-party-slam = For { $seconds } seconds, even an empty hole gives the gavel { $points }. It clears all lids and traps.
molehole-manual-party-upgrade = For { $seconds } seconds, hits are worth { $points } and traps can't hurt the gavel.
