game-molehole = MoleHole
game-molehole-blurb = One gavel, hungry moles, and a turn for all.
game-molehole-goal = Hit the mole with the mallet. As the mole, pop up and get away!
game-ghost-yard = Ghost Yard
game-ghost-yard-blurb = Watch the ghosts, then shove your way to the right answer.
game-ghost-yard-goal = Watch the ghosts, then stand on the right answer until the bell!
game-trial = The Trial
game-trial-blurb = Survivors against spooks, in two teams, with one die.
game-trial-goal = Survivors: repair the generators and escape. Spooks: catch them first!
game-cup = The Fair Cup
game-cup-blurb = All three games in a row, for the trophy.
game-night = A night at the fair

player-numbered = Player { $n }
player-bot-easy = Easy bot
player-bot-normal = Normal bot
player-bot-hard = Hard bot
