game-molehole = MoleHole
game-molehole-blurb = Un mazo, unos topos con hambre y un turno para cada cual.
game-molehole-goal = Dale al topo con el mazo. Si eres el topo, ¡asoma y escapa!
game-ghost-yard = ¿Te acuerdas de…?
game-ghost-yard-blurb = Mira los fantasmas y llega a empujones a la respuesta.
game-ghost-yard-goal = Mira los fantasmas y ¡quédate en la respuesta hasta la campana!
game-trial = La Prueba
game-trial-blurb = Supervivientes contra espantos, por equipos y con un dado.
game-trial-goal = Supervivientes: reparad los generadores y huid. Espantos: ¡atrapadlos antes!
game-cup = La Copa de la Verbena
game-cup-blurb = Los tres juegos seguidos, por el trofeo.
game-night = Noche de verbena

player-numbered = Jugador { $n }
player-bot-easy = Bot fácil
player-bot-normal = Bot normal
player-bot-hard = Bot difícil
