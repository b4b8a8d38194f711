## Names

trial-leader = Líder
trial-runner = Corredora
trial-botanist = Botánica
trial-trapper = Trampero
trial-entity = Ente
trial-totem = Tótem
trial-ghost = Fantasma
trial-wisp = Lucecita
trial-survivors = Supervivientes
trial-horrors = Espantos
trial-sprint = Correr
trial-crouch = Agacharse
trial-toolbox = Herramientas
trial-flashlight = Linterna
trial-medkit = Botiquín
trial-cleaver = Red
trial-herbs = Hierbas
trial-whisper = Susurro
trial-adrenaline = Energía
trial-haemorrhage = Rasguños
trial-madness = Mareo
trial-blinded = Chiribitas
trial-wary = Recelo
trial-ruin = Óxido
trial-dread = Tembleque
trial-repair = Reparar
trial-cleanse = Limpiar
trial-trap = Trampa
trial-block = Bloquear
trial-wait = Esperar
trial-walk = Moverse
trial-mend = Arreglar
trial-cheer = Animar
trial-spook = ¡Buu!
trial-drain = Descargar
trial-beckon = Atraer
trial-explosion = Chispazo
trial-collapse = Tormenta
trial-clover = Trébol de la suerte
trial-stride = Zancada gigante
trial-might = Superredada
trial-failed = ¡Chispas!
trial-good = ¡Bien!
trial-great = ¡Doble!
trial-hit = ¡Tocado!
trial-evaded = ¡Esquiva!
trial-again = Otra tirada
trial-retried = ¡Suerte! Otra tirada
trial-certain = Sin tirada

## Places

trial-woods = El bosque
trial-campfire = Hoguera
trial-mill = Molino
trial-pumpkins = Calabazas
trial-shack = Cabaña
trial-marsh = Ciénaga
trial-greenhouse = Invernadero
trial-stones = Menhires
trial-lake = El lago
trial-jetty = Embarcadero
trial-boathouse = Caseta
trial-willow = Sauce
trial-pier = Muelle
trial-lighthouse = Faro
trial-reeds = Juncos
trial-island = Isla
trial-mine = La mina
trial-entrance = Entrada
trial-carts = Vagonetas
trial-crystals = Cristales
trial-cavern = Caverna
trial-pump = Fuente
trial-mushrooms = Setas
trial-lift = Ascensor

## Options and controls

trial-option-survivors = Supervivientes
trial-option-survivors-first = Jugador 1
trial-option-survivors-second = Jugador 2
trial-option-timer = Reloj de turno
trial-option-timer-off = No
trial-option-timer-on = Sí
trial-option-format = Formato
trial-option-format-classic = Duelo clásico
trial-option-format-party = Fiesta
trial-option-length = Duración
trial-option-length-full = Completa
trial-option-length-short = Corta
trial-option-board = Tablero
trial-option-board-woods = Bosque
trial-option-board-lake = Lago
trial-option-board-mine = Mina
trial-option-board-random = Sorpresa
trial-option-teams = Equipos
trial-option-teams-three-one = 3 contra 1
trial-option-teams-two-two = 2 contra 2
trial-option-teams-crossed = 1+3 contra 2+4
trial-option-horrors = Espantos
trial-option-horrors-last = Último jugador
trial-option-horrors-first = Jugador 1
trial-option-horrors-second = Jugador 2
trial-option-horrors-third = Jugador 3
trial-action-up = Arriba
trial-action-down = Abajo
trial-action-left = Izquierda
trial-action-right = Derecha
trial-action-choose = Elegir
trial-action-back = Deshacer
trial-action-details = Detalles y reglas
trial-action-skip = Saltar la guía
trial-hint-pick = Elige quién y qué
trial-hint-go = Juega con ¡Vamos!
trial-hint-tap = Toque
trial-hint-look = Mirar opciones
trial-role-pair = { $own } y { $shared }
trial-goal-survivors = Repara los tres generadores antes de que te atrapen.
trial-goal-horrors = Atrapa a los tres supervivientes antes de que lo reparen todo.

