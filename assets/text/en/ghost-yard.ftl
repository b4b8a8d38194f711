## Options and controls

ghost-yard-option-difficulty = Ghost questions
ghost-yard-option-difficulty-easy = Easy
ghost-yard-option-difficulty-normal = Normal
ghost-yard-option-difficulty-hard = Hard
ghost-yard-option-format = Format
ghost-yard-option-format-classic = Classic duel
ghost-yard-option-format-party = Party
ghost-yard-option-length = Length
ghost-yard-option-length-full = Full
ghost-yard-option-length-short = Short
ghost-yard-option-board = Board
ghost-yard-option-board-yard = Graveyard
ghost-yard-option-board-pond = Frozen pond
ghost-yard-option-board-carousel = Carousel
ghost-yard-option-board-random = Surprise
ghost-yard-action-up = Up
ghost-yard-action-left = Left
ghost-yard-action-down = Down
ghost-yard-action-right = Right
ghost-yard-action-shove = Shove, or choose
ghost-yard-action-ability = Ability, or undo
ghost-yard-hint-move = Move
ghost-yard-hint-shove = Shove
ghost-yard-hint-ability = Ability: { $ability }
ghost-yard-hint-hunch = Secret hunch
ghost-yard-touch = Touch
ghost-yard-touch-button = Its button
ghost-yard-tap-card = Tap its card
ghost-yard-undo = Undo
ghost-yard-your-hunch = Your hunch: { $answer }

## Choosing

# A file in assets/art, not a text.
ghost-yard-logo-art = ghost-yard/logo
ghost-yard-choose-hunter = Choose your hunter
ghost-yard-choose-order = Put your abilities in order
ghost-yard-order-note = You get one ability in each round.
ghost-yard-order-done = All packed!
ghost-yard-confirm = Choose
ghost-yard-swap = Swap
ghost-yard-choosing = Choosing…
ghost-yard-ready = Ready!
ghost-yard-speed = Speed
ghost-yard-weight = Weight
ghost-yard-recharge = Recharge
ghost-yard-all-rounder = Luz
ghost-yard-all-rounder-about = Good at everything.
ghost-yard-heavy = Bruno
ghost-yard-heavy-about = Slow, and hard to move.
ghost-yard-quick = Chispa
ghost-yard-quick-about = Fast, and light as a feather.
ghost-yard-tinkerer = Nana Tuerca
ghost-yard-tinkerer-about = Her gadgets are ready again sooner.
ghost-yard-blast = Blast
ghost-yard-blast-about = Throws rivals far back.
ghost-yard-snare = Snare
ghost-yard-snare-about = A trap to throw, which roots a rival.
ghost-yard-wall = Ecto-wall
ghost-yard-wall-about = A barrier that only you can walk through.

## A round

ghost-yard-round = Round { $n }
ghost-yard-tie-break = Tie-break
ghost-yard-watch = Remember the ghosts!
ghost-yard-you = You
ghost-yard-grab-sweets = Grab the sweets!
ghost-yard-hunch-press = A hunch? Press its direction!
ghost-yard-hunch-point = A hunch? Pick its card!
ghost-yard-hunch-locked = Hunch locked in
ghost-yard-go = Go!
ghost-yard-stand = Stand on your answer until the bell!
ghost-yard-pays = The right one pays
ghost-yard-thrown-off = Shoved off it
ghost-yard-last-call = Any moment!
ghost-yard-freeze = Freeze!
ghost-yard-count-them = Count them!
ghost-yard-stood-alone = Right, and alone
ghost-yard-stood-shared = Right platform
ghost-yard-stood-elsewhere = Missed it
ghost-yard-hunch-right = Right hunch
ghost-yard-hunch-wrong = Wrong hunch
ghost-yard-hunch-none = No hunch

## Questions. The subject is an -in-text or -how-many form from below.

