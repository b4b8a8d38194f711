settings-warning = Check your settings. { $warning }
settings-not-saved = Your settings couldn't be saved. { $cause }
settings-title = Settings
settings-automatic = Automatic

settings-general = General
settings-name = Your name
settings-name-hint = What others call you
settings-language = Language
settings-keyboard = Keyboard
settings-full-screen = Full screen
settings-general-help = { $device ->
    [touch] Each game's options are on its own tab.
    [phone] Each game's options are on its own tab.
    [pad] Each game's options and controls are on its own tab.
   *[other] F11 switches full screen at any time. Each game's options and controls are on its own tab.
}

settings-senses = Sound & sight
settings-master = Volume
settings-music = Music
settings-effects = Effects
settings-motion = Reduced motion
settings-flashing = Reduced flashing
settings-senses-help = These two take away shaking, swaying, flying particles, flashes and blinking. The games play the same.

settings-online = Online
settings-delay = Input delay
settings-frames = { $n } { $n ->
    [one] frame
   *[other] frames
}
settings-delay-help = More delay makes the others move more smoothly, and your own moves start later. Automatic follows the connection.
settings-server = Server
settings-server-hint = None: use long codes
settings-server-help = With a server, you get a lobby, and can play on networks that block games.
settings-server-wrong = That isn't an address yet. Write a URL, or host:port.
settings-port-mapping = Ask the router for a port
settings-port-mapping-help = This lets friends in through a strict router. The port is given back after the match.

settings-restore = Restore the usual controls
settings-conflict = { $action }: clashes with { $other }
settings-press = { $device ->
    [pad] Press a button or a key for it. To leave it as it is, wait.
    [phone] Press a button or a key for it. To leave it as it is, wait.
   *[other] Press a key or a button for it. To leave it as it is, press Esc or wait.
}
