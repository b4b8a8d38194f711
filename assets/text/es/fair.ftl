fair-next = Siguiente
fair-previous = Anterior

## The title screen and the fairground

title-tagline = Juegos de feria de dos a cuatro
title-local = Local
title-online = En línea
title-manual = Manual
title-replays = Repeticiones
title-records = Récords
title-settings = Ajustes
title-story = Historia
title-quit = Salir
title-rejoin-room = Volver a la sala { $code }
title-rejoin = Volver a tu partida
title-carry-on = Seguir con tu noche
fairground-title = Elige caseta
fairground-cup = La Copa

## Results

results-winner = ¡Gana { $name }!
results-side-wins = ¡Ganan los { $side }!
results-forfeit = ¡Gana { $name } por abandono!
results-draw = ¡Empate!
results-shared = ¡Primer puesto compartido!
results-standings = Clasificación
results-up-next = A continuación
results-points = Puntos de copa
results-champion = ¡Copa para { $name }!
results-cup-shared = ¡Copa compartida!

## The story

story-skip = Saltar
story-end = Fin
story-meadow = El topo Pin y el pingüino Pom crecieron siendo uña y carne. Con la eriza Pam ya eran tres, y todos los veranos se les quedaban cortos.
story-street = Pero una noche de lluvia llegó un maleante al pueblo, y Pam no volvió a casa. Junto a su cometa se hicieron una promesa: estudiarían leyes y defenderían a quienes fueran como ella.
story-office = Abrieron un despacho con los dos nombres en la puerta. Pin desenterraba las pruebas y Pom daba los discursos. Juntos jamás perdieron un caso.
story-court = Hasta que un caso los puso frente a frente. Pin tenía la verdad. Pom tenía un as en la manga, y lo jugó. Hizo trampa, y ganó.
story-apart = Pom se hizo famoso. Pin se quedó solo, con una vela y sus pistas, empeñado en contarle al mundo lo que había hecho su viejo amigo.
story-bench = Al fin nombraron juez a Pom. ¿Y quién apareció en su primer juicio? «¡Orden en la sala!», gritó Pom, y echó mano al mazo.
story-chase = Desde entonces no lo deja en paz. Allí donde asoma el topo con sus pruebas, cae el mazo. Y tú, ¿de qué lado estás?

## The manual

manual-fair = La feria
manual-welcome = ¡Pasen y vean!
manual-welcome-local = Hasta cuatro en un sofá
manual-welcome-local-text = { $device ->
    [touch] Elige Local y una caseta: todos los juegos son para dos, tres o cuatro. Alguien juega en la pantalla, y los demás entran cada cual con un mando.
   *[other] Elige Local y una caseta: todos los juegos son para dos, tres o cuatro. Cada cual entra pulsando el ratón, el teclado o un mando.
}
manual-welcome-bots = ¿No hay nadie?
manual-welcome-bots-text = Pon un bot en cualquier sitio libre: fácil, normal o difícil. Solo ven lo que vería una persona, y también se equivocan.
manual-welcome-cup = La copa
manual-welcome-cup-text = Los tres juegos seguidos. En cada uno sumas 2 puntos por rival que superes y 1 por cada empate. Quien sume más se lleva el trofeo.
manual-welcome-replays = Repeticiones
manual-welcome-replays-text = Tus partidas se guardan. Vuelve a verlas para zanjar una discusión o descubrir dónde estaban las trampas.

manual-night = Noche de verbena
manual-night-matches = Gira la ruleta
manual-night-matches-text = Di quién está y cuánto rato tenéis. Una ruleta elige partidas cortas hasta la hora. Cada puesto da fichas, y la última partida vale el doble.
manual-night-turns = Hasta ocho
manual-night-turns-text = Si sois más de cuatro, os turnáis y podéis compartir aparatos. La tabla dice quién juega y con qué. Descansar también da fichas.
manual-night-help = Nadie se queda atrás
manual-night-help-text = Quien va perdiendo recibe una ayudita hasta que remonta. Si tenéis que parar, la portada guarda la noche para luego.
manual-night-hats = Récords y sombreros
manual-night-hats-text = A quien tiene nombre se le recuerda. Hay doce hazañas, y cada una da un sombrero para todos los juegos. Míralas en Récords.

