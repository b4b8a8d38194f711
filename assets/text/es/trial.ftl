## Names

trial-leader = Líder
trial-runner = Corredora
trial-botanist = Botánica
trial-trapper = Trampero
trial-entity = Ente
trial-totem = Tótem
trial-survivors = Supervivientes
trial-horrors = Horrores
trial-sprint = Correr
trial-crouch = Agacharse
trial-toolbox = Herramientas
trial-flashlight = Linterna
trial-medkit = Botiquín
trial-cleaver = Hachuela
trial-herbs = Hierbas
trial-whisper = Susurro
trial-adrenaline = Adrenalina
trial-haemorrhage = Hemorragia
trial-madness = Locura
trial-blinded = Ceguera
trial-wary = Recelo
trial-ruin = Ruina
trial-dread = Pavor
trial-repair = Reparar
trial-cleanse = Purificar
trial-trap = Cepo
trial-block = Bloquear
trial-wait = Esperar
trial-explosion = Explosión
trial-collapse = Derrumbe
trial-campfire = Hoguera
trial-mill = Molino
trial-pumpkins = Calabazas
trial-shack = Cabaña
trial-marsh = Ciénaga
trial-greenhouse = Invernadero
trial-stones = Menhires
trial-failed = ¡Pum!
trial-good = Avance
trial-great = ¡Doble!
trial-hit = ¡Golpe!
trial-evaded = ¡Esquiva!
trial-certain = Sin tirada

## Options and controls

trial-option-survivors = Supervivientes
trial-option-survivors-first = Jugador 1
trial-option-survivors-second = Jugador 2
trial-option-timer = Reloj de turno
trial-option-timer-off = No
trial-option-timer-on = Sí
trial-action-up = Arriba
trial-action-down = Abajo
trial-action-left = Izquierda
trial-action-right = Derecha
trial-action-choose = Elegir
trial-action-back = Deshacer
trial-hint-point = Apunta para ver las opciones
trial-hint-tap = Toque
trial-hint-look = Recorre las opciones

## The table

trial-round = Ronda { $n }
trial-before = Preparaos
trial-hex-now = Maleficio: { $what }
trial-hex-none = Sin maleficio
trial-collapse-soon = Derrumbe: ronda { $n }
trial-collapse-now = Derrumbe: −{ $n } a todos
trial-ready = Por jugar
trial-playing = Jugando
trial-acted = Ya ha jugado
trial-sacrificed = Fuera de juego
trial-cleansed = Purificado
trial-next = Luego: { $what }
trial-unhurtable = Invulnerable
trial-log = Lo ocurrido
trial-goal-survivors = Reparad los tres generadores para escapar.
trial-goal-horrors = Atrapad antes a los tres supervivientes.
trial-goal = El objetivo
trial-items = Los objetos
trial-explained = { $what }: { $text }
trial-goal-both = Los supervivientes ganan si reparan los tres generadores; los horrores, si atrapan a los tres. Cada ficha juega una vez por ronda.
trial-thinking = { $who } está eligiendo…
trial-begin = Empezar
trial-go = ¡Vamos!
trial-tagline-sprint = Lejos y con fuerza, sin defensa
trial-tagline-crouch = Cerca y flojo, con cuidado
trial-stay = Quedarse aquí
trial-ask-share = { $who }: cambia los objetos o empieza
trial-ask-unit = { $who }: elige quién juega
trial-ask-card = Juega una carta
trial-ask-zone = Elige una zona iluminada, o quédate
trial-ask-action = Elige una acción
trial-ask-target = ¿A quién?
trial-ask-path = Elige un camino del tablero
trial-ask-confirm = Mira lo que puede pasar y confirma

## Why a choice is refused

trial-refused-over = La partida ha terminado.
trial-refused-items-first = Reparte antes los objetos.
trial-refused-out-of-turn = No es el turno de ese bando.
trial-refused-gone = Esa ficha ya no está en el tablero.
trial-refused-acted = Esa ficha ya ha jugado en esta ronda.
trial-refused-too-far = Demasiado lejos para esta carta.
trial-refused-no-path = Ningún camino lleva allí.
trial-refused-blocked = Algo corta el paso.
trial-refused-unable = Esa ficha no puede hacer eso.
trial-refused-no-generator = Aquí no hay generador que reparar.
trial-refused-no-totem = El Tótem no está aquí.
trial-refused-must-crouch = Los cepos se ponen agachado.
trial-refused-trapped = Aquí ya hay un cepo.
trial-refused-must-alternate = Esta vez al Ente le toca lo otro.
trial-refused-no-charges = Ese objeto está agotado.
trial-refused-out-of-reach = Desde aquí no alcanza.
trial-refused-blinded = El Trampero está cegado y no puede golpear.
trial-refused-warded = No se le puede cegar dos turnos seguidos.
trial-refused-unhurt = No hay nada que curar.

## What each thing does