## The table

trial-round = Ronda { $n }
trial-round-of = Ronda { $n }/{ $last }
trial-before = Preparaos
trial-hex-none = Sin hechizo
trial-collapse-in = { $n ->
    [one] Falta { $n }
   *[other] Faltan { $n }
}
trial-collapse-now = −{ $n } a todos
trial-collapse-last = ¡La última!
trial-playing = Juega
trial-next = Después
trial-your-turn = ¡Te toca!
trial-call = ¡Te toca, { $who }!
trial-thinking = { $who } está eligiendo…
trial-explained = { $what }: { $text }
trial-items = Reparte los objetos
trial-begin = Empezar
trial-go = ¡Vamos!
trial-suggestion = Idea
trial-ask-share = Cambia los objetos, o empieza ya
trial-ask-unit = ¿Quién juega?
trial-ask-aim = ¿Qué hará { $unit }?
trial-details-units = Las fichas
trial-details-rules = Conviene saber
trial-log = Lo ocurrido
trial-hearts = Corazones { $n }/{ $full }
trial-sacrificed = En la red
trial-cleansed = Limpio
trial-unhurtable = No se le atrapa

## A plan in a line

trial-plan-repair = Reparar el generador de { $zone }
trial-plan-cleanse = Limpiar el Tótem
trial-plan-walk = Ir a { $zone }
trial-plan-wait = Esperar en { $zone }
trial-plan-trap = Poner una trampa en { $zone }
trial-plan-block = Bloquear el camino de { $zone } a { $other }
trial-plan-ruin = Lanzar Óxido: los generadores solos se estropean
trial-plan-dread = Lanzar Tembleque: reparar falla más
trial-plan-flashlight = Deslumbrar a { $target } con la linterna
trial-plan-medkit = Curar a { $target } con el botiquín
trial-plan-herbs = Curar a { $target } con hierbas
trial-plan-cleaver = Lanzar la red a { $target }
trial-plan-whisper = Marear a { $target }
trial-plan-mend = Arreglar el generador de { $zone }
trial-plan-cheer = Animar a { $target }
trial-plan-spook = ¡Buu! Espantar al Trampero hacia { $zone }
trial-plan-drain = Descargar el generador de { $zone }
trial-plan-beckon = Atraer al Trampero a { $zone }

## The guide

trial-guide-goal-survivors = ¡Llena las 3 barras!
trial-guide-goal-horrors = ¡Atrapa a los 3!
trial-guide-goal-ghost = ¡Ahora eres un fantasma!
trial-guide-goal-wisp = ¡Ahora eres una lucecita!
trial-guide-unit = Primero, elige quién juega.
trial-guide-aim = Elige una burbuja. La estrella es buena idea.
trial-guide-confirm = { $device ->
    [touch] Ese es tu plan. ¡Toca Vamos!
   *[other] Ese es tu plan. ¡Pulsa Vamos!
}
trial-guide-ghost = Arregla algo, anima a alguien o grita ¡buu!
trial-guide-wisp = Descarga un generador o atrae al Trampero.
trial-guide-click = Haz clic donde señalo
trial-guide-tap = Toca donde señalo
trial-guide-phone = Toca la estrella en tu móvil
trial-phone-confirm = Toca una parte para cambiarla, ¡o adelante!
trial-phone-watch = Mira la pantalla grande.
trial-phone-swap = Cambiar sus objetos
trial-phone-pair = { $one } · { $other }

## Why a choice is refused

