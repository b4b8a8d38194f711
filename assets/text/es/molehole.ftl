## Options

molehole-option-format = Formato
molehole-option-format-duel = Duelo: dos rondas
molehole-option-format-classic = Clásico: una ronda
molehole-option-format-party = Fiesta
molehole-option-length = Duración
molehole-option-length-full = Completa
molehole-option-length-short = Corta
molehole-option-board = Tablero
molehole-option-board-meadow = Pradera
molehole-option-board-beach = Playa
molehole-option-board-factory = Fábrica de dulces
molehole-option-board-random = Sorpresa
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
molehole-how-pin-mouse = Haz clic en un agujero y sal
molehole-how-pin-keys = Pulsa la tecla de un agujero
molehole-how-pin-desk = Pulsa la tecla de un agujero, o haz clic
molehole-how-pin-pad = Inclina la palanca y pulsa { $control }
molehole-how-pin-touch = Toca un agujero y sal
molehole-how-pin-phone = Toca un agujero en tu móvil
molehole-how-pom-mouse = Apunta a un topo y haz clic
molehole-how-pom-keys = Pulsa la tecla de su agujero
molehole-how-pom-desk = Pulsa la tecla de su agujero, o haz clic
molehole-how-pom-two-keys = Apunta con una tecla y golpea con { $control }
molehole-how-pom-pad = Inclina la palanca y pulsa { $control }
molehole-how-pom-touch = Toca un topo para golpear
molehole-how-pom-phone = Toca en tu móvil el agujero de un topo

## The match

molehole-pin = Pin
molehole-pom = Pom
molehole-round-of = Ronda { $round } de { $rounds }
molehole-get-ready = ¡Orden en la sala!
molehole-you-have-gavel = ¡Tienes el mazo!
molehole-has-gavel = ¡{ $name } tiene el mazo!
molehole-you-are-pin = Eres Pin: ¡no pares quieto!
molehole-you-are-pom = Eres Pom: ¡dale al topo!
molehole-go = ¡Ya!
molehole-half-time = Descanso
molehole-swap-roles = ¡El mazo cambia de manos!
molehole-trade-places = { $device ->
    [touch] ¡Cambiad de sitio! La pantalla es para Pom y los otros controles para Pin.
   *[other] ¡Cambiad de sitio! El ratón es para Pom y el teclado para Pin.
}
molehole-now-plays = Ahora es { $role }
molehole-ready = ¡A punto!
molehole-ready-with = { $control } para seguir
molehole-ready-by-touch = Toca para seguir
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
molehole-saved = ¡Casco!

## The party

molehole-party-goal = De topo, cómete las golosinas. Con el mazo, ¡dales a los topos!
molehole-mole = Topo
molehole-gavel = Mazo
molehole-gavel-next = Luego, mazo
molehole-you = Tú
molehole-party-you-are-pin = Topo: ¡a por golosinas!
molehole-party-you-are-pom = Mazo: ¡dales a los topos!
molehole-tip-meadow = Las golosinas grandes valen más, pero tardas más.
molehole-tip-beach = Huye de la ola. ¡Deja golosinas grandes!
molehole-tip-factory = Las golosinas van en la cinta y crecen en las máquinas.
molehole-swap = ¡Cambio!
molehole-frenzy = ¡Frenesí!
molehole-frenzy-sign = Frenesí ×{ $factor }
molehole-bump = ¡Cabezazo!
molehole-splash = ¡Chof!
molehole-smashed = ¡Crac!

## Power-ups

molehole-power-trap = Trampa
molehole-power-block = Bloqueo
molehole-power-slam = Mazazo
molehole-power-upgrade = Mejora
molehole-power-extra-time = Prórroga
molehole-empty-hand = Sin poder
molehole-take-pom = Apunta a la caja y usa { $control }
molehole-take-pin = Asómate en la caja y usa { $control }
molehole-take-pom-touch = Toca la caja para tomarla
molehole-take-pin-touch = Asómate en la caja y tócala
molehole-take-pom-phone = Toca el agujero de la caja
molehole-take-pin-phone = Sal junto a la caja y pulsa su botón
molehole-party-take-pom = Golpea la caja y es tuya
molehole-party-take-pin = Asómate en la caja y es tuya
molehole-use-by-touch = Toca aquí para usar
molehole-use-by-phone = Úsalo en tu móvil
molehole-phone-traps = Toca hasta { $traps } agujeros. ¡Solo tú ves tus trampas!
molehole-in-hand = En la mano
molehole-use-with = Usar: { $control }
molehole-cooldown = Recargando
molehole-mark-holes = { $name }: pon hasta { $traps } trampas
molehole-setting-traps = { $name } está poniendo trampas…

