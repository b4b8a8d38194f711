## Options and controls

ghost-yard-option-difficulty = Preguntas
ghost-yard-option-difficulty-easy = Fáciles
ghost-yard-option-difficulty-normal = Normales
ghost-yard-option-difficulty-hard = Difíciles
ghost-yard-option-format = Formato
ghost-yard-option-format-classic = Duelo clásico
ghost-yard-option-format-party = Fiesta
ghost-yard-option-length = Duración
ghost-yard-option-length-full = Completa
ghost-yard-option-length-short = Corta
ghost-yard-option-board = Tablero
ghost-yard-option-board-yard = Cementerio
ghost-yard-option-board-pond = Lago helado
ghost-yard-option-board-carousel = Tiovivo
ghost-yard-option-board-random = Sorpresa
ghost-yard-action-up = Arriba
ghost-yard-action-left = Izquierda
ghost-yard-action-down = Abajo
ghost-yard-action-right = Derecha
ghost-yard-action-shove = Empujar o elegir
ghost-yard-action-ability = Habilidad o deshacer
ghost-yard-hint-move = Moverse
ghost-yard-hint-shove = Empujar
ghost-yard-hint-ability = Habilidad: { $ability }
ghost-yard-hint-hunch = Corazonada secreta
ghost-yard-touch = Toca
ghost-yard-touch-button = Su botón
ghost-yard-tap-card = Toca su carta
ghost-yard-undo = Deshacer
ghost-yard-your-hunch = Tu corazonada: { $answer }

## Choosing

# A file in assets/art, not a text.
ghost-yard-logo-art = ghost-yard/logo-es
ghost-yard-choose-hunter = Elige quién caza
ghost-yard-choose-order = Ordena tus habilidades
ghost-yard-order-note = Tendrás una habilidad en cada ronda.
ghost-yard-order-done = ¡Mochila lista!
ghost-yard-confirm = Elegir
ghost-yard-swap = Cambiar
ghost-yard-choosing = Eligiendo…
ghost-yard-ready = ¡Vamos!
ghost-yard-speed = Rapidez
ghost-yard-weight = Peso
ghost-yard-recharge = Recarga
ghost-yard-all-rounder = Luz
ghost-yard-all-rounder-about = Todo se le da bien.
ghost-yard-heavy = Bruno
ghost-yard-heavy-about = Lento y difícil de mover.
ghost-yard-quick = Chispa
ghost-yard-quick-about = Veloz, y pesa como una pluma.
ghost-yard-tinkerer = Yaya Tuerca
ghost-yard-tinkerer-about = Sus cacharros se recargan antes.
ghost-yard-blast = Ráfaga
ghost-yard-blast-about = Lanza a tus rivales bien lejos.
ghost-yard-snare = Cepo
ghost-yard-snare-about = Una trampa que se lanza e inmoviliza a un rival.
ghost-yard-wall = Ectomuro
ghost-yard-wall-about = Una barrera que solo tú puedes atravesar.

## A round

ghost-yard-round = Ronda { $n }
ghost-yard-tie-break = Desempate
ghost-yard-watch = ¡Recuerda los fantasmas!
ghost-yard-you = Tú
ghost-yard-grab-sweets = ¡A por los dulces!
ghost-yard-hunch-press = ¿Una corazonada? ¡Pulsa su dirección!
ghost-yard-hunch-point = ¿Una corazonada? ¡Elige su carta!
ghost-yard-hunch-locked = Corazonada guardada
ghost-yard-go = ¡Ya!
ghost-yard-stand = ¡Quédate en tu respuesta hasta la campana!
ghost-yard-pays = La correcta da
ghost-yard-thrown-off = Si te echan de ella
ghost-yard-last-call = ¡Va a sonar!
ghost-yard-freeze = ¡Quietos!
ghost-yard-count-them = ¡Cuéntalos!
ghost-yard-stood-alone = Acierto en solitario
ghost-yard-stood-shared = Acierto compartido
ghost-yard-stood-elsewhere = Fuera de sitio
ghost-yard-hunch-right = Buena corazonada
ghost-yard-hunch-wrong = Mala corazonada
ghost-yard-hunch-none = Sin corazonada

## Questions. The subject is an -in-text or -how-many form from below.

