settings-warning = Revisa tus ajustes. { $warning }
settings-not-saved = No se han podido guardar tus ajustes. { $cause }
settings-title = Ajustes
settings-automatic = Automático

settings-general = General
settings-name = Tu nombre
settings-name-hint = Cómo te ven los demás
settings-language = Idioma
settings-keyboard = Teclado
settings-full-screen = Pantalla completa
settings-general-help = { $device ->
    [touch] Las opciones de cada juego están en su pestaña.
    [phone] Las opciones de cada juego están en su pestaña.
    [pad] Las opciones y los controles de cada juego están en su pestaña.
   *[other] F11 cambia a pantalla completa en cualquier momento. Las opciones y los controles de cada juego están en su pestaña.
}

settings-senses = Sonido y vista
settings-master = Volumen
settings-music = Música
settings-effects = Efectos
settings-motion = Menos movimiento
settings-flashing = Menos destellos
settings-senses-help = Estas dos quitan sacudidas, vaivenes, partículas, destellos y parpadeos. Los juegos no cambian.

settings-online = En línea
settings-delay = Retardo de entrada
settings-frames = { $n } { $n ->
    [one] fotograma
   *[other] fotogramas
}
settings-delay-help = Con más retardo los demás se mueven con más suavidad, y tus movimientos empiezan más tarde. El automático se adapta a la conexión.
settings-server = Servidor
settings-server-hint = Ninguno: códigos largos
settings-server-help = Con un servidor tienes plaza, y puedes jugar en redes que bloquean los juegos.
settings-server-wrong = Aún no es una dirección. Escribe una URL o equipo:puerto.
settings-port-mapping = Pedir un puerto al rúter
settings-port-mapping-help = Así tus amigos entran aunque el rúter sea estricto. El puerto se devuelve al terminar.

settings-restore = Restaurar los controles
settings-conflict = { $action }: coincide con { $other }
settings-press = { $device ->
    [pad] Pulsa un botón o una tecla. Para dejarlo como está, espera.
    [phone] Pulsa un botón o una tecla. Para dejarlo como está, espera.
   *[other] Pulsa una tecla o un botón. Para dejarlo como está, pulsa Esc o espera.
}
