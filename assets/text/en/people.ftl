## People, their records and their hats

person-about = A name is remembered here, with its records and the hats that it wins.
person-any = Any
person-colour = Colour
person-hunter = Ghost Yard hunter
person-hat = Hat
person-no-hat = None
person-no-hats = None won yet

colour-orange = Orange
colour-teal = Teal
colour-pink = Pink
colour-lime = Lime
colour-blue = Blue
colour-violet = Violet
colour-red = Red
colour-white = White

records-none = Give a player a name on the party's screen, and their records and hats will be here.
records-edit = Name and looks
records-nights = Nights won
records-matches = Matches won
records-out-of = { $count } of { $all }
records-bests = Best scores
records-lengths = short / full
records-rivals = Head to head
records-ahead-behind = ahead – behind
records-no-rivals = No rivals yet.
records-hats = Hats
records-new-hats = { $count ->
    [one] { $name } wins a hat!
   *[other] { $name } wins { $count } hats!
}
records-delete-title = Delete this person?
records-delete-about = The records and hats of { $name } go too. This can't be undone.
records-name-empty = A person needs a name.
records-name-taken = There is already someone called { $name }.
records-not-saved = The records couldn't be saved. { $cause }
records-damaged = { $file } is damaged. It will be kept aside, and the records start afresh.
records-unreadable = { $file } can't be read, so no records are kept: { $cause }

hat-party = Party hat
hat-propeller = Propeller cap
hat-explorer = Explorer's helmet
hat-miner = Miner's helmet
hat-witch = Witch's hat
hat-flowers = Garland
hat-viking = Viking helmet
hat-top = Top hat
hat-nightcap = Nightcap
hat-crown = Crown
hat-rabbit = Rabbit ears
hat-sailor = Sailor's cap

feat-first-match = Finish a match
feat-every-game = Play all three games
feat-every-board = Play on all nine boards
feat-molehole = Win MoleHole
feat-ghost-yard = Win Ghost Yard
feat-trial = Win The Trial
feat-hard-bot = Finish ahead of a Hard bot
feat-three-running = Win three matches running
feat-night = Stay to the end of a night
feat-night-won = Win a night
feat-award = Get one of a night's awards
feat-far-away = Play with someone online
