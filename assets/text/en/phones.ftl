## Phones as controllers, on the big screen

phone-add = Add a phone
phone-title = Play on a phone
phone-step-network = 1. Put the phone on the same Wi-Fi as this computer.
phone-step-scan = 2. Point its camera at the code, or type the address.
phone-step-name = 3. Type a name. No app is needed.
phone-awaited = Waiting for a phone…
phone-awaited-named = Waiting for { $name }…
phone-turn-off = Turn phones off
phone-not-by-phone = Phones are turned off at the computer.
phone-failed = Phones can't join
phone-no-network = This computer isn't on a network. Connect it to the same Wi-Fi as the phones, and try again.
phone-no-port = The game can't open a port for them: { $cause }
phone-away = The phone of { $name } is away. Wake it, or scan the code.
phone-away-early = The phone of { $name } is away. Wake it, or go back for the code.

## On the phone

phone-name = What is your name?
phone-join = Join!
phone-rename = Name
phone-menu = Look at the big screen.
phone-party-full = The party is full. You join when a place comes free.
phone-next-match = You join after this match.
phone-next-cup = You join after this cup.
phone-rests = You sit this one out, and get tickets all the same.
phone-only-watching = This computer is only watching.
phone-take-place = Play in place of { $name }
phone-stood-in = Someone is playing in your place.
phone-take-back = Take my place back
phone-join-anew = Join as a new player
phone-try = Try it
phone-other-role = Other role