trial-refused-over = La partida ha terminado.
trial-refused-items-first = Reparte antes los objetos.
trial-refused-out-of-turn = Esa ficha es del otro equipo.
trial-refused-not-yours = Esa ficha es de alguien de tu equipo.
trial-refused-gone = Esa ficha ya no está en el tablero.
trial-refused-acted = Esa ficha ya ha jugado en esta ronda.
trial-refused-too-far = Demasiado lejos para un turno.
trial-refused-no-path = Ningún camino lleva allí.
trial-refused-blocked = Algo corta el paso.
trial-refused-no-ferry = El barco está al otro lado.
trial-refused-too-big = El Trampero no cabe por el túnel.
trial-refused-unable = Ahí no hay nada que hacer. Elige una burbuja.
trial-refused-no-generator = Aquí no hay generador que reparar.
trial-refused-no-totem = El Tótem no está aquí.
trial-refused-must-crouch = Las trampas se ponen agachado.
trial-refused-trapped = Aquí ya hay una trampa.
trial-refused-must-alternate = Esta vez al Ente le toca lo otro.
trial-refused-no-charges = Ese objeto está agotado.
trial-refused-out-of-reach = En este turno no alcanza.
trial-refused-blinded = El Trampero está deslumbrado y no puede usar la red.
trial-refused-warded = No se le puede deslumbrar dos turnos seguidos.
trial-refused-unhurt = No hay nada que curar.
trial-refused-spooked = En esta ronda ya se ha llevado un susto.
trial-refused-unrepaired = No hay reparaciones que deshacer.

## What each thing does

trial-about-leader = Es quien más corazones tiene y repara +{ $leader_repair }. Se lleva él los chispazos de su zona, y le quitan la mitad.
trial-about-runner = Avanza +{ $runner_paths }. Esquiva la red con { $runner_crouch_evasion }+ agachada y con un { $runner_sprint_evasion } corriendo.
trial-about-botanist = Cura { $tend_heal } con hierbas y +{ $botanist_medkit } con el botiquín. Sus curas quitan los Rasguños.
trial-about-trapper = Lanza la red a quien esté en su zona. Agachado, puede poner una trampa en su lugar.
trial-about-entity = Es el lugar mismo. Un turno bloquea un camino y al siguiente marea a alguien.
trial-about-totem = Elige el hechizo de la ronda siguiente, Óxido o Tembleque, hasta que los supervivientes llenen su barra.
trial-about-ghost = En una fiesta, quien cae en la red sigue jugando como fantasma: flota adonde quiera para arreglar, animar o asustar.
trial-about-wisp = En una fiesta, el Tótem limpio sigue como lucecita. Le quita { $wisp_drain } a un generador o atrae al Trampero un camino.
trial-about-sprint = Avanza hasta { $sprint_paths } { $sprint_paths ->
        [one] camino
       *[other] caminos
    }. Reparar y la red, +{ $sprint_bonus }. Hasta tu próximo turno, la red y las trampas te quitan { $sprint_exposure } más.
trial-about-crouch = Avanza hasta { $crouch_paths } { $crouch_paths ->
        [one] camino
       *[other] caminos
    } sin pisar trampas. Reparar, la red y curar, −{ $crouch_penalty }. Hasta tu próximo turno esquivas con { $crouch_evasion }+.
trial-about-trapper-sprint = Avanza hasta { $sprint_paths } { $sprint_paths ->
        [one] camino
       *[other] caminos
    }. La red, +{ $sprint_bonus }.
trial-about-trapper-crouch = Avanza hasta { $crouch_paths } { $crouch_paths ->
        [one] camino
       *[other] caminos
    }. Puede poner una trampa, pero la red tiene −{ $crouch_penalty }.