ghost-yard-ask-count-kind = { $subject } went by?
ghost-yard-ask-count-colour = How many ghosts were { $subject }?
ghost-yard-ask-count-prop = How many ghosts had { $subject }?
ghost-yard-ask-first = Who came first?
ghost-yard-ask-last = Who came last?
ghost-yard-ask-after = Who came right after { $subject }?
ghost-yard-ask-before = Who came right before the one that was { $subject }?
ghost-yard-ask-wore = What did { $subject } wear or carry?
ghost-yard-ask-missing = Who never appeared?
ghost-yard-ask-commonest = Which colour came most often?
ghost-yard-ask-went = Which way did the ghost with { $subject } go?
ghost-yard-ask-colour-of = What colour was the ghost with { $subject }?

## Ghosts

ghost-yard-sheet = Sheet
ghost-yard-sheet-in-text = the sheet
ghost-yard-sheet-how-many = How many sheets
ghost-yard-cat = Cat
ghost-yard-cat-in-text = the cat
ghost-yard-cat-how-many = How many cats
ghost-yard-bat = Bat
ghost-yard-bat-in-text = the bat
ghost-yard-bat-how-many = How many bats
ghost-yard-octopus = Octopus
ghost-yard-octopus-in-text = the octopus
ghost-yard-octopus-how-many = How many octopuses
ghost-yard-skull = Skull
ghost-yard-skull-in-text = the skull
ghost-yard-skull-how-many = How many skulls
ghost-yard-cyclops = Cyclops
ghost-yard-cyclops-in-text = the cyclops
ghost-yard-cyclops-how-many = How many cyclopes
ghost-yard-red = Red
ghost-yard-red-in-text = red with stripes
ghost-yard-yellow = Yellow
ghost-yard-yellow-in-text = yellow with dots
ghost-yard-green = Green
ghost-yard-green-in-text = green with zigzags
ghost-yard-blue = Blue
ghost-yard-blue-in-text = blue with checks
ghost-yard-pink = Pink
ghost-yard-pink-in-text = pink with hearts
ghost-yard-purple = Purple
ghost-yard-purple-in-text = purple with stars
ghost-yard-hat = Top hat
ghost-yard-hat-in-text = a top hat
ghost-yard-crown = Crown
ghost-yard-crown-in-text = a crown
ghost-yard-bow = Bow
ghost-yard-bow-in-text = a bow
ghost-yard-balloon = Balloon
ghost-yard-balloon-in-text = a balloon
ghost-yard-lantern = Lantern
ghost-yard-lantern-in-text = a lantern
ghost-yard-umbrella = Umbrella
ghost-yard-umbrella-in-text = an umbrella
ghost-yard-up = Up
ghost-yard-left = Left
ghost-yard-right = Right
ghost-yard-down = Down

## Results

ghost-yard-figure-platforms = Right platforms
ghost-yard-figure-hunches = Right hunches
ghost-yard-figure-alone = Times alone there
ghost-yard-figure-shoves = Shoves landed
ghost-yard-figure-sweets = Sweets
ghost-yard-figure-abilities = Abilities used

## The manual