ghost-yard-ask-count-kind = ¿{ $subject } pasaron?
ghost-yard-ask-count-colour = ¿Cuántos fantasmas iban { $subject }?
ghost-yard-ask-count-prop = ¿Cuántos fantasmas llevaban { $subject }?
ghost-yard-ask-first = ¿Quién pasó primero?
ghost-yard-ask-last = ¿Quién pasó al final?
ghost-yard-ask-after = ¿Quién pasó justo después que { $subject }?
ghost-yard-ask-before = ¿Quién pasó justo antes que el que iba { $subject }?
ghost-yard-ask-wore = ¿Qué llevaba { $subject }?
ghost-yard-ask-missing = ¿Quién no apareció?
ghost-yard-ask-commonest = ¿Qué color salió más veces?
ghost-yard-ask-went = ¿Hacia dónde iba el fantasma con { $subject }?
ghost-yard-ask-colour-of = ¿De qué color era el fantasma con { $subject }?

## Ghosts

ghost-yard-sheet = Sábana
ghost-yard-sheet-in-text = la sábana
ghost-yard-sheet-how-many = Cuántas sábanas
ghost-yard-cat = Gato
ghost-yard-cat-in-text = el gato
ghost-yard-cat-how-many = Cuántos gatos
ghost-yard-bat = Murciélago
ghost-yard-bat-in-text = el murciélago
ghost-yard-bat-how-many = Cuántos murciélagos
ghost-yard-octopus = Pulpo
ghost-yard-octopus-in-text = el pulpo
ghost-yard-octopus-how-many = Cuántos pulpos
ghost-yard-skull = Calavera
ghost-yard-skull-in-text = la calavera
ghost-yard-skull-how-many = Cuántas calaveras
ghost-yard-cyclops = Cíclope
ghost-yard-cyclops-in-text = el cíclope
ghost-yard-cyclops-how-many = Cuántos cíclopes
ghost-yard-red = Rojo
ghost-yard-red-in-text = de rojo a rayas
ghost-yard-yellow = Amarillo
ghost-yard-yellow-in-text = de amarillo con lunares
ghost-yard-green = Verde
ghost-yard-green-in-text = de verde en zigzag
ghost-yard-blue = Azul
ghost-yard-blue-in-text = de azul a cuadros
ghost-yard-pink = Rosa
ghost-yard-pink-in-text = de rosa con corazones
ghost-yard-purple = Morado
ghost-yard-purple-in-text = de morado con estrellas
ghost-yard-hat = Chistera
ghost-yard-hat-in-text = chistera
ghost-yard-crown = Corona
ghost-yard-crown-in-text = corona
ghost-yard-bow = Lazo
ghost-yard-bow-in-text = lazo
ghost-yard-balloon = Globo
ghost-yard-balloon-in-text = globo
ghost-yard-lantern = Farol
ghost-yard-lantern-in-text = farol
ghost-yard-umbrella = Paraguas
ghost-yard-umbrella-in-text = paraguas
ghost-yard-up = Arriba
ghost-yard-left = Izquierda
ghost-yard-right = Derecha
ghost-yard-down = Abajo

## Results

ghost-yard-figure-platforms = Plataformas acertadas
ghost-yard-figure-hunches = Corazonadas acertadas
ghost-yard-figure-alone = Veces en solitario
ghost-yard-figure-shoves = Empujones dados
ghost-yard-figure-sweets = Dulces
ghost-yard-figure-abilities = Habilidades usadas

## The manual