trial-about-place = Dónde acaba este turno.
trial-about-toolbox = Quien las lleva repara y limpia +{ $toolbox_repair }.
trial-about-flashlight = Deslumbra al Trampero, aquí o a un camino: un turno sin red. Usos: { $flashlight_charges }.
trial-about-medkit = Cura { $medkit_heal } y da Energía, aquí o a un camino. Usos: { $medkit_charges }.
trial-about-cleaver = Le quita { $cleaver_damage } corazones a alguien de esta zona y le deja Rasguños.
trial-about-herbs = Cura { $tend_heal } a alguien de esta zona y le quita los Rasguños.
trial-about-whisper = Marea a quien sea: reparar, curar y esquivar −{ $madness_penalty } durante { $madness_rounds } rondas.
trial-about-adrenaline = Cura { $adrenaline_heal } al final de la ronda, durante { $adrenaline_rounds } rondas.
trial-about-haemorrhage = Quitan { $haemorrhage_damage } de sus corazones al final de la ronda, durante { $haemorrhage_rounds } rondas.
trial-about-madness = Reparar, curar y la tirada de esquiva tienen −{ $madness_penalty }, durante { $madness_rounds } rondas.
trial-about-blinded = El Trampero no usa la red en su próximo turno, ni se le puede deslumbrar para el siguiente.
trial-about-wary = No se puede deslumbrar al Trampero hasta que juegue otro turno.
trial-about-ruin = Al acabar la ronda, cada generador sin terminar y sin supervivientes pierde { $ruin_regain }.
trial-about-dread = Al reparar saltan chispas con un 2, además de con un 1.
trial-about-repair = Tira el dado para llenar la barra: { $hands_repair }, más las ventajas. Un 6 lo duplica. Con un 1 saltan chispas: corazones −{ $explosion_damage } y barra −{ $explosion_regain }.
trial-about-cleanse = Llena la barra del Tótem, como reparar pero sin tirada. Al llenarse, se acaban los hechizos.
trial-about-trap = Un charco pegajoso. Quien entra corriendo se para, pierde { $trap_damage } corazones y { $sprint_exposure } más por correr, y se hace Rasguños. Como mucho { $traps } a la vez.
trial-about-block = Cierra un camino a los supervivientes y sus objetos durante { $block_rounds } rondas.
trial-about-wait = No hace nada más. La carta sigue contando.
trial-about-walk = Va hasta allí y no hace nada más. La carta sigue contando.
trial-about-mend = Un fantasma repara { $ghost_mend } en cualquier generador, o el doble con un 6. Nunca saltan chispas.
trial-about-cheer = Un fantasma da Energía a quien sea y le quita el Mareo.
trial-about-spook = Un fantasma espanta al Trampero a la zona de al lado, una vez por ronda.
trial-about-drain = La lucecita le quita { $wisp_drain } a la barra de un generador sin terminar.
trial-about-beckon = La lucecita atrae al Trampero un camino, sin gastar su turno.
trial-about-collapse = Desde la ronda { $first_collapse }, cada superviviente pierde 1 corazón al acabar la ronda, y 1 más en cada ronda siguiente.
trial-about-short = Barras más cortas y menos corazones. Al acabar la ronda { $short_rounds } la tormenta atrapa a todos.
trial-about-woods = Acaba la ronda en la hoguera y recuperas { $campfire_heal } corazones.
trial-about-lake = A la isla solo se llega en barco, y cambia de lado cada ronda.
trial-about-mine = Los supervivientes caben por los dos túneles. El Trampero, no.
trial-about-help = Te da más tiempo, tréboles y mejores ideas. Si lleva dos corazones, tus supervivientes tienen uno más.
trial-about-clover = Si una tirada te sale mal, se gasta un trébol y el dado se tira otra vez.
trial-about-stride = Con dos corazones en tu mano amiga, tu Trampero avanza { $stride_paths } camino más.
trial-about-might = Con tres corazones en tu mano amiga, su red quita hasta { $might } más.
trial-about-survivors = Cada uno de los tres generadores tiene una barra. Si las llenan todas, ganan los supervivientes.
trial-about-horrors = Quien se queda sin corazones cae en la red. Si caen los tres, ganan los espantos.
trial-about-goal = Los supervivientes ganan si llenan las tres barras. Los espantos, si antes atrapan a los tres.
trial-about-turn = { $device ->
    [touch] Toca a quien juega, luego una burbuja y luego ¡Vamos! La estrella marca una buena idea. Si se acaba el tiempo, se juega el plan que se ve.
   *[other] Elige quién juega, elige una burbuja y pulsa ¡Vamos! La estrella marca una buena idea. Si se acaba el tiempo, se juega el plan que se ve.
}
trial-about-teams = Cada ficha lleva la señal y el nombre de quien la juega. Los de un equipo se turnan y ganan juntos.

## The manual and the results

