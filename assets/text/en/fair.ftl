fair-next = Next
fair-previous = Previous

## The title screen and the fairground

title-tagline = Fairground games for two to four
title-local = Local
title-online = Online
title-manual = Manual
title-replays = Replays
title-records = Records
title-settings = Settings
title-story = Story
title-quit = Quit
title-rejoin-room = Back to room { $code }
title-rejoin = Back to your party
title-carry-on = Carry on with your night
fairground-title = Pick a booth
fairground-cup = The Fair Cup

## Results

results-winner = { $name } wins!
results-side-wins = The { $side } win!
results-forfeit = { $name } wins by forfeit!
results-draw = It's a draw!
results-shared = First place is shared!
results-standings = Standings
results-up-next = Up next
results-points = Cup points
results-champion = { $name } takes the Cup!
results-cup-shared = The Cup is shared!

## The story

story-skip = Skip
story-end = The end
story-meadow = Pin the mole and Pom the penguin grew up the best of friends. With Pam the hedgehog they made three, and no summer was ever long enough.
story-street = Then one rainy night a crook came to town, and Pam never came home. Beside her kite the two made a promise: they would learn the law, and stand up for everyone like her.
story-office = They opened an office, with both names on the door. Pin dug up the facts and Pom made the speeches. Together they never lost a case.
story-court = Until one case put them on opposite sides. Pin had the truth. Pom had a card up his sleeve, and he played it. He cheated, and he won.
story-apart = Pom became famous. Pin was left alone with a candle and his clues, trying to show the world what his old friend had done.
story-bench = At last they made Pom a judge. And who should walk in for his very first case? "Order!" cried Pom, and reached for his gavel.
story-chase = He has been after Pin ever since. Wherever the mole pops up with his proof, down comes the gavel. Whose side are you on?

## The manual

manual-fair = The fair
manual-welcome = Welcome to the fair
manual-welcome-local = Up to four on one sofa
manual-welcome-local-text = { $device ->
    [touch] Choose Local and pick a booth: every game is for two, three or four. One of you plays on the screen, and the others join with a gamepad each.
   *[other] Choose Local and pick a booth: every game is for two, three or four. Each player joins with a press on the mouse, the keyboard or a gamepad.
}
manual-welcome-bots = Nobody around?
manual-welcome-bots-text = Add a bot to any free place: Easy, Normal or Hard. Bots see only what a player could see, and they make mistakes too.
manual-welcome-cup = The Fair Cup
manual-welcome-cup-text = All three games in a row. Each gives you 2 points for every player you beat, and 1 for every one you finish level with. The most points take the trophy.
manual-welcome-replays = Replays
manual-welcome-replays-text = Your matches are kept. Watch one again to settle an argument, or to find out where the traps really were.

manual-night = A night at the fair
manual-night-matches = Spin the wheel
manual-night-matches-text = Say who is here and how long you have. A wheel picks short matches until the time is up. Places earn tickets, and the last match pays double.
manual-night-turns = Up to eight of you
manual-night-turns-text = More than four take turns, and can share devices. The table says who is next, and with what. Sitting out still earns tickets.
manual-night-help = Nobody is left behind
manual-night-help-text = Whoever trails gets a helping hand until they catch up. If you have to stop, the title screen keeps your night for later.
manual-night-hats = Records and hats
manual-night-hats-text = Give a player a name, and they are remembered. Twelve feats each win a hat, to wear in every game. Records shows how.

manual-together = Big and small together
manual-together-practice = Practise first
manual-together-practice-text = Before a match, bots play it in a picture. Touch your controls and your character is yours. Nothing counts until everyone says that they are ready.
manual-together-help = The helping hand
manual-together-help-text = Pick a player on the party's screen to give them a little help, or lots. Every game gets easier for them alone, and a waving hand shows beside their name.
manual-together-phone = No gamepad? Use a phone
manual-together-phone-text = Choose Add a phone on the party's screen, and scan the code. Any phone on the same Wi-Fi is a controller, and it keeps your secrets from the big screen.
manual-together-options = Your kind of match
manual-together-options-text = The Party format takes two to four. Choose a full match or a short one, and one of three boards or a surprise. Two players can also pick a format for two.

manual-menus = Finding your way
manual-menus-touch = With a finger
manual-menus-touch-text = Tap a button to choose it, and Back to go back. In a match, the button in the corner pauses.
manual-menus-mouse = With the mouse
manual-menus-mouse-text = Point and click. A right click goes back, and the wheel turns these pages. In a match, the button in the corner pauses.
manual-menus-keys = With the keyboard
manual-menus-keys-text = The arrows move and Enter chooses. Esc goes back, or pauses a match. Page Up and Page Down turn pages.
manual-menus-pad = With a gamepad
manual-menus-pad-text = The stick or the cross moves, A chooses and B goes back. Start pauses a match, and LB and RB turn pages.
manual-menus-settings = Make it yours
manual-menus-settings-text = { $device ->
    [touch] Settings has your name, the language and the volumes. It can also calm the motion and the flashes.
   *[other] Settings has your name, the language, the volumes and every key and button. It can also calm the motion and the flashes.
}

manual-meeting = Meeting a friend
manual-meeting-room = With a room code
manual-meeting-room-text = One of you picks Host and gets a code. The others pick Join and type it, from any home. Nobody has to run a server, and you can paste a whole message that has the code in it.
manual-meeting-link = With a link
manual-meeting-link-text = A room has a link too. Send it by any chat, or let a friend scan its picture: it opens straight into your party, with nothing to install.
manual-meeting-home = Under one roof
manual-meeting-home-text = On one home network the same code works with no internet at all. Other ways has a shorter one, which asks nobody outside.
manual-meeting-invite = With a direct invite
manual-meeting-invite-text = To do without brokers, pick Other ways, then Direct invite, and send the text by any chat. Your friend pastes it under Join and sends you the reply.
manual-company = Company, and help
manual-company-lobby = The lobby
manual-company-lobby-text = If your server has a lobby, register a name there to chat and see who is around. Pick a player to challenge them, or let Quick match find you a rival.
manual-company-watch = Watching
manual-company-watch-text = Pick Watch and type a room's code to follow its match. A host who wants no audience turns Spectators off before opening the room.
manual-company-checkup = If you can't connect
manual-company-checkup-text = { $device ->
    [touch] Check connection, under Other ways, tries your network and your router, and says what to change.
   *[other] Check connection, under Other ways, tries your network and your router, and says what to change. During a match, F3 shows how the line is doing.
}

manual-playing = Playing from afar
manual-playing-lag = No waiting
manual-playing-lag-text = Your moves show at once. The game guesses your rivals', and puts them right when they arrive. Points and dice wait until they are certain, so they are never taken back.
manual-playing-drop = If the line drops
manual-playing-drop-text = A match for two waits for you. With three or more, a bot plays until you are back. If the game closed, the title screen has the way back.
manual-playing-trust = Play with people you trust
manual-playing-trust-text = Each guest talks directly to the host, so they learn each other's address. Every machine holds the whole match, so someone with an altered game could peek at its secrets.