trial-about-leader = Salud { $leader_health }. Repara +{ $leader_repair }. Encaja él las explosiones de su zona, con la mitad de daño.
trial-about-runner = Salud { $runner_health }. Avanza +{ $runner_paths }. Esquiva con { $runner_crouch_evasion }+ agachada y con un { $runner_sprint_evasion } corriendo.
trial-about-botanist = Salud { $botanist_health }. Cura { $tend_heal } con hierbas y +{ $botanist_medkit } con el botiquín. Sus curas cortan la Hemorragia.
trial-about-trapper = Golpea con la hachuela a quien esté en su zona. Agachado, puede poner un cepo en su lugar.
trial-about-entity = Es el lugar mismo. Un turno bloquea un camino y al siguiente susurra la Locura.
trial-about-totem = Elige el maleficio de la ronda siguiente, Ruina o Pavor, hasta que purifiquen sus { $totem_points } puntos.
trial-about-sprint = Avanza hasta { $sprint_paths } { $sprint_paths ->
        [one] camino
       *[other] caminos
    }. Reparar y golpear +{ $sprint_bonus }. Hasta tu próximo turno, la hachuela y los cepos te hacen +{ $sprint_exposure }.
trial-about-crouch = Avanza hasta { $crouch_paths } { $crouch_paths ->
        [one] camino
       *[other] caminos
    }, sin pisar cepos. Reparar, golpear y curar −{ $crouch_penalty }. Hasta tu próximo turno esquivas con { $crouch_evasion }+.
trial-about-toolbox = Quien las lleva repara y purifica +{ $toolbox_repair }.
trial-about-flashlight = Ciega al Trampero, aquí o a un camino: no golpea en su próximo turno. Usos: { $flashlight_charges }.
trial-about-medkit = Cura { $medkit_heal } y da Adrenalina, aquí o a un camino. Usos: { $medkit_charges }.
trial-about-cleaver = Hace { $cleaver_damage } de daño a alguien de esta zona y causa Hemorragia.
trial-about-herbs = Cura { $tend_heal } a alguien de esta zona y corta la Hemorragia.
trial-about-whisper = Causa Locura a quien sea: reparar, curar y esquivar −{ $madness_penalty } durante { $madness_rounds } rondas.
trial-about-adrenaline = Cura { $adrenaline_heal } al final de la ronda, durante { $adrenaline_rounds } rondas.
trial-about-haemorrhage = Hace { $haemorrhage_damage } de daño al final de la ronda, durante { $haemorrhage_rounds } rondas.
trial-about-madness = Reparar, curar y la tirada de esquiva tienen −{ $madness_penalty }, durante { $madness_rounds } rondas.
trial-about-blinded = El Trampero no golpea en su próximo turno, ni se le puede cegar para el siguiente.
trial-about-wary = No se puede cegar al Trampero hasta que juegue otro turno.
trial-about-ruin = Al acabar la ronda, cada generador sin terminar y sin supervivientes recupera { $ruin_regain }.
trial-about-dread = Las reparaciones explotan con un 2, además de con un 1.
trial-about-repair = Tira el dado en un generador. Un 1 explota: { $explosion_damage } de daño y { $explosion_regain } puntos perdidos. Del 2 al 5 reparas { $hands_repair } más ventajas. Un 6 lo duplica.
trial-about-cleanse = Desgasta el Tótem, como reparar pero sin tirada. A 0, su maleficio acaba para siempre.
trial-about-trap = Quien entre corriendo se detiene, recibe { $trap_damage } de daño, { $sprint_exposure } más por correr, y sufre Hemorragia. Como mucho { $traps } a la vez.
trial-about-block = Cierra un camino a los supervivientes y sus objetos durante { $block_rounds } rondas.
trial-about-wait = No hace nada más. La carta sigue contando.
trial-about-collapse = Desde la ronda { $collapse_round }, cada superviviente recibe 1 de daño al acabar la ronda, y 1 más en cada ronda siguiente.
trial-about-survivors = Tres generadores necesitan { $generator_points } puntos de reparación cada uno. Si los terminan, ganan los supervivientes.
trial-about-horrors = Quien se queda sin salud es sacrificado. Si caen los tres, ganan los horrores.
trial-about-turn = Los bandos se turnan, ficha a ficha: juega una carta, muévete y haz una acción. Tienes { $turn_seconds } segundos y puedes deshacer hasta confirmar.
trial-zone-generator = Un generador al que le faltan { $n } puntos.
trial-zone-finished = Este generador ya funciona.
trial-zone-totem = Aquí está el Tótem, con { $n } puntos por purificar.
trial-zone-empty = Aquí no hay nada que reparar.
trial-zone-trap = ¡Un cepo! Agáchate para no pisarlo.

## The manual and the results

trial-turn = Un turno
trial-page-goal = Tres contra tres
trial-page-cards = Las cartas y el dado
trial-page-items = Objetos y armas
trial-page-powers = Cepos y maleficios
trial-page-effects = Efectos duraderos
trial-figure-pair = { $left } · { $right }
trial-figure-repaired = Reparado
trial-figure-undone = Deshecho
trial-figure-healed = Curado
trial-figure-damage = Daño
trial-figure-sixes = Seises
trial-figure-caught = Atrapados
trial-figure-rounds = Rondas

## The log

