## Around a match

play-start = Ready!
play-waiting = Waiting for the others…
play-turn-phone = Turn your phone sideways for a bigger picture.
play-starting = Starting…
play-connecting = Finding the fastest connection…
play-plug-pad = A gamepad is missing. Plug it in, or press a button on another.
play-rematch = Rematch
play-swap = Swap roles
play-continue = Continue
play-next = Next game
play-gave-up = { $name } gave up.
play-leave-title = Leave?
play-leave-about = The Cup ends here.
play-leave-host = You are the host, so the party ends for everyone.
play-leave-guest = The others go on without you.
pause-rival-resumed = The pause is over. Go back to the match!
play-leave = Leave
play-not-recorded = This match isn't being recorded. { $cause }
play-no-ticket = If the game closes, it won't find its way back to this party. { $cause }

## Pausing

pause-title = Paused
pause-requested = Pause requested
pause-resume = Resume
pause-controls = Controls
pause-rules = Rules
pause-quit = Leave the match
pause-quit-title = Leave the match?
pause-quit-text = It will end here, with no winner.
pause-quit-guest = A bot takes your place, and the others play on.
pause-goes-on = The match goes on until someone else agrees to pause.
pause-asked = { $name } asks for a pause. { $device ->
    [touch] Tap the pause button to agree.
    [mouse] Click the pause button to agree.
    [phone] Tap pause on your phone to agree.
    [pad] Press Start to agree.
   *[other] Press Esc to agree.
}
pause-resuming = Back in { $seconds }…
pause-interrupted = The connection is silent. Waiting { $seconds } s more…
pause-host-silent = The host is silent. Waiting { $seconds } s more…
