## Around a match

play-start = ¡Adelante!
play-waiting = Esperando a los demás…
play-turn-phone = Gira el móvil para ver el juego más grande.
play-starting = Empezando…
play-connecting = Buscando la conexión más rápida…
play-plug-pad = Falta un mando. Conéctalo o pulsa un botón en otro.
play-rematch = Revancha
play-swap = Cambiar papeles
play-continue = Seguir
play-next = Siguiente juego
play-gave-up = { $name } se ha rendido.
play-leave-title = ¿Salir?
play-leave-about = La Copa termina aquí.
play-leave-host = Tú llevas la sala, así que se acabará para todos.
play-leave-guest = Los demás seguirán sin ti.
pause-rival-resumed = Se acabó la pausa. ¡Vuelve a la partida!
play-leave = Salir
play-not-recorded = Esta partida no se está grabando. { $cause }
play-no-ticket = Si el juego se cierra, no sabrá volver a esta sala. { $cause }

## Pausing

pause-title = Pausa
pause-requested = Pausa pedida
pause-resume = Seguir
pause-controls = Controles
pause-rules = Reglas
pause-quit = Dejar la partida
pause-quit-title = ¿Dejar la partida?
pause-quit-text = Terminará aquí, sin ganador.
pause-quit-guest = Un bot ocupará tu sitio y los demás seguirán jugando.
pause-goes-on = La partida sigue hasta que alguien más acepte parar.
pause-asked = { $name } pide una pausa. { $device ->
    [touch] Toca el botón de pausa para aceptar.
    [mouse] Haz clic en el botón de pausa para aceptar.
    [phone] Toca la pausa en tu móvil para aceptar.
    [pad] Pulsa Start para aceptar.
   *[other] Pulsa Esc para aceptar.
}
pause-resuming = Seguimos en { $seconds }…
pause-interrupted = La conexión no responde. Esperamos { $seconds } s más…
pause-host-silent = La sala no responde. Esperamos { $seconds } s más…