trial-log-shared = Líder: { $a }. Corredora: { $b }. Botánica: { $c }.
trial-log-round = Ronda { $n }
trial-log-round-ended = Acaba la ronda { $n }.
trial-log-hex-began = El maleficio es ahora { $what }.
trial-log-hex-chosen = Tótem elige { $what } para la próxima ronda.
trial-log-timed-out = { $what }: se acabó el tiempo.
trial-log-sprint = { $unit } corre.
trial-log-crouch = { $unit } se agacha.
trial-log-moved = { $unit } llega a { $zone }.
trial-log-waited = { $unit } espera.
trial-log-failed = { $unit } saca un { $n }: ¡el generador explota!
trial-log-good = { $unit } saca un { $n }: avanza.
trial-log-great = { $unit } saca un { $n }: ¡avanza el doble!
trial-log-repaired = El generador de { $zone } baja { $n }.
trial-log-finished = ¡El generador de { $zone } funciona!
trial-log-regained = El generador de { $zone } recupera { $n } ({ $what }).
trial-log-shielded = { $unit } encaja la explosión por { $target }.
trial-log-cleansed = { $unit } le quita { $n } al Tótem.
trial-log-totem-fell = ¡Cae el Tótem y acaba su maleficio!
trial-log-flashlight = { $unit } enfoca con la linterna a { $target }.
trial-log-medkit = { $unit } usa el botiquín con { $target }.
trial-log-cleaver = { $unit } ataca a { $target }.
trial-log-herbs = { $unit } atiende a { $target }.
trial-log-whisper = { $unit } le susurra a { $target }.
trial-log-evaded = { $unit } saca un { $n } y necesita { $needed }: ¡esquiva!
trial-log-not-evaded = { $unit } saca un { $n } y necesita { $needed }: no esquiva.
trial-log-hurt = { $unit } pierde { $n } de salud ({ $what }).
trial-log-healed = { $unit } recupera { $n } de salud ({ $what }).
trial-log-sacrificed = ¡El Ente se lleva a { $unit }!
trial-log-gained = { $unit } tiene ahora { $what }.
trial-log-lost = { $unit } ya no tiene { $what }.
trial-log-trap-set = Hay un cepo nuevo en { $zone }.
trial-log-trap-lifted = Se retira el cepo viejo de { $zone }.
trial-log-trap-sprung = ¡{ $unit } pisa un cepo al correr!
trial-log-blocked = Ente bloquea el camino de { $zone } a { $other }.
trial-log-unblocked = Se abre el camino de { $zone } a { $other }.
trial-log-collapsed = ¡El suelo se hunde!
trial-log-won = ¡Ganan los { $what }!

## El formato fiesta y la ayuda

trial-option-format = Formato
trial-option-format-classic = Duelo clásico
trial-option-format-party = Fiesta
trial-option-length = Duración (fiesta)
trial-option-length-full = Completa
trial-option-length-short = Corta
trial-option-board = Lugar (fiesta)
trial-option-board-woods = Bosque
trial-option-board-lake = Lago
trial-option-board-mine = Mina
trial-option-board-random = Sorpresa
trial-option-teams = Equipos (cuatro)
trial-option-teams-three-one = 3 contra 1
trial-option-teams-two-two = 2 contra 2
trial-option-teams-crossed = 1+3 contra 2+4
trial-option-horrors = Guía a los horrores
trial-option-horrors-last = El último
trial-option-horrors-first = Jugador 1
trial-option-horrors-second = Jugador 2
trial-option-horrors-third = Jugador 3
trial-woods = Bosque
trial-lake = Lago
trial-mine = Mina
trial-jetty = Embarcadero
trial-boathouse = Cobertizo
trial-willow = Sauce
trial-pier = Muelle
trial-lighthouse = Faro
trial-reeds = Juncos
trial-island = Isla
trial-entrance = Entrada
trial-carts = Vagonetas
trial-crystals = Cristales
trial-cavern = Caverna
trial-pump = Bomba
trial-mushrooms = Setas
trial-lift = Ascensor
trial-wisp = Fuego fatuo
trial-mend = Arreglar
trial-cheer = Animar
trial-spook = ¡Bu!
trial-drain = Drenar
trial-beckon = Atraer
trial-refused-not-yours = Esa ficha es de otra persona.
trial-refused-no-ferry = La barca está al otro lado.
trial-refused-too-big = El Trampero no cabe en el túnel.
trial-refused-spooked = Ya se ha llevado un susto esta ronda.
trial-refused-unrepaired = No hay nada que deshacer.
trial-log-ferry-moved = La barca une ahora { $zone } y { $other }.
trial-log-floated = { $unit } va flotando: { $zone }.
trial-log-cheered = { $unit } anima a { $target }.
trial-log-spooked = { $unit } asusta al Trampero: ¡bu!
trial-log-beckoned = El fuego fatuo atrae al Trampero.
trial-log-retried = Sale un { $n }, ¡pero el trébol de { $unit } repite la tirada!
trial-log-stride = { $unit } da una zancada de gigante.
trial-log-might = { $unit } golpea con todas sus fuerzas.
