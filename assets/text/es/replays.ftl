replays-none = Aquí aparecerán todas las partidas que juegues.
replays-pruning = Las { $count } más recientes se guardan solas. Fija una para conservarla siempre.
replays-keep = Fijar
replays-abandoned = Abandonada
replays-and = { $one } y { $other }
replays-won = { $count ->
    [one] Ganó { $names }
   *[other] Ganaron { $names }
}
replays-kept = Fijada
replays-download = Guardar
replays-open = Abrir archivo
replays-delete = Borrar
replays-delete-title = ¿Borrar esta repetición?
replays-delete-about = No se puede deshacer.
replays-empty-file = Este archivo no tiene ninguna partida.
replays-foreign = Este archivo no es una repetición.
replays-other-version = Esta repetición necesita otra versión de Verbena.
replays-damaged = Esta repetición está dañada.
replays-truncated = Esta repetición está cortada. Se verá hasta donde llega.
replays-secrets = Secretos
replays-next = Partida { $number }/{ $count }
replays-frame = fotograma { $frame }
