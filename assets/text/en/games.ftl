game-molehole = MoleHole
game-molehole-blurb = A mallet against a mole, and then you swap.
game-ghost-yard = Ghost Yard
game-ghost-yard-blurb = Watch the ghosts, then shove your way to the right answer.
game-trial = The Trial
game-trial-blurb = Three survivors, three horrors and one die.
game-cup = The Fair Cup
game-cup-blurb = All three games in a row, for the trophy.

player-numbered = Player { $n }
player-bot-easy = Easy bot
player-bot-normal = Normal bot
player-bot-hard = Hard bot
