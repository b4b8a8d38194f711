## A night at the fair

night-length = Length
night-minutes = { $count } minutes
night-catch-up = Help whoever trails
night-another = Another night
night-match = Match { $number } · { $minutes } minutes left
night-finale = The finale: double tickets!
night-spinning = What's next?
night-plays = Plays next
night-rests = Sits this one out
night-phone-of = { $name }'s phone
night-go-on = Let's go!
night-wait = Wait!
night-leave = Keep for later
night-end = End it now
night-leave-about = Keep the night, and carry on another time from the title screen. Or end it now, with a podium.
night-leave-host = If you keep the night for later, the room closes, and friends who join again by the same names have their tickets. Or end it now, with a podium.
night-awards = Tonight's awards
night-to-podium = To the podium
night-and-the-winner = And the night goes to…
night-winner = { $name } wins the night!
night-shared = The night is shared!

award-comeback = The Comeback
award-comeback-for = Climbed { $count } places
award-treats = Big Appetite
award-treats-for = Treats eaten: { $count }
award-hits = Golden Gavel
award-hits-for = Moles bonked: { $count }
award-bumps = Hardest Head
award-bumps-for = Bonks taken: { $count }
award-sweets = Sweet Tooth
award-sweets-for = Sweets picked up: { $count }
award-shoves = Bumper Car
award-shoves-for = Shoves landed: { $count }
award-hunches = Sixth Sense
award-hunches-for = Right hunches: { $count }