## Results

molehole-hits = Aciertos
molehole-misses = Fallos
molehole-best-streak = Mejor racha sin golpes
molehole-boxes = Cajas recogidas
molehole-traps-sprung = Trampas con éxito
molehole-pom-points = Puntos con el mazo
molehole-pin-points = Puntos de topo
molehole-treats = Golosinas comidas
molehole-times-hit = Golpes recibidos

## The manual

molehole-manual-rules = El duelo
molehole-manual-match = Dos rondas y un mazo
molehole-manual-match-text = Cada ronda dura { $round } segundos y en el descanso se cambian los papeles. Gana quien tenga más puntos al final. El clásico es una sola ronda de { $classic } segundos.
molehole-manual-pom = Pom, el juez
molehole-manual-pom-text = Apunta a Pin y golpea. El mazo cae en un instante y tarda { $rest } segundos en levantarse, así que golpea solo si aún llegas a tiempo.
molehole-manual-pin = Pin, el abogado
molehole-manual-pin-text = Asómate por cualquier agujero. Te quedas ahí { $held } segundos, hasta que se agota el anillo: ¡muévete entonces! Si te escondes { $hidden } segundos, sales sin querer.
molehole-manual-scoring = Los puntos del duelo
molehole-manual-hit = Acierto
molehole-manual-hit-text = Pom gana { $points } y Pin pierde { $points }. Pin queda aturdido { $daze } segundos.
molehole-manual-miss = Fallo
molehole-manual-miss-text = Con cualquier otro golpe, Pom pierde { $points } y Pin gana { $points }. Se puede bajar de cero.
molehole-manual-dodge = Regate
molehole-manual-dodge-text = Pin gana un punto por cada { $dodges } veces seguidas que se asoma sin recibir un golpe.
molehole-manual-pace = Ritmo
molehole-manual-pace-text = Tu ritmo es lo que Pin tarda en poder huir cuando eres Pom: { $relaxed } segundos en tranquilo, { $normal } en normal y { $frantic } en frenético.
molehole-manual-controls = Los controles del duelo
molehole-manual-touch = Pantalla táctil
molehole-manual-touch-text = Toca un agujero: Pom lo golpea, y Pin se asoma por él. Toca una caja para tomarla, y tu barra para usar un poder.
molehole-manual-mouse = Ratón
molehole-manual-mouse-text = Pom apunta y golpea con el clic izquierdo. Pin hace clic en el agujero que quiere. El clic derecho toma una caja o usa un poder.
molehole-manual-keys = Teclado
molehole-manual-keys-text = Pulsa el número de un agujero, o su sitio entre las nueve letras de la izquierda. Pin se asoma por él; Pom le apunta y golpea con Intro. Espacio toma una caja o usa un poder.
molehole-manual-pad = Mando
molehole-manual-pad-text = Inclina la palanca hacia un agujero, o suéltala para el del centro. El botón de abajo golpea o te asoma, y el de la derecha toma una caja o usa un poder.
molehole-manual-duel-boxes = Las cajas sorpresa del duelo
molehole-manual-boxes = Cajas sorpresa
molehole-manual-box = Llega primero
molehole-manual-box-text = { $device ->
    [touch] Cada { $min } a { $max } segundos sale una caja, que dura { $stay }. Tócala para tomarla. Pin tiene que asomarse antes en su agujero.
   *[other] Cada { $min } a { $max } segundos sale una caja, que dura { $stay }. Se toma con el botón de poder: Pom, apuntando a su agujero, y Pin, asomado en él.
}
molehole-manual-hand = De uno en uno
molehole-manual-hand-text = { $device ->
    [touch] Toca tu barra para usar el poder que tengas. Puedes tomar otra caja { $cooldown } segundos después de que acabe su efecto. En el descanso lo pierdes.
   *[other] El mismo botón usa el poder que tengas. Puedes tomar otra caja { $cooldown } segundos después de que acabe su efecto. En el descanso lo pierdes.
}
molehole-manual-extra-time = Es rara y le puede tocar a cualquiera. Añade { $seconds } segundos al reloj, hasta { $times } veces por partida.
molehole-manual-powers = Los poderes del duelo
molehole-manual-trap = Pin tiene { $seconds } segundos para esconder hasta { $traps } trampas. Si Pom golpea una, le da { $points } de sus puntos a Pin, o { $occupied } si Pin está dentro.
molehole-manual-block = Pin cierra todos los agujeros durante { $seconds } segundos. Pom no puede golpear y Pin gana { $points } puntos.
molehole-manual-slam = Durante { $seconds } segundos, cada golpe en cualquier agujero le da { $points } a Pom. Acaba con el Bloqueo y quita las trampas.
molehole-manual-upgrade = Durante { $seconds } segundos, los aciertos de Pom valen { $points } y las trampas no le hacen nada. Fallar sigue restando.
molehole-manual-party = La fiesta
molehole-manual-turns = El mazo pasa por todos
molehole-manual-turns-text = Cada cual lo tiene { $full } segundos, o { $short } en la fiesta corta; entre dos, dos veces. Los demás son topos. Gana quien suma más.
molehole-manual-eat = Los topos comen
molehole-manual-eat-text = Asómate en una golosina y aguanta hasta llenar el anillo: { $small }, { $medium } o { $large } puntos. Cuanto más grande, más tardas.
molehole-manual-bonk = El mazo golpea
molehole-manual-bonk-text = Un acierto vale { $points } y el topo suelta su golosina. Fallar solo cuesta tiempo. Nadie pierde puntos.
molehole-manual-bump = Un topo por agujero
molehole-manual-bump-text = Llega primero. Si dos salen a la vez, se dan un cabezazo y ninguno come.
molehole-manual-party-more = Más sobre la fiesta
molehole-manual-one-way = Elige siempre un agujero
molehole-manual-one-way-text = { $device ->
    [touch] Basta con tocarlo. El topo sale por él y el mazo cae en él.
    [phone] Basta con tocarlo. El topo sale por él y el mazo cae en él.
   *[other] Haz clic, tócalo, pulsa su tecla, o inclina la palanca y pulsa el botón de abajo. El topo sale por él y el mazo cae en él.
}
molehole-manual-frenzy = Frenesí
molehole-manual-frenzy-text = En los últimos { $seconds } segundos de cada ronda hay más golosinas, y golosinas y aciertos se multiplican por { $factor }.
molehole-manual-party-box-text = { $device ->
    [touch] Asómate en una caja o golpéala para tomarla, y toca tu barra para usarla. La Prórroga añade { $seconds } segundos.
   *[other] Asómate en una caja o golpéala para tomarla, y úsala con el botón de poder. La Prórroga añade { $seconds } segundos.
}
molehole-manual-help-text = En cualquier formato: un casco que para un golpe y vuelve, un mazo más grande y topos que tardan más en esconderse.
molehole-manual-boards = Tableros de la fiesta
molehole-manual-meadow = Nueve agujeros y ninguna sorpresa. Un aro dorado indica dónde caerá la próxima golosina.
molehole-manual-beach = Una fila se vuelve azul, y una ola la inunda y se lleva a sus topos. Deja golosinas grandes, y el mazo lo sabe.
molehole-manual-factory = Una cinta lleva las golosinas por los agujeros de fuera y dos máquinas las agrandan. ¿Te la comes ya o la dejas crecer?
molehole-manual-party-powers = Poderes de la fiesta
molehole-manual-party-trap = Un topo esconde hasta { $traps } trampas. Si el mazo cae en una, queda aturdido y el topo gana { $points } puntos.
molehole-manual-party-block = Durante { $seconds } segundos, las tapas dejan fuera a los demás y tú comes a salvo. Un golpe o un cabezazo rompe una tapa.
molehole-manual-party-slam = Durante { $seconds } segundos, hasta un agujero vacío le da { $points } al mazo. Quita todas las tapas y trampas.
molehole-manual-party-upgrade = Durante { $seconds } segundos, los aciertos valen { $points } y las trampas no le hacen nada al mazo.
