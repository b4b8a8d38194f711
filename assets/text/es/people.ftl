## People, their records and their hats

person-about = Un nombre se recuerda aquí, con sus récords y los sombreros que gane.
person-any = Cualquiera
person-colour = Color
person-hunter = Cazafantasmas
person-hat = Sombrero
person-no-hat = Ninguno
person-no-hats = Aún ninguno

colour-orange = Naranja
colour-teal = Turquesa
colour-pink = Rosa
colour-lime = Lima
colour-blue = Azul
colour-violet = Violeta
colour-red = Rojo
colour-white = Blanco

records-none = Ponle nombre a alguien al preparar la partida, y aquí verás sus récords y sombreros.
records-edit = Nombre y aspecto
records-nights = Noches ganadas
records-matches = Partidas ganadas
records-out-of = { $count } de { $all }
records-bests = Mejores marcas
records-lengths = corta / completa
records-rivals = Cara a cara
records-ahead-behind = delante – detrás
records-no-rivals = Aún no tiene rivales.
records-hats = Sombreros
records-new-hats = { $count ->
    [one] ¡Sombrero para { $name }!
   *[other] ¡{ $count } sombreros para { $name }!
}
records-delete-title = ¿Borrar a esta persona?
records-delete-about = También se borran los récords y sombreros de { $name }. No se puede deshacer.
records-name-empty = Hace falta un nombre.
records-name-taken = Ya hay alguien que se llama { $name }.
records-not-saved = No se han podido guardar los récords. { $cause }
records-damaged = { $file } está dañado. Se guardará aparte, y los récords empiezan de cero.
records-unreadable = No se puede leer { $file }, así que no se guardan récords: { $cause }

hat-party = Gorro de fiesta
hat-propeller = Gorra con hélice
hat-explorer = Salacot
hat-miner = Casco de minero
hat-witch = Sombrero de bruja
hat-flowers = Guirnalda
hat-viking = Casco vikingo
hat-top = Chistera
hat-nightcap = Gorro de dormir
hat-crown = Corona
hat-rabbit = Orejas de conejo
hat-sailor = Gorra marinera

feat-first-match = Acaba una partida
feat-every-game = Juega a los tres juegos
feat-every-board = Juega en los nueve tableros
feat-molehole = Gana en { game-molehole }
feat-ghost-yard = Gana en { game-ghost-yard }
feat-trial = Gana en { game-trial }
feat-hard-bot = Queda por delante de un bot difícil
feat-three-running = Gana tres partidas seguidas
feat-night = Quédate hasta el final de una noche
feat-night-won = Gana una noche
feat-award = Llévate un premio de la noche
feat-far-away = Juega con alguien en línea
