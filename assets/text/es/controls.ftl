## Devices

device-mouse = Ratón
device-keys = Teclado
device-pad = Mando
device-touch = Pantalla táctil
device-phone = Móvil

## What is printed on keys and buttons

control-mouse = Ratón
control-stick = Palanca
control-phone = Su botón
control-mouse-left = Clic
control-mouse-right = Clic derecho
control-mouse-middle = Clic central
control-keypad = Num { $key }
control-space = Espacio
control-enter = Intro
control-tab = Tab
control-backspace = Retroceso
control-insert = Insert
control-delete = Supr
control-home = Inicio
control-end = Fin
control-page-up = Re Pág
control-page-down = Av Pág
control-left-shift = Mayús
control-right-shift = Mayús der.
control-left-control = Ctrl
control-right-control = Ctrl der.
control-left-alt = Alt
control-right-alt = Alt Gr
control-pad-south = A
control-pad-east = B
control-pad-west = X
control-pad-north = Y
control-pad-left-bumper = LB
control-pad-right-bumper = RB
control-pad-left-trigger = LT
control-pad-right-trigger = RT
control-pad-select = Select
control-pad-up = ↑
control-pad-down = ↓
control-pad-left = ←
control-pad-right = →
control-pad-stick-up = Palanca arriba
control-pad-stick-down = Palanca abajo
control-pad-stick-left = Palanca izq.
control-pad-stick-right = Palanca der.
