## A night at the fair

night-length = Duración
night-minutes = { $count } minutos
night-catch-up = Ayudar a quien pierde
night-another = Otra noche
night-match = Partida { $number } · Quedan { $minutes } min
night-finale = ¡La final: fichas dobles!
night-spinning = ¿Qué tocará?
night-plays = Juega ahora
night-rests = Descansa esta vez
night-phone-of = Móvil de { $name }
night-go-on = ¡Vamos!
night-wait = ¡Espera!
night-leave = Guardarla
night-end = Acabarla ya
night-leave-about = Guarda la noche y síguela otro día desde la portada. O acábala ya, con su podio.
night-leave-host = Si guardas la noche, la sala se cierra, y quien vuelva con el mismo nombre recupera sus fichas. O acábala ya, con su podio.
night-awards = Los premios de la noche
night-to-podium = Al podio
night-and-the-winner = Y la noche es para…
night-winner = ¡{ $name } gana la noche!
night-shared = ¡La noche acaba en empate!

award-comeback = La Remontada
award-comeback-for = Subió { $count } puestos
award-treats = Buen Diente
award-treats-for = Golosinas comidas: { $count }
award-hits = Mazo de Oro
award-hits-for = Topos cazados: { $count }
award-bumps = Cabeza Dura
award-bumps-for = Chichones: { $count }
award-sweets = Pico Dulce
award-sweets-for = Caramelos recogidos: { $count }
award-shoves = Coche de Choque
award-shoves-for = Empujones dados: { $count }
award-hunches = Sexto Sentido
award-hunches-for = Corazonadas acertadas: { $count }