ghost-yard-page-rules = How to play the classic duel
ghost-yard-parade = Watch the parade
ghost-yard-parade-manual = Ghosts cross the screen. Remember their kind, colour, what they have and which way they go. Rounds: { $rounds }. Questions in each: { $questions }.
ghost-yard-hunch = Have a hunch
ghost-yard-hunch-manual = { $device ->
    [touch] You have { $seconds } s to read. Tap an answer to lock it in secretly. If it is right, it adds { $points } to your score.
    [phone] You have { $seconds } s to read. Tap an answer to lock it in secretly. If it is right, it adds { $points } to your score.
   *[other] You have { $seconds } s to read. Press the direction of an answer, or click it, to lock it in secretly. If it is right, it adds { $points } to your score.
}
ghost-yard-bell = Be there at the bell
ghost-yard-bell-manual = Stand on the true answer for { $shared } points, or { $alone } if you are alone there. The bell comes at any moment in the last { $seconds } s.
ghost-yard-winning = Winning
ghost-yard-winning-manual = The most points wins. A tie goes to as many as { $extra } extra questions, and after those it is a draw.
ghost-yard-page-party = How to play a party, for two to four
ghost-yard-sweets = Watch the ghosts, grab the sweets
ghost-yard-sweets-manual = Run and shove while the ghosts go by. Each sweet adds { $points }, but don't look away for long! Questions about each parade: { $questions }.
ghost-yard-party-hunch = Have a hunch
ghost-yard-party-hunch-manual = { $device ->
    [touch] You have { $seconds } s to tap an answer. Your last pick counts, in secret, and adds { $points } if it is right.
    [phone] You have { $seconds } s to tap an answer. Your last pick counts, in secret, and adds { $points } if it is right.
   *[other] You have { $seconds } s to press the direction of an answer, or click it. Your last pick counts, in secret, and adds { $points } if it is right.
}
ghost-yard-stand-manual = The right platform pays { $alone } if you are alone on it, down to { $crowded } each for four, and { $thrown } if you were shoved off. The most points wins.
ghost-yard-helping-hand = The helping hand
ghost-yard-helping-hand-manual = Each heart makes you heavier and lets you reach further. And while your bulb is lit, the platform that you stop on becomes your hunch.
ghost-yard-page-boards = A party's boards
ghost-yard-option-board-yard-manual = Firm grass, and four tombs to run round or be thrown against.
ghost-yard-option-board-pond-manual = You are slow to start and slow to stop, and a shove sends you a long way. Brake early!
ghost-yard-option-board-carousel-manual = The platforms go round, so walk along with yours. They change direction with each question.
ghost-yard-page-controls = In the yard
ghost-yard-moving = Moving
ghost-yard-moving-manual = { $device ->
    [touch] Tap where your hunter should go, or lead them with a finger. A hunter who stands still turns to face the nearest rival.
    [phone] Put a thumb on your phone and slide it. A hunter who stands still turns to face the nearest rival.
   *[other] Use the keys or the stick, or lead your hunter with the pointer. A hunter who stands still turns to face the nearest rival.
}
ghost-yard-shoving = Shoving
ghost-yard-shoving-manual = Lunge every { $cooldown } s to knock rivals back. Two shoves that meet throw you both. After a tumble, a bubble keeps you safe for { $immune } s, or { $party } s in a party.
ghost-yard-sharing = Two at one keyboard
ghost-yard-sharing-manual = One has the letters, Space and E. The other has the arrows, Enter and right Shift. Hide your hand for the hunch!
ghost-yard-page-hunters = The hunters
ghost-yard-hunter-manual = { $about } Speed { $speed }%, weight { $weight }%, waiting times { $cooldown }%.
ghost-yard-page-abilities = Abilities
ghost-yard-ordering = One for each round
ghost-yard-ordering-manual = You choose their order. Each takes { $windup } s to wind up, which rivals can see and spoil, and { $cooldown } s to recharge.
ghost-yard-blast-manual = Throws rivals much further than a shove does, from anywhere in a cone in front of you.
ghost-yard-snare-manual = Roots a rival for { $root } s, and you can still shove them. If it misses, it lies in wait for { $wait } s.
ghost-yard-wall-manual = Stands in front of you for { $seconds } s. You walk through it, and rivals have to go round.
ghost-yard-page-questions = The questions
ghost-yard-counting = How many?
ghost-yard-counting-manual = Count the ghosts of one kind, of one colour, or with one thing. Each colour has a pattern of its own.
ghost-yard-order = In what order?
ghost-yard-order-manual = A medal asks who came first, and a flag who came last. An arrow asks who came right before or after another.
ghost-yard-details = What about that one?
ghost-yard-details-manual = A hanger asks what a ghost had, a palette its colour, and four arrows which way it went.
ghost-yard-crowd = The whole parade
ghost-yard-crowd-manual = A crossed-out eye asks who never appeared, and a podium which colour came most often.
