## Taking seats

seats-play = ¡A jugar!
seats-pad = Mando { $n }
seats-join = Para sentarte aquí, pulsa Espacio, el botón derecho del ratón o A en un mando.
seats-join-keys-taken = Para sentarte aquí, pulsa el botón derecho del ratón o A en un mando.
seats-alone = Si juegas a solas, puedes usar el ratón, el teclado o cualquier mando.
seats-desk = Tienes el ratón y el teclado.
seats-shared = Compartís mesa. En MoleHole, el ratón va con el mazo.
seats-ready = ¡Todo listo!

## Around a match

play-start = ¡Adelante!
play-waiting = Esperando a tu rival…
play-starting = Empezando…
play-plug-pad = Falta un mando. Conéctalo o pulsa un botón en otro.
play-connecting = Esperando rival
play-rematch = Revancha
play-swap = Cambiar papeles
play-next = Siguiente juego
play-gave-up = { $name } se ha rendido.
play-leave-title = ¿Salir?
play-leave-about = No se jugarán más partidas.
pause-rival-resumed = Tu rival ha quitado la pausa. ¡Vuelve a la partida!
play-leave = Salir
play-not-recorded = Esta partida no se está grabando. { $cause }

## Pausing

pause-title = Pausa
pause-requested = Pausa pedida
pause-resume = Seguir
pause-controls = Controles
pause-quit = Dejar la partida
pause-quit-title = ¿Dejar la partida?
pause-quit-text = Terminará aquí, sin ganador.
pause-goes-on = La partida sigue hasta que los dos queráis parar.
pause-asked = Tu rival pide una pausa. Pulsa Esc o Start para aceptar.
pause-resuming = Seguimos en { $seconds }…
pause-interrupted = La conexión no responde. Esperamos { $seconds } s más…
