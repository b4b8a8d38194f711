## Options

molehole-option-format = Formato
molehole-option-format-duel = Duelo: dos rondas
molehole-option-format-classic = Clásico: una ronda
molehole-option-first-pom = Empieza como Pom
molehole-option-first-pom-first = Jugador 1
molehole-option-first-pom-second = Jugador 2
molehole-option-pace-first = Ritmo del jugador 1
molehole-option-pace-first-relaxed = Tranquilo
molehole-option-pace-first-normal = Normal
molehole-option-pace-first-frantic = Frenético
molehole-option-pace-second = Ritmo del jugador 2
molehole-option-pace-second-relaxed = Tranquilo
molehole-option-pace-second-normal = Normal
molehole-option-pace-second-frantic = Frenético

## Controls

molehole-action-swing = Golpear
molehole-action-pop = Asomarse
molehole-action-power = Tomar o usar un poder
molehole-action-hole-1 = Agujero 1
molehole-action-hole-2 = Agujero 2
molehole-action-hole-3 = Agujero 3
molehole-action-hole-4 = Agujero 4
molehole-action-hole-5 = Agujero 5
molehole-action-hole-6 = Agujero 6
molehole-action-hole-7 = Agujero 7
molehole-action-hole-8 = Agujero 8
molehole-action-hole-9 = Agujero 9
molehole-action-up = Arriba
molehole-action-left = Izquierda
molehole-action-down = Abajo
molehole-action-right = Derecha
molehole-aim = Apuntar
molehole-choose-hole = Elegir agujero
molehole-or-keys = o con estas
molehole-tap-hole = Toca un agujero
molehole-take-box = Tomar una caja
molehole-tap-box = Toca la caja
molehole-use-power = Usar un poder
molehole-tap-bar = Toca tu barra

## The match

molehole-pin = Pin
molehole-pom = Pom
molehole-round-of = Ronda { $round } de { $rounds }
molehole-get-ready = ¡Orden en la sala!
molehole-you-are-pin = Eres Pin: ¡no pares quieto!
molehole-you-are-pom = Eres Pom: ¡dale al topo!
molehole-go = ¡Ya!
molehole-half-time = Descanso
molehole-swap-roles = ¡El mazo cambia de manos!
molehole-trade-places = ¡Cambiad de sitio! El ratón es para Pom y el teclado para Pin.
molehole-now-plays = Ahora es { $role }
molehole-ready = ¡A punto!
molehole-ready-with = { $control } para seguir
molehole-time-up = ¡Tiempo!
molehole-hit = ¡Zas!
molehole-heavy-hit = ¡Catapum!
molehole-miss = ¡Fallo!
molehole-dodged = ¡Regate!
molehole-trapped = ¡Bum!
molehole-disarmed = ¡Desactivada!
molehole-blocked = ¡Clonc!
molehole-overruled = ¡Denegado!
molehole-traps-cleared = ¡Trampas fuera!
molehole-coin = ¡A cara o cruz!

## Power-ups

molehole-power-trap = Trampa
molehole-power-block = Bloqueo
molehole-power-slam = Mazazo
molehole-power-upgrade = Mejora
molehole-power-extra-time = Prórroga
molehole-empty-hand = Sin poder
molehole-take-with = Toma la caja: { $control }
molehole-in-hand = En la mano
molehole-use-with = Usar: { $control }
molehole-cooldown = Recargando
molehole-mark-holes = Pin: pon hasta { $traps } trampas
molehole-setting-traps = Pin está poniendo trampas…

## Results

molehole-hits = Aciertos
molehole-misses = Fallos
molehole-best-streak = Mejor racha sin golpes
molehole-boxes = Cajas recogidas
molehole-traps-sprung = Trampas con éxito

## The manual

molehole-manual-rules = El duelo
molehole-manual-match = Dos rondas y un mazo
molehole-manual-match-text = Cada ronda dura { $round } segundos y en el descanso se cambian los papeles. Gana quien tenga más puntos al final. El clásico es una sola ronda de { $classic } segundos.
molehole-manual-pom = Pom, el juez
molehole-manual-pom-text = Apunta a Pin y golpea. El mazo cae en un instante y tarda { $rest } segundos en levantarse, así que golpea solo si aún llegas a tiempo.
molehole-manual-pin = Pin, el abogado
molehole-manual-pin-text = Asómate por cualquier agujero. Te quedas ahí { $held } segundos, hasta que se agota el anillo: ¡muévete entonces! Si te escondes { $hidden } segundos, sales sin querer.
molehole-manual-scoring = Puntos
molehole-manual-hit = Acierto
molehole-manual-hit-text = Pom gana { $points } y Pin pierde { $points }. Pin queda aturdido { $daze } segundos.
molehole-manual-miss = Fallo
molehole-manual-miss-text = Con cualquier otro golpe, Pom pierde { $points } y Pin gana { $points }. Se puede bajar de cero.
molehole-manual-dodge = Regate
molehole-manual-dodge-text = Pin gana un punto por cada { $dodges } veces seguidas que se asoma sin recibir un golpe.
molehole-manual-pace = Ritmo
molehole-manual-pace-text = Tu ritmo es lo que Pin tarda en poder huir cuando eres Pom: { $relaxed } segundos en tranquilo, { $normal } en normal y { $frantic } en frenético.
molehole-manual-controls = Controles
molehole-manual-mouse = Ratón
molehole-manual-mouse-text = Pom apunta y golpea con el clic izquierdo. Pin hace clic en el agujero que quiere. El clic derecho toma una caja o usa un poder.
molehole-manual-keys = Teclado
molehole-manual-keys-text = Pulsa el número de un agujero, o su sitio entre las nueve letras de la izquierda. Pin se asoma por él; Pom le apunta y golpea con Intro. Espacio toma una caja o usa un poder.
molehole-manual-pad = Mando
molehole-manual-pad-text = Inclina la palanca hacia un agujero, o suéltala para el del centro. El botón de abajo golpea o te asoma, y el de la derecha toma una caja o usa un poder.
molehole-manual-boxes = Cajas sorpresa
molehole-manual-box = Llega primero
molehole-manual-box-text = Cada { $min } a { $max } segundos sale una caja, que dura { $stay }. Se toma con el botón de poder: Pom, apuntando a su agujero, y Pin, asomado en él.
molehole-manual-hand = De uno en uno
molehole-manual-hand-text = El mismo botón usa el poder que tengas. Puedes tomar otra caja { $cooldown } segundos después de que acabe su efecto. En el descanso lo pierdes.
molehole-manual-extra-time = Es rara y le puede tocar a cualquiera. Añade { $seconds } segundos al reloj, hasta { $times } veces por partida.
molehole-manual-powers = Poderes
molehole-manual-trap = Pin tiene { $seconds } segundos para esconder hasta { $traps } trampas. Si Pom golpea una, le da { $points } de sus puntos a Pin, o { $occupied } si Pin está dentro.
molehole-manual-block = Pin cierra todos los agujeros durante { $seconds } segundos. Pom no puede golpear y Pin gana { $points } puntos.
molehole-manual-slam = Durante { $seconds } segundos, cada golpe en cualquier agujero le da { $points } a Pom. Acaba con el Bloqueo y quita las trampas.
molehole-manual-upgrade = Durante { $seconds } segundos, los aciertos de Pom valen { $points } y las trampas no le hacen nada. Fallar sigue restando.