trial-goal = El objetivo
trial-turn = Un turno
trial-teams = Los equipos
trial-short = Una fiesta corta
trial-help = La mano amiga
trial-page-goal = Tres contra tres
trial-page-party = Una fiesta: dos equipos
trial-page-boards = Los lugares de la fiesta
trial-page-cards = Las cartas y el dado
trial-page-survivors = Los supervivientes
trial-page-horrors = Los espantos
trial-page-items = Los objetos y la red
trial-page-powers = Trampas y hechizos
trial-page-effects = Efectos duraderos
trial-page-spirits = Nadie se queda fuera
trial-page-help = Un poco de ayuda
trial-figure-pair = { $left } · { $right }
trial-figure-repaired = Reparado
trial-figure-undone = Deshecho
trial-figure-healed = Curado
trial-figure-damage = Corazones quitados
trial-figure-sixes = Seises
trial-figure-caught = Trampas
trial-figure-rounds = Rondas

## The log

trial-log-shared = Líder: { $a }. Corredora: { $b }. Botánica: { $c }.
trial-log-round = Ronda { $n }
trial-log-round-ended = Acaba la ronda { $n }.
trial-log-hex-began = El hechizo es ahora { $what }.
trial-log-hex-chosen = Tótem elige { $what } para la próxima ronda.
trial-log-timed-out = ¡Se acabó el tiempo!
trial-log-sprint = { $unit } corre.
trial-log-crouch = { $unit } se agacha.
trial-log-moved = { $unit } llega a { $zone }.
trial-log-waited = { $unit } espera.
trial-log-failed = { $unit } saca un { $n }: ¡saltan chispas!
trial-log-good = { $unit } saca un { $n }: avanza.
trial-log-great = { $unit } saca un { $n }: ¡avanza el doble!
trial-log-repaired = El generador de { $zone } gana { $n }.
trial-log-finished = ¡El generador de { $zone } funciona!
trial-log-regained = El generador de { $zone } pierde { $n } ({ $what }).
trial-log-shielded = { $unit } protege a { $target } del chispazo.
trial-log-cleansed = { $unit } limpia { $n } del Tótem.
trial-log-totem-fell = ¡El Tótem está limpio y se acaba su hechizo!
trial-log-flashlight = { $unit } enfoca con la linterna a { $target }.
trial-log-medkit = { $unit } usa el botiquín con { $target }.
trial-log-cleaver = { $unit } lanza la red a { $target }.
trial-log-herbs = { $unit } atiende a { $target }.
trial-log-whisper = { $unit } le susurra a { $target }.
trial-log-evaded = { $unit } saca un { $n } y necesita { $needed }: ¡esquiva!
trial-log-not-evaded = { $unit } saca un { $n } y necesita { $needed }: no esquiva.
trial-log-hurt = { $unit } pierde { $n } de sus corazones ({ $what }).
trial-log-healed = { $unit } se cura { $n } ({ $what }).
trial-log-sacrificed = ¡{ $unit } cae en la red!
trial-log-gained = { $unit } tiene ahora { $what }.
trial-log-lost = { $unit } ya no tiene { $what }.
trial-log-trap-set = Hay una trampa nueva en { $zone }.
trial-log-trap-lifted = Se retira la trampa vieja de { $zone }.
trial-log-trap-sprung = ¡{ $unit } pisa una trampa al correr!
trial-log-blocked = Ente bloquea el camino de { $zone } a { $other }.
trial-log-unblocked = Se abre el camino de { $zone } a { $other }.
trial-log-collapsed = ¡Llega la tormenta!
trial-log-won = ¡Ganan los { $what }!
trial-log-ferry-moved = El barco va ahora de { $zone } a { $other }.
trial-log-floated = { $unit } flota hasta { $zone }.
trial-log-cheered = { $unit } anima a { $target }.
trial-log-spooked = { $unit } asusta al Trampero: ¡buu!
trial-log-beckoned = La lucecita atrae al Trampero.
trial-log-retried = Un { $n }, ¡pero el trébol de { $unit } da otra oportunidad!
trial-log-stride = { $unit } da una zancada gigante.
trial-log-might = { $unit } lanza la red con todas sus fuerzas.
