## Taking seats

seats-play = Play!
seats-pad = Gamepad { $n }
seats-join = To take this seat, press Space, the right mouse button or A on a gamepad.
seats-join-keys-taken = To take this seat, press the right mouse button or A on a gamepad.
seats-alone = Playing alone, you can use the mouse, the keyboard or any gamepad.
seats-desk = You have both the mouse and the keyboard.
seats-shared = You share the desk. In MoleHole, the mouse goes with the mallet.
seats-ready = Ready to play!

## Around a match

play-start = Ready!
play-waiting = Waiting for your rival…
play-starting = Starting…
play-plug-pad = A gamepad is missing. Plug it in, or press a button on another.
play-connecting = Waiting for a rival
play-rematch = Rematch
play-swap = Swap roles
play-next = Next game
play-gave-up = { $name } gave up.
play-leave-title = Leave?
play-leave-about = No more matches will be played.
pause-rival-resumed = Your rival has ended the pause. Go back to the match!
play-leave = Leave
play-not-recorded = This match isn't being recorded. { $cause }

## Pausing

pause-title = Paused
pause-requested = Pause requested
pause-resume = Resume
pause-controls = Controls
pause-quit = Leave the match
pause-quit-title = Leave the match?
pause-quit-text = It will end here, with no winner.
pause-goes-on = The match goes on until both players agree to pause.
pause-asked = Your rival asks for a pause. Press Esc or Start to agree.
pause-resuming = Back in { $seconds }…
pause-interrupted = The connection is silent. Waiting { $seconds } s more…
