## Phones as controllers, on the big screen

phone-add = Añadir un móvil
phone-title = Juega con un móvil
phone-step-network = 1. Conecta el móvil a la misma wifi que este ordenador.
phone-step-scan = 2. Apunta con su cámara al código, o escribe la dirección.
phone-step-name = 3. Escribe un nombre. No hace falta ninguna app.
phone-awaited = Esperando a un móvil…
phone-awaited-named = Esperando a { $name }…
phone-turn-off = Quitar los móviles
phone-not-by-phone = Los móviles se quitan desde el ordenador.
phone-failed = Los móviles no pueden entrar
phone-no-network = Este ordenador no está en ninguna red. Conéctalo a la misma wifi que los móviles y vuelve a intentarlo.
phone-no-port = El juego no puede abrirles un puerto: { $cause }
phone-away = Falta el móvil de { $name }. Desbloquéalo o escanea el código.
phone-away-early = Falta el móvil de { $name }. Desbloquéalo, o vuelve a por el código.

## On the phone

phone-name = ¿Cómo te llamas?
phone-join = ¡Entrar!
phone-rename = Nombre
phone-menu = Mira la pantalla grande.
phone-party-full = El grupo está lleno. Entrarás cuando quede un sitio.
phone-next-match = Entrarás después de esta partida.
phone-next-cup = Entrarás después de esta copa.
phone-rests = Descansas esta vez, y ganas fichas igualmente.
phone-only-watching = Este ordenador solo está mirando.
phone-take-place = Jugar en lugar de { $name }
phone-stood-in = Alguien está jugando en tu lugar.
phone-take-back = Recuperar mi sitio
phone-join-anew = Entrar como alguien nuevo
phone-try = Probar
phone-other-role = Otro papel