ghost-yard-page-rules = Cómo se juega el duelo clásico
ghost-yard-parade = Mira el desfile
ghost-yard-parade-manual = Los fantasmas cruzan la pantalla. Recuerda su tipo, su color, qué llevan y adónde van. Rondas: { $rounds }. Preguntas en cada una: { $questions }.
ghost-yard-hunch = Ten una corazonada
ghost-yard-hunch-manual = { $device ->
    [touch] Tienes { $seconds } s para leer. Toca una respuesta para guardarla en secreto. Si aciertas, sumas { $points }.
    [phone] Tienes { $seconds } s para leer. Toca una respuesta para guardarla en secreto. Si aciertas, sumas { $points }.
   *[other] Tienes { $seconds } s para leer. Pulsa la dirección de una respuesta, o haz clic en ella, para guardarla en secreto. Si aciertas, sumas { $points }.
}
ghost-yard-bell = Llega antes de la campana
ghost-yard-bell-manual = Ponte sobre la respuesta correcta: { $shared } puntos, o { $alone } si no la compartes. La campana suena por sorpresa en los últimos { $seconds } s.
ghost-yard-winning = Quién gana
ghost-yard-winning-manual = Gana quien tenga más puntos. Si hay empate se hacen hasta { $extra } preguntas más, y después quedan tablas.
ghost-yard-page-party = Cómo se juega la fiesta, de dos a cuatro
ghost-yard-sweets = Mira los fantasmas y atrapa dulces
ghost-yard-sweets-manual = Corre y empuja mientras pasan. Cada dulce suma { $points }, ¡pero no te despistes! Preguntas sobre cada desfile: { $questions }.
ghost-yard-party-hunch = Ten una corazonada
ghost-yard-party-hunch-manual = { $device ->
    [touch] Tienes { $seconds } s para tocar una respuesta. Vale la última, en secreto, y si aciertas sumas { $points }.
    [phone] Tienes { $seconds } s para tocar una respuesta. Vale la última, en secreto, y si aciertas sumas { $points }.
   *[other] Tienes { $seconds } s para pulsar la dirección de una respuesta o hacer clic en ella. Vale la última, en secreto, y si aciertas sumas { $points }.
}
ghost-yard-stand-manual = La correcta da { $alone } si no la compartes, { $crowded } si sois cuatro y { $thrown } si te echan de ella. Gana quien tenga más puntos.
ghost-yard-helping-hand = La mano amiga
ghost-yard-helping-hand-manual = Cada corazón te da más peso y más alcance. Y mientras luce tu bombilla, la plataforma en la que te pares será tu corazonada.
ghost-yard-page-boards = Los lugares de la fiesta
ghost-yard-option-board-yard-manual = Hierba firme y cuatro tumbas que rodear, o contra las que chocar.
ghost-yard-option-board-pond-manual = Cuesta arrancar y cuesta parar, y un empujón te manda muy lejos. ¡Frena a tiempo!
ghost-yard-option-board-carousel-manual = Las plataformas giran, así que camina con la tuya. Cambian de sentido en cada pregunta.
ghost-yard-page-controls = En el patio
ghost-yard-moving = Moverse
ghost-yard-moving-manual = { $device ->
    [touch] Toca adonde quieres ir, o guía a tu personaje con el dedo. Si se queda quieto, se gira hacia el rival más cercano.
    [phone] Pon el pulgar en el móvil y deslízalo. Si tu personaje se queda quieto, se gira hacia el rival más cercano.
   *[other] Usa las teclas o la palanca, o guía a tu personaje con el puntero. Si se queda quieto, se gira hacia el rival más cercano.
}
ghost-yard-shoving = Empujar
ghost-yard-shoving-manual = Embiste cada { $cooldown } s para apartar a tus rivales. Si chocan dos empujones, salís los dos despedidos. Tras un golpe, una burbuja te protege { $immune } s, o { $party } s en la fiesta.
ghost-yard-sharing = Dos en un teclado
ghost-yard-sharing-manual = Uno usa las letras, Espacio y E. El otro, las flechas, Intro y Mayús derecha. ¡Tapa la mano en la corazonada!
ghost-yard-page-hunters = Los cazafantasmas
ghost-yard-hunter-manual = { $about } Rapidez: { $speed } %. Peso: { $weight } %. Esperas: { $cooldown } %.
ghost-yard-page-abilities = Habilidades
ghost-yard-ordering = Una por ronda
ghost-yard-ordering-manual = Tú eliges el orden. Cada una tarda { $windup } s en prepararse, y tus rivales pueden verlo e impedirlo. Se recarga en { $cooldown } s.
ghost-yard-blast-manual = Lanza a tus rivales mucho más lejos que un empujón, si están en el cono que tienes delante.
ghost-yard-snare-manual = Inmoviliza a un rival { $root } s, y aún puedes empujarle. Si falla, se queda { $wait } s en el suelo, al acecho.
ghost-yard-wall-manual = Se alza ante ti durante { $seconds } s. Tú lo atraviesas, y tus rivales tienen que rodearlo.
ghost-yard-page-questions = Las preguntas
ghost-yard-counting = ¿Cuántos?
ghost-yard-counting-manual = Cuenta los fantasmas de un tipo, de un color o con un objeto. Cada color tiene su propio estampado.
ghost-yard-order = ¿En qué orden?
ghost-yard-order-manual = La medalla pregunta quién pasó primero, y la bandera, quién al final. La flecha, quién pasó justo antes o después que otro.
ghost-yard-details = ¿Y aquel?
ghost-yard-details-manual = La percha pregunta qué llevaba un fantasma; la paleta, su color, y las cuatro flechas, adónde iba.
ghost-yard-crowd = Todo el desfile
ghost-yard-crowd-manual = El ojo tachado pregunta quién no apareció, y el podio, qué color salió más veces.