manual-together = Mayores y peques juntos
manual-together-practice = Primero, un ensayo
manual-together-practice-text = Antes de la partida, unos bots la juegan en pequeño. Toca tus controles y tu personaje es tuyo. Nada cuenta hasta que todos estéis a punto.
manual-together-help = La ayudita
manual-together-help-text = Elige a alguien en la pantalla de la partida para darle un poco de ayuda, o mucha. Lo tendrá más fácil en todos los juegos, y una mano saludará junto a su nombre.
manual-together-phone = ¿Sin mando? Usa un móvil
manual-together-phone-text = Elige «Añadir un móvil» en la pantalla de la partida y escanea el código. Cualquier móvil de la misma wifi sirve de mando, y guarda tus secretos.
manual-together-options = La partida, a vuestro gusto
manual-together-options-text = El formato Fiesta es de dos a cuatro. Elegid partida entera o corta, y uno de tres tableros o una sorpresa. Si sois dos, también hay formatos para dos.

manual-menus = Cómo moverse
manual-menus-touch = Con el dedo
manual-menus-touch-text = Toca un botón para elegirlo, y Volver para ir atrás. En una partida, el botón de la esquina la pausa.
manual-menus-mouse = Con el ratón
manual-menus-mouse-text = Apunta y haz clic. El clic derecho vuelve atrás y la rueda pasa estas páginas. En una partida, el botón de la esquina la pausa.
manual-menus-keys = Con el teclado
manual-menus-keys-text = Las flechas mueven e Intro elige. Esc vuelve atrás o pausa la partida. Re Pág y Av Pág pasan las páginas.
manual-menus-pad = Con un mando
manual-menus-pad-text = La palanca o la cruceta mueven, A elige y B vuelve atrás. Start pausa la partida, y LB y RB pasan las páginas.
manual-menus-settings = A tu gusto
manual-menus-settings-text = { $device ->
    [touch] En Ajustes están tu nombre, el idioma y el volumen. También puedes reducir el movimiento y los destellos.
   *[other] En Ajustes están tu nombre, el idioma, el volumen y todas las teclas y botones. También puedes reducir el movimiento y los destellos.
}

manual-meeting = Quedar con alguien
manual-meeting-room = Con un código de sala
manual-meeting-room-text = Alguien elige Crear sala y recibe un código. Los demás eligen Unirse y lo escriben, desde cualquier casa. No hace falta servidor, y se puede pegar un mensaje entero que lleve el código.
manual-meeting-link = Con un enlace
manual-meeting-link-text = Cada sala tiene también un enlace. Envíalo por chat, o deja que escaneen su imagen: lleva directo a vuestra partida, sin instalar nada.
manual-meeting-home = Bajo el mismo techo
manual-meeting-home-text = En una misma red, el mismo código sirve incluso sin internet. En Otras formas hay uno más corto, que no pregunta a nadie de fuera.
manual-meeting-invite = Con una invitación directa
manual-meeting-invite-text = Para no usar intermediarios, elige Otras formas, luego Invitación directa, y envía el texto por chat. Tu amigo lo pega en Unirse y te devuelve la respuesta.
manual-company = Compañía y ayuda
manual-company-lobby = La plaza
manual-company-lobby-text = Si tu servidor tiene plaza, regístrate para charlar y ver quién anda por ahí. Elige a alguien para retarle, o deja que Partida rápida te busque rival.
manual-company-watch = Mirar una partida
manual-company-watch-text = Elige Mirar y escribe el código de una sala para seguir su partida. Quien no quiera espectadores apaga Público antes de crear la sala.
manual-company-checkup = Si no logras conectar
manual-company-checkup-text = { $device ->
    [touch] Probar conexión, en Otras formas, revisa tu red y tu rúter, y dice qué cambiar.
   *[other] Probar conexión, en Otras formas, revisa tu red y tu rúter, y dice qué cambiar. En una partida, F3 muestra cómo va la línea.
}

manual-playing = Jugar a distancia
manual-playing-lag = Sin esperas
manual-playing-lag-text = Tus jugadas se ven al instante. El juego adivina las de tus rivales y las corrige cuando llegan. Los puntos y los dados esperan a ser seguros, así que nunca se deshacen.
manual-playing-drop = Si se corta la conexión
manual-playing-drop-text = Una partida de dos te espera. Con tres o más, un bot juega hasta que vuelvas. Si el juego se cerró, vuelve desde la pantalla de inicio.
manual-playing-trust = Juega con gente de confianza
manual-playing-trust-text = Cada equipo habla directamente con el que lleva la sala, y ambos conocen la dirección del otro. Todos guardan la partida entera, y un juego trucado podría espiar sus secretos.
